import { meanOf } from '../../../core/dice/expression';
import { isEnemy } from '../../../core/encounter/battle';
import { sumOf } from '../../../core/numbers';
import { memoized } from '../../../core/objects';
import { spellsOffered } from '../../../core/spells/spell-figures';
import { canBePowercast } from '../../calculations/magic/powercast';
import type { StatusId } from '../../data/effects';
import type { WayfarerSpell } from '../../data/shapes/spell';
import { HEX_FT } from '../../data/units';
import type { WayfarerCommand } from '../battle.shapes';
import { isConcentrating } from '../hits/casualties';
import type { Person } from '../model/people';
import { personOf, type Soul } from '../model/ship';
import { has, STATUS_RULES } from '../model/statuses';
import { isHostile, type Powercast, powercastOf } from '../spells/powercast';
import { shipsStruck } from '../spells/powercast-aim';
import { blowOf } from '../spells/powercast-attack';
import type { Duel } from './duel';
import type { Estimate } from './estimate';
import { chanceOf, hitWorth, meanThrough } from './worth';

/** In shares of the enemy's hit points: a spell that hides or hastens the ship or stuns a crew, and one that steadies it. */
const [GREAT_BOON, SMALL_BOON] = [0.15, 0.04];
const SMALL_BOONS: readonly StatusId[] = ['blessed', 'mirror-image'];
/** The hits that a spell such as Hex can be expected to add to. */
const HITS_MARKED = 4;
const LEAST_WORTH = 2;

/** One way to powercast, and what it is worth against one enemy. */
interface Casting {
  spell: WayfarerSpell;
  slotLevel: number;
  worth: number;
  isHostile: boolean;
  reachHexes: number;
  status: StatusId | undefined;
}

function boonWorth(id: StatusId | undefined): number {
  if (!id) return 0;
  const { obscures, stunsCrew } = STATUS_RULES[id];
  return (obscures ?? stunsCrew ?? id === 'hasted') ? GREAT_BOON : SMALL_BOONS.includes(id) ? SMALL_BOON : 0;
}

function worthOf(cast: Powercast, status: StatusId | undefined, foe: Estimate): number {
  const { spell, attack, person, ruling } = cast;
  const blow = blowOf(cast);
  if (ruling.weaponKinds ?? spell?.onWeaponHit)
    return sumOf(blow.parts, meanOf) * (ruling.weaponKinds ? 1 : HITS_MARKED);
  if (!isHostile(cast)) return boonWorth(status) * foe.hp;
  if (foe.tonnage > cast.maxTons || ruling.teleportHexes || status === 'darkness') return 0;
  const chance = chanceOf(blow, person.spellAttack, foe.ac);
  // Half of the damage has to pass the whole threshold.
  const halved = blow.save?.onSuccess === 'half' ? meanThrough(blow.parts, 0, 2 * foe.threshold, foe) / 2 : 0;
  const hit = hitWorth(blow, foe) + boonWorth(status) * foe.hp;
  return (chance * hit + (1 - chance) * halved) * (attack.darts ? attack.count : 1);
}

const castOf = ({ battle, ship, ctx }: Duel, person: Person, soul: Soul | undefined, command: WayfarerCommand) =>
  powercastOf({ battle, ship, command, soul, person, ctx });

/** Each spell that the person knows with each slot that they can have: the best first, and of equals the cheapest. */
function castingsOf(duel: Duel, person: Person): Casting[] {
  const spells: WayfarerSpell[] = spellsOffered(person, duel.ctx);
  const usable = spells.filter((spell) => canBePowercast(spell) && spell.powercastRuling?.timing !== 'reaction');
  const castings = person.maxSlots.flatMap((slots, level) =>
    usable.flatMap((spell): Casting[] => {
      if (slots === 0 || level < (spell.level ?? 0) || (level > 0 && spell.level === 0)) return [];
      const slotLevel = level + 1;
      const cast = castOf(duel, person, undefined, { ...duel.command('powercast'), spell: spell.id, slotLevel });
      const status = cast.ruling.hitEffects?.find((effect) => effect.status)?.status;
      const reachHexes = cast.rangeHexes + (cast.area?.sizeFt ?? 0) / HEX_FT;
      return [
        { spell, slotLevel, worth: worthOf(cast, status, duel.foe), isHostile: isHostile(cast), reachHexes, status },
      ];
    }),
  );
  return castings.filter(({ worth }) => worth >= LEAST_WORTH).sort((a, b) => b.worth - a.worth);
}

const castingsByFoe = memoized((_person: Person) => new WeakMap<Estimate, Casting[]>());

/** The casting that is worth most, of those that are in range, catch no friend and break no concentration. */
export function bestPowercast(duel: Duel, soul: Soul): WayfarerCommand | undefined {
  const { battle, ship, target, foe, hexes } = duel;
  const person = personOf(ship, soul);
  const known = castingsByFoe(person);
  let castings = known.get(foe);
  if (!castings) known.set(foe, (castings = castingsOf(duel, person)));
  for (const { spell, slotLevel, isHostile: harms, reachHexes, status } of castings) {
    const again = spell.repeats && soul.sustainsPowercast && soul.sustained?.spell === spell.id;
    if ((!again && !soul.slots[slotLevel - 1]) || (status && has(harms ? target : ship, status))) continue;
    if (harms ? hexes > reachHexes : duel.incoming + duel.own.worthAt(hexes, ship.speed) === 0) continue;
    const isBusy = soul.sustained?.concentration === true || isConcentrating(battle, ship, soul);
    if (isBusy && !again && (spell.concentration ?? !harms)) continue;
    const aimed = duel.command('powercast', person.key, harms ? target.key : undefined);
    const command = duel.ifAllowed({ ...aimed, spell: spell.id, slotLevel: again ? undefined : slotLevel });
    if (!command) continue;
    if (!harms || !spell.area || shipsStruck(castOf(duel, person, soul, command)).every((one) => isEnemy(ship, one)))
      return command;
  }
  return undefined;
}

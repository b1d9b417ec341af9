import { hexDistance } from '../../../core/geometry/hex';
import { meanDamage, type PersonalAttack, weaponsOf } from '../../../core/people/personal-attack';
import { canAct, charactersOf, type Member } from '../../../core/people/vitals';
import { areaSqFt } from '../../../core/spells/area';
import { lowestSlot, spellAttackOf, spellsOffered } from '../../../core/spells/spell-figures';
import { HEX_FT } from '../../data/flight';
import { type Material, MATERIALS } from '../../data/materials';
import type { ConcordanceSpell } from '../../data/spells';
import type { ConcordanceAction } from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';
import { mendable } from '../harm/mending';
import { lendHand } from '../people/lend-hand';
import { castSpell, personalAttack } from '../people/personal-actions';
import { HITS_ON_CREW } from './foe';
import { caughtBy, hitChance, meanOnHull, shareFelled } from './matchup';
import type { Choice } from './seamanship';
import { weaponThatBears } from './shooting';
import type { Situation } from './situation';

/** Shares of a battle. Raising the helmsman comes before anything else. */
const RAISING = { helmsman: 1, other: 0.1 };
const A_SLOT_LEVEL = 0.002;
/** A felled sailor's share of the crew, as a share of the battle. */
const CREW_WORTH = 0.5;
/** A fire burns on, and takes hands from the guns. */
const WITH_FIRE = 2;
const REPAIR_HP = { mendsShip: 11, patchesShip: 4.5 };

interface Option {
  worth: number;
  /** In hexes. Left out for what is done aboard. */
  reach?: number;
  action: ConcordanceAction;
  command: ConcordanceCommand;
}

const idle = ({ battle, ship }: Situation): Member[] =>
  charactersOf(ship).filter(({ person, vitals }) => canAct(vitals) && !battle.turn.acted.includes(person.key));

/** The better of the hull and the crew. An area that is aimed at the hull catches both. */
function weighAttack({ foe }: Situation, attack: PersonalAttack): { worth: number; aim: 'hull' | 'crew' } {
  const { design } = foe;
  const { attackBonus, area, count, damage, save } = attack;
  const spell: ConcordanceSpell | undefined = attack.spell;
  const chance = (ac: number) => (attackBonus === undefined ? 1 : hitChance(attackBonus, ac));
  const struck = Math.min(foe.crew, area ? caughtBy(areaSqFt(area), design) : count);
  const felled = shareFelled(meanDamage(attack) * (save ? HITS_ON_CREW : 1), design);
  const crew = CREW_WORTH * chance(design.crew.sailorAc) * struck * felled;
  const burns = spell?.ignites && (MATERIALS[design.hull.material] as Material).weakTo === 'fire';
  const onHull = spell?.creaturesOnly
    ? 0
    : meanOnHull(
        damage.map(({ dice, type }) => ({ dice, type })),
        design,
      );
  const hull = (chance(design.hull.ac) * onHull * (attack.darts ? count : 1) * (burns ? WITH_FIRE : 1)) / foe.hp;
  if (area) return { worth: hull + crew, aim: spell?.creaturesOnly ? 'crew' : 'hull' };
  return hull > crew ? { worth: hull, aim: 'hull' } : { worth: crew, aim: 'crew' };
}

function* spellOptions(situation: Situation, { person, vitals }: Member): Iterable<Option> {
  const { battle, ship, foe, ctx } = situation;
  for (const spell of spellsOffered(person, ctx) as ConcordanceSpell[]) {
    const command = { ship: ship.key, action: 'cast-spell', character: person.key, spell: spell.id };
    const slot = vitals.sustained?.spell === spell.id ? 0 : lowestSlot(vitals, spell.level ?? 0);
    const price = A_SLOT_LEVEL * (slot ?? 0);
    if (spell.mendsShip || spell.patchesShip) {
      const hp = REPAIR_HP[spell.mendsShip ? 'mendsShip' : 'patchesShip'];
      if (mendable(ship) >= hp) yield { worth: hp / ship.design.hull.hp, action: castSpell, command };
    } else if (slot === undefined) continue;
    else if (spell.healing) {
      for (const patient of charactersOf(ship).filter((one) => one.vitals.hp === 0)) {
        const worth = patient.index < ship.seat ? RAISING.helmsman : RAISING.other;
        const tended = spell.healing.dice === '0' && patient.vitals.stable;
        if (!tended) yield { worth, action: castSpell, command: { ...command, targetCharacter: patient.person.key } };
      }
    } else if (spell.damage && !spell.indirect && !spell.onWeaponHit) {
      const attack = spellAttackOf(spell, person, slot || undefined);
      const { worth, aim } = weighAttack(situation, attack);
      const reach = Math.floor(attack.reachFt / HEX_FT[battle.setting]);
      yield { worth: worth - price, reach, action: castSpell, command: { ...command, target: foe.ship.key, aim } };
    }
  }
}

function optionsOf(situation: Situation, member: Member): Option[] {
  const { ship, foe } = situation;
  const { person } = member;
  const options = [...spellOptions(situation, member)];
  for (const weapon of weaponsOf(person)) {
    const { worth, aim } = weighAttack(situation, weapon);
    const command = { ship: ship.key, action: 'personal-attack', character: person.key, weapon: weapon.name };
    const reach = weapon.melee ? -1 : 1;
    options.push({ worth, reach, action: personalAttack, command: { ...command, target: foe.ship.key, aim } });
  }
  return options.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);
}

const NOTHING: readonly number[] = [];
const FARTHEST_WORK = 2;

/** By range, what the spells of the characters who have yet to act would do. */
export function closeWork(situation: Situation): readonly number[] {
  if (!situation.ship.design.spec.characters) return NOTHING;
  const byRange = Array<number>(FARTHEST_WORK + 1).fill(0);
  for (const member of idle(situation)) {
    const options = optionsOf(situation, member);
    byRange.forEach((sum, range) => {
      byRange[range] = sum + (options.find(({ reach = -1 }) => reach >= range)?.worth ?? 0);
    });
  }
  return byRange;
}

/** Each character's best action that is legal now. Before the move, only one that no move could better. */
export function personalCommand(situation: Situation, moveToCome: boolean): Choice {
  const { battle, ship, foe, ctx } = situation;
  if (!ship.design.spec.characters) return undefined;
  const range = hexDistance(ship, foe.ship);
  for (const member of idle(situation)) {
    for (const { reach, action, command } of optionsOf(situation, member)) {
      const inReach = reach === undefined || range <= Math.max(0, reach);
      if (inReach && !action.refuse?.(battle, ship, command, ctx)) return command;
      if (moveToCome && !inReach) break;
    }
  }
  return undefined;
}

/** A gunner lays the weapon that is about to fire. With `anyWork`, whoever has nothing else to do helps where they can. */
export function helpingHand(situation: Situation, anyWork: boolean): Choice {
  const { battle, ship, ctx } = situation;
  if (!ship.design.spec.characters) return undefined;
  const weapon = anyWork ? undefined : weaponThatBears(situation);
  if (!anyWork && !weapon) return undefined;
  for (const { label: _label, ...fields } of lendHand.candidates?.(battle, ship, ctx) ?? []) {
    const command = { ...fields, ship: ship.key, action: 'lend-hand' };
    if ((anyWork || command.weapon === weapon?.key) && !lendHand.refuse?.(battle, ship, command, ctx)) return command;
  }
  return undefined;
}

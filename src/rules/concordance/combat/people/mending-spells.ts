import type { Refusal } from '../../../core/encounter/combat';
import { actorOf, refuseActor } from '../../../core/people/aiming';
import { charactersOf, type Member } from '../../../core/people/vitals';
import { lowestSlot, spellsOffered, spendSlot } from '../../../core/spells/spell-figures';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceSpell } from '../../data/spells';
import { ROUNDS_PER_HOUR } from '../../ship/condition';
import type { ConcordanceShip } from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';
import { castMending, castRepairVessel, mendable } from '../harm/mending';
import { type ConcordanceScene, PEOPLE, spellIn } from './people-rules';

export const mends = ({ mendsShip, patchesShip }: ConcordanceSpell): boolean => Boolean(mendsShip || patchesShip);

export function spellThatMends(command: ConcordanceCommand, ctx: ConcordanceContext): ConcordanceSpell | undefined {
  const spell = spellIn(command, ctx);
  return spell && mends(spell) ? spell : undefined;
}

export const mendingOptions = (ship: ConcordanceShip, ctx: ConcordanceContext) =>
  charactersOf(ship).flatMap(({ person }) =>
    spellsOffered(person, ctx)
      .filter(mends)
      .map(({ id, name }) => ({ label: `${person.name} casts ${name}`, character: person.key, spell: id })),
  );

/** The table answers for the slots of a caster who lists none. */
const countsSlots = ({ person: { character } }: Member): boolean =>
  (character.spellSlots ?? character.maxSpellSlots) !== undefined;

/** Nothing where the caster has no such slot left. */
function slotFor(caster: Member, { level = 1 }: ConcordanceSpell, asked: number | undefined): number | undefined {
  if (asked !== undefined && asked < Math.max(1, level)) return undefined;
  if (!countsSlots(caster)) return asked ?? Math.max(1, level);
  const slot = lowestSlot(caster.vitals, asked ?? Math.max(1, level));
  return slot === (asked ?? slot) ? slot : undefined;
}

export function refuseMending(scene: ConcordanceScene, spell: ConcordanceSpell): Refusal | undefined {
  const { battle, ship, command } = scene;
  const caster = actorOf(PEOPLE, scene);
  const refusal = refuseActor(PEOPLE, scene, caster);
  if (refusal) return refusal;
  const taken = ['ship', 'action', 'character', 'spell', ...(spell.mendsShip ? ['slotLevel'] : [])];
  const field = Object.keys(command).find((name) => !taken.includes(name));
  if (field) {
    const message = `This spell mends the caster's own ship, and has no use for ${field}. Leave it out.`;
    return { rule: 'Repairs', message, field };
  }
  if (mendable(ship) === 0)
    return { rule: 'repair-vessel', message: `${ship.name} has no damage that a spell can mend. Keep the spell.` };
  if (spell.mendsShip) {
    const message = `${caster.person.name} has no such slot for ${spell.name}. Cast another spell.`;
    return slotFor(caster, spell, command.slotLevel) ? undefined : { rule: 'casting', message, field: 'slotLevel' };
  }
  return battle.round < (ship.mendedRound ?? -Infinity) + ROUNDS_PER_HOUR
    ? { rule: 'Repairs', message: 'Mending works on a ship once an hour. Cast repair-vessel instead.' }
    : undefined;
}

export function mendShip(scene: ConcordanceScene, spell: ConcordanceSpell): void {
  const { battle, ship, command, ctx } = scene;
  const caster = actorOf(PEOPLE, scene);
  PEOPLE.spendAction(scene, caster.index);
  if (!spell.mendsShip) {
    ship.mendedRound = battle.round;
    castMending(ship, ctx);
    return;
  }
  const slotLevel = slotFor(caster, spell, command.slotLevel) ?? 1;
  if (countsSlots(caster)) spendSlot(caster.vitals, slotLevel);
  castRepairVessel(ship, slotLevel, ctx);
}

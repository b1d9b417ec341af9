import type { Refusal } from '../../../core/encounter/combat';
import { type Hex, hexDistance } from '../../../core/geometry/hex';
import { narrator } from '../../../core/narrator';
import type { Deed } from '../actions/actor';
import type { WayfarerCommand } from '../battle.shapes';
import type { Strike } from '../hits/attack-roll';
import { endConcentration } from '../hits/casualties';
import type { Hit } from '../hits/hit';
import { takeHelp } from '../hits/saves';
import { newStrike, withMarks } from '../hits/strike';
import type { Blow } from '../model/blow';
import { ignoresSpell } from '../model/creature';
import { casterTag, type WayfarerShip } from '../model/ship';
import { antimagicOn } from '../model/space';
import { refusal } from '../refusal';
import { isCountered } from './reactions';
import { slotsFrom, spendSlotFrom } from './slots';

export const spellOf = ({ ship, soul, person }: Deed): NonNullable<Hit['spell']> => ({
  dc: person.spellDc,
  caster: soul ? casterTag(ship, soul) : '',
});

export const IN_ANTIMAGIC = refusal(
  'antimagic-cone',
  'No spell can be cast in an antimagic cone. Fly out of it first.',
);

export function slotRefusal(deed: Deed, level: number, rule: string): Refusal | undefined {
  const { battle, ship, soul, person, ctx } = deed;
  const eye = antimagicOn(battle, ship);
  if (eye && !ctx.hides(eye)) return IN_ANTIMAGIC;
  if (!soul) return refusal(rule, 'Name the caster as character.', 'character');
  return slotsFrom(soul, level) > 0
    ? undefined
    : refusal(rule, `${person.name} has no slot of level ${level} or higher. Cast a lesser spell.`, 'character');
}

export const rangeRefusal = (
  { ship }: Deed,
  hex: Hex,
  hexes: number,
  rule: string,
  field: 'target' | 'targets' | 'position',
): Refusal | undefined =>
  hexDistance(ship.position, hex) > hexes
    ? refusal(rule, `That is beyond the spell's reach of ${hexes} hexes. Close the distance.`, field)
    : undefined;

/** Whether an antimagic cone, or a creature's own immunity, keeps a spell of this level from a ship. */
export function isWarded(deed: Deed, target: WayfarerShip, spell: string, level: number): boolean {
  const immune = ignoresSpell(target, level);
  if (!immune && !antimagicOn(deed.battle, target)) return false;
  reportNoEffect(deed, target, spell, immune ? 'creatures-as-ships' : 'antimagic-cone');
  return true;
}

interface Casting {
  name: string;
  rule: string;
  /** The level of its effect, which Counterspell must meet. */
  level: number;
  /** Left out where an item casts it. */
  slotLevel?: number;
  concentration: boolean;
}

/** Spends the slot, and answers whether the spell survives any Counterspell. */
export function begin(deed: Deed, { name, rule, level, slotLevel, concentration }: Casting): boolean {
  const { battle, ship, soul, person, ctx } = deed;
  if (!soul) return false;
  if (antimagicOn(battle, ship)) {
    const text = `${person.name} on ${ship.name} cannot cast ${name} in an antimagic cone.`;
    narrator(ctx, ship)?.add({ kind: 'no-effect', rule: 'antimagic-cone', text });
    return false;
  }
  const spent = slotLevel && spendSlotFrom(soul, slotLevel);
  if (concentration) endConcentration(battle, ship, soul, ctx);
  narrator(ctx, ship)?.add({
    kind: 'spell',
    rule,
    text: `${person.name} on ${ship.name} casts ${name}.`,
    detail: spent ? `It takes a level ${spent} slot.` : 'An item casts it, with no slot.',
  });
  return !isCountered(battle, ship, name, level, ctx);
}

export function reportNoEffect({ ship, ctx }: Deed, target: WayfarerShip, spell: string, rule: string): void {
  const text = `${spell} has no effect on ${target.name}.`;
  ctx.events?.add({ ship: ship.key, target: target.key, kind: 'no-effect', rule, text });
}

export function spellStrike(deed: Deed, target: WayfarerShip, blow: Blow): Strike {
  const { battle, ship, person, command } = deed;
  const strike = newStrike(battle, ship, target, withMarks(ship, target, blow), { spin: command.spin });
  strike.spell = spellOf(deed);
  strike.by = person.key;
  strike.bonus = person.spellAttack + ship.attackBonus;
  strike.advantage = !blow.save && !blow.neverMisses && takeHelp(ship, person.key);
  return strike;
}

/** The level of the effect that a command asks for. Its slot is `above` that much higher. */
export const levelIn = ({ level, slotLevel }: WayfarerCommand, above: number): number | undefined =>
  level ?? (slotLevel === undefined ? undefined : Math.max(0, slotLevel - above));

export const levelsRefusal = ({ level, slotLevel }: WayfarerCommand, rule: string): Refusal | undefined =>
  level !== undefined && slotLevel !== undefined
    ? refusal(rule, 'Give level or slotLevel, not both.', 'slotLevel')
    : undefined;

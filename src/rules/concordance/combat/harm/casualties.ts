import type { Effect } from '../../../core/calculations/attack.shapes';
import { removeTimers } from '../../../core/encounter/timers';
import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import { dropHands, type Hands, rollHandSaves, woundHands } from '../../../core/people/hands';
import { afflict, rollSave } from '../../../core/people/wounds';
import { counted } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceShipState } from '../../ship/state';
import { crewOf } from '../../ship/stats';
import { report } from './narration';
import { deckShare, endanger, type Hazard, peopleAboard, peopleOnDeck, peopleWithin } from './people';

const JETTISON_DC = 12;
const SHAKEN_DC = 12;
/** Every ram shakes a whole crew, and a table may be rolling by hand. */
const MOST_SHAKEN_SAVES = 5;

/** A hazard that catches a number of the crew. */
export type Blast = Omit<Hazard, 'name' | 'ability'> & { caught: number };

/** How many of some people are within a radius, when they are spread evenly over the deck. At least one. */
export function crewWithin(ship: ConcordanceShipState, radiusFt: number, people = crewOf(ship)): number {
  return Math.min(people, Math.ceil(people * deckShare(ship, radiusFt)));
}

/** The hit points of the `nth` sailor that harm reaches. It reaches the worst wounded first. */
export const sailorHpAt = ({ condition, design }: ConcordanceShipState, nth: number): number =>
  condition.woundedHp[nth] ?? design.crew.sailorHp;

export function handsOf(ship: ConcordanceShipState): Hands {
  const { sailorAc: ac, sailorHp: hp, saveBonus } = ship.design.crew;
  return { standing: crewOf(ship), ac, hp, saveBonus };
}

function failedSaves(
  ship: ConcordanceShipState,
  count: number,
  { dc, advantage }: Pick<Blast, 'dc' | 'advantage'>,
  ctx: ConcordanceContext,
  mostRolls?: number,
): number {
  const saves = rollHandSaves(ship, count, { dc, advantage, bonus: ship.design.crew.saveBonus }, ctx, mostRolls);
  return sumOf(saves, (saved) => Number(!saved));
}

/** What a blast deals to each of those caught, the heaviest blows first. No save is rolled where even half would fell anyone. */
export function blowsOf(
  ship: ConcordanceShipState,
  { caught, damage, dc, halves, advantage }: Blast,
  ctx: ConcordanceContext,
): number[] {
  const least = halves ? Math.floor(damage / 2) : 0;
  if (damage === 0 || least >= ship.design.crew.sailorHp) return Array<number>(caught).fill(damage);
  const failed = failedSaves(ship, caught, { dc, advantage }, ctx);
  return Array<number>(caught).fill(least).fill(damage, 0, failed);
}

function fall(ship: ConcordanceShipState, amount: number, effects: Effect[], ctx: ConcordanceContext): void {
  if (amount <= 0) return;
  ship.condition.crewLost += amount;
  ship.prone = Math.min(ship.prone, crewOf(ship));
  const effect = { id: 'crew-lost', text: `${ship.name} loses ${amount} of its crew.`, amount };
  report(ship, effects, effect, 'crew-casualties', ctx, `That leaves ${crewOf(ship)}.`);
}

/** Losses whose damage is not known. They too fall on the wounded first. */
export function loseCrew(ship: ConcordanceShipState, count: number, effects: Effect[], ctx: ConcordanceContext): void {
  fall(ship, dropHands(ship.condition.woundedHp, crewOf(ship), count), effects, ctx);
}

/** Deals each blow to a different sailor, who keeps the wound or falls. */
export function woundCrew(
  ship: ConcordanceShipState,
  blows: readonly number[],
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const { condition, design } = ship;
  const amount = blows.filter((blow, nth) => nth < crewOf(ship) && blow > 0 && blow < sailorHpAt(ship, nth)).length;
  const fallen = woundHands(condition.woundedHp, handsOf(ship), blows);
  if (amount > 0) {
    const text = `${counted(amount, 'sailor')} aboard ${ship.name} ${amount === 1 ? 'is' : 'are'} wounded.`;
    const detail = `The worst hurt has ${sailorHpAt(ship, 0)} of ${design.crew.sailorHp} hit points.`;
    report(ship, effects, { id: 'crew-wounded', text, amount }, 'crew-casualties', ctx, detail);
  }
  fall(ship, fallen, effects, ctx);
}

function blastText(blows: readonly number[], damage: number): string {
  if (blows.length === 0) return `It deals ${damage} damage, but finds no sailor.`;
  const saved = blows.filter((blow) => blow < damage).length;
  return `It deals ${damage} damage to ${counted(blows.length, 'sailor')}, with ${counted(saved, 'successful save')}.`;
}

function blastCrew(
  ship: ConcordanceShipState,
  blast: Blast & Pick<Hazard, 'name'>,
  rule: string,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const { name, damage, dc, halves } = blast;
  const blows = blowsOf(ship, blast, ctx);
  const text = `Those aboard ${ship.name} who are caught by ${name} make a DC ${dc} save for ${halves ? 'half' : 'no'} damage.`;
  const detail = narrator(ctx) && blastText(blows, damage);
  report(ship, effects, { id: 'crew-save', text, amount: damage, dc }, rule, ctx, detail);
  woundCrew(ship, blows, effects, ctx);
}

/** A crash or an explosion, which reaches everyone. */
export function blastAll(
  ship: ConcordanceShipState,
  hazard: Hazard,
  rule: string,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  blastCrew(ship, { ...hazard, caught: crewOf(ship) }, rule, effects, ctx);
  endanger(ship, peopleAboard(ship), hazard, effects, ctx);
}

/** A jettison's load, or debris that strikes like one. */
export function peltCrew(
  ship: ConcordanceShipState,
  radiusFt: number,
  damage: number,
  rule: string,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const advantage = ship.design.netted ? 'advantage' : undefined;
  const hazard: Hazard = { name: `the ${rule}`, damage, ability: 'dex', dc: JETTISON_DC, halves: true, advantage };
  blastCrew(ship, { ...hazard, caught: crewWithin(ship, radiusFt) }, rule, effects, ctx);
  endanger(ship, peopleWithin(ship, peopleOnDeck(ship), radiusFt, ctx), hazard, effects, ctx);
}

/** Ship Shaken: all who are on their feet save or fall prone. The helmsman is seated. */
export function shakeCrew(ship: ConcordanceShipState, effects: Effect[], ctx: ConcordanceContext): void {
  const standing = ship.condition.hp > 0 ? crewOf(ship) - ship.prone : 0;
  const amount = failedSaves(ship, standing, { dc: SHAKEN_DC }, ctx, MOST_SHAKEN_SAVES);
  ship.prone += amount;
  const text = `${ship.name} is shaken: anyone unsecured makes a DC ${SHAKEN_DC} Dexterity save or falls prone.`;
  const detail = narrator(ctx) && `That throws down ${amount} of the ${counted(standing, 'sailor')} still standing.`;
  report(ship, effects, { id: 'ship-shaken', text, amount, dc: SHAKEN_DC }, 'Ship Shaken', ctx, detail);
  if (ship.condition.hp === 0) return;
  for (const member of peopleOnDeck(ship)) {
    const { hp, conditions } = member.vitals;
    if (hp === 0 || conditions.some(({ id }) => id === 'prone')) continue;
    if (!rollSave(member, { ability: 'dex', dc: SHAKEN_DC }, 'the shaking', ctx))
      afflict(member, { id: 'prone', rounds: 1 }, ctx);
  }
}

/** Those who were shaken off their feet get up. */
export function standUp(ship: ConcordanceShipState): void {
  ship.prone = 0;
  for (const { conditions } of ship.vitals)
    removeTimers(conditions, ({ id, rounds }) => id === 'prone' && rounds === 1);
}

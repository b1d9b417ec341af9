import type { Effect } from '../../../core/calculations/attack.shapes';
import type { Advantage } from '../../../core/dice/dice';
import { narrator } from '../../../core/narrator';
import { counted } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceShipState } from '../../ship/state';
import { crewOf } from '../../ship/stats';
import { report } from './narration';

const JETTISON_DC = 12;
const SHAKEN_DC = 12;
/** A larger crowd saves in this many parties. */
const MOST_SAVES = 100;
/** Every ram shakes a whole crew, and a table may be rolling by hand. */
const MOST_SHAKEN_SAVES = 5;

/** Damage that a number of the crew save against. */
export interface Blast {
  caught: number;
  damage: number;
  dc: number;
  /** Whether a success takes half. Otherwise it takes none. */
  halves: boolean;
  advantage?: Advantage;
}

/** How many of some people are within a radius, when they are spread evenly over the deck. At least one. */
export function crewWithin(ship: ConcordanceShipState, radiusFt: number, people = crewOf(ship)): number {
  const { lengthFt, beamFt } = ship.design.hull;
  return Math.min(people, Math.ceil((people * Math.PI * radiusFt ** 2) / (lengthFt * beamFt)));
}

/** The hit points of the `nth` sailor that harm reaches. It reaches the worst wounded first. */
export const sailorHpAt = ({ condition, design }: ConcordanceShipState, nth: number): number =>
  condition.woundedHp[nth] ?? design.crew.sailorHp;

/** How many of some sailors fail a save, when they roll at most `most` dice between them. */
function failedSaves(
  ship: ConcordanceShipState,
  count: number,
  { dc, advantage }: Pick<Blast, 'dc' | 'advantage'>,
  most: number,
  ctx: ConcordanceContext,
): number {
  const dice = ctx.dice.of(ship, 'secret');
  const party = Math.ceil(count / most);
  let failed = 0;
  for (let left = count; left > 0; left -= party) {
    if (dice.d20("a sailor's save", advantage) + ship.design.crew.saveBonus < dc) failed += Math.min(party, left);
  }
  return failed;
}

/** What a blast deals to each of those caught, the heaviest blows first. No save is rolled where even half would fell anyone. */
export function blowsOf(
  ship: ConcordanceShipState,
  { caught, damage, dc, halves, advantage }: Blast,
  ctx: ConcordanceContext,
): number[] {
  const least = halves ? Math.floor(damage / 2) : 0;
  if (damage === 0 || least >= ship.design.crew.sailorHp) return Array<number>(caught).fill(damage);
  const failed = failedSaves(ship, caught, { dc, advantage }, MOST_SAVES, ctx);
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
  ship.condition.woundedHp.splice(0, count);
  fall(ship, Math.min(count, crewOf(ship)), effects, ctx);
}

/** Deals each blow to a different sailor, who keeps the wound or falls. */
export function woundCrew(
  ship: ConcordanceShipState,
  blows: readonly number[],
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const { condition, design } = ship;
  const struck = blows.slice(0, crewOf(ship));
  const hpLeft = struck.map((damage, nth) => sailorHpAt(ship, nth) - damage);
  const standing = hpLeft.filter((hp) => hp > 0);
  const wounded = standing.filter((hp) => hp < design.crew.sailorHp);
  condition.woundedHp = wounded.concat(condition.woundedHp.slice(struck.length)).sort((a, b) => a - b);
  const amount = hpLeft.filter((hp, nth) => hp > 0 && struck[nth]).length;
  if (amount > 0) {
    const text = `${counted(amount, 'sailor')} aboard ${ship.name} ${amount === 1 ? 'is' : 'are'} wounded.`;
    const detail = `The worst hurt has ${sailorHpAt(ship, 0)} of ${design.crew.sailorHp} hit points.`;
    report(ship, effects, { id: 'crew-wounded', text, amount }, 'crew-casualties', ctx, detail);
  }
  fall(ship, struck.length - standing.length, effects, ctx);
}

export function blastCrew(
  ship: ConcordanceShipState,
  blast: Blast,
  rule: string,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const { caught, damage, dc, halves } = blast;
  const blows = blowsOf(ship, blast, ctx);
  const text = `Those caught aboard ${ship.name} make a DC ${dc} save for ${halves ? 'half' : 'no'} damage.`;
  const saved = blows.filter((blow) => blow < damage).length;
  const detail = `It catches ${caught} of the crew, for ${damage} damage, and a save helps ${saved} of them.`;
  report(ship, effects, { id: 'crew-save', text, amount: damage, dc }, rule, ctx, detail);
  woundCrew(ship, blows, effects, ctx);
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
  const caught = crewWithin(ship, radiusFt);
  blastCrew(ship, { caught, damage, dc: JETTISON_DC, halves: true, advantage }, rule, effects, ctx);
}

/** Ship Shaken: all who are on their feet save or fall prone. The helmsman is seated. */
export function shakeCrew(ship: ConcordanceShipState, effects: Effect[], ctx: ConcordanceContext): void {
  const standing = ship.condition.hp > 0 ? crewOf(ship) - ship.prone : 0;
  const amount = failedSaves(ship, standing, { dc: SHAKEN_DC }, MOST_SHAKEN_SAVES, ctx);
  ship.prone += amount;
  const text = `${ship.name} is shaken: anyone unsecured makes a DC ${SHAKEN_DC} Dexterity save or falls prone.`;
  const detail = narrator(ctx) && `Of ${counted(standing, 'sailor')}, ${amount} fail.`;
  report(ship, effects, { id: 'ship-shaken', text, amount, dc: SHAKEN_DC }, 'Ship Shaken', ctx, detail);
}

import type { Effect } from '../../../core/calculations/attack.shapes';
import { rollCheck } from '../../../core/dice/d20';
import type { Advantage } from '../../../core/dice/dice';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceShipState } from '../../ship/build';
import { crewOf } from '../../ship/stats';
import { report } from './narration';

const JETTISON_DC = 12;

/** Damage that a number of the crew save against. */
interface Blast {
  caught: number;
  damage: number;
  dc: number;
  /** Whether a success takes half. Otherwise it takes none. */
  halves: boolean;
  advantage?: Advantage;
}

/** The crew within a radius, with everyone spread evenly over the deck. At least the one who is aimed at. */
export function crewWithin(ship: ConcordanceShipState, radiusFt: number): number {
  const { lengthFt, beamFt } = ship.design.hull;
  const crew = crewOf(ship);
  return Math.min(crew, Math.ceil((crew * Math.PI * radiusFt ** 2) / (lengthFt * beamFt)));
}

/** Saves are rolled only where they decide whether a sailor falls. */
export function felledBy(
  ship: ConcordanceShipState,
  { caught, damage, dc, halves, advantage }: Blast,
  ctx: ConcordanceContext,
): number {
  const { sailorHp, saveBonus } = ship.design.crew;
  if (damage < sailorHp) return 0;
  if (halves && Math.floor(damage / 2) >= sailorHp) return caught;
  let felled = 0;
  for (let sailor = 0; sailor < caught; sailor++) {
    if (!rollCheck(ctx.dice.of(ship, 'secret'), "a sailor's save", saveBonus, dc, advantage).success) felled++;
  }
  return felled;
}

export function loseCrew(ship: ConcordanceShipState, count: number, effects: Effect[], ctx: ConcordanceContext): void {
  const amount = Math.min(count, crewOf(ship));
  if (amount <= 0) return;
  ship.condition.crewLost += amount;
  const effect = { id: 'crew-lost', text: `${ship.name} loses ${amount} of its crew.`, amount };
  report(ship, effects, effect, 'crew-casualties', ctx, `That leaves ${crewOf(ship)}.`);
}

export function blastCrew(
  ship: ConcordanceShipState,
  blast: Blast,
  rule: string,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const { caught, damage, dc, halves } = blast;
  const felled = felledBy(ship, blast, ctx);
  const text = `Those caught aboard ${ship.name} make a DC ${dc} save for ${halves ? 'half' : 'no'} damage.`;
  const detail = `It catches ${caught} of the crew, for ${damage} damage.`;
  report(ship, effects, { id: 'crew-save', text, amount: damage, dc }, rule, ctx, detail);
  loseCrew(ship, felled, effects, ctx);
}

/** A jettison's load, or debris that strikes like one. */
export function peltCrew(
  ship: ConcordanceShipState,
  caught: number,
  damage: number,
  rule: string,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const advantage = ship.design.netted ? 'advantage' : undefined;
  blastCrew(ship, { caught, damage, dc: JETTISON_DC, halves: true, advantage }, rule, effects, ctx);
}

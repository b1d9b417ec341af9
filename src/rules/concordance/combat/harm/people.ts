import type { Effect } from '../../../core/calculations/attack.shapes';
import type { Ability } from '../../../core/catalog/figures';
import type { Advantage } from '../../../core/dice/dice';
import type { Character } from '../../../core/people/character.shapes';
import { withCharactersAfter } from '../../../core/people/records';
import { type Member, memberAt } from '../../../core/people/vitals';
import { hurt, rollSave, stabilize } from '../../../core/people/wounds';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceShipState } from '../../ship/state';
import { seatOf } from '../../ship/stats';
import { helmsmanOf, reviewHelm } from './helmsmen';

/** Damage that people save against. */
export interface Hazard {
  name: string;
  damage: number;
  ability: Ability;
  dc: number;
  /** Whether a success takes half. Otherwise it takes none. */
  halves: boolean;
  advantage?: Advantage;
}

const NOBODY: readonly Member[] = [];

function living(ship: ConcordanceShipState, counts: (index: number, named: boolean) => boolean): Member[] {
  return ship.design.people.flatMap(({ named }, index) =>
    counts(index, named) && !ship.vitals[index]?.dead ? [memberAt(ship, index)] : [],
  );
}

/** The named characters, but for one who sits at the helm. */
export function peopleOnDeck(ship: ConcordanceShipState): readonly Member[] {
  if (!ship.design.spec.characters) return NOBODY;
  const helmsman = helmsmanOf(ship);
  return living(ship, (index, named) => named && index !== helmsman);
}

/** Those too, the helmsman, and the co-pilots who wait to take over. */
export function peopleAboard(ship: ConcordanceShipState): Member[] {
  const helmsman = helmsmanOf(ship) ?? Infinity;
  return living(ship, (index, named) => named || index >= helmsman);
}

/** The share of the deck that lies within a radius. */
export const deckShare = ({ design: { hull } }: ConcordanceShipState, radiusFt: number): number =>
  (Math.PI * radiusFt ** 2) / (hull.lengthFt * hull.beamFt);

/** Draws for each whether they stand within the radius. */
export function peopleWithin(
  ship: ConcordanceShipState,
  people: readonly Member[],
  radiusFt: number,
  ctx: ConcordanceContext,
): Member[] {
  const percent = 100 * deckShare(ship, radiusFt);
  return people.filter(() => percent >= 100 || ctx.dice.of(ship, 'secret').sum(1, 100, 'who is caught') <= percent);
}

/** A helmsman who is no named character is only ever knocked out. */
export function hurtPerson(
  ship: ConcordanceShipState,
  member: Member,
  damage: number,
  effects: Effect[],
  ctx: ConcordanceContext,
  critical = false,
): void {
  const { person, vitals } = member;
  const amount = person.named ? damage : Math.min(damage, vitals.hp);
  if (amount === 0) return;
  ship.seat = seatOf(ship);
  const id = member.index === helmsmanOf(ship) ? 'helmsman-hurt' : 'character-hurt';
  hurt(member, amount, ctx, critical);
  if (!person.named) stabilize(vitals);
  effects.push({ id, text: `${person.name} of ${ship.name} is hurt.`, amount: damage });
  reviewHelm(ship, effects, ctx);
}

export function endanger(
  ship: ConcordanceShipState,
  people: readonly Member[],
  hazard: Hazard,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const { name, damage, halves } = hazard;
  if (damage === 0) return;
  for (const member of people) {
    const saved = rollSave(member, hazard, name, ctx);
    hurtPerson(ship, member, saved ? Number(halves) * Math.floor(damage / 2) : damage, effects, ctx);
  }
}

export const charactersAfter = (ship: ConcordanceShipState): Character[] | undefined =>
  withCharactersAfter(ship.design.spec, ship).characters;

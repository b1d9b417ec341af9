import type { Effect } from '../../../core/calculations/attack.shapes';
import { MOST_SIDES } from '../../../core/dice/dice.shapes';
import type { Member } from '../../../core/people/vitals';
import { ROUNDS_PER_MINUTE } from '../../../core/units';
import { counted } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import type { CriticalId } from '../../data/tables';
import type { MountedWeapon } from '../../ship/armament';
import type { ConcordanceShipState } from '../../ship/state';
import { crewOf } from '../../ship/stats';
import { blowsOf, crewWithin, shakeCrew, woundCrew } from './casualties';
import { shockHelm } from './helmsmen';
import { report } from './narration';
import { endanger, type Hazard, hurtPerson, peopleAboard, peopleOnDeck, peopleWithin } from './people';

const BYSTANDER_DC = 10;
const BYSTANDER_FT = 5;
const MOST_TIMED_LOSSES = 50;

/** `damage` is what the attack rolled, which some results pass on. */
type Aftermath = (ship: ConcordanceShipState, damage: number, effects: Effect[], ctx: ConcordanceContext) => void;

export function harmWeapon(
  ship: ConcordanceShipState,
  weapon: MountedWeapon,
  damage: number,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const before = ship.condition.weaponHp[weapon.index] ?? 0;
  const amount = Math.min(damage, before);
  ship.condition.weaponHp[weapon.index] = before - amount;
  const destroyed = amount === before;
  const text = `The ${weapon.entry.name} of ${ship.name} is ${destroyed ? 'destroyed' : 'struck'}.`;
  const detail = `It loses ${amount} hit points and has ${before - amount}.`;
  report(
    ship,
    effects,
    { id: 'ship-weapon-damaged', text, amount, weapon: weapon.key },
    'Ship Weapon Damaged',
    ctx,
    detail,
  );
}

/** Draws a lot among some people and the crew. Nothing for a sailor, and no roll where all are sailors. */
function whoIsStruck(
  ship: ConcordanceShipState,
  people: readonly Member[],
  ctx: ConcordanceContext,
): Member | undefined {
  const aboard = people.length + crewOf(ship);
  if (people.length === 0 || aboard === 1) return people[0];
  const lot = ctx.dice.of(ship, 'secret').sum(1, Math.min(aboard, MOST_SIDES), 'who is struck');
  // The first sailor, if there is one, has the face between the characters' and the helmsman's.
  const named = people.filter(({ person }) => person.named);
  const unnamed = people.filter(({ person }) => !person.named);
  return named[lot - 1] ?? unnamed[lot - 1 - named.length - Math.min(1, crewOf(ship))];
}

const casualty =
  (id: CriticalId, rule: string, belowDeck: boolean): Aftermath =>
  (ship, damage, effects, ctx) => {
    const onDeck = peopleOnDeck(ship);
    const struck = whoIsStruck(ship, belowDeck ? peopleAboard(ship) : onDeck, ctx);
    const direct = !struck && crewOf(ship) > 0 ? [damage] : [];
    const caught = crewWithin(ship, BYSTANDER_FT, crewOf(ship) - direct.length);
    const hazard: Hazard = { name: 'flying splinters', damage, ability: 'dex', dc: BYSTANDER_DC, halves: false };
    const nearby = blowsOf(ship, { ...hazard, caught }, ctx);
    const text = `${struck?.person.name ?? 'A sailor'} ${belowDeck ? 'aboard' : 'on the deck of'} ${ship.name} is struck, as is anyone within ${BYSTANDER_FT} feet who fails a DC ${BYSTANDER_DC} Dexterity save.`;
    const detail = `Each takes ${damage} damage. It catches ${counted(nearby.filter(Boolean).length, 'more sailor')}, of ${caught} that near.`;
    report(ship, effects, { id, text, amount: damage, dc: BYSTANDER_DC }, rule, ctx, detail);
    if (struck) hurtPerson(ship, struck, damage, effects, ctx);
    woundCrew(ship, [...direct, ...nearby], effects, ctx);
    const others = onDeck.filter(({ index }) => index !== struck?.index);
    endanger(ship, peopleWithin(ship, others, BYSTANDER_FT, ctx), hazard, effects, ctx);
  };

function timedLoss(losses: number[], rounds: number): void {
  if (losses.length < MOST_TIMED_LOSSES) losses.push(rounds);
}

/** The hit points that a result takes. They are part of the damage, and so of the odds. */
export const EXTRA_LOSS: Partial<Record<CriticalId, number>> = {
  'loss-of-50-hit-points': 50,
  'loss-of-100-hit-points': 100,
};

const extraLoss =
  (id: CriticalId): Aftermath =>
  (ship, _damage, effects) => {
    const amount = EXTRA_LOSS[id];
    // The roll on the table has told of the loss, and a second line would read as a second loss.
    effects.push({ id, text: `A critical hit costs ${ship.name} up to ${amount} more hit points.`, amount });
  };

/** Every result but the one that strikes a weapon, which is `harmWeapon`. */
export type ShipCriticalId = Exclude<CriticalId, 'ship-weapon-damaged'>;

/** All else that each result does. */
export const AFTERMATH: Record<ShipCriticalId, Aftermath> = {
  'loss-of-50-hit-points': extraLoss('loss-of-50-hit-points'),
  'loss-of-100-hit-points': extraLoss('loss-of-100-hit-points'),
  'deck-crew-casualty': casualty('deck-crew-casualty', 'Deck Crew Casualty', false),
  'interior-crew-casualty': casualty('interior-crew-casualty', 'Interior Crew Casualty', true),
  'ship-shaken': (ship, _damage, effects, ctx) => shakeCrew(ship, effects, ctx),
  'hull-holed'(ship, _damage, effects, ctx) {
    ship.condition.holes++;
    report(ship, effects, { id: 'hull-holed', text: `The hull of ${ship.name} is holed.` }, 'Hull Holed', ctx);
  },
  'loss-of-sr'(ship, _damage, effects, ctx) {
    const rounds = ctx.dice.of(ship).sum(1, 10, 'rounds of lost SR');
    timedLoss(ship.condition.ratingLossRounds, rounds);
    report(
      ship,
      effects,
      { id: 'loss-of-sr', text: `${ship.name} loses 1 SR for ${counted(rounds, 'round')}.`, amount: 1, rounds },
      'Loss of SR',
      ctx,
    );
  },
  'maneuverability-loss'(ship, _damage, effects, ctx) {
    const rounds = ctx.dice.of(ship).sum(1, 10, 'minutes of lost maneuverability') * ROUNDS_PER_MINUTE;
    timedLoss(ship.condition.maneuverLossRounds, rounds);
    const text = `${ship.name} loses 1 MP for ${rounds} rounds.`;
    report(ship, effects, { id: 'maneuverability-loss', text, amount: 1, rounds }, 'Maneuverability Loss', ctx);
  },
  fire(ship, _damage, effects, ctx) {
    const { condition } = ship;
    const spreads = condition.fireDice !== undefined;
    condition.fireDice = (condition.fireDice ?? -1) + 1;
    const text = `${spreads ? 'Another' : 'A'} fire starts aboard ${ship.name}.`;
    report(ship, effects, { id: 'fire', text, amount: spreads ? 1 : undefined }, 'Fire', ctx);
  },
  'spelljammer-shock': (ship, _damage, effects, ctx) => shockHelm(ship, effects, ctx),
};

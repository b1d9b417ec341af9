import type { Effect } from '../../../core/calculations/attack.shapes';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import { MOST_SIDES } from '../../../core/dice/dice.shapes';
import { ROUNDS_PER_MINUTE } from '../../../core/units';
import { counted } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import type { CriticalId } from '../../data/tables';
import type { MountedWeapon } from '../../ship/armament';
import type { ConcordanceShipState } from '../../ship/build';
import type { Drive } from '../../ship/drive';
import { crewOf, driveInUse, pilotOf } from '../../ship/stats';
import { crewWithin, felledBy, loseCrew } from './casualties';
import { narrator, report } from './narration';

const ROUNDS_PER_HOUR = 60 * ROUNDS_PER_MINUTE;
const SHOCK_DC = 15;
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

/** Picks who is struck by lot. Nothing for a sailor, and no roll where all aboard are sailors. */
function characterStruck(ship: ConcordanceShipState, ctx: ConcordanceContext): string | undefined {
  const { characters = [] } = ship.design.spec;
  if (characters.length === 0) return undefined;
  const aboard = characters.length + crewOf(ship);
  const struck =
    characters[aboard > 1 ? ctx.dice.of(ship, 'secret').sum(1, Math.min(aboard, MOST_SIDES), 'who is struck') - 1 : 0];
  return struck && (struck.name ?? struck.key);
}

const casualty =
  (id: CriticalId, rule: string, where: string): Aftermath =>
  (ship, damage, effects, ctx) => {
    const character = characterStruck(ship, ctx);
    const bystanders = Math.max(0, crewWithin(ship, 5) - 1);
    const felled = felledBy(ship, { caught: bystanders, damage, dc: 10, halves: false }, ctx);
    const text = `${character ?? 'A sailor'} ${where} ${ship.name} is struck, as is anyone within 5 feet who fails a DC 10 Dexterity save.`;
    report(ship, effects, { id, text, amount: damage, dc: 10 }, rule, ctx, `Each takes ${damage} damage.`);
    loseCrew(ship, felled + Number(!character && damage >= ship.design.crew.sailorHp), effects, ctx);
  };

function timedLoss(losses: number[], rounds: number): void {
  if (losses.length < MOST_TIMED_LOSSES) losses.push(rounds);
}

/** The saves of everyone at the helm. Gives how many fail. */
function shockSaves(ship: ConcordanceShipState, drive: Drive, effects: Effect[], ctx: ConcordanceContext): number {
  const { design, condition } = ship;
  const seats = drive.linked ? Math.min(ship.running, drive.count - condition.linksLost) : 1;
  let failures = 0;
  for (let seat = 0; seat < seats; seat++) {
    const { constitutionSaveBonus = 0 } = (drive.linked && design.pilots[seat]) || pilotOf(ship);
    const save = rollCheck(ctx.dice.of(ship), 'Spelljammer Shock', constitutionSaveBonus, SHOCK_DC);
    const detail = `The save is ${d20Text(save)} against DC ${SHOCK_DC}.`;
    if (save.success) {
      narrator(ctx)?.add({
        ship: ship.key,
        kind: 'save',
        rule: 'Spelljammer Shock',
        text: 'A helmsman shrugs it off.',
        detail,
      });
      continue;
    }
    failures++;
    const hours = ctx.dice.of(ship).sum(1, 4, 'hours unconscious');
    const id = drive.linked && seat === 0 ? 'controller-lost' : 'helmsman-down';
    const text = `A helmsman of ${ship.name} is out for ${counted(hours, 'hour')}, and unattuned.`;
    report(ship, effects, { id, text, rounds: hours * ROUNDS_PER_HOUR }, 'Spelljammer Shock', ctx, detail);
  }
  return failures;
}

function stopDrive(ship: ConcordanceShipState, effects: Effect[], ctx: ConcordanceContext): void {
  const hours = ctx.dice.of(ship).sum(1, 4, 'hours stopped');
  const rounds = hours * ROUNDS_PER_HOUR;
  ship.condition.helmStoppedRounds.push(rounds);
  const text = `Its drive stops for ${counted(hours, 'hour')}.`;
  report(ship, effects, { id: 'helm-stopped', text, rounds }, 'spelljammer-shock', ctx);
}

/** The power source that Spelljammer Shock would strike, if there is one. */
export function shockableDrive(ship: ConcordanceShipState): Drive | undefined {
  const drive = driveInUse(ship);
  return drive?.entry.shock === 'immune' ? undefined : drive;
}

const shock: Aftermath = (ship, _damage, effects, ctx) => {
  const { condition, design } = ship;
  const drive = shockableDrive(ship);
  const text = `A shock runs through the helm of ${ship.name}.`;
  report(ship, effects, { id: 'spelljammer-shock', text }, 'Spelljammer Shock', ctx);
  if (!drive) return;
  if (drive.entry.shock === 'save') {
    const failures = shockSaves(ship, drive, effects, ctx);
    if (failures === 0) return;
    if (drive.linked && drive === design.helm) {
      condition.linksLost += failures;
      ship.running = Math.max(1, ship.running - failures);
      return;
    }
    if (drive.linked) condition.helmStoppedRounds.push(ROUNDS_PER_HOUR);
    else condition.helmsmenDown += failures;
  } else stopDrive(ship, effects, ctx);
  ship.running = driveInUse(ship)?.steadyRating ?? drive.steadyRating;
};

/** The hit points that a result takes. They are part of the damage, and so of the odds. */
export const EXTRA_LOSS: Partial<Record<CriticalId, number>> = {
  'loss-of-50-hit-points': 50,
  'loss-of-100-hit-points': 100,
};

const extraLoss =
  (id: CriticalId): Aftermath =>
  (ship, _damage, effects, ctx) => {
    const amount = EXTRA_LOSS[id];
    const text = `A critical hit costs ${ship.name} up to ${amount} more hit points.`;
    report(ship, effects, { id, text, amount }, 'Loss of 50 or 100 Hit Points', ctx);
  };

/** Every result but the one that strikes a weapon, which is `harmWeapon`. */
export type ShipCriticalId = Exclude<CriticalId, 'ship-weapon-damaged'>;

/** All else that each result does. */
export const AFTERMATH: Record<ShipCriticalId, Aftermath> = {
  'loss-of-50-hit-points': extraLoss('loss-of-50-hit-points'),
  'loss-of-100-hit-points': extraLoss('loss-of-100-hit-points'),
  'deck-crew-casualty': casualty('deck-crew-casualty', 'Deck Crew Casualty', 'on the deck of'),
  'interior-crew-casualty': casualty('interior-crew-casualty', 'Interior Crew Casualty', 'aboard'),
  'ship-shaken'(ship, _damage, effects, ctx) {
    const text = `${ship.name} is shaken: anyone unsecured makes a DC 12 Dexterity save or falls prone.`;
    report(ship, effects, { id: 'ship-shaken', text, dc: 12 }, 'Ship Shaken', ctx);
  },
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
    ship.condition.fireDice ??= 0;
    report(ship, effects, { id: 'fire', text: `A fire starts aboard ${ship.name}.` }, 'Fire', ctx);
  },
  'spelljammer-shock': shock,
};

import type { Effect } from '../../../core/calculations/attack.shapes';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import { narrator } from '../../../core/narrator';
import { counted } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import { ROUNDS_PER_HOUR } from '../../ship/condition';
import type { Drive } from '../../ship/drive';
import type { ConcordancePilot } from '../../ship/ship.shapes';
import type { ConcordanceShipState } from '../../ship/state';
import { driveInUse, pilotOf } from '../../ship/stats';
import { report } from './narration';

const SHOCK = 'Spelljammer Shock';
const SHOCK_DC = 15;
const HOURS_TO_ATTUNE = 1;

/** Left out, the hit points of a d8 hit die. */
const hpOf = ({ hp, level = 1 }: ConcordancePilot): number => hp ?? 8 + 5 * Math.max(0, level - 1);

/** The drive in use, if somebody sits at it who can be hurt. */
export function seatedDrive(ship: ConcordanceShipState): Drive | undefined {
  const drive = driveInUse(ship);
  return drive?.entry.shock === 'save' ? drive : undefined;
}

/** The power source that Spelljammer Shock would strike, if there is one. */
export function shockableDrive(ship: ConcordanceShipState): Drive | undefined {
  const drive = driveInUse(ship);
  return drive?.entry.shock === 'immune' ? undefined : drive;
}

/** Whatever runs now does so without a boost. */
function fallBack(ship: ConcordanceShipState, from: Drive, ctx: ConcordanceContext): void {
  const drive = driveInUse(ship);
  ship.running = (drive ?? from).steadyRating;
  narrator(ctx, ship)?.add({
    kind: drive ? 'helm-taken-over' : 'unpowered',
    rule: 'Power Type',
    text: drive
      ? `${drive === from ? 'Another' : `The ${drive.entry.name}`} takes over aboard ${ship.name}.`
      : `${ship.name} has no power.`,
  });
}

interface Knockout {
  drive: Drive;
  /** In a series helm, the first seat is in control. */
  seat: number;
  rule: string;
  detail: string;
}

function knockOutHelmsman(
  ship: ConcordanceShipState,
  { drive, seat, rule, detail }: Knockout,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const { condition, design } = ship;
  const hours = ctx.dice.of(ship).sum(1, 4, 'hours unconscious');
  const id = drive.linked && seat === 0 ? 'controller-lost' : 'helmsman-down';
  const text = `A helmsman of ${ship.name} is out for ${counted(hours, 'hour')}, and unattuned.`;
  report(ship, effects, { id, text, rounds: hours * ROUNDS_PER_HOUR }, rule, ctx, detail);
  const rounds = (hours + HOURS_TO_ATTUNE) * ROUNDS_PER_HOUR;
  if (seat === 0) condition.helmsmanDamage = 0;
  if (drive.linked && drive !== design.helm) {
    // A back-up's creatures are not counted one by one, so it stops as a whole.
    if (driveInUse(ship) === drive) condition.helmStoppedRounds.push(rounds);
    return fallBack(ship, drive, ctx);
  }
  condition.downRounds = Math.max(condition.downRounds, rounds);
  if (!drive.linked) {
    condition.helmsmenDown++;
    return fallBack(ship, drive, ctx);
  }
  ship.running = Math.max(1, Math.min(ship.running, drive.count - condition.linksLost) - 1);
  condition.linksLost++;
  condition.linksDown++;
}

/** Damage to whoever is at the helm, who leaves it at 0 hit points. */
export function hurtHelmsman(
  ship: ConcordanceShipState,
  amount: number,
  rule: string,
  effects: Effect[],
  ctx: ConcordanceContext,
): void {
  const drive = seatedDrive(ship);
  if (!drive || amount === 0) return;
  const hp = hpOf(pilotOf(ship));
  const left = Math.max(0, hp - (ship.condition.helmsmanDamage += amount));
  const text = `The helmsman of ${ship.name} is hurt.`;
  report(
    ship,
    effects,
    { id: 'helmsman-hurt', text, amount },
    rule,
    ctx,
    `The damage is ${amount}, which leaves ${left} of ${hp} hit points.`,
  );
  if (left === 0)
    knockOutHelmsman(
      ship,
      { drive, seat: 0, rule: 'helmsman-wounds', detail: 'No hit points are left.' },
      effects,
      ctx,
    );
}

/** The Constitution save of the one in a seat, with its arithmetic in words. */
export function helmsmanSave(
  ship: ConcordanceShipState,
  reason: string,
  dc: number,
  ctx: ConcordanceContext,
  pilot = pilotOf(ship),
) {
  const save = rollCheck(ctx.dice.of(ship), reason, pilot.constitutionSaveBonus ?? 0, dc);
  return { saved: save.success, detail: `The save is ${d20Text(save)} against DC ${dc}.` };
}

function stopDrive(ship: ConcordanceShipState, drive: Drive, effects: Effect[], ctx: ConcordanceContext): void {
  const hours = ctx.dice.of(ship).sum(1, 4, 'hours stopped');
  const rounds = hours * ROUNDS_PER_HOUR;
  ship.condition.helmStoppedRounds.push(rounds);
  const text = `Its drive stops for ${counted(hours, 'hour')}.`;
  report(ship, effects, { id: 'helm-stopped', text, rounds }, 'spelljammer-shock', ctx);
  fallBack(ship, drive, ctx);
}

export function shockHelm(ship: ConcordanceShipState, effects: Effect[], ctx: ConcordanceContext): void {
  const { condition, design } = ship;
  const drive = shockableDrive(ship);
  report(
    ship,
    effects,
    { id: 'spelljammer-shock', text: `A shock runs through the helm of ${ship.name}.` },
    SHOCK,
    ctx,
  );
  if (!drive) return;
  if (drive.entry.shock !== 'save') return stopDrive(ship, drive, effects, ctx);
  const seats = drive.linked ? Math.min(ship.running, drive.count - condition.linksLost) : 1;
  for (let seat = 0; seat < seats; seat++) {
    const { saved, detail } = helmsmanSave(ship, SHOCK, SHOCK_DC, ctx, drive.linked ? design.pilots[seat] : undefined);
    if (saved) narrator(ctx, ship)?.add({ kind: 'save', rule: SHOCK, text: 'A helmsman shrugs it off.', detail });
    else knockOutHelmsman(ship, { drive, seat, rule: SHOCK, detail }, effects, ctx);
  }
}

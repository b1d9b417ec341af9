import type { Effect } from '../../../core/calculations/attack.shapes';
import { narrator } from '../../../core/narrator';
import { type Member, memberAt } from '../../../core/people/vitals';
import { afflict, rollSave } from '../../../core/people/wounds';
import { counted } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import { ROUNDS_PER_HOUR } from '../../ship/condition';
import type { Drive } from '../../ship/drive';
import type { ConcordanceShipState } from '../../ship/state';
import { driveInUse, placeOfDriveInUse, seatOf } from '../../ship/stats';
import { report } from './narration';

const SHOCK = 'Spelljammer Shock';
const SHOCK_SAVE = { ability: 'con', dc: 15 } as const;
const HOURS_TO_ATTUNE = 1;

/** The drive in use, if somebody sits at it who can be hurt. */
function seatedDrive(ship: ConcordanceShipState): Drive | undefined {
  const drive = driveInUse(ship);
  return drive?.entry.shock === 'save' ? drive : undefined;
}

/** The index of the person at the helm, if it has one. */
export function helmsmanOf(ship: ConcordanceShipState): number | undefined {
  const seat = seatOf(ship);
  return seat < ship.design.pilots.length && seatedDrive(ship) ? seat : undefined;
}

/** The power source that Spelljammer Shock would strike, if there is one. */
export function shockableDrive(ship: ConcordanceShipState): Drive | undefined {
  const drive = driveInUse(ship);
  return drive?.entry.shock === 'immune' ? undefined : drive;
}

/** Whatever runs now does so without a boost. */
function fallBack(ship: ConcordanceShipState, from: Drive | undefined, ctx: ConcordanceContext): void {
  const drive = driveInUse(ship);
  ship.running = (drive ?? from)?.steadyRating ?? 1;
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
  /** The index among the pilots. A series helm may have more seats than that. */
  seat: number;
  inControl: boolean;
  rule: string;
}

/** Out for 1d4 hours, and unattuned. Gives the rounds spent senseless. */
function knockOutHelmsman(
  ship: ConcordanceShipState,
  { drive, seat, inControl, rule }: Knockout,
  effects: Effect[],
  ctx: ConcordanceContext,
): number {
  const { condition, design } = ship;
  const hours = ctx.dice.of(ship).sum(1, 4, 'hours unconscious');
  const id = drive.linked && inControl ? 'controller-lost' : 'helmsman-down';
  const text = `A helmsman of ${ship.name} is out for ${counted(hours, 'hour')}, and unattuned.`;
  report(ship, effects, { id, text, rounds: hours * ROUNDS_PER_HOUR }, rule, ctx);
  const rounds = (hours + HOURS_TO_ATTUNE) * ROUNDS_PER_HOUR;
  if (!drive.linked || drive === design.helm) condition.downRounds = Math.max(condition.downRounds, rounds);
  if (!drive.linked) condition.helmsmenDown = seat + 1;
  else if (drive === design.helm) {
    ship.running = Math.max(1, Math.min(ship.running, drive.count - condition.linksLost) - 1);
    condition.linksLost++;
    condition.linksDown++;
    return hours * ROUNDS_PER_HOUR;
  }
  // A back-up's creatures are not counted one by one, so it stops as a whole.
  else if (driveInUse(ship) === drive) condition.helmStoppedRounds.push(rounds);
  fallBack(ship, drive, ctx);
  return hours * ROUNDS_PER_HOUR;
}

/** After harm or healing: a helmsman who can no longer act leaves the helm, and one who can again may take it. */
export function reviewHelm(ship: ConcordanceShipState, effects: Effect[], ctx: ConcordanceContext): void {
  const { seat } = ship;
  const now = seatOf(ship);
  if (now === seat) return;
  const drive = ship.design.drives[placeOfDriveInUse(ship, seat < ship.design.pilots.length)];
  ship.seat = now;
  if (drive?.entry.shock !== 'save' && drive === driveInUse(ship)) return;
  const { named, maxHp } = ship.design.people[seat] ?? {};
  const vitals = ship.vitals[seat];
  if (now < seat || !drive || (named && !drive.linked)) {
    if (!drive?.linked) fallBack(ship, drive, ctx);
    return;
  }
  knockOutHelmsman(ship, { drive, seat, inControl: true, rule: 'helmsman-wounds' }, effects, ctx);
  // The next creature of a series helm is much like the last.
  if (drive.linked && !named && vitals && maxHp) vitals.hp = maxHp;
  ship.seat = seatOf(ship);
}

function stopDrive(ship: ConcordanceShipState, drive: Drive, effects: Effect[], ctx: ConcordanceContext): void {
  const hours = ctx.dice.of(ship).sum(1, 4, 'hours stopped');
  const rounds = hours * ROUNDS_PER_HOUR;
  ship.condition.helmStoppedRounds.push(rounds);
  const text = `Its drive stops for ${counted(hours, 'hour')}.`;
  report(ship, effects, { id: 'helm-stopped', text, rounds }, 'spelljammer-shock', ctx);
  fallBack(ship, drive, ctx);
}

/** A creature of a series helm beyond the listed pilots saves as the first of them does. */
function sitterAt(ship: ConcordanceShipState, seat: number): Member {
  if (seat < ship.design.pilots.length) return memberAt(ship, seat);
  const first = memberAt(ship, 0);
  return { ...first, person: { ...first.person, name: 'A linked creature', named: false } };
}

export function shockHelm(ship: ConcordanceShipState, effects: Effect[], ctx: ConcordanceContext): void {
  const drive = shockableDrive(ship);
  const text = `A shock runs through the helm of ${ship.name}.`;
  report(ship, effects, { id: 'spelljammer-shock', text }, SHOCK, ctx);
  if (!drive) return;
  if (drive.entry.shock !== 'save') return stopDrive(ship, drive, effects, ctx);
  const first = seatOf(ship);
  const seats = drive.linked ? Math.min(ship.running, drive.count - ship.condition.linksLost) : 1;
  for (let seat = first; seat < first + seats; seat++) {
    const sitter = sitterAt(ship, seat);
    if (rollSave(sitter, SHOCK_SAVE, SHOCK, ctx)) continue;
    const rounds = knockOutHelmsman(ship, { drive, seat, inControl: seat === first, rule: SHOCK }, effects, ctx);
    if (sitter.person.named || !drive.linked) afflict(sitter, { id: 'unconscious', rounds, untilHealed: true }, ctx);
  }
  ship.seat = seatOf(ship);
}

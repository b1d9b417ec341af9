import { sumOf } from '../../../core/numbers';
import { bandFor } from '../../ship/drive';
import { driveInUse, shipRating } from '../../ship/stats';
import type { ConcordanceBattle, ConcordanceShip, Tie } from '../battle';

export const holds = ({ a, b }: Tie, { index }: ConcordanceShip): boolean => a === index || b === index;

export const otherEnd = (battle: ConcordanceBattle, { a, b }: Tie, ship: ConcordanceShip): ConcordanceShip =>
  battle.ships[a === ship.index ? b : a] ?? ship;

export const tieBetween = (battle: ConcordanceBattle, ship: ConcordanceShip, other: ConcordanceShip): Tie | undefined =>
  battle.ties.find((tie) => ship !== other && holds(tie, ship) && holds(tie, other));

export const isGrappled = (battle: ConcordanceBattle, ship: ConcordanceShip): boolean =>
  battle.ties.length > 0 && battle.ties.some((tie) => tie.since !== undefined && holds(tie, ship));

export function tie(battle: ConcordanceBattle, ship: ConcordanceShip, other: ConcordanceShip): Tie {
  const known = tieBetween(battle, ship, other);
  if (known) return known;
  const made = {
    a: ship.index,
    b: other.index,
    lines: 0,
    chains: false,
    fraying: 0,
    rammer: undefined,
    releaseActions: 0,
    since: undefined,
    boarding: false,
  };
  battle.ties.push(made);
  return made;
}

const linesNeeded = (ship: ConcordanceShip, other: ConcordanceShip): number =>
  Math.ceil(Math.min(ship.design.hull.tonnage, other.design.hull.tonnage) / 10);

/** Works out whether a tie still grapples its ships, and drops it once nothing is left of it. */
export function reviewTie(battle: ConcordanceBattle, tie: Tie, ship: ConcordanceShip): void {
  const other = otherEnd(battle, tie, ship);
  if (tie.rammer !== undefined || tie.lines >= linesNeeded(ship, other)) {
    tie.since ??= battle.round;
    ship.driftHexes = other.driftHexes = 0;
  } else tie.since = undefined;
  if (tie.rammer === undefined && tie.lines === 0 && !tie.boarding) battle.ties.splice(battle.ties.indexOf(tie), 1);
}

export function castOff(battle: ConcordanceBattle, ship: ConcordanceShip): void {
  if (battle.ties.length > 0) battle.ties = battle.ties.filter((tie) => !holds(tie, ship));
}

/** The ship, and every ship that is grappled to it or to those. */
export function raftOf(battle: ConcordanceBattle, ship: ConcordanceShip): ConcordanceShip[] {
  const raft = [ship];
  for (const member of raft) {
    for (const tie of battle.ties) {
      const other = tie.since !== undefined && holds(tie, member) ? otherEnd(battle, tie, member) : member;
      if (!raft.includes(other)) raft.push(other);
    }
  }
  return raft;
}

/** The rating at which a grappled ship can drag the rest: none unless its helm is the strongest and can bear the weight. */
export function towingRating(battle: ConcordanceBattle, ship: ConcordanceShip): number {
  const raft = raftOf(battle, ship);
  const rating = shipRating(ship);
  const drive = driveInUse(ship);
  if (!drive || raft.some((other) => other !== ship && other.out === undefined && shipRating(other) >= rating))
    return 0;
  const band = bandFor(
    drive.entry,
    sumOf(raft, ({ design }) => design.hull.tonnage),
  );
  return Math.min(rating, band?.shipRatingMax ?? 0);
}

import { dropLinks, heldTogether, linkBetween, otherEnd } from '../../../core/encounter/links';
import { sumOf } from '../../../core/numbers';
import { bandFor } from '../../ship/drive';
import { driveInUse, shipRating } from '../../ship/stats';
import type { ConcordanceBattle, ConcordanceShip, Tie } from '../battle';

/** The tie between two ships, made if there is none. Whoever changes it then calls `reviewTie`. */
export function tie(battle: ConcordanceBattle, ship: ConcordanceShip, other: ConcordanceShip): Tie {
  const known = linkBetween(battle, ship, other);
  if (known) return known;
  const made: Tie = {
    kind: 'lines',
    holder: ship.index,
    held: other.index,
    loose: true,
    lines: 0,
    chains: false,
    fraying: 0,
    rammer: undefined,
    releaseActions: 0,
    since: undefined,
    boarding: false,
  };
  battle.links.push(made);
  return made;
}

export const linesNeeded = (ship: ConcordanceShip, other: ConcordanceShip): number =>
  Math.ceil(Math.min(ship.design.hull.tonnage, other.design.hull.tonnage) / 10);

/** Sets what the shared links read from what this book counts. A ship that rams becomes the holder. */
export function labelTie(tie: Tie): void {
  const { rammer, since, boarding, holder, held } = tie;
  tie.loose = since === undefined;
  if (boarding) tie.kind = 'boarding';
  else if (tie.loose) tie.kind = 'lines';
  else tie.kind = rammer === undefined ? 'grappled' : 'locked';
  if (rammer === held) Object.assign(tie, { holder: held, held: holder });
}

/** Works out whether a tie still grapples its ships, and drops it once nothing is left of it. */
export function reviewTie(battle: ConcordanceBattle, tie: Tie, ship: ConcordanceShip): void {
  const other = otherEnd(battle, tie, ship);
  if (tie.rammer !== undefined || tie.lines >= linesNeeded(ship, other)) {
    tie.since ??= battle.round;
    ship.driftHexes = other.driftHexes = 0;
  } else tie.since = undefined;
  labelTie(tie);
  if (tie.rammer === undefined && tie.lines === 0 && !tie.boarding) dropLinks(battle, (link) => link === tie);
}

/** The rating at which a grappled ship can drag the rest: none unless its helm is the strongest and can bear the weight. */
export function towingRating(battle: ConcordanceBattle, ship: ConcordanceShip): number {
  const raft = heldTogether(battle, ship);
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

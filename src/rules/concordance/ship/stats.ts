import { proficiencyBonus } from '../../core/numbers';
import { canAct } from '../../core/people/vitals';
import { notAllowed } from '../../core/problem';
import type { ConcordanceContext } from '../data/catalog';
import { CREW_STATUS } from '../data/crews';
import type { MountedWeapon } from './armament';
import type { Drive } from './drive';
import type { ConcordancePilot, ConcordanceSpec } from './ship.shapes';
import type { ConcordanceDesign, ConcordanceShipState } from './state';

const NOBODY: ConcordancePilot = {};

export const crewOf = ({ design, condition }: ConcordanceShipState): number => design.crew.count - condition.crewLost;

/** The index of the first pilot who is attuned and can act. With none, past the last. */
export function seatOf({
  design,
  condition,
  vitals,
}: Pick<ConcordanceShipState, 'design' | 'condition' | 'vitals'>): number {
  for (let seat = condition.helmsmenDown; seat < design.pilots.length; seat++) {
    const own = vitals[seat];
    if (own && canAct(own)) return seat;
  }
  return design.pilots.length;
}

export const pilotOf = (ship: ConcordanceShipState): ConcordancePilot => ship.design.pilots[seatOf(ship)] ?? NOBODY;

/** Rams aside, which have no hit points to lose. */
export const workingWeapons = ({ design, condition }: ConcordanceShipState): MountedWeapon[] =>
  design.weapons.filter(({ ram, index }) => !ram && condition.weaponHp[index]);

/** Only the first drive's linked creatures are counted as lost. */
const linksLeft = ({ design, condition }: ConcordanceShipState, drive: Drive): number =>
  drive.count - (drive === design.helm ? condition.linksLost : 0);

/** The hit points left to a lifejammer's victim. They never run out for any other drive. */
export const victimHpLeft = ({ design, drainedHp }: ConcordanceShipState, drive: Drive): number =>
  drive.victimHp === undefined ? Infinity : Math.max(0, drive.victimHp - drainedHp[drive === design.helm ? 0 : 1]);

export function drainVictim({ design, drainedHp }: ConcordanceShipState, drive: Drive, hp: number): void {
  drainedHp[drive === design.helm ? 0 : 1] += hp;
}

export const itemsLeft = ({ design, itemsBurnt }: ConcordanceShipState, drive: Drive): number =>
  (drive.items ?? Infinity) - itemsBurnt[drive === design.helm ? 0 : 1];

export function burnItem({ design, itemsBurnt }: ConcordanceShipState, drive: Drive): void {
  itemsBurnt[drive === design.helm ? 0 : 1]++;
}

/** The spec with what its lifejammers have drained, and its furnaces have burnt. */
export function withFuelSpent(spec: ConcordanceSpec, { drainedHp, itemsBurnt }: ConcordanceShipState): ConcordanceSpec {
  const after = { ...spec };
  (['helm', 'backupHelm'] as const).forEach((field, at) => {
    const choice = spec[field];
    const less = (had: number, spent = 0) => Math.max(0, had - spent);
    if (choice?.victimHp) after[field] = { ...choice, victimHp: less(choice.victimHp, drainedHp[at]) };
    if (choice?.items) after[field] = { ...choice, items: less(choice.items, itemsBurnt[at]) };
  });
  return after;
}

/** The place in `drives` of the first that is whole and has somebody to work it. With none, past the last. */
export function placeOfDriveInUse(
  ship: ConcordanceShipState,
  manned = seatOf(ship) < ship.design.pilots.length,
): number {
  const { design, condition } = ship;
  let stopped = condition.helmStoppedRounds.length;
  let place = condition.helmDestroyed ? 1 : 0;
  for (; place < design.drives.length; place++) {
    const drive = design.drives[place];
    if (!drive?.bestRating || (drive.linked && linksLeft(ship, drive) <= 0) || victimHpLeft(ship, drive) === 0)
      continue;
    if (drive.entry.shock === 'save' && !drive.linked && !manned) continue;
    if (place > 0 && condition.destroyedBackups.includes(place)) continue;
    if (stopped-- <= 0) break;
  }
  return place;
}

/** The power source that is running. */
export function driveInUse(ship: ConcordanceShipState): Drive | undefined {
  const { drives } = ship.design;
  const place = placeOfDriveInUse(ship);
  return place < drives.length ? drives[place] : undefined;
}

export function bestRating(ship: ConcordanceShipState, drive = driveInUse(ship)): number {
  if (!drive) return 0;
  return drive.linked ? Math.min(drive.bestRating, linksLeft(ship, drive)) : drive.bestRating;
}

/** The Ship's Rating now. Critical hits never take it below 1. */
export function shipRating(ship: ConcordanceShipState): number {
  const rating = Math.min(ship.running, bestRating(ship));
  return rating === 0 ? 0 : Math.max(1, rating - ship.condition.ratingLossRounds.length);
}

/** Runs the helm at the rating that a request asks for, or else at its best. */
export function runHelm(
  ship: ConcordanceShipState,
  asked: number | undefined,
  path: string,
  ctx: ConcordanceContext,
): Drive {
  const drive = driveInUse(ship);
  if (!drive) throw notAllowed('Power Type', `${ship.name} has no working power source. Restore one first.`, path);
  const best = bestRating(ship, drive);
  if (asked !== undefined && asked > best) {
    throw notAllowed(
      drive.entry.source,
      `This ${drive.entry.name} gives ${ship.name} SR ${best} at most. Ask for that or less.`,
      path,
    );
  }
  if (asked === undefined)
    ctx.trace?.add("Ship's Rating", `No rating is given, so the helm runs at its best, SR ${best}.`);
  ship.running = asked ?? best;
  return drive;
}

export function shortHandedPenalty({ hull }: ConcordanceDesign, sailors: number): number {
  const hands = hull.tonnage <= 1 ? sailors + 1 : sailors;
  if (hands >= hull.crewMin) return 0;
  if (hands <= 0) return 4;
  if (hands >= Math.floor(hull.crewMin / 2)) return 1;
  return hands >= Math.floor(hull.crewMin / 4) ? 2 : 3;
}

/** Outside a battle the rigging is manned before the weapons, so the whole crew counts. */
export function maneuverability(ship: ConcordanceShipState, sailors = crewOf(ship)): number {
  const { design, condition } = ship;
  const lost = condition.shearedPoints + condition.maneuverLossRounds.length + shortHandedPenalty(design, sailors);
  return Math.max(0, design.hull.maneuverabilityPoints - lost);
}

export const initiativeBonus = (ship: ConcordanceShipState, sailors?: number): number =>
  maneuverability(ship, sailors) + CREW_STATUS[ship.design.crew.quality].initiative;

/** The helmsman's bonus, or the navigator's proficiency where no one creature steers. */
export function helmBonus(ship: ConcordanceShipState, kind: 'spellAttackBonus' | 'checkBonus'): number {
  const pilot = pilotOf(ship);
  const { helmsman = true } = (driveInUse(ship) ?? ship.design.helm).entry;
  return helmsman ? (pilot[kind] ?? 0) : proficiencyBonus(pilot.level ?? 1);
}

export const criticalFrom = ({ condition }: ConcordanceShipState): number => (condition.unskilledHp > 0 ? 19 : 20);

export const isMostlyProne = (ship: ConcordanceShipState): boolean => ship.prone * 2 > crewOf(ship);

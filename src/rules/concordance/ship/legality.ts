import type { BuildBudget, BuildProblem } from '../../core/calculations/sheet.shapes';
import { canonicalJson } from '../../core/canonical-json';
import { sumOf, tidy } from '../../core/numbers';
import type { ConcordanceContext } from '../data/catalog';
import type { ConcordanceEquipment } from '../data/equipment';
import type { ConcordanceHelm } from '../data/helms';
import type { MountedWeapon } from './armament';
import { forgeTons } from './drive';
import type { ConcordanceDesign, ConcordanceShipState } from './state';
import { crewOf } from './stats';

const MOST_ATTUNED = 3;

interface Stowage {
  /** Weapons outside the free mounts, and all turrets. */
  armamentTons: number;
  usedTons: number;
}

export function turretFor(
  { turret, ram, entry }: MountedWeapon,
  ctx: ConcordanceContext,
): ConcordanceEquipment | undefined {
  if (!turret || ram) return undefined;
  const turrets = ctx.catalog.list('equipment').filter(({ turretFor: size }) => size);
  return turrets.find(({ turretFor: size }) => size === entry.mount) ?? turrets.at(-1);
}

export function stowageOf({ weapons, equipment, spec }: ConcordanceDesign, ctx: ConcordanceContext): Stowage {
  const gearTons = (turrets: boolean) =>
    sumOf(equipment, ({ entry, count }) => (Boolean(entry.turretFor) === turrets ? count * (entry.cargoTons ?? 0) : 0));
  const weaponTons = sumOf(
    weapons,
    (weapon) => (weapon.free ? 0 : weapon.tonnage) + (turretFor(weapon, ctx)?.cargoTons ?? 0),
  );
  const armamentTons = tidy(weaponTons + gearTons(true));
  return { armamentTons, usedTons: tidy(armamentTons + gearTons(false) + sumOf(spec.cargo ?? [], ({ tons }) => tons)) };
}

export function budgetsOf(ship: ConcordanceShipState, { armamentTons, usedTons }: Stowage): BuildBudget[] {
  const { hull, weapons, helm } = ship.design;
  const budgets = [
    { id: 'cargo-tons', used: usedTons, max: hull.cargoTons },
    { id: 'extra-armament-tons', used: armamentTons, max: hull.tonnage / 2 },
    {
      id: 'free-mounts',
      used: sumOf(weapons, ({ free }) => Number(free)),
      max: sumOf(hull.mounts, ({ count }) => count),
    },
    { id: 'rams', used: sumOf(weapons, ({ ram }) => (ram ? 1 : 0)), max: 1 },
    { id: 'crew', used: crewOf(ship), max: hull.crewMax },
  ];
  if (helm.dwarves > 0) budgets.push({ id: 'forge-tons', used: forgeTons(helm.dwarves), max: hull.tonnage });
  return budgets;
}

type Report = (code: string, rule: string, path: string, message: string) => void;

const ratingTableOf = (helm: ConcordanceHelm | undefined): string => canonicalJson([helm?.fuel, helm?.ratingBands]);

function checkHelms({ drives, hull, pilots }: ConcordanceDesign, report: Report, ctx: ConcordanceContext): void {
  for (const { entry, inRange, linked, count, band, dwarves, bestRating, path } of new Set(drives)) {
    if (!inRange && ratingTableOf(entry) !== ratingTableOf(ctx.catalog.find('helms', hull.helmId))) {
      report('helm-tonnage', 'helm-tonnage', path, `A ${entry.name} cannot move a ship of ${hull.tonnage} tons.`);
    }
    if (linked && count > band.shipRatingMax) {
      report(
        'too-many-helms',
        entry.source,
        `${path}/count`,
        `This hull can use ${band.shipRatingMax} of ${entry.name} at most, not ${count}.`,
      );
    }
    if (bestRating === 0)
      report('forge-idle', entry.source, `${path}/dwarves`, `${dwarves} dwarves are too few for SR 1.`);
    if (forgeTons(dwarves) > hull.tonnage) {
      report(
        'forge-too-large',
        'forge-space',
        `${path}/dwarves`,
        `${dwarves} dwarves need ${forgeTons(dwarves)} tons of forge.`,
      );
    }
  }
  if (pilots.length > MOST_ATTUNED && !drives.some(({ linked }) => linked)) {
    report(
      'too-many-attuned',
      'Standard Helm',
      '/coPilots',
      `Only ${MOST_ATTUNED} casters can be attuned to a helm at once.`,
    );
  }
}

function checkRefits({ refits, printed }: ConcordanceDesign, report: Report): void {
  const fitted = new Map<string, number>();
  for (const { entry, count, path } of refits) {
    const { id, name, maxCount = 1, needsCargoTons = 0 } = entry;
    const times = count + (fitted.get(id) ?? 0);
    fitted.set(id, times);
    if (times > maxCount)
      report(
        'modification-repeated',
        'modification-stacking',
        path,
        `${name} is fitted ${times} times, and the limit is ${maxCount}.`,
      );
    if (printed.cargoTons < needsCargoTons) {
      report(
        'no-cargo-space',
        'increased-thickness',
        path,
        `${name} needs ${needsCargoTons} ton of cargo space, and this hull has ${printed.cargoTons}.`,
      );
    }
  }
}

function checkRams({ weapons }: ConcordanceDesign, report: Report): void {
  const rams = weapons.filter(({ ram }) => ram);
  if (rams.length > 1)
    report('too-many-rams', 'Armaments', '/weapons', `A ship can have one ram, and this has ${rams.length}.`);
  for (const { turret, specialist, path } of rams) {
    if (turret) report('ram-on-turret', 'turrets', `${path}/turret`, 'A ram cannot sit on a turret.');
    if (specialist) report('ram-specialist', 'Weapon Teams', `${path}/specialist`, 'No specialist is versed in rams.');
  }
}

export function problemsOf(
  design: ConcordanceDesign,
  { armamentTons, usedTons }: Stowage,
  ctx: ConcordanceContext,
): BuildProblem[] {
  const problems: BuildProblem[] = [];
  const report: Report = (code, rule, path, message) => problems.push({ code, path: `/ship${path}`, message, rule });
  const { cargoTons, tonnage } = design.hull;
  checkHelms(design, report, ctx);
  checkRefits(design, report);
  checkRams(design, report);
  if (armamentTons > tonnage / 2) {
    report(
      'too-much-armament',
      'weapon-mounts',
      '/weapons',
      `Extra weapons and turrets take ${armamentTons} tons, over half the ship's ${tonnage}.`,
    );
  }
  if (usedTons > cargoTons) {
    const rest = design.spec.cargo?.length ? '/cargo' : '/equipment';
    report(
      'cargo-exceeded',
      'Cargo Space',
      armamentTons > cargoTons ? '/weapons' : rest,
      `${usedTons} tons are stowed in ${cargoTons} tons of cargo space.`,
    );
  }
  return problems;
}

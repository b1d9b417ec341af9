import { sumOf } from '../../core/numbers';
import { atPath } from '../../core/problem';
import { fittings } from '../../core/ship/fittings';
import type { ConcordanceContext } from '../data/catalog';
import { armamentOf } from './armament';
import { conditionOf } from './condition';
import { companyOf } from './crew';
import { type Drive, driveOf } from './drive';
import { type Frame, frameOf, modified } from './hull';
import { peopleOf, vitalsAboard } from './people';
import type { ConcordanceSpec } from './ship.shapes';
import type { ConcordanceDesign, ConcordanceShipState } from './state';

function drivesOf(
  spec: ConcordanceSpec,
  hull: Frame,
  items: ConcordanceDesign['magicItems'],
  ctx: ConcordanceContext,
): [Drive, ...Drive[]] {
  const worn: { id: string; path: string }[] = [];
  for (const { entry, path } of items) if (entry.helmId) worn.push({ id: entry.helmId, path });
  const fallback = worn[0]?.id ?? hull.helmId;
  if (!spec.helm) ctx.trace?.add('Power Type', `No helm is given, so ${hull.name} runs on its ${fallback}.`);
  const helm = driveOf(spec.helm ?? { id: fallback }, hull, '/helm', ctx);
  const drives: [Drive, ...Drive[]] = [helm];
  for (let spares = helm.linked ? 0 : helm.count - 1; spares > 0; spares--) drives.push(helm);
  if (spec.backupHelm) drives.push(driveOf(spec.backupHelm, hull, '/backupHelm', ctx));
  for (const { id, path } of worn.slice(spec.helm ? 0 : 1)) drives.push(driveOf({ id }, hull, path, ctx));
  return drives;
}

export function build(spec: ConcordanceSpec, ctx: ConcordanceContext): ConcordanceDesign {
  const { catalog } = ctx;
  const { pilots, people } = peopleOf(spec);
  const printed = frameOf(spec, ctx);
  const refits = fittings(catalog, 'modifications', spec.modifications, '/modifications');
  const hull = modified(printed, refits, ctx);
  const magicItems = fittings(catalog, 'magic-items', spec.magicItems, '/magicItems');
  const drives = drivesOf(spec, hull, magicItems, ctx);
  const weapons = armamentOf(hull, spec.weapons, ctx);
  if (!spec.pilot && !people[0]?.named)
    ctx.trace?.add('The Helm', 'No pilot is given, so the pilot is level 1 with +0.');
  const design: ConcordanceDesign = {
    spec,
    printed,
    hull,
    helm: drives[0],
    drives,
    pilots,
    people,
    crew: companyOf(spec.crew, hull.crewMin + sumOf(weapons, ({ crew }) => crew), ctx),
    weapons,
    ram: weapons.find(({ ram }) => ram),
    netted: refits.some(({ entry }) => entry.shieldsCrew),
    refits,
    equipment: fittings(catalog, 'equipment', spec.equipment, '/equipment'),
    magicItems,
    ammunition: fittings(catalog, 'ammunition', spec.ammunition, '/ammunition'),
  };
  // Read once here, so that a bad condition is refused before anything is rolled.
  if (spec.condition) conditionOf(design);
  return design;
}

/** The ship in one field of a request. Problems point into that field. */
export function shipAt(field: string, spec: ConcordanceSpec, ctx: ConcordanceContext): ConcordanceShipState {
  const design = atPath(`/${field}`, () => build(spec, ctx));
  return {
    key: field,
    name: design.hull.name,
    design,
    condition: conditionOf(design),
    vitals: vitalsAboard(design),
    seat: 0,
    running: Infinity,
    drainedHp: [0, 0],
    itemsBurnt: [0, 0],
    prone: 0,
  };
}

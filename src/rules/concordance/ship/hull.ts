import { clamp, sumOf, tidy } from '../../core/numbers';
import { invalidRequest, oneOf } from '../../core/problem';
import { type CustomHull, figuresOfHull } from '../../core/ship/custom-hull';
import type { Fitting } from '../../core/ship/fittings';
import { shown, signed } from '../../core/words';
import type { ConcordanceContext } from '../data/catalog';
import {
  type ConcordanceArmament,
  type ConcordanceHull,
  type ConcordanceMount,
  kineticEnergyPerHex,
  type LandingSurface,
  mountsFor,
} from '../data/hulls';
import { MATERIAL_IDS, type MaterialId, MATERIALS, sizeModifier } from '../data/materials';
import type { ConcordanceModification } from '../data/modifications';
import type { ConcordanceSpec } from './ship.shapes';

const MOST_MANEUVERABILITY = 5;
const UNMEASURED_TONS = 20;

/** A hull with every figure known. */
export interface Frame {
  id: string;
  name: string;
  costGp: number | undefined;
  material: MaterialId;
  exactTons: number;
  tonnage: number;
  ac: number;
  hp: number;
  damageThreshold: number;
  kineticEnergyPerHex: number;
  maneuverabilityPoints: number;
  cargoTons: number;
  crewMin: number;
  crewMax: number;
  lengthFt: number;
  beamFt: number;
  landingSurface: LandingSurface;
  helmId: string;
  armament: readonly ConcordanceArmament[];
  mounts: readonly ConcordanceMount[];
}

type Figures = CustomHull<ConcordanceHull> & { id?: string };

export function frameOf({ hull, customHull }: ConcordanceSpec, ctx: ConcordanceContext): Frame {
  if (hull !== undefined && customHull) throw invalidRequest('Give hull or customHull, not both.', '/customHull');
  if (customHull) return completed(figuresOfHull(customHull), '/customHull', ctx);
  if (hull === undefined) throw invalidRequest('Give hull, or customHull in its place.', '/hull');
  return completed(ctx.catalog.get('hulls', hull, '/hull'), '/hull', ctx);
}

/** The tonnage is divided by a length, which may be given as next to nothing. */
const LEAST_FT = 0.1;

function exactTonsOf({ exactTons, lengthFt, beamFt, tonnage, hp }: Figures, hpPerTon: number): number {
  const measured = lengthFt && beamFt ? Math.round((lengthFt * beamFt) / 10) / 10 : undefined;
  return exactTons || measured || tonnage || (hp ? Math.ceil(hp / hpPerTon) : UNMEASURED_TONS);
}

/** Fills in what a custom or homebrew hull leaves out, by the formulas that fit the printed ones. */
function completed(given: Figures, path: string, ctx: ConcordanceContext): Frame {
  const material = oneOf('material', given.material ?? 'wood', MATERIAL_IDS, `${path}/material`);
  const { hpPerTon, damageThreshold, baseAc } = MATERIALS[material];
  const exactTons = exactTonsOf(given, hpPerTon);
  const tonnage = given.tonnage || Math.max(1, Math.round(exactTons));
  const hp = given.hp ?? Math.max(1, Math.round(tidy(exactTons * hpPerTon)));
  const maneuverabilityPoints = given.maneuverabilityPoints ?? 0;
  const armament = given.armament ?? [];
  const beamFt =
    given.beamFt ||
    (given.lengthFt
      ? tidy((exactTons * 100) / Math.max(given.lengthFt, LEAST_FT))
      : Math.ceil(5 * Math.sqrt(exactTons)));
  const frame: Frame = {
    id: given.id ?? 'custom-hull',
    name: given.name ?? 'Custom hull',
    costGp: given.costGp,
    material,
    exactTons,
    tonnage,
    ac: given.ac ?? baseAc + sizeModifier(tonnage) + maneuverabilityPoints,
    hp,
    damageThreshold: given.damageThreshold ?? damageThreshold,
    kineticEnergyPerHex: given.kineticEnergyPerHex ?? kineticEnergyPerHex(hp),
    maneuverabilityPoints,
    cargoTons: given.cargoTons ?? (tonnage === 1 ? 0.5 : Math.round(exactTons / 2)),
    crewMin: given.crewMin ?? 1,
    crewMax: given.crewMax ?? Math.ceil(tonnage),
    lengthFt: given.lengthFt || Math.ceil((exactTons * 100) / Math.max(beamFt, LEAST_FT)),
    beamFt,
    landingSurface: given.landingSurface ?? 'none',
    helmId: given.helmId ?? 'standard-helm',
    armament,
    mounts: given.mounts ?? mountsFor(armament, (id) => ctx.catalog.get('weapons', id, `${path}/armament`)),
  };
  if (path === '/customHull' || ('provenance' in given && given.provenance === 'homebrew'))
    explainGaps(given, frame, ctx);
  return frame;
}

const UNFITTED = ['maneuverabilityPoints', 'crewMin'] as const;
const FILLED = [
  'material',
  'tonnage',
  'lengthFt',
  'beamFt',
  'hp',
  'damageThreshold',
  'ac',
  'kineticEnergyPerHex',
  'cargoTons',
  'crewMax',
  'landingSurface',
] as const;

function explainGaps(given: Figures, frame: Frame, ctx: ConcordanceContext): void {
  for (const figure of UNFITTED) {
    if (given[figure] === undefined)
      ctx.warnings.add(`No formula gives a hull's ${figure}, so ${frame.name} has ${frame[figure]}. Supply it.`);
  }
  if (!ctx.trace) return;
  const filled = FILLED.filter((figure) => given[figure] === undefined).map((figure) => `${figure} ${frame[figure]}`);
  if (filled.length > 0)
    ctx.trace.add(
      'hull-formulas',
      `At ${frame.exactTons} exact tons, what ${frame.name} leaves out comes to: ${filled.join(', ')}.`,
    );
}

function rebuilt(frame: Frame, material: MaterialId, ctx: ConcordanceContext): Frame {
  const { hpPerTon, damageThreshold, baseAc } = MATERIALS[material];
  const hp = Math.max(1, Math.round(tidy(frame.exactTons * hpPerTon)));
  const acChange = baseAc - MATERIALS[frame.material].baseAc;
  ctx.trace?.add(
    'stronger-materials',
    `Rebuilt in ${material}: ${frame.exactTons} tons × ${hpPerTon} = ${hp} hit points, threshold ${damageThreshold}, AC ${signed(acChange)}.`,
  );
  return {
    ...frame,
    material,
    hp,
    damageThreshold,
    ac: frame.ac + acChange,
    kineticEnergyPerHex: kineticEnergyPerHex(hp),
  };
}

export type Refit = Fitting<ConcordanceModification>;

/** A modification that is fitted too often counts only as often as it may be. */
export function modified(printed: Frame, refits: readonly Refit[], ctx: ConcordanceContext): Frame {
  if (refits.length === 0) return printed;
  const applied: ConcordanceModification[] = [];
  let frame = printed;
  for (const { entry, count, option, choice, path } of refits) {
    const room = (entry.maxCount ?? 1) - applied.filter((other) => other === entry).length;
    for (let times = Math.min(count, room); times > 0; times--) applied.push(entry);
    if (!entry.changesMaterial || room <= 0) continue;
    if (choice.option === undefined) ctx.trace?.add('stronger-materials', 'No material is named, so iron is used.');
    frame = rebuilt(frame, oneOf('material', (choice.option && option) ?? 'iron', MATERIAL_IDS, `${path}/option`), ctx);
  }
  const total = (figure: 'acBonus' | 'maneuverabilityBonus' | 'cargoLossPercent' | 'extraCrewPercent') =>
    sumOf(applied, (entry) => entry[figure] ?? 0);
  const result = {
    ...frame,
    ac: frame.ac + total('acBonus'),
    maneuverabilityPoints: clamp(frame.maneuverabilityPoints + total('maneuverabilityBonus'), 0, MOST_MANEUVERABILITY),
    cargoTons: tidy((frame.cargoTons * Math.max(0, 100 - total('cargoLossPercent'))) / 100),
    crewMin: Math.floor((frame.crewMin * (100 + total('extraCrewPercent'))) / 100),
  };
  ctx.trace?.add(
    'modification-stacking',
    `With ${applied.map(({ name }) => name).join(', ')}: AC ${printed.ac} becomes ${result.ac}, MP ${printed.maneuverabilityPoints} becomes ${result.maneuverabilityPoints}, cargo ${printed.cargoTons} tons becomes ${shown(result.cargoTons)} and the minimum crew of ${printed.crewMin} becomes ${result.crewMin}.`,
  );
  return result;
}

import type { BuildBudget, BuildProblem } from '../../core/calculations/sheet.shapes';
import { sumOf, tidy } from '../../core/numbers';
import { totalOf } from '../../core/ship/totals';
import { plus } from '../../core/words';
import type { SkyshipsContext } from './context';
import { survivors } from './crew';
import type { SkyshipsDesign } from './design';

/** What a build has room for, and how much of it is taken. */
export interface Room {
  holdTons: number;
  usedTons: number;
  passengers: number;
  lightMounts: number;
  complement: number;
}

export const complementOf = ({ body, engineCrew }: SkyshipsDesign): number =>
  body.crewMax ?? Math.max(2 * body.crewMin, body.crewMin + engineCrew);

export function roomIn(design: SkyshipsDesign, { trace }: SkyshipsContext): Room {
  const { body, modifications, spec } = design;
  const { cargoTons = 0, passengers = 0 } = body;
  const percent = totalOf(modifications, 'cargoPercent');
  const holdTons = tidy((cargoTons * (100 + percent)) / 100);
  const usedTons = tidy(totalOf(modifications, 'cargoUsedTons') + sumOf(spec.cargo ?? [], ({ tons }) => tons));
  if (percent !== 0 || usedTons > 0) {
    const left = tidy(holdTons - usedTons);
    trace?.add('stacking', `Cargo room is ${cargoTons}${plus(percent)}% − ${usedTons} taken = ${left} tons.`);
  }
  return {
    holdTons,
    usedTons,
    passengers: Math.floor(tidy((passengers * (100 + totalOf(modifications, 'passengersPercent'))) / 100)),
    lightMounts: body.lightMounts + totalOf(modifications, 'lightMounts'),
    complement: complementOf(design),
  };
}

const living = ({ crew, spec }: SkyshipsDesign) => survivors(crew, spec.condition?.crewDamage ?? 0);

interface Limit {
  id: string;
  code: string;
  rule: string;
  field: string;
  used(design: SkyshipsDesign, room: Room): number;
  max(design: SkyshipsDesign, room: Room): number;
  message(used: number, max: number): string;
}

const LIMITS: readonly Limit[] = [
  {
    id: 'mounts',
    code: 'too-many-weapons',
    rule: 'mounts',
    field: 'weapons',
    used: ({ engines }) => engines.length,
    max: ({ body }, room) => room.lightMounts + body.heavyMounts,
    message: (used, max) => `${used} engines need more than the ship's ${max} mounts.`,
  },
  {
    id: 'heavy-mounts',
    code: 'too-many-heavy-weapons',
    rule: 'mounts',
    field: 'weapons',
    used: ({ engines }) => sumOf(engines, ({ heavy }) => (heavy ? 1 : 0)),
    max: ({ body }) => body.heavyMounts,
    message: (used, max) => `${used} engines need a heavy mount, and the ship has ${max}.`,
  },
  {
    id: 'cargo-tons',
    code: 'over-cargo',
    rule: 'stacking',
    field: 'cargo',
    used: (_design, room) => room.usedTons,
    max: (_design, room) => room.holdTons,
    message: (used, max) => `Ports and cargo take ${used} tons, and the hold has room for ${max}.`,
  },
  {
    id: 'crew',
    code: 'too-many-crew',
    rule: 'complement',
    field: 'crew',
    used: (design) => living(design).sailors,
    max: (_design, room) => room.complement,
    message: (used, max) => `The ship has ${used} sailors, and no more than ${max} will sign on.`,
  },
  {
    id: 'passengers',
    code: 'too-many-passengers',
    rule: 'Caravel',
    field: 'crew/groups',
    used: (design) => living(design).standing - living(design).sailors,
    max: (_design, room) => room.passengers,
    message: (used, max) => `${used} infantry need more than the ship's ${max} passenger places.`,
  },
];

function fittingProblems({ modifications, helmFitting, people }: SkyshipsDesign): BuildProblem[] {
  const problems: BuildProblem[] = [];
  const report = (code: string, rule: string, path: string, message: string) =>
    problems.push({ code, path: `/ship${path}`, message, rule });
  const fitted = new Map<string, number>();
  for (const { entry, count, costGp = 0, path } of modifications) {
    const { id, name, maxCount = 1, costGp: least = 0, maxCostGp } = entry;
    const total = (fitted.get(id) ?? 0) + count;
    fitted.set(id, total);
    if (total > maxCount) report('too-many-modifications', 'stacking', path, `${name} has a limit of ${maxCount}.`);
    if (maxCostGp !== undefined && (costGp < least || costGp > maxCostGp)) {
      report('price-out-of-range', entry.source, `${path}/costGp`, `${name} costs from ${least} to ${maxCostGp} gp.`);
    }
  }
  if (helmFitting.count > 1) report('too-many-helms', 'Skyship Helms', '/helm/count', 'A ship flies on one helm.');
  if (people[0].level < 1) report('pilot-level', 'Activating a Helm', '/pilot/level', 'A helm needs a level 1 pilot.');
  return problems;
}

export function judge(design: SkyshipsDesign, room: Room): { budgets: BuildBudget[]; problems: BuildProblem[] } {
  const budgets: BuildBudget[] = [];
  const problems = fittingProblems(design);
  if (design.body.monster) return { budgets, problems };
  for (const limit of LIMITS) {
    const { id, code, rule } = limit;
    const used = limit.used(design, room);
    const max = limit.max(design, room);
    const field = limit.field === 'cargo' && !design.spec.cargo ? 'modifications' : limit.field;
    budgets.push({ id, used, max });
    if (used > max) problems.push({ code, path: `/ship/${field}`, message: limit.message(used, max), rule });
  }
  return { budgets, problems };
}

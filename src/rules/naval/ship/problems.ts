import type { BuildProblem } from '../../core/calculations/sheet.shapes';
import { sumOf } from '../../core/numbers';
import { listed } from '../../core/words';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { BY, type PartId } from '../data/terms';
import type { Capacity } from './capacity';
import type { NavalDesign } from './design';
import { fitsBehindPort } from './engines';
import { concealedPorts, type Refit } from './parts';
import type { NavalShipState } from './state';
import { crewNeeded } from './stats';

const PART_NAMES = { hull: 'hull', rigging: 'sails', oars: 'oars', helm: 'wheel or tiller' };

const problem = (code: string, rule: string, path: string, message: string): BuildProblem => ({
  code,
  path: `/ship${path}`,
  message,
  rule,
});

const missingPart = (name: string, part: PartId, path: string): BuildProblem =>
  problem(
    'missing-part',
    'modification-stacking',
    path,
    `${name} cannot be fitted: the ship has no ${PART_NAMES[part]}.`,
  );

/** What keeps this modification off the ship. */
export function* refitProblems({ hull, parts, refits }: NavalDesign, refit: Refit): Iterable<BuildProblem> {
  const { entry, path, costGp } = refit;
  const { name, maxCount = 1, hullIds, needsPart } = entry;
  const soFar = sumOf(refits.slice(0, refits.indexOf(refit) + 1), (other) => (other.entry === entry ? other.count : 0));
  if (soFar > maxCount) {
    yield problem(
      'too-many',
      'modification-stacking',
      path,
      `${name} is fitted ${soFar} times, and the most is ${maxCount}.`,
    );
  }
  if (hullIds && !hullIds.some((id) => id === hull.id || id === hull.given.countsAsHullId)) {
    yield problem('wrong-hull', HEADINGS.modifications, path, `${name} fits only a ${listed(hullIds, 'or')}.`);
  }
  if (needsPart && parts[needsPart].hp === 0) yield missingPart(name, needsPart, path);
  if (entry.treatsPart === 'rigging' && hull.given.treatedSails) {
    yield problem('already-fitted', 'modification-stacking', path, `The sails of a ${hull.id} come magically treated.`);
  }
  if (entry.costMaxGp !== undefined && costGp !== undefined && costGp > entry.costMaxGp) {
    yield problem(
      'price-out-of-range',
      HEADINGS.modifications,
      `${path}/costGp`,
      `${name} costs at most ${entry.costMaxGp} gp.`,
    );
  }
}

function equipmentProblems({ equipment, parts }: NavalDesign, found: BuildProblem[]): void {
  for (const { entry, path } of equipment) {
    const { name, part } = entry;
    if (!part) continue;
    if (parts[part].hp === 0) found.push(missingPart(name, part, path));
    else if (equipment.find((other) => other.entry.part === part)?.entry !== entry) {
      found.push(
        problem(
          'too-many',
          HEADINGS.propulsion,
          path,
          `A ship has one kind of ${PART_NAMES[part]}, and ${name} is a second.`,
        ),
      );
    }
  }
}

function mountProblems({ weapons, engines }: NavalDesign, found: BuildProblem[]): void {
  if (engines.every(({ kind, berth }) => berth || kind.size === undefined)) return;
  for (const { entry, path, choice } of weapons) {
    const adrift = engines.filter((engine) => engine.path === path && engine.kind.size !== undefined && !engine.berth);
    if (adrift.length === 0) continue;
    const where = choice.place ? ` at ${choice.place}` : '';
    found.push(
      problem(
        'no-mount',
        'side-banks',
        path,
        `No ${adrift[0]?.kind.size} mount is free${where} for ${adrift.length} × ${entry.name}.`,
      ),
    );
  }
}

function peopleProblems(ship: NavalShipState, { catalog }: NavalContext, found: BuildProblem[]): void {
  const { spec, helm, hull, pilot, parts } = ship.design;
  if (spec.helm && (catalog.get('helms', spec.helm.id) !== helm || (spec.helm.count ?? 1) > 1)) {
    found.push(
      problem('wrong-helm', HEADINGS.control, '/helm', `A ${hull.id} has one control device, its ${helm.id}.`),
    );
  }
  if (!pilot.able)
    found.push(
      problem('pilot-unfit', HEADINGS.sailingCheck, '/pilot/intelligence', 'A pilot needs Intelligence 3 or more.'),
    );
  const least = Math.ceil(crewNeeded(ship, parts.rigging.hp > 0 ? BY.wind : BY.muscle) / 2);
  if (ship.crew < least) {
    found.push(
      problem(
        'crew-too-small',
        'crew-count',
        '/crew/count',
        `With ${ship.crew} hands it cannot be sailed at all. It needs at least ${least}.`,
      ),
    );
  }
}

function capacityProblems({ spec }: NavalDesign, { hold, passengers }: Capacity, found: BuildProblem[]): void {
  if (hold && hold.used > hold.max) {
    const path = spec.cargo ? '/cargo' : '/modifications';
    found.push(
      problem('overloaded', HEADINGS.statistics, path, `${hold.used} tons are stowed in room for ${hold.max}.`),
    );
  }
  if (passengers && passengers.used > passengers.max) {
    const message = `${passengers.used} people besides the ship's own crew share ${passengers.max} passenger places.`;
    found.push(problem('crew-too-large', 'crew-count', '/crew/count', message));
  }
}

export function problemsOf(ship: NavalShipState, capacity: Capacity, ctx: NavalContext): BuildProblem[] {
  const { design } = ship;
  const found: BuildProblem[] = [];
  mountProblems(design, found);
  for (const refit of design.refits) found.push(...refitProblems(design, refit));
  equipmentProblems(design, found);
  peopleProblems(ship, ctx, found);
  capacityProblems(design, capacity, found);
  return found;
}

/** What the rules allow, at a price. */
export function warnOfWeaknesses({ design, crew }: NavalShipState, { warnings }: NavalContext): void {
  const { hull, engineCrew, refits, engines } = design;
  if (crew < hull.crewMin) {
    const when = crew >= hull.crewMin - hull.idleUnderSail ? ' under oars' : '';
    warnings.add(
      `The crew of ${crew} is short of ${hull.crewMin}, so sailing checks${when} have disadvantage at best.`,
    );
  }
  if (engineCrew > 0 && crew < hull.crewMin + engineCrew) {
    warnings.add(
      `The ship and its engines need ${hull.crewMin + engineCrew} hands. With ${crew}, some engines are slow or silent.`,
    );
  }
  if (refits.length === 0) return;
  if (refits.filter(({ entry }) => entry.ramDice).length > 1) warnings.add('A second ram adds nothing.');
  const ports = concealedPorts(refits);
  if (ports > 0 && ports > engines.filter(({ kind }) => fitsBehindPort(kind)).length) {
    warnings.add('A concealed port stands empty: each hides one Large direct-fire engine.');
  }
}

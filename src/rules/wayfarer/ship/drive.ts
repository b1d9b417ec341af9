import { abilityModifier, sumOf } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import { type Fitting, fitting } from '../../core/ship/fittings';
import type { WayfarerContext } from '../data/context';
import type { LevelSource, RatingScale, WayfarerHelm } from '../data/helms';
import type { ShipBoon } from '../data/shapes/boon';
import { casterLevel, classesOf, HIGHEST_LEVEL } from './caster-level';
import type { Drive, Frame } from './design';
import type { WayfarerHelmChoice, WayfarerPilot, WayfarerSpec } from './spec';

type Helm = Fitting<WayfarerHelm, WayfarerHelmChoice>;

interface Feed {
  helm: Helm;
  casters: readonly WayfarerPilot[];
  /** Each seated caster's level, the pilot's first. */
  levels: () => [number, ...number[]];
  crewCount: number;
}

const COMMONEST_HELM = 'minor-helm';

const hasClass = (pilot: WayfarerPilot, id: string, path: string): boolean =>
  classesOf(pilot, path).some((one) => one.id === id);

const pathOf = (seat: number): string => (seat === 0 ? '/pilot' : `/coPilots/${seat - 1}`);

const otherMonks = (casters: readonly WayfarerPilot[]): number =>
  casters.filter((one, seat) => seat > 0 && (!one.classes || hasClass(one, 'monk', pathOf(seat)))).length;

const cruising = ({ helm }: Feed): number => helm.entry.cruisingLevel ?? 1;

/** For each kind of helm: the rule, how it finds its level, and the same in words. */
const LEVELS: Record<LevelSource, [rule: string, level: (feed: Feed) => number, how: string]> = {
  pilot: ['Helm Rating', ({ levels }) => levels()[0], "the pilot's level"],
  'lowest-seat': [
    'shared-helms',
    ({ levels, casters }) => Math.min(...levels()) + casters.length - 1,
    'the lowest level, plus 1 for each other seat',
  ],
  'highest-psion': [
    'shared-helms',
    ({ levels, casters }) => Math.max(...levels()) + casters.length - 1,
    'the highest level, plus 1 for each other psion',
  ],
  monks: [
    'shared-helms',
    ({ levels, casters }) => levels()[0] + otherMonks(casters),
    "the pilot's level, plus 1 for each other monk",
  ],
  average: [
    'shared-helms',
    ({ levels, casters }) => sumOf(levels(), Number) / casters.length,
    "the average of its casters' levels",
  ],
  workers: [
    'shared-helms',
    ({ helm, crewCount }) => (helm.choice.workerCount ?? crewCount) / (helm.entry.workersPerLevel ?? 25),
    'the labor of its workers',
  ],
  'roll-each-round': ['tinkered-helm', cruising, 'its level outside combat'],
  'roll-each-fight': ['lifejammer', cruising, 'its level outside combat'],
  'hit-dice': ['death-helm', ({ helm, levels }) => helm.choice.hitDice ?? levels()[0], "its captive's hit dice"],
  captain: ['no-helm-rating', () => 0, 'the rating that the game master sets, or else 0'],
};

const FIELD_SOURCES = [
  ['rating', 'captain'],
  ['workerCount', 'workers'],
  ['hitDice', 'hit-dice'],
] as const;

export const seatsOf = ({ entry, count }: Helm): number => (entry.pricedPerSeat ? count : (entry.seats ?? 1));

export const gradeOf = ({ entry, option }: Helm) => entry.ratingGrades?.find(({ id }) => id === option);

function plainDrive(name: string, scale: RatingScale, level: number): Drive {
  const machine = scale === 'none';
  const seated = machine ? 0 : 1;
  return {
    helm: undefined,
    name,
    scale,
    level,
    fixedRating: 0,
    seated,
    played: false,
    doublesPace: false,
    runsAllDay: machine,
    casterless: machine,
  };
}

function helmDrive(helm: Helm, spec: WayfarerSpec, crewCount: number, ctx: WayfarerContext): Drive {
  const { entry, choice } = helm;
  const source = entry.levelSource ?? 'pilot';
  for (const [field, needed] of FIELD_SOURCES) {
    if (choice[field] === undefined || source === needed) continue;
    throw notAllowed(entry.source, `${entry.name} has no use for ${field}, so leave it out.`, `/helm/${field}`);
  }
  const pilot = spec.pilot ?? {};
  const others = spec.coPilots?.slice(0, seatsOf(helm) - 1) ?? [];
  const casters = [pilot, ...others];
  const levelAt = (one: WayfarerPilot, seat: number) => casterLevel(one, source, pathOf(seat), ctx);
  const levels: Feed['levels'] = () => [levelAt(pilot, 0), ...others.map((one, index) => levelAt(one, index + 1))];
  const [rule, levelOf, how] = LEVELS[source];
  const level = Math.floor(levelOf({ helm, casters, levels, crewCount }));
  const ownScale = gradeOf(helm)?.ratingScale ?? entry.ratingScale ?? 'minor';
  const scale = pilot.chosenHelmsman && ownScale === 'minor' ? 'major' : ownScale;
  if (scale !== ownScale) ctx.trace?.add('Channel Divinity', 'For a Chosen Helmsman it is rated as a major helm.');
  ctx.trace?.add(rule, `${entry.name} uses ${how}: ${scale === 'none' ? (choice.rating ?? 0) : level}.`);
  return {
    helm,
    name: entry.name,
    scale,
    // A captive's spare hit dice still count towards how long it lasts.
    level: source === 'hit-dice' ? level : Math.min(HIGHEST_LEVEL, level),
    fixedRating: choice.rating ?? 0,
    seated: casters.length,
    played: false,
    doublesPace: entry.doublesPaceWhenFull === true && casters.length === entry.seats,
    runsAllDay: entry.runsAllDay === true,
    casterless: entry.casterless === true,
  };
}

function isPlayed({ hull }: Frame, { pilot }: WayfarerSpec): boolean {
  if (pilot?.playing && !hull.playable) {
    throw notAllowed('Iambus', `${hull.name} cannot be played. Only an iambus can.`, '/pilot/playing');
  }
  return hull.playable === true && pilot !== undefined && (pilot.playing ?? hasClass(pilot, 'bard', '/pilot'));
}

/** A rudder drives a ship that names no helm. It changes the frame's Dexterity, so it comes before modifications. */
export function fitRudder(
  { body, statBlock }: Frame,
  spec: WayfarerSpec,
  boon: ShipBoon,
  ctx: WayfarerContext,
): Drive | undefined {
  if (boon.driveDex === undefined || spec.helm || statBlock) return undefined;
  body.dex = boon.driveDex;
  body.movementRating = abilityModifier(body.dex);
  ctx.trace?.add(
    'no-helm-rating',
    `The rudder gives Dexterity ${body.dex} and Movement Rating ${body.movementRating}.`,
  );
  return plainDrive('The rudder', 'none', 0);
}

/** What else may move a ship that names no helm. */
function helmlessDrive({ hull }: Frame, spec: WayfarerSpec, ctx: WayfarerContext): Drive | undefined {
  if (hull.ownDrive) return plainDrive('Its own drive', 'none', 0);
  if (!spec.pilot?.chosenHelmsman || hull.helmId) return undefined;
  ctx.trace?.add('Channel Divinity', 'With no helm, the Chosen Helmsman treats any chair as a minor helm.');
  return plainDrive('The chair', 'minor', casterLevel(spec.pilot, 'pilot', '/pilot', ctx));
}

export function driveOf(frame: Frame, spec: WayfarerSpec, crewCount: number, ctx: WayfarerContext): Drive {
  if (frame.statBlock) {
    if (spec.helm)
      throw notAllowed('sample-figures', 'A stat block has its own Speed. Use a hull to fit a helm.', '/helm');
    return { ...plainDrive('Its stat block', 'none', 0), casterless: false };
  }
  const named = spec.helm && fitting(ctx.catalog, 'helms', spec.helm, '/helm');
  if (isPlayed(frame, spec)) {
    ctx.trace?.add('Iambus', 'A bard plays the ship, which acts as a major helm at double speed.');
    const level = casterLevel(spec.pilot ?? {}, 'pilot', '/pilot', ctx);
    return { ...plainDrive('The played iambus', 'major', level), played: true, doublesPace: true };
  }
  const helmless = named ? undefined : helmlessDrive(frame, spec, ctx);
  if (helmless) return helmless;
  const helm = named ?? fitting(ctx.catalog, 'helms', { id: frame.hull.helmId ?? COMMONEST_HELM }, '/helm');
  if (!named) ctx.trace?.add('Helms', `With no helm given, it has: ${helm.entry.name}.`);
  return helmDrive(helm, spec, crewCount, ctx);
}

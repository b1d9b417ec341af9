import { extended, mapped } from '../../core/objects';
import { atPath, notAllowed, oneOf } from '../../core/problem';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { BY, type Means, MEANS, type PartId, SQUARE_FT } from '../data/terms';
import { build, type NavalDesign } from './design';
import { type NavalCondition, type NavalSpec, SINKING_ROUNDS } from './ship.shapes';

/** In place of a character's place in the list. */
export const OWN_PILOT = -1;

/** A ship's `condition` with every field filled in. The parts' ids hold their hit points. */
export interface FullCondition extends Record<PartId, number> {
  engineHp: number[];
  onFire: boolean;
  burns: number;
  /** Counts down only while the hull is at 0. */
  sinkingRounds: number;
  crew: number;
  /** The hit points of each wounded hand, the worst first. They last only a battle. */
  wounds: number[];
  /** The hands who have worked an engine or helped the pilot this turn, and so cannot also sail. */
  handsBusy: number;
  /** The DC that an enemy's make way has set for the next sailing check, or 0. */
  boundDc: number;
  piloted: boolean;
  /** The character at the helm, by place in the list, or `OWN_PILOT`. */
  steersman: number;
  speedFt: number;
  /** The means of propulsion in use, as bits of `BY`. */
  means: number;
}

/** A ship as it is now, in a calculation or in a battle. */
export interface NavalShipState extends FullCondition {
  design: NavalDesign;
  key: string;
  name: string;
}

export const meansOf = (names: readonly Means[]): number => names.reduce((bits, name) => bits | BY[name], 0);

export const meansNamed = (means: number): Means[] => MEANS.filter((name) => means & BY[name]);

function hpNow(given: number | undefined, full: number, what: string, field: string): number {
  if (given === undefined || given <= full) return given ?? full;
  const message =
    full === 0 ? `This ship has no ${what}. Leave it out.` : `The ${what} can have at most ${full} hit points.`;
  throw notAllowed(HEADINGS.damage, message, `/condition/${field}`);
}

function engineHpOf({ engines }: NavalDesign, { weapons }: NavalCondition): number[] {
  const engineHp = mapped(engines, ({ kind }) => kind.hp);
  if (!weapons) return engineHp;
  const keys = engines.map(({ key }) => key);
  weapons.forEach(({ key, hp }, at) => {
    const index = keys.indexOf(oneOf('weapon on this ship', key, keys, `/condition/weapons/${at}/key`));
    engineHp[index] = hpNow(hp, engines[index]?.kind.hp ?? 0, key, `weapons/${at}/hp`);
  });
  return engineHp;
}

/** Why the ship cannot use these means, if it cannot. */
export function lacksMeans(ship: Pick<FullCondition, 'oars' | 'rigging'>, means: number): string | undefined {
  if (means & BY.muscle && ship.oars === 0) return 'It has no oars to row with.';
  return means & BY.wind && ship.rigging === 0 ? 'It has no sails to set.' : undefined;
}

export function conditionOf(design: NavalDesign): FullCondition {
  const { parts, spec } = design;
  const given = spec.condition ?? {};
  const hull = hpNow(given.hp, parts.hull.hp, 'hull', 'hp');
  const rigging = hpNow(given.riggingHp, parts.rigging.hp, 'sails', 'riggingHp');
  const oars = hpNow(given.oarsHp, parts.oars.hp, 'oars', 'oarsHp');
  const usualMeans = rigging === 0 && oars > 0 ? BY.muscle : BY.wind;
  const means = given.propulsion ? meansOf(given.propulsion) : usualMeans;
  const lack = given.propulsion && lacksMeans({ oars: parts.oars.hp, rigging: parts.rigging.hp }, means);
  if (lack) throw notAllowed(HEADINGS.propulsion, `${lack} Name other means.`, '/condition/propulsion');
  if (hull > 0 && given.sinkingRounds !== undefined) {
    throw notAllowed(
      'sinking-clock',
      'Only a ship at 0 hit points sinks. Give hp 0, or leave this out.',
      '/condition/sinkingRounds',
    );
  }
  const onFire = given.onFire ?? given.roundsOnFire !== undefined;
  if (onFire && design.creature)
    throw notAllowed('nautiloid', 'A creature does not burn as a ship does.', '/condition');
  return {
    hull,
    rigging,
    oars,
    helm: hpNow(given.helmHp, parts.helm.hp, 'wheel or tiller', 'helmHp'),
    engineHp: engineHpOf(design, given),
    onFire,
    burns: onFire ? (given.roundsOnFire ?? 0) : 0,
    sinkingRounds: design.creature && hull === 0 ? 0 : (given.sinkingRounds ?? SINKING_ROUNDS),
    crew: design.crew,
    wounds: [],
    handsBusy: 0,
    boundDc: 0,
    piloted: !given.pilotless && design.pilot.able,
    steersman: OWN_PILOT,
    speedFt: hull === 0 ? 0 : (given.speedFt ?? SQUARE_FT),
    means,
  };
}

/** The ship in this field of a request. */
export function shipAt(field: string, spec: NavalSpec, ctx: NavalContext): NavalShipState {
  return atPath(`/${field}`, () => {
    const design = build(spec, ctx);
    return Object.assign(conditionOf(design), { design, key: field, name: `The ${field}` });
  });
}

/** What lasts of a ship's condition. A whole part is left out, so that it follows a later change of its maximum. */
export function lastingCondition(ship: NavalShipState): NavalCondition {
  const { parts, engines } = ship.design;
  const ifHurt = (id: PartId) => (ship[id] < parts[id].hp ? ship[id] : undefined);
  const weapons = engines
    .filter(({ index, kind }) => ship.engineHp[index] !== kind.hp)
    .map(({ key, index }) => ({ key, hp: ship.engineHp[index] }));
  return {
    hp: ifHurt('hull'),
    riggingHp: ifHurt('rigging'),
    oarsHp: ifHurt('oars'),
    helmHp: ifHurt('helm'),
    weapons: weapons.length > 0 ? weapons : undefined,
    onFire: ship.onFire || undefined,
    roundsOnFire: ship.burns || undefined,
    sinkingRounds: ship.hull === 0 ? ship.sinkingRounds : undefined,
  };
}

/** The condition after a calculation, which hands back how the ship was said to be sailed. */
export function conditionAfter(ship: NavalShipState): NavalCondition {
  const { pilotless, speedFt, propulsion } = ship.design.spec.condition ?? {};
  return extended(lastingCondition(ship), {
    hp: ship.hull,
    pilotless,
    propulsion,
    speedFt: speedFt === undefined ? undefined : ship.speedFt,
  });
}

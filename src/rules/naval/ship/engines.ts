import type { DamageDice, DamageType } from '../../core/catalog/figures';
import { type DiceExpression, parseDice } from '../../core/dice/expression';
import { shotIdOf } from '../../core/ship/custom-weapon';
import { eachWeapon, type Fitting } from '../../core/ship/fittings';
import { signed } from '../../core/words';
import type { NavalContext } from '../data/catalog';
import type { NavalAmmunition, NavalMount, NavalWeapon } from '../data/entry.shapes';
import type { Cover, Place } from '../data/terms';
import { type Berth, emptyBerths, mountEngines } from './mounts';
import type { NavalWeaponChoice } from './ship.shapes';

const ENGINE_AC = 15;
const USUAL_BONUS = { direct: 6, indirect: 5 };

export interface Payload {
  dice: DiceExpression;
  type: DamageType | undefined;
}

/** What all engines of one catalog entry share. */
export interface EngineKind {
  entry: NavalWeapon;
  damage: DamageDice[] | undefined;
  payload: Payload[];
  /** The ids that ammunition may know it by: its own, and those of the weapons that share its usual shot. */
  shotIds: string[];
  attackBonus: number;
  minFt: number;
  normalFt: number;
  longFt: number;
  crew: number;
  ac: number;
  hp: number;
  /** The size of mount that it needs, if any. */
  size: string | undefined;
  /** Whether it is a creature's own bite or limb. */
  natural: boolean;
}

export interface SiegeEngine {
  key: string;
  index: number;
  entry: NavalWeapon;
  kind: EngineKind;
  /** Points at its choice within the ship. */
  path: string;
  attackBonus: number;
  wanted: Place | undefined;
  /** Nothing where it needs no mount or found none. */
  berth: Berth | undefined;
  place: Place;
  cover: Cover;
}

export type WeaponFitting = Fitting<NavalWeapon, NavalWeaponChoice>;

export const payloadOf = (damage: readonly DamageDice[] = [], path = ''): Payload[] =>
  damage.map(({ dice, type }) => ({ dice: parseDice(dice, path), type }));

function kindOf({ entry, path }: WeaponFitting, natural: boolean, ctx: NavalContext): EngineKind {
  const damage = (ctx.houseRules.is('siege-dice', 'pathfinder') && entry.pathfinderDamage) || entry.damage;
  const assume = <T>(field: string, value: T): T => {
    if (damage) ctx.trace?.add('siege-attack', `${entry.name} gives no ${field}, so it is ${value}.`);
    return value;
  };
  const normalFt = entry.rangeFt?.normal ?? entry.rangeFt?.long ?? assume('range', 120);
  return {
    entry,
    damage,
    payload: payloadOf(damage, `${path}/id`),
    shotIds: [shotIdOf(entry), ...(ctx.catalog.find('ammunition', entry.ammunitionId ?? '')?.weaponIds ?? [])],
    attackBonus:
      entry.save || !damage ? 0 : (entry.attackBonus ?? assume('attackBonus', USUAL_BONUS[entry.fire ?? 'direct'])),
    minFt: entry.rangeFt?.min ?? 0,
    normalFt,
    longFt: entry.rangeFt?.long ?? normalFt,
    crew: entry.crew ?? assume('crew', 1),
    ac: entry.ac ?? assume('ac', ENGINE_AC),
    hp: entry.hp ?? assume('hp', 50),
    natural,
    size: entry.bridgeDc === undefined && !natural ? (entry.mount ?? assume('mount', 'large')) : entry.mount,
  };
}

export const canFire = ({ entry, shotIds }: EngineKind, { id, weaponIds }: NavalAmmunition): boolean =>
  id === entry.ammunitionId || !weaponIds || shotIds.some((known) => weaponIds.includes(known));

/** The shot that its entry names, or any other that is made for it and changes nothing. */
export const isUsualShot = (kind: EngineKind, shot: NavalAmmunition): boolean =>
  shot.id === kind.entry.ammunitionId ||
  (shot.weaponIds !== undefined && !shot.damage && !shot.ignoresThreshold && canFire(kind, shot));

/** Of the shot that a ship lists, the rows that a shot draws on. Every kind of usual shot serves for the usual one. */
export const stockFor = <Row extends { entry: NavalAmmunition }>(
  listed: readonly Row[],
  kind: EngineKind,
  shot: NavalAmmunition | undefined,
): Row[] => {
  const named = shot ? listed.filter(({ entry }) => entry.id === shot.id) : [];
  const isUsual = !shot || (named.length === 0 && isUsualShot(kind, shot));
  return isUsual ? listed.filter(({ entry }) => isUsualShot(kind, entry)) : named;
};

export const fitsBehindPort = ({ size, entry }: EngineKind): boolean => size === 'large' && entry.fire !== 'indirect';

/** Stands each engine on a mount. One that finds none, in an illegal build, fires from where it was asked or amidships. */
export function enginesOf(
  fitted: readonly WeaponFitting[],
  mounts: readonly NavalMount[],
  ports: number,
  natural: boolean,
  ctx: NavalContext,
) {
  if (fitted.length === 0) return { engines: [], berths: emptyBerths(mounts), kinds: [] };
  const kinds: EngineKind[] = [];
  let index = 0;
  const engines = eachWeapon(fitted, (fitting, key): SiegeEngine => {
    const { entry, choice, path } = fitting;
    let kind = kinds.findLast((known) => known.entry.id === entry.id);
    if (!kind) kinds.push((kind = kindOf(fitting, natural, ctx)));
    const attackBonus = choice.gunnerBonus ?? kind.attackBonus;
    const place = choice.place ?? 'amidships';
    return {
      key,
      index: index++,
      entry,
      kind,
      path,
      attackBonus,
      wanted: choice.place,
      berth: undefined,
      place,
      cover: 'deck',
    };
  });
  const mounted = engines.filter(({ kind }) => kind.size !== undefined);
  const { berths, taken } = mountEngines(mounts, mounted);
  let portsLeft = ports;
  mounted.forEach((engine, at) => {
    engine.berth = taken[at];
    engine.place = engine.berth?.place ?? engine.place;
    if (engine.berth?.inCastle) engine.cover = 'castle';
    else if (fitsBehindPort(engine.kind) && portsLeft-- > 0) engine.cover = 'port';
  });
  if (ctx.trace) for (const fitting of fitted) traceDefaults(fitting, mounted, ctx);
  return { engines, berths, kinds };
}

function traceDefaults(
  { entry, choice, path }: WeaponFitting,
  mounted: readonly SiegeEngine[],
  { trace }: NavalContext,
): void {
  const own = mounted.filter((engine) => engine.path === path);
  const [first] = own;
  if (!first) return;
  if (choice.place === undefined) {
    const places = [...new Set(own.map(({ place }) => place))];
    const counts = places.map((at) => `${own.filter(({ place }) => place === at).length} ${at}`);
    trace?.add('side-banks', `${entry.name} is given no place, and stands ${counts.join(', ')}.`);
  }
  if (choice.gunnerBonus === undefined && !entry.save) {
    trace?.add('siege-attack', `${entry.name} has the usual gunner, at ${signed(first.attackBonus)}.`);
  }
}

/** Rounds from shot to shot with this many hands. A short crew takes twice as long to aim. */
export function cycleRounds({ entry, crew }: EngineKind, hands: number): number {
  const { loadActions, aimActions = 0, cycleRounds: stated = 1 } = entry;
  if (crew === 0) return stated;
  if (loadActions === undefined) return Math.ceil((stated * crew) / hands);
  return Math.ceil((loadActions + aimActions * (hands < crew ? 2 : 1) + 1) / hands);
}

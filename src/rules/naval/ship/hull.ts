import { clamp } from '../../core/numbers';
import { invalidRequest } from '../../core/problem';
import { type CustomHull, figuresOfHull } from '../../core/ship/custom-hull';
import type { NavalContext } from '../data/catalog';
import type { NavalHull } from '../data/entry.shapes';
import { HEADINGS } from '../data/headings';
import { type ShipSize, SQUARE_FT } from '../data/terms';
import type { NavalSpec } from './ship.shapes';

const SAIL_SQUARES_A_MAST = 10;

/** What the printed hulls of each size have in common. The book has no Huge hull, so that row lies between. */
const USUAL: Record<ShipSize, { ac: number; hp: number; saveBonus: number; ramDice: string }> = {
  large: { ac: 9, hp: 120, saveBonus: 2, ramDice: '1d8' },
  huge: { ac: 8, hp: 300, saveBonus: 3, ramDice: '2d8' },
  gargantuan: { ac: 6, hp: 600, saveBonus: 4, ramDice: '4d8' },
  colossal: { ac: 2, hp: 900, saveBonus: 6, ramDice: '8d8' },
};
const SIZE_BY_SQUARES: readonly ShipSize[] = ['large', 'large', 'gargantuan'];

export type FullHull = ReturnType<typeof hullOf>;

function hullNamed({ hull, customHull }: NavalSpec, ctx: NavalContext): CustomHull<NavalHull> & { id?: string } {
  if (hull !== undefined && customHull) throw invalidRequest('Give hull or customHull, not both.', '/customHull');
  if (customHull) return figuresOfHull(customHull);
  if (hull === undefined) throw invalidRequest('Give hull, or customHull or creature in its place.', '/hull');
  return ctx.catalog.get('hulls', hull, '/hull');
}

/** The hull with every figure that the rules read. Only a hull of one's own leaves any to a default. */
export function hullOf(spec: NavalSpec, ctx: NavalContext, given = hullNamed(spec, ctx)) {
  const assume = <T extends string | number>(field: string, value: T): T => {
    ctx.trace?.add(HEADINGS.statistics, `The hull gives no ${field}, so it is ${value}.`);
    return value;
  };
  const squares = given.squares ?? assume('squares', clamp(Math.round((given.lengthFt ?? 90) / SQUARE_FT), 1, 20));
  const shipSize = given.shipSize ?? assume('shipSize', SIZE_BY_SQUARES[squares] ?? 'colossal');
  const usual = USUAL[shipSize];
  const oars = given.oars ?? (given.muscleSpeedFt ? assume('oars', Math.max(2, given.rowers ?? 0)) : 0);
  const rigged = oars === 0 || Boolean(given.windSpeedFt ?? given.sailSquares);
  const masts = given.masts ?? (rigged ? assume('masts', 1) : 0);
  const sailSquares = given.sailSquares ?? (masts && assume('sailSquares', SAIL_SQUARES_A_MAST * masts * squares));
  const oarsAlone = sailSquares === 0 ? given.maxSpeedFt : undefined;
  const muscleFt = oars && (given.muscleSpeedFt ?? assume('muscleSpeedFt', oarsAlone ?? SQUARE_FT));
  const sailsAlone = Math.max(SQUARE_FT, (given.maxSpeedFt ?? 90) - muscleFt);
  const windFt = sailSquares && (given.windSpeedFt ?? assume('windSpeedFt', sailsAlone));
  const mph = given.travelSpeedMph ?? assume('travelSpeedMph', 2);
  const dmg = ctx.houseRules.is('ship-table', 'dmg') ? given.dmgTable : undefined;
  return {
    given,
    id: given.id ?? 'custom-hull',
    name: given.name ?? 'Custom Hull',
    path: spec.customHull ? '/customHull' : '/hull',
    squares,
    shipSize,
    ac: dmg?.ac ?? given.ac ?? assume('ac', usual.ac),
    hp: dmg?.hp ?? given.hp ?? assume('hp', usual.hp),
    damageThreshold: dmg ? (dmg.damageThreshold ?? 0) : (given.damageThreshold ?? assume('damageThreshold', 0)),
    saveBonus: given.saveBonus ?? assume('saveBonus', usual.saveBonus),
    ramDice: given.ramDice ?? assume('ramDice', usual.ramDice),
    oars,
    masts,
    sailSquares,
    muscleFt,
    windFt,
    maxSpeedFt: given.maxSpeedFt ?? assume('maxSpeedFt', muscleFt + windFt),
    accelerationFt: given.accelerationFt ?? assume('accelerationFt', SQUARE_FT),
    crewMin: given.crewMin ?? assume('crewMin', Math.max(given.rowers ?? 0, 5 * squares)),
    rowers: given.rowers ?? 0,
    idleUnderSail: ctx.houseRules.is('crew-count', 'rowers-when-rowing') ? (given.rowers ?? 0) : 0,
    helmId: given.helmId ?? assume('helmId', 'tiller'),
    mph,
    hoursPerDay: Math.min(24, (given.milesPerDay ?? assume('milesPerDay', mph * (sailSquares > 0 ? 24 : 10))) / mph),
  };
}

import type { DamageType, SavingThrow } from '../../core/catalog/figures';
import { looseKey } from '../../core/ids';
import { notAllowed } from '../../core/problem';
import type { CustomHull } from '../../core/ship/custom-hull';
import type { NavalContext } from '../data/catalog';
import type { NavalCreature, NavalHull } from '../data/entry.shapes';
import { SHIP_SIZES, SQUARE_FT } from '../data/terms';
import { type Payload, payloadOf, type WeaponFitting } from './engines';
import type { NavalSpec } from './ship.shapes';

const CREATURE_FIELDS = ['creature', 'condition', 'shipId'];

/** A sea monster, which stands on the grid in place of a ship. */
export interface Creature {
  /** Its figures, as those of a hull with no crew, oars or sails. */
  body: CustomHull<NavalHull> & { id: string };
  attacks: WeaponFitting[];
  /** The ids of the attacks whose hit starts a grapple. */
  grabs: string[];
  constriction: Payload[];
  swimFt: number;
  swimBonus: number;
  initiativeBonus: number;
  grappleBonus: number;
  escapeDc: number | undefined;
  reduction: number;
  immunities: readonly DamageType[];
  vulnerabilities: readonly DamageType[];
  /** How each save differs from Fortitude, which is the body's. */
  saveShifts: Partial<Record<SavingThrow['ability'], number>>;
}

const attackId = (name: string): string => looseKey(name) || 'attack';

function attacksOf({ pathfinder, ruleset, source, provenance }: NavalCreature): WeaponFitting[] {
  const strikes = (pathfinder?.attacks ?? []).filter(({ constricts }) => !constricts);
  return strikes.map(({ name, count, attackBonus = 0, dice, type }) => {
    const id = attackId(name);
    const figures = { attackBonus, damage: [{ dice, type }], rangeFt: { normal: SQUARE_FT }, crew: 0, ac: 0, hp: 1 };
    const entry = { id, ruleset, name, summary: name, source, provenance, ...figures };
    return { entry, choice: { id, count, place: 'fore' }, count, option: undefined, costGp: 0, path: '/creature' };
  });
}

function bodyOf({ id, name, size, ac = 10, hp = 100, pathfinder }: NavalCreature, swimFt: number): Creature['body'] {
  const shipSize = SHIP_SIZES.find((one) => one === size) ?? 'large';
  const bare = { oars: 0, masts: 0, sailSquares: 0, crewMin: 0, damageThreshold: 0, helmId: 'oars', costGp: 0 };
  const pace = { maxSpeedFt: swimFt, accelerationFt: swimFt };
  return { id, name, shipSize, squares: 1, ac, hp, saveBonus: pathfinder?.fortitude ?? 0, ...bare, ...pace };
}

export function creatureOf(spec: NavalSpec, ctx: NavalContext): Creature | undefined {
  if (spec.creature === undefined) return undefined;
  const [stray] =
    Object.entries(spec).find(([field, value]) => value !== undefined && !CREATURE_FIELDS.includes(field)) ?? [];
  if (stray) throw notAllowed('nautiloid', `A creature has no ${stray}. Leave it out.`, `/${stray}`);
  const entry = ctx.catalog.get('creatures', spec.creature, '/creature');
  const {
    attacks = [],
    swimSpeedFt = SQUARE_FT,
    fortitude = 0,
    reflex = 0,
    will = 0,
    ...figures
  } = entry.pathfinder ?? {};
  const swimFt = Math.max(1, Math.floor(swimSpeedFt / SQUARE_FT)) * SQUARE_FT;
  const mental = will - fortitude;
  return {
    body: bodyOf(entry, swimFt),
    attacks: attacksOf(entry),
    grabs: attacks.filter(({ grab }) => grab).map(({ name }) => attackId(name)),
    constriction: payloadOf(
      attacks.filter(({ constricts }) => constricts),
      '/creature',
    ),
    swimFt,
    swimBonus: figures.swimBonus ?? 0,
    initiativeBonus: figures.initiativeBonus ?? 0,
    grappleBonus: figures.grappleBonus ?? figures.maneuverBonus ?? 0,
    escapeDc: figures.maneuverDefense,
    reduction: figures.reductionPoints ?? 0,
    immunities: figures.immuneTo ?? [],
    vulnerabilities: figures.vulnerableTo ?? [],
    saveShifts: { dex: reflex - fortitude, int: mental, wis: mental, cha: mental },
  };
}

/** For what only ships do. */
export function refuseCreature({ creature }: NavalSpec, what: string): void {
  if (creature !== undefined)
    throw notAllowed('nautiloid', `The book has no ${what} for a creature. Give a hull.`, '/ship/creature');
}

import type { Book } from '../core/book/book';
import { clamp, tidy } from '../core/numbers';
import type { Field } from '../core/shapes/shape';
import { type AnySheet, type AnySpec, figureOn, trySheet, withFigure } from './book-fields';
import { type Figure, FIGURES, type Figures, type Values } from './outline';
import type { Warnings } from './warnings';

const MOST_TRIES = 6;
const NEAR_ENOUGH = 1e-6;

const TRAVEL_SPEEDS = ['airSpeedMph', 'cruiseSpeedMph', 'travelSpeedMph'];

/** Each book's speed in a round, with the feet in one of its units. */
const ROUND_SPEEDS = { combatSpeedFt: 1, maxSpeedFt: 1, tacticalSpeedFt: 1, speedHexes: 100, shipRatingMax: 150 };

/** The figures that a sheet shows, after every modification. */
export function figuresOnSheet({ stats, cost }: AnySheet): Figures {
  const [stat = '', feet = 0] = Object.entries(ROUND_SPEEDS).find(([name]) => stats[name] !== undefined) ?? [];
  const all: Values = {
    ...stats,
    ...(stats.abilities as Values),
    speedMph: TRAVEL_SPEEDS.map((name) => stats[name]).find((speed) => speed !== undefined),
    speedFt: feet ? Number(stats[stat]) * feet : undefined,
    costGp: cost.totalGp === 0 && cost.unpriced.length > 0 ? undefined : cost.totalGp,
  };
  return Object.fromEntries(FIGURES.flatMap((name) => (typeof all[name] === 'number' ? [[name, all[name]]] : [])));
}

export interface WantedFigure {
  figure: Figure;
  field: Field;
  value: number;
}

/**
 * A file shows figures after modifications, and a custom hull holds them before. The bare figure is moved by the
 * secant method until the book's sheet shows the one wanted.
 */
export function showing(start: AnySpec, wanted: WantedFigure, book: Book, warnings: Warnings): AnySpec {
  const { figure, field, value } = wanted;
  const hull = start.customHull ?? {};
  const shownBy = (ship: AnySpec) => {
    const sheet = trySheet(ship, book);
    return sheet && (figuresOnSheet(sheet)[figure] ?? 0);
  };
  const shown = shownBy(start) ?? 0;
  let last = { ship: start, bare: figureOn(hull, field) ?? shown, shown };
  let slope = 1;
  for (let tries = 0; tries < MOST_TRIES && Math.abs(value - last.shown) > NEAR_ENOUGH; tries++) {
    const exact = clamp(tidy(last.bare + (value - last.shown) / slope), field.min ?? 0, field.max ?? Infinity);
    const bare = field.type === 'int' ? Math.round(exact) : exact;
    const ship = { ...start, customHull: withFigure(hull, field, bare) };
    const now = shownBy(ship);
    if (now === undefined) break;
    slope = (now - last.shown) / (bare - last.bare) || 1;
    last = { ship, bare, shown: now };
  }
  if (Math.abs(value - last.shown) > NEAR_ENOUGH) {
    warnings.add(`Its ${figure} is given as ${value}, but the rules make it ${last.shown}.`);
  }
  return last.ship;
}

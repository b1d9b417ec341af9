import type { Book } from '../core/book/book';
import { clamp } from '../core/numbers';
import type { Field } from '../core/shapes/shape';
import { accepts, fieldFor, figureOn, hullFieldsOf, withFigure } from './book-fields';
import { DEFENSES, FIGURES, type Figures, isAbility, type Outline, type Size, SIZES, type Values } from './outline';
import { LENGTH_FT, SimilarHulls } from './similar-hulls';
import { cut, type Warnings } from './warnings';

const LONGEST_NAME = 200;

/** Fifth edition's rule: 10 feet a round is 1 mile an hour. */
export const FT_PER_MPH = 10;

/** A ship must cover one square of a book that moves ships in feet. */
const SLOWEST_FT = 30;

const MOVEMENT_RATINGS = { least: -2, most: 12 };

/** Foundry's size for any vehicle whose size nobody has set. */
const DEFAULT_SIZE = 'large';

/** Filled from hulls of that size where the ship gives none, if the book has such a field. */
const ESTIMATED = [
  'ac',
  'hp',
  'tonnage',
  'cargoTons',
  'crewMin',
  'crewMax',
  'lengthFt',
  'beamFt',
  'sailingSpeedMph',
  'travelSpeedMph',
  'maxSpeedFt',
  'oars',
  'movementRating',
  'maneuverabilityPoints',
];

export interface FittedHull {
  hull: Values;
  /** The fields that were filled from similar hulls. */
  estimated: string[];
  similar: SimilarHulls;
}

/** The spelljammers that are printed both ways have a Movement Rating of about a tenth of their speed, less 1. */
const ratingAt = (speedFt: number): number =>
  clamp(Math.round(speedFt / FT_PER_MPH) - 1, MOVEMENT_RATINGS.least, MOVEMENT_RATINGS.most);

export const speedFtAt = (movementRating: number): number => Math.max(1, movementRating + 1) * FT_PER_MPH;

/** Other tools give one crew figure, where the books have a least and a most. */
function withCrew({ crewMin, crewMax, passengers, ...rest }: Figures, book: Book, warnings: Warnings): Figures {
  if (crewMin === undefined && crewMax) warnings.add(`It gives one crew figure, so crewMin is also ${crewMax}.`);
  const least = crewMin ?? (crewMax || undefined);
  const most = crewMax ? Math.max(crewMax, least ?? 0) : undefined;
  if (fieldFor('passengers', book) || least === undefined || passengers === undefined) {
    return { ...rest, crewMin: least, crewMax: most, passengers };
  }
  const all = Math.max(most ?? 0, least + passengers);
  if (all !== most && passengers > 0) {
    warnings.add(`${book.id} counts passengers with the crew, so crewMax is ${least} + ${passengers}.`);
  }
  return { ...rest, crewMin: least, crewMax: all };
}

/** Each speed that the book has a place for, from whichever the ship gives. Its others say the same again. */
function withSpeeds(figures: Figures, book: Book, warnings: Warnings): Figures {
  const { speedMph, speedFt, muscleSpeedFt, windSpeedFt, ...rest } = figures;
  const feet = speedFt ?? (Math.max(muscleSpeedFt ?? 0, windSpeedFt ?? 0) || undefined);
  const roundField = fieldFor('speedFt', book)?.name;
  const hasPace = fieldFor('speedMph', book) !== undefined;
  if (!roundField && !hasPace) return figures;
  const pace = speedMph ?? (feet && feet / FT_PER_MPH);
  if (roundField === 'movementRating') {
    const round = feet ?? (pace && pace * FT_PER_MPH);
    if (round)
      warnings.add(`Its speed of ${feet ? `${feet} ft.` : `${pace} mph`} gives movementRating ${ratingAt(round)}.`);
    return { ...rest, speedFt: round && ratingAt(round) };
  }
  if (feet && !speedMph) warnings.add(`Its speed of ${feet} ft. a round gives ${pace} mph.`);
  if (!roundField) return { ...rest, speedMph: pace, speedFt: speedMph && feet };
  const moving = (speed: number | undefined) => {
    if (speed && speed < SLOWEST_FT)
      warnings.add(`Its speed of ${speed} ft. becomes ${SLOWEST_FT}, which is one square.`);
    return speed && Math.max(SLOWEST_FT, Math.round(speed));
  };
  if (!muscleSpeedFt && !windSpeedFt) return { ...rest, speedMph: pace, speedFt: moving(speedFt) };
  return { ...rest, speedMph: pace, muscleSpeedFt: moving(muscleSpeedFt), windSpeedFt: moving(windSpeedFt) };
}

function sizeOf({ size, figures: { lengthFt = 0 } }: Outline): Size | undefined {
  return size === DEFAULT_SIZE && lengthFt > SLOWEST_FT ? undefined : size;
}

/** Fifth edition has nothing above Gargantuan, so a long ship of that size is left to the book, which goes by length. */
function shipSizeFor(outline: Outline, { choices = [] }: Field): string | undefined {
  const size = sizeOf(outline);
  if (!size || (size === 'gargantuan' && (outline.figures.lengthFt ?? 0) > 2 * SLOWEST_FT)) return undefined;
  return SIZES.slice(SIZES.indexOf(size)).find((one) => choices.includes(one));
}

function givenFields(outline: Outline, book: Book, warnings: Warnings): Values {
  const fields = hullFieldsOf(book);
  const figures = withSpeeds(withCrew(outline.figures, book, warnings), book, warnings);
  let hull: Values = {};
  for (const figure of FIGURES) {
    const value = figures[figure];
    // A ship has no mind, which tools write as scores of 0.
    if (value === undefined || (value === 0 && isAbility(figure))) continue;
    const field = fieldFor(figure, book);
    if (field && accepts(field, value)) hull = withFigure(hull, field, value);
    else if (field) warnings.add(`Its ${figure} of ${value} is not one that ${book.id} allows, and is left out.`);
    else if (value !== 0) warnings.leaveOut(isAbility(figure) ? 'ability scores' : `${figure} ${value}`);
  }
  for (const defense of DEFENSES) {
    const types = outline.defenses[defense];
    if (types && fields.has(defense)) hull[defense] = types;
    else if (types?.length) warnings.leaveOut(`${defense} (${types.join(', ')})`);
  }
  const sizeField = fields.get('shipSize');
  const shipSize = sizeField && shipSizeFor(outline, sizeField);
  const isRowed = fields.has('hasSails') && outline.figures.muscleSpeedFt && !outline.figures.windSpeedFt;
  return { ...hull, ...(shipSize && { shipSize }), ...(isRowed && { hasSails: false }), ...outline.hullFields };
}

/** What the book works out for itself from the figures that the hull has. */
function followsFromOthers(name: string, hull: Values, book: Book): boolean {
  const fields = hullFieldsOf(book);
  if (name === 'maxSpeedFt') return 'muscleSpeedFt' in hull || 'windSpeedFt' in hull;
  if (name === 'oars') return !('muscleSpeedFt' in hull);
  if (name === 'crewMax' && fields.has('passengers')) return true;
  if (name === 'movementRating') return (hull.abilities as Figures | undefined)?.dex !== undefined;
  // A book with exact tons has a formula between them, length and beam.
  const measures = ['tonnage', 'lengthFt', 'beamFt'];
  return fields.has('exactTons') && measures.includes(name) && measures.filter((one) => one in hull).length > 1;
}

function rounded(value: number, { name, min = 0, max = Infinity }: Field): number {
  const step =
    name === 'maxSpeedFt' ? SLOWEST_FT : name.endsWith('Ft') ? 5 : /Mph$|Tons$/.test(name) && value < 10 ? 0.5 : 1;
  const least = ['tonnage', 'lengthFt', 'beamFt'].includes(name) ? step : min;
  return clamp(Math.round(value / step) * step, least, max);
}

/** A custom hull with the ship's figures, and those of the book's hulls of that size where it gives none. */
export function fitHull(outline: Outline, book: Book, warnings: Warnings): FittedHull {
  const fields = hullFieldsOf(book);
  const hull: Values = {
    name: outline.name && cut(outline.name, LONGEST_NAME),
    ...givenFields(outline, book, warnings),
  };
  const size = sizeOf(outline);
  const measures = { ...outline.figures, crewMin: outline.figures.crewMin ?? outline.figures.crewMax };
  // A Large ship with a great crew is one whose size was never set.
  if (size && (measures.hp ?? 0) <= 250 && (measures.crewMin ?? 0) <= 5) measures.lengthFt ??= LENGTH_FT[size];
  const similar = new SimilarHulls(measures, book.catalog);
  const estimated = ESTIMATED.filter((name) => {
    const field = fields.get(name);
    if (!field || figureOn(hull, field) !== undefined || followsFromOthers(name, hull, book)) return false;
    const value = (name === 'lengthFt' && measures.lengthFt) || similar.estimate(name);
    if (value !== undefined) hull[name] = rounded(value, field);
    return value !== undefined;
  });
  const { crewMin, crewMax, lengthFt, beamFt } = hull as Figures;
  if (estimated.includes('beamFt') && lengthFt && beamFt && beamFt > lengthFt) hull.beamFt = lengthFt;
  if (crewMin !== undefined && crewMax !== undefined && crewMin > crewMax) hull.crewMax = crewMin;
  return { hull, estimated, similar };
}

import { LONGEST_NAME } from '../interchange.shapes';
import { accepts, type Book, type Ship, type Values } from '../ships/book';
import { DEFENSES, FIGURES, type Figures, isAbility } from '../ships/figures';
import type { Outline } from '../ships/outline';
import { fieldFor, withFigure, withHitPoints } from './hull-figures';
import { cut, type Warnings } from './warnings';
import { weaponChoices, withMounts } from './weapons';

/** Other tools give one crew figure, where the books have a least and a most. */
function withCrew(figures: Figures, book: Book, warnings: Warnings): Figures {
  const { crewMin, crewMax, passengers, ...rest } = figures;
  if (!book.hullShape) return figures;
  if (crewMin === undefined && crewMax) warnings.add(`It gives one crew figure, so crewMin is also ${crewMax}.`);
  const least = crewMin ?? (crewMax || undefined);
  if (book.hullFields.has('passengers') || least === undefined || passengers === undefined || crewMin === crewMax) {
    return { ...rest, crewMin: least, crewMax: crewMax || undefined, passengers };
  }
  if (crewMax) return { ...rest, crewMin: least, crewMax, passengers };
  warnings.add(`${book.id} counts passengers with the crew, so crewMax is ${least} + ${passengers}.`);
  return { ...rest, crewMin: least, crewMax: least + passengers };
}

function hullOf(outline: Outline, book: Book, warnings: Warnings): Values {
  const figures = withCrew(outline.figures, book, warnings);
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
    if (types && book.hullFields.has(defense)) hull[defense] = types;
    else if (types?.length) warnings.leaveOut(`${defense} (${types.join(', ')})`);
  }
  return hull;
}

/** A ship that was made elsewhere: a custom hull, with the book's nearest weapons. */
export function foreignShip(name: string | undefined, outline: Outline, book: Book, warnings: Warnings): Ship {
  const hull = hullOf(outline, book, warnings);
  const weapons = weaponChoices(outline.weapons, book, warnings);
  const { currentHp, figures } = outline;
  const isDamaged = currentHp !== undefined && figures.hp !== undefined && currentHp < figures.hp;
  if (book.hullShape) {
    const ship = withMounts(
      { customHull: { name: name && cut(name, LONGEST_NAME), ...hull }, weapons },
      book,
      warnings,
    );
    return isDamaged ? withHitPoints(ship, currentHp, book, warnings) : ship;
  }
  warnings.add(`${book.id} has no hulls: every ship has the same figures.`);
  if (isDamaged) warnings.leaveOut('the damage that it has taken');
  return { weapons };
}

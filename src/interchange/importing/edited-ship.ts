import { clamp, tidy } from '../../rules/core/numbers';
import { isRecord } from '../../rules/core/objects';
import { atPath, invalidRequest } from '../../rules/core/problem';
import type { Field } from '../../rules/core/shapes/shape';
import type { Book, Ship, Values } from '../ships/book';
import { DEFENSES, type Figure, FIGURES, figuresOf, isAbility } from '../ships/figures';
import { type Design, DESIGN_VERSION, type Outline } from '../ships/outline';
import { withEditedWeapons } from './edited-weapons';
import { fieldFor, figureOn, onCustomHull, undamaged, withFigure, withHitPoints } from './hull-figures';
import { at, numberAt, textAt } from './loose-json';
import { quoted, type Warnings } from './warnings';

const MOST_TRIES = 6;
const NEAR_ENOUGH = 1e-6;

interface Edit {
  figure: Figure;
  field: Field;
  value: number;
}

/** Our own design, where the file carries one that this book can use. */
export function designIn(flag: unknown, book: Book, warnings: Warnings): Design | undefined {
  if (flag === undefined) return undefined;
  if (at(flag, 'homebrew') === true) {
    warnings.add("Its Skyhelm design uses a campaign's homebrew, so only the figures that the file shows are read.");
    return undefined;
  }
  const ruleset = textAt(flag, 'ruleset') ?? '';
  if (at(flag, 'version') === DESIGN_VERSION && ruleset === book.id) return flag as Design;
  const why = ruleset && ruleset !== book.id ? `is for ${quoted(ruleset)}` : 'is of an unknown version';
  warnings.add(`Its Skyhelm design ${why}, so only the figures that the file shows are read.`);
  return undefined;
}

/**
 * A file shows figures after modifications, and a hull holds them before. The bare figure is moved along the line
 * through the last two tries until the book's sheet shows the one wanted.
 */
function reaching(start: Ship, { figure, field, value: wanted }: Edit, book: Book, warnings: Warnings): Ship {
  const hull = start.customHull ?? {};
  const shownBy = (ship: Ship) => {
    const sheet = book.trySheet(ship);
    return sheet && (figuresOf(sheet)[figure] ?? 0);
  };
  const shown = shownBy(start) ?? 0;
  let last = { ship: start, bare: Number(figureOn(hull, field) ?? shown), shown };
  let slope = 1;
  for (let tries = 0; tries < MOST_TRIES && Math.abs(wanted - last.shown) > NEAR_ENOUGH; tries++) {
    const exact = clamp(tidy(last.bare + (wanted - last.shown) / slope), field.min ?? 0, field.max ?? Infinity);
    const bare = field.type === 'int' ? Math.round(exact) : exact;
    const ship = { ...start, customHull: withFigure(hull, field, bare) };
    const now = shownBy(ship);
    if (now === undefined) break;
    slope = (now - last.shown) / (bare - last.bare) || 1;
    last = { ship, bare, shown: now };
  }
  const isReached = Math.abs(wanted - last.shown) <= NEAR_ENOUGH;
  if (!isReached) warnings.add(`Its ${figure} was changed to ${wanted}, but the rules make it ${last.shown}.`);
  return last.ship;
}

/** Foundry fills in the ability scores that an export leaves out. */
const isFilledIn = (figure: Figure, value: number, before: number | undefined): boolean =>
  before === undefined && isAbility(figure) && (value === 0 || value === 10);

function editedFigures(written: unknown, { figures }: Outline, book: Book, warnings: Warnings): Edit[] {
  return FIGURES.flatMap((figure) => {
    const value = figures[figure];
    const before = numberAt(written, `figures.${figure}`);
    if (value === undefined && before !== undefined) warnings.add(`Its ${figure} was cleared, and stays ${before}.`);
    if (value === undefined || value === before || isFilledIn(figure, value, before)) return [];
    const field = fieldFor(figure, book);
    if (!field) warnings.leaveOut(`the change of ${figure} to ${value}`);
    return field ? { figure, field, value } : [];
  });
}

function editedDefenses(written: unknown, { defenses }: Outline, book: Book, warnings: Warnings): Values {
  const edited = DEFENSES.filter((defense) => {
    const before = at(written, `defenses.${defense}`) ?? [];
    if (JSON.stringify(defenses[defense] ?? []) === JSON.stringify(before)) return false;
    if (!book.hullFields.has(defense)) warnings.leaveOut(`the change to its ${defense}`);
    return book.hullFields.has(defense);
  });
  return Object.fromEntries(edited.map((defense) => [defense, defenses[defense] ?? []]));
}

/** Damage may lower a figure, so the others are settled first, on the ship as it was written. Hit points come last. */
function withEditedHull(design: Ship, written: unknown, outline: Outline, book: Book, warnings: Warnings): Ship {
  const edits = editedFigures(written, outline, book, warnings);
  const defenses = editedDefenses(written, outline, book, warnings);
  if (edits.length + Object.keys(defenses).length === 0) return design;
  let ship = onCustomHull(design, { ...book.bareHull(design), ...defenses }, book, warnings);
  if (!book.trySheet(ship)) {
    warnings.leaveOut('the changes to its figures, since it has no hull to change');
    return design;
  }
  for (const edit of edits.toSorted((a, b) => Number(a.figure === 'hp') - Number(b.figure === 'hp'))) {
    ship = reaching(edit.figure === 'hp' ? undamaged(ship) : ship, edit, book, warnings);
  }
  return ship;
}

/** A ship that we exported: its design, with whatever has since been changed in the file. */
export function editedShip(design: Design, outline: Outline, book: Book, warnings: Warnings): Ship {
  const { written } = design;
  const original = atPath('/skyhelm/ship', () => book.check(design.ship));
  atPath('/skyhelm', () => book.sheet(original));
  if (!isRecord(written)) throw invalidRequest('Its Skyhelm design is damaged. Remove the flag.', '/skyhelm/written');
  const houseRules = textAt(design, 'houseRules');
  if (houseRules)
    warnings.add(`It was exported under house rules, which a ship does not carry: ${quoted(houseRules)}.`);

  const rebuilt = withEditedHull(original, written, outline, book, warnings);
  const ship = withEditedWeapons(rebuilt, written, outline.weapons, book, warnings);
  const { currentHp, figures } = outline;
  if (currentHp === numberAt(written, 'currentHp') && figures.hp === numberAt(written, 'figures.hp')) return ship;
  const hp = currentHp ?? original.condition?.hp;
  return hp === undefined ? ship : withHitPoints(ship, hp, book, warnings);
}

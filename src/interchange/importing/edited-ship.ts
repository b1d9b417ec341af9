import {
  type AnySpec,
  bareHullOf,
  DEFENSES,
  fieldFor,
  type Figure,
  FIGURES,
  hullFieldsOf,
  isAbility,
  type Outline,
  quoted,
  sheetOf,
  showing,
  trySheet,
  type Values,
  type WantedFigure,
  type Warnings,
} from '../../rules/conversion';
import { atPath, Book, invalidRequest, isRecord } from '../../rules/core';
import { RULESETS } from '../../rules/registry';
import { type Design, DESIGN_VERSION } from '../design';
import { houseRulesText } from '../exporting/exported-ship';
import { onCustomHull, undamaged, withHitPoints } from './edited-hull';
import { withEditedWeapons } from './edited-weapons';
import { at, listAt, numberAt, textAt } from './loose-json';

/** Whether the book has the homebrew that the design was written with, as far as the file can tell. */
function knowsHomebrewOf({ ship, written }: Design, book: Book): boolean {
  const hasAny = Object.values(book.homebrew).some((entries) => entries.length > 0);
  return hasAny && trySheet(ship as AnySpec, book)?.stats.hp === numberAt(written, 'figures.hp');
}

/** Our own design, where the file carries one that can be used, with the book that it is in. */
export function designIn(flag: unknown, target: Book, warnings: Warnings): { design: Design; book: Book } | undefined {
  if (flag === undefined) return undefined;
  const unusable = (why: string) =>
    void warnings.add(`Its Skyhelm design ${why}, so only the figures that the file shows are read.`);
  const ruleset = RULESETS.find(({ id }) => id === at(flag, 'ruleset'));
  if (!ruleset || at(flag, 'version') !== DESIGN_VERSION) return unusable('is damaged or of an unknown version');
  const [design, book] = [flag as Design, ruleset.id === target.id ? target : new Book(ruleset)];
  if (design.homebrew === true && !knowsHomebrewOf(design, book))
    return unusable("uses a campaign's homebrew, which needs its campaignId");
  return { design, book };
}

/** Foundry fills in the ability scores that an export leaves out. */
const isFilledIn = (figure: Figure, value: number, before: number | undefined): boolean =>
  before === undefined && isAbility(figure) && (value === 0 || value === 10);

function editedFigures(written: unknown, { figures }: Outline, book: Book, warnings: Warnings): WantedFigure[] {
  return FIGURES.flatMap((figure) => {
    const value = figures[figure];
    const before = numberAt(written, `figures.${figure}`);
    if (value === undefined && before) warnings.add(`Its ${figure} was cleared, and stays ${before}.`);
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
    if (!hullFieldsOf(book).has(defense)) warnings.leaveOut(`the change to its ${defense}`);
    return hullFieldsOf(book).has(defense);
  });
  return Object.fromEntries(edited.map((defense) => [defense, defenses[defense] ?? []]));
}

/** Damage may lower a figure, so the others are settled first, on the ship as it was written. Hit points come last. */
function withEditedHull(design: AnySpec, written: unknown, outline: Outline, book: Book, warnings: Warnings): AnySpec {
  const edits = editedFigures(written, outline, book, warnings);
  const defenses = editedDefenses(written, outline, book, warnings);
  if (edits.length + Object.keys(defenses).length === 0) return design;
  let ship = onCustomHull(design, { ...bareHullOf(design, book), ...defenses }, book, warnings);
  if (!trySheet(ship, book)) {
    warnings.leaveOut('the changes to its figures, since it has no hull to change');
    return design;
  }
  for (const edit of edits.toSorted((a, b) => Number(a.figure === 'hp') - Number(b.figure === 'hp'))) {
    ship = showing(edit.figure === 'hp' ? undamaged(ship) : ship, edit, book, warnings);
  }
  return ship;
}

/** A ship that we exported: its design, with whatever has since been changed in the file. */
export function editedShip(design: Design, outline: Outline, book: Book, warnings: Warnings): AnySpec {
  const { written } = design;
  const original: AnySpec = atPath('/skyhelm/ship', () => book.checkShip(design.ship));
  atPath('/skyhelm', () => sheetOf(original, book));
  if (!isRecord(written)) throw invalidRequest('Its Skyhelm design is damaged. Remove the flag.', '/skyhelm/written');
  const houseRules = textAt(design, 'houseRules');
  if (houseRules && houseRules !== houseRulesText(book)) {
    warnings.add(`It was exported under house rules, which a ship does not carry: ${quoted(houseRules)}.`);
  }
  const known = new Set(listAt(written, 'parts').map((part) => textAt(part, 'name')));
  for (const { noun, name } of outline.parts ?? [])
    if (!known.has(name)) warnings.leaveOut(`the ${noun} ${quoted(name)}`);

  const rebuilt = withEditedHull(original, written, outline, book, warnings);
  const ship = withEditedWeapons(rebuilt, listAt(written, 'weapons'), outline.weapons, book, warnings);
  const { currentHp, figures } = outline;
  if (currentHp === numberAt(written, 'currentHp') && figures.hp === numberAt(written, 'figures.hp')) return ship;
  const hp = currentHp ?? original.condition?.hp;
  return hp === undefined ? ship : withHitPoints(ship, hp, book, warnings);
}

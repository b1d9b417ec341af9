import type { Book } from '../core/book/book';
import type { Hull } from '../core/catalog/entries';
import { looseKey } from '../core/ids';
import { type AnySheet, type AnySpec, bareHullOf, hullShapeOf, sheetOf, trySheet, withoutGaps } from './book-fields';
import { withShareOfHp } from './damage-share';
import { describeShip } from './describe-ship';
import { PART_FIELDS, pruned } from './fit-parts';
import { fitShip } from './fit-ship';
import type { Settled } from './make-legal';
import type { Figure, Outline, Values } from './outline';
import { figuresOnSheet } from './sheet-figures';
import { quoted, type Warnings } from './warnings';

/** One book's Nautiloid is another's Mind Flayer Nautiloid. */
const BUILDERS = /^(mind flayer|beholder|elven|gnomish|neogi|dwarven) /i;

/** A custom hull with a printed one's name and these figures is that hull. */
const IDENTIFYING = ['ac', 'hp', 'damageThreshold', 'crewMin', 'lengthFt', 'cargoTons'] as const;

const COMPARED: readonly Figure[] = [
  'ac',
  'hp',
  'damageThreshold',
  'tonnage',
  'cargoTons',
  'crewMin',
  'crewMax',
  'passengers',
  'lengthFt',
  'beamFt',
  'speedMph',
  'speedFt',
  'costGp',
];

/** What the outline holds, or fitting decides anew. The rest of a ship goes along as it is. */
const REBUILT = [
  'hull',
  'customHull',
  'sampleShip',
  'creature',
  'customCreature',
  'weapons',
  'condition',
  'mounts',
  'lengthFt',
  ...Object.keys(PART_FIELDS),
];

const hullKey = (name: string): string => looseKey(name.replace(BUILDERS, ''));

function printedNamed(name: string, { catalog }: Book): Hull | undefined {
  const hull = catalog.find('hulls', name) ?? catalog.list('hulls').find((one) => hullKey(one.name) === hullKey(name));
  return hull?.provenance === 'homebrew' ? undefined : hull;
}

/** The other book's print of the ship's hull. */
function counterpartOf(ship: AnySpec, { name = '', figures }: Outline, from: Book, to: Book): Hull | undefined {
  const ours = printedNamed(name, from);
  const theirs = [name, ours?.id ?? '', ...(ours?.aliases ?? [])].map((one) => printedNamed(one, to)).find(Boolean);
  if (!theirs || (ship.hull === undefined && !ship.customHull)) return undefined;
  const hasFiguresOf = (hull: Hull | undefined) =>
    hull && IDENTIFYING.every((figure) => hull[figure] === undefined || hull[figure] === figures[figure]);
  return hasFiguresOf(ours) || hasFiguresOf(theirs) ? theirs : undefined;
}

/** A hull that the other book does not print brings its own fields and its own helm, but not its mounts. */
function bringOwnHull(outline: Outline, ship: AnySpec, from: Book, to: Book, warnings: Warnings): void {
  const { helmId, mounts } = bareHullOf(ship, from);
  const helm = !ship.helm && typeof helmId === 'string' && from.catalog.find('helms', helmId);
  if (helm) outline.parts?.push({ name: helm.name, noun: 'helm' });
  if (Array.isArray(mounts) && mounts.length > 0) warnings.leaveOut(`its mounts, which are made anew for ${to.id}`);
  outline.hullFields = pruned(outline.hullFields ?? {}, hullShapeOf(to), warnings);
}

/** A book refuses a battle in which somebody has a spell that it does not print. */
function withKnownSpells(ship: AnySpec, to: Book, warnings: Warnings): AnySpec {
  const characters = ship.characters?.map((character) => {
    const spells = character.spells?.filter((spell) => {
      if (!to.catalog.find('spells', spell))
        warnings.leaveOut(`the spell ${quoted(spell)} of ${quoted(character.key)}`);
      return to.catalog.find('spells', spell);
    });
    return { ...character, spells };
  });
  return { ...ship, characters };
}

function warnOfChanges(before: AnySheet, after: AnySheet, warnings: Warnings): void {
  const [was, now] = [figuresOnSheet(before), figuresOnSheet(after)];
  for (const figure of COMPARED) {
    const isChanged = was[figure] !== undefined && now[figure] !== undefined && was[figure] !== now[figure];
    if (isChanged) warnings.add(`Its ${figure} changes from ${was[figure]} to ${now[figure]}.`);
  }
}

/** A list of weapons that the hull has anyway says nothing. */
function withoutStandardWeapons({ ship, sheet }: Settled, book: Book): AnySpec {
  const { weapons, ...bare } = ship;
  const ids = (one: AnySheet | undefined) => one?.weapons.map(({ id }) => id).join();
  return ids(trySheet(bare, book)) === ids(sheet) ? bare : ship;
}

/** A checked ship of one book as a legal ship of another. Problems point into `/ship`. */
export function convertShip(ship: AnySpec, from: Book, to: Book, warnings: Warnings): Settled {
  const before = sheetOf(ship, from);
  if (from.id === to.id) return { ship, sheet: before };
  const { hp, weapons, ...effects } = (ship.condition ?? {}) as Values & { hp?: number };
  const whole = sheetOf({ ...ship, condition: undefined }, from);
  const outline = describeShip(ship, whole, from, to, warnings);
  const printedHull = counterpartOf(ship, outline, from, to);
  if (printedHull) warnings.add(`It becomes ${to.id}'s printed ${printedHull.name}.`);
  else bringOwnHull(outline, ship, from, to, warnings);
  for (const name of Object.keys(withoutGaps(effects))) warnings.leaveOut(`condition.${name}`);

  const rest = Object.fromEntries(
    Object.entries(withKnownSpells(ship, to, warnings)).filter(([name]) => !REBUILT.includes(name)),
  );
  const fitted = fitShip(outline, to, warnings, { printedHull, aboard: pruned(rest, to.ruleset.ship, warnings) });
  const { ship: converted, sheet } = withShareOfHp(fitted, before.stats.currentHp ?? hp, whole.stats.hp, to);
  warnOfChanges(whole, sheet, warnings);
  return { ship: withoutStandardWeapons({ ship: converted, sheet }, to), sheet };
}

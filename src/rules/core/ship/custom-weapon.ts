import { linked } from '../book/homebrew';
import { canonicalJson } from '../canonical-json';
import type { Catalog, DataTables, EntryIn } from '../catalog/catalog';
import type { Weapon } from '../catalog/entries';
import { mapped } from '../objects';
import { atPath, invalidRequest } from '../problem';
import { Nested } from '../shapes/fields';
import type { Shape } from '../shapes/shape';
import { type CustomEntry, customEntryOf, figuresOfHull } from './custom-hull';
import { fitting, type Fitting } from './fittings';
import { WeaponChoice } from './ship.shapes';
import { similarWeapon } from './similar-weapon';

const TITLE = { name: 'CustomWeapon', description: "A weapon of your own, with a printed weapon's fields." };
const LONGEST_STEM = 60;

/** A weapon that a ship brings with it. It fires the shot of the printed weapon that it is most like. */
type OwnWeapon = Weapon & { similarId?: string };

export type AnyWeaponChoice = WeaponChoice & { customWeapon?: CustomEntry<Weapon> };

/** A book's choice of weapons: one of its catalog, or a `customWeapon` with the fields of those. */
export function weaponChoiceOf<W extends Weapon>(weapon: Shape<W>) {
  class BookWeaponChoice extends WeaponChoice {
    @Nested('A weapon of your own, in place of `id`.', customEntryOf(weapon, TITLE)) customWeapon?: CustomEntry<W>;
  }
  return BookWeaponChoice;
}

/** `custom-deck-gun`, and `custom-deck-gun-b` for another of that name: a number would look like a weapon's key. */
function freeId(name: string, taken: ReadonlySet<string>): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/g) ?? ['weapon'];
  const stem = ['custom', ...words.filter((word) => word !== 'custom')].join('-').slice(0, LONGEST_STEM);
  let id = stem;
  for (let next = 1; taken.has(id); next++) {
    id = `${stem}-${'z'.repeat(next / 26)}${String.fromCharCode(97 + (next % 26))}`;
  }
  return id;
}

function entryOf(figures: CustomEntry<Weapon>, taken: ReadonlySet<string>, catalog: Catalog, path: string): OwnWeapon {
  const name = figures.name?.trim() || 'Custom weapon';
  return {
    ...atPath(path, () => linked(catalog, 'weapons', figures as Weapon)),
    id: freeId(name, taken),
    ruleset: catalog.ruleset,
    name,
    summary: "The ship's own weapon.",
    source: catalog.list('weapons')[0]?.source ?? 'Homebrew',
    provenance: 'homebrew',
    similarId: similarWeapon(name, figures.damage, catalog)?.id,
  };
}

/** A ship's weapons, each with its catalog entry or with one made of its own figures. Equal figures share an entry. */
export function weaponFittings<Tables extends DataTables, C extends AnyWeaponChoice>(
  catalog: Catalog<Tables>,
  choices: readonly C[] | undefined,
  listPath = '/weapons',
): Fitting<EntryIn<Tables, 'weapons'>, C>[] {
  let own: { entries: Map<string, Weapon>; ids: Set<string> } | undefined;
  return mapped(choices ?? [], (choice, index) => {
    const path = `${listPath}/${index}`;
    if (!choice.customWeapon) {
      if (choice.id === undefined)
        throw invalidRequest('A weapon needs id, or customWeapon in its place.', `${path}/id`);
      return fitting(catalog, 'weapons', choice as C & { id: string }, path);
    }
    if (choice.id !== undefined) throw invalidRequest('Give id or customWeapon, not both.', `${path}/customWeapon`);
    own ??= { entries: new Map(), ids: new Set(choices?.flatMap(({ id }) => id ?? [])) };
    const figures = figuresOfHull(choice.customWeapon);
    const key = canonicalJson(figures);
    const entry = own.entries.get(key) ?? entryOf(figures, own.ids, catalog, `${path}/customWeapon`);
    own.entries.set(key, entry);
    own.ids.add(entry.id);
    const costGp = choice.costGp ?? entry.costGp;
    return {
      entry: entry as EntryIn<Tables, 'weapons'>,
      choice,
      count: choice.count ?? 1,
      option: undefined,
      costGp,
      path,
    };
  });
}

/** The id that ammunition knows a weapon by. */
export const shotIdOf = ({ id, similarId }: OwnWeapon): string => similarId ?? id;

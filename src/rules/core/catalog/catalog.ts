import { looseKey } from '../ids';
import { unknownId } from '../problem';
import type { Shape } from '../shapes/shape';
import { type Entry, ENTRY_SHAPES, type Row } from './entries';
import { type Kind, KINDS, SINGULAR } from './kinds';

/** The entries of one kind, found by id or by any spelling of a name. */
class Shelf<T extends Entry> {
  private readonly byKey = new Map<string, T>();

  constructor(
    readonly shape: Shape<T>,
    readonly entries: readonly T[],
  ) {
    // Ids go in last, so that another entry's name never hides one.
    for (const entry of entries.toReversed()) {
      for (const name of [entry.name, ...(entry.aliases ?? [])]) this.byKey.set(looseKey(name), entry);
    }
    for (const entry of entries) this.byKey.set(looseKey(entry.id), entry).set(entry.id, entry);
  }

  find(idOrName: string): T | undefined {
    return this.byKey.get(idOrName) ?? this.byKey.get(looseKey(idOrName));
  }
}

export interface DataTable<T extends Entry> {
  shape: Shape<T>;
  rows: readonly Row<T>[];
}

export const dataTable = <T extends Entry>(shape: Shape<T>, rows: readonly Row<NoInfer<T>>[]): DataTable<T> => ({
  shape,
  rows,
});

type CommonEntry<K extends Kind> = InstanceType<(typeof ENTRY_SHAPES)[K]>;
export type DataTables = { [K in Kind]?: DataTable<CommonEntry<K>> };
export type EntryIn<Tables, K extends Kind> =
  Tables extends Record<K, { shape: Shape<infer T extends Entry> }> ? T : CommonEntry<K>;

/** A campaign's own entries, already checked against the ruleset's shapes. */
export type Homebrew = Partial<Record<Kind, readonly Entry[]>>;

const overlaid = (entries: readonly Entry[], added: readonly Entry[]): Entry[] => [
  ...new Map([...entries, ...added].map((entry) => [entry.id, entry])).values(),
];

/** One book's entries. It never changes: homebrew gives a new catalog. */
export class Catalog<Tables extends DataTables = DataTables> {
  private constructor(
    readonly ruleset: string,
    private readonly shelves: Record<Kind, Shelf<Entry>>,
    /** What has been added to the printed entries. */
    readonly homebrew: Homebrew = {},
    private readonly printed?: Catalog<Tables>,
  ) {}

  static of<Tables extends DataTables>(ruleset: string, tables: Tables): Catalog<Tables> {
    const shelves = KINDS.map((kind) => {
      const table: DataTable<Entry> = tables[kind] ?? { shape: ENTRY_SHAPES[kind], rows: [] };
      const entries = table.rows.map(({ id, ...row }) => ({ id, ruleset, ...row }));
      return [kind, new Shelf(table.shape, entries)];
    });
    return new Catalog(ruleset, Object.fromEntries(shelves) as Record<Kind, Shelf<Entry>>);
  }

  /** A homebrew entry with a printed entry's id takes its place. */
  with(homebrew: Homebrew): Catalog<Tables> {
    if (!Object.values(homebrew).some((added) => added.length > 0)) return this;
    const shelves = { ...this.shelves };
    const allAdded = { ...this.homebrew };
    for (const kind of KINDS) {
      const added = homebrew[kind];
      if (!added?.length) continue;
      shelves[kind] = new Shelf(shelves[kind].shape, overlaid(shelves[kind].entries, added));
      allAdded[kind] = overlaid(allAdded[kind] ?? [], added);
    }
    return new Catalog(this.ruleset, shelves, allAdded, this.printed ?? this);
  }

  replacesPrinted(kind: Kind, { id }: Entry): boolean {
    return this.printed?.find(kind, id)?.id === id;
  }

  /** With only some of its homebrew. A printed entry that the rest replaced is back. */
  keeping(keeps: (entry: Entry, kind: Kind) => boolean): Catalog<Tables> {
    const kept = KINDS.map((kind) => [kind, this.homebrew[kind]?.filter((entry) => keeps(entry, kind)) ?? []] as const);
    return (this.printed ?? this).with(Object.fromEntries(kept));
  }

  shapeOf(kind: Kind): Shape<Entry> {
    return this.shelves[kind].shape;
  }

  list<K extends Kind>(kind: K): readonly EntryIn<Tables, K>[] {
    return this.shelves[kind].entries as readonly EntryIn<Tables, K>[];
  }

  find<K extends Kind>(kind: K, idOrName: string): EntryIn<Tables, K> | undefined {
    return this.shelves[kind].find(idOrName) as EntryIn<Tables, K> | undefined;
  }

  /** `path` points at the id in the request, for the error. */
  get<K extends Kind>(kind: K, idOrName: string, path = ''): EntryIn<Tables, K> {
    const entry = this.find(kind, idOrName);
    if (entry) return entry;
    const ids = this.shelves[kind].entries.map(({ id }) => id);
    throw unknownId(`${this.ruleset} ${SINGULAR[kind]}`, idOrName, ids, path);
  }
}

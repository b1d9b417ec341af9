import type { Book } from '../core/book/book';
import { copyOf, isRecord } from '../core/objects';
import { type FieldError, Problem } from '../core/problem';
import { type AnySheet, type AnySpec, hullFieldsOf, sheetOrProblem } from './book-fields';
import type { Values } from './outline';
import { quoted, type Warnings } from './warnings';

/** Each step removes something, and a ship has only so many parts. */
const MOST_STEPS = 400;
const MOST_ENLARGEMENTS = 4;

/** The hull's field that gives the room for each budget of a sheet. */
const ROOM: Partial<Record<string, string>> = { crew: 'crewMax', passengers: 'passengers', 'cargo-tons': 'cargoTons' };

export interface Settled {
  ship: AnySpec;
  sheet: AnySheet;
}

/** The fields that a custom hull must change to hold its own crew and gear. */
function roomNeeded({ customHull }: AnySpec, { budgets, stats }: AnySheet, book: Book): Values | undefined {
  if (!customHull) return undefined;
  const all = [...budgets, { id: 'crew', used: stats.crewCount ?? 0, max: stats.crewMax ?? Infinity }];
  const raised = all.flatMap(({ id, used, max }) => {
    const field = hullFieldsOf(book).get(ROOM[id] ?? '');
    if (!field || used <= max) return [];
    const room = Number(customHull[field.name] ?? max) + Math.ceil(used - max);
    return room <= (field.max ?? Infinity) ? [[field.name, room]] : [];
  });
  return raised.length > 0 ? Object.fromEntries(raised) : undefined;
}

/** Removes what a pointer leads to, or the nearest thing that holds it. Of a list it takes the last item. */
function removeAt(ship: Values, pointer: string): string {
  const steps = pointer.split('/').slice(1);
  let holder: unknown = ship;
  let depth = 0;
  const child = (index: number) => Reflect.get(holder as object, steps[index] ?? '') as unknown;
  // An entry is nothing without its id, so a fault there takes the whole of it.
  const leadsOn = (index: number) => {
    const next = child(index);
    const step = steps[index + 1];
    return typeof next === 'object' && next !== null && step !== undefined && step !== 'id' && step in next;
  };
  while (leadsOn(depth)) holder = child(depth++);
  const target = child(depth);
  const last = steps[depth] ?? '';
  const gone = Array.isArray(target) && target.length > 1 ? (target.pop() as unknown) : target;
  if (gone === target && Array.isArray(holder)) holder.splice(Number(last), 1);
  else if (gone === target) Reflect.deleteProperty(holder as object, last);
  const [first] = [gone].flat();
  const label = isRecord(first) ? (first.id ?? first.name ?? first.key) : first;
  const place = steps.slice(0, depth + 1).filter((step) => !/^\d+$/.test(step));
  return `${place.join('.')}${label === undefined ? '' : ` ${quoted(String(label))}`}`;
}

/**
 * Enlarges a custom hull until it holds its crew and gear, and removes what the book refuses of the `optional` parts.
 * Those are pointers, the last of which goes first where the book blames none of them.
 */
export function madeLegal(start: AnySpec, optional: readonly string[], book: Book, warnings: Warnings): Settled {
  let ship = optional.length > 0 ? copyOf(start) : start;
  let enlargements = 0;
  const isPresent = (pointer: string) =>
    pointer
      .split('/')
      .slice(1)
      .reduce<unknown>((held, step) => (isRecord(held) ? held[step] : undefined), ship) !== undefined;
  for (let steps = 0; ; steps++) {
    const sheet = sheetOrProblem(ship, book);
    const room =
      sheet instanceof Problem || enlargements === MOST_ENLARGEMENTS ? undefined : roomNeeded(ship, sheet, book);
    if (room) {
      ship = { ...ship, customHull: { ...ship.customHull, ...room } };
      enlargements++;
      continue;
    }
    const faults: FieldError[] =
      sheet instanceof Problem
        ? sheet.details.errors
        : sheet.problems.map(({ path, message }) => ({ path: path.replace(/^\/ship/, ''), message }));
    const left = optional.filter(isPresent);
    const blamed = faults.find(({ path }) => left.some((part) => `${path}/`.startsWith(`${part}/`)));
    const pointer = blamed?.path ?? left.at(-1);
    if (faults[0] && pointer && steps < MOST_STEPS) {
      warnings.add(`Its ${removeAt(ship, pointer)} is left out. ${(blamed ?? faults[0]).message}`);
    } else if (sheet instanceof Problem) throw sheet;
    else return { ship, sheet };
  }
}

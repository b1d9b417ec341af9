import { type Book, Budget, carriedOver, Clock, Problem, seededContext, type ShipSpec } from '../../rules/core';
import { soundSpec } from '../../campaigns/ships/ship-spec';

type Item = { key?: string; id?: string; name?: string };
type Holds = Partial<Record<(typeof MOVABLE)[number], readonly Item[]>> & { crew?: { count?: number } };

/** The lists whose items can be left ashore for a battle. The rest of a ship is its build. */
const MOVABLE = ['characters', 'cargo', 'ammunition'] as const;

const identityOf = ({ key, id, name }: Item) => key ?? id ?? name;

/** Puts back aboard the people and stores that the record has and that the entrant's overrides left out. */
export function withThoseAshore(after: ShipSpec, entered: ShipSpec, record: ShipSpec): ShipSpec {
  const [whole, fought, stored] = [{ ...after }, entered, record] as [Holds, Holds, Holds];
  for (const list of MOVABLE) {
    const aboard = new Set(fought[list]?.map(identityOf));
    const ashore = stored[list]?.filter((item) => !aboard.has(identityOf(item))) ?? [];
    if (ashore.length > 0) whole[list] = [...(whole[list] ?? []), ...ashore];
  }
  const handsAshore = (stored.crew?.count ?? 0) - (fought.crew?.count ?? Infinity);
  if (handsAshore > 0 && whole.crew?.count !== undefined) {
    whole.crew = { ...whole.crew, count: whole.crew.count + handsAshore };
  }
  return whole as ShipSpec;
}

const isBlank = (value: unknown): boolean => value === undefined || (Array.isArray(value) && value.length === 0);

/** The points that a whole ship has, by their fields in its condition. None, if the book cannot build it. */
function poolsOf(book: Book, build: ShipSpec): Record<string, number> {
  if (book.trySheetOf(build) instanceof Problem) return {};
  const accounts = { spec: build, day: 0, balanceGp: 0, ledger: {} };
  return new Clock(book.ruleset, accounts, seededContext(book, '', new Budget())).poolsOf(build);
}

/**
 * A ship that fought by the `battle`'s rules, fit to store under the `campaign`'s, which may have changed since. What
 * is whole stores no figure, so that it stays whole when its design changes.
 */
export function fitToStore(name: string, after: ShipSpec, battle: Book, campaign: Book): ShipSpec {
  const { condition = {}, ...build } = after;
  const sheet = campaign.trySheetOf(build);
  const [then, now] = [poolsOf(battle, build), poolsOf(campaign, build)];
  const isFull = (field: string, value: unknown) =>
    typeof value === 'number' && value >= Math.min(then[field] ?? Infinity, now[field] ?? Infinity);
  const kept = sheet instanceof Problem ? condition : carriedOver(condition, sheet);
  const damage = Object.entries(kept).filter(([field, value]) => !isBlank(value) && !isFull(field, value));
  const spec = damage.length > 0 ? { ...build, condition: Object.fromEntries(damage) } : build;
  const cause = `${name} cannot be stored by the campaign's homebrew and house rules as they are now.`;
  return soundSpec(campaign, JSON.parse(JSON.stringify(spec)) as ShipSpec, cause);
}

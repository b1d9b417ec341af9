import { HOMEBREW_KINDS } from '../../rules/core/book/homebrew';
import type { Book } from '../../rules/core/book/book';
import type { Homebrew } from '../../rules/core/catalog/catalog';
import type { Entry } from '../../rules/core/catalog/entries';
import type { Kind } from '../../rules/core/catalog/kinds';
import type { Setup } from '../../rules/core/encounter/setup.shapes';
import type { ShipSpec } from '../../rules/core/ship/ship.shapes';

/** Every entry that a text in `value` names, and all that those name in turn. One too many does no harm. */
function entriesNamedIn(value: unknown, { catalog }: Book): Set<Entry> {
  const named = new Set<Entry>();
  const visit = (part: unknown): void => {
    if (typeof part === 'object' && part !== null) return Object.values(part).forEach(visit);
    if (typeof part !== 'string') return;
    for (const kind of HOMEBREW_KINDS) {
      const entry = catalog.find(kind, part);
      if (!entry || named.has(entry)) continue;
      named.add(entry);
      visit(entry);
    }
  };
  visit(value);
  return named;
}

function homebrewWhere({ homebrew }: Book, test: (entry: Entry, kind: Kind) => boolean): Homebrew {
  const shelves = HOMEBREW_KINDS.map((kind) => [kind, homebrew[kind]?.filter((entry) => test(entry, kind))] as const);
  return Object.fromEntries(shelves.filter(([, entries]) => entries?.length));
}

const hasHomebrew = ({ homebrew }: Book): boolean => Object.keys(homebrew).length > 0;

/** The homebrew that `value` leads to. */
export function homebrewNamedIn(rules: Book, value: unknown): Homebrew {
  if (!hasHomebrew(rules)) return {};
  const named = entriesNamedIn(value, rules);
  return homebrewWhere(rules, (entry) => named.has(entry));
}

/**
 * What a new battle keeps: the entries that it names, and those that the engine reaches unasked. These are the ones
 * that take a printed entry's place, and the spells that a character may be offered.
 */
export function homebrewAtStart(rules: Book, setup: Setup, commands: unknown): Homebrew {
  const hasCasters = setup.ships.some(({ ship }) => (ship as ShipSpec | undefined)?.characters?.length);
  const reached = homebrewWhere(
    rules,
    ({ id }, kind) => (kind === 'spells' && hasCasters) || rules.ruleset.catalog.find(kind, id)?.id === id,
  );
  return homebrewNamedIn(rules, [setup, commands, reached]);
}

/** The battle's rules with the campaign's entries that a command is the first to name. Nothing, if there are none. */
export function withHomebrewFor(command: object, battle: Book, campaign: Book) {
  if (battle.ruleset !== campaign.ruleset || !hasHomebrew(campaign)) return undefined;
  const named = entriesNamedIn(command, campaign);
  if (named.size === 0) return undefined;
  const added = homebrewWhere(campaign, (entry, kind) => named.has(entry) && !battle.catalog.find(kind, entry.id));
  const shelves = Object.entries(added).map(([kind, entries]) => [
    kind,
    [...(battle.homebrew[kind as Kind] ?? []), ...entries],
  ]);
  return shelves.length > 0 ? battle.withHomebrew(Object.fromEntries(shelves) as Homebrew) : undefined;
}

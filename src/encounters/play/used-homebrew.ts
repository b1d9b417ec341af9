import {
  type Book,
  type Entry,
  type Homebrew,
  HOMEBREW_KINDS,
  homebrewNamedBy,
  type Kind,
  type Setup,
  type ShipSpec,
} from '../../rules/core';

function homebrewWhere({ homebrew }: Book, test: (entry: Entry, kind: Kind) => boolean): Homebrew {
  const shelves = HOMEBREW_KINDS.map((kind) => [kind, homebrew[kind]?.filter((entry) => test(entry, kind))] as const);
  return Object.fromEntries(shelves.filter(([, entries]) => entries?.length));
}

const hasHomebrew = ({ homebrew }: Book): boolean => Object.keys(homebrew).length > 0;

/** The homebrew that `value` leads to. */
export function homebrewNamedIn(rules: Book, value: unknown): Homebrew {
  if (!hasHomebrew(rules)) return {};
  const named = homebrewNamedBy(value, rules.catalog);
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
    (entry, kind) => (kind === 'spells' && hasCasters) || rules.catalog.replacesPrinted(kind, entry),
  );
  return homebrewNamedIn(rules, [setup, commands, reached]);
}

/** The battle's rules with the campaign's entries that a command is the first to name. Nothing, if there are none. */
export function withHomebrewFor(command: object, battle: Book, campaign: Book) {
  if (battle.ruleset !== campaign.ruleset || !hasHomebrew(campaign)) return undefined;
  const named = homebrewNamedBy(command, campaign.catalog);
  if (named.size === 0) return undefined;
  const added = homebrewWhere(campaign, (entry, kind) => named.has(entry) && !battle.catalog.find(kind, entry.id));
  const shelves = Object.entries(added).map(([kind, entries]) => [
    kind,
    [...(battle.homebrew[kind as Kind] ?? []), ...entries],
  ]);
  return shelves.length > 0 ? battle.withHomebrew(Object.fromEntries(shelves) as Homebrew) : undefined;
}

import MiniSearch, { type SearchResult } from 'minisearch';
import type { Entry } from '../rules/core/catalog/entries';
import { KINDS } from '../rules/core/catalog/kinds';
import { looseKey } from '../rules/core/ids';
import { memoized } from '../rules/core/objects';
import type { Ruleset } from '../rules/core/ruleset';
import type { SearchHit } from './catalog.shapes';

const MOST_WORDS = 12;

/** An apostrophe stays inside its word, so "ships" finds "ship's". */
const wordsOf = (text: string): string[] =>
  text
    .split(/[^\p{L}\p{M}\p{N}'’]+/u)
    .map(looseKey)
    .filter(Boolean);

const namesOf = ({ id, name, aliases = [] }: Entry): string[] => [name, id, ...aliases];

const textOf = memoized((entry: Entry) => {
  const names = namesOf(entry).map(looseKey).join(' ');
  return { names, all: `${names} ${wordsOf(entry.summary).join(' ')}` };
});

/** The entries that hold every word of `q`, whole or in part. Those that hold them in their name come first. */
export function containing(entries: readonly Entry[], q: string): Entry[] {
  const words = wordsOf(q);
  const holds = (text: string) => words.length > 0 && words.every((word) => text.includes(word));
  const found = entries.filter((entry) => holds(textOf(entry).all));
  const isNamed = (entry: Entry) => Number(holds(textOf(entry).names));
  return found.sort((a, b) => isNamed(b) - isNamed(a));
}

function hitsOf({ id: ruleset, catalog }: Ruleset): SearchHit[] {
  return KINDS.flatMap((kind) =>
    catalog.list(kind).map(({ id, name, aliases, summary, source, provenance }) => {
      return {
        id,
        ruleset,
        kind,
        name,
        aliases,
        summary,
        source,
        provenance,
        url: `/v1/rulesets/${ruleset}/${kind}/${id}`,
      };
    }),
  );
}

/** Every entry of every book, found by its words. */
export class SearchIndex {
  private readonly hits: SearchHit[];
  private readonly byName = new Map<string, Set<SearchHit>>();
  private readonly index = new MiniSearch<{ id: number; name: string; summary: string }>({
    fields: ['name', 'summary'],
    tokenize: wordsOf,
    processTerm: (word) => word,
  });

  constructor(rulesets: readonly Ruleset[]) {
    this.hits = rulesets.flatMap(hitsOf);
    this.hits.forEach((hit, id) => {
      const names = namesOf(hit);
      this.index.add({ id, name: [...new Set(names.flatMap(wordsOf))].join(' '), summary: hit.summary });
      for (const key of names.map(looseKey)) this.byName.set(key, (this.byName.get(key) ?? new Set()).add(hit));
    });
  }

  /** Best first: the very name, then words of the name, then words of the summary. */
  search(q: string): SearchHit[] {
    const words = wordsOf(q).slice(0, MOST_WORDS).join(' ');
    const named = this.byName.get(looseKey(q)) ?? [];
    const inName = this.find(words, ['name'], (word) => (word.length < 4 ? 0 : word.length < 7 ? 1 : 2));
    const found = new Set([...named, ...inName, ...this.find(words, ['name', 'summary'], () => 0)]);
    // Two swapped letters count as two edits, which is too loose for short words unless nothing else was found.
    return found.size > 0 ? [...found] : this.find(words, ['name', 'summary'], (word) => (word.length < 4 ? 0 : 2));
  }

  private find(words: string, fields: string[], fuzzy: (word: string) => number): SearchHit[] {
    const prefix = (word: string) => word.length >= 3;
    const results = this.index.search(words, { fields, fuzzy, prefix, combineWith: 'AND', boost: { name: 5 } });
    return results.flatMap(({ id }: SearchResult) => this.hits[id] ?? []);
  }
}

import { LRUCache } from 'lru-cache';
import MiniSearch from 'minisearch';
import { KINDS, looseKey, type Ruleset, sumOf } from '../rules/core';
import type { SearchHit } from './catalog.shapes';
import { Vocabulary } from './spelling';
import { namesOf, wordsOf } from './text-search';

const MOST_WORDS = 12;
const SHORTEST_PREFIX = 3;
const NAME_BOOST = { name: 5 };
/** What MiniSearch gives a misspelt word, against 1 for the word itself. */
const WEIGHT_OF_A_TYPO = 0.45;

interface Document {
  id: number;
  name: string;
  summary: string;
}

/** The score of each document that matches, by its id, best first. */
type Scores = ReadonlyMap<number, number>;

const bestFirst = (scores: Iterable<[number, number]>) => [...scores].sort((a, b) => b[1] - a[1]);

const scoresCache = (memoMethod: (word: string) => Scores) =>
  new LRUCache<string, Scores>({ max: 4000, maxSize: 50_000, sizeCalculation: ({ size }) => size + 1, memoMethod });

/**
 * One way of matching words. MiniSearch scores each word, and recent words' scores are kept. Its own search for typos
 * takes several times as long as the rest of a request, so `Vocabulary` finds those.
 */
class Matcher {
  private readonly vocabulary: Vocabulary;
  private readonly exact = scoresCache((word) => this.lookUp(word, false));
  private readonly loose = scoresCache((word) => this.withTypos(word));

  constructor(
    private readonly index: MiniSearch<Document>,
    documents: readonly Document[],
    private readonly fields: ('name' | 'summary')[],
    private readonly typosIn: (word: string) => number,
  ) {
    this.vocabulary = new Vocabulary(documents.flatMap((one) => fields.flatMap((field) => one[field].split(' '))));
  }

  /** The documents that match every word, best first. */
  find(words: readonly string[]): Iterable<number> {
    const [rarest, ...others] = words.map((word) => this.loose.memo(word)).sort((a, b) => a.size - b.size);
    if (!rarest || others.length === 0) return rarest?.keys() ?? [];
    const totals: [number, number][] = [];
    rarest.forEach((score, id) => {
      if (others.every((scores) => scores.has(id))) totals.push([id, score + sumOf(others, (one) => one.get(id) ?? 0)]);
    });
    return bestFirst(totals).map(([id]) => id);
  }

  private lookUp(word: string, prefix: boolean): Map<number, number> {
    const results = this.index.search(word, { fields: this.fields, prefix, boost: NAME_BOOST });
    return new Map(results.map(({ id, score }) => [id as number, score]));
  }

  private withTypos(given: string): Scores {
    const scores = this.lookUp(given, given.length >= SHORTEST_PREFIX);
    const typos = this.typosIn(given);
    if (typos === 0) return scores;
    for (const { word, edits } of this.vocabulary.near(given, typos)) {
      if (word.startsWith(given)) continue;
      const weight = (WEIGHT_OF_A_TYPO * word.length) / (word.length + edits);
      this.exact.memo(word).forEach((score, id) => scores.set(id, (scores.get(id) ?? 0) + weight * score));
    }
    return new Map(bestFirst(scores));
  }
}

const hitsOf = ({ id: ruleset, catalog }: Ruleset): SearchHit[] =>
  KINDS.flatMap((kind) =>
    catalog.list(kind).map(({ id, name, aliases, summary, source, provenance }) => {
      const url = `/v1/rulesets/${ruleset}/${kind}/${id}`;
      return { id, ruleset, kind, name, aliases, summary, source, provenance, url };
    }),
  );

const documentOf = (hit: SearchHit, id: number): Document => ({
  id,
  name: [...new Set(namesOf(hit).flatMap(wordsOf))].join(' '),
  summary: wordsOf(hit.summary).join(' '),
});

function typosInAName({ length }: string): number {
  if (length < 4) return 0;
  return length < 7 ? 1 : 2;
}

/** Every entry of every book, found by its words. */
export class SearchIndex {
  private readonly hits: SearchHit[];
  private readonly byName = new Map<string, number[]>();
  private readonly inName: Matcher;
  private readonly anywhere: Matcher;
  /** Two swapped letters count as two edits, which is too loose for short words unless nothing else is found. */
  private readonly lastResort: Matcher;

  constructor(rulesets: readonly Ruleset[]) {
    this.hits = rulesets.flatMap(hitsOf);
    this.hits.forEach((hit, id) => {
      for (const key of namesOf(hit).map(looseKey)) this.byName.set(key, [...(this.byName.get(key) ?? []), id]);
    });
    const documents = this.hits.map(documentOf);
    const index = new MiniSearch<Document>({
      fields: ['name', 'summary'],
      tokenize: (text) => text.split(' '),
      processTerm: (word) => word,
    });
    index.addAll(documents);
    this.inName = new Matcher(index, documents, ['name'], typosInAName);
    this.anywhere = new Matcher(index, documents, ['name', 'summary'], () => 0);
    this.lastResort = new Matcher(index, documents, ['name', 'summary'], ({ length }) => (length < 4 ? 0 : 2));
  }

  /** Best first: the very name, then words of the name, then words of the summary. */
  search(q: string): SearchHit[] {
    const words = wordsOf(q);
    const found = new Set(this.byName.get(words.join('')));
    const first = words.slice(0, MOST_WORDS);
    for (const id of this.inName.find(first)) found.add(id);
    for (const id of this.anywhere.find(first)) found.add(id);
    const ids = found.size > 0 ? found : this.lastResort.find(first);
    return [...ids].map((id) => this.hits[id]).filter((hit) => hit !== undefined);
  }
}

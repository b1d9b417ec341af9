import { canonicalJson } from '../../canonical-json';
import type { Study } from '../study';
import { type Move, movesFor } from './moves';
import type { Outfitter } from './outfitter';
import { FINALISTS, type Runner, type Track } from './race';

/** Each round adds one more change to the best builds so far, with this share of the search's work. */
const ROUNDS = [0.4, 0.25, 0.15, 0.1, 0.1];
const PARENTS = 3;
const PARENTS_CONSIDERED = 20;
const CHILDREN_EACH = 12;

export interface Effort {
  work: number;
  /** The most battles worth giving one build at a time. */
  mostRuns: number;
  /** What must be left for measuring the finalists. */
  laterWork: number;
}

const keyOf = ({ ship }: Runner['build']): string => canonicalJson(ship);

/** The leaders so far, and changed copies of the best builds that still have room and money for a change. */
function nextField(ranked: readonly Runner[], moves: [number, Move][], childrenEach: number, seen: Set<string>) {
  const elders: Runner[] = [];
  const children: Runner[] = [];
  let parents = 0;
  ranked.slice(0, PARENTS_CONSIDERED).forEach(({ build: from, workPerRun }, rank) => {
    const before = children.length;
    for (const [move, make] of parents < PARENTS ? moves : []) {
      if (children.length - before >= childrenEach) break;
      const build = make(from);
      if (!build || seen.has(keyOf(build))) continue;
      seen.add(keyOf(build));
      children.push({ build, workPerRun, move, parent: elders.length });
    }
    if (children.length > before) parents++;
    if (children.length > before || rank <= FINALISTS) elders.push({ build: from, workPerRun });
  });
  return { field: [...elders, ...children], added: children.length };
}

/**
 * A beam search. The first round tries every single change. Later rounds try, on the best builds, the changes that did
 * best in the first and still fit. Each round has its own dice, so that a lucky build must prove itself again.
 */
export function search(study: Study, shop: Outfitter, track: Track, asIs: Runner, effort: Effort) {
  const moves = [...movesFor(shop).entries()];
  const seen = new Set([keyOf(asIs.build)]);
  let ranked = [asIs];
  let workLeft = effort.work;
  let unpriced: string[] = [];
  const leaders: Runner[] = [];
  for (const [round, share] of ROUNDS.entries()) {
    const next = study.journal.once(() => ({
      ...nextField(ranked, moves, round === 0 ? Infinity : CHILDREN_EACH, new Set(seen)),
      unpriced: [...shop.unpriced],
    }));
    if (round === 0) unpriced = next.unpriced;
    if (next.added === 0) break;
    for (const { build } of next.field) seen.add(keyOf(build));
    workLeft -= effort.work * share;
    const series = study.series(`search ${round}`);
    ranked = track.race(next.field, series, effort.work * share, effort.mostRuns, workLeft + effort.laterWork);
    leaders.push(...ranked.slice(0, 1));
    study.note(`Round ${round + 1} of the search compared ${next.added} new refits with the best so far.`);
    if (round > 0) continue;
    const places = new Map(ranked.map(({ move }, place) => [move, place]));
    moves.sort(([a], [b]) => (places.get(a) ?? ranked.length) - (places.get(b) ?? ranked.length));
  }
  // The leaders of earlier rounds are measured too, in case the later changes were money for nothing.
  const isRefit = ({ build }: Runner) => keyOf(build) !== keyOf(asIs.build);
  const all = [...ranked.filter(isRefit).slice(0, FINALISTS - 1), ...leaders.filter(isRefit).slice(0, 3)];
  const finalists = [...new Map(all.map((runner) => [keyOf(runner.build), runner])).values()];
  return { finalists, refitsTried: seen.size - 1, unpriced };
}

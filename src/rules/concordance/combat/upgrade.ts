import type { ConcordanceBattle, Tie } from './battle';
import { labelTie } from './close-quarters/ties';

type FirstTie = Omit<Tie, 'kind' | 'holder' | 'held'> & { a: number; b: number };

/** Brings a battle that was stored with no `format` up to date. */
export function upgrade(battle: ConcordanceBattle & { ties?: FirstTie[] }): void {
  battle.links ??= (battle.ties ?? []).map(({ a, b, ...rest }) => {
    const tie: Tie = { ...rest, kind: 'lines', holder: a, held: b };
    labelTie(tie);
    return tie;
  });
  delete battle.ties;
}

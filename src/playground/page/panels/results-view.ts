import type { SideResult } from '../../../rules/core/analysis/simulation.shapes';
import { inWords } from '../../../rules/core/ids';
import { box, type Child, h, withShares } from '../dom';
import { figure, percent } from '../format';
import { nameOf, type Table } from '../table';
import { card, note, table, tiles } from '../widgets/blocks';
import type { PooledResults } from './pooled-results';

function winBar(name: string, { winRate, interval: { low, high } }: SideResult, index: number): Child {
  return box(
    `win side-${index}`,
    box(
      'row',
      h('span', {}, name),
      h('small', {}, `${percent(low)} to ${percent(high)}`),
      h('b', {}, percent(winRate)),
    ),
    box('bar', withShares(box('filled'), { share: winRate }), withShares(box('interval'), { low, high })),
  );
}

export function resultsView(
  { ours, theirs }: Table,
  results: PooledResults,
  assumptions: string[],
  replay: (seed: string) => void,
): Child {
  const named = (sideOrKey: string) => nameOf([ours.side, ours.key].includes(sideOrKey) ? ours : theirs);
  const endings = results.outcomes.map(({ winner, reason, rate, sampleSeed }) => [
    winner ? named(winner) : 'Nobody',
    inWords(reason),
    percent(rate),
    h('button', { onclick: () => replay(sampleSeed) }, 'Replay'),
  ]);
  const losses = results.ships.map(({ key, meanDamage, meanCrewLoss, outRate }) => [
    named(key),
    figure(meanDamage, 1),
    meanCrewLoss === undefined ? '—' : figure(meanCrewLoss, 1),
    percent(outRate),
  ]);
  return [
    card(
      'Who wins',
      results.sides.map((side, index) => winBar(named(side.side), side, index)),
      note('The bracket shows where the true rate lies, with 95% confidence.'),
      tiles([
        { label: 'Battles', value: figure(results.runs) },
        { label: 'Draws', value: percent(results.drawRate) },
        { label: 'Mean rounds', value: figure(results.meanRounds, 1) },
      ]),
    ),
    card(
      'How it ends',
      table(['Winner', 'Ending', 'Share', 'Example'], endings),
      table(['Ship', 'Mean damage', 'Mean crew lost', 'Put out'], losses),
      h('details', {}, h('summary', {}, 'What the figures assume'), assumptions.map(note)),
    ),
  ];
}

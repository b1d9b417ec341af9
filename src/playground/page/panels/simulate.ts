import type { Simulation } from '../../../rules/core/analysis/simulation.shapes';
import { ask, calculation } from '../api/client';
import { box, fill, h } from '../dom';
import { labelled, select } from '../form/controls';
import { figure } from '../format';
import { nameOf, setupOf } from '../table';
import { card, columns, note } from '../widgets/blocks';
import { RequestView } from '../widgets/request-view';
import { Work } from '../widgets/work';
import type { Panel } from './panel';
import { pooled } from './pooled-results';
import { resultsView } from './results-view';

const RUN_CHOICES = [100, 500, 2000, 10_000];
const MOST_PARTS = 20;
const LEAST_PART = 50;

export const simulatePanel: Panel = ({ table, signal: closed, replay }) => {
  let runs = 500;
  const output = box('stack');
  const work = new Work(output, closed);
  const request = new RequestView();
  const seed = h('input', { value: 'skyhelm', maxLength: 100 });
  const progress = h('progress', { ariaLabel: 'Battles played' });
  const count = h('p', { className: 'note' });

  function showProgress(played: number, total: number): void {
    Object.assign(progress, { max: total, value: played });
    count.textContent = `${figure(played)} of ${figure(total)} battles`;
  }

  // One request could play them all. Several let the bar and the figures move as battles are really played.
  const simulate = (total: number, series: string) =>
    work.run(async (step, signal) => {
      const each = Math.max(LEAST_PART, total / MOST_PARTS);
      const parts: Simulation[] = [];
      showProgress(0, total);
      fill(output);
      while (parts.length * each < total) {
        const dice = { seed: `${series}-${parts.length + 1}` };
        const call = request.show(calculation('simulation', { ...setupOf(table), runs: each, dice, trace: false }));
        parts.push(await step(ask<Simulation>(call, signal)));
        showProgress(parts.length * each, total);
        fill(output, resultsView(table, pooled(parts), parts[0]?.assumptions ?? [], replay));
      }
    });

  const choices = RUN_CHOICES.map((choice): [string, string] => [String(choice), figure(choice)]);
  const controls = card(
    'Simulation',
    note(`The autopilot plays ${nameOf(table.ours)} against ${nameOf(table.theirs)}, again and again.`),
    box(
      'fields',
      labelled(
        'Battles',
        select(choices, String(runs), (chosen) => (runs = Number(chosen))),
      ),
      labelled('Seed', seed),
    ),
    box(
      'row',
      h('button', { className: 'primary', onclick: () => simulate(runs, seed.value) }, 'Run'),
      h('button', { onclick: () => work.stop() }, 'Stop'),
    ),
    progress,
    count,
  );
  void simulate(runs, seed.value);
  const aboutParts = note(
    'The page sends this request several times, each with its own seed, and adds up the answers.',
  );
  return columns(controls, [work.alert, output], [request.element, aboutParts]);
};

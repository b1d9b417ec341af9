import type { AttackOdds } from '../../../rules/core/odds/exact-odds';
import { box, type Child, h, withShares } from '../dom';
import { figure, percent } from '../format';
import { note, table } from '../widgets/blocks';
import { binsOf } from './damage-bins';

const MOST_TICKS = 6;

/** A miss would dwarf every other bar, so the chart starts at the least damage that a hit can do. */
export function damageChart({ distribution }: AttackOdds): Child {
  const bins = binsOf(distribution.filter(({ damage }) => damage > 0));
  if (bins.length === 0) return note('This attack cannot do any damage.');
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  const tickEvery = Math.ceil(bins.length / MOST_TICKS);
  const span = ({ from, to }: { from: number; to: number }) =>
    from === to ? figure(from) : `${figure(from)}–${figure(to)}`;
  const bars = bins.map((bin, at) =>
    h(
      'div',
      { className: 'column', title: `${span(bin)} damage: ${percent(bin.chance)}` },
      withShares(box('filled'), { share: bin.chance / tallest }),
      at % tickEvery === 0 && h('span', {}, figure(bin.from)),
    ),
  );
  const scale = box(
    'scale',
    [tallest, tallest / 2, 0].map((chance) => h('span', {}, percent(chance))),
  );
  const rows = bins.map((bin) => [span(bin), percent(bin.chance), percent(bin.atLeast)]);
  return [
    h(
      'div',
      { className: 'chart', role: 'img', ariaLabel: 'The chance of each amount of damage. A table follows.' },
      scale,
      box('plot', bars),
    ),
    h('p', { className: 'note axis' }, 'Damage dealt'),
    h('details', {}, h('summary', {}, 'As a table'), table(['Damage', 'Chance', 'This or more'], rows)),
  ];
}

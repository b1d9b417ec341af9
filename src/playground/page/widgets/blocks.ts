import type { CalculationAnswer } from '../../../rules/core/calculations/calculation';
import { box, type Child, h } from '../dom';

export const card = (title: string, ...children: Child[]): HTMLElement =>
  h('section', { className: 'card' }, h('h2', {}, title), children);

export const note = (text: string): HTMLElement => h('p', { className: 'note' }, text);

export const ruleTag = (rule: string): HTMLElement => h('span', { className: 'rule' }, rule);

export interface Tile {
  label: string;
  value: string;
  unit?: string;
}

export const tiles = (all: readonly Tile[]): HTMLElement =>
  h(
    'dl',
    { className: 'tiles' },
    all.map(({ label, value, unit }) =>
      box('', h('dt', {}, label), h('dd', {}, value, unit && h('small', {}, ` ${unit}`))),
    ),
  );

export function table(headings: readonly string[], rows: readonly Child[][]): HTMLElement {
  const head = h(
    'tr',
    {},
    headings.map((heading) => h('th', { scope: 'col' }, heading)),
  );
  const body = rows.map((cells) =>
    h(
      'tr',
      {},
      cells.map((cell) => h('td', {}, cell)),
    ),
  );
  return box('table', h('table', {}, h('thead', {}, head), h('tbody', {}, body)));
}

export const warningsOf = ({ warnings }: CalculationAnswer): Child =>
  warnings.map((warning) => h('p', { className: 'warning' }, warning));

export const traceOf = ({ trace = [] }: CalculationAnswer): HTMLElement =>
  card(
    'How it was worked out',
    h(
      'ol',
      { className: 'trace' },
      trace.map(({ rule, text }) => h('li', {}, text, ' ', ruleTag(rule))),
    ),
  );

/** Two columns, with the request below the first. On a phone the three follow each other. */
export const columns = (left: Child, right: Child, request: Child, kind = ''): HTMLElement =>
  box(`columns ${kind}`, box('stack', left), box('stack', right), box('stack', request));

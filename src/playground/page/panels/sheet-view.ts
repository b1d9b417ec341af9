import type { BuildBudget, Cost, Sheet, SheetWeapon } from '../../../rules/core/calculations/sheet.shapes';
import { inWords } from '../../../rules/core/ids';
import { counted, listed, signed } from '../../../rules/core/words';
import type { Answer } from '../api/types';
import { box, type Child, h, withShares } from '../dom';
import { figure, namedFigure } from '../format';
import { card, note, ruleTag, table, type Tile, tiles, traceOf, warningsOf } from '../widgets/blocks';

function statTiles({ stats }: Sheet): Tile[] {
  return Object.entries(stats).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value === 'number') return { ...namedFigure(name), value: figure(value) };
    if (typeof value === 'boolean') return { ...namedFigure(name), value: value ? 'Yes' : 'No' };
    return typeof value === 'string' ? { ...namedFigure(name), value: inWords(value) } : [];
  });
}

function budgetBar({ id, used, max }: BuildBudget): Child {
  const share = used > max ? 1 : used / max || 0;
  return box(
    used > max ? 'budget over' : 'budget',
    box('row', h('span', {}, inWords(id)), h('b', {}, `${figure(used)} of ${figure(max)}`)),
    box('bar', withShares(box('filled'), { share })),
  );
}

function rangeOf({ rangeFt, rangeHexes }: SheetWeapon): string {
  const feet = [rangeFt?.normal, rangeFt?.long].filter((it) => it !== undefined).map((it) => figure(it));
  if (feet.length > 0) return `${feet.join('/')} ft`;
  return rangeHexes === undefined ? '—' : counted(rangeHexes, 'hex', 'hexes');
}

/** Like weapons share a row. */
function weaponRows(weapons: readonly SheetWeapon[]): string[][] {
  const rows = new Map<string, { cells: string[]; count: number }>();
  for (const weapon of weapons) {
    const { name, attackBonus, damage = [] } = weapon;
    const dealt = damage.map(({ dice, type }) => [dice, type].join(' ')).join(' + ');
    const cells = [name, attackBonus === undefined ? '—' : signed(attackBonus), dealt || '—', rangeOf(weapon)];
    const key = cells.join();
    rows.set(key, { cells, count: (rows.get(key)?.count ?? 0) + 1 });
  }
  return [...rows.values()].map(({ cells: [name, ...rest], count }) => [`${count} × ${name}`, ...rest]);
}

function costCard({ lines, unpriced }: Cost): Child {
  const rows = lines.map(({ name, count, costGp }) => [name, figure(count), `${figure(costGp)} gp`]);
  return card(
    'Cost',
    rows.length > 0 && table(['Item', 'Count', 'Price'], rows),
    unpriced.length > 0 && note(`The book gives no price for: ${listed(unpriced.map(inWords))}.`),
  );
}

const verdictOf = ({ legal, problems }: Sheet): string => (legal ? 'Legal build' : counted(problems.length, 'problem'));

export function summaryOf(sheet: Sheet): string {
  const price = sheet.cost.lines.length > 0 ? [`${figure(sheet.cost.totalGp)} gp`] : [];
  return [verdictOf(sheet), `${figure(sheet.stats.hp)} hp`, ...price].join(' · ');
}

export function sheetView(name: string, sheet: Answer<Sheet>): Child {
  const { legal, problems, budgets, weapons, cost } = sheet;
  const verdict = h('span', { className: legal ? 'badge good' : 'badge bad' }, verdictOf(sheet));
  const price = cost.lines.length > 0 && h('b', { className: 'price' }, `${figure(cost.totalGp)} gp`);
  return [
    h(
      'section',
      { className: 'card' },
      box('row', h('h2', { className: 'ship-name' }, name), verdict, price),
      problems.map(({ message, rule }) => h('p', { className: 'problem' }, message, ' ', ruleTag(rule))),
      warningsOf(sheet),
      tiles(statTiles(sheet)),
      budgets.length > 0 && box('budgets', budgets.map(budgetBar)),
      weapons.length > 0 && table(['Weapon', 'To hit', 'Damage', 'Range'], weaponRows(weapons)),
    ),
    traceOf(sheet),
    cost.lines.length + cost.unpriced.length > 0 && costCard(cost),
  ];
}

const { availableParallelism, cpus, loadavg, type } = require('node:os');

const LOAD_AT_START = loadavg()[0];

const figure = (value, unit) =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : 0 })}${unit ? ` ${unit}` : ''}`;

/** A row is `{name, result, baseline, value, unit}` with a goal of `least` or `most`. Without a unit, it is a ratio. */
function cellsOf({ name, result = '', baseline = '', value, unit, least, most, failure }) {
  if (failure) return [name, failure.replace(/[|\n]/g, ' '), '', '', '', '**failed**'];
  const cells = [name, result, baseline, figure(value, unit)];
  if (least === undefined && most === undefined) return [...cells, '', ''];
  const [goal, met] =
    most === undefined ? [`≥ ${figure(least, unit)}`, value >= least] : [`≤ ${figure(most, unit)}`, value <= most];
  return [...cells, goal, met ? 'yes' : '**no**'];
}

/** Many rows as one: the worst of them, which the goal is held against, with their median. Each has a `part` to name it. */
function summaryOf(name, rows) {
  const ranked = rows.toSorted((a, b) => (a.unit ? b.value - a.value : a.value - b.value));
  const median = figure(ranked[ranked.length >> 1].value);
  return { ...ranked[0], name: `${name}: worst of ${rows.length} (\`${ranked[0].part}\`; median ${median})` };
}

function markdownOf(rows, { seconds, cpu }) {
  const header = ['Work', 'Skyhelm', 'Baseline', 'Ratio or figure', 'Goal', 'Met'];
  const lines = [header, header.map(() => '---'), ...rows.map(cellsOf)];
  const widths = header.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const padded = (cells, row) => cells.map((cell, column) => cell.padEnd(widths[column], row === 1 ? '-' : ' '));
  const machine = `${availableParallelism()} cores (${cpus()[0]?.model.trim()}), ${type()}, Node ${process.version}`;
  const method = `\`--seconds ${seconds}${cpu ? ' --cpu' : ''}\`, with a load average of ${LOAD_AT_START.toFixed(1)} at the start`;
  return [
    `Measured on ${machine}; ${method}.`,
    '',
    ...lines.map((cells, row) => `| ${padded(cells, row).join(' | ')} |`),
  ].join('\n');
}

module.exports = { markdownOf, summaryOf };

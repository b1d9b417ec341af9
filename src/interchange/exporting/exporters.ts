import { writeHomebrew } from '../5etools/write-homebrew';
import { writeShipRow } from '../csv/write-rows';
import { writeActor } from '../foundry/write-actor';
import { writeSheet } from '../html/write-sheet';
import { writeStatBlock } from '../markdown/write-stat-block';
import type { ExportedShip } from './exported-ship';

interface Exporter {
  type: string;
  ending: string;
  write(exported: ExportedShip): string;
}

const json = (ending: string, write: (exported: ExportedShip) => object): Exporter => ({
  type: 'application/json',
  ending,
  write: (exported) => `${JSON.stringify(write(exported), undefined, 2)}\n`,
});

export const EXPORTERS: ReadonlyMap<string, Exporter> = new Map([
  ['foundry', json('.foundry.json', writeActor)],
  ['5etools', json('.5etools.json', writeHomebrew)],
  ['csv', { type: 'text/csv', ending: '.csv', write: writeShipRow }],
  ['markdown', { type: 'text/markdown', ending: '.md', write: writeStatBlock }],
  ['html', { type: 'text/html', ending: '.html', write: writeSheet }],
]);

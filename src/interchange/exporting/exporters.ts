import { writeHomebrew } from '../5etools/write-homebrew';
import { writeShipRow } from '../csv/write-rows';
import { writeActor } from '../foundry/write-actor';
import { writeSheet } from '../html/write-sheet';
import { writeStatBlock } from '../markdown/write-stat-block';
import type { Exhibit } from './exhibit';

interface Exporter {
  type: string;
  ending: string;
  write(exhibit: Exhibit): string;
}

const json = (ending: string, write: (exhibit: Exhibit) => object): Exporter => ({
  type: 'application/json',
  ending,
  write: (exhibit) => `${JSON.stringify(write(exhibit), undefined, 2)}\n`,
});

export const EXPORTERS: ReadonlyMap<string, Exporter> = new Map([
  ['foundry', json('.foundry.json', writeActor)],
  ['5etools', json('.5etools.json', writeHomebrew)],
  ['csv', { type: 'text/csv', ending: '.csv', write: writeShipRow }],
  ['markdown', { type: 'text/markdown', ending: '.md', write: writeStatBlock }],
  ['html', { type: 'text/html', ending: '.html', write: writeSheet }],
]);

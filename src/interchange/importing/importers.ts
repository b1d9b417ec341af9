import { readHomebrew } from '../5etools/read-vehicle';
import { readRows } from '../csv/read-rows';
import { readActors } from '../foundry/read-actor';
import type { Book } from '../ships/book';
import type { Entry } from './entries';

export const IMPORTERS: ReadonlyMap<string, (text: string, book: Book) => Entry[]> = new Map([
  ['foundry', readActors],
  ['5etools', readHomebrew],
  ['csv', readRows],
]);

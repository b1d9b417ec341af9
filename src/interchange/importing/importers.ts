import type { Book } from '../../rules/core';
import { readHomebrew } from '../5etools/read-homebrew';
import { readRows } from '../csv/read-rows';
import { readActors } from '../foundry/read-actors';
import { readStatBlocks } from '../markdown/read-stat-blocks';
import type { Entry } from './entries';

export const IMPORTERS: ReadonlyMap<string, (text: string, book: Book) => Entry[]> = new Map([
  ['foundry', readActors],
  ['5etools', readHomebrew],
  ['csv', readRows],
  ['markdown', readStatBlocks],
]);

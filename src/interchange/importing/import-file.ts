import { setImmediate as otherWork } from 'node:timers/promises';
import { textOf, type UploadedFile } from '../../platform/http/uploaded-file';
import { Book, type Homebrew, type HouseRuleChoice, invalidRequest, notFound, Problem } from '../../rules/core';
import { cut, printedBodyOf, Warnings } from '../../rules/conversion';
import { rulesetNamed } from '../../rules/registry';
import { type ImportedShip, LONGEST_NAME } from '../interchange.shapes';
import type { Entry } from './entries';
import { IMPORTERS } from './importers';

const MOST_MS_AT_A_STRETCH = 4;
const MOST_FAULTS = 20;
const MOST_ANSWER_MIB = 64;

/** Plain data, so that it can be sent to a thread. */
export interface Upload<Bytes = Uint8Array> extends UploadedFile<Bytes> {
  format: string;
  ruleset: string;
  homebrew?: Homebrew;
  houseRules?: readonly HouseRuleChoice[];
}

/** Text that was copied from a chat or a forum may still be in its code fence. Its lines keep their numbers. */
function unfenced(text: string): string {
  const [opening] = /^\s*```[\w-]*(?=[\r\n])/.exec(text) ?? [];
  const end = text.trimEnd().length - 3;
  if (!opening || text.indexOf('```', opening.length) !== end) return text;
  return opening.replace(/\S/g, '') + text.slice(opening.length, end);
}

function shipOf(entry: Entry, book: Book): ImportedShip {
  const warnings = new Warnings();
  const { name: given, ship, sheet } = entry.read(warnings);
  const name = given ?? printedBodyOf(ship, book)?.name ?? 'Ship';
  if (given === undefined) warnings.add(`It has no name, and is called ${name}.`);
  if (name.length > LONGEST_NAME) warnings.add(`Its name is cut to ${LONGEST_NAME} characters.`);
  for (const warning of sheet.warnings) warnings.add(warning);
  for (const { message } of sheet.problems) warnings.add(`Not a legal build in ${book.id}: ${message}`);
  for (const other of entry.passedOver ?? []) warnings.add(other);
  return { name: cut(name, LONGEST_NAME), ship, warnings: warnings.inBrief() };
}

function refusalOf(first: Problem, faults: readonly Problem[]): Problem {
  const errors = faults.flatMap(({ details }) => details.errors).slice(0, MOST_FAULTS);
  const more = errors.length > 1 ? ' See "errors" for more.' : '';
  return new Problem(first.code, `${errors[0]?.message} Nothing was imported.${more}`, { ...first.details, errors });
}

/** The answer as JSON text: every ship of the file, or a refusal that names the first faults. */
export async function importFile(upload: Upload): Promise<string> {
  const importer = IMPORTERS.get(upload.format);
  if (!importer) throw notFound('import format', upload.format, [...IMPORTERS.keys()]);
  const book = new Book(rulesetNamed(upload.ruleset), upload.homebrew, upload.houseRules);
  const ships: string[] = [];
  const faults: Problem[] = [];
  let length = 0;
  let pausedAt = performance.now();
  for (const entry of importer(unfenced(textOf(upload)), book)) {
    try {
      const ship = JSON.stringify(shipOf(entry, book));
      ships.push(ship);
      length += ship.length;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const errors = error.details.errors.map((fault) => entry.locate(fault));
      faults.push(new Problem(error.code, error.message, { ...error.details, errors }));
      if (faults.length === MOST_FAULTS) break;
    }
    if (length > MOST_ANSWER_MIB * 2 ** 20) {
      throw new Problem('too-large', `The answer would pass the limit of ${MOST_ANSWER_MIB} MiB. Split the file.`);
    }
    if (performance.now() - pausedAt < MOST_MS_AT_A_STRETCH) continue;
    await otherWork();
    pausedAt = performance.now();
  }
  if (faults[0]) throw refusalOf(faults[0], faults);
  if (ships.length === 0) throw invalidRequest('The file holds no ships.', '');
  return `{"ships":[${ships.join()}]}`;
}

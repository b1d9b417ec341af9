import {
  atPath,
  Book,
  checkAnswer,
  checkShape,
  checkVariant,
  completed,
  type Draft,
  type Entry,
  type HomebrewKind,
  invalidRequest,
  isRecord,
  linked,
  type ShipSpec,
} from '../rules/core';
import { checkedSpec } from '../campaigns/ships/ship-spec';
import { LogEntry } from '../logbook/logbook.shapes';
import { rulesetNamed } from '../rules/registry';
import { CampaignExport, type ExportedRules, type ExportedShip, FORMAT, FORMAT_VERSION } from './campaign-file.shapes';

const ISO_TIME = /^([12]\d{3}-\d\d-\d\d)[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)$/;

/** The format comes first, since a newer file would otherwise be refused for fields that are no fault of its own. */
export function checkedFile(json: unknown): CampaignExport {
  const { format, formatVersion }: Partial<CampaignExport> = Object(json);
  if (format !== FORMAT) {
    throw invalidRequest(`This is not a campaign's export: its "format" must be "${FORMAT}".`, '/format');
  }
  if (typeof formatVersion === 'number' && formatVersion > FORMAT_VERSION) {
    const newer = `This file has format version ${formatVersion}, and this Skyhelm reads up to ${FORMAT_VERSION}.`;
    throw invalidRequest(`${newer} Upgrade Skyhelm to import it.`, '/formatVersion');
  }
  return checkShape(CampaignExport, json);
}

/** The record with its time as an export writes it. Tools that read JSON's dates write them again in their own way. */
export function withCheckedTime<Dated extends { createdAt: string }>(record: Dated): Dated {
  const [, day] = ISO_TIME.exec(record.createdAt) ?? [];
  const time = new Date(record.createdAt);
  // Date takes 31 February for a day in March.
  const isReal = day !== undefined && new Date(day).toJSON()?.startsWith(day) && !Number.isNaN(time.getTime());
  if (isReal) return { ...record, createdAt: time.toISOString() };
  throw invalidRequest('"createdAt" must be a time with its zone, such as 2030-01-31T12:00:00Z.', '/createdAt');
}

export function refuseRepeats(names: readonly string[], list: string): void {
  const seen = new Set<string>();
  for (const [index, name] of names.entries()) {
    if (seen.has(name)) throw invalidRequest(`${name} is in the list twice.`, `/${list}/${index}`);
    seen.add(name);
  }
}

/** Entries may name each other in any order, so their links are checked once all are in the catalog. */
export function checkedRules({ ruleset: book, houseRules, homebrew: listed }: ExportedRules): Book {
  const ruleset = rulesetNamed(book);
  refuseRepeats(
    listed.map(({ kind, id }) => `${kind}/${id}`),
    'homebrew',
  );
  const homebrew: Partial<Record<HomebrewKind, Entry[]>> = {};
  const entries = listed.map(({ kind, id, entry: draft }, index) => {
    const path = `/homebrew/${index}/entry`;
    if (!isRecord(draft)) throw invalidRequest('An entry must be an object.', path);
    const entry = atPath(path, () => completed(ruleset, kind, id, draft as Draft));
    (homebrew[kind] ??= []).push(entry);
    return { kind, entry, path };
  });
  const catalog = ruleset.catalog.with(homebrew);
  for (const { kind, entry, path } of entries) {
    atPath(path, () => Object.assign(entry, linked(catalog, kind, entry)));
  }
  return new Book(ruleset, homebrew, houseRules, catalog);
}

function checkParts({ ruleset }: Book, spec: ShipSpec, path: string): void {
  atPath(path, () => checkVariant(ruleset.ship, spec, ruleset.id));
  if (spec.shipId !== undefined) throw invalidRequest('A stored ship is written out in full.', `${path}/shipId`);
}

export function checkedShip(rules: Book, record: ExportedShip): ExportedShip {
  checkParts(rules, record.ship, '/ship');
  if (record.sheetProblem === undefined) checkedSpec(rules, record.ship);
  const voided = new Set<number>();
  record.log.forEach(({ entry, undo, voids }, index) =>
    atPath(`/log/${index}`, () => {
      const { id } = atPath('/entry', () => checkAnswer(LogEntry, entry));
      if (id !== undefined) throw invalidRequest('An exported entry has no id.', '/entry/id');
      if (voids !== undefined && (voids >= index || voided.has(voids)))
        throw invalidRequest('A void takes back an earlier entry, which no other has.', '/voids');
      if (voids !== undefined) voided.add(voids);
      checkParts(rules, undo.before, '/undo/before');
      checkParts(rules, undo.after, '/undo/after');
    }),
  );
  return withCheckedTime(record);
}

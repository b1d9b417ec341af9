import { completed, linked } from '../campaigns/homebrew/homebrew-entry';
import type { Draft, HomebrewKind } from '../campaigns/homebrew/homebrew.shapes';
import { CampaignRules } from '../campaigns/rules/campaign-rules';
import { checkedSpec } from '../campaigns/ships/ship-spec';
import { LogEntry } from '../logbook/logbook.shapes';
import { checkAnswer, checkShape, checkVariant } from '../platform/validation';
import type { Entry } from '../rules/core/catalog/entries';
import { atPath, invalidRequest } from '../rules/core/problem';
import type { ShipSpec } from '../rules/core/ship/ship.shapes';
import { rulesetNamed } from '../rules/registry';
import { CampaignExport, type ExportedRules, type ExportedShip, FORMAT, FORMAT_VERSION } from './campaign-file.shapes';

const ISO_TIME = /^[12]\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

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

export function checkTime({ createdAt }: { createdAt: string }): void {
  if (ISO_TIME.test(createdAt) && new Date(createdAt).toJSON() === createdAt) return;
  throw invalidRequest('"createdAt" must be a time such as 2030-01-31T12:00:00.000Z.', '/createdAt');
}

export function refuseRepeats(names: readonly string[], list: string): void {
  const seen = new Set<string>();
  const index = names.findIndex((name) => seen.size === seen.add(name).size);
  if (index >= 0) throw invalidRequest(`${names[index]} is in the list twice.`, `/${list}/${index}`);
}

/** Entries may name each other in any order, so their links are checked once all are in the catalog. */
export function checkedRules({ ruleset: book, houseRules, homebrew: listed }: ExportedRules): CampaignRules {
  const ruleset = rulesetNamed(book);
  refuseRepeats(
    listed.map(({ kind, id }) => `${kind}/${id}`),
    'homebrew',
  );
  const homebrew: Partial<Record<HomebrewKind, Entry[]>> = {};
  const entries = listed.map(({ kind, id, entry: draft }, index) => {
    const path = `/homebrew/${index}/entry`;
    if (typeof draft !== 'object' || !draft) throw invalidRequest('An entry must be an object.', path);
    const entry = atPath(path, () => completed(ruleset, kind, id, draft as Draft));
    (homebrew[kind] ??= []).push(entry);
    return { kind, entry, path };
  });
  const catalog = ruleset.catalog.with(homebrew);
  for (const { kind, entry, path } of entries) {
    atPath(path, () => Object.assign(entry, linked(catalog, kind, entry)));
  }
  return new CampaignRules(ruleset, homebrew, houseRules, catalog);
}

function checkParts({ ruleset }: CampaignRules, spec: ShipSpec, path: string): void {
  atPath(path, () => checkVariant(ruleset.ship, spec, ruleset.id));
  if (spec.shipId !== undefined) throw invalidRequest('A stored ship is written out in full.', `${path}/shipId`);
}

export function checkShip(rules: CampaignRules, record: ExportedShip): void {
  checkTime(record);
  checkParts(rules, record.ship, '/ship');
  if (record.sheetProblem === undefined) checkedSpec(rules, record.ship);
  record.log.forEach(({ entry, undo }, index) =>
    atPath(`/log/${index}`, () => {
      const { id } = atPath('/entry', () => checkAnswer(LogEntry, entry));
      if (id !== undefined) throw invalidRequest('An exported entry has no id.', '/entry/id');
      checkParts(rules, undo.before, '/undo/before');
      checkParts(rules, undo.after, '/undo/after');
    }),
  );
}

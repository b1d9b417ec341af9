import { Injectable } from '@nestjs/common';
import { Raw } from 'typeorm';
import {
  type Book,
  completed,
  type Draft,
  type Entry,
  HOMEBREW_KINDS,
  type HomebrewKind,
  isOpen,
  linked,
  looseKey,
  mapTexts,
  notFound,
  Problem,
  SINGULAR,
} from '../../rules/core';
import type { Page, PageQuery } from '../../platform/paging/paging';
import { Gate, type Visit } from '../access/gate.service';
import { CampaignRow } from '../campaign.entity';
import type { KeyedCall } from '../records/keyed-call';
import { bytesOfRecord, checkCount, spendBytes } from '../records/quotas';
import { storedPage } from '../records/stored-records';
import { checkVersion } from '../records/versions';
import { CampaignRulesService } from '../rules/campaign-rules.service';
import { refuseBrokenShips } from '../ships/ship-records';
import { HomebrewRow } from './homebrew.entity';
import { type HomebrewHeading } from './homebrew.shapes';

export const MOST_HOMEBREW = 2000;

export type EntryIds = 'campaignId' | 'entryId';
export type ListCall = KeyedCall<'campaignId', unknown, PageQuery>;

export interface VersionedEntry {
  entry: Entry;
  version: number;
  created?: boolean;
}

const NOT_HIDDEN = Raw(() => "entry ->> 'hidden' IS DISTINCT FROM 'true'");

/** The rows that exist for this key. */
const rowsFor = ({ campaign, key }: Visit) => ({
  campaignId: campaign.id,
  ...(key.role !== 'gm' && { entry: NOT_HIDDEN }),
});

/** By id, or by name in any spelling. */
async function getRow(visit: Visit, rules: Book, kind: HomebrewKind, name: string) {
  const id = rules.catalog.find(kind, name)?.id ?? name;
  const row = await visit.session.orm.findOneBy(HomebrewRow, { ...rowsFor(visit), kind, id });
  if (row) return row;
  throw notFound(
    `homebrew ${SINGULAR[kind]}`,
    name,
    rules.homebrew[kind]?.filter((entry) => visit.key.role === 'gm' || isOpen(entry)).map((entry) => entry.id),
  );
}

/** Ids are found in any spelling, so `squid-ship` would hide `squidship` from the ships that use it. */
function refuseLookalike({ catalog }: Book, kind: HomebrewKind, id: string): void {
  const other = catalog.find(kind, id)?.id;
  if (other === undefined || other === id || looseKey(other) !== looseKey(id)) return;
  throw new Problem('conflict', `${id} reads the same as ${other}. Use that id to replace it, or another.`, {
    path: '/id',
  });
}

function refuseLooseEnds({ catalog, homebrew }: Book): void {
  for (const kind of HOMEBREW_KINDS) {
    for (const entry of homebrew[kind] ?? []) {
      mapTexts(catalog.shapeOf(kind), entry, (id, field) => {
        if (!field.kind || catalog.find(field.kind, id)) return id;
        throw new Problem('conflict', `The homebrew ${SINGULAR[kind]} ${entry.id} uses ${id}. Change that first.`);
      });
    }
  }
}

export async function nextVersion({ session, campaign }: Visit): Promise<number> {
  const homebrewVersion = campaign.homebrewVersion + 1;
  await session.orm.update(CampaignRow, { id: campaign.id }, { homebrewVersion });
  return homebrewVersion;
}

const others = (rules: Book, kind: HomebrewKind, id: string): Entry[] =>
  rules.homebrew[kind]?.filter((entry) => entry.id !== id) ?? [];

@Injectable()
export class HomebrewService {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
  ) {}

  headings(call: ListCall): Promise<Page<HomebrewHeading>> {
    const heading = ({ kind, id, entry, version }: HomebrewRow) => ({
      kind,
      id,
      name: entry.name,
      hidden: entry.hidden,
      version,
    });
    return this.gate.read(call, (visit) => storedPage(visit.session, HomebrewRow, rowsFor(visit), call.query, heading));
  }

  list(kind: HomebrewKind, call: ListCall): Promise<Page<Entry>> {
    return this.gate.read(call, async (visit) => {
      const { catalog } = await this.rules.of(visit);
      return storedPage(visit.session, HomebrewRow, { ...rowsFor(visit), kind }, call.query, ({ entry }) => {
        call.catalogs?.set(entry, catalog);
        return entry;
      });
    });
  }

  get(kind: HomebrewKind, call: KeyedCall<EntryIds>): Promise<VersionedEntry> {
    return this.gate.read(call, async (visit) => {
      const rules = await this.rules.of(visit);
      const row = await getRow(visit, rules, kind, call.ids.entryId);
      call.catalogs?.set(row.entry, rules.catalog);
      return row;
    });
  }

  put(kind: HomebrewKind, call: KeyedCall<EntryIds, Draft>): Promise<VersionedEntry> {
    const id = call.ids.entryId;
    return this.gate.write(call, async (visit) => {
      const { orm } = visit.session;
      const where = { campaignId: visit.campaign.id, kind, id };
      const old = await orm.findOneBy(HomebrewRow, where);
      checkVersion(call, old?.version);

      const before = await this.rules.of(visit);
      const entry = linked(before.catalog, kind, completed(before.ruleset, kind, id, call.body));
      refuseLookalike(before, kind, id);
      const after = before.withHomebrew({ [kind]: [...others(before, kind, id), entry] });
      after.checkBuilds(kind, id);
      // No stored ship can be using an id that is new.
      if (before.catalog.find(kind, id)) await refuseBrokenShips(visit, before, after);

      const content = { entry, version: await nextVersion(visit), bytes: bytesOfRecord(entry) };
      if (!old) await checkCount(visit, HomebrewRow, MOST_HOMEBREW, 'homebrew entries');
      await spendBytes(visit, content.bytes - (old?.bytes ?? 0));
      await (old ? orm.update(HomebrewRow, where, content) : orm.insert(HomebrewRow, { ...where, ...content }));
      call.catalogs?.set(entry, after.catalog);
      return { ...content, created: !old };
    });
  }

  delete(kind: HomebrewKind, call: KeyedCall<EntryIds>): Promise<void> {
    return this.gate.write(call, async (visit) => {
      const before = await this.rules.of(visit);
      const { campaignId, id, version, bytes } = await getRow(visit, before, kind, call.ids.entryId);
      checkVersion(call, version);
      const after = before.withHomebrew({ [kind]: others(before, kind, id) });
      refuseLooseEnds(after);
      await refuseBrokenShips(visit, before, after);
      await visit.session.orm.delete(HomebrewRow, { campaignId, kind, id });
      await spendBytes(visit, -bytes);
      await nextVersion(visit);
    });
  }
}

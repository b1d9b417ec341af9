import { Controller } from '@nestjs/common';
import { addMethod } from '../../platform/http/methods';
import { pageOf, PageQuery } from '../../platform/paging/paging';
import { CampaignRoute, type RestCall } from '../records/campaign-route';
import { etagOf } from '../records/versions';
import { type EntryIds, HomebrewService, type ListCall, type VersionedEntry } from './homebrew.service';
import type { Draft } from '../../rules/core';
import { HOMEBREW_SHELVES, HomebrewHeading } from './homebrew.shapes';

const tag = 'Homebrew';

@Controller()
export class HomebrewController {
  constructor(readonly service: HomebrewService) {}

  @CampaignRoute('GET /:campaignId/homebrew', {
    role: 'viewer',
    tag,
    summary: 'List all homebrew in brief',
    query: PageQuery,
    answer: pageOf(HomebrewHeading),
  })
  listHomebrew(call: ListCall) {
    return this.service.headings(call);
  }
}

/** The body is the bare entry, as in a catalog, so its version goes only in the ETag. */
function send({ reply }: RestCall, { entry, version, created }: VersionedEntry) {
  reply.header('etag', etagOf(version)).status(created ? 201 : 200);
  return entry;
}

for (const { kind, noun, entry, draft, one, many } of HOMEBREW_SHELVES) {
  const shelf = `/:campaignId/homebrew/${kind}` as const;
  addMethod(
    HomebrewController,
    `listHomebrew${many}`,
    CampaignRoute(`GET ${shelf}`, {
      role: 'viewer',
      tag,
      summary: `List homebrew ${kind}`,
      query: PageQuery,
      answer: pageOf(entry),
    }),
    ({ service }, call: ListCall) => service.list(kind, call),
  );
  addMethod(
    HomebrewController,
    `getHomebrew${one}`,
    CampaignRoute(`GET ${shelf}/:entryId`, {
      role: 'viewer',
      tag,
      summary: `Read one homebrew ${noun} entry`,
      answer: entry,
    }),
    async ({ service }, call: RestCall<EntryIds>) => send(call, await service.get(kind, call)),
  );
  addMethod(
    HomebrewController,
    `putHomebrew${one}`,
    CampaignRoute(`PUT ${shelf}/:entryId`, {
      role: 'gm',
      tag,
      summary: `Add or replace one homebrew ${noun} entry`,
      description: "With a printed entry's id, it takes that entry's place in this campaign.",
      body: draft,
      otherStatus: 201,
      answer: entry,
      problems: ['unknown-id', 'not-in-ruleset', 'not-allowed', 'conflict'],
    }),
    async ({ service }, call: RestCall<EntryIds, Draft>) => send(call, await service.put(kind, call)),
  );
  addMethod(
    HomebrewController,
    `deleteHomebrew${one}`,
    CampaignRoute(`DELETE ${shelf}/:entryId`, {
      role: 'gm',
      tag,
      summary: `Delete one homebrew ${noun} entry`,
      problems: ['conflict'],
    }),
    ({ service }, call: RestCall<EntryIds>) => service.delete(kind, call),
  );
}

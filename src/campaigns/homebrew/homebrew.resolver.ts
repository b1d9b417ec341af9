import { Resolver } from '@nestjs/graphql';
import { addMethod } from '../../platform/http/methods';
import { pageOf, PageQuery } from '../../platform/paging/paging';
import { CampaignMutation, CampaignQuery } from '../records/campaign-operation';
import type { KeyedCall } from '../records/keyed-call';
import { type EntryIds, HomebrewService, type ListCall } from './homebrew.service';
import type { Draft } from '../../rules/core';
import { HOMEBREW_SHELVES, HomebrewHeading } from './homebrew.shapes';

const ids = ['campaignId', 'entryId'];

@Resolver()
export class HomebrewResolver {
  constructor(readonly service: HomebrewService) {}

  @CampaignQuery({
    role: 'viewer',
    description: "All of a campaign's homebrew, in brief.",
    args: PageQuery,
    answer: pageOf(HomebrewHeading),
  })
  homebrew(call: ListCall) {
    return this.service.headings(call);
  }
}

for (const { kind, noun, entry, draft, one, many } of HOMEBREW_SHELVES) {
  addMethod(
    HomebrewResolver,
    `homebrew${many}`,
    CampaignQuery({ role: 'viewer', description: `A campaign's own ${kind}.`, args: PageQuery, answer: pageOf(entry) }),
    ({ service }, call: ListCall) => service.list(kind, call),
  );
  addMethod(
    HomebrewResolver,
    `homebrew${one}`,
    CampaignQuery({ role: 'viewer', description: `One homebrew ${noun} entry.`, ids, answer: entry }),
    async ({ service }, call: KeyedCall<EntryIds>) => (await service.get(kind, call)).entry,
  );
  addMethod(
    HomebrewResolver,
    `putHomebrew${one}`,
    CampaignMutation({
      role: 'gm',
      description: `Adds or replaces one homebrew ${noun} entry.`,
      ids,
      input: draft,
      answer: entry,
      versioned: true,
    }),
    async ({ service }, call: KeyedCall<EntryIds, Draft>) => (await service.put(kind, call)).entry,
  );
  addMethod(
    HomebrewResolver,
    `deleteHomebrew${one}`,
    CampaignMutation({ role: 'gm', description: `Deletes one homebrew ${noun} entry.`, ids, versioned: true }),
    ({ service }, call: KeyedCall<EntryIds>) => service.delete(kind, call),
  );
}

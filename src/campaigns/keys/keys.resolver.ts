import { Resolver } from '@nestjs/graphql';
import { pageOf, PageQuery } from '../../platform/paging/paging';
import { CampaignMutation, CampaignQuery } from '../records/campaign-operation';
import type { KeyedCall } from '../records/keyed-call';
import { CampaignKey, KeyRequest } from './key.shapes';
import { KeysService } from './keys.service';

@Resolver()
export class KeysResolver {
  constructor(private readonly service: KeysService) {}

  @CampaignMutation({
    role: 'gm-or-admin',
    description: 'Issues a key.',
    input: KeyRequest,
    answer: CampaignKey,
    idempotent: true,
  })
  createKey(call: KeyedCall<'campaignId', KeyRequest>) {
    return this.service.create(call);
  }

  @CampaignQuery({
    role: 'gm',
    description: "A campaign's keys, without their secrets.",
    args: PageQuery,
    answer: pageOf(CampaignKey),
  })
  keys(call: KeyedCall<'campaignId', unknown, PageQuery>) {
    return this.service.list(call);
  }

  @CampaignQuery({ role: 'viewer', description: 'What the key of this request allows.', answer: CampaignKey })
  ownKey(call: KeyedCall<'campaignId'>) {
    return this.service.own(call);
  }

  @CampaignMutation({ role: 'gm', description: 'Revokes a key.', ids: ['campaignId', 'keyId'] })
  revokeKey(call: KeyedCall<'campaignId' | 'keyId'>) {
    return this.service.revoke(call);
  }
}

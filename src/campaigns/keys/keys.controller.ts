import { Controller } from '@nestjs/common';
import { pageOf, PageQuery } from '../../platform/paging/paging';
import { CampaignRoute, type RestCall } from '../records/campaign-route';
import { CampaignKey, KeyRequest } from './key.shapes';
import { KeysService } from './keys.service';

@Controller()
export class KeysController {
  constructor(private readonly keys: KeysService) {}

  @CampaignRoute('POST /:campaignId/keys', {
    role: 'gm-or-admin',
    summary: 'Issue a key',
    description: "For a game master. The server's ADMIN_KEY may issue a game master key, to recover a campaign.",
    body: KeyRequest,
    answer: CampaignKey,
    status: 201,
    problems: ['unknown-id'],
    example: { role: 'viewer', name: 'The stream overlay' },
  })
  createKey(call: RestCall<'campaignId', KeyRequest>) {
    return this.keys.create(call);
  }

  @CampaignRoute('GET /:campaignId/keys', {
    role: 'gm',
    summary: 'List the keys',
    query: PageQuery,
    answer: pageOf(CampaignKey),
  })
  listKeys(call: RestCall<'campaignId', unknown, PageQuery>) {
    return this.keys.list(call);
  }

  @CampaignRoute('GET /:campaignId/key', {
    role: 'viewer',
    summary: 'Read what the key of this request allows',
    answer: CampaignKey,
    versioned: false,
  })
  getOwnKey(call: RestCall<'campaignId'>) {
    return this.keys.own(call);
  }

  @CampaignRoute('DELETE /:campaignId/keys/:keyId', {
    role: 'gm',
    summary: 'Revoke a key',
    versioned: false,
    problems: ['conflict'],
  })
  revokeKey(call: RestCall<'campaignId' | 'keyId'>) {
    return this.keys.revoke(call);
  }
}

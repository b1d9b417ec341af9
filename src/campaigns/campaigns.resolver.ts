import { Resolver } from '@nestjs/graphql';
import { Campaign, CampaignChange, CampaignRequest } from './campaign.shapes';
import { CampaignsService } from './campaigns.service';
import { CampaignMutation, CampaignQuery } from './records/campaign-operation';
import type { KeyedCall } from './records/keyed-call';

@Resolver()
export class CampaignsResolver {
  constructor(private readonly campaigns: CampaignsService) {}

  @CampaignMutation({
    role: 'sign-up',
    description: 'Creates a campaign.',
    ids: [],
    input: CampaignRequest,
    answer: Campaign,
    idempotent: true,
  })
  createCampaign(call: KeyedCall<never, CampaignRequest>) {
    return this.campaigns.create(call);
  }

  @CampaignQuery({ role: 'viewer', description: 'A campaign.', answer: Campaign })
  campaign(call: KeyedCall) {
    return this.campaigns.get(call);
  }

  @CampaignMutation({
    role: 'gm',
    description: "Changes a campaign's name or house rules.",
    input: CampaignChange,
    answer: Campaign,
    versioned: true,
  })
  changeCampaign(call: KeyedCall<'campaignId', CampaignChange>) {
    return this.campaigns.change(call);
  }

  @CampaignMutation({ role: 'gm', description: 'Deletes a campaign and all that it holds.', versioned: true })
  deleteCampaign(call: KeyedCall) {
    return this.campaigns.delete(call);
  }
}

import { Controller } from '@nestjs/common';
import { Campaign, CampaignChange, CampaignRequest } from './campaign.shapes';
import { CampaignsService } from './campaigns.service';
import { CampaignRoute, type RestCall } from './records/campaign-route';

@Controller()
export class CampaignsController {
  constructor(private readonly campaigns: CampaignsService) {}

  @CampaignRoute('POST /', {
    role: 'sign-up',
    summary: 'Create a campaign',
    description: "Needs the server's ADMIN_KEY if it has one. Keep `gmKey`: it is shown only once.",
    key: 'optional',
    body: CampaignRequest,
    answer: Campaign,
    status: 201,
    problems: ['unknown-id'],
    example: { name: 'The Rock of Bral', ruleset: 'wayfarer' },
  })
  createCampaign(call: RestCall<never, CampaignRequest>) {
    return this.campaigns.create(call);
  }

  @CampaignRoute('GET /:campaignId', { role: 'viewer', summary: 'Read a campaign', answer: Campaign })
  getCampaign(call: RestCall) {
    return this.campaigns.get(call);
  }

  @CampaignRoute('PATCH /:campaignId', {
    role: 'gm',
    summary: "Change a campaign's settings",
    body: CampaignChange,
    answer: Campaign,
    problems: ['unknown-id', 'conflict'],
    example: { name: 'Beyond the Rock' },
  })
  changeCampaign(call: RestCall<'campaignId', CampaignChange>) {
    return this.campaigns.change(call);
  }

  @CampaignRoute('DELETE /:campaignId', { role: 'gm', summary: 'Delete a campaign and all that it holds' })
  deleteCampaign(call: RestCall) {
    return this.campaigns.delete(call);
  }
}

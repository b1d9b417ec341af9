import { Controller } from '@nestjs/common';
import { Campaign } from '../campaigns/campaign.shapes';
import { CampaignRoute, type RestCall } from '../campaigns/records/campaign-route';
import { JSON_TYPE } from '../platform/http/ready-answer';
import { CampaignExport, CampaignImportQuery, MOST_FILE_BYTES } from './campaign-file.shapes';
import { ExportService } from './export.service';
import { ImportService } from './import.service';

@Controller()
export class CampaignFilesController {
  constructor(
    private readonly exports: ExportService,
    private readonly imports: ImportService,
  ) {}

  @CampaignRoute('GET /:campaignId/export', {
    role: 'gm',
    summary: 'Export a campaign as one file',
    answer: CampaignExport,
  })
  async exportCampaign(call: RestCall) {
    const file = await this.exports.export(call);
    call.reply.type(JSON_TYPE);
    return file;
  }

  @CampaignRoute('POST /import', {
    role: 'sign-up',
    summary: 'Create a campaign from an export',
    description: "Needs the server's ADMIN_KEY if it has one. The body is the file that an export gave.",
    key: 'optional',
    query: CampaignImportQuery,
    file: { types: ['application/json'], maxBytes: MOST_FILE_BYTES },
    answer: Campaign,
    status: 201,
    problems: ['unknown-id', 'not-in-ruleset', 'not-allowed'],
  })
  importCampaign(call: RestCall<never, Buffer, CampaignImportQuery>) {
    return this.imports.import(call, call.query.ruleset);
  }
}

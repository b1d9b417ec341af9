import { Controller } from '@nestjs/common';
import { CampaignRoute, type RestCall } from '../campaigns/records/campaign-route';
import { pageOf, PageQuery } from '../platform/paging/paging';
import { CALCULATIONS } from '../rules/registry';
import { Job, JobRequest } from './job.shapes';
import { type JobIds, JobsService } from './jobs.service';

const tag = 'Jobs';
const example = CALCULATIONS.get('simulation')?.[0];

@Controller()
export class JobsController {
  constructor(private readonly jobs: JobsService) {}

  @CampaignRoute('POST /:campaignId/jobs', {
    role: 'gm',
    tag,
    summary: 'Start a long calculation',
    body: JobRequest,
    answer: Job,
    status: 202,
    problems: ['conflict', 'unknown-id', 'not-in-ruleset', 'not-allowed', 'dice-needed', 'dice-left-over'],
    example: { name: 'simulation', body: { ruleset: example?.ruleset.id, ...example?.calculation.examples[0] } },
  })
  async createJob(call: RestCall<'campaignId', JobRequest>) {
    const job = await this.jobs.create(call);
    call.reply.header('location', `/v1/campaigns/${call.ids.campaignId}/jobs/${job.id}`);
    return job;
  }

  @CampaignRoute('GET /:campaignId/jobs', {
    role: 'gm',
    tag,
    summary: 'List jobs',
    query: PageQuery,
    answer: pageOf(Job),
  })
  listJobs(call: RestCall<'campaignId', unknown, PageQuery>) {
    return this.jobs.list(call);
  }

  @CampaignRoute('GET /:campaignId/jobs/:jobId', {
    role: 'gm',
    tag,
    summary: "Read a job's progress or result",
    answer: Job,
  })
  getJob(call: RestCall<JobIds>) {
    return this.jobs.get(call);
  }

  @CampaignRoute('POST /:campaignId/jobs/:jobId/cancel', {
    role: 'gm',
    tag,
    summary: 'Cancel a job',
    answer: Job,
    status: 200,
    problems: ['conflict'],
  })
  cancelJob(call: RestCall<JobIds>) {
    return this.jobs.cancel(call);
  }

  @CampaignRoute('DELETE /:campaignId/jobs/:jobId', {
    role: 'gm',
    tag,
    summary: 'Delete a job, finished or not',
    versioned: false,
  })
  deleteJob(call: RestCall<JobIds>) {
    return this.jobs.delete(call);
  }
}

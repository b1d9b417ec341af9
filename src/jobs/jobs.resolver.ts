import { Resolver } from '@nestjs/graphql';
import { CampaignMutation, CampaignQuery } from '../campaigns/records/campaign-operation';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { pageOf, PageQuery } from '../platform/paging/paging';
import { Job, JobRequest } from './job.shapes';
import { type JobIds, JobsService } from './jobs.service';

const ids = ['campaignId', 'jobId'];

@Resolver()
export class JobsResolver {
  constructor(private readonly service: JobsService) {}

  @CampaignMutation({
    role: 'gm',
    description: 'Starts a long calculation.',
    input: JobRequest,
    answer: Job,
    idempotent: true,
  })
  createJob(call: KeyedCall<'campaignId', JobRequest>) {
    return this.service.create(call);
  }

  @CampaignQuery({
    role: 'gm',
    description: "A campaign's jobs, without their results.",
    args: PageQuery,
    answer: pageOf(Job),
  })
  jobs(call: KeyedCall<'campaignId', unknown, PageQuery>) {
    return this.service.list(call);
  }

  @CampaignQuery({ role: 'gm', description: "A job's progress or result.", ids, answer: Job })
  job(call: KeyedCall<JobIds>) {
    return this.service.get(call);
  }

  @CampaignMutation({ role: 'gm', description: 'Cancels a job.', ids, answer: Job, idempotent: true })
  cancelJob(call: KeyedCall<JobIds>) {
    return this.service.cancel(call);
  }

  @CampaignMutation({ role: 'gm', description: 'Deletes a job, finished or not.', ids })
  deleteJob(call: KeyedCall<JobIds>) {
    return this.service.delete(call);
  }
}

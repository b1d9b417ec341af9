import { Choice, Decimal, Id, Json, Named, Text } from '../rules/core';

const JOB_STATUSES = ['queued', 'running', 'completed', 'failed', 'cancelled'] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

@Named('JobRequest', 'A calculation that is too long for one request.')
export class JobRequest {
  @Id("The name in the calculation's path, such as simulation.", { required: true }) name!: string;
  @Json("Its body, as REST takes it. `ruleset` may be left out, and the campaign's rules and ships apply.", {
    required: true,
  })
  body!: unknown;
}

@Named('Job', 'A calculation that runs in the background.')
export class Job {
  @Id('The id.', { required: true }) id!: string;
  @Id('The calculation.', { required: true }) name!: string;
  @Choice('How it stands.', 'JobStatus', JOB_STATUSES, { required: true }) status!: JobStatus;
  @Decimal('How much is done, from 0 to 1. It never falls.', { required: true }) progress!: number;
  @Json("The calculation's answer, once completed. Lists leave it out.") result?: unknown;
  @Json('Why it failed, as a request would have been told.') problem?: unknown;
  @Text('When it was sent, in ISO 8601.', { required: true }) createdAt!: string;
  @Text('When it ended.') finishedAt?: string;
}

import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { bookFor } from '../calculations/calculations.service';
import { Gate, type Visit } from '../campaigns/access/gate.service';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { bytesOfRecord, checkCount, spendBytes } from '../campaigns/records/quotas';
import { findRecord, storedPage } from '../campaigns/records/stored-records';
import { CampaignScopes } from '../campaigns/rules/campaign-scopes';
import { isUnavailable } from '../platform/database/outage';
import { Signals } from '../platform/database/signals.service';
import { atPath, checkVariant, invalidRequest, MOST_RUNS_IN_JOB, notFound, Problem, unknownId } from '../rules/core';
import type { Page, PageQuery } from '../platform/paging/paging';
import { CALCULATIONS } from '../rules/registry';
import { Workers } from '../workers/workers.service';
import { type Task, taskOf } from '../workers/task';
import { valueOf } from '../workers/worker-pool';
import { limitsOf } from './job-limits';
import { JOB_ENDED } from './job-runner.service';
import { cancelJob, JobStore, UNFINISHED } from './job-store.service';
import { JobRow } from './job.entity';
import type { Job, JobRequest } from './job.shapes';

export type JobIds = 'campaignId' | 'jobId';

const MOST_JOBS = 100;
const MOST_UNFINISHED = { inCampaign: 10, inAll: 1000 };
/** Enough of a calculation to meet what is wrong with its input. */
const WORK_OF_A_TRY = 100_000;

const present = ({ id, name, status, progress, problem, createdAt, finishedAt }: JobRow): Job => ({
  id,
  name,
  status,
  progress,
  problem: problem ?? undefined,
  createdAt: createdAt.toISOString(),
  finishedAt: finishedAt?.toISOString(),
});

async function getJob(visit: Visit, id: string): Promise<JobRow> {
  const row = await findRecord(visit, JobRow, id);
  if (!row) throw notFound('job', id);
  return row;
}

async function checkRoom({ session, campaign }: Visit): Promise<void> {
  await checkCount({ session, campaign }, JobRow, MOST_JOBS, 'jobs');
  const unfinished = await session.sql<{ own: boolean }>(
    `SELECT campaign_id = $1 AS own FROM jobs WHERE ${UNFINISHED}`,
    [campaign.id],
  );
  if (unfinished.filter(({ own }) => own).length >= MOST_UNFINISHED.inCampaign) {
    const message = `A campaign has at most ${MOST_UNFINISHED.inCampaign} unfinished jobs. Wait for one, or cancel it.`;
    throw new Problem('conflict', message);
  }
  if (unfinished.length >= MOST_UNFINISHED.inAll) {
    throw new Problem('unavailable', `The queue of jobs is full (${MOST_UNFINISHED.inAll}).`, {
      retryAfterSeconds: 60,
    });
  }
}

function underBody(error: unknown): never {
  throw error instanceof Problem && !isUnavailable(error) ? error.under('/body') : error;
}

/** Jobs are the game master's: a result shows every ship's figures. */
@Injectable()
export class JobsService {
  constructor(
    private readonly gate: Gate,
    private readonly scopes: CampaignScopes,
    private readonly signals: Signals,
    private readonly workers: Workers,
    private readonly store: JobStore,
  ) {}

  async create(call: KeyedCall<'campaignId', JobRequest>): Promise<Job> {
    const task = await this.checkedTask(call);
    return this.gate.write(call, async (visit) => {
      const [id, bytes] = [randomUUID(), bytesOfRecord(task)];
      await checkRoom(visit);
      await spendBytes(visit, bytes);
      await this.store.add(visit.session, id, visit.campaign.id, task, bytes);
      return present(await getJob(visit, id));
    });
  }

  list(call: KeyedCall<'campaignId', unknown, PageQuery>): Promise<Page<Job>> {
    return this.gate.read(call, ({ session, campaign }) =>
      storedPage(session, JobRow, { campaignId: campaign.id }, call.query, present),
    );
  }

  get(call: KeyedCall<JobIds>): Promise<Job> {
    return this.gate.read(call, async (visit) => {
      const row = await getJob(visit, call.ids.jobId);
      if (row.status !== 'completed') return present(row);
      const [stored] = await visit.session.sql<Pick<Job, 'result'>>('SELECT result FROM jobs WHERE id = $1', [row.id]);
      return { ...present(row), ...stored };
    });
  }

  cancel(call: KeyedCall<JobIds>): Promise<Job> {
    return this.gate.write(call, async (visit) => {
      const { id } = await getJob(visit, call.ids.jobId);
      await cancelJob(visit.session, id);
      const row = await getJob(visit, id);
      if (row.status !== 'cancelled') throw new Problem('conflict', `The job has already ${row.status}.`);
      this.signals.send(visit.session, JOB_ENDED, id);
      return present(row);
    });
  }

  delete(call: KeyedCall<JobIds>): Promise<void> {
    return this.gate.write(call, async (visit) => {
      const { id, bytes } = await getJob(visit, call.ids.jobId);
      await visit.session.orm.delete(JobRow, { id });
      await spendBytes(visit, -bytes);
      this.signals.send(visit.session, JOB_ENDED, id);
    });
  }

  /** Begins the calculation, with no connection held, so that a bad one is refused now and not left to fail later. */
  private async checkedTask(call: KeyedCall<'campaignId', JobRequest>): Promise<Task> {
    const { caller } = call;
    const { name, body } = call.body;
    const { id, ruleset } = await this.gate.read(call, ({ campaign }) => campaign);
    if (!CALCULATIONS.has(name)) throw unknownId('calculation', name, [...CALCULATIONS.keys()], '/name');
    if (typeof body !== 'object' || body === null || Array.isArray(body))
      throw invalidRequest('body must be an object.', '/body');
    const whole = { ruleset, ...body };
    const book = atPath('/body', () => bookFor(name, whole));
    const request = atPath('/body', () => checkVariant(book.request, whole, book.ruleset.id));
    if ((request.campaignId ?? id) !== id)
      throw invalidRequest('A job belongs to the campaign in its path.', '/body/campaignId');
    const campaign = await this.scopes.scopeOf(id, book, request, caller).catch(underBody);
    const task = atPath('/body', () => taskOf(book, request, randomUUID(), campaign));

    // The first step of a study is short, and ends in an estimate of the whole.
    const { isStudy, allowance } = limitsOf(task);
    const work = isStudy ? allowance.work : WORK_OF_A_TRY;
    const report = await this.workers.of(book).probe(task, { ...allowance, work }, MOST_RUNS_IN_JOB, caller);
    if (isStudy || report.spent.work <= work) atPath('/body', () => valueOf(report));
    return task;
  }
}

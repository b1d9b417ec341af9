import { Injectable } from '@nestjs/common';
import AsyncLock from 'async-lock';
import type { Statement } from '../../platform/database/session';
import { Gate } from '../access/gate.service';
import { type Access, type Change, commit, untilNotOvertaken } from './change';
import { idempotencyRecord } from './idempotency';
import type { KeyedCall } from './keyed-call';

export interface Decision<Answer> {
  change: Change;
  answer: Answer;
}

/**
 * The frequent writes: a command, a log entry, a ship. Each reads in one statement, decides with no lock or connection
 * held, and commits in one statement. If another write came in between, it starts again.
 */
@Injectable()
export class Changes {
  /** On one instance, changes to one record queue up instead of overtaking each other. */
  private readonly queues = new AsyncLock({ maxPending: Infinity });

  constructor(private readonly gate: Gate) {}

  /** `query` is from `besideKey`, and finds the record that `decide` is given. */
  make<Row, Answer>(
    call: KeyedCall,
    query: [Statement, unknown],
    decide: (access: Access, row: Row | undefined) => Promise<Decision<Answer>>,
  ): Promise<Answer> {
    const attempt = async () => {
      const access = await this.gate.readWith<Row>(call, query);
      const earlier = await this.gate.replay<Answer>(call, access);
      if (earlier) return earlier;
      const { change, answer } = await decide(access, access.row);
      await commit(access, change, idempotencyRecord(call, answer));
      return answer;
    };
    return this.queues.acquire(Object.values(call.ids).join(), () => untilNotOvertaken(attempt));
  }
}

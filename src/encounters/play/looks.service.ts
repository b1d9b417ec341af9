import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/http/caller';
import type { Played } from '../../rules/core';
import { type Head, moveAt } from '../storage/heads';
import { MoveRunner } from './move.runner';
import type { Stage } from './stages.service';

/** What may be done in a battle as it stands. Requests share it, so nothing may change it. */
export type Look = Pick<Played, 'options' | 'autopilot' | 'reach'>;

type Looks = Pick<Head, 'version' | 'snapshot'> & { forPlayer?: Look; forGameMaster?: Look };

/** Everybody at a table reads each version of a battle, so its options are worked out once for them all. */
@Injectable()
export class LooksService {
  /** Only the version that was last asked for, and only for as long as its stage is kept. */
  private readonly latest = new WeakMap<Stage, Looks>();

  constructor(private readonly runner: MoveRunner) {}

  async at(stage: Stage, head: Head, asked: { forPlayer: boolean; reach?: boolean }, caller: Caller): Promise<Look> {
    if (head.finished) return { options: [], autopilot: [] };
    const looks = this.looksAt(stage, head);
    const reader = asked.forPlayer ? 'forPlayer' : 'forGameMaster';
    const known = looks[reader];
    if (known && !asked.reach) {
      caller.budget.addLines(known.options.length);
      return known;
    }
    const order = { ...moveAt(head, { kind: 'look' }), ...asked };
    const { options, autopilot, reach } = await this.runner.play(stage, order, caller);
    looks[reader] = { options, autopilot };
    return { options, autopilot, reach };
  }

  private looksAt(stage: Stage, { version, snapshot }: Head): Looks {
    let looks = this.latest.get(stage);
    if (looks?.version !== version || looks.snapshot !== snapshot)
      this.latest.set(stage, (looks = { version, snapshot }));
    return looks;
  }
}

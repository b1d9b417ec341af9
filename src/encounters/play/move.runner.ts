import { Injectable } from '@nestjs/common';
import { Lanes } from '../../analysis/workers/lanes.service';
import { hereIfShort } from '../../analysis/workers/short-work';
import type { Caller } from '../../platform/http/caller';
import { type MoveOrder, type Played, playMove } from '../../rules/core/encounter/move';
import type { Stage } from './stages.service';

/** Plays moves, and long runs of the autopilot in a worker thread. Call it with no connection held. */
@Injectable()
export class MoveRunner {
  constructor(private readonly lanes: Lanes) {}

  play(stage: Stage, order: MoveOrder, caller: Caller): Played | Promise<Played> {
    const inWorker = () => {
      const { ruleset, homebrew, houseRules } = stage.rules;
      const task = { ruleset: ruleset.id, homebrew, houseRules: houseRules.chosen, setup: stage.setup, order };
      return this.lanes.others.move(task, caller);
    };
    return hereIfShort(caller, (budget) => playMove(stage, order, budget), inWorker);
  }
}

import { ROUNDS_TO_STALEMATE } from '../captains/stalemate';
import type { Scope } from '../calculations/scope';
import { SeededSource } from '../dice/sources';
import { buildDesigns, warnOfFlaws } from '../encounter/muster';
import { DEFAULT_MAX_ROUNDS } from '../encounter/setup.shapes';
import type { TableRules } from '../play-context';
import type { PlayContext } from '../play-context';
import { invalidRequest } from '../problem';
import { counted } from '../words';
import { Arena, type Playable, type StudyRequest } from './arena';
import { Journal } from './journal';
import { MOST_RUNS_IN_REQUEST } from './study.shapes';
import { merged, noTotals, type Totals, workPerRunOf } from './totals';
import { type Change, seriesOf, sharesOf, type Trial } from './trial';

const FIRST_RUNS = 32;
/** Few enough that a battle with an admiral, whose last search may pass its allowance, is never too long. */
const LEAST_RUNS_TO_FIT = 25;
const WORK_OF_FIRST_RUNS = 100_000;
const WORK_PER_REPORT = 50_000;

type StudyInput = StudyRequest & { runs?: number; commands?: unknown[] };

/** What all studies have in common: a checked setup, a seed, and a way to have trials played. */
export class Study {
  readonly journal: Journal;
  private readonly seed: string;
  private readonly table: TableRules;
  /** What the trials whose first runs have been played are likely to need yet. */
  private foreseenWork = 0;
  private battles = 0;
  private readonly onProgress: Scope['onProgress'];

  constructor(
    readonly book: Playable,
    private readonly request: StudyInput,
    readonly ctx: PlayContext,
    { rules = book, journal, mostRuns = MOST_RUNS_IN_REQUEST, onProgress }: Partial<Scope> = {},
    /** The ships that the caller gave, where the request holds others too. */
    given = request.ships,
  ) {
    const { source } = ctx.dice;
    if (!(source instanceof SeededSource)) {
      throw invalidRequest('Many battles need many dice: give dice.seed alone, or leave dice out.', '/dice');
    }
    if ((request.runs ?? 0) > mostRuns) {
      const message = `A request plays at most ${mostRuns} runs. Send more to POST /v1/campaigns/{id}/jobs.`;
      throw invalidRequest(message, '/runs');
    }
    if (request.commands?.length) {
      throw invalidRequest('The autopilot plays every ship from the first round. Leave commands out.', '/commands');
    }
    buildDesigns(book.combat, request, ctx);
    warnOfFlaws(book.combat, given, ctx);
    if (request.autopilot && request.ships.some(({ key }) => !request.autopilot?.includes(key))) {
      ctx.warnings.add('Every ship is on autopilot here, not only those that autopilot names.');
    }
    this.seed = source.seed;
    this.table = rules;
    this.onProgress = onProgress;
    this.journal = journal ?? new Journal(ctx.budget);
  }

  series(purpose: string): string {
    return seriesOf(this.seed, purpose);
  }

  note(text: string): void {
    this.ctx.trace?.add(this.book.combat.turnRule, text);
  }

  private arena(change?: Change): Arena {
    return new Arena(this.book, this.table, this.request, change, this.ctx.budget);
  }

  /**
   * Plays the first few runs of one of `among` like trials, which tell what the rest will cost. It gives up as soon as
   * they alone show that the whole cannot fit, even in the middle of a battle.
   */
  firstRuns(trial: Omit<Trial, 'workPerRun'>, among = 1): Totals {
    const { budget } = this.ctx;
    return this.journal.once(() => {
      const arena = this.arena(trial.change);
      // However few runs are asked for, one battle must not take long to prove too long.
      const mostPerRun = budget.left.work / Math.max(LEAST_RUNS_TO_FIT, trial.to * among);
      let totals = noTotals();
      while (totals.runs < Math.min(trial.to, FIRST_RUNS) && totals.work < WORK_OF_FIRST_RUNS / among) {
        const to = totals.runs + 1;
        const part = budget.part(Math.max(2 * WORK_OF_FIRST_RUNS, to * mostPerRun) - totals.work);
        try {
          totals = merged(totals, this.reported(arena.play({ ...trial, from: totals.runs, to }, part)));
        } finally {
          budget.spend(part.overdrawn ? budget.left.work + 1 : part.spent.work);
        }
      }
      this.foreseenWork += (trial.to - totals.runs) * workPerRunOf(totals);
      budget.require(this.foreseenWork);
      return totals;
    });
  }

  /** The totals of each trial. */
  play(trials: Trial[], laterWork = 0): Totals[] {
    return this.journal.play(trials, laterWork, (trial) => this.playHere(trial));
  }

  private playHere(trial: Trial): Totals {
    const arena = this.arena(trial.change);
    const pieces = this.onProgress ? sharesOf([trial], WORK_PER_REPORT).flat() : [trial];
    return merged(...pieces.map((piece) => this.reported(arena.play(piece, this.ctx.budget))));
  }

  private reported(totals: Totals): Totals {
    this.battles += totals.runs;
    this.onProgress?.(this.battles);
    return totals;
  }

  get assumptions(): string[] {
    const { ships, maxRounds = DEFAULT_MAX_ROUNDS } = this.request;
    const orders = ships.map(
      ({ key, tactics = 'destroy', skill = 'veteran', fleeBelowHp }) =>
        `${key}: ${skill}, ${tactics}${fleeBelowHp ? `, fleeing below ${fleeBelowHp} hit points` : ''}`,
    );
    return [
      `The autopilot plays every ship (${orders.join('; ')}). Players may do better, or worse.`,
      'Each ship starts in the condition given, where the setup or else the book places it.',
      'What the rules leave to the game master does not happen. A deck fight is settled by quick rules.',
      `A battle is a draw after ${counted(maxRounds, 'round')}, or after ${ROUNDS_TO_STALEMATE} in which no ship got weaker or nearer.`,
      'Intervals are 95% Wilson intervals. They cover the luck of the dice, and none of these assumptions.',
    ];
  }
}

import { type Budget, REQUEST_ALLOWANCE } from '../budget';
import type { Calculation, CalculationRequest } from '../calculations/calculation';
import type { Combat, Strength } from '../encounter/combat';
import { Encounter } from '../encounter/encounter';
import { bareBattle, buildDesigns } from '../encounter/muster';
import type { Setup } from '../encounter/setup.shapes';
import { seededContext, type TableRules } from '../play-context';
import type { Shape } from '../shapes/shape';
import { withChange } from './change';
import { Shipyard } from './repair-bill';
import { addOutcome, noShipTotals, noTotals, type Totals } from './totals';
import { type Change, seedOfRun, type Trial } from './trial';

const WORK_PER_SHIP_MUSTERED = 10;
/** These show that the autopilot plays a setup by the rules. Checking every run would cost a tenth more. */
const RUNS_CHECKED = 25;
/** However large the budget, so that a job's shares stay short. */
const MOST_WORK_PER_BATTLE = REQUEST_ALLOWANCE.work;

/** What analysis needs of a book. */
export interface Playable extends TableRules {
  combat: Combat;
  ship: Shape;
  calculations: Readonly<Record<string, Calculation> & { sheet: Calculation }>;
}

export type StudyRequest = Setup & Pick<CalculationRequest, 'houseRules'>;

/** One setup, built once and fought any number of times on the loop that play uses, with nothing written down. */
export class Arena {
  private readonly setup: Setup;
  private readonly rules: TableRules;
  private readonly designs: readonly unknown[];
  private readonly atStart: Strength[];
  private readonly shipyard: Shipyard;

  constructor(
    private readonly book: Playable,
    table: TableRules,
    request: StudyRequest,
    change: Change | undefined,
    budget: Budget,
  ) {
    const { combat, calculations } = book;
    const changed = withChange(combat, request, change);
    this.setup = { ...changed, autopilot: changed.ships.map(({ key }) => key) };
    this.rules = { catalog: table.catalog, houseRules: table.houseRules.with(changed.houseRules) };
    this.shipyard = new Shipyard(calculations.repair, this.rules);
    const ctx = seededContext(this.rules, 'muster', budget);
    this.designs = buildDesigns(combat, this.setup, ctx);
    const battle = combat.start(bareBattle(this.setup, this.designs), this.setup, ctx);
    this.atStart = battle.ships.map((ship) => combat.strengthOf(ship));
  }

  play({ series, from, to, bills }: Omit<Trial, 'workPerRun'>, budget: Budget): Totals {
    const totals = noTotals();
    for (let run = from; run < to; run++) {
      const part = budget.part(MOST_WORK_PER_BATTLE);
      try {
        this.fight(seedOfRun(series, run), run, bills, totals, part);
      } finally {
        budget.spend(Math.ceil(part.spent.work));
      }
      totals.work += Math.ceil(part.spent.work);
    }
    return totals;
  }

  private fight(seed: string, run: number, bills: boolean, totals: Totals, budget: Budget): void {
    const { setup } = this;
    const { combat } = this.book;
    budget.spend(WORK_PER_SHIP_MUSTERED * setup.ships.length);
    const ctx = seededContext(this.rules, seed, budget);
    const { battle } = Encounter.start(combat, setup, this.designs, ctx, run >= RUNS_CHECKED);
    const { outcome } = battle;
    if (!outcome) throw new Error(`A battle on autopilot stopped unfinished, on the seed ${seed}.`);
    totals.runs++;
    totals.rounds += battle.round;
    addOutcome(totals.outcomes, { winner: outcome.winner, reason: outcome.reason, count: 1, firstRun: run });
    for (const ship of battle.ships) {
      const sums = (totals.ships[ship.index] ??= noShipTotals());
      const { hp: hpBefore = 0, crew: crewBefore } = this.atStart[ship.index] ?? {};
      const { hp = 0, crew = 0 } = combat.strengthOf(ship);
      sums.hpAtStart += hpBefore;
      sums.damage += Math.max(0, Math.round(hpBefore - Math.max(0, hp)));
      if (ship.out !== undefined) sums.out++;
      if (crewBefore !== undefined) {
        sums.crewCounted++;
        sums.crewLoss += Math.max(0, crewBefore - crew);
      }
      const spec = setup.ships[ship.index]?.ship ?? {};
      if (bills) this.shipyard.bill(spec, combat.shipAfter(ship, spec, ctx), sums, budget);
    }
  }
}

import { Budget } from '../budget';
import type { Roll } from '../dice/dice.shapes';
import { GivenSource, rollerOf } from '../dice/given-source';
import { PlayDice } from '../dice/play-dice';
import { randomSeed, SeededSource } from '../dice/sources';
import { pascalCase } from '../ids';
import { extended, isRecord } from '../objects';
import { playContext } from '../play-context';
import { invalidRequest } from '../problem';
import type { Ruleset } from '../ruleset';
import { rounded } from '../shapes/rounding';
import { combine, omit, type Shape } from '../shapes/shape';
import { type ShipLookup, withStoredShips } from '../ship/stored-ships';
import { Trace } from '../trace';
import { checkVariant } from '../validation/check';
import { type Calculation, CalculationAnswer, CalculationRequest } from './calculation';
import type { Scope } from './scope';

const WORK_PER_CALCULATION = 50;

export const noStoredShips: ShipLookup = (_shipId, path) => {
  throw invalidRequest("shipId needs campaignId and that campaign's key.", path);
};

/** As much of a ruleset as its calculations need. */
export type Edition = Pick<Ruleset, 'id' | 'rulesVersion' | 'catalog' | 'houseRules'>;

/** A calculation of one book, with the whole of its request and answer. */
export class BookCalculation<Of extends Edition = Ruleset> {
  readonly request: Shape<CalculationRequest>;
  readonly answer: Shape<CalculationAnswer>;

  constructor(
    readonly name: string,
    readonly ruleset: Of,
    readonly calculation: Calculation,
  ) {
    const description = calculation.summary;
    const common = calculation.exact ? omit(CalculationRequest, 'dice') : CalculationRequest;
    this.request = combine(common, calculation.input, { name: `${pascalCase(name)}Request`, description });
    this.answer = combine(CalculationAnswer, calculation.answer, { name: `${pascalCase(name)}Answer`, description });
  }

  /** Gives the body back as a request, or throws. */
  check(body: unknown): CalculationRequest {
    return checkVariant(this.request, body, this.ruleset.id);
  }

  /** The same for a body that leaves `ruleset` out, as a program that holds the book sends it. */
  checkOwn(body: unknown): CalculationRequest {
    const { id } = this.ruleset;
    const request = this.check(isRecord(body) ? extended({ ruleset: id }, body) : body);
    if (request.ruleset !== id) throw invalidRequest(`"ruleset" must be ${id}, or left out.`, '/ruleset');
    if (request.campaignId !== undefined) throw invalidRequest('Only a server has campaigns.', '/campaignId');
    return request;
  }

  /** Checks a body and answers it, within the budget of one request. */
  call(body: unknown, scope?: Partial<Scope>): CalculationAnswer {
    return this.run(this.checkOwn(body), { budget: new Budget(), newSeed: randomSeed, ...scope });
  }

  /** The request must come from `check`. */
  run(request: CalculationRequest, scope: Scope): CalculationAnswer {
    const { budget, newSeed, rules = this.ruleset, ships = noStoredShips } = scope;
    const { ruleset, calculation } = this;
    budget.spend(WORK_PER_CALCULATION);
    const choice = request.dice ?? {};
    const roller = rollerOf(choice);
    const given = choice.rolls && new GivenSource(choice.rolls, roller);
    const source = given ?? roller ?? new SeededSource(newSeed);
    const seeded = roller ?? source;

    const rolls: Roll[] = [];
    const trace = request.trace === false ? undefined : new Trace(budget);
    const houseRules = rules.houseRules.with(request.houseRules);
    for (const { id, value } of houseRules.chosen) trace?.add(id, `The table plays ${id} as ${value}.`);
    const ctx = playContext({ catalog: rules.catalog, houseRules }, new PlayDice(source, budget, rolls), budget, trace);

    const result = rounded(
      calculation.answer,
      calculation.run(withStoredShips(this.request, request, ships), ctx, scope),
    );
    given?.refuseLeftOvers();
    const usedSeed = seeded instanceof SeededSource && (seeded.position > 0 || calculation.playsBattles);
    const seed = usedSeed ? seeded.seed : undefined;
    const head = { ruleset: ruleset.id, rulesVersion: ruleset.rulesVersion, seed };
    return Object.assign(head, result, { warnings: [...ctx.warnings], rolls, trace: trace?.lines });
  }
}

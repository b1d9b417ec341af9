import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { rollD20 } from '../../core/dice/d20';
import { tidy } from '../../core/numbers';
import { extended } from '../../core/objects';
import { notAllowed } from '../../core/problem';
import { Bonus, Flag, Gold, Nested } from '../../core/shapes/fields';
import { fitting } from '../../core/ship/fittings';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { checkText } from '../ship/checks';
import { refitPrice } from '../ship/cost';
import { refitProblems } from '../ship/problems';
import { NavalModificationChoice, NavalSpec } from '../ship/ship.shapes';
import { shipAt } from '../ship/state';
import { CheckResult, resultOf } from './checks';
import { MERCHANTMAN } from './examples';

const USUAL_DC = 15;
const STRANGERS_WORK = 2;

class FittingInput extends withShip(NavalSpec) {
  @Nested('What is to be fitted.', NavalModificationChoice, { required: true }) modification!: NavalModificationChoice;
  @Bonus("The shipwright's bonus.", { default: 0 }) checkBonus?: number;
  @Flag('Whether another shipwright has modified this ship before.', { default: false }) modifiedByAnother?: boolean;
}

class FittingResult extends CheckResult {
  @Gold('What is spent: the price, or half of it for a failure. Left out where there is no price.') costGp?: number;
  @Flag('Whether this shipwright may not try it again on this ship.', { required: true }) shipwrightBarred!: boolean;
}

export const fitModification = calculation({
  summary: "A shipwright's attempt to modify a ship that is already built.",
  input: FittingInput,
  answer: FittingResult,
  examples: [{ ship: MERCHANTMAN, modification: { id: 'armor-plating' }, checkBonus: 12 }],
  run({ ship, modification, checkBonus = 0, modifiedByAnother }, ctx: NavalContext) {
    const { design } = shipAt('ship', ship, ctx);
    const refit = fitting(ctx.catalog, 'modifications', modification, '/modification');
    const { name, newShipsOnly, fittingDc = USUAL_DC } = refit.entry;
    if (newShipsOnly)
      throw notAllowed(HEADINGS.modifications, `${name} can only be built into a new ship.`, '/modification');
    const [problem] = refitProblems({ ...design, refits: [...design.refits, refit] }, refit);
    if (problem) throw notAllowed(problem.rule, problem.message, '/modification');

    const roll = rollD20(ctx.dice, "shipwright's check", checkBonus);
    const result = resultOf(roll, fittingDc + (modifiedByAnother ? STRANGERS_WORK : 0));
    const price = refitPrice(refit, design.hull);
    const costGp = price && tidy(price * refit.count * (result.success ? 1 : 0.5));
    const outcome = result.success ? `${name} is fitted` : 'The work fails, which wastes half the price';
    ctx.trace?.add(
      HEADINGS.modifications,
      `${checkText(roll, result.dc)} ${outcome}${costGp ? `: ${costGp} gp` : ''}.`,
    );
    return extended(result, { costGp, shipwrightBarred: !result.success });
  },
});

import { calculation } from '../../core/calculations/calculation';
import { Upkeep, upkeepInput } from '../../core/calculations/upkeep.shapes';
import { tidy } from '../../core/numbers';
import { pick } from '../../core/shapes/shape';
import { counted, shown } from '../../core/words';
import type { NavalContext } from '../data/catalog';
import { NavalSpec } from '../ship/ship.shapes';
import { shipAt } from '../ship/state';
import { MERCHANTMAN } from './examples';

const DAILY_WAGE_GP = 2;

export const upkeep = calculation({
  summary: 'What a crew costs to keep.',
  input: upkeepInput(NavalSpec),
  answer: pick(Upkeep, 'wagesGp', 'totalGp'),
  examples: [{ ship: MERCHANTMAN, days: 30 }],
  run({ ship, days }, ctx: NavalContext) {
    const { crew } = shipAt('ship', ship, ctx);
    const wagesGp = tidy(crew * DAILY_WAGE_GP * days);
    ctx.trace?.add(
      'crew-count',
      `${counted(crew, 'hand')} × ${DAILY_WAGE_GP} gp × ${counted(days, 'day')} = ${shown(wagesGp)} gp. The pilot draws no wage.`,
    );
    return { wagesGp, totalGp: wagesGp };
  },
});

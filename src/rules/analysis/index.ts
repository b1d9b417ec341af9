import { bestMoveCalculation } from '../core/analysis/best-move';
import { opponentsCalculation } from '../core/analysis/opponents/opponents';
import { refitAdviceCalculation } from '../core/analysis/refit/refit-advice';
import { simulationCalculation } from '../core/analysis/simulation';
import { extraCall } from '../core/book/extra-call';

/** Plays a battle many times on autopilot: who wins how often, and at what cost. */
export const simulation = extraCall<'simulation'>('simulation', simulationCalculation);

/** What to buy, within a budget, to win a battle more often. */
export const refitAdvice = extraCall<'refitAdvice'>('refit-advice', refitAdviceCalculation);

/** Builds enemies that the party beats as often as is asked. */
export const opponents = extraCall<'opponents'>('opponents', opponentsCalculation);

/** Ranks what an awaited ship could do now. */
export const bestMove = extraCall<'bestMove'>('best-move', bestMoveCalculation);

export { hints } from './hints';

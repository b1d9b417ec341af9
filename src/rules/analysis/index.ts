import { refitAdviceCalculation } from '../core/analysis/refit/refit-advice';
import { simulationCalculation } from '../core/analysis/simulation';
import { extraCall } from '../core/book/extra-call';

/** Plays a battle many times on autopilot: who wins how often, and at what cost. */
export const simulation = extraCall<'simulation'>('simulation', simulationCalculation);

/** What to buy, within a budget, to win a battle more often. */
export const refitAdvice = extraCall<'refitAdvice'>('refit-advice', refitAdviceCalculation);

import type { Calculation } from '../calculations/calculation';
import type { Ruleset } from '../ruleset';
import { bestMoveCalculation } from './best-move';
import { opponentsCalculation } from './opponents/opponents';
import { refitAdviceCalculation } from './refit/refit-advice';
import { simulationCalculation } from './simulation';

/** The calculations that play many battles, by the name in their path. */
export const analysesOf = (ruleset: Ruleset): Record<string, Calculation> => ({
  simulation: simulationCalculation(ruleset),
  'best-move': bestMoveCalculation(ruleset),
  opponents: opponentsCalculation(ruleset),
  'refit-advice': refitAdviceCalculation(ruleset),
});

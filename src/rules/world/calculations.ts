import type { Calculation } from '../core/calculations/calculation';
import type { Ruleset } from '../core/ruleset';
import { routeCalculation } from './route/route';
import { starSystemCalculation } from './systems/star-system';

/** The calculations about places, by the name in their path. */
export const worldCalculationsOf = (ruleset: Ruleset): Record<string, Calculation> => ({
  route: routeCalculation(ruleset),
  'star-system': starSystemCalculation(),
});

import { extraCall } from '../core/book/extra-call';
import { RULESETS } from '../registry';
import { conversionCalculation } from './calculation';

/** Takes a ship of the book that `from` names into the book that is given first. */
export const conversion = extraCall<'conversion'>('conversion', (ruleset) => conversionCalculation(ruleset, RULESETS));

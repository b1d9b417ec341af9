import { rulesetConformance } from '../../../test/support/conformance';

describe('concordance', () => {
  rulesetConformance('concordance');
});

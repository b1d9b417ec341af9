import { rulesetConformance } from '../../../test/support/conformance';

describe('wayfarer', () => {
  rulesetConformance('wayfarer');
});

import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';

describe('wayfarer', () => {
  rulesetConformance('wayfarer');
  battleConformance('wayfarer');
});

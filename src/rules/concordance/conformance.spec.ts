import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';

describe('concordance', () => {
  rulesetConformance('concordance');
  battleConformance('concordance');
});

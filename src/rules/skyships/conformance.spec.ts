import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';

describe('skyships', () => {
  rulesetConformance('skyships');
  battleConformance('skyships');
});

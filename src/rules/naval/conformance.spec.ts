import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';

rulesetConformance('naval');
battleConformance('naval');

import { battleConformance } from '../../../test/support/battle-conformance';
import { rulesetConformance } from '../../../test/support/conformance';

describe('the airships ruleset', () => rulesetConformance('airships'));
describe('an airships battle', () => battleConformance('airships'));

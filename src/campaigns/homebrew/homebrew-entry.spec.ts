import { RULESETS } from '../../rules/registry';
import { CampaignRules } from '../rules/campaign-rules';
import { checkBuilds, completed, linked } from './homebrew-entry';
import { HOMEBREW_KINDS } from './homebrew.shapes';

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))('homebrew in %s', (_, ruleset) => {
  it('may be a copy of any printed entry', () => {
    const refused = [];
    for (const kind of HOMEBREW_KINDS) {
      for (const printed of ruleset.catalog.list(kind)) {
        try {
          const entry = linked(ruleset.catalog, kind, completed(ruleset, kind, 'copy', { ...printed, id: 'copy' }));
          expect(entry).toEqual({ ...printed, id: 'copy', provenance: 'homebrew' });
          checkBuilds(new CampaignRules(ruleset, { [kind]: [entry] }, []), kind, 'copy');
        } catch (error) {
          refused.push(`${kind}/${printed.id}: ${error.message}`);
        }
      }
    }
    expect(refused).toEqual([]);
  });
});

import { RULESETS } from '../../registry';
import { Book } from './book';
import { HOMEBREW_KINDS } from './homebrew';

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))('homebrew in %s', (_, ruleset) => {
  it('may be a copy of any printed entry', () => {
    const refused = [];
    for (const kind of HOMEBREW_KINDS) {
      for (const printed of ruleset.catalog.list(kind)) {
        try {
          const { catalog } = new Book(ruleset).with({ homebrew: { [kind]: [{ ...printed, id: 'copy' }] } });
          expect(catalog.get(kind, 'copy')).toEqual({ ...printed, id: 'copy', provenance: 'homebrew' });
        } catch (error) {
          refused.push(`${kind}/${printed.id}: ${error.message}`);
        }
      }
    }
    expect(refused).toEqual([]);
  });
});

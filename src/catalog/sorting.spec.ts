import 'reflect-metadata';
import fc from 'fast-check';
import { rulesetNamed } from '../rules/registry';
import { CatalogService } from './catalog.service';
import { sorted } from './sorting';

describe('a kept order', () => {
  const service = new CatalogService();
  const key = fc.constantFrom('hp', '-hp', 'name', '-ac', 'costGp', '-cargoTons');

  it('gives the list that filtering and then sorting would', () => {
    const books = fc.constantFrom('wayfarer', 'concordance');
    const property = fc.property(
      books,
      fc.array(key, { minLength: 1, maxLength: 2 }),
      fc.nat(500),
      (book, keys, hp) => {
        const [{ catalog }, sort] = [rulesetNamed(book), keys.join()];
        const passing = catalog.list('hulls').filter((hull) => hull.hp >= hp);
        const { items } = service.list(book, 'hulls', { sort, limit: 200 }, [['hp.gte', [String(hp)]]]);
        expect(items).toEqual(sorted(passing, catalog, 'hulls', sort));
      },
    );
    fc.assert(property, { seed: 8 });
  });
});

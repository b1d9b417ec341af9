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

describe('a rank', () => {
  const valuesOf = (book, kind, sort) => {
    const { items } = new CatalogService().list(book, kind, { sort, limit: Infinity }, []);
    return [...new Set(items.map((entry) => entry[sort.replace('-', '')]))].filter(Boolean);
  };

  it.each([
    ['naval', 'hulls', 'shipSize', ['large', 'gargantuan', 'colossal']],
    ['naval', 'hulls', '-shipSize', ['colossal', 'gargantuan', 'large']],
    ['naval', 'weapons', 'mount', ['large', 'huge']],
    [
      'wayfarer',
      'magic-items',
      'rarity',
      ['common', 'uncommon', 'rare', 'very rare', 'legendary', 'artifact', 'varies'],
    ],
    [
      'wayfarer',
      'magic-items',
      '-rarity',
      ['artifact', 'legendary', 'very rare', 'rare', 'uncommon', 'common', 'varies'],
    ],
    ['wayfarer', 'weapons', 'size', ['Large', 'Huge', 'Gargantuan', 'Enormous']],
    ['wayfarer', 'creatures', 'size', ['Medium', 'Large', 'Huge', 'Colossal']],
    ['wayfarer', 'helms', 'ratingScale', ['none', 'minor', 'major']],
    ['wayfarer', 'tables', 'dice', ['1d4', '1d6', '1d10', '1d20', '1d100']],
    ['concordance', 'weapons', 'mount', ['light', 'medium', 'heavy', 'ram']],
    ['concordance', 'magic-items', 'rarity', ['uncommon', 'very rare', 'legendary']],
  ])('sorts %s %s by %s in its own order', (book, kind, sort, order) =>
    expect(valuesOf(book, kind, sort)).toEqual(order),
  );
});

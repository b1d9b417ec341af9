import { CATALOG } from './catalog';
import { POWERCAST_RULINGS } from './powercast-rulings';

describe('the wayfarer catalog', () => {
  it.each([
    ['hulls', 60],
    ['helms', 11],
    ['modifications', 6],
    ['equipment', 4],
    ['magic-items', 48],
    ['creatures', 12],
    ['character-options', 18],
    ['sample-ships', 5],
  ] as const)("has all the book's %s", (kind, count) => {
    expect(CATALOG.list(kind).filter(({ provenance }) => provenance !== 'homebrew')).toHaveLength(count);
  });

  it("has the book's 18 spells, and an entry for each that it rules on", () => {
    const spells = CATALOG.list('spells');
    expect(spells.filter(({ provenance }) => provenance === 'printed')).toHaveLength(18);
    expect(spells.filter(({ powercastRuling }) => powercastRuling)).toHaveLength(52);
  });

  it("has the book's 15 tables, beside ours for events on a voyage", () => {
    expect(CATALOG.list('tables').filter(({ id }) => !id.endsWith('-events'))).toHaveLength(15);
  });

  it('has all 52 powercast rulings', () => {
    expect(new Set(POWERCAST_RULINGS.map(({ id }) => id)).size).toBe(52);
  });

  it('gives a variant every figure of its base hull that the book does not change', () => {
    expect(CATALOG.get('hulls', 'gnat')).toMatchObject({
      ac: 11,
      movementRating: 8,
      hp: 30,
      abilities: { str: 15, dex: 26 },
    });
  });

  it('finds an entry by its misprinted name and by its right one', () => {
    expect(['Lampry', 'Lamprey'].map((name) => CATALOG.get('hulls', name).id)).toEqual(['lamprey', 'lamprey']);
  });

  it('marks every magic item that changes nothing as left to the game master', () => {
    const inert = CATALOG.list('magic-items').filter(
      (item) => !item.boon && !item.enchants && !item.hullId && !item.itemForms?.some(({ boon }) => boon),
    );
    expect(inert.filter(({ leftToGameMaster }) => !leftToGameMaster)).toEqual([]);
  });
});

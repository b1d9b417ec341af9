export const nearby = ({ id }, rangeFt) =>
  id === 'airships' ? { tier: rangeFt < 100 ? 'adjacent' : 'close' } : { rangeFt };
export const specsOf = ({ combat }) => combat.examples.flatMap(({ ships }) => ships.map(({ ship }) => ship));

/** Two enemies that look alike, and the homebrew that goes with the second. */
export function twinsIn(book) {
  const { hull, ...rest } = specsOf(book)[0];
  const printed = hull && book.catalog.get('hulls', hull);
  const armed = book.catalog.list('weapons').find(({ damage, id }) => damage && /ballista/.test(id));
  const onHull = (figures) => ({
    ...rest,
    weapons: [{ id: armed.id }],
    ...(hull && { customHull: { ...printed, ...figures } }),
  });
  const plain = onHull({});
  const homebrew = { weapons: [{ ...armed, id: 'doom-gun', name: 'Doom gun', provenance: 'homebrew', hidden: true }] };
  return {
    armor: [
      hull ? onHull({ ac: 5 }) : { ...plain, pilot: { checkBonus: 0 } },
      hull ? onHull({ ac: 25 }) : { ...plain, pilot: { checkBonus: 9 } },
    ],
    'hit points': [plain, hull ? onHull({ hp: 6 }) : { ...plain, condition: { damage: 3 } }],
    weapons: [plain, { ...plain, weapons: [] }],
    ...(printed?.tonnage && book.id !== 'skyships' && { tonnage: [onHull({ tonnage: 12 }), onHull({ tonnage: 400 })] }),
    // In some books anyone can see that a ship has no crew.
    ...(hull && { crew: [plain, { ...plain, crew: { count: ['naval', 'skyships'].includes(book.id) ? 77 : 0 } }] }),
    people: [plain, { ...plain, characters: [{ key: 'captain' }] }],
    homebrew: [plain, { ...plain, weapons: [{ id: 'doom-gun' }] }, homebrew],
  };
}

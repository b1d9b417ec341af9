/** A setup for a book's `examples`. With one ship given, it fights its twin. */
export const duel = <Spec>(party: Spec, pirates: Spec = party) => ({
  ships: [
    { key: 'a', side: 'party', ship: party },
    { key: 'b', side: 'pirates', ship: pirates },
  ],
});

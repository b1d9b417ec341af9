import type { ActionEntry, Row } from '../catalog/entries';

/** The catalog's entries for `personalActions`. `source` is the book's nearest heading. */
export const personalActionRows = (source: string): Row<ActionEntry>[] =>
  [
    {
      id: 'cast-spell',
      name: 'Cast Spell',
      summary: 'A person casts a spell of the catalog by its id, or any other by its declared figures.',
    },
    {
      id: 'personal-attack',
      name: 'Personal Attack',
      summary: "A person uses their own weapon on another ship's people, or on the ship.",
    },
  ].map((row) => ({ ...row, source, provenance: 'reconstructed', category: 'personal' }));

import type { RulingRow } from '../catalog/rulings';

/** No book says how to take in a ship from elsewhere. `source` is the heading under which it describes its own. */
export const conversionRuling = (source: string): RulingRow => ({
  id: 'conversion',
  source,
  issue: 'The book has no rule for a ship that comes from another book or another tool.',
  ruling:
    'A hull, weapon or helm that both books print becomes the printed one here. Any other keeps its own figures, ' +
    'where this book has a place for them. What it lacks is the weighted mean of the three printed hulls nearest in size, ' +
    'or comes from the printed weapon most like it. Ten feet a round is one mile an hour, and a Movement Rating is a ' +
    "tenth of the speed in feet, less 1. A claw or ram that cannot be one here is a weapon of the book's shortest range, " +
    'and a save becomes an attack at its DC less 8. The hull gets mounts for its weapons and room for its crew. Damage keeps its share.',
});

import { Budget } from '../../core/budget';
import type { Book } from '../../core/book/book';
import { randomSeed } from '../../core/dice/sources';
import { LAST_DAY, Ledger, MOST_GP } from '../../core/log/ledger';
import type { Reckoning } from '../../core/log/log.shapes';
import { copyOf } from '../../core/objects';
import { atPath } from '../../core/problem';
import { Decimal, Gold, Id, Json, Nested } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';
import { checkShape, checkVariant } from '../../core/validation/check';
import { Atlas } from '../places/atlas';
import { MOST_PLACES, Place } from '../places/place.shapes';
import { mooredAt } from '../places/whereabouts';
import { logOf } from './log-of';

@Named('Logbook', 'A ship between two entries, as a program with no server keeps it.')
export class Logbook {
  @Json('The ship.', { required: true }) ship!: unknown;
  @Decimal('Its day.', { max: LAST_DAY, default: 0 }) day?: number;
  @Gold('Its purse.', { min: -MOST_GP, default: 0 }) balanceGp?: number;
  @Id('The place that it is at.') placeId?: string;
  @Nested('What the last entry left for the next.', Ledger) ledger?: Ledger;
}

class Writing {
  @Nested('The ship.', Logbook, { required: true }) record!: Logbook;
  @Json('The entry.', { required: true }) entry!: unknown;
  @Nested('The world.', Place, { list: MOST_PLACES }) places?: Place[];
}

/** Checks an entry and works it out, as the service does for a ship record. */
export function writeEntry(book: Book, body: unknown): { entry: Reckoning; record: Logbook } {
  const { record, entry, places = [] } = checkShape(Writing, body);
  const { day = 0, balanceGp = 0 } = record;
  const log = logOf(book.ruleset);
  const atlas = Atlas.checked(places);
  const spec = atPath('/record/ship', () => book.checkShip(record.ship));
  const moored = record.placeId && mooredAt(atlas.get(record.placeId, '/record/placeId').id);
  const before = { spec, day, balanceGp, ledger: { ...record.ledger, ...moored } };
  const scope = { budget: new Budget(), newSeed: randomSeed, rules: book, world: { atlas, day } };
  const { reckoning, after } = atPath('/entry', () =>
    log.write(before, checkVariant(log.request, entry, book.id), scope),
  );
  const { placeId, ...ledger } = after.ledger;
  return copyOf({
    entry: reckoning,
    record: { ship: after.spec, day: after.day, balanceGp: after.balanceGp, placeId, ledger },
  });
}

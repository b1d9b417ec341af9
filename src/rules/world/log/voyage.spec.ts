import { calculate, refusal, rolls, unknownRules } from '../../../../test/support/rules';
import { body, BOOKS, port, SHIPS, SPACE_BOOKS, sphere } from '../../../../test/support/world';
import { Book } from '../../core/book/book';
import { rulesetNamed } from '../../registry';
import { writeEntry } from './write-entry';

const SILK = {
  goods: [
    { name: 'Silk', buyGpPerTon: 100, sellGpPerTon: 90 },
    { name: 'Salt', sellGpPerTon: 5 },
  ],
};
const PLACES = [
  ...[sphere('sun'), body('home', 'sun', 93e6, 365), body('giant', 'sun', 700e6, 900, 120)],
  ...[port('quay', 'home', 0, 0, SILK), port('isle', 'home', 1200, 1600), port('dock', 'giant')],
  ...[sphere('far'), body('goal', 'far', 200e6, 500), body('comet', 'sun', 300e6, 0.001, 246)],
];

const table = (id, ...events) => ({
  id,
  dice: `1d${events.length}`,
  rows: events.map((event) => ({ cells: ['It happens.'], ...(event && { event }) })),
});
const TABLES = [
  table(
    'weather',
    null,
    null,
    { delayDays: 1.5 },
    { storesGp: 7, cargoPercent: 10 },
    { damageDice: '1d2' },
    { salvageGp: 3 },
  ),
  table('calm', {}),
  table('becalmed', { delayDays: 20 }),
  table('derelict', { stops: true }),
  table('reef', { hullPercent: 60 }),
];

function logOf(id, ship = SHIPS[id]) {
  const book = new Book(rulesetNamed(id)).with({ homebrew: { tables: TABLES } });
  const log = {
    record: { ship, placeId: 'quay', balanceGp: 100_000 } as ReturnType<typeof writeEntry>['record'],
    write(entry) {
      const written = writeEntry(book, { record: log.record, places: PLACES, entry });
      expect(unknownRules(book.ruleset, written.entry.trace)).toEqual([]);
      log.record = written.record;
      return written.entry;
    },
  };
  return log;
}

const VOYAGES = [
  ...BOOKS.map((book) => [book, 'isle']),
  ...SPACE_BOOKS.map((book) => [book, 'dock']),
  ['concordance', 'comet'],
  ['concordance', 'goal'],
  ['skyships', 'goal'],
];

describe('a voyage to a place', () => {
  it.each(VOYAGES)('takes the time and the money that route says: %s to %s', (book, to) => {
    const dice = { seed: 'voyage' };
    const planned = calculate(book, 'route', { ship: SHIPS[book], places: PLACES, from: 'quay', to, dice });
    const log = logOf(book);
    expect(log.write({ kind: 'voyage', to, dice })).toMatchObject({
      days: planned.elapsedDays,
      amountGp: 0 - planned.costGp,
      placeId: to,
    });
    expect(log.record).toMatchObject({ day: planned.arrivalDay, placeId: to });
  });

  it.each(VOYAGES)('costs and arrives the same a day at a time, on the same dice: %s to %s', (book, to) => {
    for (const dice of [{ seed: 'a' }, { seed: 'b' }, { mode: 'average' }]) {
      for (const events of [{}, { eventTable: 'weather' }]) {
        if ('mode' in dice && 'eventTable' in events && to === 'goal') continue;
        const [whole, daily] = [logOf(book), logOf(book)];
        for (const log of [whole, daily]) log.write({ kind: 'trade', name: 'silk', tons: 2 });
        const entry = { kind: 'voyage', to, dice, ...events };
        const once = whole.write(entry);
        const days = [];
        while (daily.record.placeId !== to) days.push(daily.write({ ...entry, days: 1 }));
        expect(days.length).toBe(Math.ceil(once.days));
        expect(days.flatMap((day) => day.events ?? [])).toEqual(once.events ?? []);
        expect(daily.record.day).toBeCloseTo(whole.record.day, 5);
        expect(daily.record.balanceGp).toBe(whole.record.balanceGp);
        expect(daily.record.ship).toEqual(whole.record.ship);
      }
    }
  });

  it('runs out of air on the same day, in one entry or in many', () => {
    const crowded = { hull: 'wasp', crew: { count: 300 } };
    for (const seed of ['a', 'b', 'c']) {
      const [whole, split] = [logOf('concordance', crowded), logOf('concordance', crowded)];
      const entry = { kind: 'voyage', to: 'goal', dice: { seed } };
      expect(whole.write(entry).stopped.rule).toBe('air-quality');
      for (let stopped; !stopped;) ({ stopped } = split.write({ ...entry, days: 1.3 }));
      expect(split.record.day).toBeCloseTo(whole.record.day, 5);
    }
  });

  it('rolls once for each day, and once on a voyage of less than a day', () => {
    const long = logOf('naval').write({ kind: 'voyage', to: 'isle', eventTable: 'calm' });
    expect(long.events.map(({ day }) => day)).toEqual(
      Array.from({ length: Math.round(long.days) }, (_, day) => day + 0.5),
    );
    expect(long.trace.length).toBeLessThan(long.days);
    const short = logOf('concordance').write({
      kind: 'voyage',
      legs: [{ kind: 'space', miles: 1e7 }],
      eventTable: 'calm',
    });
    expect(short.events).toEqual([{ day: 0.05, text: 'It happens.' }]);
  });

  it('stops at an event that needs the table, and goes on from there', () => {
    const log = logOf('naval');
    const { days } = logOf('naval').write({ kind: 'voyage', to: 'isle' });
    expect(log.write({ kind: 'voyage', to: 'isle', eventTable: 'derelict' })).toMatchObject({
      days: 0.5,
      stopped: { rule: 'voyage-events' },
    });
    expect(log.record.placeId).toBeUndefined();
    expect(log.write({ kind: 'voyage', eventTable: 'derelict' }).days).toBe(1);
    log.write({ kind: 'voyage' });
    expect(log.record).toMatchObject({ day: days, placeId: 'isle' });
  });

  it.each(SPACE_BOOKS)('aims again after lost time in %s', (book) => {
    for (const lose of [
      { kind: 'port', days: 20 },
      { kind: 'voyage', eventTable: 'becalmed', days: 1 },
    ]) {
      const log = logOf(book);
      log.write({ kind: 'voyage', to: 'dock', days: 2 });
      log.write(lose);
      const { end } = log.write({ kind: 'voyage' }).course.sailed.find(({ medium }) => medium === 'space');
      const angle = 2 * Math.PI * (1 / 3 + log.record.day / 900);
      expect(log.record.day).toBeGreaterThan(26);
      expect(Math.hypot(end.xMiles - 700e6 * Math.cos(angle), end.yMiles - 700e6 * Math.sin(angle))).toBeLessThan(20);
    }
  });

  it('turns back from where it is', () => {
    const log = logOf('naval');
    log.write({ kind: 'voyage', to: 'isle', days: 3 });
    expect(log.write({ kind: 'voyage', to: 'quay' })).toMatchObject({ days: 3, placeId: 'quay' });
    expect(() => log.write({ kind: 'voyage', to: 'quay' })).toThrow('already at quay');
  });

  it.each(BOOKS)('loses hit points to events in %s, but never the last', (book) => {
    const log = logOf(book);
    const { hp } = calculate(book, 'sheet', { ship: SHIPS[book] }).stats;
    const { events } = log.write({
      kind: 'voyage',
      to: book === 'skyships' ? 'dock' : 'isle',
      eventTable: 'reef',
      days: 2,
    });
    expect(events.map(({ hullDamage }) => hullDamage)).toEqual([Math.ceil(hp * 0.6), hp - Math.ceil(hp * 0.6) - 1]);
    expect(log.record.ship).toMatchObject({ condition: { hp: 1 } });
  });
});

describe.each(BOOKS)('trade in %s', (book) => {
  it("buys and sells at the port's prices, and only what it deals in", () => {
    const log = logOf(book);
    const trade = (name, tons) => log.write({ kind: 'trade', name, tons });
    expect(trade('silk', 3)).toMatchObject({ amountGp: -300, goods: [{ name: 'Silk', tons: 3 }], placeId: 'quay' });
    expect(trade('Silk', -2).amountGp).toBe(180);
    expect(() => trade('Silk', -2)).toThrow('The hold has 1 ton of Silk');
    expect(() => trade('Salt', 1)).toThrow('quay does not sell Salt');
    expect(() => trade('Tea', 1)).toThrow('Try Silk, Salt');
    log.write({ kind: 'voyage', to: 'isle', days: 0.01 });
    expect(() => trade('Silk', -1)).toThrow('in no port');
  });
});

describe("a game master's own table", () => {
  const rows = [
    { upTo: 3, cells: ['Calm'] },
    { from: 4, upTo: 6, cells: ['Storm'] },
  ];

  it('is rolled from rows in the request', () => {
    const roll = (given, sides, face) =>
      calculate('naval', 'table-roll', { ...given, dice: rolls({ [sides]: face }) }).row.cells[0];
    expect([3, 4].map((face) => roll({ rows }, 6, [face]))).toEqual(['Calm', 'Storm']);
    expect(roll({ rows, tableDice: '2d3' }, 3, [2, 2])).toBe('Storm');
    expect(roll({ rows: [{ cells: ['a'] }, { cells: ['b'] }, { cells: ['c'] }] }, 3, [2])).toBe('b');
  });

  it('may have no gap and no overlap', () => {
    for (const from of [3, 5])
      expect(refusal('naval', 'table-roll', { rows: [rows[0], { ...rows[1], from }] })).toMatchObject({
        code: 'invalid-request',
        path: '/rows/1',
      });
  });

  it.each(['sea-events', 'sky-events', 'wildspace-events'])(
    '%s is served, marked as ours, and fills its d100',
    (id) => {
      for (const book of BOOKS) {
        const { provenance, rows } = rulesetNamed(book).catalog.get('tables', id);
        expect([provenance, rows.at(-1).upTo]).toEqual(['homebrew', 100]);
      }
    },
  );
});

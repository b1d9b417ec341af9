import fc from 'fast-check';
import { calculate, refusal, rolls } from '../../../../test/support/rules';
import { body, BOOKS, port, SHIPS, SPACE_BOOKS, sphere } from '../../../../test/support/world';
import { rulesetNamed } from '../../registry';

const WASP = { hull: 'wasp' };
const AVERAGE = { mode: 'average' };
const sol = calculate('concordance', 'star-system', { sample: 'sol' }).places;

const route = (places, from, to, more = {}, book = 'concordance') =>
  calculate(book, 'route', {
    ship: book === 'concordance' ? WASP : SHIPS[book],
    places,
    from,
    to,
    dice: AVERAGE,
    ...more,
  });
const refused = (places, from, to, book = 'concordance', more = {}) =>
  refusal(book, 'route', { ship: SHIPS[book], places, from, to, ...more });

function positionOf(places, id, day) {
  const { orbit, parent } = places.find((place) => place.id === id);
  const [x, y] = parent ? positionOf(places, parent, day) : [0, 0];
  const angle = (((orbit?.angleDeg ?? 0) + (orbit?.periodDays ? (360 * day) / orbit.periodDays : 0)) * Math.PI) / 180;
  return [x + (orbit?.radiusMiles ?? 0) * Math.cos(angle), y + (orbit?.radiusMiles ?? 0) * Math.sin(angle)];
}

function milesApart(places, from, day, to, later) {
  const [[x, y], [x2, y2]] = [positionOf(places, from, day), positionOf(places, to, later)];
  return Math.hypot(x2 - x, y2 - y);
}

/** By walking through time in small steps: the first moment at which 100 million miles a day reach the target. */
function firstMeeting(places, from, to, day, fixedMinutes, step) {
  let days = 0;
  const gapAt = (days) => milesApart(places, from, day, to, day + days + fixedMinutes / 1440) - days * 1e8;
  // Nothing here moves at 40 times the ship's speed, so a wide gap can be crossed in longer steps.
  for (let gap = gapAt(0); gap > 0; gap = gapAt(days)) days += Math.max(step, gap / 41e8);
  return days + fixedMinutes / 1440;
}

describe("the Concordance's own examples", () => {
  it('flies from Earth to Mars, 50 million miles apart, in 7 + 40 + 720 + 40 minutes', () => {
    const places = [sphere('sun'), body('earth', 'sun', 93e6), body('mars', 'sun', 143e6)];
    const answer = route(places, 'earth', 'mars', { dice: rolls({ 10: [7] }) });
    expect(answer).toMatchObject({
      totalMinutes: 807,
      legs: [{ kind: 'takeoff' }, { miles: 50e6 }, { kind: 'landing' }],
    });
  });

  it('takes 2.3 days when they are as far apart as can be', () => {
    const places = [sphere('sun'), body('earth', 'sun', 93e6), body('mars', 'sun', 141.6e6, undefined, 180)];
    expect(route(places, 'earth', 'mars').times[1].elapsedDays).toBeCloseTo(2.346, 6);
  });

  it('flies from Earth to the Moon in the 70 minutes of the two wells, after its warm-up', () => {
    expect(route(sol, 'Earth', 'Moon', { dice: rolls({ 10: [4] }) }).totalMinutes).toBe(4 + 70);
  });
});

describe('an intercept', () => {
  // Two class E wells and an average warm-up of 5.
  const FIXED_MINUTES = 85;

  it.each([
    ['mars', 85],
    ['venus', 85],
    ['io', 75],
    ['phobos', 65],
    ['titan', 75],
  ])('of %s is where geometry puts it, on any day', (to, fixedMinutes) => {
    for (const day of [0, 123.4, 700]) {
      const { elapsedDays, arrivalDay, legs } = route(sol, 'earth', to, { day });
      expect(elapsedDays).toBeCloseTo(firstMeeting(sol, 'earth', to, day, fixedMinutes, 2e-4), 3);
      expect(Math.abs(legs[1].miles - milesApart(sol, 'earth', day, to, arrivalDay))).toBeLessThan(5);
    }
  });

  it('of a target that is too fast to catch is the first time that it comes round', () => {
    const orbits = fc.record({
      radius: fc.integer({ min: 20, max: 400 }),
      speed: fc.integer({ min: 2, max: 30 }),
      angle: fc.integer({ min: 0, max: 359 }),
    });
    fc.assert(
      fc.property(orbits, ({ radius, speed, angle }) => {
        const period = (2 * Math.PI * radius) / (100 * speed);
        const places = [sphere('sun'), body('home', 'sun', 450e6), body('comet', 'sun', radius * 1e6, period, angle)];
        const { elapsedDays } = route(places, 'home', 'comet');
        expect(Math.abs(elapsedDays - firstMeeting(places, 'home', 'comet', 0, FIXED_MINUTES, 1e-4))).toBeLessThan(
          2e-4,
        );
      }),
      { seed: 18, numRuns: 20 },
    );
  });

  it.each(SPACE_BOOKS)('allows for all that takes time in %s, on the dice that fall', (book) => {
    for (const seed of ['a', 'b', 'c']) {
      const { legs, arrivalDay, totalMinutes, elapsedDays } = route(
        sol,
        'madeira',
        'olympus-quay',
        { dice: { seed }, day: 40 },
        book,
      );
      const { miles } = legs.find(({ kind }) => kind === 'space');
      expect(Math.abs(miles - milesApart(sol, 'earth', 40, 'mars', arrivalDay))).toBeLessThan(5);
      const ship = book === 'concordance' ? WASP : SHIPS[book];
      expect(calculate(book, 'travel', { ship, legs, dice: { seed } })).toMatchObject({ totalMinutes, elapsedDays });
    }
  });

  it('is measured from the planet between it and its moon, so that a slow ship is not left behind', () => {
    const { legs, elapsedDays } = route(sol, 'earth', 'moon', { cruising: false }, 'skyships');
    expect(legs[1]).toEqual({ kind: 'space', miles: 238_900, cruising: false });
    expect(elapsedDays).toBeLessThan(40);
  });

  it('waits for the day that makes the journey shortest', () => {
    const best = route(sol, 'earth', 'mars', { day: 1000, departWithinDays: 780 });
    const lengths = Array.from({ length: 157 }, (_, wait) =>
      firstMeeting(sol, 'earth', 'mars', 1000 + 5 * wait, FIXED_MINUTES, 0.002),
    );
    expect(best.elapsedDays).toBeCloseTo(Math.min(...lengths), 2);
    for (const day of [best.departureDay - 1, best.departureDay + 1])
      expect(route(sol, 'earth', 'mars', { day }).elapsedDays).toBeGreaterThan(best.elapsedDays);
    expect(best.arrivalDay).toBeCloseTo(best.departureDay + best.elapsedDays, 5);
    expect(route(sol, 'earth', 'moon', { departWithinDays: 30 }).departureDay).toBe(0);
  });
});

describe('a route', () => {
  const sea = [port('a'), port('b', undefined, 300, 400)];
  const spheres = [
    ...[sphere('near'), body('home', 'near', 100e6), body('rim', 'near', 500e6, undefined, 90)],
    ...[sphere('far'), body('goal', 'far', 200e6), body('last', 'far', 300e6)],
  ];
  const kindsOf = ({ legs }) => legs.map(({ kind, miles }) => [kind, miles].join(' ').trim());

  it.each(BOOKS)('crosses a sea in %s, and costs the upkeep of its days', (book) => {
    const answer = route(sea, 'a', 'b', { ship: SHIPS[book] }, book);
    expect(answer.legs).toEqual([{ kind: book === 'naval' ? 'water' : 'air', miles: 500 }]);
    const upkeep = calculate(book, 'upkeep', { ship: SHIPS[book], days: answer.elapsedDays });
    expect(answer.costGp).toBeCloseTo((upkeep.wagesGp ?? 0) + (upkeep.suppliesGp ?? 0), 1);
  });

  it('takes the choices of a leg, and says when none has a use for one', () => {
    expect(route(sea, 'a', 'b', { by: 'water', hoursPerDay: 6 }, 'airships').legs).toEqual([
      { kind: 'water', miles: 500, hoursPerDay: 6 },
    ]);
    expect(route(sol, 'earth', 'mars', { createPortal: true }).warnings).toEqual([
      expect.stringContaining('createPortal'),
    ]);
    expect(refused(sea, 'a', 'b', 'naval', { by: 'air' }).code).toBe('not-in-ruleset');
  });

  it('crosses the Flow between shells that are twice as far out as the last orbit', () => {
    const answer = route(spheres, 'home', 'goal');
    expect(kindsOf(answer)).toEqual(['takeoff', 'space 900000000', 'flow', 'space 400000000', 'landing']);
    // 10d10 days, and 2d10 to find each portal.
    expect(answer.elapsedDays).toBeCloseTo(9 + 55 + 22 + 4 + 85 / 1440, 5);
  });

  it('goes through a third sphere where the Flow does not lead straight there', () => {
    const chain = (flowsTo) => [sphere('a', { flowsTo: ['b'] }), sphere('b', { flowsTo }), sphere('c')];
    expect(route(chain(['c']), 'a', 'c').legs).toEqual(
      [1, 1].map((shellCrossings) => ({ kind: 'flow', shellCrossings })),
    );
    expect(refused(chain(['a']), 'a', 'c')).toMatchObject({
      code: 'not-allowed',
      message: expect.stringContaining('no way from a to c'),
    });
  });

  it('teleports a skyship to above the outermost planet', () => {
    expect(kindsOf(route(spheres, 'home', 'goal', {}, 'skyships'))).toEqual([
      'takeoff',
      'teleport',
      'space 100000000',
      'landing',
    ]);
  });

  it('has a berth for a hull that cannot land', () => {
    const hull = rulesetNamed('concordance')
      .catalog.list('hulls')
      .find((one) => one.landingSurface === 'none').id;
    const { times, warnings } = route(sol, 'madeira', 'olympus-quay', { ship: { hull } });
    expect([times[2].crashDamage, warnings]).toEqual([undefined, []]);
  });

  it('warns before the air or the money would run out', () => {
    const far = [sphere('sun'), body('a', 'sun', 1e8), body('b', 'sun', 1e11)];
    for (const book of ['concordance', 'wayfarer']) {
      expect(route(far, 'a', 'b', { balanceGp: 10 }, book).warnings.slice(-2)).toEqual([
        expect.stringContaining('fresh air may run out'),
        expect.stringContaining('money will run out'),
      ]);
      expect(route(sol, 'earth', 'mars', { balanceGp: 1000 }, book).warnings).toEqual([]);
    }
  });

  it('is empty from a place to itself', () => {
    expect(route(sol, 'earth', 'earth', { day: 3 })).toMatchObject({ legs: [], arrivalDay: 3, costGp: 0 });
  });

  it.each([
    ['a missing parent', [body('a', 'nowhere')], 'unknown-id', /parent place "nowhere"/, '/places/0/parent'],
    [
      'a circular parent',
      [body('a', 'b'), body('b', 'a')],
      'invalid-request',
      /circular: a is in b is in a/,
      '/places/0/parent',
    ],
    ['a port as a parent', [port('b'), body('a', 'b')], 'invalid-request', /b is a port/, '/places/1/parent'],
    ['an id used twice', [port('a'), port('a')], 'invalid-request', /a is in the list twice/, '/places/0/id'],
    [
      "another kind's field",
      [port('a', undefined, 0, 0, { planetClass: 'E' })],
      'invalid-request',
      /only a body/,
      '/places/0/planetClass',
    ],
    [
      'worlds with no way between',
      [body('a', undefined), body('b', undefined)],
      'not-allowed',
      /no way from a to b/,
      '/to',
    ],
  ])('refuses %s by name', (_, places, code, message, path) => {
    expect(refused(places, 'a', 'b')).toMatchObject({ code, path, message: expect.stringMatching(message) });
  });

  it('is not in a book that lacks its legs', () => {
    for (const book of ['naval', 'airships']) expect(refused(sol, 'earth', 'mars', book).code).toBe('not-in-ruleset');
    expect(refused(spheres, 'home', 'goal', 'wayfarer').code).toBe('not-in-ruleset');
  });
});

describe('a star system', () => {
  it('has distinct names, orbits from 30 to 4,000 million miles, and a way between any two ports', () => {
    for (const dice of [...'abcdefgh']
      .map((seed): object => ({ seed }))
      .concat(['min', 'max', 'average'].map((mode) => ({ mode })))) {
      const { places } = calculate('concordance', 'star-system', { dice });
      const radii = places
        .filter(({ parent, orbit }) => orbit && parent === places[0].id)
        .map(({ orbit }) => orbit.radiusMiles);
      expect(new Set(places.map(({ name }) => name)).size).toBe(places.length);
      expect([30e6, ...radii, 4000e6]).toEqual([30e6, ...radii, 4000e6].sort((a, b) => a - b));
      const ports = places.filter(({ kind }) => kind === 'port');
      expect(ports.length).toBeGreaterThanOrEqual(4);
      for (const { id } of ports.slice(1)) expect(route(places, ports[0].id, id).elapsedDays).toBeGreaterThan(0);
    }
  });

  it("is our own by Kepler's third law", () => {
    for (const { orbit } of sol.filter(({ parent, orbit }) => orbit && parent === 'sol'))
      expect((orbit.periodDays / 365.25) ** 2 / (orbit.radiusMiles / 92_955_807) ** 3).toBeCloseTo(1, 1);
  });
});

import fc from 'fast-check';
import { elementsOf, textsOf } from '../../../../test/support/svg';
import { MAP_KINDS, TIERS } from '../../core/encounter/state.shapes';
import { drawMap } from './draw-map';

const ship = (key, side, more = {}) => ({ key, name: key, side, conditions: [], facing: 0, ...more });
const stateOf = (map, ships, more = {}) => ({
  round: 2,
  status: 'active' as const,
  turn: { order: ships.map(({ key }) => key), waitingOn: [ships[0].key], remaining: [] },
  map,
  ships,
  ...more,
});
const hexDuel = (a = {}, b = {}, more = {}) =>
  stateOf(
    'hexes',
    [
      ship('Kestrel', 'party', { position: { q: 0, r: 0 }, ...a }),
      ship('Gull', 'pirates', { position: { q: 0, r: -3 }, ...b }),
    ],
    more,
  );

/** Where each ship is drawn and where it points, in the order of the state. */
function tokensOf(svg: string) {
  const elements = elementsOf(svg);
  const numbersIn = ({ attributes }) => attributes.transform.match(/-?[\d.]+/g).map(Number);
  return elements
    .flatMap((element, at) => {
      if (element.attributes.class !== 'ship') return [];
      const [x, y] = numbersIn(element);
      return { number: parseInt(elements[at + 1].text), x, y, heading: numbersIn(elements[at + 2])[0] };
    })
    .sort((a, b) => a.number - b.number);
}

describe('a map of hexes', () => {
  it('puts north up and turns a ship 60 degrees for each facing', () => {
    const [south, north] = tokensOf(drawMap(hexDuel({ facing: 1 }, { facing: 4 })));
    expect(north.x).toBe(south.x);
    expect(north.y).toBeLessThan(south.y);
    expect([south.heading, north.heading]).toEqual([60, 240]);
  });

  it('draws a line of hexes to the north-east at 60 degrees from north', () => {
    const [a, b] = tokensOf(drawMap(hexDuel({}, { position: { q: 4, r: -4 } })));
    expect((b.x - a.x) / (a.y - b.y)).toBeCloseTo(Math.tan(Math.PI / 3));
  });

  it('is as small for a million hexes as for three', () => {
    const far = drawMap(hexDuel({}, { position: { q: 1_000_000, r: 0 } }));
    expect(textsOf(far)).toContain('1,000,000 hexes');
    expect(far.length).toBeLessThan(drawMap(hexDuel()).length * 1.1);
  });

  it('names links and hazards in the key, and counts the hazards out of view', () => {
    const links = [{ ships: ['Kestrel', 'Gull'], kind: 'grappled' }];
    const hazards = [1, 500].map((q) => ({ kind: 'mine', position: { q, r: -1 } }));
    expect(textsOf(drawMap(hexDuel({}, {}, { links, hazards })))).toEqual(
      expect.arrayContaining(['Grappled', 'Mine', 'Hazards not shown: 1']),
    );
  });
});

describe('a map of squares', () => {
  const ships = [
    ship('a', 'party', { position: { x: 0, y: 0 }, facing: 3, squares: 3 }),
    ship('b', 'pirates', { position: { x: 7, y: 1 }, facing: 0, squares: 1 }),
  ];
  const svg = drawMap(stateOf('squares', ships, { windFrom: 1 }));

  it('measures from the nearest square, which may be the stern', () => {
    expect(textsOf(svg)).toContain('5 squares');
    expect(tokensOf(svg).map(({ heading }) => heading)).toEqual([270, 0]);
  });

  it('blows an east wind towards the west', () => {
    expect(textsOf(svg)).toContain('Wind from E');
    expect(svg).toContain('patternTransform="rotate(270)"');
  });
});

it.each([
  ['ranges', { rangeFt: 100 }, { rangeFt: 900 }, '900 ft'],
  ['tiers', { tier: 'close' }, { tier: 'out-of-range' }, 'out of range'],
])('a map of %s draws the farther ship farther out', (map, near, far, caption) => {
  const ships = [ship('a', 'party'), ship('b', 'pirates'), ship('c', 'pirates')];
  const ranges = [
    { ships: ['a', 'b'], ...far },
    { ships: ['c', 'a'], ...near },
  ];
  const svg = drawMap(stateOf(map, ships, { ranges }));
  const [a, b, c] = tokensOf(svg);
  expect(Math.hypot(b.x - a.x, b.y - a.y)).toBeGreaterThan(2 * Math.hypot(c.x - a.x, c.y - a.y));
  expect(textsOf(svg)).toContain(caption);
});

describe('every map', () => {
  it('shows damage and conditions, and says where figures are hidden', () => {
    const svg = drawMap(hexDuel({ hp: 40, maxHp: 1200, conditions: ['on-fire'] }));
    expect(textsOf(svg)).toEqual(expect.arrayContaining(['40/1,200 hp', 'on fire', 'hp unknown']));
    expect(textsOf(svg, 'title')[0]).toBe('Battle map. Round 2. Kestrel to act');
    expect(textsOf(svg, 'desc')).toEqual(['1. Kestrel (party, 40/1,200 hp, on fire); 2. Gull (pirates)']);
  });

  it('tells the outcome, and what became of a ship that is out', () => {
    const outcome = { winner: 'party', reason: 'captured' };
    const texts = textsOf(drawMap(hexDuel({}, { out: 'captured', capturedBy: 'party' }, { outcome })));
    expect(texts).toEqual(expect.arrayContaining(['Victory for party: captured', 'captured, held by party']));
    expect(texts).not.toContain('To act');
  });

  it("keeps users' text as text", () => {
    const svg = drawMap(hexDuel({ name: '<img src=x onerror=y>', side: '"]]>&\u0008\uFFFF\uD800' }));
    expect(textsOf(svg)).toEqual(expect.arrayContaining(['<img src=x onerror=y>', '"]]>&\uFFFD\uFFFD\uFFFD']));
    expect(elementsOf(svg).map(({ name }) => name)).not.toContain('img');
  });

  it('is well-formed and bounded, with each ship in view and clear of the others', () => {
    const text = fc.string({ unit: 'binary', maxLength: 40 });
    const coordinate = fc.oneof(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1e6, max: 1e6 }));
    const anyShip = fc.record({ name: text, side: text, a: coordinate, b: coordinate, facing: fc.nat(3) });
    const fleets = fc.array(anyShip, { minLength: 2, maxLength: 50, size: 'max' });
    const property = fc.property(fc.constantFrom(...MAP_KINDS), fleets, (map, fleet) => {
      const ships = fleet.map(({ a, b, ...rest }, at) =>
        ship(`s${at}`, '', { ...rest, position: { q: a, r: b, x: a, y: b } }),
      );
      const ranges = fleet.map(({ a, facing }, at) => ({
        ships: ['s0', `s${at}`],
        rangeFt: Math.abs(a),
        tier: TIERS[facing],
      }));
      const svg = drawMap(stateOf(map, ships, { ranges }));
      const tokens = tokensOf(svg);
      const gaps = tokens.flatMap((a, at) => tokens.slice(at + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
      expect(svg).not.toMatch(/NaN|Infinity|undefined/);
      expect(svg.length).toBeLessThan(200_000);
      expect(tokens.filter(({ x, y }) => x > 0 && x < 720 && y > 0 && y < 400)).toHaveLength(ships.length);
      expect(Math.min(...gaps)).toBeGreaterThan(15);
    });
    fc.assert(property, { seed: 7, numRuns: 60 });
  });
});

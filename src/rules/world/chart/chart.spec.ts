import { calculate } from '../../../../test/support/rules';
import { body, port, sphere } from '../../../../test/support/world';
import { chart } from '..';

const { places: sol } = calculate('concordance', 'star-system', { sample: 'sol' });

const idsIn = (svg: string, kind: string) =>
  new Set([...svg.matchAll(RegExp(`data-${kind}="([^"]*)"`, 'g'))].map(([, id]) => id));

/** Where a body is drawn, with north up. Its first mark is the one on the drawing. */
function pointOf(svg: string, id: string): [number, number] {
  const [, x, y] = RegExp(`data-place="${id}"><title>[^<]*</title><circle cx="([^"]*)" cy="([^"]*)"`).exec(svg);
  return [Number(x), -Number(y)];
}

function polarOf(svg: string, id: string) {
  const [[x, y], [sunX, sunY]] = [pointOf(svg, id), pointOf(svg, 'sun')];
  return {
    radius: Math.hypot(x - sunX, y - sunY),
    degrees: ((Math.atan2(y - sunY, x - sunX) * 180) / Math.PI + 360) % 360,
  };
}

describe('a chart', () => {
  it('marks every place and ship', () => {
    const svg = chart({ places: sol, ships: [{ id: 'k', name: 'Kestrel', placeId: 'azores' }] });
    expect(idsIn(svg, 'place')).toEqual(new Set(sol.map(({ id }) => id)));
    expect(idsIn(svg, 'ship')).toEqual(new Set(['k']));
    expect([...idsIn(chart({ places: sol, of: 'Mars' }), 'place')].sort()).toEqual([
      'deimos',
      'mars',
      'olympus-quay',
      'phobos',
    ]);
  });

  it('fits a narrow frame, with every place and with names of the same size', () => {
    const svg = chart({ places: sol, width: 460 });
    expect(idsIn(svg, 'place')).toEqual(new Set(sol.map(({ id }) => id)));
    const across = [...svg.matchAll(/ c?x="([^"]*)"/g)].map(([, x]) => Number(x));
    expect([Math.min(...across) >= 0, Math.max(...across) <= 460]).toEqual([true, true]);
    expect(svg).toMatch(/viewBox="0 0 460 .*font-size="15"[^>]*>Earth</);
  });

  it('keeps orbits from 30 million to 4,000 million miles apart, each at its angle on the day', () => {
    const radii = [30, 36, 40, 93, 141, 480, 3600, 3900, 4000];
    const places = [
      sphere('s'),
      body('sun', 's'),
      ...radii.map((miles) => body(`p${miles}`, 's', miles * 1e6, 400, 10)),
    ];
    const svg = chart({ places, day: 100 });
    const drawn = radii.map((miles) => polarOf(svg, `p${miles}`));
    drawn.forEach(({ radius, degrees }, index) => {
      expect(radius - (drawn[index - 1]?.radius ?? 0)).toBeGreaterThan(25);
      expect(degrees).toBeCloseTo(100, 1);
    });
  });

  it("keeps users' text as text, and has neither styles nor scripts", () => {
    const name = `"><script>&'`;
    const svg = chart({ places: [port(name, undefined, 0, 0, { name })], ships: [{ id: name, name, placeId: name }] });
    expect(svg).not.toMatch(/<script|<style|style=|&(?!#\d+;)/);
    expect(idsIn(svg, 'ship').size).toBe(1);
  });

  it.each([
    ['nothing', []],
    ['an empty sphere', [sphere('s')]],
    ['ports at one point', [port('a'), port('b')]],
    ['a dock in space', [sphere('s'), port('a', 's', 5e7, 0)]],
    [
      'moons of moons with no sphere',
      [body('a', undefined, 1e8), body('b', 'a', 1e5), body('c', 'b', 10), port('d', 'c')],
    ],
    ['orbits at one distance', [body('sun', undefined), body('a', 'sun', 1e12, 1), body('b', 'sun', 1e12, 2)]],
  ])('draws %s', (_, places) => {
    const svg = chart({ places, ships: places.map(({ id }) => ({ id, name: id, placeId: id })) });
    expect(svg).not.toMatch(/NaN|Infinity|undefined/);
    expect([idsIn(svg, 'place').size, idsIn(svg, 'ship').size]).toEqual([places.length, places.length]);
  });
});

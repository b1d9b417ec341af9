import { calculate } from '../../../../../test/support/rules';
import { BETTER, chanceToBeat, meanHits, WORSE } from './estimate';
import { bestMixture } from './maneuver-game';

const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1);
const meanOfPairs = (sides, valueOf) =>
  faces(sides).reduce((sum, x) => faces(sides).reduce((more, y) => more + valueOf(x, y), sum), 0) / sides ** 2;
const ship = (engines, more = {}) => ({ left: 10, bonus: 0, dodge: 0, engines, ram: 0, helpless: false, ...more });

describe("an airship's captain", () => {
  it('reckons volleys and contests as the dice fall', () => {
    for (const weapons of [2, 3, 8]) {
      expect(meanHits(weapons, BETTER)).toBeCloseTo(meanOfPairs(weapons, Math.max));
      expect(meanHits(weapons, WORSE)).toBeCloseTo(meanOfPairs(weapons, Math.min));
    }
    for (const lead of [-25, -19, -4, 0, 1, 7, 20, 30])
      expect(chanceToBeat(lead)).toBeCloseTo(meanOfPairs(20, (x, y) => Number(x + lead > y)));
  });

  it('attacks an equal, and takes ballistas in under catapults', () => {
    const [ballistas, catapults] = [ship([4, 4, 4, 0, 0]), ship([0, 0, 4, 4, 0])];
    expect(new Set(bestMixture(ballistas, ballistas, 2, undefined))).toEqual(new Set(['attack']));
    expect(bestMixture(ballistas, catapults, 2, undefined).at(-1)).toBe('close-in');
    expect(bestMixture(catapults, ballistas, 2, undefined).at(-1)).toBe('gain-distance');
  });

  it('does not back out of a fight that it would have to enter again', () => {
    const raider = ship([1, 1, 1, 0, 0], { ram: 2.5, left: 6 });
    expect(bestMixture(raider, ship([2, 2, 4, 2, 0]), 2, undefined)).not.toContain('gain-distance');
  });

  it('boards when it is losing alongside, unless it is green', () => {
    const ships = (skill) => [
      { key: 'a', side: 'red', ship: { weapons: [{ id: 'ballista' }] }, skill },
      { key: 'b', side: 'blue', ship: { weapons: [{ id: 'ballista', count: 3 }] }, skill: 'green' },
    ];
    const body = { tier: 'adjacent', autopilot: ['a', 'b'], dice: { mode: 'max' } };
    const boards = (skill) =>
      calculate('airships', 'encounter', { ...body, ships: ships(skill) }).events.some(({ kind }) => kind === 'board');
    expect(['veteran', 'green'].map(boards)).toEqual([true, false]);
  });
});

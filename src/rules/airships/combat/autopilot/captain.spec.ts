import { calculate } from '../../../../../test/support/rules';
import { BETTER, chanceOfHits, chanceToBeat, meanHits, WORSE } from './estimate';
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
      expect(chanceOfHits(2, weapons, BETTER)).toBeCloseTo(meanOfPairs(weapons, (x, y) => Number(Math.max(x, y) >= 2)));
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

  it('does not sit out of range of a stronger enemy', () => {
    const [weak, strong] = [ship([1, 1, 1, 0, 0], { bonus: 6 }), ship([8, 8, 8, 0, 0])];
    expect(bestMixture(weak, strong, 2, undefined)).not.toContain('gain-distance');
    expect(new Set(bestMixture(weak, strong, 3, undefined))).toEqual(new Set(['close-in']));
  });

  const against = (ship, skill, enemy) =>
    calculate('airships', 'encounter', {
      ships: [
        { key: 'a', side: 'red', ship, skill },
        { key: 'b', side: 'blue', ship: enemy, skill: 'green' },
      ],
      tier: 'close',
      autopilot: ['a', 'b'],
      maxRounds: 1,
      dice: { mode: 'max' },
    }).events;

  it('fights on while it may still win', () => {
    // Two hits down it, which two ballistas with advantage deal three times in four.
    const worn = { weapons: [{ id: 'ballista', count: 2 }], condition: { hp: 2 } };
    const strikes = (skill) =>
      against(worn, skill, worn).some(({ kind, ship }) => kind === 'surrendered' && ship === 'a');
    expect(strikes('veteran')).toBe(false);
  });

  it('casts the spell that can hurt a ship, and not the first that is listed', () => {
    const mage = { key: 'mage', level: 5, spells: ['fire-bolt', 'fireball'] };
    const events = against({ weapons: [{ id: 'ballista', count: 4 }], characters: [mage] }, 'veteran', {});
    expect(events.find(({ kind }) => kind === 'spell').text).toContain('Fireball');
  });

  it('is told in plain words of a contest that it does not win', () => {
    // Equal pilots tie on fixed dice. The rammer wants to close, and the gunship to fire.
    const events = against({ weapons: [{ id: 'blunt-ram' }] }, 'green', { weapons: [{ id: 'ballista' }] });
    expect(events.filter(({ kind }) => kind === 'maneuver-failed').map(({ text }) => text)).toEqual([
      'a fails to close on b.',
      'b fails to line up on a.',
    ]);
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

import { a, b, calc, duel, steps } from '../../../../test/support/concordance';

const d = (sides, ...values) => values.map((value) => ({ sides, value }));
const total = (count, sides, value) => [{ sides, count, value }];

const TURNS = [
  {
    story: 'the wasp closes to 3 hexes, and 10 + 6 hits AC 14 for 30',
    commands: [a('move', steps('ffff')), a('fire'), a('end-turn')],
    rolls: [d(20, 15, 5, 10), total(5, 10, 30)],
    ships: [
      { hp: 240, initiative: 17 },
      { hp: 908, initiative: 7 },
    ],
  },
  {
    story: 'the catapult hits AC 16 for 35, one ballista misses, and the other only equals the threshold',
    commands: [b('fire'), b('announce-ram'), b('end-turn')],
    rolls: [d(20, 11, 9, 12), total(7, 10, 35), total(3, 10, 15)],
    ships: [{ hp: 205 }, { hp: 908, bracedFromRound: 4 }],
  },
  {
    story: 'the threshold stops the 10 of a natural 20, and the table takes 50',
    commands: [a('fire'), a('end-turn')],
    rolls: [d(20, 20, 1), total(5, 10, 10)],
    ships: [{ hp: 205 }, { hp: 858 }],
  },
  {
    story: 'an early ram of 9 × 3 hexes rolls 27d8, takes the wasp below half and locks 16 tons on an 80',
    commands: [b('ram'), b('end-turn')],
    // The wasp's 7 hands save against the shaking in 4 parties, and the squid ship's 22 in 5.
    rolls: [d(20, 9, 13, ...Array(4 + 5).fill(12)), total(27, 8, 108), d(10, 2), d(100, 80)],
    ships: [
      { hp: 97, shipRating: 4, conditions: ['hull-holed', 'loss-of-sr', 'grappled'] },
      { hp: 858, conditions: ['ship-shaken', 'grappled'] },
    ],
  },
  {
    story: 'the wasp pulls free at DC 10, hits with 8 + 6 for 50 and backs a hex',
    commands: [a('pull-free'), a('fire'), a('move', steps('b')), a('end-turn')],
    rolls: [d(20, 10, 8), total(5, 10, 50)],
    ships: [
      { hp: 97, position: { q: 0, r: -3 } },
      { hp: 808, position: { q: 0, r: -4 } },
    ],
  },
  {
    story: '70 and 30 break the wasp up',
    commands: [b('fire')],
    rolls: [d(20, 15, 10, 2), total(7, 10, 70), total(3, 10, 30), d(6, 3, 4)],
    ships: [{ hp: 0, out: 'destroyed' }, { hp: 808 }],
  },
];

describe('three rounds between a wasp and a squid ship', () => {
  const setup = duel({ b: { hull: 'squid-ship', pilot: { spellAttackBonus: 7 } }, hexes: 7 });

  it.each(TURNS.map((turn, index) => ({ ...turn, index })))('$story', ({ ships, index }) => {
    const sofar = TURNS.slice(0, index + 1);
    const dice = { rolls: sofar.flatMap(({ rolls }) => rolls.flat()) };
    expect(
      calc('encounter', { ...setup, dice, commands: sofar.flatMap(({ commands }) => commands) }).state.ships,
    ).toMatchObject(ships);
  });
});

import type { Row, Table } from '../catalog/entries';
import type { TableEvent } from '../catalog/figures';
import type { RulingRow } from '../catalog/rulings';
import { inWords } from '../ids';

type Happening = [faces: number, text: string, event?: TableEvent];

function eventTable(id: string, where: string, source: string, happenings: readonly Happening[]): Row<Table> {
  let upTo = 0;
  return {
    id,
    name: inWords(id),
    summary: `Skyhelm's own table, which no book prints: what befalls a ship in a day ${where}.`,
    source,
    provenance: 'homebrew',
    dice: '1d100',
    columns: ['Event'],
    rows: happenings.map(([faces, text, event]) => ({
      from: upTo + 1,
      upTo: (upTo += faces),
      cells: [text],
      ...(event && { event }),
    })),
  };
}

/** Every book serves these beside its own tables, under the heading of its rules for travel. */
export const eventTables = (source: string): Row<Table>[] => [
  eventTable('sea-events', 'at sea', source, [
    [80, 'An uneventful day.'],
    [2, 'A fishing boat trades news of the next port.', {}],
    [3, 'The wind dies, and the ship lies becalmed.', { delayDays: 1 }],
    [3, 'A squall strains the seams.', { hullPercent: 5 }],
    [1, 'A gale drives the ship far off its course.', { delayDays: 2, hullPercent: 10 }],
    [2, 'Rats have been at the stores.', { storesGp: 15 }],
    [1, 'Seawater gets into the hold.', { cargoPercent: 10 }],
    [2, 'Casks from a wreck drift by.', { salvageGp: 40 }],
    [1, 'A ship lies adrift, with nobody on deck.', { stops: true }],
    [2, 'Smugglers take the ship for a revenue cutter.', { difficulty: 'easy' }],
    [2, 'Pirates run up the black flag.', { difficulty: 'medium' }],
    [1, 'A privateer bears down with its ports open.', { difficulty: 'hard' }],
  ]),
  eventTable('sky-events', 'in the sky', source, [
    [80, 'An uneventful day.'],
    [2, 'A courier signals news of the next port.', {}],
    [3, 'Cloud hides every landmark.', { delayDays: 0.5 }],
    [3, 'Hail batters the deck.', { hullPercent: 5 }],
    [1, 'A thunderhead swallows the ship.', { delayDays: 1, hullPercent: 10 }],
    [2, 'Frost bursts the water casks.', { storesGp: 15 }],
    [1, 'A downdraught throws crates overboard.', { cargoPercent: 10 }],
    [2, "A stray balloon still carries its owner's strongbox.", { salvageGp: 40 }],
    [1, 'An island floats where the chart shows none.', { stops: true }],
    [2, 'Toll-takers demand to come aboard.', { difficulty: 'easy' }],
    [2, 'Sky pirates dive out of the sun.', { difficulty: 'medium' }],
    [1, 'A warship orders the ship to heave to.', { difficulty: 'hard' }],
  ]),
  eventTable('wildspace-events', 'in space', source, [
    [85, 'An uneventful day.'],
    [2, 'A passing trader signals news of the next port.', {}],
    [2, 'A drift of asteroids brings the ship down to a crawl.', { delayDays: 1 }],
    [2, 'Meteors pepper the hull.', { hullPercent: 5 }],
    [1, 'The helm falls silent in a patch of dead space.', { delayDays: 3 }],
    [1, 'Mould spreads through the stores.', { storesGp: 25 }],
    [1, 'Something with too many legs has nested in the hold.', { cargoPercent: 10 }],
    [1, 'Ore glitters in the tail of a comet.', { salvageGp: 100 }],
    [1, 'A derelict tumbles past, with one lantern lit.', { stops: true }],
    [1, 'Scavengers take the ship for easy prey.', { difficulty: 'easy' }],
    [2, 'Pirates slip out from behind an asteroid.', { difficulty: 'medium' }],
    [1, 'Slavers move to cut the ship off.', { difficulty: 'hard' }],
  ]),
];

export const worldRulings = (source: string): RulingRow[] => [
  {
    id: 'routes',
    source,
    issue: 'The book has no map, and does not say how to find the way between two places.',
    ruling:
      "Ports of one world are a straight line apart, which a ship flies if it can and otherwise sails. Orbits are circles in one plane. In space a ship makes a straight line for the first point at which it can meet its target, measured from the nearest thing that both ends circle. Every voyage ends at a berth that suits the ship. A sphere's edge is twice as far out as its last orbit, and a ship crosses it at the nearest point.",
  },
  {
    id: 'voyage-events',
    source,
    issue: 'The book has no events for a day under way.',
    ruling:
      'With an event table, a voyage rolls in the middle of each day that it sails, and a voyage of less than a day rolls at half way. Days of delay cost upkeep and air, and have no roll. Damage passes any threshold, but leaves the hull at least 1 hit point. An enemy stops the voyage.',
  },
  {
    id: 'own-tables',
    source,
    issue: "The book does not say how to roll on a game master's own table.",
    ruling: 'A row that names no roll takes the next number. A total past either end gives the row at that end.',
  },
  {
    id: 'port-prices',
    source,
    issue: 'The book prices no trade goods.',
    ruling: 'A port buys and sells any amount of its goods at fixed prices by the ton. Trading takes no time.',
  },
  {
    id: 'star-systems',
    source,
    issue: 'The book has no way to make a star system.',
    ruling:
      "Skyhelm rolls a sun, 4 to 9 planets between 30 and 4,000 million miles from it, their moons, and ports with goods. A planet's year follows from its distance, as it does around our own sun.",
  },
];

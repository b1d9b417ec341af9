import type { Row, Table } from '../../core/catalog/entries';
import { inWords } from '../../core/ids';
import { eventTables } from '../../core/log/world-data';
import type { NavalModification, NavalMount } from './entry.shapes';
import { HEADINGS } from './headings';
import { HULLS } from './hulls';
import { MODIFICATIONS } from './modifications';
import { type Cover, COVERS, PLACES } from './terms';
import { WEAPONS } from './weapons';

/** By the ship's speed divided by its acceleration; the last serves for anything faster. */
export const TURN_PENALTIES = [0, 0, -3, -5, -10] as const;

/** Total cover has no figure: what is behind it cannot be targeted. */
export const COVER_AC: Record<Cover, number | undefined> = { none: 0, deck: 2, castle: 5, port: undefined };

const COVER_EFFECTS: Record<Cover, string> = {
  none: 'No bonus',
  deck: '+2 AC',
  castle: '+5 AC and Dexterity saves',
  port: 'Cannot be targeted',
};

type Cell = string | number | undefined;

/** Each row starts with its id, which is not a column. */
const table = (
  id: string,
  source: string,
  summary: string,
  columns: string[],
  rows: [string, ...Cell[]][],
): Row<Table> => ({
  id,
  name: inWords(id),
  summary,
  source,
  provenance: 'borrowed',
  columns,
  rows: rows.map(([id, ...cells]) => ({ id, cells: cells.map((cell) => String(cell ?? '–')) })),
});

const mountsAt = (mounts: readonly NavalMount[], at: string): Cell =>
  mounts
    .filter(({ place, orPlace }) => place === at || orPlace === at)
    .map(({ count, size, orPlace }) => `${count} ${size}${orPlace ? ' (at one end only)' : ''}`)
    .join(' or ') || undefined;

const priceOf = (each: Row<NavalModification>): Cell =>
  [
    each.costGp && `${each.costGp}${each.costMaxGp ? ` to ${each.costMaxGp}` : ''} gp`,
    each.costPercent && `${each.costPercent}% of the hull`,
    each.costPerSquareGp && `${each.costPerSquareGp} gp a ship square`,
    each.costPerOarGp && `${each.costPerOarGp} gp an oar`,
    each.costPerSailSquareGp && `${each.costPerSailSquareGp} gp a sail square`,
    each.costBySize?.map(({ shipSize, costGp }) => `${shipSize} ${costGp} gp`).join(', '),
  ].find(Boolean);

const HULL_PLACES = PLACES.filter((place) => place !== 'amidships');

// prettier-ignore
export const TABLES: Row<Table>[] = [
  table('ship-statistics', HEADINGS.statistics, 'The fighting figures of each hull.',
    ['Ship', 'Size', 'Squares', 'AC', 'Hit points', 'Threshold', 'Save', 'Muscle (ft)', 'Wind (ft)', 'Maximum (ft)', 'Ram', 'Cost (gp)'],
    HULLS.map((h) => [h.id, h.name, h.shipSize, h.squares, h.ac, h.hp, h.damageThreshold, h.saveBonus, h.muscleSpeedFt, h.windSpeedFt, h.maxSpeedFt, h.ramDice, h.costGp])),
  table('ship-capacity', HEADINGS.statistics, 'What each hull needs, holds and covers in a day.',
    ['Ship', 'Beam (ft)', 'Length (ft)', 'Crew', 'Of them rowers', 'Passengers', 'Cargo (tons)', 'Helm', 'Oars', 'Masts', 'Sail squares', 'Mph', 'Miles a day'],
    HULLS.map((h) => [h.id, h.name, h.beamFt, h.lengthFt, h.crewMin, h.rowers, h.passengers, h.cargoTons, h.helmId, h.oars, h.masts, h.sailSquares, h.travelSpeedMph, h.milesPerDay])),
  table('weapon-mounts', HEADINGS.engines, 'Where each hull carries siege engines, before any firing castles.',
    ['Ship', ...HULL_PLACES.map(inWords)],
    HULLS.flatMap(({ id, name, mounts }) => mounts?.length ? [[id, name, ...HULL_PLACES.map((place) => mountsAt(mounts, place))]] : [])),
  table('components', HEADINGS.damage, 'The parts of a ship that can be hit on their own.',
    ['Part', 'AC', 'Hit points', 'Threshold', 'At half or less', 'At 0'],
    [
      ['oars', 'Oars', 12, '10 an oar', 5, 'Broken', 'No rowing'],
      ['rigging', 'Sails', 6, '4 a square', undefined, 'Broken', 'No sailing'],
      ['helm', 'Wheel or tiller', 10, 25, 5, 'Disadvantage on sailing checks', 'No steering'],
    ]),
  {
    ...table('turn-penalties', HEADINGS.movement, 'The penalty to a hard turn at speed. The one at triple is ruled.',
      ['Speed ÷ acceleration', 'Penalty'],
      TURN_PENALTIES.map((penalty, times) => [`times-${times}`, times === TURN_PENALTIES.length - 1 ? `${times} or more` : times, penalty])),
    provenance: 'printed',
  },
  table('siege-engines', HEADINGS.engines, 'The figures of each siege engine.',
    ['Engine', 'Size', 'Fire', 'Cost (gp)', 'Damage', 'Minimum (ft)', 'Normal (ft)', 'Long (ft)', 'Crew', 'Load', 'Aim', 'Cycle', 'Hit points', 'Threshold'],
    WEAPONS.map((w) => [w.id, w.name, w.mount, w.fire, w.costGp, w.damage?.[0]?.dice, w.rangeFt?.min, w.rangeFt?.normal, w.rangeFt?.long, w.crew, w.loadActions, w.aimActions, w.cycleRounds, w.hp, w.damageThreshold])),
  table('cover', HEADINGS.attacks, 'The cover that a ship gives its occupants and engines.',
    ['Position', 'Effect'], COVERS.map((cover) => [cover, inWords(cover), COVER_EFFECTS[cover]])),
  table('ship-modifications', HEADINGS.modifications, 'The price and fitting DC of each modification.',
    ['Modification', 'Cost', 'DC', 'Effect'], MODIFICATIONS.map((m) => [m.id, m.name, priceOf(m), m.fittingDc, m.summary])),
  table('conditions', HEADINGS.damage, 'The conditions that a ship can be in.',
    ['Condition', 'Cause', 'Effect'],
    [
      ['broken', 'Broken', 'The hull is below half its hit points', '-2 to AC, saves and sailing checks; half speed; no upper hand'],
      ['sinking', 'Sinking', 'The hull is at 0', 'No moving or attacking; sinks in 10 rounds, one fewer for each hit above 25'],
      ['destroyed', 'Destroyed', 'It has sunk', 'Past repair or salvage'],
      ['on-fire', 'On fire', 'A failed Constitution save after fire damage', 'The hull takes 2d6 each round'],
      ['grappled', 'Grappled', 'A grapple, or a ram that stops both ships', 'No sailing actions; open to boarding'],
      ['in-irons', 'In irons', 'Under sail and facing the wind', 'Uncontrolled until it turns or rows'],
    ]),
  ...eventTables(HEADINGS.movement),
];

import type { Row } from '../../core/catalog/entries';
import type { NavalHull, NavalMount } from './entry.shapes';
import { HEADINGS } from './headings';
import { fromCoreRulebook, fromDungeonMastersGuide, fromPlayersGuide, ruled } from './sources';
import type { Place } from './terms';

/** One mount, which holds so many Large engines or else so many Huge ones. */
export function mount(place: Place, large: number, huge?: number): NavalMount[] {
  const forLarge = { size: 'large', count: large, place };
  return huge ? [forLarge, { size: 'huge', count: huge, place }] : [forLarge];
}

const banks = (large: number, huge: number) => [...mount('port', large, huge), ...mount('starboard', large, huge)];
const oarBanks = (large: number, huge: number) => banks(large, huge).map((bank) => ({ ...bank, blockedByOars: true }));

const STATISTICS = fromPlayersGuide('ac', 'hp', 'damageThreshold', 'saveBonus', 'maxSpeedFt', 'crewMin', 'mounts');
const TRAVEL = fromCoreRulebook('travelSpeedMph', 'milesPerDay');
const OWN_TRAVEL = fromPlayersGuide('travelSpeedMph', 'milesPerDay');
const DMG = fromDungeonMastersGuide('dmgTable');
const NEAREST_DMG = ruled(
  "The Dungeon Master's Guide lacks this hull, so it follows the nearest one there.",
  'dmgTable',
);

type HullRow = Omit<Row<NavalHull>, 'source' | 'provenance'> & { crewMin: number; passengers: number };

const hull = (row: HullRow): Row<NavalHull> => ({
  ...row,
  source: HEADINGS.statistics,
  provenance: 'borrowed',
  accelerationFt: 30,
  crewMax: row.crewMin + row.passengers,
});

// prettier-ignore
export const HULLS = [
  hull({
    id: 'raft', name: 'Raft', summary: 'A platform of lashed logs that its pilot paddles.',
    shipSize: 'large', squares: 1, ac: 9, hp: 30, damageThreshold: 5, saveBonus: 0, ramDice: '1d8',
    maxSpeedFt: 30, muscleSpeedFt: 30, travelSpeedMph: 0.5, milesPerDay: 5,
    lengthFt: 10, beamFt: 10, crewMin: 0, passengers: 3, cargoTons: 0.5,
    helmId: 'oars', oars: 2,
    armament: [], mounts: [],
    dmgTable: { ac: 11, hp: 25 }, figureSources: [STATISTICS, TRAVEL, NEAREST_DMG],
  }),
  hull({
    id: 'rowboat', name: 'Rowboat', summary: 'An open boat for short trips, rowed by its pilot.',
    shipSize: 'large', squares: 1, ac: 9, hp: 60, damageThreshold: 5, saveBonus: 1, ramDice: '1d8', costGp: 50,
    maxSpeedFt: 30, muscleSpeedFt: 30, travelSpeedMph: 1.5, milesPerDay: 15,
    lengthFt: 10, beamFt: 5, crewMin: 0, passengers: 3, cargoTons: 0.5,
    helmId: 'oars', oars: 2,
    armament: [], mounts: [],
    dmgTable: { ac: 11, hp: 50 }, figureSources: [STATISTICS, TRAVEL, DMG],
  }),
  hull({
    id: 'ships-boat', name: "Ship's Boat", summary: 'A tender that four hands row or sail between ship and shore.',
    shipSize: 'large', squares: 1, ac: 9, hp: 120, damageThreshold: 5, saveBonus: 2, ramDice: '1d8', costGp: 500,
    maxSpeedFt: 30, muscleSpeedFt: 30, windSpeedFt: 30, travelSpeedMph: 2, milesPerDay: 20,
    lengthFt: 20, beamFt: 10, crewMin: 4, passengers: 12, cargoTons: 2,
    helmId: 'oars', oars: 6, masts: 1, sailSquares: 10,
    armament: [], mounts: [],
    dmgTable: { ac: 11, hp: 100 }, figureSources: [STATISTICS, OWN_TRAVEL, NEAREST_DMG],
  }),
  hull({
    id: 'keelboat', name: 'Keelboat', summary: 'A flat-bottomed trader for rivers and coasts, with one sail and a few oars.',
    shipSize: 'gargantuan', squares: 2, ac: 6, hp: 600, damageThreshold: 5, saveBonus: 4, ramDice: '4d8', costGp: 3000,
    maxSpeedFt: 60, muscleSpeedFt: 30, windSpeedFt: 30, travelSpeedMph: 1, milesPerDay: 10,
    lengthFt: 50, beamFt: 15, crewMin: 15, rowers: 8, passengers: 100, cargoTons: 50,
    helmId: 'tiller', oars: 8, masts: 1, sailSquares: 20,
    armament: [], mounts: [{ size: 'large', count: 1, place: 'fore', orPlace: 'aft' }],
    dmgTable: { ac: 15, hp: 100, damageThreshold: 10 }, figureSources: [STATISTICS, TRAVEL, DMG],
  }),
  hull({
    id: 'longship', name: 'Longship', summary: 'A shallow raider with forty oars and one square sail.',
    shipSize: 'colossal', squares: 3, ac: 2, hp: 675, damageThreshold: 5, saveBonus: 5, ramDice: '8d8', costGp: 10000,
    maxSpeedFt: 90, muscleSpeedFt: 30, windSpeedFt: 60, travelSpeedMph: 3, milesPerDay: 72,
    lengthFt: 75, beamFt: 15, crewMin: 50, rowers: 40, passengers: 100, cargoTons: 50,
    helmId: 'tiller', oars: 40, masts: 1, sailSquares: 30,
    armament: [], mounts: [...mount('fore', 1), ...mount('aft', 1)],
    dmgTable: { ac: 15, hp: 300, damageThreshold: 15 }, figureSources: [STATISTICS, TRAVEL, DMG],
  }),
  hull({
    id: 'junk', name: 'Junk', summary: 'A three-master with battened sails that a small crew can handle.',
    shipSize: 'colossal', squares: 3, ac: 2, hp: 900, damageThreshold: 5, saveBonus: 6, ramDice: '8d8', costGp: 15000,
    maxSpeedFt: 90, windSpeedFt: 90, travelSpeedMph: 2, milesPerDay: 48,
    lengthFt: 75, beamFt: 20, crewMin: 10, passengers: 100, cargoTons: 100,
    helmId: 'tiller', masts: 3, sailSquares: 90,
    armament: [], mounts: [...banks(6, 2), ...mount('fore', 1), ...mount('aft', 1, 1)],
    dmgTable: { ac: 15, hp: 300, damageThreshold: 15 }, figureSources: [STATISTICS, OWN_TRAVEL, NEAREST_DMG],
  }),
  hull({
    id: 'sailing-ship', name: 'Sailing Ship', summary: 'An ocean-going three-master with a deep hold and room for many engines.',
    shipSize: 'colossal', squares: 3, ac: 2, hp: 1620, damageThreshold: 5, saveBonus: 6, ramDice: '8d8', costGp: 10000,
    maxSpeedFt: 90, windSpeedFt: 90, travelSpeedMph: 2, milesPerDay: 48,
    lengthFt: 90, beamFt: 30, crewMin: 20, passengers: 120, cargoTons: 150,
    helmId: 'steering-wheel', masts: 3, sailSquares: 90,
    armament: [], mounts: [...banks(10, 3), ...mount('fore', 2, 1), ...mount('aft', 2, 1)],
    dmgTable: { ac: 15, hp: 300, damageThreshold: 15 }, figureSources: [STATISTICS, TRAVEL, DMG],
  }),
  hull({
    id: 'warship', countsAsHullId: 'warship', name: 'Warship', summary: 'A thick-sided fighting ship with sixty oars and one magically treated sail.',
    shipSize: 'colossal', squares: 4, ac: 2, hp: 1200, damageThreshold: 10, saveBonus: 7, ramDice: '8d8', costGp: 25000,
    maxSpeedFt: 90, muscleSpeedFt: 60, windSpeedFt: 30, travelSpeedMph: 2.5, milesPerDay: 60,
    lengthFt: 100, beamFt: 20, crewMin: 80, rowers: 60, passengers: 160, cargoTons: 50,
    helmId: 'tiller', oars: 60, masts: 1, sailSquares: 40, treatedSails: true,
    armament: [], mounts: oarBanks(10, 3),
    dmgTable: { ac: 15, hp: 500, damageThreshold: 20 }, figureSources: [STATISTICS, TRAVEL, DMG],
  }),
  hull({
    id: 'galley', countsAsHullId: 'galley', name: 'Galley', summary: 'The longest and fastest hull, driven by 140 oars and two masts.',
    shipSize: 'colossal', squares: 4, ac: 2, hp: 1560, damageThreshold: 5, saveBonus: 8, ramDice: '8d8', costGp: 30000,
    maxSpeedFt: 120, muscleSpeedFt: 60, windSpeedFt: 60, travelSpeedMph: 4, milesPerDay: 96,
    lengthFt: 130, beamFt: 20, crewMin: 200, rowers: 140, passengers: 250, cargoTons: 150,
    helmId: 'tiller', oars: 140, masts: 2, sailSquares: 80,
    armament: [], mounts: oarBanks(20, 6),
    dmgTable: { ac: 15, hp: 500, damageThreshold: 20 }, figureSources: [STATISTICS, TRAVEL, DMG],
  }),
];

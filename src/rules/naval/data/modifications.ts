import type { Row } from '../../core/catalog/entries';
import type { NavalModification } from './entry.shapes';
import { HEADINGS } from './headings';
import { mount } from './hulls';
import { fromPlayersGuide, ruled } from './sources';

const modification = (
  name: string,
  fittingDc: number,
  summary: string,
  figures: Partial<Row<NavalModification>>,
): Row<NavalModification> => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  summary,
  source: HEADINGS.modifications,
  provenance: 'borrowed',
  figureSources: [fromPlayersGuide('costGp', 'costPercent', 'fittingDc')],
  fittingDc,
  maxCount: 1,
  ...figures,
});

const CASTLES = (['fore', 'amidships', 'aft'] as const)
  .flatMap((place) => mount(place, 1, 1))
  .map((each) => ({ ...each, inCastle: true }));

// prettier-ignore
export const MODIFICATIONS = [
  modification('Additional Crew Quarters', 22, 'Turns part of the hold into berths.',
    { costPercent: 20, passengersPercent: 10, cargoPercent: -10 }),
  modification('Armor Plating', 28, 'Metal plates toughen the hull, at a cost in room, handling and pace.',
    { costPercent: 30, hpPercent: 15, damageThresholdBonus: 4, cargoPercent: -15, sailingBonus: -1, travelPercent: -20 }),
  modification('Broad Rudder', 16, 'A wider rudder makes the ship easier to handle.', { costGp: 500, sailingBonus: 1 }),
  modification('Concealed Weapon Port', 16, 'Hides one Large direct-fire engine below deck, where it cannot be targeted.',
    { costGp: 100, maxCount: 200, concealsEngine: true, cargoTonsUsed: 5, perceptionDc: 15, leftToGameMaster: 'Whether anyone spots the port.' }),
  modification('Extended Keel', 19, 'A longer keel steadies the ship.',
    { costPercent: 10, sailingBonus: 1, lengthPercent: 10, newShipsOnly: true }),
  modification('Figurehead', 10, 'A carving at the bow, purely for show.', { costGp: 100, costMaxGp: 1000 }),
  modification('Firing Castles', 10, 'A ram, and raised platforms for one engine each fore, amidships and aft.',
    { costGp: 8000, hullIds: ['warship', 'galley'], ramDice: '2d8', mounts: CASTLES,
      figureSources: [fromPlayersGuide('costGp', 'mounts'), ruled('That of fitting a ram.', 'fittingDc')] }),
  modification('Glass Bottom', 19, 'Windows below the waterline give a view of the deep.',
    { costPercent: 5, windowHp: 3, windowThreshold: 1, leftToGameMaster: 'What is seen through the windows, and what follows when one breaks.' }),
  modification('Increased Cargo Capacity', 22, 'A better laid-out hold.', { costPercent: 15, cargoPercent: 10 }),
  modification('Magically Treated Control Device', 15, 'Doubles the hit points and threshold of the wheel or tiller.',
    { costGp: 1000, needsPart: 'helm', treatsPart: 'helm' }),
  modification('Magically Treated Hull', 15, 'Doubles the hit points and threshold of the hull.',
    { costPerSquareGp: 4500, treatsPart: 'hull' }),
  modification('Magically Treated Oars', 15, 'Doubles the hit points and threshold of the oars.',
    { costPerOarGp: 100, needsPart: 'oars', treatsPart: 'oars' }),
  modification('Magically Treated Sails', 15, 'Doubles the hit points and threshold of the sails.',
    { costPerSailSquareGp: 500, needsPart: 'rigging', treatsPart: 'rigging' }),
  modification('Movable Deck', 28, 'Fittings that rearrange, so that the ship passes for another.',
    { costPercent: 40, perceptionDc: 20, leftToGameMaster: 'Whether the disguise is seen through.' }),
  modification('Narrow Hull', 22, 'A slimmer hull handles better and holds less.',
    { costPercent: 15, sailingBonus: 2, cargoPercent: -10, beamPercent: -20, newShipsOnly: true }),
  modification('Ram', 10, 'A sheathed beak that adds 2d8 to a ram and spares its own ship the shock.',
    { ramDice: '2d8', costBySize: [
      { shipSize: 'large', costGp: 50 }, { shipSize: 'huge', costGp: 100 },
      { shipSize: 'gargantuan', costGp: 300 }, { shipSize: 'colossal', costGp: 1000 },
    ] }),
  modification('Rapid-Deploy Sails', 25, 'Rigging that sets and strikes sail quickly.',
    { costPercent: 10, sailingBonus: 1, needsPart: 'rigging' }),
  modification('Silk Sails', 16, 'Light sails that speed a voyage and help to win the upper hand.',
    { costPercent: 15, upperHandBonus: 1, travelPercent: 10, needsPart: 'rigging' }),
  modification('Smuggling Compartments', 19, 'Each is a hidden 5-foot cube between the bulkheads.',
    { costGp: 500, maxCount: 200, perceptionDc: 20, leftToGameMaster: 'Whether a search finds one.' }),
  modification('Sturdy Hull', 16, 'Extra ribs and planks shrug off more.',
    { costPercent: 10, damageThresholdBonus: 2, cargoPercent: -10 }),
  modification('Wooden Plating', 25, 'A second skin of timber, lighter and cheaper than metal.',
    { costPercent: 20, hpPercent: 5, damageThresholdBonus: 2, cargoPercent: -10, travelPercent: -10 }),
];

import { dataTable } from '../../core/catalog/catalog';
import { ActionEntry, type Row } from '../../core/catalog/entries';
import { ABILITIES, type Ability } from '../../core/catalog/figures';
import { Choice, Flag, Id, Int } from '../../core/shapes/fields';

export class SkyshipsAction extends ActionEntry {
  @Choice('The ability of its check.', 'Ability', ABILITIES) ability?: Ability;
  @Id('The skills or tools that may be used; the best counts.', { list: 10 }) skills?: string[];
  @Flag("Whether its check is a contest with the enemy's pilot.") opposed?: boolean;
  @Flag('Whether a ship may try it only once in an encounter.') oncePerEncounter?: boolean;
  @Int('Rounds from one try to the next.', { min: 1, max: 1000 }) cooldownRounds?: number;
}

type Figures = Partial<Row<SkyshipsAction>>;

const action =
  (category: string, source?: string) =>
  (name: string, summary: string, figures: Figures = {}): Row<SkyshipsAction> => ({
    id: name.toLowerCase().replace(/[ /]/g, '-'),
    name,
    summary,
    source: source ?? name,
    provenance: 'printed',
    category,
    ...figures,
  });

const move = action('move');
const personal = action('personal', 'Personal Actions');
const attack = action('attack');

const check = (dc: number, ability: Ability, ...skills: string[]): Figures => ({
  dc,
  ability,
  ...(skills.length > 0 && { skills }),
});
const PILOTING: Figures = { ability: 'wis', skills: ['vehicles'] };
const CONTEST: Figures = { ...PILOTING, opposed: true };
const ORATORY: Figures = { ...check(15, 'cha', 'persuasion', 'performance'), oncePerEncounter: true };
const CARPENTRY = check(15, 'dex', 'carpenters-tools');

export const ACTIONS = dataTable(SkyshipsAction, [
  move('Close', "Shorten the range by the ship's speed. A good check adds speed.", {
    ...PILOTING,
    dc: 15,
    aliases: ['Full Ahead', 'Close (Full Ahead)'],
  }),
  move('Back Off', "Lengthen the range by the ship's speed. A good check adds speed.", {
    ...PILOTING,
    dc: 15,
    aliases: ['Full Astern', 'Back Off (Full Astern)'],
  }),
  move('Hold', "Match the enemy's next move and so keep the range, or on a lost contest carry on as before.", CONTEST),
  move('Come Alongside', 'Pull to within 10 feet and stay there. A bad failure is a collision.', {
    ...PILOTING,
    dc: 20,
  }),
  move('Ram', 'Strike the enemy with the hull: 1d6 for each mph, and half of that back.', PILOTING),
  move('Broadside', 'Line up two or more readied engines, for advantage and criticals on 19.', { ...PILOTING, dc: 15 }),
  move('Grapple', 'Hook a ship that lies alongside, so that it cannot leave and can be boarded.', PILOTING),
  move('Fend Off', "Shake off an enemy's hooks and make boarding harder.", {
    ...PILOTING,
    dc: 20,
    source: 'Fiend Off',
    aliases: ['Fiend Off'],
  }),
  move('Break Away', 'Get clear of a ship that has come alongside.', CONTEST),
  move('Evade', "Dodge at half speed for better AC and saves, spoiling the ship's own aim.", {
    ...CONTEST,
    aliases: ['Evasive Maneuvers', 'Evade (Evasive Maneuvers)'],
  }),
  move('Make Way', "Cut across the enemy at 30 feet to upset its pilot, its defence or its engines' aim.", CONTEST),
  move('Uncontrolled', 'Nobody steers, and the ship carries on as it was going.'),

  personal(
    'Bloodthirsty Ballad',
    'Stir the crew with a song: until the battle ends it has +1 to hit and +1 AC.',
    ORATORY,
  ),
  personal('Boost Morale', 'Hearten the crew, which counts as one level higher until the battle ends.', ORATORY),
  personal('Damage Control Check', 'Give temporary hull points of twice the Wisdom modifier, or put out a fire.', {
    ...check(15, 'wis'),
    cooldownRounds: 4,
  }),
  personal(
    'Healing the Wounded',
    'Heal 1d8 points of wounds among the crew, or stabilize a dying character.',
    check(15, 'wis', 'medicine'),
  ),
  personal('Hustle Crews', 'Take a round off the loading of every engine.', { ...check(10, 'cha'), cooldownRounds: 4 }),
  personal('Increase Sailing Speed', 'Coax an extra 1 mph out of the sails, which holds for 10 minutes.', {
    ...check(15, 'cha', 'persuasion'),
    cooldownRounds: 100,
  }),
  personal('Load/Aim/Fire', "Add 2 to one engine's attack roll.", check(15, 'cha', 'persuasion')),
  personal('Look Alive', 'Add 2 to the maneuver check by driving the crew.', check(10, 'cha', 'persuasion')),
  personal('Mock Enemies', 'Jeer at an enemy, whose sailors count as one level lower until the battle ends.', {
    ...ORATORY,
    skills: ['persuasion', 'performance', 'intimidation'],
    figureSources: [{ fields: ['dc'], provenance: 'reconstructed', note: 'Lost in the scan; as for Boost Morale.' }],
  }),
  personal('Navigation Check', 'Add the Intelligence modifier to sailing speed for a round.', check(15, 'int')),
  personal('Rally', "Keep advantage in hand for one of the ship's rolls.", {
    ...check(15, 'cha', 'persuasion'),
    oncePerEncounter: true,
  }),
  personal('Recon Target', "Learn an enemy's hit points and crew through a spyglass.", check(10, 'wis', 'perception')),
  personal('Reinforce Hull', 'Brace the hull for 1d4 temporary points, up to 4 in all.'),
  personal('Repair Hull Damage', 'Mend 1 hull point, up to half of the hull in an encounter.', CARPENTRY),
  personal('Repair Sail/Rigging Damage', 'Mend 1d4 crippling points that siege engines took.', CARPENTRY),
  personal('Repair Siege Engine', 'Mend an engine, which stands idle a round for each point.', CARPENTRY),
  personal('Rigging Adjustment', 'Add the Wisdom modifier to the maneuver check.', check(15, 'dex', 'acrobatics')),
  personal('Sea Chanty', 'Add 2 to maneuver checks with a work song.', check(15, 'cha', 'performance')),
  personal(
    'Spot Weakness',
    'Point out a soft spot, so that the next attack on that enemy has advantage if it comes within the round.',
    check(15, 'wis', 'perception'),
  ),
  personal('Weapons Check', "Add the Dexterity modifier to one engine's damage against a ship.", check(15, 'dex')),

  attack('Skyship Ready Action', 'Hold shots or a volley until the move is done, and use the new range.'),
  attack('Skyship Siege Engine Attacks', 'Fire loaded engines, with the crew level as the attack bonus.'),
  attack('Skyship Archery Attacks', "Loose one volley at the enemy's crew, on a single attack roll."),
  attack('Incendiary Attack', 'Spend a turn lighting arrows, and the next shooting them at hull or sails.'),
  attack('Brace for Impact', 'Give up attacking so that nobody is felled or stunned by a ram.'),
  attack('Board', 'Send fighters onto a grappled or rammed ship.', { aliases: ['Board (or prepare for boarding)'] }),
]);

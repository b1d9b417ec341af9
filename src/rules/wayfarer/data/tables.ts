import { type Row, Table } from '../../core/catalog/entries';
import type { TableRow } from '../../core/catalog/figures';
import { eventTables } from '../../core/log/world-data';
import { Nested } from '../../core/shapes/fields';
import { printed } from './ids';
import { POWERCAST_RULINGS } from './powercast-rulings';
import { PowercastRuling } from './shapes/spell';
import { SHIP_SPELLS } from './ship-spells';

export class WayfarerTable extends Table {
  @Nested('The rows as figures, in the table of powercast spells.', PowercastRuling, { list: true })
  powercastRulings?: readonly PowercastRuling[];
}

type Band = [id: string, from: number, upTo: number | undefined, ...cells: string[]];

const bands = (...rows: Band[]): TableRow[] =>
  rows.map(([id, from, upTo, ...cells]) => ({ id, from, ...(upTo && { upTo }), cells }));

/** One row for each face of the die. */
const faces = (...rows: [id: string, ...cells: string[]][]): TableRow[] =>
  rows.map(([id, ...cells], index) => ({ id, from: index + 1, upTo: index + 1, cells }));

const lines = (...rows: string[][]): TableRow[] => rows.map((cells) => ({ cells }));

const yesOrNo = (flag?: boolean): string => (flag ? 'yes' : 'no');

// prettier-ignore
export const TABLES: readonly Row<WayfarerTable>[] = [
  {
    ...printed('Space Sickness Table', 'What a newcomer to space suffers on failing a DC 18 Constitution save.'),
    dice: '1d6',
    columns: ['Name', 'Effect'],
    rows: faces(
      ['space-catatonia', 'Space Catatonia', 'Incapacitated for an hour, or until a DC 15 Wisdom save. Nausea follows.'],
      ['disorientation', 'Disorientation', 'Incapacitated and moving at random for an hour, or until a DC 15 Dexterity save or Nature check. Weightlessness or a spin brings it back, for 30 days less the Constitution score.'],
      ['nausea', 'Nausea', 'Moving over half speed means a turn spent incapacitated, at -2 AC. It lasts 30 days less the Constitution modifier.'],
      ['processing-dip', 'Processing Dip', 'Slowed, as by the spell, for an hour or until a DC 15 Wisdom save. Fear, weightlessness or damage of twice the proficiency bonus brings it back, for 30 days less the Constitution score.'],
      ['sky-loss', 'Sky Loss', 'Paralyzed for an hour, or until a DC 15 Wisdom save. The sight of a celestial body brings it back, for 30 days less the Constitution modifier.'],
      ['no-major-effect', 'No Major Effect', 'Frightened for one round.'],
    ),
  },
  {
    ...printed('Celestial Body Size Categories', 'The six size classes of celestial bodies.'),
    dice: '1d6',
    columns: ['Class', 'Miles across'],
    rows: faces(
      ['size-a', 'Size A', 'Up to 100'],
      ['size-b', 'Size B', '101 to 10,000'],
      ['size-c', 'Size C', '10,001 to 100,000'],
      ['size-d', 'Size D', '100,001 to 1,000,000'],
      ['size-e', 'Size E', '1,000,001 to 10,000,000'],
      ['size-f', 'Size F', '10,000,001 or more'],
    ),
  },
  {
    ...printed('Critical Hit Table', 'What a critical hit does to a ship, in place of doubled dice.'),
    dice: '1d10',
    columns: ['Name', 'Effect'],
    rows: faces(
      ['fire', 'Fire!', '2d4 fires start.'],
      ['ship-shaken', 'Ship Shaken!', 'Unsecured characters make a DC 13 Dexterity save, or fall and need a check to act.'],
      ['hull-holed', 'Hull Holed!', 'The hull gains a hole. Five, or one for each 10 tons if that is more, break it up.'],
      ['deck-crew-damage', 'Deck Crew Damage', '2d4 creatures on deck take half the damage rolled, or 2d10 if that is more.'],
      ['interior-crew-damage', 'Interior Crew Damage', '2d4 creatures inside take half the damage dealt, or 2d10 if that is more.'],
      ['rigging-sheared', 'Rigging Sheared', 'Speed drops by 1d4 for 1d4 rounds.'],
      ['weapon-damaged', 'Random Ship Weapon Damaged', 'A random weapon is out of action for 1d4 rounds.'],
      ['rigging-sheared-badly', 'Rigging Sheared - reduced by 1d6', 'Speed drops by 1d6 for 1d4 rounds.'],
      ['spun', 'Spun!', 'The attacker turns the ship aside.'],
      ['spelljammer-shock', 'Spelljammer Shock!', 'The pilot saves as if concentrating, or cannot fly for 1d4 minutes.'],
    ),
  },
  {
    ...printed('Spells', 'The ship action spells by level. Where the list and an entry disagree, this follows the entry.'),
    columns: ['Level', 'Spell', 'School', 'Concentration', 'Ritual', 'Classes'],
    rows: SHIP_SPELLS.map(({ id, level, name, school = '', concentration, ritual, classes = [] }) => ({
      id,
      cells: [String(level), name, school, yesOrNo(concentration), yesOrNo(ritual), classes.join(', ')],
    })),
  },
  {
    ...printed('Powercast and Space Rulings', 'How 52 common spells behave when powercast.'),
    columns: ['Spell', 'Ruling'],
    powercastRulings: POWERCAST_RULINGS,
    rows: POWERCAST_RULINGS.map(({ id, name, summary }) => ({ id, cells: [name, summary] })),
  },
  {
    ...printed('Crew', 'The hands that work each weapon.'),
    columns: ['Weapon', 'Crew'],
    rows: lines(
      ['Ballista', '3'],
      ['Mangonel', '5'],
      ['Trebuchet', '6'],
      ['Cannon', '8'],
      ['Fire Alchemist Projector', '4'],
      ['Giff Gun', '5, or 2 of powerful build'],
      ['Force Cannon', '5 Intelligence casters of 6th level or more'],
      ['Gnomish Sweeper', '6'],
      ['Super Sweeper', '8'],
      ['Water Cannon', '2'],
      ['Tangle Line Guns', '3'],
      ['Slashing Rams', '4'],
      ['Claws', '2 for each 50 tons'],
    ),
  },
  {
    ...printed('Shoring Up', 'What eight hours of carpentry restore, by the total of a Strength check.'),
    dice: '1d20',
    columns: ['Hit points restored'],
    rows: bands(['no-effect', 1, 8, 'None'], ['fair', 9, 16, '2d12'], ['good', 17, 26, '4d12'], ['superb', 27, undefined, '6d12']),
  },
  {
    ...printed('Berthed Repairs', 'What a dockworker repairs and charges in a day. Magic adds to skill.'),
    columns: ['Repairer', 'Hull points a day', 'gp a day', 'Weapon points a day', 'gp a weapon point'],
    rows: lines(
      ['Novice Worker', '1', '20', '1', '10'],
      ['Skilled Worker', '2', '30', '2', '5'],
      ['Expert Worker', '5', '50', '3', '5'],
      ['Novice Magical', '+5', '+10', '-', '-'],
      ['Skilled Magical', '+10', '+25', '-', '-'],
      ['Expert Magical', '+20', '+40', '-', '-'],
    ),
  },
  {
    ...printed('Buying', 'The price of repair wood.'),
    columns: ['Product', 'Pounds', 'gp'],
    rows: lines(["Day's Use of Wood", '50', '55'], ['Quick Use Wood', '10', '15']),
  },
  {
    ...printed('Complications', 'What goes wrong at the yard while the owners are away.'),
    dice: '1d4',
    columns: ['Complication'],
    rows: faces(
      ['rumor', "Talk of the party's past turns the guilds against it. A rival may be behind it."],
      ['feud', 'A local feud draws the workers off.'],
      ['disappearance', 'The foreman or spellcaster goes missing. A rival may be behind it.'],
      ['lost-materials', 'The materials are stolen or burned. A rival may be behind it.'],
    ),
  },
  {
    ...printed('Argosian Legacy', "An argosborn's eye beam. Roll a d4 before 5th level.", 'Argosborn'),
    dice: '1d6',
    columns: ['Name', 'Effect'],
    rows: faces(
      ['blindness', 'Blindness', 'A 15 ft cone blinds, for a round, creatures with fewer hit points than d12 + level.'],
      ['burning-eyes', 'Burning Eyes', 'A 15 ft cone deals d10 fire damage, or half on a Dexterity save, and lights loose objects.'],
      ['wrend-mind', 'Wrend Mind', 'A 15 ft cone stuns for a round on a failed Charisma save.'],
      ['fear', 'Fear', "A 15 ft cone frightens until the end of the user's next turn on a failed Wisdom save."],
      ['paralysis', 'Paralysis', 'One creature within 30 ft is paralyzed for a round on a failed Constitution save.'],
      ['light', 'Light', 'A 30 ft line deals d8 radiant damage and blinds for a round; a Constitution save leaves half the damage only. Undead and oozes save with disadvantage.'],
    ),
  },
  {
    ...printed('Carpenter Spells', 'The spells that a Carpenter always has prepared.'),
    columns: ['Level', 'Spells'],
    rows: lines(
      ['3', 'Find Familiar, Inflict Wounds, Thunderwave'],
      ['5', 'Barkskin, Flock of Familiars, Hold Person'],
      ['9', 'Plant Growth, Vampiric Touch'],
      ['13', 'Fabricate, Polymorph'],
      ['15', 'Animate Objects, Hold Monster'],
    ),
  },
  {
    ...printed('Oath of the Stars Spells', 'The spells that a paladin of the Stars always has prepared.'),
    columns: ['Level', 'Spells'],
    rows: lines(
      ['3', 'Catapult, Purify Food and Drink'],
      ['5', 'Blur, Enhance Ability'],
      ['9', 'Fly, Intellect Fortress'],
      ['13', 'Resilient Sphere, Staggering Smite'],
      ['17', 'Destructive Wave, Scrying'],
    ),
  },
  {
    ...printed('Create Portal', 'Where a traveller is when a portal in a crystal shell is closed early.'),
    dice: '1d10',
    columns: ['Result'],
    rows: bands(
      ['shut-out', 1, 5, 'It shuts first, and a ship that cannot come about hits the shell.'],
      ['through', 6, 10, 'It shuts behind the traveller.'],
    ),
  },
  {
    ...printed('Collapse Portal', 'The fate of a traveller who fails the save as a portal collapses.'),
    dice: '1d10',
    columns: ['Result'],
    figureSources: [{ fields: ['rows'], provenance: 'reconstructed', note: 'The print lists 5 twice and omits 7, so the third band is 6-7.' }],
    rows: bands(
      ['shut-early', 1, 2, 'It shuts early: extra movement avoids whatever lies behind it.'],
      ['shut-at-the-brink', 3, 5, 'It shuts at the last moment: the traveller runs into whatever lies behind it.'],
      ['sliced', 6, 7, 'It clips the traveller for 10d8 slashing damage, and most of it stays behind.'],
      ['cut-in-two', 8, 9, 'It cuts the traveller in two, for 10d8 slashing damage.'],
      ['through', 10, 10, 'It shuts behind the traveller.'],
    ),
  },
  ...eventTables('Speed'),
];

import { dataTable } from '../../core/catalog/catalog';
import { ActionEntry, type Row } from '../../core/catalog/entries';
import { personalActionRows } from '../../core/people/actions';
import { Choice, Gold, Int, Text } from '../../core/shapes/fields';
import { DAILY_WORKS } from './daily-works';
import { printed } from './ids';

export const STATIONS = ['kitchen', 'engineering', 'navigation'] as const;
export type Station = (typeof STATIONS)[number];

export class WayfarerAction extends ActionEntry {
  @Choice('The station that it takes up for the round.', 'WayfarerStation', STATIONS) station?: Station;
  @Text('What it needs.') prerequisite?: string;
  @Int('The wood that it uses.', { max: 1000 }) woodLb?: number;
  @Int('The spell slots that it costs.', { min: 1, max: 10 }) slots?: number;
  @Int('The lowest level of those slots.', { min: 1, max: 9 }) slotLevel?: number;
  @Int('The d8s of psychic damage that a lifejammer takes for it.', { min: 1, max: 20 }) lifeDice?: number;
  @Gold('What it costs each day.') dailyCostGp?: number;
}

type ActionRow = Row<WayfarerAction>;

const group =
  (shared: Partial<ActionRow>) =>
  (name: string, summary: string, own?: Partial<ActionRow>): ActionRow => ({
    ...printed(name, summary),
    ...shared,
    ...own,
  });

const kitchen = group({ category: 'kitchen', station: 'kitchen' });
const engineering = group({ category: 'engineering', station: 'engineering' });
const navigation = group({ category: 'navigation', station: 'navigation' });
const general = group({ category: 'general' });
const siege = group({ category: 'siege' });
const helmsman = group({ category: 'helmsman' });
const stunt = group({ category: 'stunt' });
/** What the book lets someone do in a battle without listing it as an action. */
const procedure = group({ category: 'procedure', provenance: 'reconstructed' });

// prettier-ignore
export const ACTIONS = dataTable(WayfarerAction, [
  kitchen('Fortunate Cookies', "Gives people or weapons a d4 to add to one roll before the ship's next turn ends."),
  kitchen('Hearty Noodles', 'Gives people temporary hit points: more, and to more of them, from a trained cook.'),
  kitchen('Antitoxin', 'Rids a few of the crew of disease, blindness, deafness, paralysis and poison.'),
  engineering('Rush Job', 'Once a fight, restores a d12 for each point of the Constitution modifier. A carpenter adds level and proficiency.', { woodLb: 10 }),
  engineering('Quick Fix', 'Patches a hole, douses 1d4 fires, mends a weapon or restores the rigging.'),
  engineering('Nail Down', 'Gives the ship or a weapon 4d6 temporary hit points. A carpenter adds twice their level.', { woodLb: 10 }),
  engineering('Bracing', "Raises the damage threshold by 5 until the ship's next turn ends."),
  navigation('Spyglass', 'Learns one thing about another ship: its size, weapons, markings or hit points.',
    { leftToGameMaster: 'What flags and markings it shows.' }),
  navigation('Hail!', "Signals a minute's worth of message to another ship.", { leftToGameMaster: 'Any check, and the reply.' }),
  navigation('Train Aim', 'Widens the critical range of siege weapons and rams by 1 this round, and stacks.'),
  general('PowerCast', 'Casts a one-action spell at ship scale, with a slot one level higher.', { prerequisite: 'A spellcaster' }),
  general('Help', "Adds one to a Quick Fix, cheapens a stunt, or gives advantage to a person's or a weapon's next roll."),
  general('Mass Stabilize', 'Brings everyone aboard who is down back to 1 hit point.'),
  siege('Load', 'Loads weapons, with plain or special shot.'),
  siege('Aim', 'Gives weapons advantage on their next attack.'),
  siege('Fire!', 'Fires loaded weapons at a ship.'),
  siege('Fire at Will!', 'Fires every loaded weapon at each of up to three ships, at disadvantage.'),
  helmsman('Ramming', "After three straight hexes, attacks with a ram at the pilot's spell attack bonus."),
  helmsman('Shearing or Claws', "Attacks with blades, after three straight hexes, or with claws, at the pilot's spell attack bonus."),
  helmsman('Stunt', 'Performs one of the five stunts and pays its cost.'),
  engineering('Wavy', 'Adds 4 Speed for this turn and the next, but any move except straight ahead shakes the ship and shocks the pilot.',
    { prerequisite: 'A triop' }),

  stunt('Tactical Regroup', 'Backs the ship up by half its Speed, for no Speed.', { slots: 1, slotLevel: 1, lifeDice: 1 }),
  stunt('Barrel Roll', 'Gives the ship half cover until its next turn.', { slots: 2, slotLevel: 2, lifeDice: 2 }),
  stunt('Turn In Place', 'Turns the ship to any facing, for no Speed.', { slots: 2, slotLevel: 2, lifeDice: 2 }),
  stunt('Catch the Wind', 'Carries the ship straight ahead by half its Speed again.', { slots: 3, slotLevel: 2, lifeDice: 3 }),
  stunt('Break Free', 'Gives advantage on avoiding or escaping a grapple until the next turn.', { slots: 1, slotLevel: 2, lifeDice: 3 }),

  ...DAILY_WORKS,
  ...personalActionRows('Ship Actions'),

  procedure('Move', 'Flies the ship along a path. A hex ahead or a turn of one face costs 1 Speed.', { source: 'Speed' }),
  procedure('Set Up', 'Readies a giff gun for loading.', { source: 'Giff Gun' }),
  procedure('Cast', 'Casts a ship action spell.', { source: 'Ship Action Spells' }),
  procedure('Direct a Spell', 'Stirs a debris field, shoves with Seiche, moves a curse on, or lets a spell go.', { id: 'direct-spell', source: 'Ship Action Spells' }),
  procedure('Clear', 'Scrapes off acid, scrubs away waste, frees tangled crew or breaks ice.', { source: 'Ammunition' }),
  procedure('Escape a Grapple', "Tries the ship's Strength against what holds it.", { id: 'escape-grapple', source: 'Claws' }),
  procedure('Release a Grapple', 'Lets go of a held ship.', { id: 'release-grapple', source: 'Grappling Ram' }),
  procedure('Take the Helm', 'Sits down in place of the pilot.', { id: 'take-helm', source: 'Critical Hit Table' }),
  procedure('Repair the Helm', 'Gets a broken tinkered helm running again.', { id: 'repair-helm', source: 'Tinkered Helm' }),
  procedure('Use an Item', 'Wakes a salt statue, beats the drum, calls on a figurehead, blows the whistle or works an anchor.', { id: 'use-item', source: 'Magic Items' }),
  procedure('Empowered Crew', 'A paladin of the stars gives the siege weapons advantage for ten minutes.', { source: 'Channel Divinity' }),
  procedure('Phase', 'A lunar dragon fades, and resists physical damage until its next turn ends.', { source: 'Ancient Lunar Dragon' }),
  procedure('Camouflage', 'A herbivore spirit warrior gives up its attacks, and is invisible until its next turn ends.', { source: 'Herbivore Spirit Warrior' }),
  procedure('Hasten', "Takes the second action that Haste gives a ship's weapons and stations.", { source: 'Powercast and Space Rulings' }),
  procedure('Steady Nerves', 'The pilot saves again against the fear of a Wrathful Smite.', { source: 'Powercast and Space Rulings' }),
  procedure('Board', 'Sends a party onto a ship in the same hex. The table plays the fight and reports how it went.', { source: 'Ship Combat' }),
  procedure('Flee', 'Leaves the battle from beyond the reach of every enemy.', { source: 'Ship Combat' }),
  procedure('Surrender', 'Gives up the fight.', { source: 'Ship Combat' }),
]);

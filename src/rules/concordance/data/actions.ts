import type { ActionEntry, Row } from '../../core/catalog/entries';
import { inWords } from '../../core/ids';

const action = (id: string, source: string, summary: string, more?: Partial<ActionEntry>): Row<ActionEntry> => ({
  id,
  name: inWords(id),
  summary,
  source,
  provenance: 'reconstructed',
  ...more,
});

/** The book prints no list of actions. These are its procedures, as battle commands. */
// prettier-ignore
export const ACTIONS: Row<ActionEntry>[] = [
  action('move', 'Movement', 'Follows a path of forward, reverse, left and right. Turns are paid with MP where they can be, then with SR, and the last is free.'),
  action('boost', "Ship's Rating", "Pays the helm for a Ship's Rating, in slots, spells, life or a second item."),
  action('break-link', 'Series Helm', 'The game master reports that an orbus or a creature in a series helm is lost.'),
  action('assign-crew', 'Effects of Crew Losses on Ship Performance', 'Sets the team of a weapon. Everyone not on a team works the rigging.'),
  action('fire', "Ships' Weapons", 'Fires the named weapon, all like weapons, or everything that is ready and bears. Teams load and aim by themselves.'),
  action('hold-fire', 'Short-Range Combat', 'Stops the ship from answering with return fire, hooks, counter-rams and counter-shears.'),
  action('fire-at-will', 'Short-Range Combat', 'Lets the ship answer again, as it does at the start.'),
  action('announce-ram', 'Ramming', 'Has the crew brace, so that a ram three or more rounds later does not shake the ship.'),
  action('ram', 'Ramming', "Runs straight into a ship with the ram, at the helmsman's spell attack bonus."),
  action('crash', 'Crashes', 'Runs into a ship on purpose. That ship may get out of the way. The smaller of the two takes the crash, and equals both do.', { dc: 20 }),
  action('shear', 'Shearing Attacks', 'Drags rigging off a ship in the same hex, for 1 MP.'),
  action('pull-free', 'Ram Types', 'Spends SR on an Intelligence check to get clear of a ram.'),
  action('release-ram', 'Ram Types', 'Opens a grappling ram, which must then be reset.'),
  action('grapple', 'Grappling and Boarding', 'Throws hooks, or shoots lines from a ballista, at a ship in the same hex.'),
  action('cut-grapples', 'Cutting Grapples', 'Sets sailors to hack at the lines that hold the ship.'),
  action('ready-boarders', 'Grappling and Boarding', 'Readies a party to cross as soon as the ships are grappled, and to hook an enemy that passes through the hex.'),
  action('board', 'Grappling and Boarding', 'Sends a party onto a grappled ship, where it cuts through any netting. The table reports the deck fight with resolve-boarding, or has it rolled.'),
  action('fight-fire', 'Fire', 'Sets people to fight a fire until it is out. Each takes one die from it every round.'),
  action('personal-attack', 'Long-Range Combat', 'A character shoots into the same hex, or into the next with disadvantage, or strikes at a grappled ship.'),
  action('cast-spell', 'Short-Range Combat', 'A person casts a spell of the catalog by its id, or any other by its declared figures.'),
  action('lend-hand', 'Weapon Teams', "A character loads or lays a weapon, or else fights a fire or works the rigging, until the ship's next turn."),
  action('test-morale', 'Morale (Optional Rule)', 'The game master names a trigger that the engine cannot see, such as a bribe.', { dc: 10 }),
  action('escape', 'Encounters, Evasion, and Running Away', 'Leaves at cruising speed, if the turn began more than 25 hexes from every other body.'),
  action('surrender', 'Morale (Optional Rule)', 'Strikes the colors.'),
];

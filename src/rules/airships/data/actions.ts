import type { ActionEntry, Row } from '../../core/catalog/entries';
import { inWords } from '../../core/ids';
import { personalActionRows } from '../../core/people/actions';
import { HEADINGS } from './headings';

const maneuver = (id: string, summary: string): Row<ActionEntry> => ({
  id,
  name: inWords(id),
  summary,
  source: HEADINGS.maneuvers,
  provenance: 'printed',
  category: 'maneuver',
});

const procedure = (id: string, source: string, summary: string): Row<ActionEntry> => ({
  id,
  name: inWords(id),
  summary,
  source,
  provenance: 'reconstructed',
  category: 'crew',
});

export const ACTIONS: Row<ActionEntry>[] = [
  ...personalActionRows(HEADINGS.weapons),
  maneuver('close-in', 'Come one tier nearer to the target.'),
  maneuver('gain-distance', 'Draw one tier away from the target, or let go of a lock.'),
  maneuver('evade', 'From out of range, work towards leaving the battle. It takes three successes.'),
  maneuver('ram', 'Strike an adjacent ship with a ram, or with the bare hull.'),
  maneuver('attack', 'Hold steady so that the crew fires without disadvantage.'),
  procedure(
    'volley',
    HEADINGS.weapons,
    "Name the ship that this round's volley goes to, if not the maneuver's target.",
  ),
  procedure('hold-fire', HEADINGS.weapons, 'Fire no volley this round.'),
  procedure('aimed-shot', HEADINGS.weapons, 'A character fires one weapon at a ship, or at a creature aboard it.'),
  procedure(
    'recover',
    HEADINGS.damage,
    "A character whose bonus is above the ship's damage takes over a disabled ship.",
  ),
  procedure('board', HEADINGS.distance, 'Start a deck fight on an adjacent ship.'),
  procedure(
    'tether',
    HEADINGS.distance,
    'Make fast to an adjacent ship, unless it outmaneuvers this one. It holds only with a grappling ram.',
  ),
  procedure('destroy-ram', HEADINGS.weapons, "The game master reports that a ship's locking ram has been hacked away."),
  { ...procedure('task-check', HEADINGS.actions, 'The game master has the pilot roll against a hazard.'), dc: 15 },
  procedure('surrender', HEADINGS.power, 'Give up the ship rather than be downed.'),
];

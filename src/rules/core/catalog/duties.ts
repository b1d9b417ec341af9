import { inWords } from '../ids';
import { type Station, STATIONS } from '../people/character.shapes';
import type { DataTable } from './catalog';
import type { ActionEntry, CommandGroup, Row } from './entries';
import { rulings } from './rulings';

/** Commands of one group that the same stations may send. */
export type Duty = readonly [group: CommandGroup, stations: readonly Station[], ids: readonly string[]];

const SHARED_DUTIES: readonly Duty[] = [
  ['turn', STATIONS, ['end-turn', 'react', 'pass']],
  ['game-master', [], ['adjust', 'resolve-boarding', 'join']],
];

/** For the commands that no book prints. */
const SUMMARIES: Record<string, string> = {
  'end-turn': "End the ship's turn, or with `character` say that one person is done.",
  react: 'Answer the pending question with one of its choices.',
  pass: 'Decline the pending question.',
  adjust: 'The game master changes a ship, or somebody aboard it.',
  'resolve-boarding': 'The game master reports how a deck fight ended.',
  join: 'The game master brings a ship or creature into the battle.',
  surrender: 'Give up the ship.',
  'cast-spell': 'A character casts a spell.',
  'personal-attack': 'A character attacks with a weapon of their own.',
  'take-helm': 'A character takes over the helm.',
  'assign-crew': 'Set how many hands work a weapon.',
};

/** A book's actions with the group and stations of each command, and with an entry for each shared command. */
export function withDuties<T extends ActionEntry>(
  { shape, rows }: DataTable<T>,
  source: string,
  duties: readonly Duty[],
): DataTable<T> {
  const byId = new Map(rows.map((row) => [row.id, row]));
  for (const [group, stations, ids] of [...duties, ...SHARED_DUTIES]) {
    for (const id of ids) {
      const shared = { id, name: inWords(id), summary: SUMMARIES[id], source, provenance: 'reconstructed' };
      byId.set(id, { ...(byId.get(id) ?? shared), group, stations: [...stations] } as Row<T>);
    }
  }
  return { shape, rows: [...byId.values()] };
}

/** How a table shares a ship and keeps secrets. Every book serves these, under its heading for the turn. */
export const tableRulings = (source: string) =>
  rulings([
    {
      id: 'stations',
      source,
      issue: 'The book does not say which player gives which of the orders.',
      ruling:
        "This is ours. Each command belongs to the stations that its entry lists. Anyone at the helm orders the ship's moves, with the pilot's figures. A person's own actions and spells are theirs alone. The ship's turn ends when every player aboard is done, or when a captain ends it. Hands on autopilot work the stations that nobody holds: an empty helm as soon as they can, and the rest as the turn ends. They never surrender or leave the battle.",
    },
    {
      id: 'hidden-targets',
      source,
      issue:
        "A player may aim at a part that an enemy does not have, and a refusal would give the enemy's secret away.",
      ruling:
        "This is ours. A player's command is never refused for a hidden figure. A shot at a part that turns out not to be there hits the hull, if it hits, and any other such command is carried out as far as it can be.",
    },
    {
      id: 'reinforcements',
      source,
      issue: 'The book has no rule for a ship that comes to a battle late.',
      ruling:
        "This is ours. A ship that is given no position comes in beside the first of its side that still fights, or with no ally at the book's usual starting distance. It rolls initiative where the book has any, and first acts when that place next comes round.",
    },
  ]);

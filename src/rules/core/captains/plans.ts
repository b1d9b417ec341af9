import type { Context } from '../context';
import { type Battle, type Combatant, enemiesOf } from '../encounter/battle';
import type { Combat } from '../encounter/combat';
import { commandOf } from '../encounter/commands';
import type { BareCommand } from '../encounter/setup.shapes';
import type { Stance } from './stance';

const MOST_OF_ONE_ACTION = 8;
const MOST_TARGETS = 3;
const RANGES = [undefined, 'near', 'far'] as const;

export interface Choice {
  label: string;
  command: BareCommand;
}

/** At most `count`, taken evenly. */
const spread = <T>(items: readonly T[], count: number): T[] =>
  items.filter((_, index) => items.length <= count || (index * count) % items.length < count);

/** What the ship may do now that needs nobody's leave: a few of each action, so that a large battle has no more. */
export function choicesOf(combat: Combat, battle: Battle, ship: Combatant, seen: Context): Choice[] {
  return Object.entries(combat.actions).flatMap(([id, action]) => {
    if (action.gameMaster || id === 'surrender') return [];
    const all = [...(action.candidates?.(battle, ship, seen) ?? [])];
    const choices = all.map((candidate) => ({ label: candidate.label, command: commandOf(ship, id, candidate) }));
    const isFree = ({ command }: Choice) =>
      !action.refuse?.(battle, ship, command, seen) && !action.consentOf?.(battle, ship, command);
    return spread(choices.filter(isFree), MOST_OF_ONE_ACTION);
  });
}

/**
 * Each stance that differs from the ship's own in one part. An aim or a tactic is kept once it is chosen: what it has
 * done to the enemy so far is hidden, so a search would undervalue going on with it.
 */
export function stancesFor(combat: Combat, battle: Battle, ship: Combatant): Stance[] {
  const { stance = {} } = ship;
  const enemies = enemiesOf(battle, ship);
  const changes: Stance[] = [
    ...(ship.tactics === 'destroy' && !stance.tactics ? ([{ tactics: 'ram' }, { tactics: 'board' }] as const) : []),
    ...RANGES.filter((range) => range !== stance.range).map((range) => ({ range })),
    ...(stance.aim ? [] : (combat.aims ?? [])).map((aim) => ({ aim })),
    ...(enemies.length > 1 ? spread(enemies, MOST_TARGETS).map(({ index }) => ({ target: index })) : []),
  ];
  return changes.map((change) => ({ ...stance, ...change }));
}

/** What the book's own captain would do under the ship's stance. */
export function commandUnderStance(book: Combat, battle: Battle, ship: Combatant, seen: Context): BareCommand {
  const { tactics, stance } = ship;
  if (!stance?.tactics) return book.autopilot(battle, ship, seen);
  ship.tactics = stance.tactics;
  const command = book.autopilot(battle, ship, seen);
  ship.tactics = tactics;
  return command;
}

import { Problem } from '../problem';
import { fieldsOf, type Shape } from '../shapes/shape';
import type { Option } from './commands';
import type { EncounterEvent, LoggedEvent } from './events';
import type { EncounterState, ShipView } from './state.shapes';

export type Standing = Pick<ShipView, 'key' | 'side' | 'revealedTo'>;

/** The event with every figure in its text. */
export function toldInFull({ id, round, ship, target, kind, text, detail, rule, rolls }: LoggedEvent): EncounterEvent {
  return { id, round, ship, target, kind, text: detail ? `${text} ${detail}` : text, rule, rolls };
}

/** What a player or viewer may know of a battle. Every secret is cut here, and nowhere else. */
export class Sight {
  private readonly ownShips = new Set<string>();
  private readonly knownShips = new Set<string>();

  /** `sides` are the onlooker's own: none, for one who only watches. */
  constructor(ships: readonly Standing[], sides: ReadonlySet<string>) {
    for (const { key, side, revealedTo = [] } of ships) {
      if (sides.has(side)) this.ownShips.add(key);
      const shownToAll =
        sides.size === 0 && ships.every((other) => other.side === side || revealedTo.includes(other.side));
      if (sides.has(side) || revealedTo.some((other) => sides.has(other)) || (shownToAll && revealedTo.length > 0))
        this.knownShips.add(key);
    }
  }

  /** `shape` is the book's own state, whose ship fields say which are open and which private. */
  state(state: EncounterState, shape: Shape<EncounterState>): EncounterState {
    const view = fieldsOf(shape).find(({ name }) => name === 'ships')?.shape;
    const fields = view ? fieldsOf(view) : [];
    const ships = state.ships.map((ship) => {
      if (this.ownShips.has(ship.key)) return ship;
      const known = this.knownShips.has(ship.key);
      const seen = fields.filter((field) => field.open || (known && !field.private));
      return Object.fromEntries(seen.map(({ name }) => [name, ship[name as keyof ShipView]])) as unknown as ShipView;
    });
    const { turn, pending } = state;
    return {
      ...state,
      ships,
      turn: { ...turn, remaining: turn.remaining.filter(({ ship }) => this.ownShips.has(ship)) },
      pending:
        pending &&
        (this.ownShips.has(pending.ship) ? pending : { ship: pending.ship, text: pending.text, rule: pending.rule }),
    };
  }

  event(event: LoggedEvent): EncounterEvent {
    const about = [event.ship, event.target].filter((key) => key !== undefined);
    const seen = event.private
      ? this.ownShips.has(event.ship ?? '')
      : about.length > 0 && about.every((key) => this.knownShips.has(key));
    // Dice fall in the open, but for those of a secret.
    return toldInFull(seen ? event : { ...event, detail: undefined, rolls: event.private ? [] : event.rolls });
  }

  /** A refusal, less the suggestions that name what only the hidden part of the state holds, such as a weapon. */
  problem(problem: Problem, state: EncounterState, shape: Shape<EncounterState>): Problem {
    const [whole, seen] = [JSON.stringify(state), JSON.stringify(this.state(state, shape))];
    const isSecret = (id: string) => whole.includes(JSON.stringify(id)) && !seen.includes(JSON.stringify(id));
    if (!problem.details.suggestions?.some(isSecret)) return problem;
    const path = problem.details.errors[0]?.path;
    return new Problem(problem.code, 'Nothing that your side can see has that id.', { path, suggestions: [] });
  }

  options(options: readonly Option[]): Option[] {
    return options.filter(({ command }) => this.ownShips.has(command.ship));
  }
}

import type { Catalog } from '../catalog/catalog';
import type { Roll } from '../dice/dice.shapes';
import { memoized } from '../objects';
import { type Field, fieldsOf, type Shape } from '../shapes/shape';
import type { Option } from './commands';
import { EventData, ShipChange } from './event-data';
import type { EncounterEvent, LoggedEvent } from './events';
import type { EncounterState, ShipView } from './state.shapes';

export type Standing = Pick<ShipView, 'key' | 'side' | 'revealedTo'>;

/** The state's `turn.done`, from the ships whose own `done` is there to see. */
export const doneAboard = (ships: readonly ShipView[]): string[] | undefined =>
  ships.some(({ done }) => done) ? ships.flatMap(({ done }) => done ?? []) : undefined;

/** The event with every figure in its text. */
export function toldInFull(event: LoggedEvent): EncounterEvent {
  const { id, round, ship, target, kind, text, detail, rule, rolls, data } = event;
  return { id, round, ship, target, kind, text: detail ? `${text} ${detail}` : text, rule, rolls, data };
}

const openNamesOf = memoized(
  (shape: Shape) => new Set(fieldsOf(shape).flatMap(({ name, open }) => (open ? name : []))),
);

const openPartOf = <T extends object>(shape: Shape<T>, value: T): T =>
  Object.fromEntries(Object.entries(value).filter(([name]) => openNamesOf(shape).has(name))) as T;

/** Anybody knows a printed hull by sight. The id of one that the table made up would lead to its figures. */
const isHomebrew = (hull = '', catalog: Catalog): boolean =>
  (['hulls', 'sample-ships', 'creatures'] as const).some((kind) => catalog.find(kind, hull)?.provenance === 'homebrew');

/** A battle of format 1 has the game master's note in the text, after a colon. */
const textWithoutNote = ({ kind, text }: LoggedEvent): string =>
  kind === 'adjust' ? text.replace(/: .*/s, '.') : text;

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
  state(state: EncounterState, shape: Shape<EncounterState>, catalog: Catalog): EncounterState {
    const view = fieldsOf(shape).find(({ name }) => name === 'ships')?.shape;
    const fields = view ? fieldsOf(view) : [];
    const ships = state.ships.map((ship) => {
      if (this.ownShips.has(ship.key)) return ship;
      const known = this.knownShips.has(ship.key);
      const isOpen = ({ name, open }: Field) => open && !(name === 'hull' && isHomebrew(ship.hull, catalog));
      const seen = fields.filter((field) => isOpen(field) || (known && !field.private));
      return Object.fromEntries(seen.map(({ name }) => [name, ship[name as keyof ShipView]])) as unknown as ShipView;
    });
    const { turn, pending } = state;
    return {
      ...state,
      ships,
      turn: {
        ...turn,
        remaining: turn.remaining.filter(({ ship, secret }) => this.ownShips.has(ship) && !secret),
        done: turn.done && doneAboard(ships),
      },
      pending:
        pending &&
        (this.ownShips.has(pending.ship)
          ? pending
          : { ship: pending.ship, gameMaster: pending.gameMaster, text: pending.text, rule: pending.rule }),
    };
  }

  event(event: LoggedEvent): EncounterEvent {
    const about = [event.ship, event.target].filter((key) => key !== undefined);
    const seen = event.private
      ? this.ownShips.has(event.ship ?? '')
      : about.length > 0 && about.every((key) => this.knownShips.has(key));
    const rolls = event.private && !seen ? [] : event.rolls.flatMap((roll) => this.roll(roll, event));
    const text = this.ownShips.has(event.ship ?? '') ? event.text : textWithoutNote(event);
    const data = event.data && this.data(event.data, seen);
    return toldInFull({ ...event, text, detail: seen ? event.detail : undefined, rolls, data });
  }

  /** A hidden ship is left out of `changes` unless something has changed that anyone can see. */
  private data(data: EventData, seen: boolean): EventData {
    const { changes = [], ...fields } = seen ? data : openPartOf(EventData, data);
    const shown = changes
      .map((change) => (this.knownShips.has(change.ship) ? change : openPartOf(ShipChange, change)))
      .filter((change) => Object.keys(change).length > 1);
    return shown.length > 0 ? { ...fields, changes: shown } : fields;
  }

  /** Dice fall in the open. What a hidden ship rolls them for is its own affair, and so are its secret rolls. */
  private roll(roll: Roll, event: LoggedEvent): Roll[] {
    if (this.knownShips.has(roll.ship ?? event.ship ?? '')) return [roll];
    const { reason: _reason, ...face } = roll;
    return roll.secret ? [] : [face];
  }

  /** Those for the onlooker's own ships. */
  options<Offer extends Pick<Option, 'command'>>(options: readonly Offer[]): Offer[] {
    return options.filter(({ command }) => this.ownShips.has(command.ship));
  }
}

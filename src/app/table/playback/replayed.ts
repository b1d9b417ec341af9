import type { EncounterEvent } from 'skyhelm-rules';
import type { MapShip, MapState } from 'skyhelm-rules/board';

type Figures = Pick<MapShip, 'position' | 'facing' | 'out' | 'hp' | 'crew'>;
type Ranges = NonNullable<MapState['ranges']>;

/** Stepping through takes the whole log, from after the time when events had no `data`. */
export const canReplay = (events: readonly EncounterEvent[]): boolean =>
  events[0]?.id === 1 && events[0].data !== undefined;

/** The battle after the first `count` events. What events do not carry, such as names and conditions, comes from `base`. */
export function replayed(base: MapState, log: readonly EncounterEvent[], count: number): MapState {
  const [events, later] = [log.slice(0, count), log.slice(count)];
  const figures = new Map<string, Figures>();
  const ranges = new Map<string, Ranges[number]>();
  for (const { kind, data = {} } of events) {
    if (kind === 'undone') figures.clear();
    for (const { ship, ...change } of data.changes ?? []) figures.set(ship, { ...figures.get(ship), ...change });
    for (const range of data.ranges ?? []) ranges.set(range.ships.toSorted().join('\n'), range);
  }
  const toCome = new Set(later.flatMap(({ kind, ship }) => (kind === 'join' ? ship : [])));
  const ships = base.ships
    .filter(({ key }) => !toCome.has(key))
    .map((ship) => ({ ...ship, out: undefined, hp: undefined, ...figures.get(ship.key) }));
  return { ...base, ships, ranges: [...ranges.values()], round: events.at(-1)?.round ?? 1, outcome: undefined };
}

/** A state without what was only true at its own moment, as a base for an earlier one. */
export const timeless = ({ map, round, status, ships, obstacles }: MapState): MapState => ({
  ...{ map, round, status, obstacles },
  ships: ships.map((ship) => ({ ...ship, conditions: [] })),
  turn: { order: [], waitingOn: [], remaining: [] },
});

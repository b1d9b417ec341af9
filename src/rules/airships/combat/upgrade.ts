import { vitalsOf } from '../../core/people/vitals';
import type { AirshipsBattle, Lock } from './battle';
import { noSightings } from './sightings';

interface FirstFormat {
  locks?: Omit<Lock, 'kind'>[];
  boardings?: Pick<Lock, 'holder' | 'held'>[];
}

/** Brings a battle that was stored with no `format` up to date. */
export function upgrade(battle: AirshipsBattle & FirstFormat): void {
  const { locks = [], boardings = [] } = battle;
  battle.links = [
    ...locks.map((lock) => ({ ...lock, kind: 'locked' }) as const),
    ...boardings.map((boarding) => ({ ...boarding, kind: 'boarding', loose: true }) as const),
  ];
  for (const ship of battle.ships) {
    ship.vitals = vitalsOf(ship.design.people);
    ship.orders.own = [];
    ship.seen = noSightings();
  }
  delete battle.locks;
  delete battle.boardings;
}

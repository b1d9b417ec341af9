import { shipNamed } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { nearestEnemiesBy } from '../../../core/encounter/targets';
import type { Order } from '../engine';
import type { Fight, Fighter } from '../model/fighter';
import { hexesBetween } from '../model/space';
import { refusal } from '../refusal';

export const targetOf = (battle: Fight, { target = '' }: Pick<Order, 'target'>): Fighter =>
  shipNamed(battle, target, '/target');

/** The command's `target`, then its `targets`. */
export const shipsNamed = (battle: Fight, command: Pick<Order, 'target' | 'targets'>): Fighter[] => [
  ...(command.target === undefined ? [] : [targetOf(battle, command)]),
  ...(command.targets ?? []).map((key, at) => shipNamed(battle, key, `/targets/${at}`)),
];

export const goneRefusal = ({ name }: Fighter, field: keyof Order): Refusal =>
  refusal('Ship Combat', `${name} is out of the battle. Name another ship.`, field);

/** For a command that needs another ship which still fights. */
export function targetRefusal(
  battle: Fight,
  ship: Fighter,
  command: Pick<Order, 'target'>,
  selfToo = false,
): Refusal | undefined {
  if (command.target === undefined) return refusal('Ship Combat', 'Name a ship as target.', 'target');
  const target = targetOf(battle, command);
  if (target === ship && !selfToo)
    return refusal('Ship Combat', 'A ship cannot do this to itself. Name another.', 'target');
  return target.out === undefined ? undefined : goneRefusal(target, 'target');
}

export const nearestEnemies = (battle: Fight, ship: Fighter): Fighter[] => nearestEnemiesBy(battle, ship, hexesBetween);

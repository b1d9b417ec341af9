import { shipNamed } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { nearestEnemiesBy } from '../../../core/encounter/targets';
import type { WayfarerCommand } from '../battle.shapes';
import type { WayfarerBattle, WayfarerShip } from '../model/ship';
import { hexesBetween } from '../model/space';
import { refusal } from '../refusal';

export const targetOf = (battle: WayfarerBattle, { target = '' }: Pick<WayfarerCommand, 'target'>): WayfarerShip =>
  shipNamed(battle, target, '/target');

/** The command's `target`, then its `targets`. */
export const shipsNamed = (
  battle: WayfarerBattle,
  command: Pick<WayfarerCommand, 'target' | 'targets'>,
): WayfarerShip[] => [
  ...(command.target === undefined ? [] : [targetOf(battle, command)]),
  ...(command.targets ?? []).map((key, at) => shipNamed(battle, key, `/targets/${at}`)),
];

export const goneRefusal = ({ name }: WayfarerShip, field: keyof WayfarerCommand): Refusal =>
  refusal('Ship Combat', `${name} is out of the battle. Name another ship.`, field);

/** For a command that needs another ship which still fights. */
export function targetRefusal(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  command: Pick<WayfarerCommand, 'target'>,
  selfToo = false,
): Refusal | undefined {
  if (command.target === undefined) return refusal('Ship Combat', 'Name a ship as target.', 'target');
  const target = targetOf(battle, command);
  if (target === ship && !selfToo)
    return refusal('Ship Combat', 'A ship cannot do this to itself. Name another.', 'target');
  return target.out === undefined ? undefined : goneRefusal(target, 'target');
}

export const nearestEnemies = (battle: WayfarerBattle, ship: WayfarerShip): WayfarerShip[] =>
  nearestEnemiesBy(battle, ship, hexesBetween);

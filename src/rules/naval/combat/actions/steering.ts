import type { Candidate } from '../../../core/encounter/combat';
import { inWords } from '../../../core/ids';
import { listed } from '../../../core/words';
import { BY } from '../../data/terms';
import { meansNamed } from '../../ship/vessel';
import type { BattleAction, NavalEngine, Sea, Ship } from '../battle';
import type { PathStep } from '../battle.shapes';
import { onTurn } from '../rounds';
import { runUncontrolled } from '../sailing/movement';
import { courseOf, giveOrder, type Order, ORDERS, refuseOrder, refuseToMove, speedAfter } from '../sailing/orders';
import { drivingMeans, usualMeans } from '../sailing/wind';
import { nearestEnemies, refuseTarget, targetOf } from '../sea';

export const HELMING = ['path', 'propulsion', 'advantage'] as const;
const OTHER_MEANS = [BY.wind, BY.muscle, BY.wind | BY.muscle, BY.current, BY.current | BY.wind, BY.current | BY.muscle];

/** A few representative ways to carry an order out. */
function* ways(sea: Sea, ship: Ship, order: Order): Iterable<Candidate<NavalEngine>> {
  const label = inWords(order.id);
  if (order === ORDERS.makeWay) {
    for (const { key, name } of nearestEnemies(sea, ship))
      yield { label: `${label}, forcing ${name} to react`, target: key };
    return;
  }
  yield { label };
  const usual = usualMeans(sea, ship);
  const { steps } = courseOf(order, speedAfter(sea, ship, order, usual), {});
  if (steps > 0 && order.turn !== 0) yield { label: `${label} at the end of the move`, turnAfter: steps };
  if (steps > 0 && order.turn === 0) {
    for (const side of ['left', 'right'] as const)
      yield { label: `${label}, bearing ${side}`, path: Array<PathStep>(steps).fill(side) };
  }
  if (order !== ORDERS.fullAhead) return;
  for (const means of OTHER_MEANS) {
    if (means === usual || drivingMeans(sea, ship, means) !== means) continue;
    yield { label: `${label} by ${listed(meansNamed(means))}`, propulsion: meansNamed(means) };
  }
}

function steering(order: Order): BattleAction {
  const aimed = order === ORDERS.makeWay;
  return onTurn({
    takes: [...HELMING, ...(order.turn === 0 ? [] : ['turnAfter' as const]), ...(aimed ? ['target' as const] : [])],
    candidates: (sea, ship) => (refuseToMove(sea, ship) ? [] : ways(sea, ship, order)),
    refuse: (sea, ship, command) =>
      refuseOrder(sea, ship, order, command) ?? (aimed ? refuseTarget(ship, targetOf(sea, ship, command)) : undefined),
    apply: (sea, ship, command, ctx) => giveOrder(sea, ship, order, command, ctx),
  });
}

export const SAILING_ACTIONS: Record<string, BattleAction> = {
  ...Object.fromEntries(Object.values(ORDERS).map((order) => [order.id, steering(order)])),
  uncontrolled: onTurn({
    takes: [],
    candidates: () => [{ label: 'Let the ship run uncontrolled' }],
    refuse: refuseToMove,
    apply: (sea, ship, _command, ctx) => runUncontrolled(sea, ship, ctx),
  }),
};

import { isHeld } from '../../../core/encounter/links';
import { counted } from '../../../core/words';
import type { NavalContext } from '../../data/catalog';
import { BY } from '../../data/terms';
import { bestSpeedFt, isSinking, whyUncontrolled } from '../../ship/stats';
import type { NavalBattle, NavalShip } from '../battle';
import { takeStock } from '../casualties';
import { blocker } from '../sea';
import { BEARINGS, poseOf, setPose, shift, type Square, squareOf } from './grid';
import { collide, reportMove, squaresIn } from './movement';

const isAdrift = (ship: NavalShip): boolean => bestSpeedFt(ship) === 0 || whyUncontrolled(ship) !== undefined;

/** A ship that employs no other means moves in the direction and at the speed of the current, whatever its heading. */
export function rideCurrent(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): void {
  const { current, turn } = battle;
  if (!current || isSinking(ship) || isHeld(battle, ship) || !isAdrift(ship)) return;
  const squares = squaresIn(current.speedFt) - (ship.means & BY.current ? turn.squaresMoved : 0);
  if (squares <= 0) return;
  const bearing = current.facing * 2;
  const text = `The current carries ${ship.name} ${counted(squares, 'square')} ${BEARINGS[bearing]}.`;
  ctx.events?.add({ ship: ship.key, kind: 'drift', rule: 'mixed-propulsion', text });
  const next = poseOf(ship);
  const path: Square[] = [];
  let firstRock = true;
  carried: for (let moved = 0; moved < squares; moved++) {
    shift(next, bearing);
    for (let struck = blocker(battle, ship, next); struck; struck = blocker(battle, ship, next)) {
      if (!collide(battle, ship, struck, ship.facing === current.facing, firstRock, ctx)) break carried;
      firstRock = false;
    }
    setPose(ship, next);
    path.push(squareOf(ship));
  }
  takeStock(battle, ship, ctx);
  reportMove(ship, path, 'mixed-propulsion', ctx);
}

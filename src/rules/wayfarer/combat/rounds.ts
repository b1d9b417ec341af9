import { nextRound } from '../../core/encounter/battle';
import { hexDistance, sameHex, stepped } from '../../core/geometry/hex';
import { bestOf } from '../../core/numbers';
import type { WayfarerContext } from '../data/context';
import type { ShipAction } from './engine';
import { rollAll, takeHit } from './hits/damage';
import { type WayfarerBattle, type WayfarerShip, freshTurn, isPiloted, itemAt, type Mine } from './model/ship';
import { addStatus, refresh } from './model/figures';
import { log } from './model/log';
import { hexText, loosenBonds, relocate, shipsWithin, towards } from './model/space';
import { has, statusThat } from './model/statuses';
import { tickAtTurnEnd, tickAtTurnStart } from './timers';

const NOBODY: readonly WayfarerShip[] = [];

const shipInTurn = ({ ships, order, place }: WayfarerBattle): WayfarerShip => itemAt(ships, itemAt(order, place));

export function waitingOn(battle: WayfarerBattle): readonly WayfarerShip[] {
  if (!battle.underWay) return NOBODY;
  const ship = shipInTurn(battle);
  return ship.out === undefined ? [ship] : NOBODY;
}

function crankHelm(ship: WayfarerShip, ctx: WayfarerContext): void {
  ctx.dice.handTo(ship);
  const level = ctx.dice.sum(1, 20, 'the tinkered helm');
  ship.helmLevel = level;
  if (level === 1) {
    ship.helmBroken = ctx.dice.sum(1, 4, 'whether the helm breaks') === 1;
    addStatus(ship, { id: 'stalled', rounds: 1 });
  }
  refresh(ship);
  const state = level > 1 ? 'whirs' : `stalls${ship.helmBroken ? ' and breaks' : ''}`;
  log(ship, ctx)?.add(
    'helm',
    'tinkered-helm',
    `The helm of ${ship.name} ${state}.`,
    `Level ${level} gives Speed ${ship.speed}.`,
  );
}

function startRound(battle: WayfarerBattle, ctx: WayfarerContext): void {
  for (const ship of battle.ships) {
    if (ship.out === undefined && !ship.helmBroken && ship.design.drive.helm?.entry.levelSource === 'roll-each-round')
      crankHelm(ship, ctx);
  }
}

/** Moves a mine towards the nearest ship, whosever it is, and answers whether it is still there. */
function hunt(battle: WayfarerBattle, owner: WayfarerShip, mine: Mine, ctx: WayfarerContext): boolean {
  const { name, damage = [], seekRangeHexes = 0, speedHexes = 0 } = itemAt(owner.design.stocks, mine.shot).shot;
  const prey = bestOf(
    shipsWithin(battle, mine.position, seekRangeHexes),
    ({ position }) => -hexDistance(position, mine.position),
  );
  if (!prey) return true;
  mine.position = towards(mine.position, prey.position, speedHexes);
  const strikes = sameHex(mine.position, prey.position);
  log(prey, ctx)?.add(
    'mine',
    'mine',
    strikes ? `A mine explodes against ${prey.name}.` : `A mine closes on ${prey.name}, to ${hexText(mine.position)}.`,
  );
  if (strikes) takeHit(battle, prey, rollAll(damage, name, ctx), { rule: 'mine' }, ctx);
  return !strikes;
}

function drift(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  if (ship.driftHexes === 0 || isPiloted(ship) || has(ship, 'grappled') || has(ship, 'grappling')) return;
  relocate(battle, ship, stepped(ship.position, ship.facing, ship.driftHexes));
  ship.turn.hexesMoved = ship.driftHexes;
  log(ship, ctx)?.add('drift', 'spelljammer-shock', `With no pilot, ${ship.name} drifts to ${hexText(ship.position)}.`);
}

function startTurn(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  ship.turn = freshTurn();
  for (const gun of ship.guns) gun.acted = false;
  for (const soul of ship.souls) {
    soul.acted = 'no';
    soul.usedFreeAction = soul.usedFreeAim = soul.reacted = false;
  }
  if (statusThat(ship, 'binds')) loosenBonds(battle);
  tickAtTurnStart(battle, ship, ctx);
  if (ship.out === undefined) drift(battle, ship, ctx);
}

/** Starts the next ship's turn. Mines move on their firer's turn, even after it is gone. */
export function advance(battle: WayfarerBattle, ctx: WayfarerContext): void {
  battle.underWay = false;
  if (battle.place + 1 === battle.order.length && !nextRound(battle)) return;
  battle.place = (battle.place + 1) % battle.order.length;
  if (battle.place === 0) startRound(battle, ctx);
  const ship = shipInTurn(battle);
  ctx.dice.handTo(ship);
  if (battle.mines.length > 0)
    battle.mines = battle.mines.filter((mine) => mine.owner !== ship.index || hunt(battle, ship, mine, ctx));
  if (ship.out !== undefined) return;
  startTurn(battle, ship, ctx);
  battle.underWay = true;
}

export const endTurn: ShipAction = {
  takes: [],
  candidates: () => [{ label: 'End the turn' }],
  apply(battle, ship, _command, ctx) {
    ship.driftHexes = ship.turn.hexesMoved;
    tickAtTurnEnd(battle, ship, ctx);
    battle.underWay = false;
    log(ship, ctx)?.add('end-turn', 'Ship Actions', `${ship.name} ends its turn.`);
  },
};

import { nextRound } from '../../core/encounter/battle';
import { nextTurn, shipInTurn } from '../../core/encounter/turn-order';
import { hexDistance, sameHex, stepped } from '../../core/geometry/hex';
import { narrator } from '../../core/narrator';
import { bestOf } from '../../core/numbers';
import { isDying } from '../../core/people/vitals';
import { endPeoplesTurn } from '../../core/people/wounds';
import type { WayfarerContext } from '../data/context';
import { CLOCK } from './conditions';
import { recharge, stirCreature } from './creature-turn';
import type { ShipAction } from './engine';
import { rollAll, takeHit } from './hits/damage';
import { addStatus, dropStatuses, refresh } from './model/figures';
import {
  freshTurn,
  isPiloted,
  itemAt,
  type Mine,
  type Soul,
  type WayfarerBattle,
  type WayfarerShip,
} from './model/ship';
import { hexText, relocate, shipsWithin, towards } from './model/space';
import { has, STATUS_RULES, statusThat } from './model/statuses';

const NOBODY: readonly WayfarerShip[] = [];

export function waitingOn(battle: WayfarerBattle): readonly WayfarerShip[] {
  const ship = battle.underWay && shipInTurn(battle);
  return ship && ship.out === undefined ? [ship] : NOBODY;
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
  narrator(ctx, ship)?.add({
    kind: 'helm',
    rule: 'tinkered-helm',
    text: `The helm of ${ship.name} ${state}.`,
    detail: `Level ${level} gives Speed ${ship.speed}.`,
  });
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
  narrator(ctx, prey)?.add({
    kind: 'mine',
    rule: 'mine',
    text: strikes
      ? `A mine explodes against ${prey.name}.`
      : `A mine closes on ${prey.name}, to ${hexText(mine.position)}.`,
  });
  if (strikes) takeHit(battle, prey, rollAll(damage, name, ctx), { rule: 'mine' }, ctx);
  return !strikes;
}

const SNARES = ['pinned', 'frozen', 'ensnared'] as const;

const isHeldFast = (ship: WayfarerShip): boolean =>
  ship.inGrapple ||
  SNARES.some((id) => has(ship, id)) ||
  ship.design.items.some(({ key, boon }) => boon?.anchors && ship.activeItems.includes(key));

function drift(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  if (ship.driftHexes === 0 || isPiloted(ship) || isHeldFast(ship)) return;
  relocate(battle, ship, stepped(ship.position, ship.facing, ship.driftHexes), ctx);
  ship.turn.hexesMoved = ship.driftHexes;
  narrator(ctx, ship)?.add({
    kind: 'drift',
    rule: 'spelljammer-shock',
    text: `With no pilot, ${ship.name} drifts to ${hexText(ship.position)}.`,
  });
}

function startTurn(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  ship.turn = freshTurn();
  for (const { statuses } of battle.ships)
    for (const status of statuses) if (status.id === 'baned') status.amount = undefined;
  for (const gun of ship.guns) gun.acted = false;
  for (const soul of ship.vitals) {
    soul.acted = 'no';
    soul.usedFreeAction = soul.usedFreeAim = soul.reacted = false;
  }
  recharge(ship, ctx);
  stirCreature(battle, ship, ctx);
  CLOCK.startTurn(battle, ship, ctx);
  if (ship.out === undefined) drift(battle, ship, ctx);
}

/** Starts the next ship's turn. Mines move on their firer's turn, even after it is gone. */
export function advance(battle: WayfarerBattle, ctx: WayfarerContext): void {
  battle.underWay = false;
  const ship = nextTurn(battle) ?? (nextRound(battle) ? nextTurn(battle) : undefined);
  if (!ship) return;
  if (battle.place === 0) startRound(battle, ctx);
  ctx.dice.handTo(ship);
  if (battle.mines.length > 0)
    battle.mines = battle.mines.filter((mine) => mine.owner !== ship.index || hunt(battle, ship, mine, ctx));
  if (ship.out !== undefined) return;
  startTurn(battle, ship, ctx);
  battle.underWay = true;
}

/** One round is left on such a spell once its victim has had a turn, so this is not the turn in which it was cast. */
function endSpellsOf({ ships }: WayfarerBattle, caster: WayfarerShip): void {
  for (const ship of ships) {
    if (statusThat(ship, 'untilCastersNextTurnEnds'))
      dropStatuses(
        ship,
        ({ id, other, rounds }) =>
          !!STATUS_RULES[id].untilCastersNextTurnEnds && other === caster.index && rounds === 1,
      );
  }
}

const isInFlux = (soul: Soul): boolean => isDying(soul) || soul.sustained !== undefined || soul.conditions.length > 0;

export const endTurn: ShipAction = {
  takes: [],
  candidates: () => [{ label: 'End the turn' }],
  apply(battle, ship, _command, ctx) {
    ship.driftHexes = ship.turn.hexesMoved;
    CLOCK.endTurn(battle, ship, ctx);
    endSpellsOf(battle, ship);
    if (ship.vitals.some(isInFlux)) {
      endPeoplesTurn(battle, ship, ctx);
      refresh(ship);
    }
    battle.underWay = false;
    narrator(ctx, ship)?.add({ kind: 'end-turn', rule: 'Ship Actions', text: `${ship.name} ends its turn.` });
  },
};

import { d20Text, rollD20 } from '../../core/dice/d20';
import { type Battle, type Combatant, knockOut } from '../../core/encounter/battle';
import type { Combat } from '../../core/encounter/combat';
import { allyOf } from '../../core/encounter/join';
import { arrivalHex, givenPositions } from '../../core/encounter/line-up';
import { BEFORE_FIRST_TURN, insertInOrder, turnOrder } from '../../core/encounter/turn-order';
import { type Hex, stepped, turned } from '../../core/geometry/hex';
import { narrator } from '../../core/narrator';
import { mapped } from '../../core/objects';
import { minutesAwake } from '../calculations/voyage/wearing-off';
import type { WayfarerContext } from '../data/context';
import { HEX_FT } from '../data/units';
import { hasFaded, stats } from '../ship/stats';
import type { WayfarerSetup } from './battle.shapes';
import type { WayfarerEngine } from './engine';
import { hurtPerson } from './hits/casualties';
import type { BattleDesign } from './model/design';
import { addStatus, refresh } from './model/figures';
import { shipOf } from './model/muster';
import { itemAt, seated, type WayfarerBattle, type WayfarerShip } from './model/ship';

const LEAST_START_HEXES = 5;
const ORIGIN = { q: 0, r: 0 };

function placeAsGiven(ships: readonly WayfarerShip[], positions: readonly Hex[], setup: WayfarerSetup): void {
  for (const ship of ships) {
    const { q, r } = itemAt(positions, ship.index);
    ship.position = { q, r };
    ship.facing = setup.ships[ship.index]?.facing ?? 0;
  }
}

const beyondReach = (ships: readonly WayfarerShip[]): number =>
  Math.max(LEAST_START_HEXES, ...ships.map(({ design }) => design.reachHexes + 1));

/** Two sides face each other along a line, and more stand around a ring. Allies trail off to either quarter. */
function placeBySides(ships: readonly WayfarerShip[], setup: WayfarerSetup, ctx: WayfarerContext): void {
  const hexes = setup.rangeFt === undefined ? beyondReach(ships) : Math.round(setup.rangeFt / HEX_FT);
  if (setup.rangeFt === undefined)
    ctx.trace?.add('start-and-escape', `With no range given, the sides start ${hexes} hexes apart.`);
  const sides = [...new Set(ships.map(({ side }) => side))];
  const placed: number[] = [];
  for (const ship of ships) {
    const at = sides.indexOf(ship.side);
    const rank = placed[at] ?? 0;
    const outward = turned(3, sides.length < 6 ? Math.floor((at * 6) / sides.length) : at);
    const lead = stepped(ORIGIN, outward, sides.length === 2 ? at * hexes : hexes * (1 + Math.floor(at / 6)));
    ship.position = stepped(lead, turned(outward, rank % 2 === 0 ? -1 : 1), Math.ceil(rank / 2));
    ship.facing = setup.ships[ship.index]?.facing ?? turned(outward, 3);
    placed[at] = rank + 1;
  }
}

function rollInitiative(ship: WayfarerShip, ctx: WayfarerContext): void {
  const { initiativeBonus, boon } = stats(ship.design);
  const roll = rollD20(
    ctx.dice.of(ship),
    `initiative for ${ship.name}`,
    initiativeBonus,
    boon.initiativeAdvantage ? 'advantage' : undefined,
  );
  ship.initiative = roll.total;
  narrator(ctx, ship)?.add({
    kind: 'initiative',
    rule: 'initiative',
    text: `${ship.name} rolls initiative.`,
    detail: `${d20Text(roll)}.`,
  });
}

/** An item that is awake already works for what is left of its time. */
function timeWokenItems(ship: WayfarerShip): void {
  for (const { key, activation } of ship.design.items) {
    if (!activation?.minutes || !ship.activeItems.includes(key)) continue;
    const rounds = Math.ceil(activation.minutes - minutesAwake(ship.design.condition, key));
    addStatus(ship, { id: 'item-awake', on: key, rounds: Math.max(1, rounds) });
    if (!ship.spent.includes(key)) ship.spent.push(key);
  }
}

function feedLifejammer(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  ship.helmLevel = ctx.dice.of(ship, 'secret').sum(1, 20, 'the lifejammer');
  refresh(ship);
  narrator(ctx, ship)?.add({
    kind: 'helm',
    rule: 'lifejammer',
    text: `The lifejammer of ${ship.name} feeds on its pilot.`,
    detail: `Level ${ship.helmLevel} gives Speed ${ship.speed}.`,
  });
  hurtPerson(battle, ship, seated(ship), ship.helmLevel, 'lifejammer', ctx, 'drains');
}

const dexterityOf = ({ design }: WayfarerShip): number => stats(design).dex;

function ready(ship: WayfarerShip, madeShots: number | undefined, ctx: WayfarerContext): void {
  if (madeShots !== undefined) ship.stocks[ship.stocks.length - 1] = madeShots;
  timeWokenItems(ship);
  rollInitiative(ship, ctx);
}

function enter(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  if (ship.hp === 0 || ship.holes >= ship.design.holeLimit) knockOut(battle, ship, 'destroyed', 'hull-holed', ctx);
  else if (hasFaded(ship.design)) knockOut(battle, ship, 'destroyed', 'summoned-ships', ctx);
  else if (ship.design.drive.helm?.entry.levelSource === 'roll-each-fight') feedLifejammer(battle, ship, ctx);
}

export function start(
  bare: Battle<Combatant<BattleDesign>>,
  setup: WayfarerSetup,
  ctx: WayfarerContext,
): WayfarerBattle {
  const ships = mapped(bare.ships, shipOf);
  const { round, maxRounds, lastOut, outcome } = bare;
  const battle: WayfarerBattle = {
    round,
    maxRounds,
    ships,
    lastOut,
    outcome,
    order: [],
    place: BEFORE_FIRST_TURN,
    links: [],
    underWay: false,
    mines: [],
    inFlow: setup.inFlow ?? false,
  };
  const positions = givenPositions(setup);
  if (positions) placeAsGiven(ships, positions, setup);
  else placeBySides(ships, setup, ctx);
  for (const ship of ships) ready(ship, setup.ships[ship.index]?.madeShots, ctx);
  battle.order = turnOrder(ships, dexterityOf);
  for (const ship of ships) enter(battle, ship, ctx);
  return battle;
}

export const join: Combat<WayfarerEngine>['join'] = (battle, bare, entrant, near, ctx) => {
  const headingOf = ({ position, facing }: WayfarerShip) => ({ ...position, facing });
  const [ship, ally] = [shipOf(bare), allyOf(battle, bare)];
  battle.ships.push(ship);
  const { facing, ...position } = arrivalHex(entrant, ally && headingOf(ally), headingOf(near), () =>
    beyondReach(battle.ships),
  );
  Object.assign(ship, { position, facing });
  ready(ship, entrant.madeShots, ctx);
  insertInOrder(battle, ship, dexterityOf);
  enter(battle, ship, ctx);
};

import type { BattleView } from '../../core/encounter/combat';
import { linkViews } from '../../core/encounter/links';
import type { Hazard, Remaining, ShipIdentity } from '../../core/encounter/state.shapes';
import { keysInOrder } from '../../core/encounter/turn-order';
import { stepped, turned } from '../../core/geometry/hex';
import { characterViews } from '../../core/people/records';
import { STATIONS } from '../data/actions';
import type { WayfarerContext } from '../data/context';
import { everyActor } from './actions/actor';
import { speedLeft } from './actions/course';
import { shotIn } from './actions/guns';
import type { AboardView, WayfarerShipView, WayfarerWeaponView } from './battle.shapes';
import { CONDITIONS } from './conditions';
import {
  armOf,
  type Gun,
  hpLeft,
  isWorking,
  personOf,
  type Soul,
  type WayfarerBattle,
  type WayfarerShip,
} from './model/ship';
import { type Status, STATUS_RULES } from './model/statuses';
import { waitingOn } from './rounds';

function remainingOf(ship: WayfarerShip): Remaining[] {
  const { key, turn, design } = ship;
  const remaining: Remaining[] = [];
  const add = (id: string, count: number | boolean, character?: string) =>
    remaining.push({ ship: key, id, count: Number(count), character });
  add('movement', speedLeft(ship));
  if (ship.freeTurns > 0) add('free-turns', Math.max(0, ship.freeTurns - turn.freeTurnsSpent));
  add('helm-action', !turn.helmActed);
  add(
    'siege-actions',
    ship.guns.filter((gun) => isWorking(gun) && !gun.acted && armOf(ship, gun).kind === 'siege').length,
  );
  for (const station of STATIONS) add(station, design.crew.stations[station] - turn[station]);
  for (const soul of everyActor(ship)) {
    if (soul) add('action', soul.acted === 'no', personOf(ship, soul).key);
    else add('action', !turn.handsActed);
  }
  return remaining;
}

function debrisOf(area: NonNullable<Status['area']>): Hazard[] {
  const hexes = [{ q: area.q, r: area.r }];
  for (let ring = 1; ring <= area.radius; ring++) {
    for (let side = 0; side < 6; side++) {
      for (let along = 0; along < ring; along++) hexes.push(stepped(stepped(area, side, ring), turned(side, 2), along));
    }
  }
  return hexes.map((position) => ({ kind: 'debris', position }));
}

function hazardsIn({ mines, ships }: WayfarerBattle): Hazard[] {
  const hazards: Hazard[] = mines.map(({ position }) => ({ kind: 'mine', position: { ...position } }));
  for (const { statuses } of ships) {
    for (const { area } of statuses) if (area) hazards.push(...debrisOf(area));
  }
  return hazards;
}

export const battleView = (battle: WayfarerBattle): BattleView => ({
  map: 'hexes',
  order: keysInOrder(battle),
  remaining: waitingOn(battle).flatMap(remainingOf),
  links: linkViews(battle),
  hazards: hazardsIn(battle),
});

function weaponView(ship: WayfarerShip, gun: Gun): WayfarerWeaponView {
  const { key, entry, kind, broadside } = armOf(ship, gun);
  const siege = kind === 'siege';
  return {
    key,
    id: entry.id,
    ready: isWorking(gun) && (gun.loaded || !siege),
    disabled: !isWorking(gun) || undefined,
    hp: gun.hp,
    tempHp: gun.tempHp || undefined,
    loaded: siege ? gun.loaded : undefined,
    aimed: siege ? gun.aimed : undefined,
    ammunition: shotIn(ship, gun)?.id,
    shots: gun.shots,
    broadside,
  };
}

const aboardView = (ship: WayfarerShip, soul: Soul): AboardView => ({
  key: personOf(ship, soul).key,
  hp: soul.hp,
  tempHp: soul.tempHp || undefined,
  dead: soul.dead || undefined,
  atHelm: soul.at === ship.seat || undefined,
  spellSlots: [...soul.slots],
  points: soul.points || undefined,
});

/** An imported battle is viewed before it is stored, which is where a status that the book lacks is refused. */
function timerOf({ id, rounds, amount, on }: Status) {
  if (!(id in STATUS_RULES)) throw new Error(`there is no status ${id}.`);
  return { id, rounds, amount, on };
}

export const shipView = (
  battle: WayfarerBattle,
  ship: WayfarerShip,
  ctx: WayfarerContext,
): Omit<WayfarerShipView, keyof ShipIdentity> => ({
  hull: ship.design.hull.id,
  conditions: CONDITIONS.shown(battle, ship, ctx),
  // Adding 0 turns the -0 of hex arithmetic into 0.
  position: { q: ship.position.q + 0, r: ship.position.r + 0 },
  facing: ship.facing,
  hp: hpLeft(ship),
  maxHp: ship.maxHp,
  ac: ship.ac,
  crew: ship.crewCount,
  initiative: ship.initiative,
  speedHexes: ship.speed,
  damageThreshold: ship.threshold,
  tempHp: ship.tempHp || undefined,
  holes: ship.holes,
  fires: ship.fires,
  woodLb: ship.woodLb,
  weapons: ship.guns.map((gun) => weaponView(ship, gun)),
  aboard: ship.design.statBlock && ship.vitals.length === 1 ? [] : ship.vitals.map((soul) => aboardView(ship, soul)),
  characters: characterViews(ship),
  timers: ship.statuses.map(timerOf),
  shotLeft: ship.design.stocks
    .map(({ shot }, at) => ({ id: shot.id, count: ship.stocks[at] ?? 0 }))
    .filter(({ count }) => count > 0),
});

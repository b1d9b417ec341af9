import type { BattleView } from '../../core/encounter/combat';
import type { Hazard, Link, Remaining, ShipIdentity } from '../../core/encounter/state.shapes';
import { stepped, turned } from '../../core/geometry/hex';
import { STATIONS } from '../data/actions';
import { conditionsOf } from './actions/adjust';
import { speedLeft } from './actions/course';
import { shotIn } from './actions/guns';
import type { AboardView, WayfarerShipView, WayfarerWeaponView } from './battle.shapes';
import {
  hpLeft,
  armOf,
  type Fight,
  type Fighter,
  type Gun,
  isWorking,
  itemAt,
  personOf,
  type Soul,
} from './model/fighter';
import type { Status } from './model/statuses';
import { waitingOn } from './rounds';
import { isAtHelm } from './spells/reactions';

function remainingOf(ship: Fighter): Remaining[] {
  const { key, turn, design } = ship;
  const left = (id: string, count: number | boolean, character?: string) => ({
    ship: key,
    id,
    count: Number(count),
    character,
  });
  return [
    left('movement', speedLeft(ship)),
    ...(ship.freeTurns > 0 ? [left('free-turns', Math.max(0, ship.freeTurns - turn.freeTurnsSpent))] : []),
    left('helm-action', !turn.helmActed),
    left(
      'siege-actions',
      ship.guns.filter((gun) => isWorking(gun) && !gun.acted && armOf(ship, gun).kind === 'siege').length,
    ),
    ...STATIONS.map((station) => left(station, design.crew.stations[station] - turn[station])),
    left('action', !turn.handsActed),
    ...ship.souls
      .filter((soul) => soul.hp > 0 && !isAtHelm(ship, soul))
      .map((soul) => left('action', soul.acted === 'no', personOf(ship, soul).key)),
  ];
}

function debrisOf({ area }: Status): Hazard[] {
  if (!area) return [];
  const hexes = [{ q: area.q, r: area.r }];
  for (let ring = 1; ring <= area.radius; ring++) {
    for (let side = 0; side < 6; side++) {
      for (let along = 0; along < ring; along++) hexes.push(stepped(stepped(area, side, ring), turned(side, 2), along));
    }
  }
  return hexes.map((position) => ({ kind: 'debris', position }));
}

const LINKS: Partial<Record<Status['id'], string>> = { grappling: 'grappled', boarding: 'boarding' };

const linksOf = (battle: Fight, { key, statuses }: Fighter): Link[] =>
  statuses.flatMap(({ id, other }) => {
    const kind = LINKS[id];
    return kind && other !== undefined ? [{ ships: [key, itemAt(battle.ships, other).key], kind }] : [];
  });

export const battleView = (battle: Fight): BattleView => ({
  map: 'hexes',
  order: battle.order.map((index) => itemAt(battle.ships, index).key),
  remaining: waitingOn(battle).flatMap(remainingOf),
  links: battle.ships.flatMap((ship) => linksOf(battle, ship)),
  hazards: [
    ...battle.mines.map(({ position }) => ({ kind: 'mine', position: { ...position } })),
    ...battle.ships.flatMap(({ statuses }) => statuses.flatMap(debrisOf)),
  ],
});

function weaponView(ship: Fighter, gun: Gun): WayfarerWeaponView {
  const { key, entry, kind } = armOf(ship, gun);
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
  };
}

const aboardView = (ship: Fighter, soul: Soul): AboardView => ({
  key: personOf(ship, soul).key,
  hp: soul.hp,
  tempHp: soul.tempHp || undefined,
  dead: soul.dead || undefined,
  atHelm: soul.at === ship.seat || undefined,
  spellSlots: [...soul.slots],
  points: soul.points || undefined,
});

export const shipView = (_battle: Fight, ship: Fighter): Omit<WayfarerShipView, keyof ShipIdentity> => ({
  hull: ship.design.hull.id,
  conditions: conditionsOf(ship),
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
  aboard: ship.design.statBlock && ship.souls.length === 1 ? [] : ship.souls.map((soul) => aboardView(ship, soul)),
  timers: ship.statuses.map(({ id, rounds, amount, on }) => ({ id, rounds, amount, on })),
  shotLeft: ship.design.stocks
    .map(({ shot }, at) => ({ id: shot.id, count: ship.stocks[at] ?? 0 }))
    .filter(({ count }) => count > 0),
});

import type { Refusal } from '../../../core/encounter/combat';
import { listed } from '../../../core/words';
import type { Ctx } from '../../context';
import type { WayfarerWeapon } from '../../data/weapons';
import type { Offer, Order, ShipAction } from '../engine';
import { armOf, type Fighter, type Gun, personOf, PLAIN_SHOT, type Soul } from '../model/fighter';
import { log } from '../model/log';
import { firesShot, shotNamed } from '../model/shots';
import { statusThat } from '../model/statuses';
import {
  actorOf,
  ALREADY_ACTED,
  everyActor,
  fumbles,
  offeredBy,
  refusal,
  targetOf,
  targetRefusal,
  unfit,
} from './actor';
import { ableGuns, gunsIn, type Obstacle, idleKinds, kindsFor, refusalIn, work } from './guns';

const DIRECTORS_OFFERED = 5;

const LOADED = refusal('Load', 'That weapon is loaded already. Aim or fire it.', 'weapon');
const NOT_SET_UP = refusal('giff-gun', 'That weapon must be set up first. Use set-up.', 'weapon');
const SET_UP = refusal('giff-gun', 'That weapon needs no setting up. Load it.', 'weapon');
const NO_SHOT = refusal('Load', 'That weapon has no plain shot left. Give ammunition.', 'weapon');
const WRONG_SHOT = refusal('Ammunition', 'That weapon cannot fire this shot. Load it into another.', 'ammunition');
const NO_STOCK = refusal(
  'Load',
  "None of that shot is aboard. List it in the ship's ammunition or magicItems.",
  'ammunition',
);
const NOTHING_TO_AIM = refusal('Aim', 'Only a loaded weapon can be aimed. Load it first.', 'weapon');
const AIMED = refusal('Aim', 'That weapon is aimed already. Fire it.', 'weapon');
const PRINTED_ONLY = refusal('sample-figures', 'A stat block does not aim. Fire instead.', 'action');

/** One character may direct any number of weapons as one ship action. A weapon's own crew decides whether a stunned ship can work it. */
export function directorRefusal(ship: Fighter, command: Order): Refusal | undefined {
  const soul = actorOf(ship, command);
  if (!soul) return undefined;
  return soul.acted === 'yes'
    ? ALREADY_ACTED
    : statusThat(ship, 'stunsCrew') && soul.hp > 0
      ? undefined
      : unfit(ship, soul);
}

/** Spends the director's and the weapons' actions, and answers whether the order gets through. */
export function direct(ship: Fighter, soul: Soul | undefined, guns: readonly Gun[], ctx: Ctx): boolean {
  if (soul) soul.acted = 'siege';
  for (const gun of guns) work(ship, gun);
  return !fumbles(ship, personOf(ship, soul), !ship.design.statBlock, ctx);
}

export function withDirectors(ship: Fighter, offers: readonly Offer[]): Offer[] {
  const directed: Offer[] = [];
  for (const soul of everyActor(ship).slice(0, DIRECTORS_OFFERED)) {
    if (soul?.acted !== 'yes') for (const offer of offers) directed.push(offeredBy(ship, soul, offer));
  }
  return directed;
}

/** One offer for each of the `kinds` of weapon, and one for all of them on a ship with several kinds. */
export function perKind(
  ship: Fighter,
  kinds: readonly WayfarerWeapon[],
  offer: (name: string, weapon?: string) => Offer,
): Offer[] {
  const each = kinds.map(({ id, name }) => offer(`every ${name}`, id));
  return each.length > 0 && ship.design.siegeKinds.length > 1 ? [offer('all weapons'), ...each] : each;
}

const keysOf = (ship: Fighter, guns: readonly Gun[]): string => listed(guns.map((gun) => armOf(ship, gun).key));

const unloaded: Obstacle = (gun) => (gun.loaded ? LOADED : gun.setUp ? undefined : NOT_SET_UP);
const takesPlainShot: Obstacle = (gun, arm) => unloaded(gun, arm) ?? (gun.shots === 0 ? NO_SHOT : undefined);

function stockFor(ship: Fighter, ammunition: string, ctx: Ctx): number {
  const { stocks } = ship.design;
  const id = stocks.some(({ shot }) => shot.id === ammunition)
    ? ammunition
    : shotNamed(ammunition, ship.design, ctx).id;
  return stocks.findIndex(({ shot }, at) => shot.id === id && (ship.stocks[at] ?? 0) > 0);
}

export function gunsToLoad(
  ship: Fighter,
  command: Pick<Order, 'weapon' | 'count' | 'ammunition'>,
  ctx: Ctx,
): Gun[] | Refusal {
  if (command.ammunition === undefined) return ableGuns(ship, command, takesPlainShot, ctx);
  const at = stockFor(ship, command.ammunition, ctx);
  const stock = ship.design.stocks[at];
  if (!stock) return NO_STOCK;
  const fits: Obstacle = (gun, arm) => unloaded(gun, arm) ?? (firesShot(arm, stock.shot) ? undefined : WRONG_SHOT);
  return ableGuns(ship, command, fits, ctx, { most: ship.stocks[at] });
}

function specialShotOffers(ship: Fighter): Offer[] {
  const kinds = idleKinds(ship, unloaded);
  const offers: Offer[] = [];
  for (const [at, { shot }] of ship.design.stocks.entries()) {
    if (!ship.stocks[at] || offers.some(({ ammunition }) => ammunition === shot.id)) continue;
    for (const { id, name } of kinds)
      offers.push({ label: `Load one ${name} with ${shot.name}`, weapon: id, count: 1, ammunition: shot.id });
  }
  return offers;
}

export const load: ShipAction = {
  takes: ['character', 'weapon', 'count', 'ammunition'],
  candidates(_battle, ship) {
    const plain = perKind(ship, idleKinds(ship, takesPlainShot), (name, weapon) => ({ label: `Load ${name}`, weapon }));
    return withDirectors(ship, [...plain, ...specialShotOffers(ship)]);
  },
  refuse: (_battle, ship, command, ctx) => directorRefusal(ship, command) ?? refusalIn(gunsToLoad(ship, command, ctx)),
  apply(_battle, ship, command, ctx) {
    const guns = gunsIn(gunsToLoad(ship, command, ctx));
    const shot = command.ammunition === undefined ? PLAIN_SHOT : stockFor(ship, command.ammunition, ctx);
    if (!direct(ship, actorOf(ship, command), guns, ctx)) return;
    for (const gun of guns) {
      gun.loaded = true;
      gun.shot = shot;
      if (shot !== PLAIN_SHOT) ship.stocks[shot] = (ship.stocks[shot] ?? 1) - 1;
      else if (gun.shots !== undefined) gun.shots--;
    }
    log(ship, ctx)?.add(
      'load',
      'Load',
      `${ship.name} loads.`,
      `It loads ${keysOf(ship, guns)} with ${ship.design.stocks[shot]?.shot.name ?? 'plain shot'}.`,
    );
  },
};

const unaimed: Obstacle = (gun) => (gun.loaded ? (gun.aimed ? AIMED : undefined) : NOTHING_TO_AIM);

const hasFreeAim = (ship: Fighter, soul: Soul): boolean =>
  !soul.usedFreeAim && personOf(ship, soul).talent.freeAim === true;

/** Siege Master's aim is used when the command comes down to one weapon. */
function freeAim(ship: Fighter, command: Order, ctx: Ctx): Gun | undefined {
  const soul = actorOf(ship, command);
  if (!soul || !hasFreeAim(ship, soul)) return undefined;
  const [gun, second] = gunsIn(ableGuns(ship, command, unaimed, ctx, { free: true }));
  return second ? undefined : gun;
}

export const gunsToAim = (ship: Fighter, command: Pick<Order, 'weapon' | 'count'>, ctx: Ctx): Gun[] | Refusal =>
  ship.design.statBlock ? PRINTED_ONLY : ableGuns(ship, command, unaimed, ctx);

export const aim: ShipAction = {
  takes: ['character', 'weapon', 'count', 'target'],
  candidates(_battle, ship) {
    const kinds = kindsFor(ship, unaimed);
    const offers = withDirectors(
      ship,
      perKind(ship, kinds, (name, weapon) => ({ label: `Aim ${name}`, weapon })),
    );
    for (const soul of ship.souls) {
      if (!hasFreeAim(ship, soul)) continue;
      for (const { id, name } of kinds)
        offers.push(offeredBy(ship, soul, { label: `Aim one ${name} for free`, weapon: id, count: 1 }));
    }
    return offers;
  },
  refuse: (battle, ship, command, ctx) =>
    directorRefusal(ship, command) ??
    (command.target === undefined ? undefined : targetRefusal(battle, ship, command)) ??
    (freeAim(ship, command, ctx) ? undefined : refusalIn(gunsToAim(ship, command, ctx))),
  apply(battle, ship, command, ctx) {
    const soul = actorOf(ship, command);
    const free = freeAim(ship, command, ctx);
    const guns = free ? [free] : gunsIn(gunsToAim(ship, command, ctx));
    if (free && soul) soul.usedFreeAim = true;
    else if (!direct(ship, soul, guns, ctx)) return;
    for (const gun of guns) gun.aimed = true;
    log(ship, ctx)?.add(
      'aim',
      free ? 'Siege Master' : 'Aim',
      `${ship.name} takes aim${command.target === undefined ? '' : ` at ${targetOf(battle, command).name}`}.`,
      `It aims ${keysOf(ship, guns)}.`,
    );
  },
};

const packed: Obstacle = (gun) => (gun.setUp ? SET_UP : undefined);

export const gunsToSetUp = (ship: Fighter, command: Pick<Order, 'weapon' | 'count'>, ctx: Ctx): Gun[] | Refusal =>
  ableGuns(ship, command, packed, ctx);

export const setUp: ShipAction = {
  takes: ['character', 'weapon', 'count'],
  candidates: (_battle, ship) =>
    withDirectors(
      ship,
      idleKinds(ship, packed).map(({ id, name }) => ({ label: `Set up every ${name}`, weapon: id })),
    ),
  refuse: (_battle, ship, command, ctx) => directorRefusal(ship, command) ?? refusalIn(gunsToSetUp(ship, command, ctx)),
  apply(_battle, ship, command, ctx) {
    const guns = gunsIn(gunsToSetUp(ship, command, ctx));
    if (!direct(ship, actorOf(ship, command), guns, ctx)) return;
    for (const gun of guns) gun.setUp = true;
    log(ship, ctx)?.add('set-up', 'giff-gun', `${ship.name} sets up a gun.`, `It sets up ${keysOf(ship, guns)}.`);
  },
};

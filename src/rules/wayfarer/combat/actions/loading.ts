import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { listed } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerCommand } from '../battle.shapes';
import type { Offer, ShipAction } from '../engine';
import type { Arm } from '../model/design';
import { armOf, type Gun, personOf, PLAIN_SHOT, type Soul, type WayfarerShip } from '../model/ship';
import { firesShot, shotNamed } from '../model/shots';
import { refusal } from '../refusal';
import { actorOf, offeredBy } from './actor';
import { direct, directorRefusal, perKind, withDirectors } from './directors';
import { ableGuns, gunsIn, idleKinds, kindsFor, type Obstacle, refusalIn, SPENT } from './guns';
import { targetOf, targetRefusal } from './targets';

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

const keysOf = (ship: WayfarerShip, guns: readonly Gun[]): string => listed(guns.map((gun) => armOf(ship, gun).key));

function unloaded({ loaded, setUp }: Gun, { entry }: Arm): Refusal | undefined {
  if (loaded) return LOADED;
  if (entry.selfLoading) return SPENT;
  return setUp ? undefined : NOT_SET_UP;
}

const takesPlainShot: Obstacle = (gun, arm) => unloaded(gun, arm) ?? (gun.shots === 0 ? NO_SHOT : undefined);

function stockFor(ship: WayfarerShip, ammunition: string, ctx: WayfarerContext): number {
  const { stocks } = ship.design;
  const id = stocks.some(({ shot }) => shot.id === ammunition)
    ? ammunition
    : shotNamed(ammunition, ship.design, ctx).id;
  return stocks.findIndex(({ shot }, at) => shot.id === id && (ship.stocks[at] ?? 0) > 0);
}

export function gunsToLoad(
  ship: WayfarerShip,
  command: Pick<WayfarerCommand, 'weapon' | 'count' | 'ammunition'>,
  ctx: WayfarerContext,
): Gun[] | Refusal {
  if (command.ammunition === undefined) return ableGuns(ship, command, takesPlainShot, ctx);
  const at = stockFor(ship, command.ammunition, ctx);
  const stock = ship.design.stocks[at];
  if (!stock) return NO_STOCK;
  const fits: Obstacle = (gun, arm) => unloaded(gun, arm) ?? (firesShot(arm, stock.shot) ? undefined : WRONG_SHOT);
  return ableGuns(ship, command, fits, ctx, { most: ship.stocks[at] });
}

function specialShotOffers(ship: WayfarerShip): Offer[] {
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
    narrator(ctx, ship)?.add({
      kind: 'load',
      rule: 'Load',
      text: `${ship.name} loads.`,
      detail: `It loads ${keysOf(ship, guns)} with ${ship.design.stocks[shot]?.shot.name ?? 'plain shot'}.`,
    });
  },
};

function unaimed({ loaded, aimed }: Gun): Refusal | undefined {
  if (!loaded) return NOTHING_TO_AIM;
  return aimed ? AIMED : undefined;
}

const hasFreeAim = (ship: WayfarerShip, soul: Soul): boolean =>
  !soul.usedFreeAim && personOf(ship, soul).talent.freeAim === true;

/** Siege Master's aim is used when the command comes down to one weapon. */
function freeAim(ship: WayfarerShip, command: WayfarerCommand, ctx: WayfarerContext): Gun | undefined {
  const soul = actorOf(ship, command);
  if (!soul || !hasFreeAim(ship, soul)) return undefined;
  const [gun, second] = gunsIn(ableGuns(ship, command, unaimed, ctx, { free: true }));
  return second ? undefined : gun;
}

export const gunsToAim = (
  ship: WayfarerShip,
  command: Pick<WayfarerCommand, 'weapon' | 'count'>,
  ctx: WayfarerContext,
): Gun[] | Refusal => (ship.design.statBlock ? PRINTED_ONLY : ableGuns(ship, command, unaimed, ctx));

export const aim: ShipAction = {
  takes: ['character', 'weapon', 'count', 'target'],
  candidates(_battle, ship) {
    const kinds = kindsFor(ship, unaimed);
    const offers = withDirectors(
      ship,
      perKind(ship, kinds, (name, weapon) => ({ label: `Aim ${name}`, weapon })),
    );
    for (const soul of ship.vitals) {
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
    narrator(ctx, ship)?.add({
      kind: 'aim',
      rule: free ? 'Siege Master' : 'Aim',
      text: `${ship.name} takes aim${command.target === undefined ? '' : ` at ${targetOf(battle, command).name}`}.`,
      detail: `It aims ${keysOf(ship, guns)}.`,
    });
  },
};

const packed: Obstacle = (gun) => (gun.setUp ? SET_UP : undefined);

export const gunsToSetUp = (
  ship: WayfarerShip,
  command: Pick<WayfarerCommand, 'weapon' | 'count'>,
  ctx: WayfarerContext,
): Gun[] | Refusal => ableGuns(ship, command, packed, ctx);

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
    narrator(ctx, ship)?.add({
      kind: 'set-up',
      rule: 'giff-gun',
      text: `${ship.name} sets up a gun.`,
      detail: `It sets up ${keysOf(ship, guns)}.`,
    });
  },
};

import type { Refusal } from '../../../core/encounter/combat';
import { facingToward, stepped, turned } from '../../../core/geometry/hex';
import { narrator } from '../../../core/narrator';
import { oneOf } from '../../../core/problem';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerCommand } from '../battle.shapes';
import type { Offer, ShipAction } from '../engine';
import { addStatus } from '../model/figures';
import type { WayfarerBattle, WayfarerShip } from '../model/ship';
import { hexText, relocate } from '../model/space';
import { refusal } from '../refusal';
import { helmRefusal } from './helm';
import { strain } from './movement';
import { stuntPrice } from './stunt-costs';
import { nearestEnemies } from './targets';

interface Stunt {
  /** The field that it reads. Every such stunt moves the ship. */
  reads?: 'hexes' | 'facing';
  perform(battle: WayfarerBattle, ship: WayfarerShip, command: WayfarerCommand, ctx: WayfarerContext): void;
}

const halfSpeed = ({ speed }: WayfarerShip): number => Math.floor(speed / 2);

const STUNTS = {
  'tactical-regroup': {
    reads: 'hexes',
    perform(battle, ship, { hexes = halfSpeed(ship) }, ctx) {
      relocate(battle, ship, stepped(ship.position, turned(ship.facing, 3), hexes), ctx);
      strain(ship);
    },
  },
  'barrel-roll': { perform: (_battle, ship) => addStatus(ship, { id: 'barrel-roll' }) },
  'turn-in-place': {
    reads: 'facing',
    perform(_battle, ship, { facing = ship.facing }) {
      if (facing === ship.facing) return;
      ship.facing = facing;
      ship.turn.straightHexes = 0;
      strain(ship);
    },
  },
  'catch-the-wind': {
    reads: 'hexes',
    perform(battle, ship, { hexes = halfSpeed(ship) }, ctx) {
      const run = ship.turn.straightHexes + hexes;
      relocate(battle, ship, stepped(ship.position, ship.facing, hexes), ctx);
      ship.turn.straightHexes = run;
      ship.turn.hexesMoved += hexes;
    },
  },
  'break-free': { perform: (_battle, ship) => addStatus(ship, { id: 'break-free' }) },
} satisfies Record<string, Stunt>;

type StuntId = keyof typeof STUNTS;
const STUNT_IDS = Object.keys(STUNTS) as StuntId[];

function stuntRefusal(
  ship: WayfarerShip,
  id: StuntId,
  command: WayfarerCommand,
  ctx: WayfarerContext,
): Refusal | undefined {
  const { reads }: Stunt = STUNTS[id];
  const entry = ctx.catalog.get('actions', id);
  const { name } = entry;
  const barred = helmRefusal(ship, ship.design.drive.seated > 1 ? {} : command);
  if (barred) return barred;
  for (const field of ['hexes', 'facing'] as const) {
    if (command[field] !== undefined && reads !== field)
      return refusal(name, `${name} has no use for ${field}. Leave it out.`, field);
  }
  if (reads && (ship.speed === 0 || ship.turn.halted))
    return refusal('speed-floor', `The ship cannot move, so it cannot use ${name}.`);
  if (reads === 'facing' && command.facing === undefined) return refusal(name, 'Give the new facing.', 'facing');
  if (reads === 'hexes' && (command.hexes ?? 1) > halfSpeed(ship))
    return refusal(name, `It covers half the ship's Speed, which is ${halfSpeed(ship)}.`, 'hexes');
  if (stuntPrice(ship, entry, command, ctx).affordable) return undefined;
  return refusal('stunt-costs', `The pilot cannot pay for ${name}. Get Help, or pick a cheaper stunt.`);
}

function offersOf(battle: WayfarerBattle, ship: WayfarerShip, id: StuntId, ctx: WayfarerContext): Offer[] {
  const label = `Stunt: ${ctx.catalog.get('actions', id).name}`;
  if (id !== 'turn-in-place') return [{ label }];
  const [enemy] = nearestEnemies(battle, ship);
  const facing = enemy ? facingToward(ship.position, enemy.position) : 0;
  return [
    { label: `${label}, towards the enemy`, facing },
    { label: `${label}, away from the enemy`, facing: turned(facing, 3) },
  ].filter((offer) => offer.facing !== ship.facing);
}

function stuntAction(fixed?: StuntId): ShipAction {
  const idOf = ({ option = '' }: WayfarerCommand) => fixed ?? oneOf('stunt', option, STUNT_IDS, '/option');
  return {
    takes: ['character', 'hexes', 'facing', 'payWith', ...(fixed ? [] : (['option'] as const))],
    candidates: (battle, ship, ctx) => (fixed && !ship.turn.helmActed ? offersOf(battle, ship, fixed, ctx) : []),
    refuse: (_battle, ship, command, ctx) => stuntRefusal(ship, idOf(command), command, ctx),
    apply(battle, ship, command, ctx) {
      const id = idOf(command);
      const entry = ctx.catalog.get('actions', id);
      const { name } = entry;
      const stunt: Stunt = STUNTS[id];
      const price = stuntPrice(ship, entry, command, ctx);
      ship.turn.helmActed = true;
      stunt.perform(battle, ship, command, ctx);
      const paid = price.pay(battle);
      narrator(ctx, ship)?.add({
        kind: 'stunt',
        rule: name,
        text: `${ship.name} performs ${name}, and is at ${hexText(ship.position)} facing ${ship.facing}.`,
        detail: `It costs ${paid}.`,
      });
    },
  };
}

/** Each stunt is an action of its own, and `stunt` takes any of them as its `option`. */
export const STUNT_ACTIONS: Record<string, ShipAction> = {
  stunt: stuntAction(),
  ...Object.fromEntries(STUNT_IDS.map((id) => [id, stuntAction(id)])),
};

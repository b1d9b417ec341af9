import type { Refusal } from '../../../core/encounter/combat';
import { facingToward, stepped, turned } from '../../../core/geometry/hex';
import { oneOf } from '../../../core/problem';
import { counted } from '../../../core/words';
import type { Ctx } from '../../context';
import type { Offer, Order, ShipAction } from '../engine';
import { hurtPerson } from '../hits/casualties';
import { addStatus, type Fight, type Fighter, refresh, seated, type Soul } from '../model/fighter';
import { log } from '../model/log';
import { hexText, relocate } from '../model/space';
import { slotsFrom, spendSlot } from '../spells/slots';
import { actorOf, helmRefusal, nearestEnemies, refusal } from './actor';
import { strain } from './movement';

const POINTS_PER_SLOT = 2;
const LIFE_DIE = 8;

interface Stunt {
  /** The field that it reads. Every such stunt moves the ship. */
  reads?: 'hexes' | 'facing';
  perform(battle: Fight, ship: Fighter, command: Order): void;
}

const halfSpeed = ({ speed }: Fighter): number => Math.floor(speed / 2);

const STUNTS = {
  'tactical-regroup': {
    reads: 'hexes',
    perform(battle, ship, { hexes = halfSpeed(ship) }) {
      relocate(battle, ship, stepped(ship.position, turned(ship.facing, 3), hexes));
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
    perform(battle, ship, { hexes = halfSpeed(ship) }) {
      const run = ship.turn.straightHexes + hexes;
      relocate(battle, ship, stepped(ship.position, ship.facing, hexes));
      ship.turn.straightHexes = run;
      ship.turn.hexesMoved += hexes;
    },
  },
  'break-free': { perform: (_battle, ship) => addStatus(ship, { id: 'break-free' }) },
} satisfies Record<string, Stunt>;

type StuntId = keyof typeof STUNTS;
const STUNT_IDS = Object.keys(STUNTS) as StuntId[];

interface Price {
  /** Whether it can be paid, how it is paid, and the same in words. */
  affordable: boolean;
  pay(battle: Fight): string;
}

/** On a shared helm another caster may pay. */
const payerOf = (ship: Fighter, command: Order): Soul => actorOf(ship, command) ?? seated(ship);

function priceOf(ship: Fighter, id: StuntId, command: Order, ctx: Ctx): Price {
  const { slots = 1, slotLevel = 1, lifeDice = 1 } = ctx.catalog.get('actions', id);
  const { drive } = ship.design;
  const soul = payerOf(ship, command);
  const helped = (cost: number, each = 1) => Math.max(1, cost - each * ship.turn.stuntHelpers);
  const priced = (affordable: boolean, text: string, spend: (battle: Fight) => void): Price => ({
    affordable,
    pay: (battle) => (spend(battle), `It costs ${text}.`),
  });
  if (soul.freeStunts > 0) return priced(true, "the day's free stunt", () => soul.freeStunts--);
  const dice = helped(lifeDice);
  const payment = drive.helm?.entry.stuntPayment;
  if (payment === 'hit-points') {
    return priced(true, `${dice}d${LIFE_DIE} psychic damage`, (battle) =>
      hurtPerson(battle, ship, soul, ctx.dice.sum(dice, LIFE_DIE, "the stunt's toll"), 'lifejammer', ctx, true),
    );
  }
  if (payment === 'hit-dice')
    return priced(
      drive.level - ship.hitDiceLost >= dice,
      counted(dice, 'hit die', 'hit dice'),
      () => (ship.hitDiceLost += dice),
    );
  const count = helped(slots);
  const enough = slotsFrom(soul, slotLevel) >= count;
  if ((command.payWith ?? (enough ? 'slots' : 'points')) === 'slots') {
    return priced(enough, `${counted(count, 'slot')} of level ${slotLevel} or higher`, () => {
      for (let paid = 0; paid < count; paid++) spendSlot(soul, slotLevel);
    });
  }
  const points = helped(slots * POINTS_PER_SLOT, POINTS_PER_SLOT);
  return priced(soul.points >= points, counted(points, 'point'), () => (soul.points -= points));
}

function stuntRefusal(ship: Fighter, id: StuntId, command: Order, ctx: Ctx): Refusal | undefined {
  const { reads }: Stunt = STUNTS[id];
  const { name } = ctx.catalog.get('actions', id);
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
  if (priceOf(ship, id, command, ctx).affordable) return undefined;
  return refusal('stunt-costs', `The pilot cannot pay for ${name}. Get Help, or pick a cheaper stunt.`);
}

function offersOf(battle: Fight, ship: Fighter, id: StuntId, ctx: Ctx): Offer[] {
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
  const idOf = ({ option = '' }: Order) => fixed ?? oneOf('stunt', option, STUNT_IDS, '/option');
  return {
    takes: ['character', 'hexes', 'facing', 'payWith', ...(fixed ? [] : (['option'] as const))],
    candidates: (battle, ship, ctx) => (fixed && !ship.turn.helmActed ? offersOf(battle, ship, fixed, ctx) : []),
    refuse: (_battle, ship, command, ctx) => stuntRefusal(ship, idOf(command), command, ctx),
    apply(battle, ship, command, ctx) {
      const id = idOf(command);
      const { name } = ctx.catalog.get('actions', id);
      const stunt: Stunt = STUNTS[id];
      const price = priceOf(ship, id, command, ctx);
      ship.turn.helmActed = true;
      stunt.perform(battle, ship, command);
      const cost = price.pay(battle);
      refresh(ship);
      log(ship, ctx)?.add(
        'stunt',
        name,
        `${ship.name} performs ${name}, and is at ${hexText(ship.position)} facing ${ship.facing}.`,
        cost,
      );
    },
  };
}

/** Each stunt is an action of its own, and `stunt` takes any of them as its `option`. */
export const STUNT_ACTIONS: Record<string, ShipAction> = {
  stunt: stuntAction(),
  ...Object.fromEntries(STUNT_IDS.map((id) => [id, stuntAction(id)])),
};

import { counted } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { WayfarerAction } from '../../data/actions';
import type { WayfarerCommand } from '../battle.shapes';
import { hurtPerson } from '../hits/casualties';
import { refresh } from '../model/figures';
import { type WayfarerBattle, type WayfarerShip, seated, type Soul } from '../model/ship';
import { slotsFrom, spendSlotFrom } from '../spells/slots';
import { actorOf } from './actor';

const POINTS_PER_SLOT = 2;
const LIFE_DIE = 8;

interface Price {
  affordable: boolean;
  /** Gives what was paid, in words. */
  pay(battle: WayfarerBattle): string;
}

const freeOfCharge = (payer: Soul): Price => ({
  affordable: true,
  pay() {
    payer.freeStunts--;
    return "the day's free stunt";
  },
});

const inLife = (ship: WayfarerShip, payer: Soul, dice: number, ctx: WayfarerContext): Price => ({
  affordable: true,
  pay(battle) {
    hurtPerson(battle, ship, payer, ctx.dice.sum(dice, LIFE_DIE, "the stunt's toll"), 'lifejammer', ctx, 'drains');
    return `${dice}d${LIFE_DIE} psychic damage`;
  },
});

const inHitDice = (ship: WayfarerShip, dice: number): Price => ({
  affordable: ship.design.drive.level - ship.hitDiceLost >= dice,
  pay() {
    ship.hitDiceLost += dice;
    refresh(ship);
    return counted(dice, 'hit die', 'hit dice');
  },
});

const inSlots = (payer: Soul, count: number, level: number): Price => ({
  affordable: slotsFrom(payer, level) >= count,
  pay() {
    for (let paid = 0; paid < count; paid++) spendSlotFrom(payer, level);
    return `${counted(count, 'slot')} of level ${level} or higher`;
  },
});

const inPoints = (payer: Soul, points: number): Price => ({
  affordable: payer.points >= points,
  pay() {
    payer.points -= points;
    return counted(points, 'point');
  },
});

/** The pilot pays, or on a shared helm the caster whom the command names. Each helper takes off a slot or a die. */
export function stuntPrice(
  ship: WayfarerShip,
  stunt: WayfarerAction,
  command: WayfarerCommand,
  ctx: WayfarerContext,
): Price {
  const { slots = 1, slotLevel = 1, lifeDice = 1 } = stunt;
  const payer = actorOf(ship, command) ?? seated(ship);
  const helped = (cost: number, each = 1) => Math.max(1, cost - each * ship.turn.stuntHelpers);
  const payment = ship.design.drive.helm?.entry.stuntPayment;
  if (payer.freeStunts > 0) return freeOfCharge(payer);
  if (payment === 'hit-points') return inLife(ship, payer, helped(lifeDice), ctx);
  if (payment === 'hit-dice') return inHitDice(ship, helped(lifeDice));
  const bySlots = inSlots(payer, helped(slots), slotLevel);
  const usesSlots = command.payWith ? command.payWith === 'slots' : bySlots.affordable;
  return usesSlots ? bySlots : inPoints(payer, helped(slots * POINTS_PER_SLOT, POINTS_PER_SLOT));
}

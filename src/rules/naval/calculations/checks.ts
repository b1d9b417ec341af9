import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { type D20Roll, rollD20 } from '../../core/dice/d20';
import { type Advantage, ADVANTAGES } from '../../core/dice/dice';
import { extended } from '../../core/objects';
import { insist } from '../../core/refusal';
import { Bonus, Choice, Flag, Int, Nested } from '../../core/shapes/fields';
import { attempt, type Maneuver, MANEUVERS, refuseShearing, refuseUnpiloted } from '../combat/attacks/maneuvers';
import type { NavalContext } from '../data/catalog';
import { checkText, combatDc, sailingAdvantage, sailingRoll, turnPenalty } from '../ship/checks';
import { NavalCondition, NavalSpec } from '../ship/ship.shapes';
import { conditionAfter, shipAt } from '../ship/state';
import { MERCHANTMAN, RAIDER } from './examples';

const CALM_DC = 5;
const DECK_DC = 10;

export class CheckResult {
  @Flag('Whether the total meets the DC.', { required: true }) success!: boolean;
  @Int('The roll with its bonuses.', { required: true, min: -1000 }) total!: number;
  @Int('The DC.', { required: true, min: -1000 }) dc!: number;
}

export const resultOf = ({ total }: D20Roll, dc: number): CheckResult => ({ success: total >= dc, total, dc });

class PilotedInput extends withShip(NavalSpec) {
  @Choice('On top of what the rules give, as from Help; the two cancel.', 'Advantage', ADVANTAGES)
  advantage?: Advantage;
}

function piloted(input: PilotedInput, ctx: NavalContext) {
  const ship = shipAt('ship', input.ship, ctx);
  insist(refuseUnpiloted(ship), 'ship');
  return { ship, advantage: sailingAdvantage(ship, false, input.advantage) };
}

class SailingCheckInput extends PilotedInput {
  @Flag('Whether the ship is in combat, which raises the DC.', { default: false }) inCombat?: boolean;
  @Flag("Whether it is a hard turn, at the condition's `speedFt`.", { default: false }) hardTurn?: boolean;
  @Int('A DC in place of the usual one.', { max: 100 }) dc?: number;
}

export const sailingCheck = calculation({
  summary: "A pilot's sailing check.",
  input: SailingCheckInput,
  answer: CheckResult,
  examples: [{ ship: { ...MERCHANTMAN, condition: { speedFt: 90 } }, inCombat: true, hardTurn: true }],
  run(input, ctx: NavalContext) {
    const { ship, advantage } = piloted(input, ctx);
    const { dc = input.inCombat ? combatDc(ctx) : CALM_DC } = input;
    const penalty = input.hardTurn ? turnPenalty(ship) : 0;
    if (input.hardTurn)
      ctx.trace?.add('turn-penalty', `A hard turn at ${ship.speedFt} ft has a penalty of ${-penalty}.`);
    const roll = sailingRoll(ship, penalty, advantage, ctx);
    ctx.trace?.add('sailing-dc', checkText(roll, dc));
    return resultOf(roll, dc);
  },
});

class ManeuverInput extends PilotedInput {
  @Nested('The other ship.', NavalSpec, { required: true }) target!: NavalSpec;
  @Choice('What is tried. A ram is an attack.', 'ShipManeuver', MANEUVERS, { required: true }) maneuver!: Maneuver;
}

class ManeuverResult extends CheckResult {
  @Nested("The target's condition afterwards.", NavalCondition, { required: true }) condition!: NavalCondition;
}

export const maneuver = calculation({
  summary: 'An attempt to shear oars, grapple or break free, by a ship that is in position for it.',
  input: ManeuverInput,
  answer: ManeuverResult,
  examples: [{ ship: MERCHANTMAN, target: RAIDER, maneuver: 'shear' }],
  run(input, ctx: NavalContext) {
    const { ship, advantage } = piloted(input, ctx);
    const target = shipAt('target', input.target, ctx);
    if (input.maneuver === 'shear') insist(refuseShearing(target), 'target');
    const { roll, dc } = attempt(input.maneuver, ship, target, advantage, ctx);
    return extended(resultOf(roll, dc), { condition: conditionAfter(target) });
  },
});

class DeckCheckInput {
  @Bonus("The character's Acrobatics or Athletics bonus.", { default: 0 }) checkBonus?: number;
  @Int('The DC that the waves and weather call for.', { max: 100, default: DECK_DC }) dc?: number;
  @Choice('Advantage or disadvantage.', 'Advantage', ADVANTAGES) advantage?: Advantage;
}

export const deckCheck = calculation({
  summary: 'A check to move about a rolling deck.',
  input: DeckCheckInput,
  answer: CheckResult,
  examples: [{ checkBonus: 3 }],
  run({ checkBonus = 0, dc = DECK_DC, advantage }, ctx: NavalContext) {
    const roll = rollD20(ctx.dice, 'footing on deck', checkBonus, advantage);
    ctx.trace?.add('boarding-result', checkText(roll, dc));
    return resultOf(roll, dc);
  },
});

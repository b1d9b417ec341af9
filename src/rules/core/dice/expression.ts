import { invalidRequest } from '../problem';
import type { Dice } from './dice';
import { MOST_SIDES } from './dice.shapes';

const MOST_DICE_WRITTEN = 1000;
const DICE_AND_BONUS = /^(\d{0,4})d(\d{1,4})(?:([+-])(\d{1,5}))?$/;
const PLAIN_NUMBER = /^\d{1,5}$/;

/** `count`d`sides` + `bonus`. A plain number has no dice. */
export interface DiceExpression {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

const MOST_REMEMBERED = 2000;
const parsed = new Map<string, DiceExpression>();

function read(text: string): DiceExpression | undefined {
  const compact = text
    .toLowerCase()
    .replace(/\s*([d+−-])\s*/g, '$1')
    .replace('−', '-')
    .trim();
  if (PLAIN_NUMBER.test(compact)) return { count: 0, sides: 1, bonus: Number(compact) };
  const [, count, sides, sign = '+', bonus = '0'] = DICE_AND_BONUS.exec(compact) ?? [];
  const expression = { count: Number(count || 1), sides: Number(sides), bonus: Number(sign + bonus) };
  return expression.count <= MOST_DICE_WRITTEN && expression.sides >= 1 && expression.sides <= MOST_SIDES
    ? expression
    : undefined;
}

/** Reads "3d10", "d6", "2d6 + 8" or "1". `path` points at the text in the request, for the error. */
export function parseDice(text: string, path = ''): DiceExpression {
  const known = parsed.get(text);
  if (known) return known;
  const expression = read(text);
  if (!expression) {
    const limit = `${MOST_DICE_WRITTEN} dice of ${MOST_SIDES} sides`;
    throw invalidRequest(`"${text}" is not a dice expression such as 3d10 or 2d6+8, of at most ${limit}.`, path);
  }
  if (parsed.size >= MOST_REMEMBERED) parsed.clear();
  parsed.set(text, expression);
  return expression;
}

/** `diceTimes` multiplies the dice and not the bonus, as a critical hit does. The total is never below 0. */
export const rollDice = (dice: Dice, { count, sides, bonus }: DiceExpression, reason: string, diceTimes = 1): number =>
  Math.max(0, dice.sum(count * diceTimes, sides, reason) + bonus);

export const meanOf = ({ count, sides, bonus }: DiceExpression): number => (count * (sides + 1)) / 2 + bonus;

export function diceText({ count, sides, bonus }: DiceExpression): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

import { calculation } from '../../core/calculations/calculation';
import { d20Text, rollCheck } from '../../core/dice/d20';
import { Bonus, Decimal, Flag, Int } from '../../core/shapes/fields';
import type { ConcordanceContext } from '../data/catalog';
import { captureTons, rollAppearanceHexes } from '../combat/movement/distances';

const BASE_DC = 15;
const LONGEST_DELAY_ROUNDS = 20;

class PursuitInput {
  @Int('The rounds since the quarry left.', { max: 10_000, default: 0 }) delayRounds?: number;
  @Bonus("The navigator's Intelligence check.", { default: 0 }) checkBonus?: number;
  @Decimal('The mass that the quarry cuts loose behind it.') decoyTons?: number;
}

class PursuitAnswer {
  @Flag('Whether the pursuer is on the right course.', { required: true }) followed!: boolean;
  @Int('The DC, where a check is allowed.') dc?: number;
  @Int('The rounds by which it arrives after the quarry stops.') arrivalDelayRounds?: number;
  @Int('How far short of a decoy it is brought to a stop.') decoyHexes?: number;
}

function decoyHexes(tons: number, ctx: ConcordanceContext): number | undefined {
  const hexes = tons >= captureTons(ctx) ? rollAppearanceHexes(ctx) : undefined;
  const result = hexes
    ? `stops the pursuer ${hexes} hexes short of it`
    : `is under the ${captureTons(ctx)} that would slow the pursuer`;
  ctx.trace?.add('capture-tonnage', `A decoy of ${tons} tons ${result}.`);
  return hexes;
}

export const pursuit = calculation({
  summary: 'Whether a ship can follow another at cruising speed.',
  input: PursuitInput,
  answer: PursuitAnswer,
  examples: [{ delayRounds: 2, checkBonus: 5, decoyTons: 1 }],
  run({ delayRounds = 0, checkBonus = 0, decoyTons }, ctx: ConcordanceContext) {
    if (delayRounds > LONGEST_DELAY_ROUNDS) {
      ctx.trace?.add('pursuit', `${delayRounds} rounds is over 2 minutes, so the quarry is lost.`);
      return { followed: false };
    }
    const dc = BASE_DC + delayRounds;
    const check = rollCheck(ctx.dice, "the navigator's check", checkBonus, dc);
    ctx.trace?.add('Pursuit', `The navigator rolls ${d20Text(check)} against DC ${BASE_DC} + ${delayRounds} = ${dc}.`);
    if (!check.success) return { followed: false, dc };
    return {
      followed: true,
      dc,
      arrivalDelayRounds: delayRounds,
      decoyHexes: decoyTons === undefined ? undefined : decoyHexes(decoyTons, ctx),
    };
  },
});

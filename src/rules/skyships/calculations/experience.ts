import { calculation } from '../../core/calculations/calculation';
import { sumOf } from '../../core/numbers';
import { invalidRequest } from '../../core/problem';
import { Decimal, Int } from '../../core/shapes/fields';
import type { Ctx } from '../context';

/** SRD 5.1, for challenge ratings from 1 to 30 and then for those below 1. */
const XP_BY_RATING = new Map([
  ...[
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000,
    22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
  ].map((xp, index) => [index + 1, xp] as const),
  [0, 10],
  [0.125, 25],
  [0.25, 50],
  [0.5, 100],
]);

class ExperienceInput {
  @Decimal('The challenge rating of each foe beaten on deck, or of the captain of each ship beaten from afar.', {
    required: true,
    list: true,
    minItems: 1,
    max: 30,
  })
  challengeRatings!: number[];
  @Int('How many player characters share it.', { min: 1, max: 100, default: 1 }) playerCharacters?: number;
}

class Experience {
  @Int('Experience points in all.', { required: true, max: 100_000_000 }) totalXp!: number;
  @Int("Each character's part, rounded down.", { required: true, max: 100_000_000 }) xpEach!: number;
}

export const experience = calculation({
  summary: 'Experience points for a victory.',
  input: ExperienceInput,
  answer: Experience,
  examples: [{ challengeRatings: [2, 0.5], playerCharacters: 4 }],
  run({ challengeRatings, playerCharacters = 1 }, ctx: Ctx) {
    const awards = challengeRatings.map((rating, index) => {
      const xp = XP_BY_RATING.get(rating);
      if (xp !== undefined) return xp;
      throw invalidRequest('A challenge rating is 0.125, 0.25, 0.5 or a whole number.', `/challengeRatings/${index}`);
    });
    const totalXp = sumOf(awards, (xp) => xp);
    ctx.trace?.add(
      'Experience Points',
      `The foes are worth ${awards.join(' + ')} = ${totalXp} XP, shared among ${playerCharacters}.`,
    );
    return { totalXp, xpEach: Math.floor(totalXp / playerCharacters) };
  },
});

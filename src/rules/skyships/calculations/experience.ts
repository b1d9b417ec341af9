import { calculation } from '../../core/calculations/calculation';
import { sumOf } from '../../core/numbers';
import { invalidRequest } from '../../core/problem';
import { Decimal, Int } from '../../core/shapes/fields';
import type { SkyshipsContext } from '../ship/context';

// prettier-ignore
/** SRD 5.1, by challenge rating. */
const XP_BY_RATING: Partial<Record<number, number>> = {
  0: 10, 0.125: 25, 0.25: 50, 0.5: 100,
  1: 200, 2: 450, 3: 700, 4: 1100, 5: 1800, 6: 2300, 7: 2900, 8: 3900, 9: 5000, 10: 5900,
  11: 7200, 12: 8400, 13: 10_000, 14: 11_500, 15: 13_000, 16: 15_000, 17: 18_000, 18: 20_000, 19: 22_000, 20: 25_000,
  21: 33_000, 22: 41_000, 23: 50_000, 24: 62_000, 25: 75_000, 26: 90_000, 27: 105_000, 28: 120_000, 29: 135_000, 30: 155_000,
};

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
  run({ challengeRatings, playerCharacters = 1 }, ctx: SkyshipsContext) {
    const awards = challengeRatings.map((rating, index) => {
      const xp = XP_BY_RATING[rating];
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

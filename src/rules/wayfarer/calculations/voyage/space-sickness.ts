import { calculation } from '../../../core/calculations/calculation';
import { SavingThrow } from '../../../core/catalog/figures';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import { abilityModifier } from '../../../core/numbers';
import { Bonus, Flag, Id, Int, Nested, Text } from '../../../core/shapes/fields';
import type { WayfarerContext } from '../../data/context';
import { rollOn } from '../../data/printed-tables';

const SICKNESS_DC = 18;
const MONTH_DAYS = 30;

class SicknessInput {
  @Int("The creature's Constitution score.", { min: 1, max: 30, default: 10 }) constitution?: number;
  @Bonus("Its Constitution save bonus. Left out, the score's modifier.") saveBonus?: number;
}

class Sickness {
  @Flag('Whether it made the save.', { required: true }) saved!: boolean;
  @Id('The row of the table that it suffers.') sickness?: string;
  @Text('What that does.', { max: 2000 }) text?: string;
  @Nested('The save that ends a bout early.', SavingThrow) endingSave?: SavingThrow;
  @Int('The longest that one bout lasts.') boutMinutes?: number;
  @Int('The days for which it lasts or may return.') relapseDays?: number;
}

const byScore = (score: number): number => MONTH_DAYS - score;
const byModifier = (score: number): number => MONTH_DAYS - abilityModifier(score);

/** Catatonia turns into nausea, and so lasts as long. */
const COURSES: Record<string, { days: (score: number) => number; endedBy?: 'wis' | 'dex' }> = {
  'space-catatonia': { days: byModifier, endedBy: 'wis' },
  disorientation: { days: byScore, endedBy: 'dex' },
  nausea: { days: byModifier },
  'processing-dip': { days: byScore, endedBy: 'wis' },
  'sky-loss': { days: byModifier, endedBy: 'wis' },
};

export const spaceSickness = calculation({
  summary: 'How a creature takes its first trip out of an atmosphere.',
  input: SicknessInput,
  answer: Sickness,
  examples: [{ constitution: 14 }],
  run({ constitution = 10, saveBonus = abilityModifier(constitution) }, ctx: WayfarerContext) {
    const save = rollCheck(ctx.dice, 'the save against space sickness', saveBonus, SICKNESS_DC);
    ctx.trace?.add(
      'Space Sickness Table',
      `With Constitution ${constitution}, the save is ${d20Text(save)} against DC ${SICKNESS_DC}.`,
    );
    if (save.success) return { saved: true };
    const { id, cells } = rollOn('space-sickness-table', ctx);
    const course = COURSES[id];
    const bout = course?.endedBy && { endingSave: { ability: course.endedBy, dc: 15 }, boutMinutes: 60 };
    return { saved: false, sickness: id, text: cells[1], ...bout, relapseDays: course?.days(constitution) };
  },
});

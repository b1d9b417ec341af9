import { calculation } from '../../core/calculations/calculation';
import { Flag, Gold, Int } from '../../core/shapes/fields';
import { counted } from '../../core/words';
import type { ConcordanceContext } from '../data/catalog';
import { CREW_STATUS, MONTHS_IN_ADVANCE, SPECIALIST_WAGE_GP } from '../data/crews';

const STOCK_PERCENT = 10;
const VERSED_PERCENT = 5;

class OutfittingInput {
  @Int('Full weeks spent asking in this port.', { max: 5000, default: 0 }) weeks?: number;
}

class OutfittingAnswer {
  @Flag('Whether the item is for sale here.', { required: true }) available!: boolean;
  @Int('The chance of a rumor, if it is not.', { required: true }) rumorPercent!: number;
  @Flag('Whether there is word of one elsewhere in the system.') rumor?: boolean;
}

export const outfitting = calculation({
  summary: 'Whether a large port has an item, or a rumor of one.',
  input: OutfittingInput,
  answer: OutfittingAnswer,
  examples: [{ weeks: 3 }],
  run({ weeks = 0 }, ctx: ConcordanceContext) {
    const rumorPercent = Math.min(100, 20 + 5 * weeks);
    const stock = ctx.dice.sum(1, 100, 'the item being in stock');
    ctx.trace?.add('Outfitting', `It is in stock on ${STOCK_PERCENT} or less, and the d100 is ${stock}.`);
    if (stock <= STOCK_PERCENT) return { available: true, rumorPercent };
    const word = ctx.dice.sum(1, 100, 'a rumor');
    ctx.trace?.add(
      'rumor-chance',
      `After ${counted(weeks, 'week')} there is a rumor on ${rumorPercent} or less, and the d100 is ${word}.`,
    );
    return { available: false, rumorPercent, rumor: word <= rumorPercent };
  },
});

class HiringInput {}

class HiringAnswer {
  @Int('Trained sailors for hire. Green and average ones are always to be had.', { required: true })
  trainedSailors!: number;
  @Gold('The two months that each takes in advance.', { required: true }) sailorAdvanceGp!: number;
  @Int('Weapon specialists for hire this month.', { required: true }) specialists!: number;
  @Int('How many kinds of weapon each is versed in.', { required: true, list: 10 }) weaponKinds!: number[];
  @Gold('The two months that each takes in advance.', { required: true }) specialistAdvanceGp!: number;
}

function weaponKindsKnown(ctx: ConcordanceContext): number {
  const knows = (kinds: string) => ctx.dice.sum(1, 100, `a specialist knowing ${kinds} weapons`) <= VERSED_PERCENT;
  if (!knows('two')) return 1;
  return knows('three') ? 3 : 2;
}

export const hiring = calculation({
  summary: 'Who can be hired in a large city this month.',
  input: HiringInput,
  answer: HiringAnswer,
  examples: [{}],
  run(_input, ctx: ConcordanceContext) {
    const { wageGp } = CREW_STATUS.trained;
    const trainedSailors = ctx.dice.sum(3, 10, 'trained sailors');
    ctx.trace?.add('Crews', `3d10 = ${trainedSailors} trained sailors want ${wageGp} gp a month.`);
    const specialists = ctx.dice.sum(1, 10, 'weapon specialists');
    const weaponKinds = Array.from({ length: specialists }, () => weaponKindsKnown(ctx));
    ctx.trace?.add(
      'Weapon Teams',
      `1d10 = ${specialists} specialists want ${SPECIALIST_WAGE_GP} gp a month, and know ${weaponKinds.join(', ')} kinds of weapon.`,
    );
    return {
      trainedSailors,
      sailorAdvanceGp: wageGp * MONTHS_IN_ADVANCE,
      specialists,
      weaponKinds,
      specialistAdvanceGp: SPECIALIST_WAGE_GP * MONTHS_IN_ADVANCE,
    };
  },
});

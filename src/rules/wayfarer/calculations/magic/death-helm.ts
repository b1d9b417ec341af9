import { calculation } from '../../../core/calculations/calculation';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import { Bonus, Choice, Int } from '../../../core/shapes/fields';
import type { WayfarerContext } from '../../data/context';

const FATES = ['subdued', 'escaped', 'struggling'] as const;
const SURVIVAL_DC = 20;
const ESCAPE_DC = 25;

class CaptiveInput {
  @Bonus("The captive's Constitution save bonus.", { default: 0 }) conSaveBonus?: number;
  @Bonus("The captive's Strength save bonus.", { default: 0 }) strSaveBonus?: number;
  @Int('The most turns to play.', { min: 1, max: 100, default: 10 }) turns?: number;
}

class CaptiveFate {
  @Choice('How the struggle stands. A subdued body powers the helm.', 'CaptiveFate', FATES, { required: true })
  fate!: (typeof FATES)[number];
  @Int('The turns that it took.', { required: true }) turns!: number;
}

export const deathHelm = calculation({
  summary: 'The struggle of a creature forced onto a death helm.',
  input: CaptiveInput,
  answer: CaptiveFate,
  examples: [{ conSaveBonus: 8, strSaveBonus: 9 }],
  run({ conSaveBonus = 0, strSaveBonus = 0, turns = 10 }, ctx: WayfarerContext): CaptiveFate {
    const saves = (turn: number, ability: string, bonus: number, dc: number): boolean => {
      const save = rollCheck(ctx.dice, `the captive's ${ability} save`, bonus, dc);
      ctx.trace?.add('death-helm', `Turn ${turn}: the ${ability} save is ${d20Text(save)} against DC ${dc}.`);
      return save.success;
    };
    for (let turn = 1; turn <= turns; turn++) {
      if (!saves(turn, 'Constitution', conSaveBonus, SURVIVAL_DC)) return { fate: 'subdued', turns: turn };
      if (saves(turn, 'Strength', strSaveBonus, ESCAPE_DC)) return { fate: 'escaped', turns: turn };
    }
    return { fate: 'struggling', turns };
  },
});

import { calculation } from '../../../core/calculations/calculation';
import { tidy } from '../../../core/numbers';
import { notAllowed } from '../../../core/problem';
import { Decimal, Flag, Gold, Id } from '../../../core/shapes/fields';
import type { WayfarerContext } from '../../data/context';

const RULE = "A Ship's Spellbook";
const WRITING = { days: 2, gp: 100 };
const OPENING = { hours: 2, gp: 50 };

class SpellbookInput {
  @Id('A ship action spell.', { required: true, kind: 'spells' }) spell!: string;
  @Flag("Whether it is written for every class that has it, and not only the writer's.") forAllClasses?: boolean;
  @Flag("Whether a wizard's feature halves the time and cost of copying it.") savant?: boolean;
}

class Inscription {
  @Decimal('The days of writing.', { required: true }) days!: number;
  @Decimal('The further hours that open it to every class.') extraHours?: number;
  @Gold('What it costs in all.', { required: true }) costGp!: number;
  @Id('The classes that have the spell on their lists.', { list: 20 }) classes?: string[];
}

export const spellbook = calculation({
  summary: "The time and cost of scratching a ship action spell into a ship's timbers.",
  input: SpellbookInput,
  answer: Inscription,
  examples: [{ spell: 'shockwave', forAllClasses: true }],
  run({ spell, forAllClasses, savant }, ctx: WayfarerContext) {
    const { name, level = 1, shipSpellKind, classes } = ctx.catalog.get('spells', spell, '/spell');
    if (!shipSpellKind)
      throw notAllowed(RULE, `A ship holds only ship action spells, and ${name} is not one.`, '/spell');
    const levels = savant ? level / 2 : level;
    const days = levels * WRITING.days;
    const extraHours = forAllClasses ? levels * OPENING.hours : undefined;
    const costGp = tidy(levels * (WRITING.gp + (forAllClasses ? OPENING.gp : 0)));
    ctx.trace?.add(
      RULE,
      `${name}, of level ${level}${savant ? ' and halved' : ''}, takes ${days} days${extraHours ? `, ${extraHours} hours` : ''} and ${costGp} gp.`,
    );
    return { days, extraHours, costGp, classes };
  },
});

import { calculation } from '../../../core/calculations/calculation';
import { upkeepInput } from '../../../core/calculations/upkeep.shapes';
import { proficiencyBonus, sumOf, tidy } from '../../../core/numbers';
import { notAllowed, oneOf } from '../../../core/problem';
import { Flag, Gold, Id, Int, Nested } from '../../../core/shapes/fields';
import { Named } from '../../../core/shapes/shape';
import type { WayfarerContext } from '../../data/context';
import { shipOf } from '../../ship/build';
import type { WayfarerCharacter } from '../../ship/character';
import type { WayfarerDesign } from '../../ship/design';
import { WayfarerSpec } from '../../ship/spec';
import { ingredientsGp } from './upkeep';

const TRIAL_DAYS = 2;
const THERAPIST_SCORE = 13;

@Named('DailyWorkChoice', 'The work that one character keeps up.')
class DailyWorkChoice {
  @Id("The key of one of the ship's characters.", { required: true }) character!: string;
  @Id('The daily work.', { required: true, kind: 'actions' }) work!: string;
}

@Named('DailyWorkResult', 'What one daily work comes to.')
class DailyWorkResult extends DailyWorkChoice {
  @Flag('Whether its benefit has begun.', { required: true }) active!: boolean;
  @Gold('Its ingredients.') costGp?: number;
  @Int('The improvised shots that are made.') shotsMade?: number;
  @Int("A therapist's uses in a month.") monthlyUses?: number;
}

class DailyWorksInput extends upkeepInput(WayfarerSpec) {
  @Nested('Who does what.', DailyWorkChoice, { required: true, list: 30, minItems: 1 }) works!: DailyWorkChoice[];
}

class DailyWorks {
  @Nested('Each work.', DailyWorkResult, { required: true, list: 30 }) works!: DailyWorkResult[];
  @Id("The works whose benefits have begun, for the ship's `dailyWorks`.", { required: true, list: 30 })
  dailyWorks!: string[];
  @Gold('All the ingredients.', { required: true }) costGp!: number;
}

interface Demands {
  allows?: (worker: WayfarerCharacter) => boolean | undefined;
  yields?: (worker: WayfarerCharacter, daysInEffect: number) => Partial<DailyWorkResult>;
}

const DEMANDS: Record<string, Demands> = {
  direction: { allows: ({ tools }) => tools?.includes('navigators-tools') },
  'create-ammunition': { yields: (_, shotsMade) => ({ shotsMade }) },
  'ship-therapist': {
    allows: ({ abilities }) => Math.min(abilities?.wis ?? 10, abilities?.cha ?? 10) >= THERAPIST_SCORE,
    yields: ({ level = 1 }) => ({ monthlyUses: Math.floor(proficiencyBonus(level) / 2) }),
  },
};

function dailyWork(id: string, path: string, ctx: WayfarerContext) {
  const work = ctx.catalog.get('actions', id, path);
  if (work.category !== 'daily-work') throw notAllowed('Daily Works', `${work.name} is not a daily work.`, path);
  return work;
}

function workerOf({ spec }: WayfarerDesign, given: string, busy: Set<string>, path: string): WayfarerCharacter {
  const characters = spec.characters ?? [];
  const key = oneOf(
    'character aboard called',
    given,
    characters.map((one) => one.key),
    path,
  );
  if (busy.has(key)) throw notAllowed('daily-works', `${key} already keeps up a daily work.`, path);
  busy.add(key);
  return characters.find((one) => one.key === key) ?? { key };
}

export const dailyWorks = calculation({
  summary: 'What the characters gain from their daily works on a voyage, and what those cost.',
  input: DailyWorksInput,
  answer: DailyWorks,
  examples: [
    {
      ship: { hull: 'galleon', characters: [{ key: 'cook' }, { key: 'gunner' }] },
      days: 10,
      works: [
        { character: 'cook', work: 'chillgreen-leaf-tea' },
        { character: 'gunner', work: 'create-ammunition' },
      ],
    },
  ],
  run(input, ctx: WayfarerContext) {
    const design = shipOf(input, ctx);
    const daysInEffect = Math.max(0, Math.floor(input.days) - TRIAL_DAYS);
    const busy = new Set<string>();
    const supplied = new Set<string>();
    const works = input.works.map((choice, index): DailyWorkResult => {
      const worker = workerOf(design, choice.character, busy, `/works/${index}/character`);
      const { id, name, source, summary, prerequisite } = dailyWork(choice.work, `/works/${index}/work`, ctx);
      const { allows, yields } = DEMANDS[id] ?? {};
      if (allows && !allows(worker))
        throw notAllowed(source, `${worker.key} lacks what ${name} needs: ${prerequisite}.`, `/works/${index}`);
      const costGp = supplied.has(id) ? 0 : ingredientsGp(design, id, input.days, ctx);
      supplied.add(id);
      ctx.trace?.add('daily-works', `${name} is in effect for ${daysInEffect} days, from the third. ${summary}`);
      return {
        character: worker.key,
        work: id,
        active: daysInEffect > 0,
        costGp: costGp || undefined,
        ...yields?.(worker, daysInEffect),
      };
    });
    return {
      works,
      dailyWorks: daysInEffect > 0 ? [...supplied] : [],
      costGp: tidy(sumOf(works, ({ costGp = 0 }) => costGp)),
    };
  },
});

import { calculation } from '../../../core/calculations/calculation';
import { invalidRequest, notAllowed } from '../../../core/problem';
import { Bonus, Id, Int, Nested } from '../../../core/shapes/fields';
import type { WayfarerContext } from '../../data/context';
import { build } from '../../ship/build';
import { WayfarerSpec } from '../../ship/spec';
import { stats } from '../../ship/stats';
import { statsOnSheet, WayfarerStats } from '../sheet/sheet';

class SummonInput {
  @Id('The spell that summons it.', { kind: 'spells' }) spell?: string;
  @Id('The item that becomes it, in place of a spell.', { kind: 'magic-items' }) magicItem?: string;
  @Int("The level of the slot. Left out, the spell's own.", { min: 1, max: 9 }) spellLevel?: number;
  @Bonus("The caster's modifier, which is a smalljammer's Movement Rating.", { default: 0 })
  spellcastingModifier?: number;
}

class SummonedShip {
  @Nested('The ship, ready for any other call.', WayfarerSpec, { required: true }) ship!: WayfarerSpec;
  @Nested('Its figures.', WayfarerStats, { required: true }) stats!: WayfarerStats;
  @Int("How long a spell's ship lasts.") days?: number;
  @Int('The edge of the cube that it must fit in.') cubeFt?: number;
}

function summoner({ spell, magicItem, spellLevel }: SummonInput, ctx: WayfarerContext) {
  if (spell !== undefined && magicItem === undefined) {
    const entry = ctx.catalog.get('spells', spell, '/spell');
    return { entry, path: '/spell', level: spellLevel ?? entry.level };
  }
  if (magicItem === undefined || spell !== undefined) throw invalidRequest('Give a spell or a magicItem.', '/spell');
  const entry = ctx.catalog.get('magic-items', magicItem, '/magicItem');
  if (spellLevel !== undefined) throw notAllowed(entry.source, `${entry.name} sets its own level.`, '/spellLevel');
  return { entry, path: '/magicItem', level: entry.spellLevel };
}

export const summonShip = calculation({
  summary: 'The ship that a spell conjures, or that a figurine or a bottle becomes.',
  input: SummonInput,
  answer: SummonedShip,
  examples: [{ spell: 'summon-smalljammer', spellLevel: 6, spellcastingModifier: 4 }, { magicItem: 'bottled-ship' }],
  run(input, ctx: WayfarerContext) {
    const { entry, path, level } = summoner(input, ctx);
    const { hullId: hull, name, source } = entry;
    if (hull === undefined) throw notAllowed(source, `${name} summons no ship.`, path);
    const { spellcastingModifier } = input;
    const ship = {
      hull,
      spellLevel: level,
      ...(input.magicItem !== undefined && { fromItem: true }),
      ...(spellcastingModifier !== undefined && { pilot: { spellcastingModifier } }),
    };
    const built = build(ship, ctx);
    const spell = ctx.catalog.list('spells').find(({ hullId }) => hullId === hull);
    const above = (level ?? 0) - (spell?.level ?? 0);
    return {
      ship,
      stats: statsOnSheet(built, stats(built, built.condition, ctx.trace), 0),
      days: input.spell === undefined ? undefined : built.hull.summoning?.days,
      cubeFt: spell?.cubeFt && spell.cubeFt + above * (spell.cubeFtPerLevel ?? 0),
    };
  },
});

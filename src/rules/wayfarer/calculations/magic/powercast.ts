import { calculation } from '../../../core/calculations/calculation';
import { invalidRequest, notAllowed } from '../../../core/problem';
import { Decimal, Flag, Id, Int, Nested } from '../../../core/shapes/fields';
import { spellNamed } from '../../../core/spells/spell-figures';
import { ROUNDS_PER_MINUTE } from '../../../core/units';
import type { WayfarerContext } from '../../data/context';
import { PowercastRuling, type WayfarerSpell } from '../../data/shapes/spell';
import { HEX_FT } from '../../data/units';

export const SCALE = 10;
const TONS_PER_LEVEL = 100;
const HIGHEST_SLOT = 9;

/** The catalog's spell. Another name is taken, unless it is a slip for one that is there. */
export const spellCalled = (name: string | undefined, ctx: WayfarerContext): WayfarerSpell | undefined =>
  name === undefined ? undefined : spellNamed(name, true, ctx);

const takesOneAction = ({ castingTime = '1 action' }: Partial<WayfarerSpell> = {}): boolean =>
  castingTime === '1 action';

export function canBePowercast(spell: WayfarerSpell): boolean {
  const { powercastRuling, level = 0 } = spell;
  return level < HIGHEST_SLOT && (powercastRuling ? powercastRuling.timing !== 'barred' : takesOneAction(spell));
}

class PowercastInput {
  @Id("Any spell's name. The book has rulings on 52.") spell?: string;
  @Int("The level of its effect; 0 is a cantrip. Left out, the listed spell's own.", { max: 9 }) level?: number;
  @Flag('Whether its casting time is 1 action. Others need a listed ruling.', { default: true }) oneAction?: boolean;
  @Int("Its usual range. Left out, the catalog's.", { max: 100_000 }) rangeFt?: number;
  @Int('The usual length or radius of its area.', { max: 100_000 }) areaFt?: number;
  @Int('Its usual duration, in 6-second rounds.') durationRounds?: number;
  @Decimal('The size of a ship that it targets.', { max: 100_000 }) targetTons?: number;
}

class Powercast {
  @Int('The slot that it takes.', { required: true }) slotLevel!: number;
  @Int('The heaviest ship that it can target.', { required: true }) maxTons!: number;
  @Int('The casting time. Left out where a ruling makes it one action or a reaction.') castingMinutes?: number;
  @Int('Its range.') rangeFt?: number;
  @Int('Its range on the map.') rangeHexes?: number;
  @Int('Its area.') areaFt?: number;
  @Int('The whole hexes that its area reaches.') areaHexes?: number;
  @Decimal('Its duration.') durationMinutes?: number;
  @Nested("The book's ruling on this spell.", PowercastRuling) powercastRuling?: PowercastRuling;
}

const scaled = (ft?: number): number | undefined => (ft === undefined ? undefined : ft * SCALE);
const hexesIn = (ft?: number): number | undefined => (ft === undefined ? undefined : Math.floor(ft / HEX_FT));

/** A round becomes a minute, and a minute ten. Other durations stay. */
export const minutesFor = (rounds: number): number =>
  rounds === 1 || rounds === ROUNDS_PER_MINUTE ? rounds : rounds / ROUNDS_PER_MINUTE;

function effectLevel(input: PowercastInput, lowest: number | undefined): number {
  const level = input.level ?? lowest;
  if (level === undefined) throw invalidRequest('Give the level of a spell that the book does not list.', '/level');
  if (level < (lowest ?? 0)) throw notAllowed('PowerCast', `That spell is of level ${lowest} at least.`, '/level');
  if (level >= HIGHEST_SLOT)
    throw notAllowed('powercast', 'A 9th-level effect would need a 10th-level slot.', '/level');
  return level;
}

function refuseBarred({ oneAction }: PowercastInput, spell: WayfarerSpell | undefined): void {
  const ruling = spell?.powercastRuling;
  if (ruling?.timing === 'barred')
    throw notAllowed('Powercast and Space Rulings', `${ruling.name} cannot be powercast.`, '/spell');
  if (ruling || (oneAction ?? takesOneAction(spell))) return;
  throw notAllowed(
    'powercast',
    'Only a spell of 1 action, or one with a ruling, can be powercast.',
    oneAction === false ? '/oneAction' : '/spell',
  );
}

export const powercast = calculation({
  summary: 'The slot, range, area and duration of a spell cast at ship scale.',
  input: PowercastInput,
  answer: Powercast,
  examples: [
    { spell: 'Lightning Bolt', level: 3, areaFt: 100 },
    { spell: 'fireball', rangeFt: 150, areaFt: 20, targetTons: 40 },
  ],
  run(input, ctx: WayfarerContext) {
    const spell = spellCalled(input.spell, ctx);
    const ruling = spell?.powercastRuling;
    refuseBarred(input, spell);
    const level = effectLevel(input, spell?.level);
    const usualFt =
      input.rangeFt ?? (spell?.range === 'Self' && (spell.area || !spell.reachFt) ? undefined : spell?.reachFt);
    const maxTons = Math.max(1, level) * TONS_PER_LEVEL;
    if ((input.targetTons ?? 0) > maxTons)
      throw notAllowed('powercast', `At level ${level} it affects ships of up to ${maxTons} tons.`, '/targetTons');
    const rangeFt = ruling?.rangeHexes === undefined ? scaled(usualFt) : ruling.rangeHexes * HEX_FT;
    const areaFt = scaled(input.areaFt ?? spell?.area?.sizeFt);
    const rounds = input.durationRounds;
    ctx.trace?.add(
      'PowerCast',
      `An effect of level ${level} takes a slot of level ${level + 1}, reaches ${SCALE} times as far and affects up to ${maxTons} tons.`,
    );
    if (ruling) ctx.trace?.add('Powercast and Space Rulings', `${ruling.name}: ${ruling.summary}`);
    return {
      slotLevel: level + 1,
      maxTons,
      castingMinutes: (ruling?.timing ?? 'ship-action') === 'ship-action' ? 1 : undefined,
      rangeFt,
      rangeHexes: hexesIn(rangeFt),
      areaFt,
      areaHexes: hexesIn(areaFt),
      durationMinutes: rounds === undefined ? undefined : minutesFor(rounds),
      powercastRuling: ruling,
    };
  },
});

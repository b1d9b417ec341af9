import { distance } from 'fastest-levenshtein';
import type { Context } from '../context';
import { parseDice } from '../dice/expression';
import { looseKey } from '../ids';
import type { PersonalCommand } from '../people/people-rules';
import { type DamagePart, damagePartsOf, type Person } from '../people/person';
import { MELEE_FT, type PersonalAttack } from '../people/personal-attack';
import type { Member, Vitals } from '../people/vitals';
import type { CastableSpell } from './spell.shapes';

const CANTRIP_STEPS = [5, 11, 17];
/** For a character who has slots, and lists no spells. */
const USUAL_SPELLS = ['fireball', 'scorching-ray', 'magic-missile', 'fire-bolt'];

type Declared = Pick<PersonalCommand, 'damage' | 'damageDice' | 'save' | 'attackBonus' | 'rangeFt' | 'radiusFt'>;
type Caster = Pick<Person, 'level' | 'spellAttack' | 'spellDc' | 'spellModifier'>;
type Spellbook = Pick<Context, 'catalog'>;

export const hasFigures = ({ damage, damageDice, save, attackBonus }: Declared): boolean =>
  (damage ?? damageDice ?? save ?? attackBonus) !== undefined;

/** A slip of a letter or two. Short names are too like each other to tell. */
function isSlip(given: string, name: string): boolean {
  const key = looseKey(given);
  return key.length >= 5 && distance(key, looseKey(name)) <= (key.length < 8 ? 1 : 2);
}

/** The catalog's spell. Another name is taken only with figures, and only if it is no slip for one that is there. */
export function spellNamed(name: string, declared: boolean, { catalog }: Spellbook): CastableSpell | undefined {
  const found = catalog.find('spells', name);
  if (found) return found;
  const unlisted = declared && !catalog.list('spells').some((spell) => isSlip(name, spell.name));
  return unlisted ? undefined : catalog.get('spells', name, '/spell');
}

export function spellsOffered({ character }: Person, { catalog }: Spellbook): CastableSpell[] {
  const hasSlots = (character.maxSpellSlots ?? character.spellSlots)?.some(Boolean);
  return (character.spells ?? (hasSlots ? USUAL_SPELLS : [])).flatMap((id) => catalog.find('spells', id) ?? []);
}

/** The level of the lowest slot that is left for a spell of this level; 0 for a cantrip. */
export function lowestSlot({ slots }: Pick<Vitals, 'slots'>, level: number): number | undefined {
  return level === 0 ? 0 : slots.findIndex((left, at) => at + 1 >= level && left > 0) + 1 || undefined;
}

export function spendSlot({ slots }: Pick<Vitals, 'slots'>, level: number): void {
  const left = slots[level - 1];
  if (left) slots[level - 1] = left - 1;
}

/** How many times over a higher slot, or for a cantrip the caster's level, adds to it. */
function stepsOf({ level = 0, levelsPerStep = 1 }: CastableSpell, caster: Caster, slotLevel: number): number {
  if (level === 0) return CANTRIP_STEPS.filter((at) => caster.level >= at).length;
  return Math.floor(Math.max(0, slotLevel - level) / levelsPerStep);
}

/** Its damage, or its healing, at that slot level. */
export function diceOf(spell: CastableSpell, caster: Caster, slotLevel: number): DamagePart[] {
  const [first, ...rest] = damagePartsOf(spell.healing ? [spell.healing] : spell.damage);
  if (!first) return [];
  const steps = stepsOf(spell, caster, slotLevel);
  const more = parseDice(spell.dicePerLevel ?? '0');
  const bonus = first.dice.bonus + steps * more.bonus + (spell.addsModifier ? caster.spellModifier : 0);
  if (more.count === 0 || more.sides === first.dice.sides)
    return [{ ...first, dice: { ...first.dice, count: first.dice.count + steps * more.count, bonus } }, ...rest];
  const added = { type: first.type, dice: { count: steps * more.count, sides: more.sides, bonus: 0 } };
  return [{ ...first, dice: { ...first.dice, bonus } }, added, ...rest];
}

/** What a spell that the person keeps up adds to a weapon's hit. A smite is then spent. */
export function takeRider({ person, vitals }: Member, { catalog }: Spellbook): DamagePart[] {
  const { sustained } = vitals;
  const spell: CastableSpell | undefined = sustained && catalog.find('spells', sustained.spell);
  if (!sustained || !spell?.onWeaponHit) return [];
  if (spell.endsOnHit) vitals.sustained = undefined;
  return diceOf(spell, person, sustained.slotLevel);
}

/** The figures of one casting. Those that are declared replace the catalog's, and declared damage is one hit. */
export function spellAttackOf(
  spell: CastableSpell | undefined,
  caster: Caster,
  slotLevel = spell?.level ?? 0,
  declared: Declared & { spell?: string } = {},
): PersonalAttack {
  const given = [
    ...damagePartsOf(declared.damageDice, '/damageDice'),
    ...(declared.damage ?? []).map(({ amount, type }) => ({ dice: { count: 0, sides: 1, bonus: amount }, type })),
  ];
  const listed = given.length === 0 && !spell?.indirect ? spell : undefined;
  const ownTest = declared.save !== undefined || declared.attackBonus !== undefined;
  const save = ownTest || spell?.indirect ? declared.save : spell?.save;
  const reachFt = declared.rangeFt ?? (spell?.reachFt === undefined ? Infinity : Math.max(MELEE_FT, spell.reachFt));
  const more = listed ? (listed.targetsPerLevel ?? 0) * stepsOf(listed, caster, slotLevel) : 0;
  return {
    name: spell?.name ?? declared.spell ?? 'An attack',
    spell,
    damage: listed ? diceOf(listed, caster, slotLevel) : given,
    attackBonus: ownTest || !spell?.attack || spell.indirect ? declared.attackBonus : caster.spellAttack,
    save: save && {
      ability: save.ability,
      dc: save.dc ?? caster.spellDc,
      onSuccess: save.onSuccess ?? spell?.save?.onSuccess ?? (declared.save ? 'half' : 'none'),
    },
    melee: spell?.attack === 'melee',
    normalFt: reachFt,
    reachFt,
    area: declared.radiusFt ? { shape: 'sphere', sizeFt: declared.radiusFt } : spell?.area,
    count: (listed?.targets ?? 1) + more,
    darts: listed?.darts ?? false,
  };
}

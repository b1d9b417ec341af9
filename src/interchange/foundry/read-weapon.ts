import { type OutlineWeapon, withoutGaps } from '../../rules/conversion';
import { ABILITIES, DAMAGE_TYPES, type DamageDice, isRecord, type Range, type SavingThrow } from '../../rules/core';
import { at, countAt, listAt, numberAt, textAt } from '../importing/loose-json';
import { inUnitOf } from '../importing/quantity';
import { attackIn, damageIn, weaponIn } from '../importing/weapon-text';
import { modifierOf, systemOf, valueOfFormula } from './formula';
import { proseOf } from './rich-text';

const MOST_DAMAGE_PARTS = 5;
const FT_PER_MILE = 5280;

/** The activity that attacks or calls for a save. Before version 4 of the system, the item itself did. */
function activityOf(system: unknown): unknown {
  const activities = at(system, 'activities');
  return (isRecord(activities) ? Object.values(activities) : []).find((one) =>
    ['attack', 'save', 'damage'].includes(textAt(one, 'type') ?? 'attack'),
  );
}

/** A part is `{number, denomination, bonus, types}`, or in older files `[formula, type]`. */
function damageOf(part: unknown, modifier: number, actor: unknown): DamageDice[] {
  const sides = numberAt(part, 'denomination');
  const extra = textAt(part, 'bonus')?.replaceAll('@mod', String(modifier));
  const bonus = valueOfFormula(extra, actor) ?? extra;
  const built = sides && `${numberAt(part, 'number') ?? 1}d${sides}${bonus ? ` + ${bonus}` : ''}`;
  const formula = at(part, 'custom.enabled') === true ? textAt(part, 'custom.formula') : built || textAt(part, '0');
  const plain = (formula ?? '')
    .slice(0, 200)
    .replaceAll('@mod', String(modifier))
    .replace(/\+ ?-/g, '-')
    .replace(/\[(\w+)\]/g, ' $1');
  const type = DAMAGE_TYPES.find((one) => one === (at(part, 'types.0') ?? at(part, '1')));
  // The count of "(@ship.dice)d10" is another module's to know.
  if (/\)d\d/.test(plain)) return [];
  const dice = damageIn(plain) ?? (/^\d{1,4}$/.test(plain) ? [{ dice: plain }] : []);
  return dice.map((one) => withoutGaps({ type, ...one }));
}

function rangeOf(system: unknown, activity: unknown): Range | undefined {
  const range = at(at(activity, 'range.override') === true ? activity : system, 'range');
  const units = textAt(range, 'units') ?? 'ft';
  const [normal, long, reach] = ['value', 'long', 'reach'].map((path) => {
    const value = numberAt(range, path) || undefined;
    return value && (units === 'mi' ? value * FT_PER_MILE : inUnitOf('rangeFt', value, units));
  });
  return (normal ?? reach) ? withoutGaps({ normal: normal ?? reach, long }) : undefined;
}

function saveOf(source: unknown, actor: unknown): SavingThrow | undefined {
  const ability = ABILITIES.find(
    (one) => one === (at(source, 'save.ability.0') ?? '') || one === at(source, 'save.ability'),
  );
  const dc = valueOfFormula(textAt(source, 'save.dc.formula') ?? textAt(source, 'save.dc'), actor);
  return ability && dc
    ? { ability, dc, onSuccess: at(source, 'damage.onSave') === 'none' ? 'none' : 'half' }
    : undefined;
}

const positiveAt = (value: unknown, path: string): number | undefined =>
  Math.max(0, numberAt(value, path) ?? 0) || undefined;

/** An item's attack. `actor` is the vehicle's `system`, which formulas refer to. */
export function weaponOf(item: unknown, actor: unknown): OutlineWeapon {
  const system = systemOf(item);
  const activity = activityOf(system);
  const key = textAt(item, 'flags.skyhelm.key');
  // Our own description repeats the fields, and goes stale when they are edited.
  const prose = key === undefined ? proseOf(textAt(system, 'description.value')) : '';
  const told = attackIn(prose);
  const modifier = modifierOf(actor, textAt(activity, 'attack.ability') ?? textAt(system, 'ability'));
  const addsBase = textAt(activity, 'type') !== 'save' && at(activity, 'damage.includeBase') !== false;
  const parts = [
    addsBase && at(system, 'damage.base'),
    ...listAt(activity, 'damage.parts'),
    ...listAt(system, 'damage.parts'),
  ];
  const damage = parts.flatMap((part) => damageOf(part, modifier, actor)).slice(0, MOST_DAMAGE_PARTS);

  const attack = at(activity, 'attack') ?? at(system, 'attack');
  const bonus = valueOfFormula(textAt(attack, 'bonus') ?? textAt(system, 'attackBonus'), actor);
  const added = (bonus ?? 0) + modifier + (numberAt(system, 'magicalBonus') ?? 0);
  const attackBonus = at(attack, 'flat') === true ? bonus : (told.attackBonus ?? (added || undefined));
  const isSave = (textAt(activity, 'type') ?? textAt(system, 'actionType')) === 'save';
  const kind = textAt(attack, 'type.value') ?? textAt(system, 'actionType') ?? '';
  const range = rangeOf(system, activity);
  const hp = positiveAt(system, 'hp.max');
  return weaponIn(textAt(item, 'name') ?? '', prose, {
    key,
    count: countAt(system, 'quantity'),
    damage: damage.length > 0 ? damage : undefined,
    attackBonus: isSave ? undefined : attackBonus,
    save: isSave ? saveOf(activity ?? system, actor) : undefined,
    rangeFt: range && withoutGaps({ min: told.rangeFt?.min, ...range }),
    melee: /^(melee|m[sw]ak)$/.test(kind) || undefined,
    crew: positiveAt(system, 'crew.max'),
    ac: hp && positiveAt(system, 'armor.value'),
    hp,
    damageThreshold: positiveAt(system, 'hp.dt'),
    currentHp: hp && numberAt(system, 'hp.value'),
  });
}

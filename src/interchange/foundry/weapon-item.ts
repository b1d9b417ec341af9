import { hash } from 'node:crypto';
import { type DamageDice, parseDice } from '../../rules/core';
import type { ShownWeapon } from '../exporting/exported-ship';
import { attackText } from '../exporting/attack-text';
import { asRichText } from './rich-text';

/** Foundry's ids are 16 letters and digits. These are the same in every export. */
const idOf = (text: string): string => hash('sha1', text).slice(0, 16);

function damagePart({ dice, type }: DamageDice) {
  const { count, sides, bonus } = parseDice(dice);
  const types = type ? [type] : [];
  if (count === 0) return { types, custom: { enabled: true, formula: String(bonus) } };
  return { number: count, denomination: sides, bonus: bonus ? String(bonus) : '', types };
}

function activityOf({ key, attackBonus, save, damage = [], melee }: ShownWeapon) {
  const common = { _id: idOf(`use ${key}`), activation: { type: 'action', value: 1 } };
  if (save) {
    const dc = { calculation: '', formula: String(save.dc ?? 10) };
    const parts = damage.map(damagePart);
    return {
      ...common,
      type: 'save',
      save: { ability: [save.ability], dc },
      damage: { onSave: save.onSuccess ?? 'half', parts },
    };
  }
  // A flat bonus and no ability keep Foundry from adding the ship's Strength to the book's figures.
  const type = { value: melee ? 'melee' : 'ranged', classification: 'weapon' };
  return {
    ...common,
    type: 'attack',
    attack: { ability: 'none', bonus: String(attackBonus ?? 0), flat: true, type },
    damage: { includeBase: true, parts: damage.slice(1).map(damagePart) },
  };
}

/** One item for each weapon, since each has its own hit points and crew. */
export function weaponItem(weapon: ShownWeapon, index: number) {
  const {
    key = '',
    name,
    summary,
    damage: [base] = [],
    rangeFt,
    ac,
    hp,
    currentHp,
    damageThreshold,
    crew,
    costGp,
  } = weapon;
  const activity = activityOf(weapon);
  return {
    _id: idOf(key),
    name,
    type: 'weapon',
    sort: index,
    system: {
      description: { value: `<p>${asRichText(`${attackText(weapon)} ${summary}`.trim())}</p>` },
      type: { value: 'siege', baseItem: '' },
      quantity: 1,
      equipped: true,
      proficient: 0,
      price: { value: costGp ?? 0, denomination: 'gp' },
      armor: { value: ac ?? null },
      hp: { value: currentHp ?? null, max: hp ?? null, dt: damageThreshold ?? null },
      crew: { max: crew ?? null, value: [] },
      range: { value: rangeFt?.normal ?? null, long: rangeFt?.long ?? null, units: 'ft' },
      damage: { base: base ? damagePart(base) : {} },
      activities: { [activity._id]: activity },
    },
    effects: [],
    flags: { skyhelm: { key } },
  };
}

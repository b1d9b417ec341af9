import type { DamageDice } from '../../../core/catalog/figures';
import { sumOf } from '../../../core/numbers';
import { extended } from '../../../core/objects';
import { unknownId } from '../../../core/problem';
import { shotIdOf } from '../../../core/ship/custom-weapon';
import type { WayfarerAmmunition } from '../../data/ammunition';
import type { WayfarerContext } from '../../data/context';
import type { ShipWeapon, WayfarerDesign } from '../../ship/design';
import { type Blow, type DamagePart, partsOf } from './blow';

/** Special shot, magic or not. */
export interface Shot extends Omit<WayfarerAmmunition, 'ruleset' | 'summary' | 'provenance'> {
  magicBonus?: number;
  /** Given for a magic item. */
  enchants?: string;
  flowDamage?: DamageDice[];
  neverMisses?: boolean;
  rangeMiles?: number;
  fewerDice?: number;
}

export interface Stock {
  shot: Shot;
  count: number;
}

export const MADE_SHOT: Shot = { id: 'made-shot', name: 'Made shot', source: 'Create Ammunition', fewerDice: 2 };

/** The special shot aboard: the ship's `ammunition`, then its magic shot, each in the order listed. Made shot comes last. */
export const stocksOf = ({ ammunition, items, condition }: WayfarerDesign): Stock[] => [
  ...ammunition.map(({ entry, count }) => ({ shot: entry, count })),
  ...items
    .filter(({ entry }) => entry.enchants === 'ammunition')
    .map(({ entry, magicBonus, count }) => ({ shot: extended(entry, { magicBonus }), count })),
  { shot: MADE_SHOT, count: condition.madeShots ?? 0 },
];

/** Any shot by id or name, aboard or not. A magic shot with several forms is the first that the ship carries. */
export function shotNamed(name: string, design: WayfarerDesign, { catalog }: WayfarerContext): Shot {
  if (name === MADE_SHOT.id) return MADE_SHOT;
  const mundane = catalog.find('ammunition', name);
  if (mundane) return mundane;
  const magic = catalog.find('magic-items', name);
  if (magic?.enchants === 'ammunition') {
    const carried = design.items.find(({ entry }) => entry === magic);
    return extended(magic, { magicBonus: carried?.magicBonus ?? magic.itemForms?.[0]?.magicBonus ?? magic.magicBonus });
  }
  const magicShot = catalog.list('magic-items').filter(({ enchants }) => enchants === 'ammunition');
  const known = [...catalog.list('ammunition'), ...magicShot, MADE_SHOT].map(({ id }) => id);
  throw unknownId('wayfarer ammunition', name, known, '/ammunition');
}

export const firesShot = ({ entry }: ShipWeapon, { weaponIds, shotKind }: Shot): boolean =>
  (entry.weaponKind ?? 'siege') === 'siege' &&
  !entry.selfLoading &&
  ((shotKind === undefined ? !weaponIds : shotKind === entry.shotKind) ||
    weaponIds?.includes(shotIdOf(entry)) === true);

function partsWith(own: readonly DamagePart[], shot: Shot, inFlow: boolean): readonly DamagePart[] {
  const added = partsOf((inFlow && shot.flowDamage) || shot.damage, '/ammunition');
  const times = shot.perWeaponDie ? sumOf(own, ({ count }) => count) : 1;
  const scaled = added.map(({ count, sides, bonus, type }) => ({
    count: count * times,
    sides,
    bonus: bonus * times,
    type,
  }));
  if (shot.replacesDamage) return scaled;
  const [first, ...rest] = own;
  if (!first || !shot.fewerDice) return [...own, ...scaled];
  return [{ ...first, count: Math.max(1, first.count - shot.fewerDice) }, ...rest, ...scaled];
}

export function blowWith(plain: Blow, shot: Shot, inFlow: boolean): Blow {
  // Effects that repeat or forgo the weapon's own damage go when that damage goes.
  const kept = plain.hitEffects.filter(
    ({ kind, damage, replacesDamage }) =>
      !shot.replacesDamage || !(replacesDamage || ((kind === 'lingering' || kind === 'splash') && !damage)),
  );
  return {
    ...plain,
    name: `${plain.name} (${shot.name})`,
    rule: shot.replacesDamage ? shot.source : plain.rule,
    shot,
    parts: partsWith(plain.parts, shot, inFlow),
    magicBonus: plain.magicBonus + (shot.magicBonus ?? 0),
    magical: plain.magical === true || shot.enchants !== undefined,
    hitEffects: [...kept, ...(shot.hitEffects ?? [])],
    neverMisses: plain.neverMisses ?? shot.neverMisses,
    ignoresThreshold: plain.ignoresThreshold ?? shot.ignoresThreshold,
    lowersMaxHp: shot.lowersMaxHp,
  };
}

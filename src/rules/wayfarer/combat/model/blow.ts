import type { DamageDice, DamageType, SavingThrow } from '../../../core/catalog/figures';
import { type DiceExpression, diceText, meanOf, parseDice } from '../../../core/dice/expression';
import { sumOf } from '../../../core/numbers';
import { mapped } from '../../../core/objects';
import type { HitEffect } from '../../data/effects';
import type { ShipWeapon } from '../../ship/design';

export interface DamagePart extends DiceExpression {
  readonly type: DamageType | undefined;
}

/** What a smite adds to a hit: effects behind one save. */
export interface Rider {
  effects: readonly HitEffect[];
  /** What comes before the save. */
  sureEffects?: readonly HitEffect[];
  save?: SavingThrow;
  advantageFromTons?: number;
  /** The level of the spell. */
  level?: number;
  spell: { dc: number; caster: string };
}

/** What a weapon with its shot, or a spell, does to a ship. */
export interface Blow {
  name: string;
  rule: string;
  parts: readonly DamagePart[];
  /** Added to the attack roll and to the damage. */
  magicBonus: number;
  /** A spell, a magic weapon or magic shot deals it. */
  magical?: boolean;
  hitEffects: readonly HitEffect[];
  /** What a miss, or a successful save, still brings. */
  missEffects: readonly HitEffect[];
  /** Takes the place of the attack roll. */
  save?: SavingThrow;
  failsWithoutPilot?: boolean;
  anyoneSaves?: boolean;
  neverMisses?: boolean;
  stoppedByShield?: boolean;
  ignoresThreshold?: boolean;
  lowersMaxHp?: boolean;
  rider?: Rider;
  /** The special shot, whose own effects cite its heading. */
  shot?: { source: string; hitEffects?: readonly HitEffect[] };
}

export const partsOf = (damage: readonly DamageDice[] = [], path = ''): DamagePart[] =>
  mapped(damage, ({ dice, type }) => {
    const { count, sides, bonus } = parseDice(dice, path);
    return { count, sides, bonus, type };
  });

export const meanDamage = ({ parts, magicBonus }: Blow): number => sumOf(parts, meanOf) + magicBonus;

export function plainBlow({ entry, damage, magicBonus }: ShipWeapon): Blow {
  return {
    name: entry.name,
    rule: entry.source,
    parts: partsOf(damage, '/weapons'),
    magicBonus,
    magical: magicBonus > 0,
    hitEffects: entry.hitEffects ?? [],
    missEffects: entry.missEffects ?? [],
    save: entry.save,
    neverMisses: entry.neverMisses,
    stoppedByShield: entry.neverMisses,
    ignoresThreshold: entry.ignoresThreshold,
    lowersMaxHp: undefined,
    rider: undefined,
    shot: undefined,
  };
}

/** The values that `option` may take to pick among a blow's effects. */
export const effectChoices = ({ hitEffects }: Blow): string[] =>
  hitEffects.flatMap(({ kind, criticals = [], replacesDamage }): string[] => {
    if (kind === 'grapple') return ['grapple', 'no-grapple'];
    return replacesDamage || criticals.length > 1 ? criticals : [];
  });

export const diceOf = ({ parts }: Blow): DamageDice[] =>
  parts.map((part) => ({ dice: diceText(part), type: part.type }));

import { chanceToHit } from '../../../core/captains/estimates';
import { meanOf } from '../../../core/dice/expression';
import { sumOf } from '../../../core/numbers';
import { mapped, memoized } from '../../../core/objects';
import type { CriticalId, HitEffect } from '../../data/effects';
import { HEX_FT } from '../../data/units';
import { mostTons, mundaneBonus, needsRun } from '../hits/weapon-attack';
import { type Blow, type DamagePart, effectChoices, partsOf } from '../model/blow';
import type { Arm, BattleDesign } from '../model/design';
import { itemAt } from '../model/ship';
import { blowWith, firesShot } from '../model/shots';
import type { Estimate } from './estimate';

/** All worth is in the target's hit points. Any other lasting effect counts as this share of them. */
const SHARE_PER_EFFECT = 0.04;
const FIRE_WORTH = 20;
const HANDS_STRUCK = 5;
const FAILED_SAVES = 0.65;

/** The mean damage above a threshold, taking the roll to be spread evenly with the variance of its dice. */
export function meanThrough(parts: readonly DamagePart[], bonus: number, threshold: number, foe: Estimate): number {
  let [over, variance] = [bonus - threshold, 0];
  for (const part of parts) {
    const { type, count, sides } = part;
    const felt = type && foe.immunities.includes(type) ? 0 : type && foe.resistances.includes(type) ? 0.5 : 1;
    over += felt * meanOf(part);
    variance += (felt * felt * count * (sides * sides - 1)) / 12;
  }
  const spread = Math.sqrt(3 * variance);
  return Math.abs(over) >= spread ? Math.max(0, over) : (over + spread) ** 2 / (4 * spread);
}

/** A blow of twice a hand's hit points kills, and a lesser one can be healed. */
const handWorth = (damage: number, foe: Estimate): number => foe.handWorth * Math.min(1, damage / foe.handHp / 2);

function criticalWorth(id: CriticalId, mean: number, foe: Estimate): number {
  if (id === 'hull-holed') return foe.holeWorth;
  if (id.endsWith('crew-damage')) return HANDS_STRUCK * handWorth(mean / 2, foe);
  return id === 'fire' ? FIRE_WORTH : foe.hp / 500;
}

function effectWorth(effect: HitEffect, { parts }: Pick<Blow, 'parts'>, foe: Estimate): number {
  const { kind, criticals = [], count = 1, damage, ignoresThreshold } = effect;
  const dice = damage ? partsOf(damage) : parts;
  const mean = sumOf(dice, meanOf);
  if (effect.replacesDamage) return 0;
  if (kind === 'critical') return count * Math.max(0, ...criticals.map((id) => criticalWorth(id, mean, foe)));
  if (kind === 'splash' || kind === 'one-creature') return foe.hasOpenDeck ? handWorth(mean, foe) : 0;
  if (kind === 'crew-damage') return HANDS_STRUCK * handWorth(mean, foe);
  if (kind === 'grapple' && !damage) return 0;
  if (kind !== 'extra-damage' && kind !== 'lingering' && kind !== 'grapple') return SHARE_PER_EFFECT * foe.hp;
  return meanThrough(dice, 0, ignoresThreshold ? 0 : foe.threshold, foe);
}

type Harm = Pick<Blow, 'parts' | 'magicBonus' | 'hitEffects' | 'ignoresThreshold'>;

/** What a hit on the hull is worth, with its effects. */
export const hitWorth = (blow: Harm, foe: Estimate): number =>
  meanThrough(blow.parts, blow.magicBonus, blow.ignoresThreshold ? 0 : foe.threshold, foe) +
  sumOf(blow.hitEffects, (effect) => effectWorth(effect, blow, foe) * (effect.save ? FAILED_SAVES : 1));

export const chanceOf = ({ save, neverMisses }: Pick<Blow, 'save' | 'neverMisses'>, bonus: number, ac: number) =>
  neverMisses ? 1 : save ? FAILED_SAVES : chanceToHit(bonus, ac);

/** One weapon against one enemy. */
export interface ArmWorth {
  arm: Arm;
  /** Its place in `design.arms`. */
  at: number;
  isSiege: boolean;
  /** The hexes at which it can strike, and up to which it does so without disadvantage. */
  nearest: number;
  normal: number;
  farthest: number;
  /** The worth of a plain attack, and of one with disadvantage or advantage. */
  plain: number;
  hampered: number;
  aimed: number;
  attacksPerRound: number;
  /** Whether blades or claws do better at the crew than at the hull. */
  atCrew: boolean;
  /** Whether its hit may be turned on the deck crew, and there is one to lose. */
  sweepsDeck: boolean;
  /** The places in `design.stocks` of the shot that it fires, best first, and whether each beats plain shot. */
  shots: { at: number; isBetter: boolean }[];
}

function attacksPerRound(arm: Arm): number {
  const { selfLoading, rechargeOn = 1, bursts } = arm.entry;
  if (arm.kind !== 'siege') return needsRun(arm) ? 0.5 : 1;
  return selfLoading ? (7 - rechargeOn) / 6 : bursts ? 0.25 : 0.5;
}

function armWorth(design: BattleDesign, arm: Arm, place: number, foe: Estimate): ArmWorth {
  const { blow, kind, meanDamage } = arm;
  const isTooHeavy = foe.tonnage > mostTons(design, arm);
  const atHull = hitWorth(blow, foe);
  const atCrew = (kind === 'blades' || kind === 'claws') && foe.hasOpenDeck ? handWorth(meanDamage, foe) : 0;
  const bonus = mundaneBonus(arm, itemAt(design.people, 0)) + blow.magicBonus;
  const chance = isTooHeavy ? 0 : chanceOf(blow, bonus, foe.ac);
  const rolls = !blow.save && !blow.neverMisses;
  const criticals = rolls && !isTooHeavy ? (SHARE_PER_EFFECT * foe.hp + handWorth(meanDamage, foe)) / 20 : 0;
  const hit = Math.max(atHull, atCrew);
  const plain = chance * hit + criticals;
  const shots = design.stocks
    .map(({ shot }, at) => ({ at, worth: firesShot(arm, shot) ? hitWorth(blowWith(blow, shot, false), foe) : -1 }))
    .filter(({ worth }) => worth >= 0)
    .sort((a, b) => b.worth - a.worth);
  return {
    arm,
    at: place,
    isSiege: kind === 'siege',
    nearest: kind === 'siege' ? Math.max(Math.floor(arm.minFt / HEX_FT) + 1, arm.broadside ? 1 : 0) : 0,
    normal: Math.floor(arm.normalFt / HEX_FT),
    farthest: Math.floor(arm.longFt / HEX_FT),
    plain,
    hampered: rolls ? chance * chance * hit + criticals / 20 : plain,
    aimed: rolls ? chance * (2 - chance) * hit + 2 * criticals : plain,
    attacksPerRound: attacksPerRound(arm),
    atCrew: atCrew > atHull,
    sweepsDeck: foe.handWorth > 0 && effectChoices(blow).includes('deck-crew-damage'),
    shots: shots.map(({ at, worth }) => ({ at, isBetter: worth > atHull })),
  };
}

const worthsByFoe = memoized((design: BattleDesign) =>
  memoized((foe: Estimate) => mapped(design.arms, (arm, at) => armWorth(design, arm, at, foe))),
);

/** One for each of the design's arms. */
export const worthsOf = (design: BattleDesign, foe: Estimate): readonly ArmWorth[] => worthsByFoe(design)(foe);

import { meanOf } from '../../../core/dice/expression';
import { clamp, proficiencyBonus, sumOf } from '../../../core/numbers';
import { memoized } from '../../../core/objects';
import { type Material, MATERIALS } from '../../data/materials';
import type { DamagePart, MountedWeapon } from '../../ship/armament';
import type { ConcordanceDesign } from '../../ship/state';
import { withinRamSize } from '../harm/ram';
import { HITS_ON_CREW, weaponHpOf } from './foe';

/** One attack in 20 rolls on the table, which takes 50 hit points on one row and 100 on two. */
const CRITICAL_HP = (50 + 2 * 100) / 20;
const WEAPON_AC = 15;
/** A ram needs a run, so it strikes about every other turn. */
export const RAMS_A_ROUND = 0.5;
/** Weapons fall one by one, so the last of them fires for this much of the time that it takes to disarm a ship. */
const FIRE_WHILE_DISARMED = 0.75;
/** Sailors fall before gunners, so a crew's guns fall silent late. */
const CREW_TO_GUNS = 0.6;

/** What one shot is expected to do to each part, as a share of winning the battle. */
export interface Worth {
  hull: number;
  weapon: number;
  /** The share of the crew that it fells. */
  crew: number;
  /** The best of the three, for a ship that means to sink its enemy. */
  aim: 'hull' | 'weapon' | 'crew';
  best: number;
}

/** What one design can expect against another. */
export interface Matchup {
  own: ConcordanceDesign;
  other: ConcordanceDesign;
  /** By weapon. */
  shots: Worth[];
  /** By the length of the run, as a share of the hull: for a sound ship, and for one at half its hit points. */
  rams: [sound: number[], weakened: number[]];
  ramHitChance: number;
}

export const hitChance = (bonus: number, ac: number): number => clamp((21 + bonus - ac) / 20, 0.05, 0.95);

/** The mean damage that a hit does to a hull, with the dice taken as a bell curve. */
export function meanOnHull(
  damage: readonly DamagePart[],
  { hull }: ConcordanceDesign,
  ignoresThreshold = false,
): number {
  const { weakTo }: Material = MATERIALS[hull.material];
  const parts = damage.filter(({ type }) => type !== 'poison' && type !== 'psychic');
  const mean = sumOf(parts, ({ dice }) => meanOf(dice));
  if (ignoresThreshold || parts.some(({ type }) => weakTo && type === weakTo)) return mean;
  if (sumOf(parts, ({ dice }) => dice.count * dice.sides + dice.bonus) <= hull.damageThreshold) return 0;
  const spread = Math.sqrt(sumOf(parts, ({ dice }) => (dice.count * (dice.sides ** 2 - 1)) / 12));
  if (spread === 0) return mean;
  const z = (hull.damageThreshold + 0.5 - mean) / spread;
  return mean / (1 + Math.exp(1.702 * z)) + (spread * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

function ramBonus({ helm, pilots: [pilot] }: ConcordanceDesign): number {
  return helm.entry.helmsman === false ? proficiencyBonus(pilot?.level ?? 1) : (pilot?.spellAttackBonus ?? 0);
}

function ramsOn(own: ConcordanceDesign, other: ConcordanceDesign, weakened: boolean): number[] {
  const ram = own.ram?.ram;
  const sides = (weakened ? ram?.weakenedDie : undefined) ?? ram?.die;
  if (!ram || !sides || !withinRamSize({ design: own }, ram, { design: other })) return [0];
  const chance = hitChance(ramBonus(own), other.hull.ac);
  const criticals = CRITICAL_HP * sumOf(ram.criticals ?? [], (id) => Number(id === 'random'));
  return Array.from({ length: own.helm.bestRating + 1 }, (_, run) => {
    const dice = { count: run * own.hull.kineticEnergyPerHex, sides, bonus: 0 };
    return run && (chance * (meanOnHull([{ dice, type: undefined }], other) + criticals)) / other.hull.hp;
  });
}

/** The share of a crew that a blow fells, for each of those it reaches. */
export const shareFelled = (damage: number, { crew }: ConcordanceDesign): number =>
  Math.min(1, damage / crew.sailorHp) / Math.max(1, crew.count);

export const caughtBy = (squareFt: number, { crew, hull }: ConcordanceDesign): number =>
  Math.min(crew.count, Math.ceil((crew.count * squareFt) / (hull.lengthFt * hull.beamFt)));

/** `silencing` is what it would be worth to have all the other's weapons silent. */
function worthOf(weapon: MountedWeapon, other: ConcordanceDesign, silencing: number): Worth {
  const { ram, radiusFt, meanDamage, attackBonus, entry } = weapon;
  const worth: Worth = { hull: 0, weapon: 0, crew: 0, aim: 'hull', best: 0 };
  if (ram) return worth;
  if (radiusFt > 0)
    worth.crew = caughtBy(Math.PI * radiusFt ** 2, other) * shareFelled(HITS_ON_CREW * meanDamage, other);
  else {
    const damage = Math.min(other.hull.hp, meanOnHull(weapon.damage, other, entry.ignoresThreshold));
    worth.hull = (hitChance(attackBonus, other.hull.ac) * damage + CRITICAL_HP / 20) / other.hull.hp;
  }
  if (entry.targeted && radiusFt === 0) {
    const chance = hitChance(attackBonus, other.crew.sailorAc);
    worth.crew = (other.netted ? chance * chance : chance) * shareFelled(meanDamage, other);
    const onOne = Math.min(meanDamage, other.weapons.find(({ ram }) => !ram)?.hp ?? 0);
    const disarming = silencing && (silencing * hitChance(attackBonus, WEAPON_AC) * onOne) / weaponHpOf(other);
    // Disarming is a way to sink the enemy unharmed, and is needless where a hit sinks it.
    worth.weapon = worth.hull < hitChance(attackBonus, other.hull.ac) ? disarming : 0;
  }
  const crew = worth.crew * CREW_TO_GUNS * Math.min(1, silencing || Number(worth.hull === 0));
  worth.best = Math.max(worth.hull, worth.weapon, crew);
  if (worth.best > worth.hull) worth.aim = worth.best === worth.weapon ? 'weapon' : 'crew';
  return worth;
}

function weigh(own: ConcordanceDesign, other: ConcordanceDesign, armed: boolean): Matchup {
  const gunfire = sumOf(other.weapons, ({ ram, attackBonus, meanDamage }) =>
    ram || !armed ? 0 : hitChance(attackBonus, own.hull.ac) * meanDamage,
  );
  const ramming = RAMS_A_ROUND * (ramsOn(other, own, false).at(-1) ?? 0) * own.hull.hp;
  const silencing = gunfire && weaponHpOf(other) && gunfire / (FIRE_WHILE_DISARMED * gunfire + ramming);
  return {
    own,
    other,
    shots: own.weapons.map((weapon) => worthOf(weapon, other, silencing)),
    rams: [ramsOn(own, other, false), ramsOn(own, other, true)],
    ramHitChance: hitChance(ramBonus(own), other.hull.ac),
  };
}

const against = memoized((own: ConcordanceDesign) =>
  memoized((other: ConcordanceDesign) => ({ armed: weigh(own, other, true), disarmed: weigh(own, other, false) })),
);

export const matchupOf = (own: ConcordanceDesign, other: ConcordanceDesign, otherIsArmed = true): Matchup =>
  against(own)(other)[otherIsArmed ? 'armed' : 'disarmed'];

export function ramWorth({ rams }: Matchup, run: number, weakened = false): number {
  const byRun = rams[weakened ? 1 : 0];
  return byRun[Math.min(run, byRun.length - 1)] ?? 0;
}

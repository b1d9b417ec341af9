import { mapped } from '../../core/objects';
import { invalidRequest, unknownId } from '../../core/problem';
import { ROUNDS_PER_MINUTE } from '../../core/units';
import type { ConcordanceCondition } from './ship.shapes';
import type { ConcordanceDesign, ConcordanceShipState, Condition } from './state';

export type Harmed = Pick<ConcordanceShipState, 'design' | 'condition' | 'vitals'>;

export const FIRE_DIE = 6;
export const ROUNDS_PER_HOUR = 60 * ROUNDS_PER_MINUTE;
/** Four hours senseless, and one to attune again. */
export const LONGEST_DOWN_ROUNDS = 5 * ROUNDS_PER_HOUR;
/** More rounds than any battle lasts. */
export const UNTIL_RESTORED = 1_000_000;

export function atMost(hp: number, maxHp: number, path: string): number {
  if (hp > maxHp) throw invalidRequest(`${hp} is more than the ${maxHp} hit points that this has when whole.`, path);
  return hp;
}

function weaponHpOf({ weapons, spec }: ConcordanceDesign): number[] {
  const weaponHp = mapped(weapons, ({ hp }) => hp);
  spec.condition?.weapons?.forEach(({ key, hp }, index) => {
    const path = `/condition/weapons/${index}`;
    const weapon = weapons.find((one) => one.key === key);
    if (!weapon)
      throw unknownId(
        'weapon key',
        key,
        weapons.map((one) => one.key),
        `${path}/key`,
      );
    weaponHp[weapon.index] = atMost(hp ?? weapon.hp, weapon.hp, `${path}/hp`);
  });
  return weaponHp;
}

export function conditionOf(design: ConcordanceDesign): Condition {
  const { hull, crew, spec } = design;
  const given = spec.condition ?? {};
  const hp = atMost(given.hp ?? hull.hp, hull.hp, '/condition/hp');
  const crewLost = Math.min(given.crewLost ?? 0, crew.count);
  const linksDown = Math.min(given.linksDown ?? 0, given.linksLost ?? 0);
  const wounded = given.woundedHp?.filter((left) => left < crew.sailorHp).sort((a, b) => a - b);
  return {
    hp,
    lostMaterialHp: Math.min(given.lostMaterialHp ?? 0, hull.hp - hp),
    unskilledHp: given.unskilledHp ?? 0,
    holes: given.holes ?? 0,
    shearedPoints: given.shearedPoints ?? 0,
    ratingLossRounds: given.ratingLossRounds?.slice() ?? [],
    maneuverLossRounds: given.maneuverLossRounds?.slice() ?? [],
    fireDice: given.fireDice,
    fireDieSides: given.fireDieSides ?? FIRE_DIE,
    fireDamage: given.fireDamage ?? 0,
    airQuality: given.airQuality ?? 'fresh',
    crewLost,
    woundedHp: wounded?.slice(0, crew.count - crewLost) ?? [],
    helmsmenDown: given.helmsmenDown ?? 0,
    linksLost: given.linksLost ?? 0,
    linksDown,
    downRounds: given.helmsmenDown || linksDown ? (given.downRounds ?? LONGEST_DOWN_ROUNDS) : 0,
    helmStoppedRounds: given.helmStoppedRounds?.slice() ?? [],
    helmDestroyed: given.helmDestroyed ?? false,
    destroyedBackups: given.destroyedBackups?.slice() ?? [],
    landsOn: given.landsOn,
    weaponHp: weaponHpOf(design),
  };
}

const ifAny = <T>(items: T[]): T[] | undefined => (items.length > 0 ? [...items] : undefined);

function helmsmanDamage({ design: { people, pilots }, condition: { helmsmenDown: seat }, vitals }: Harmed): number {
  const person = seat < pilots.length ? people[seat] : undefined;
  return person && !person.named ? person.maxHp - (vitals[seat]?.hp ?? 0) : 0;
}

/** The condition as a request would give it, with only what is amiss. */
export function conditionView(ship: Harmed): ConcordanceCondition {
  const { design, condition } = ship;
  const { weaponHp, fireDice, airQuality } = condition;
  const hurt = design.weapons.filter(({ index, hp }) => weaponHp[index] !== hp);
  return {
    hp: condition.hp,
    lostMaterialHp: condition.lostMaterialHp || undefined,
    unskilledHp: condition.unskilledHp || undefined,
    holes: condition.holes || undefined,
    shearedPoints: condition.shearedPoints || undefined,
    ratingLossRounds: ifAny(condition.ratingLossRounds),
    maneuverLossRounds: ifAny(condition.maneuverLossRounds),
    fireDamage: condition.fireDamage || undefined,
    crewLost: condition.crewLost || undefined,
    woundedHp: ifAny(condition.woundedHp),
    helmsmanDamage: helmsmanDamage(ship) || undefined,
    helmsmenDown: condition.helmsmenDown || undefined,
    linksLost: condition.linksLost || undefined,
    linksDown: condition.linksDown || undefined,
    downRounds: condition.downRounds || undefined,
    helmStoppedRounds: ifAny(condition.helmStoppedRounds),
    helmDestroyed: condition.helmDestroyed || undefined,
    destroyedBackups: ifAny(condition.destroyedBackups),
    landsOn: condition.landsOn,
    weapons: ifAny(hurt.map(({ key, index }) => ({ key, hp: weaponHp[index] }))),
    fireDice,
    fireDieSides: fireDice === undefined ? undefined : condition.fireDieSides,
    airQuality: airQuality === 'fresh' ? undefined : airQuality,
  };
}

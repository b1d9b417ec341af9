import type { Damage, Effect } from '../../../core/calculations/attack.shapes';
import type { Refusal } from '../../../core/encounter/combat';
import { sumOf } from '../../../core/numbers';
import type { Member } from '../../../core/people/vitals';
import { weaponsNamed, weaponsCalled } from '../../../core/ship/fittings';
import type { ConcordanceContext } from '../../data/catalog';
import type { MountedWeapon } from '../../ship/armament';
import type { ConcordanceShipState } from '../../ship/state';
import { crewOf, isMostlyProne, workingWeapons } from '../../ship/stats';
import { sailorHpAt, woundCrew } from './casualties';
import { harmWeapon } from './criticals';
import { hurtPerson } from './people';
import type { ShotAim } from './reach';
import { harmfulTotal } from './strike';

const RULE = "Ships' Weapon Special Properties";

/** A weapon, or one sailor after another. It has its own AC and hit points, no threshold and no critical hit table. */
export interface Part {
  aim: 'weapon' | 'crew';
  name: string;
  ac: number;
  hp: number;
  maxHp: number;
  /** What gives an attack on it disadvantage. */
  cover: string | undefined;
  /** What it has lost after one more hit, when it had lost `before`. */
  lostAfter(before: number, parts: readonly Damage[]): number;
  lose(amount: number, effects: Effect[], ctx: ConcordanceContext): void;
  /** For a named character, who takes each hit as it lands. Only a battle aims at one. */
  takeHit?(damage: number, critical: boolean, effects: Effect[], ctx: ConcordanceContext): void;
}

function weaponPart(
  ship: ConcordanceShipState,
  weapon: MountedWeapon,
  hp = ship.condition.weaponHp[weapon.index] ?? 0,
): Part {
  return {
    aim: 'weapon',
    name: `the ${weapon.entry.name}`,
    ac: weapon.ac,
    hp,
    maxHp: weapon.hp,
    cover: undefined,
    lostAfter: (before, parts) => Math.min(hp, before + harmfulTotal(parts)),
    lose(amount, effects, ctx) {
      ship.condition.weaponHp[weapon.index] = hp;
      harmWeapon(ship, weapon, amount, effects, ctx);
    },
  };
}

/** When a sailor falls, the next shot is at another. What is left of the blow is lost. */
function sailorPart(ship: ConcordanceShipState, hp = sailorHpAt(ship, 0)): Part {
  const { crew, netted } = ship.design;
  const hpAt = (nth: number) => (nth === 0 ? hp : sailorHpAt(ship, nth));
  const prone = isMostlyProne(ship) ? 'lying prone' : undefined;
  return {
    aim: 'crew',
    name: 'a sailor',
    ac: crew.sailorAc,
    hp,
    maxHp: crew.sailorHp,
    cover: netted ? 'netting' : prone,
    lostAfter(before, parts) {
      let fallsAt = hp;
      for (let nth = 1; fallsAt <= before && nth < crewOf(ship); nth++) fallsAt += hpAt(nth);
      return Math.min(fallsAt, before + sumOf(parts, ({ amount }) => amount));
    },
    lose(amount, effects, ctx) {
      const blows: number[] = [];
      for (let left = amount; left > 0; left -= blows.at(-1) ?? 0) blows.push(Math.min(left, hpAt(blows.length)));
      ship.condition.woundedHp[0] = hp;
      woundCrew(ship, blows, effects, ctx);
    },
  };
}

export function personPart(ship: ConcordanceShipState, member: Member): Part {
  const { person, vitals } = member;
  const prone = vitals.conditions.some(({ id }) => id === 'prone') ? 'lying prone' : undefined;
  return {
    aim: 'crew',
    name: person.name,
    ac: person.ac,
    hp: vitals.hp,
    maxHp: person.maxHp,
    cover: ship.design.netted ? 'netting' : prone,
    lostAfter: (before) => before,
    lose: () => undefined,
    takeHit: (damage, critical, effects, ctx) => hurtPerson(ship, member, damage, effects, ctx, critical),
  };
}

export const isRefusal = (aimed: Part | Refusal | undefined): aimed is Refusal =>
  aimed !== undefined && 'rule' in aimed;

/** What an aim picks out, or why it cannot. Nothing for the hull and the rigging. `hp` overrides the part's own. */
export function aimedPart(
  ship: ConcordanceShipState,
  aim: ShotAim | undefined,
  weaponName: string | undefined,
  ctx: ConcordanceContext,
  hp?: number,
): Part | Refusal | undefined {
  if (aim !== 'weapon' && weaponName !== undefined)
    return { rule: RULE, message: 'targetWeapon needs aim weapon.', field: 'targetWeapon' };
  // A player who aims at what a hidden ship turns out to lack strikes its hull.
  const hidden = ctx.hides(ship);
  const lacking = (message: string) => (hidden ? undefined : { rule: RULE, message, field: 'aim' });
  if (aim === 'crew')
    return crewOf(ship) > 0 ? sailorPart(ship, hp) : lacking(`No crew can be seen on ${ship.name}. Aim at the hull.`);
  if (aim !== 'weapon') return undefined;
  const working = workingWeapons(ship);
  const find = hidden ? weaponsCalled : weaponsNamed;
  const named =
    weaponName === undefined ? working : find(ship.design.weapons, weaponName, ctx.catalog, '/targetWeapon');
  const weapon = named.find((one) => working.includes(one));
  return weapon
    ? weaponPart(ship, weapon, hp)
    : lacking(`${ship.name} has no such weapon standing. Aim at something else.`);
}

import type { DamageDice } from '../../core/catalog/figures';
import { diceText, parseDice } from '../../core/dice/expression';
import { notAllowed, oneOf } from '../../core/problem';
import { eachWeapon, type Fitting, fittings, weaponsNamed } from '../../core/ship/fittings';
import { weaponFittings } from '../../core/ship/custom-weapon';
import type { WayfarerContext } from '../data/context';
import type { WayfarerWeapon } from '../data/weapons';
import type { Frame, ShipItem, ShipWeapon } from './design';
import type { Broadside, WayfarerSpec, WayfarerWeaponChoice } from './spec';

export type FittedWeapon = Fitting<WayfarerWeapon, WayfarerWeaponChoice>;

export const isMelee = ({ weaponKind = 'siege' }: WayfarerWeapon): boolean => weaponKind !== 'siege';

export function weaponFittingsOf({ hull, statBlock }: Frame, spec: WayfarerSpec, ctx: WayfarerContext): FittedWeapon[] {
  if (spec.weapons) return weaponFittings(ctx.catalog, spec.weapons);
  if (statBlock) {
    return statBlock.weapons.map(({ entry, count }) => {
      return { entry, count, choice: { id: entry.id }, option: undefined, costGp: undefined, path: '/weapons' };
    });
  }
  const standard = fittings(ctx.catalog, 'weapons', hull.armament, '/weapons');
  ctx.trace?.add(
    'Ship Weapons',
    `With no weapons given, it has its standard armament: ${standard.map(({ entry, count }) => `${count} × ${entry.name}`).join(', ') || 'none'}.`,
  );
  return standard;
}

export function crewFor(
  { crew = 1, crewPerTons }: WayfarerWeapon,
  { body, statBlock }: Frame,
  ctx: WayfarerContext,
): number {
  if (statBlock) return 0;
  if (ctx.houseRules.is('weapon-crew', 'one-each')) return Math.min(1, crew);
  return crewPerTons ? crew * Math.max(1, Math.ceil(body.tonnage / crewPerTons)) : crew;
}

function damageOf(
  { name, damage = [], dicePerTons }: WayfarerWeapon,
  tonnage: number,
  ctx: WayfarerContext,
): readonly DamageDice[] {
  if (!dicePerTons) return damage;
  const steps = Math.floor(tonnage / dicePerTons);
  const times = ctx.houseRules.is('ram-dice', 'every-25') ? steps + 1 : Math.max(1, steps);
  const scaled = damage.map(({ dice, type }) => {
    const once = parseDice(dice, '/weapons');
    return { dice: diceText({ ...once, count: once.count * times }), ...(type && { type }) };
  });
  ctx.trace?.add(
    'ram-dice',
    `On a ship of ${tonnage} tons, ${name} deals ${scaled.map(({ dice }) => dice).join(' + ')}.`,
  );
  return scaled;
}

/** Gives each ported weapon a side: the one that it names, or else the emptier. */
function sideChooser({ hull }: Frame): (fitted: FittedWeapon) => Broadside | undefined {
  const taken = { port: 0, starboard: 0 };
  return ({ entry, choice, path }) => {
    if (!hull.lightWeaponsPerSide || entry.mount !== 'light') {
      if (!choice.broadside) return undefined;
      throw notAllowed(
        'clipper-sides',
        "Only a clipper's light weapons face a side. This one turns freely.",
        `${path}/broadside`,
      );
    }
    const side = choice.broadside ?? (taken.port <= taken.starboard ? 'port' : 'starboard');
    taken[side]++;
    return side;
  };
}

export function weaponsOf(
  fitted: readonly FittedWeapon[],
  frame: Frame,
  spec: WayfarerSpec,
  allLoaded: boolean,
  ctx: WayfarerContext,
): ShipWeapon[] {
  const sideOf = sideChooser(frame);
  return eachWeapon(fitted, (one, key) => {
    const { entry, choice } = one;
    return {
      key,
      entry,
      attackBonus: entry.attackBonus ?? (isMelee(entry) ? (spec.pilot?.spellAttackBonus ?? 0) : 0),
      damage: damageOf(entry, frame.body.tonnage, ctx),
      magicBonus: 0,
      crew: crewFor(entry, frame, ctx),
      ac: entry.ac ?? frame.body.ac,
      hp: entry.hp,
      broadside: sideOf(one),
      startsLoaded: choice.loaded ?? allLoaded,
      shots: choice.shots ?? frame.hull.summoning?.shotsPerWeapon,
    };
  });
}

/** Makes magic weapons and rams of plain ones. An item that finds none does not work. */
export function enchant(weapons: readonly ShipWeapon[], items: readonly ShipItem[], ctx: WayfarerContext): void {
  for (const item of items) {
    const { entry, choice, path } = item;
    if (entry.enchants !== 'siege-weapon' && entry.enchants !== 'ram') {
      if (choice.weapon === undefined) continue;
      throw notAllowed(entry.source, `${entry.name} is not a weapon, so leave out weapon.`, `${path}/weapon`);
    }
    const named =
      choice.weapon === undefined ? weapons : weaponsNamed(weapons, choice.weapon, ctx.catalog, `${path}/weapon`);
    const plain = named.filter(
      (weapon) => weapon.magicBonus === 0 && isMelee(weapon.entry) === (entry.enchants === 'ram'),
    );
    item.working = Math.min(item.working, plain.length);
    for (const weapon of plain.slice(0, item.working)) {
      weapon.magicBonus = item.magicBonus;
      weapon.attackBonus += item.magicBonus;
      ctx.trace?.add(entry.source, `${weapon.key} adds ${item.magicBonus} to attack and damage rolls.`);
    }
  }
}

/** The weapon whose key this is, as the ship spells it, and its full hit points. */
export function weaponKeyed(
  weapons: readonly ShipWeapon[],
  given: string,
  path: string,
): { key: string; fullHp: number } {
  const keys = weapons.map(({ key }) => key);
  const key = oneOf('weapon aboard with the key', given, keys, path);
  return { key, fullHp: weapons[keys.indexOf(key)]?.hp ?? 0 };
}

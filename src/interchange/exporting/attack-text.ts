import { counted, type DamageDice, listed, meanOf, parseDice, signed } from '../../rules/core';
import type { ShownWeapon } from './exported-ship';

/** How a format marks up the parts of an attack. `words` is given all other text. */
export interface Markup {
  words(text: string): string;
  /** "Ranged Weapon Attack:" and "Hit:". */
  label(text: string): string;
  hit(bonus: number): string;
  dice(dice: string): string;
}

const ABILITY_NAMES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

const asItIs = (text: string): string => text;

export const PLAIN: Markup = { words: asItIs, label: asItIs, hit: signed, dice: asItIs };

export const withCommas = (value: number): string => value.toLocaleString('en-US');

function rangeText({ melee, rangeFt, rangeHexes, tiers }: ShownWeapon): string | undefined {
  if (tiers) return `at ${listed(tiers, 'or')} range`;
  const hexes = rangeHexes ? counted(rangeHexes, 'hex', 'hexes') : undefined;
  if (rangeFt?.normal === undefined) return hexes && `range ${hexes}`;
  if (melee) return `reach ${rangeFt.normal} ft.`;
  const long = rangeFt.long === undefined ? '' : `/${withCommas(rangeFt.long)}`;
  const notes = [hexes, rangeFt.min && `can't hit targets within ${rangeFt.min} ft. of it`].filter(Boolean);
  return `range ${withCommas(rangeFt.normal)}${long} ft.${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

function harmText({ dice, type }: DamageDice, markup: Markup): string {
  const rolled = parseDice(dice);
  const amount = rolled.count === 0 ? markup.dice(dice) : `${Math.floor(meanOf(rolled))} (${markup.dice(dice)})`;
  return `${amount} ${type ? `${type} ` : ''}damage`;
}

/** The attack as fifth edition words one. Empty for a weapon that rolls nothing of its own. */
export function attackText(weapon: ShownWeapon, markup = PLAIN): string {
  const { attackBonus, save, damage = [], damageToCreatures, melee } = weapon;
  if (damage.length === 0) return '';
  const harm = damage.map((part) => harmText(part, markup)).join(' plus ');
  const range = rangeText(weapon);
  if (save) {
    const onSuccess = save.onSuccess === 'none' ? '' : ', or half as much on a successful one';
    const where = range ? `${range.charAt(0).toUpperCase()}${range.slice(1)} ` : '';
    return `${markup.words(where)}Each target makes a DC ${save.dc ?? 10} ${ABILITY_NAMES[save.ability]} saving throw, taking ${harm} on a failed save${onSuccess}.`;
  }
  const aim = [
    attackBonus !== undefined && `${markup.hit(attackBonus)} to hit`,
    range && markup.words(range),
    'one target',
  ];
  const onCreature = damageToCreatures ? ` to a ship, or ${harmText(damageToCreatures, markup)} to a creature` : '';
  const kind = markup.label(`${melee ? 'Melee' : 'Ranged'} Weapon Attack:`);
  return `${kind} ${aim.filter(Boolean).join(', ')}. ${markup.label('Hit:')} ${harm}${onCreature}.`;
}

/** "Crew 3, AC 15, 50 hit points. It fires every 2 rounds." */
export function weaponFiguresText({ crew, ac, hp, rounds = 1 }: ShownWeapon): string {
  const figures = [crew && `Crew ${crew}`, ac && `AC ${ac}`, hp && `${hp} hit points`].filter(Boolean).join(', ');
  return [figures && `${figures}.`, rounds > 1 && `It fires every ${rounds} rounds.`].filter(Boolean).join(' ');
}

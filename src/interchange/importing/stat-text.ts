// What people call a ship's figures and how they write them, in any format.
import { type Figure, type Size, SIZES } from '../../rules/conversion';
import { looseKey } from '../../rules/core';

const LONGEST_STAT = 300;

/** A stat is a figure, or a line that holds several figures or something else. */
const STAT_LABELS = {
  ac: 'ac, armor class, armour class, hull ac',
  hp: 'hp, hit points, hull points, hull hp, max hp, hp max, maximum hp, max hit points, maximum hit points',
  currentHp: 'current hp, hp current, current hit points, hp now, hp left, remaining hp',
  damageThreshold: 'dt, damage threshold, threshold, dmg threshold, hardness',
  tonnage: 'tonnage, tons',
  cargoTons: 'cargo, cargo capacity, cargo space, standard cargo, cargo tons',
  crewMin: 'min crew, minimum crew, crew min, crew minimum, crew required, required crew',
  crewMax: 'max crew, maximum crew, crew max, crew maximum',
  crew: 'crew, crew min max, min max crew, crew size, creature capacity, crew passengers, complement',
  passengers: 'passengers, passenger capacity',
  lengthFt: 'length, keel, keel length',
  beamFt: 'beam, width, beam width, beam length',
  dimensions: 'dimensions, keel beam, length beam',
  costGp: 'cost, price, base cost, hull cost',
  speed: 'speed, fly speed, flying speed, swim speed, locomotion',
  pace: 'pace, travel pace, travel speed, sailing speed, sailing speed mph, travel speed mph',
  size: 'size, ship size',
  immunities: 'immunities, damage immunities',
  resistances: 'resistances, damage resistances',
  vulnerabilities: 'vulnerabilities, damage vulnerabilities',
  weapons: 'weapons, armaments, guns, siege weapons',
  upgrades: 'upgrades, modifications, mods, improvements, equipment',
  str: 'str, strength',
  dex: 'dex, dexterity',
  con: 'con, constitution',
  int: 'int, intelligence',
  wis: 'wis, wisdom',
  cha: 'cha, charisma',
};
export type Stat = keyof typeof STAT_LABELS;
export type Measure = Figure | 'currentHp';

const STATS = new Map(
  Object.entries(STAT_LABELS).flatMap(([stat, labels]) =>
    labels.split(', ').map((one) => [looseKey(one), stat as Stat]),
  ),
).set('armament', 'weapons');

/** The stat that a label names, with any unit that it names too, as in "Cargo (tons)". */
export function statNamed(label: string): { stat: Stat; unit?: string } | undefined {
  if (label.length > 60) return undefined;
  const whole = STATS.get(looseKey(label));
  if (whole) return { stat: whole };
  const [, name = '', unit] = /^(.*)[([](?:in )?(.*?)\.?[)\]][:.\s]*$/.exec(label) ?? [];
  const stat = STATS.get(looseKey(name));
  return stat && { stat, unit };
}

/** The stat that a plain line starts with, as in "Armor Class 15" or "Crew: 10", and the rest of the line. */
export function statAtStartOf(line: string): { stat: Stat; unit?: string; text: string } | undefined {
  const [head, label = ''] =
    /^([\p{L} /()]{2,40}?)\s*(?:::?|=|[.–—-]? (?=[\d¼-¾]|(?:fly|swim|walk) ))\s*/u.exec(line) ?? [];
  const named = statNamed(label);
  return named && { ...named, text: line.slice(head?.length) };
}

const NUMBER = String.raw`(?:\d+ )?\d+[/⁄]\d+|\d(?:[\d,.]{0,14}\d)?(?: ?[¼-¾⅐-⅞])?|[¼-¾⅐-⅞]`;
const measured = (unit: string): RegExp => new RegExp(String.raw`(?<![\d.,])(${NUMBER})[ -]?(${unit})(?!\p{L})`, 'giu');

const THRESHOLD = /\b(?:damage threshold|threshold|dt|hardness)\b(?<!mishap threshold)(?: of)?[:.]? ?(\d+)/i;
const CURRENT_OF_MOST = /^(\d[\d,]*) ?(?:\/|of) ?(\d[\d,]*)/;
const CREW = measured('crew|hands|sailors');
const PASSENGERS = measured('passengers?|(?:(?:medium|small) )?creatures?');
const PER_ROUND = measured(`ft|feet|['’′]|m(?![/.]?[hp])|met(?:er|re)s`);
const PER_HOUR = measured('mph|miles? (?:per|an) hour|kph|km/h');
const PER_DAY = measured('miles? (?:per|a) day|mi/day');

/** A bare speed above this is in feet a round. */
const FASTEST_BARE_MPH = 20;

export interface StatParts {
  /** Each figure as it is written. `hours` is what a distance must be divided by. */
  parts: [measure: Measure, text: string, hours?: number][];
  /** Words that say more than a figure, as in "15 (wood)". */
  remark?: string;
}

/** The greatest of "walk 30 ft., fly 60 ft.". What follows a semicolon is a special case, such as a head wind. */
function fastest(text: string, pattern: RegExp): string | undefined {
  const found = text.split(';').map((part) => [...part.matchAll(pattern)]);
  const [best] = found.find((some) => some.length > 0)?.sort((a, b) => parseFloat(b[0]) - parseFloat(a[0])) ?? [];
  return best && `${best[1]} ${best[2]}`;
}

function speedsIn(text: string, isPace: boolean, unit = ''): StatParts {
  const all = `${text} ${unit}`;
  const [round, hour, day] = [PER_ROUND, PER_HOUR, PER_DAY].map((pattern) => fastest(all, pattern));
  const parts: StatParts['parts'] = round ? [['speedFt', round]] : [];
  if (hour) parts.push(['speedMph', hour]);
  else if (day) parts.push(['speedMph', day.replace(/ mi.*/i, ''), 24]);
  if (parts.length > 0) return { parts };
  return { parts: [[isPace || !(parseFloat(text) > FASTEST_BARE_MPH) ? 'speedMph' : 'speedFt', text]] };
}

function withRemark(measure: Measure, text: string): StatParts {
  const [, figure = text, remark] = /^(.+?) ?(?:[(;]|, (?=\p{L})|\beach\b)(.*?)\)?$/su.exec(text) ?? [];
  return { parts: [[measure, figure]], remark: remark || undefined };
}

function crewIn(text: string): StatParts {
  const [[, crew] = [], [, passengers] = []] = [CREW, PASSENGERS].map((pattern) => [...text.matchAll(pattern)][0]);
  const [, least, most] = /^(\d[\d,]*) ?(?:[-–/]|to) ?(\d[\d,]*)(?: |$)/.exec(text) ?? [];
  const [, first] = /^(\d+)(?:,| ?[+(;]| and| plus)/.exec(text) ?? [];
  if (!crew && !passengers && !most) return withRemark('crewMin', text);
  const all = { crewMin: least ?? crew ?? first, crewMax: most, passengers };
  return { parts: Object.entries(all).flatMap(([measure, part]) => (part ? [[measure as Measure, part]] : [])) };
}

function hitPointsIn(text: string): StatParts {
  const [phrase = '', threshold] = THRESHOLD.exec(text) ?? [];
  const [, left, most] = CURRENT_OF_MOST.exec(text) ?? [];
  const rest = text
    .replace(phrase, '')
    .replace(/\([\s,;]*\)|[\s,;]+$/, '')
    .trim();
  const { parts, remark }: StatParts =
    left && most
      ? {
          parts: [
            ['currentHp', left],
            ['hp', most],
          ],
        }
      : withRemark('hp', rest);
  return {
    parts: threshold ? [...parts, ['damageThreshold', threshold]] : parts,
    remark: remark?.replace(/^[\s,;]+/, ''),
  };
}

/** The figures in a stat's text, such as "280 (damage threshold 12)" or "18 crew, 9 passengers". */
export function partsOfStat(
  stat: Measure | 'crew' | 'dimensions' | 'speed' | 'pace',
  whole: string,
  unit?: string,
): StatParts {
  const text = whole.slice(0, LONGEST_STAT).replace(/\s+/g, ' ').trim();
  if (stat === 'hp') return hitPointsIn(text);
  if (stat === 'crew') return crewIn(text);
  if (stat === 'speed' || stat === 'pace') return speedsIn(text, stat === 'pace', unit);
  if (stat !== 'dimensions') return withRemark(stat, text);
  const [length = '', beam, ...more] = text.replace(/[()]|\b(?:long|wide)\b/g, '').split(/ ?(?:[x×/]|by|, ) ?/i);
  return {
    parts: [['lengthFt', length], ...(beam ? [['beamFt', beam] as [Measure, string]] : [])],
    remark: more.join(', ') || undefined,
  };
}

/** As words, or as Foundry and 5etools shorten them. */
const SHORT_SIZES = new Map<string, Size>([
  ...SIZES.flatMap((size): [string, Size][] => [
    [size, size],
    [size.charAt(0), size],
  ]),
  ['sm', 'small'],
  ['med', 'medium'],
  ['lg', 'large'],
  ['grg', 'gargantuan'],
]);

export const sizeNamed = (text = ''): Size | undefined =>
  SHORT_SIZES.get(/^\p{L}+/u.exec(text)?.[0].toLowerCase() ?? '');

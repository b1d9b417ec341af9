// Weapons as stat blocks word them, in any format.
import { type OutlineWeapon, type WeaponFigures, withoutGaps } from '../../rules/conversion';
import { ABILITIES, DAMAGE_TYPES, type DamageDice, type Range } from '../../rules/core';

export const LONGEST_PROSE = 20_000;
const LONGEST_TITLE = 300;
const MOST_DAMAGE_PARTS = 5;

/** More of a thing than this, under a name such as "Bolts", are shot and not engines. */
const MOST_ENGINES_NAMED_AS_SHOT = 8;

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const FEET = String.raw`(\d{1,3}(?:,\d{3})|\d{1,6})`;
const TYPE = DAMAGE_TYPES.join('|');

const DICE = new RegExp(
  String.raw`(?<![\p{L}\d])([1-9]\d{0,2})? ?d([1-9]\d{0,2})\b(?: ?([+-]) ?(\d{1,4})\b(?! ?(?:d\d|\()))?\)?,? ?(${TYPE})?`,
  'giu',
);
const FLAT_DAMAGE = new RegExp(String.raw`^\W*(\d{1,4}) (?:(${TYPE}) )?damage`, 'i');
const JOINS_DAMAGE = /^(?: ?damage)?,? ?(?:plus|and|\+) ?(?:an extra )?(?:\d+ \()?$/i;
const BONUS =
  /([+-] ?\d{1,2}) to hit|(?:attack(?: roll| bonus)?|to hit):? ([+-]\d{1,2})\b|(?:^|[,;] ?)([+-]\d{1,2})(?=[,;]|$)/i;
const RANGE = new RegExp(
  String.raw`(?:range:? (?:of )?|(?:^|[,;] ?)(?=[\d,]+ ?/))${FEET}(?!\d| hex)(?: ?(?:ft\.?|feet)? ?/ ?${FEET})?`,
  'i',
);
const REACH = new RegExp(String.raw`reach:? ${FEET}`, 'i');
const AREA = new RegExp(String.raw`within ${FEET} f|${FEET}[- ](?:foot|feet|ft\.?)[- ](?:long|cone|line)`, 'i');
const LEAST_RANGE = new RegExp(
  String.raw`(?:(?:can.?t|cannot) [a-z ]{0,30}within|not within|min(?:imum)?\.?(?: range)?:?) ${FEET}`,
  'i',
);
const SAVE = /DC (\d{1,2}) (str|dex|con|int|wis|cha)\w* sav|(str|dex|con|int|wis|cha)\w* saving throw:? DC (\d{1,2})/i;
const SHOT = /\b(bolts?|arrows?|stones?|\w*balls?|\w*shots?|shells?|rounds|ammo|ammunition|\w*powder|charges|fuel)$/i;

const numberIn = (pattern: RegExp, text: string): number | undefined => {
  const found = pattern.exec(text)?.slice(1).find(Boolean);
  return found === undefined ? undefined : Number(found.replace(/[, ]/g, ''));
};

const damageTypeOf = (word: string | undefined) => DAMAGE_TYPES.find((type) => type === word?.toLowerCase());

const tidied = (text: string): string => text.slice(0, LONGEST_PROSE).replace(/[−–]/g, '-').replace(/\s+/g, ' ');

/** The first dice in a text, and those that "plus" or "and" joins to them. */
export function damageIn(prose: string): DamageDice[] | undefined {
  const text = tidied(prose);
  const parts: DamageDice[] = [];
  let end = 0;
  for (const match of text.matchAll(DICE)) {
    const [whole, count = '1', sides, sign = '', bonus = '', type] = match;
    if (parts.length === MOST_DAMAGE_PARTS || (parts.length > 0 && !JOINS_DAMAGE.test(text.slice(end, match.index))))
      break;
    parts.push(
      withoutGaps({ dice: `${count}d${sides}${Number(bonus) ? sign + bonus : ''}`, type: damageTypeOf(type) }),
    );
    end = match.index + whole.length;
  }
  return parts.length > 0 ? parts : undefined;
}

function hitIn(text: string): DamageDice[] | undefined {
  const [, hit = text] = text.split(/(?<!to )\bhit:/i, 2);
  const [, points, type] = FLAT_DAMAGE.exec(hit) ?? [];
  return points ? [withoutGaps({ dice: points, type: damageTypeOf(type) })] : (damageIn(hit) ?? damageIn(text));
}

function rangeIn(text: string, hasSave: boolean): Range | undefined {
  const [normal, long] = (RANGE.exec(text)?.slice(1) ?? []).map((feet) => feet && Number(feet.replace(',', '')));
  const reach =
    typeof normal === 'number' ? normal : (numberIn(REACH, text) ?? (hasSave ? numberIn(AREA, text) : undefined));
  if (reach === undefined) return undefined;
  return withoutGaps({ min: numberIn(LEAST_RANGE, text), normal: reach, long: long || undefined });
}

/** What the prose of an attack gives. A save counts only where there is no roll to hit. */
export function attackIn(prose: string): WeaponFigures & { melee?: boolean } {
  const text = tidied(prose);
  const attackBonus = numberIn(BONUS, text);
  const saved = attackBonus === undefined ? SAVE.exec(text) : null;
  const ability = ABILITIES.find((one) => one === (saved?.[2] ?? saved?.[3])?.toLowerCase());
  const onSuccess = /\bhalf\b/i.test(text) ? ('half' as const) : ('none' as const);
  const [kind = ''] = /\b(?:melee or ranged|melee|ranged)\b/i.exec(text) ?? [];
  return withoutGaps({
    damage: hitIn(text),
    attackBonus,
    save: ability && { ability, dc: Number(saved?.[1] ?? saved?.[4]), onSuccess },
    rangeFt: rangeIn(text, ability !== undefined),
    melee: kind.toLowerCase() === 'melee' || undefined,
  });
}

/** A weapon's own figures, where the prose is known to be about nothing else. */
function bodyIn(prose: string): WeaponFigures & { count?: number } {
  const text = tidied(prose);
  return withoutGaps({
    ac: numberIn(/\b(?:AC|Armou?r Class):? (\d{1,2})\b/, text),
    hp: numberIn(/\b(?:HP|Hit Points):? (\d{1,5})\b|, (\d{1,5}) hit points/, text),
    damageThreshold: numberIn(/\bdamage threshold:? (\d{1,3})\b/i, text),
    crew: numberIn(/\bcrew(?: of|:)? (\d{1,3})\b|\b(?:requires|needs) (\d{1,3}) crew/i, text),
    count: numberIn(/\b(?:count|quantity|qty|number):? (\d{1,4})\b/i, text),
  });
}

/** "2 Ballistae (Crew: 3 each)", "Ballistas (3)", "Cannon ×4" or "two mangonels". A "12 pounder" is one gun. */
export function titleOf(title: string): { name: string; count?: number; crew?: number; note: string } {
  const text = title.slice(0, LONGEST_TITLE).replace(/\s+/g, ' ').trim().replace(/[.:]$/, '');
  const notes = [...text.matchAll(/\(([^()]*)\)/g)].map(([, inner = '']) => inner);
  const counted = notes.map((note) => /^[x×]? ?(\d{1,4}) ?[x×]?$/i.exec(note)?.[1]).find(Boolean);
  const bare = text.replace(/ ?\((?=[^()]*\d)[^()]*\)/g, '');
  const before = new RegExp(
    String.raw`^(?:(\d{1,4}) ?[x×]?|(${NUMBER_WORDS.join('|')})) (?!pound|lb|pdr|inch|gauge|foot|ft\b|mm\b)(.+)`,
    'i',
  ).exec(bare);
  const after = /^(.+?),? [x×] ?(\d{1,4})$/i.exec(bare);
  const inWords = before?.[2] ? NUMBER_WORDS.indexOf(before[2].toLowerCase()) + 1 : undefined;
  const count = counted ?? before?.[1] ?? inWords ?? after?.[2];
  const note = notes.join(', ');
  const crew = numberIn(/crew:? ?(\d{1,3})|(\d{1,3}) crew/i, note);
  return {
    name: before?.[3] ?? after?.[1] ?? bare,
    count: count === undefined ? undefined : Number(count),
    crew,
    note,
  };
}

/** A weapon from its title and prose. What the format has `fields` for outranks both. */
export function weaponIn(title: string, prose: string, fields: Partial<OutlineWeapon> = {}): OutlineWeapon {
  const { name, count, crew, note } = titleOf(title);
  const given = withoutGaps(fields);
  const body = bodyIn(prose);
  const weapon = { name, ...attackIn(note), ...body, ...attackIn(prose), ...withoutGaps({ crew }), ...given };
  return { ...weapon, count: (given.count === 1 ? count : given.count) ?? count ?? body.count ?? 1 };
}

/** Splits "2 ballistae (+6, 3d10), 1 mangonel" at the separators that are not in brackets. */
export const itemsInList = (text: string): string[] =>
  text.split(/(?:[;,+&\n]| and )(?![^()]{0,200}\))/).flatMap((item) => item.trim().replace(/\.$/, '') || []);

export const weaponsInList = (text: string): OutlineWeapon[] =>
  /^none\.?$/i.test(text) ? [] : itemsInList(text.slice(0, LONGEST_PROSE)).map((item) => weaponIn(item, ''));

/** Some tools list a ship's bolts and cannonballs among its weapons. */
export const isShot = ({ name, damage, count }: OutlineWeapon): boolean =>
  SHOT.test(name) && (!damage || count > MOST_ENGINES_NAMED_AS_SHOT);

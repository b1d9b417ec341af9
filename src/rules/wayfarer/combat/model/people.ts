import { ABILITIES, type Abilities, type Ability } from '../../../core/catalog/figures';
import { abilityModifier, clamp, proficiencyBonus } from '../../../core/numbers';
import { invalidRequest, oneOf } from '../../../core/problem';
import type { Tool, WayfarerCharacter } from '../../character';
import type { Ctx } from '../../context';
import type { ShipTalent } from '../../data/character-options';
import type { Ship } from '../../ship/ship';
import { talentOf } from '../../ship/talents';

export const REACTIONS = ['shield', 'counterspell', 'silvery-barbs'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What is fixed about someone aboard. */
export interface Person {
  key: string;
  name: string;
  /** False for a pilot whom `characters` does not list, and for the hands who act when no character is named. */
  named: boolean;
  level: number;
  proficiency: number;
  maxHp: number;
  modifiers: Record<Ability, number>;
  conSave: number;
  mentalSave: number;
  tools: readonly Tool[];
  talent: ShipTalent;
  casterLevel: number;
  spellModifier: number;
  spellAttack: number;
  spellDc: number;
  slots: readonly number[];
  points: number;
  reactions: readonly Reaction[];
  bardicDie: number | undefined;
}

/** The caster levels at which a full caster gains a slot of 1st level, of 2nd, and so on. */
const SLOTS_GAINED = [[1, 1, 2, 3], [3, 3, 4], [5, 5, 6], [7, 8, 9], [9, 10, 18], [11, 19], [13, 20], [15], [17]];
/** A lifejammer's d20 should not kill a pilot whose hit points nobody gave. */
const LEAST_PILOT_HP = 30;

const usualHp = (level: number): number => 5 + 6 * level;

const slotsAt = (level: number): number[] => SLOTS_GAINED.map((gains) => gains.filter((at) => at <= level).length);

const modifiersOf = (scores: Abilities = {}) =>
  Object.fromEntries(ABILITIES.map((id) => [id, abilityModifier(scores[id] ?? 10)])) as Record<Ability, number>;

function personOf(character: WayfarerCharacter, talent: ShipTalent, path: string): Person {
  const { key, name = key, level = 1, casterLevel = 0, spellcastingModifier = 0, tools = [] } = character;
  const modifiers = modifiersOf(character.abilities);
  const spellAttack = character.spellAttackBonus ?? proficiencyBonus(level) + spellcastingModifier;
  return {
    key,
    name,
    named: true,
    level,
    proficiency: proficiencyBonus(level),
    maxHp: character.hp ?? usualHp(level),
    modifiers,
    conSave: modifiers.con,
    mentalSave: modifiers.wis,
    tools: talent.carpenter ? [...tools, 'carpenters-tools'] : tools,
    talent,
    casterLevel,
    spellModifier: spellcastingModifier,
    spellAttack,
    spellDc: character.spellSaveDc ?? 8 + spellAttack,
    slots: character.spellSlots ?? slotsAt(casterLevel),
    points: character.points ?? 0,
    reactions: (character.reactions ?? []).map((id, at) => oneOf('reaction', id, REACTIONS, `${path}/reactions/${at}`)),
    bardicDie: character.bardicDie,
  };
}

/** The ship's `pilot` fills in whatever the character at the helm leaves out. */
function pilotOf(
  { spec, drive, pilot }: Ship,
  character: WayfarerCharacter | undefined,
  path: string,
  ctx: Ctx,
): Person {
  const casterLevel = drive.casterless ? 0 : clamp(spec.pilot?.level ?? drive.level, 0, 20);
  const level = character?.level ?? Math.max(1, casterLevel);
  const sheet = {
    key: 'pilot',
    name: character ? undefined : 'the pilot',
    level,
    casterLevel,
    hp: spec.pilot?.hp ?? Math.max(LEAST_PILOT_HP, usualHp(level)),
    spellcastingModifier: spec.pilot?.spellcastingModifier,
    spellAttackBonus: character ? spec.pilot?.spellAttackBonus : pilot.spellAttackBonus,
    ...character,
  };
  const person = personOf(sheet, { ...pilot.talent, ...talentOf(character?.feats, `${path}/feats`, ctx) }, path);
  const { conSaveBonus = person.conSave, mentalSaveBonus = person.mentalSave } = spec.pilot ?? {};
  return { ...person, named: character !== undefined, conSave: conSaveBonus, mentalSave: mentalSaveBonus };
}

/** The pilot first, then the other characters. */
export function peopleOf(ship: Ship, ctx: Ctx): Person[] {
  const characters = ship.spec.characters ?? [];
  const pilots = characters.flatMap(({ isPilot, key }, at) => (isPilot || key === 'pilot' ? [at] : []));
  const [seat = -1, second] = pilots;
  if (second !== undefined) throw invalidRequest('Only one character can be the pilot.', `/characters/${second}`);
  const others = characters.flatMap((character, at) => {
    const path = `/characters/${at}`;
    return at === seat ? [] : [personOf(character, talentOf(character.feats, `${path}/feats`, ctx), path)];
  });
  return [pilotOf(ship, characters[seat], `/characters/${seat}`, ctx), ...others];
}

/** Who acts when a command names no character. */
export const HANDS: Person = { ...personOf({ key: '', name: 'the crew' }, {}, ''), named: false };

import type { Abilities, Ability } from '../../../core/catalog/figures';
import { abilityModifier, proficiencyBonus } from '../../../core/numbers';
import { oneOf } from '../../../core/problem';
import type { WayfarerContext } from '../../data/context';
import type { ShipTalent } from '../../data/talents';
import { HIGHEST_LEVEL } from '../../ship/caster-level';
import type { Tool, WayfarerCharacter } from '../../ship/character';
import type { WayfarerDesign } from '../../ship/design';
import { isHelmsman, pilotLevels, usualHp } from '../../ship/helmsman';
import { talentOf } from '../../ship/talents';

const REACTIONS = ['shield', 'counterspell', 'silvery-barbs'] as const;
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
  /** The ship action spells that they know, where those are listed. */
  spells: readonly string[] | undefined;
}

/** The caster levels at which a full caster gains a slot of 1st level, of 2nd, and so on. */
const SLOTS_GAINED = [[1, 1, 2, 3], [3, 3, 4], [5, 5, 6], [7, 8, 9], [9, 10, 18], [11, 19], [13, 20], [15], [17]];

const SLOTS_BY_LEVEL = Array.from({ length: HIGHEST_LEVEL + 1 }, (_, level) =>
  SLOTS_GAINED.map((gains) => gains.filter((at) => at <= level).length),
);

const modifiersOf = ({ str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10 }: Abilities = {}) => ({
  str: abilityModifier(str),
  dex: abilityModifier(dex),
  con: abilityModifier(con),
  int: abilityModifier(int),
  wis: abilityModifier(wis),
  cha: abilityModifier(cha),
});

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
    maxHp: character.maxHp ?? (character.hp || usualHp(level)),
    modifiers,
    conSave: modifiers.con,
    mentalSave: modifiers.wis,
    tools: talent.carpenter ? [...tools, 'carpenters-tools'] : tools,
    talent,
    casterLevel,
    spellModifier: spellcastingModifier,
    spellAttack,
    spellDc: character.spellSaveDc ?? 8 + spellAttack,
    slots: character.spellSlots ?? SLOTS_BY_LEVEL[casterLevel] ?? [],
    points: character.points ?? 0,
    reactions: (character.reactions ?? []).map((id, at) => oneOf('reaction', id, REACTIONS, `${path}/reactions/${at}`)),
    bardicDie: character.bardicDie,
    spells: undefined,
  };
}

function characterOf(character: WayfarerCharacter, feats: ShipTalent, path: string, ctx: WayfarerContext): Person {
  const { freeAction, spells } = character;
  const chosen =
    freeAction === undefined
      ? undefined
      : [oneOf('free action of their feats called', freeAction, feats.freeActionIds ?? [], `${path}/freeAction`)];
  const person = personOf(character, chosen ? { ...feats, freeActionIds: chosen } : feats, path);
  person.spells = spells?.map((id, at) => ctx.catalog.get('spells', id, `${path}/spells/${at}`).id);
  return person;
}

/** The ship's `pilot` already holds the figures of the character at the helm. */
function firstPilotOf(
  { spec, drive, pilot }: WayfarerDesign,
  character: WayfarerCharacter | undefined,
  path: string,
  ctx: WayfarerContext,
): Person {
  const { level, casterLevel } = pilotLevels(spec, drive);
  const sheet = {
    key: 'pilot',
    name: character ? undefined : 'the pilot',
    level,
    casterLevel,
    hp: pilot.maxHp,
    spellcastingModifier: spec.pilot?.spellcastingModifier,
    spellAttackBonus: pilot.spellAttackBonus,
    ...character,
  };
  const person = characterOf(sheet, pilot.talent, path, ctx);
  person.named = character !== undefined;
  person.conSave = pilot.conSaveBonus;
  person.mentalSave = pilot.mentalSaveBonus;
  return person;
}

/** The pilot first, then the other characters. */
export function peopleOf(design: WayfarerDesign, ctx: WayfarerContext): Person[] {
  const characters = design.spec.characters ?? [];
  const seat = characters.findIndex(isHelmsman);
  const others = characters.flatMap((character, at) => {
    const path = `/characters/${at}`;
    return at === seat ? [] : [characterOf(character, talentOf(character.feats, `${path}/feats`, ctx), path, ctx)];
  });
  return [firstPilotOf(design, characters[seat], `/characters/${seat}`, ctx), ...others];
}

/** Who acts when a command names no character. */
export const HANDS: Person = { ...personOf({ key: '', name: 'the crew' }, {}, ''), named: false };

export const coPilotsOf = ({ spec, drive }: WayfarerDesign, ctx: WayfarerContext): Person[] =>
  (spec.coPilots ?? []).slice(0, Math.max(0, drive.seated - 1)).map(({ conSaveBonus = 0, feats }, at) => ({
    ...HANDS,
    name: `Co-pilot ${at + 1}`,
    conSave: conSaveBonus,
    talent: talentOf(feats, `/coPilots/${at}/feats`, ctx),
  }));

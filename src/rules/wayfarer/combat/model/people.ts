import { proficiencyBonus } from '../../../core/numbers';
import { extended } from '../../../core/objects';
import {
  fullCasterSlots,
  modifierOf,
  personOf,
  type Person as SharedPerson,
  saveBonusOf,
} from '../../../core/people/person';
import { oneOf } from '../../../core/problem';
import type { WayfarerContext } from '../../data/context';
import type { ShipTalent } from '../../data/talents';
import type { Tool, WayfarerCharacter } from '../../ship/character';
import type { WayfarerDesign } from '../../ship/design';
import { isHelmsman, pilotLevels } from '../../ship/helmsman';
import { talentOf } from '../../ship/talents';

const REACTIONS = ['shield', 'counterspell', 'silvery-barbs'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What is fixed about someone aboard. */
export interface Person extends SharedPerson {
  proficiency: number;
  conSave: number;
  mentalSave: number;
  tools: readonly Tool[];
  talent: ShipTalent;
  casterLevel: number;
  points: number;
  reactions: readonly Reaction[];
  bardicDie: number | undefined;
  /** All the spells that they list. Those of `character` leave out the ship action spells. */
  spells: readonly string[] | undefined;
}

const NO_SLOTS = [0, 0, 0, 0, 0, 0, 0, 0, 0];

function slotsAt(casterLevel: number): number[] {
  const slots = fullCasterSlots(casterLevel);
  return NO_SLOTS.map((none, at) => slots[at] ?? none);
}

/** Somebody who lists neither slots, spells nor a `casterLevel` is no caster. */
function wayfarerOf(given: WayfarerCharacter, talent: ShipTalent, path: string): Person {
  const { level = 1, casterLevel, tools = [], spellSlots, maxSpellSlots, spells } = given;
  const slotsLevel = casterLevel ?? (spells?.length ? level : 0);
  const maxSlots = maxSpellSlots ?? spellSlots ?? slotsAt(slotsLevel);
  const person = personOf(slotsLevel > 0 ? extended(given, { maxSpellSlots: maxSlots }) : given, path);
  return Object.assign(person, {
    maxSlots,
    proficiency: proficiencyBonus(level),
    conSave: saveBonusOf(person, 'con'),
    mentalSave: saveBonusOf(person, 'wis'),
    tools: talent.carpenter ? [...tools, 'carpenters-tools' as const] : tools,
    talent,
    casterLevel: casterLevel ?? 0,
    points: given.points ?? 0,
    reactions: (given.reactions ?? []).map((id, at) => oneOf('reaction', id, REACTIONS, `${path}/reactions/${at}`)),
    bardicDie: given.bardicDie,
    spells: undefined,
  });
}

/** The better of Intelligence and Wisdom, which a cook works with. */
export const witsOf = (person: Person): number => Math.max(modifierOf(person, 'int'), modifierOf(person, 'wis'));

function characterOf(character: WayfarerCharacter, feats: ShipTalent, path: string, ctx: WayfarerContext): Person {
  const { freeAction, spells } = character;
  const chosen =
    freeAction === undefined
      ? undefined
      : [oneOf('free action of their feats called', freeAction, feats.freeActionIds ?? [], `${path}/freeAction`)];
  const person = wayfarerOf(character, chosen ? { ...feats, freeActionIds: chosen } : feats, path);
  if (!spells) return person;
  const entries = spells.map((id, at) => ctx.catalog.get('spells', id, `${path}/spells/${at}`));
  person.spells = entries.map(({ id }) => id);
  person.character = {
    ...person.character,
    spells: entries.flatMap(({ id, shipSpellKind }) => (shipSpellKind ? [] : id)),
  };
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
    maxHp: pilot.maxHp,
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
export const HANDS: Person = { ...wayfarerOf({ key: '', name: 'the crew' }, {}, ''), named: false };

export const coPilotsOf = ({ spec, drive }: WayfarerDesign, ctx: WayfarerContext): Person[] =>
  (spec.coPilots ?? []).slice(0, Math.max(0, drive.seated - 1)).map(({ conSaveBonus = 0, feats }, at) => ({
    ...HANDS,
    name: `Co-pilot ${at + 1}`,
    conSave: conSaveBonus,
    talent: talentOf(feats, `/coPilots/${at}/feats`, ctx),
  }));

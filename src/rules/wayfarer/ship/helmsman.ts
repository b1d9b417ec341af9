import { abilityModifier, clamp, proficiencyBonus } from '../../core/numbers';
import { invalidRequest } from '../../core/problem';
import { HIGHEST_LEVEL } from './caster-level';
import type { WayfarerCharacter } from './character';
import type { Drive } from './design';
import type { WayfarerPilot, WayfarerSpec } from './spec';

export const isHelmsman = ({ isPilot, key }: WayfarerCharacter): boolean => isPilot ?? key === 'pilot';

function asPilot(character: WayfarerCharacter, pilot: WayfarerPilot): WayfarerPilot {
  const { abilities: { con = 10, int = 10, wis = 10, cha = 10 } = {}, feats = [], savingThrows = [] } = character;
  const level = pilot.classes ? pilot.level : (pilot.level ?? character.casterLevel);
  const spellcastingModifier =
    character.spellcastingModifier ?? pilot.spellcastingModifier ?? abilityModifier(Math.max(int, wis, cha));
  const proficiency = proficiencyBonus(character.level ?? Math.max(1, level ?? 1));
  const trained = (ability: 'con' | 'wis') => (savingThrows.includes(ability) ? proficiency : 0);
  return {
    ...pilot,
    level,
    feats: [...(pilot.feats ?? []), ...feats],
    hp: character.maxHp ?? (character.hp || pilot.hp),
    spellcastingModifier,
    spellAttackBonus: character.spellAttackBonus ?? pilot.spellAttackBonus ?? proficiency + spellcastingModifier,
    conSaveBonus: pilot.conSaveBonus ?? abilityModifier(con) + trained('con'),
    mentalSaveBonus: pilot.mentalSaveBonus ?? abilityModifier(wis) + trained('wis'),
  };
}

/** Joins the character at the helm to the ship's `pilot`, so that the sheet, a voyage and a battle see one person. */
export function withHelmsman(spec: WayfarerSpec): WayfarerSpec {
  const [character, second] = spec.characters?.filter(isHelmsman) ?? [];
  if (second)
    throw invalidRequest('Only one character can be the pilot.', `/characters/${spec.characters?.indexOf(second)}`);
  return character ? { ...spec, pilot: asPilot(character, spec.pilot ?? {}) } : spec;
}

/** The hit points of someone who was given none. */
export const usualHp = (level: number): number => 5 + 6 * level;

/** The pilot's own levels, which a shared helm or a machine does not change. */
export function pilotLevels({ pilot, characters }: WayfarerSpec, drive: Drive): { level: number; casterLevel: number } {
  const casterLevel = drive.casterless ? 0 : clamp(pilot?.level ?? drive.level, 0, HIGHEST_LEVEL);
  return { level: characters?.find(isHelmsman)?.level ?? Math.max(1, casterLevel), casterLevel };
}

import { abilityModifier, proficiencyBonus } from '../../core/numbers';
import { invalidRequest } from '../../core/problem';
import type { WayfarerCharacter } from './character';
import type { WayfarerPilot, WayfarerSpec } from './spec';

export const isHelmsman = ({ isPilot, key }: WayfarerCharacter): boolean => isPilot ?? key === 'pilot';

function asPilot(character: WayfarerCharacter, pilot: WayfarerPilot): WayfarerPilot {
  const { abilities: { con = 10, wis = 10 } = {}, feats = [] } = character;
  const level = pilot.classes ? pilot.level : (pilot.level ?? character.casterLevel);
  const spellcastingModifier = character.spellcastingModifier ?? pilot.spellcastingModifier;
  const usualAttack = proficiencyBonus(character.level ?? Math.max(1, level ?? 1)) + (spellcastingModifier ?? 0);
  return {
    ...pilot,
    level,
    feats: [...(pilot.feats ?? []), ...feats],
    hp: character.hp ?? pilot.hp,
    spellcastingModifier,
    spellAttackBonus: character.spellAttackBonus ?? pilot.spellAttackBonus ?? usualAttack,
    conSaveBonus: pilot.conSaveBonus ?? abilityModifier(con),
    mentalSaveBonus: pilot.mentalSaveBonus ?? abilityModifier(wis),
  };
}

/** Joins the character at the helm to the ship's `pilot`, so that the sheet, a voyage and a battle see one person. */
export function withHelmsman(spec: WayfarerSpec): WayfarerSpec {
  const [character, second] = spec.characters?.filter(isHelmsman) ?? [];
  if (second)
    throw invalidRequest('Only one character can be the pilot.', `/characters/${spec.characters?.indexOf(second)}`);
  return character ? { ...spec, pilot: asPilot(character, spec.pilot ?? {}) } : spec;
}

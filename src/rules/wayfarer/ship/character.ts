import { Character } from '../../core/people/character.shapes';
import { Choice, Flag, Id, Int } from '../../core/shapes/fields';

const TOOLS = ['cooks-utensils', 'carpenters-tools', 'navigators-tools'] as const;
export type Tool = (typeof TOOLS)[number];

export class WayfarerCharacter extends Character {
  @Int('Character level, which also sets the proficiency bonus.', { min: 1, max: 20, default: 1 }) level?: number;
  @Choice('Tool proficiencies.', 'WayfarerTool', TOOLS, { list: 3 }) tools?: Tool[];
  @Id('Feats and subclasses.', { list: 20, kind: 'character-options' }) feats?: string[];
  @Flag("This is the ship's pilot, who starts at the helm.") isPilot?: boolean;
  @Int('The Full Caster Level with which this character could take the helm.', { max: 20 }) casterLevel?: number;
  @Int("Spell slots left, from 1st level up. Left out, they are a full caster's of that level.", { list: 9, max: 20 })
  spellSlots?: number[];
  @Int('Ki points, sorcery points or psionic dice left.', { max: 100 }) points?: number;
  @Id('Spells to react with: shield, counterspell or silvery-barbs.', { list: 3 }) reactions?: string[];
  @Id("A Ship Worker's chosen free action. Left out, any of the three.", { kind: 'actions' }) freeAction?: string;
  @Int('The size of the Bardic Inspiration die.', { min: 4, max: 12 }) bardicDie?: number;
}

import { Abilities } from '../../core/catalog/figures';
import { Bonus, Choice, Flag, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';

const TOOLS = ['cooks-utensils', 'carpenters-tools', 'navigators-tools'] as const;
export type Tool = (typeof TOOLS)[number];

@Named('Character', 'A named person aboard who takes personal actions.')
export class WayfarerCharacter {
  @Id('The key that commands name this character by.', { required: true }) key!: string;
  @Text('The name.') name?: string;
  @Int('Character level, which also sets the proficiency bonus.', { min: 1, max: 20, default: 1 }) level?: number;
  @Int('Hit points.', { min: 1, max: 1000, label: 'Hit points' }) hp?: number;
  @Nested('Ability scores. Each is 10 if left out.', Abilities) abilities?: Abilities;
  @Choice('Tool proficiencies.', 'WayfarerTool', TOOLS, { list: 3 }) tools?: Tool[];
  @Id('Feats and subclasses.', { list: 20, kind: 'character-options' }) feats?: string[];
  @Flag("This is the ship's pilot, who starts at the helm.") isPilot?: boolean;
  @Int('The Full Caster Level with which this character could take the helm.', { max: 20 }) casterLevel?: number;
  @Bonus('The spellcasting ability modifier.') spellcastingModifier?: number;
  @Bonus('The spell attack bonus. Left out, it is proficiency plus the modifier.') spellAttackBonus?: number;
  @Int('The spell save DC. Left out, it is 8 plus the spell attack bonus.', { max: 50 }) spellSaveDc?: number;
  @Int("Spell slots left, from 1st level up. Left out, they are a full caster's of that level.", { list: 9, max: 20 })
  spellSlots?: number[];
  @Int('Ki points, sorcery points or psionic dice left.', { max: 100 }) points?: number;
  @Id('Spells to react with: shield, counterspell or silvery-barbs.', { list: 3 }) reactions?: string[];
  @Id(
    'The ship action spells that they know, which the autopilot tries in this order. Left out, a player may cast any.',
    { list: 20, kind: 'spells' },
  )
  spells?: string[];
  @Id("A Ship Worker's chosen free action. Left out, any of the three.", { kind: 'actions' }) freeAction?: string;
  @Int('The size of the Bardic Inspiration die.', { min: 4, max: 12 }) bardicDie?: number;
}

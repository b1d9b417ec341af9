import { Spell } from '../catalog/entries';
import { DamageDice } from '../catalog/figures';
import { Choice, Flag, Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';

const AREA_SHAPES = ['sphere', 'cylinder', 'cone', 'cube', 'line'] as const;

@Named('SpellArea', 'The ground that a spell covers.')
export class SpellArea {
  @Choice('Its shape. A wall is a line.', 'AreaShape', AREA_SHAPES, { required: true })
  shape!: (typeof AREA_SHAPES)[number];
  @Int('The radius, edge or length.', { required: true, min: 1, max: 10_000 }) sizeFt!: number;
}

/** A spell with the figures that the casting engine reads. Each book's spells extend it. */
export class CastableSpell extends Spell {
  @Int('How far it reaches. Left out, as far as the caster sees.') reachFt?: number;
  @Nested('Its area.', SpellArea) area?: SpellArea;
  @Choice('The attack roll that it makes.', 'SpellAttack', ['melee', 'ranged']) attack?: 'melee' | 'ranged';
  @Int('Its targets, darts or rays.', { min: 1, max: 20, default: 1 }) targets?: number;
  @Int('More of those for each higher slot level, or each step of a cantrip.', { max: 5 }) targetsPerLevel?: number;
  @Flag('Whether several may strike one target.') darts?: boolean;
  @Int('How far from the first target the others may be.') spreadFt?: number;
  @Text('Dice added to its first damage for each higher slot level, or each step of a cantrip.', { max: 40 })
  dicePerLevel?: string;
  @Int('The slot levels that make one such step.', { min: 1, max: 9, default: 1 }) levelsPerStep?: number;
  @Flag("Whether the caster's modifier is added.") addsModifier?: boolean;
  @Flag('Whether it does nothing to objects.') creaturesOnly?: boolean;
  @Int('The rounds for which it lasts.', { min: 1 }) sustainRounds?: number;
  @Flag('Whether it can strike again while it lasts.') repeats?: boolean;
  @Flag("Whether its damage is added to the caster's weapon hits.") onWeaponHit?: boolean;
  @Flag('Whether the first such hit ends it.') endsOnHit?: boolean;
  @Flag('Whether its damage comes only later or by mishap, and not from the casting.') indirect?: boolean;
  @Id('The condition of a person who fails the save.') inflicts?: string;
  @Int('The most rounds that the condition lasts.', { min: 1, default: 1 }) inflictsRounds?: number;
  @Flag('Whether a hand who fails the save cannot work.') stopsWork?: boolean;
  @Flag('Whether the caster regains half the damage.') drains?: boolean;
  @Nested('The hit points that it restores. Even none stop the dying.', DamageDice) healing?: DamageDice;
}

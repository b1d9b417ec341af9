import { Hull } from '../../../core/catalog/entries';
import { Abilities } from '../../../core/catalog/figures';
import { Bonus, Decimal, Flag, Id, Int, Nested, Text } from '../../../core/shapes/fields';
import { Named } from '../../../core/shapes/shape';

@Named('HullSummoning', "How a summoned hull grows with the spell's level. The hull's figures are those at `level`.")
export class HullSummoning {
  @Int('The lowest level of the spell.', { required: true, min: 1, max: 9 }) level!: number;
  @Int('Armor class for each further level.', { max: 10 }) acPerLevel?: number;
  @Int('Hit points for each further level.', { max: 1000 }) hpPerLevel?: number;
  @Int('Damage threshold for each further level.', { max: 100 }) thresholdPerLevel?: number;
  @Int('Size for each further level.', { max: 100 }) tonsPerLevel?: number;
  @Int('Cargo room for each further level.', { max: 100 }) cargoTonsPerLevel?: number;
  @Int('Maximum crew for each further level.', { max: 100 }) crewPerLevel?: number;
  @Flag("Whether its Movement Rating is the caster's spellcasting modifier.") movementFromCaster?: boolean;
  @Int('How long it lasts.', { max: 1000 }) days?: number;
  @Int('The shots that each weapon appears with.', { max: 1000 }) shotsPerWeapon?: number;
}

export class WayfarerHull extends Hull {
  @Text('The group that the book puts it in.') category?: string;
  @Text('What it is built of.') material?: string;
  @Bonus('Movement Rating: Speed in hexes before the helm adds to it.') movementRating?: number;
  @Nested('Ability scores.', Abilities) abilities?: Abilities;
  @Nested('Modifiers that the book prints and that do not follow from the scores.', Abilities)
  printedModifiers?: Abilities;
  @Decimal('Height.', { max: 10_000 }) heightFt?: number;
  @Id('The hull that this is a variant of.', { kind: 'hulls', follow: 'baseHull' }) baseHullId?: string;
  @Id('The helm that it comes with.', { kind: 'helms', follow: 'helm' }) helmId?: string;
  @Flag('Whether a drive of its own moves it, with no Helm Rating.') ownDrive?: boolean;
  @Flag('Whether a bard who plays its instrument drives it as a major helm, at double speed.') playable?: boolean;
  @Int('How many light weapons face each side. They fire only to that side.', { min: 1, max: 100 })
  lightWeaponsPerSide?: number;
  @Int('A natural roll up to this breaks its ram and hits the ship itself.', { min: 1, max: 19 })
  ramFumbleUpTo?: number;
  @Decimal('The cargo room of one shot for its standard weapon.', { max: 1000 }) shotTons?: number;
  @Flag('Whether it has no open deck, so that hits on the deck crew fall inside.') enclosed?: boolean;
  @Id('Actions that only such a hull takes.', { list: 10, kind: 'actions', follow: 'actions' }) actionIds?: string[];
  @Flag('Whether it brings its own crew and meals, and freshens its own air.') selfSufficient?: boolean;
  @Flag('Whether its air never runs out.') renewsAir?: boolean;
  @Flag('Whether it is always invisible, even as it attacks.') invisible?: boolean;
  @Int('The length of the antimagic cone that it casts ahead.', { max: 100 }) antimagicConeHexes?: number;
  @Nested('How it grows with the spell that summons it.', HullSummoning) summoning?: HullSummoning;
}

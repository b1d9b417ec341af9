import { MagicItem } from '../../../core/catalog/entries';
import { DamageDice, SavingThrow } from '../../../core/catalog/figures';
import { Bonus, Choice, Decimal, Flag, Id, Int, Nested, Text } from '../../../core/shapes/fields';
import { Named } from '../../../core/shapes/shape';
import { HitEffect } from '../effects';
import { Activation, ShipBoon } from './boon';

const ENCHANTED = ['siege-weapon', 'ram', 'ammunition'] as const;
type Enchanted = (typeof ENCHANTED)[number];

@Named('MagicItemForm', 'One form of a magic item that has several.')
export class MagicItemForm {
  @Id('The value of `option`.', { required: true }) id!: string;
  @Text('What this form does.', { required: true, max: 2000 }) summary!: string;
  @Text('Rarity.') rarity?: string;
  @Bonus('Added to attack and damage rolls.', { min: 0, max: 10 }) magicBonus?: number;
  @Nested('What it does for the ship.', ShipBoon) boon?: ShipBoon;
  @Nested('Given where it works only once woken.', Activation) activation?: Activation;
  @Flag('Whether several share one attunement, and add up.') stacks?: boolean;
  @Decimal('How far it reaches.', { max: 1e12 }) rangeMiles?: number;
}

export class WayfarerMagicItem extends MagicItem {
  @Flag('Whether the book lists it as lore: part of the setting, more than treasure.') lore?: boolean;
  @Flag("Whether it takes one of the ship's three attunements.") shipAttunement?: boolean;
  @Flag('Whether a ship may attune to only one.') onePerShip?: boolean;
  @Nested('Its forms. The first is the default.', MagicItemForm, { list: 20 }) itemForms?: MagicItemForm[];
  @Nested('What it does for the ship.', ShipBoon) boon?: ShipBoon;
  @Nested('Given where it works only once woken.', Activation) activation?: Activation;
  @Choice('The weapon or shot that it is a magic form of.', 'Enchanted', ENCHANTED) enchants?: Enchanted;
  @Bonus('Added to attack and damage rolls.', { min: 0, max: 10 }) magicBonus?: number;
  @Nested("As shot, the damage that it adds to the weapon's.", DamageDice, { list: 5 }) damage?: DamageDice[];
  @Nested('That damage in the Phlogiston.', DamageDice, { list: 5 }) flowDamage?: DamageDice[];
  @Nested('As shot, what a hit does besides damage.', HitEffect, { list: 5 }) hitEffects?: HitEffect[];
  @Flag('As shot, it hits any ship with a helm, with no attack roll.') neverMisses?: boolean;
  @Nested('The save that it calls for.', SavingThrow) save?: SavingThrow;
  @Nested('Damage to all aboard when it stops a ship at spelljamming speed.', DamageDice) stopDamage?: DamageDice;
  @Decimal('How far it reaches.', { max: 1e12 }) rangeMiles?: number;
  @Int('Its charges.', { max: 100 }) charges?: number;
  @Id('The spells of this book that it casts.', { list: 20, kind: 'spells', follow: 'spells' }) spellIds?: string[];
  @Id('Those of them that take no charge. In a battle each other takes one.', { list: 20, kind: 'spells' })
  freeSpellIds?: string[];
  @Id('The hull that it becomes.', { kind: 'hulls', follow: 'hull' }) hullId?: string;
  @Int('The spell level of that hull.', { min: 1, max: 9 }) spellLevel?: number;
}

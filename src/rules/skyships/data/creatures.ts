import { dataTable } from '../../core/catalog/catalog';
import { Creature, ENTRY_NOTES } from '../../core/catalog/entries';
import { DAMAGE_TYPES, type DamageType } from '../../core/catalog/figures';
import { Bonus, Choice, Int, Text } from '../../core/shapes/fields';
import { Named, partial } from '../../core/shapes/shape';

class SkyshipsCreature extends Creature {
  @Int('Its flying speed, or its swimming speed in water.', { max: 1000 }) flySpeedFt?: number;
  @Bonus('Its bonus to hit in a deck fight. Left out, its Strength modifier.') attackBonus?: number;
  @Text('Its damage each round in a deck fight.', { max: 40 }) meleeDice?: string;
  @Choice('Damage that it halves.', 'DamageType', DAMAGE_TYPES, { list: 13 }) resistances?: DamageType[];
  @Choice('Damage that it ignores.', 'DamageType', DAMAGE_TYPES, { list: 13 }) immunities?: DamageType[];
}

@Named('CustomCreature', 'A monster of your own, with the fields of a creature.')
export class CustomCreature extends partial(SkyshipsCreature, ...ENTRY_NOTES, 'traits', 'creatureType') {}

/** The book has rules for monsters and prints none: a campaign brings its own. */
export const CREATURES = dataTable(SkyshipsCreature, []);

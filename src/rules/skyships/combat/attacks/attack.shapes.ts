import { Damage } from '../../../core/calculations/attack.shapes';
import { PeopleCommand } from '../../../core/people/people.shapes';
import { Choice, Decimal, Flag, Id, Int, Nested } from '../../../core/shapes/fields';
import { pick } from '../../../core/shapes/shape';
import { type Part, PARTS } from '../harm/damage';

export class PartChoice {
  @Choice('The part that is aimed at. Archers aim at the crew unless told otherwise.', 'Aim', PARTS, {
    default: 'hull',
  })
  aim?: Part;
  @Id("With the aim weapon: the key or id of the target's engine. Left out, its first.") targetWeapon?: string;
}

/** What attacks take alike in a calculation and in a battle. */
export class Aiming extends PartChoice {
  @Flag('Whether the people, engine or helm aimed at are inside a castle.') inCastle?: boolean;
  @Decimal('How far above or below level a creature is.', { max: 90, default: 0 }) angleDegrees?: number;
  @Int(
    'For shot that splashes: the crew within 5 feet of where it lands. With neither count, the crew is spread evenly over the deck.',
    { max: 50 },
  )
  creaturesWithin5Ft?: number;
  @Int('For shot that splashes: the crew from 5 to 30 feet away.', { max: 200 })
  creaturesWithin30Ft?: number;
}

/** A spell or a character's own attack, as its player gives it. */
export class Casting extends pick(PeopleCommand, 'spell', 'slotLevel', 'damageDice', 'save', 'attackBonus') {
  @Nested('The damage that the player rolled, as one hit.', Damage, { list: 20 }) damage?: Damage[];
  @Flag('Whether the damage passes any threshold, as that of alchemical fire does.') ignoresThreshold?: boolean;
  @Int("The caster's level, where the book's dice depend on it.", { min: 1, max: 30 }) casterLevel?: number;
  @Int('The fire damage that the spell deals in each later round.', { max: 1000 }) ongoingDamage?: number;
  @Flag('For a spell that the book does not list: whether its text says that it ignites things.') startsFires?: boolean;
  @Flag('Whether the spell is cast on the deck or fixed to the ship.') anchored?: boolean;
  @Flag('Whether the ship runs into the barrier that the spell makes.') collides?: boolean;
  @Flag('Whether it is cast outside any envelope of air.') inVacuum?: boolean;
}

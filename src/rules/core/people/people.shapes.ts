import { DamageDice, SavingThrow } from '../catalog/figures';
import { MOST_SHIPS } from '../encounter/setup.shapes';
import { Bonus, Decimal, Flag, Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';
import { MOST_CHARACTER_HP, MOST_CHARACTERS, SLOTS } from './character.shapes';

@Named('CharacterResult', 'How a character comes out of a deck fight.')
class CharacterResult {
  @Id("The ship's key.", { required: true }) ship!: string;
  @Id("The character's key.", { required: true }) key!: string;
  @Int('The hit points left.', { required: true, max: MOST_CHARACTER_HP }) hp!: number;
}

/** The fields of the shared actions for people. A book combines them with its own command. */
export class PeopleCommand {
  @Id('The spell. One that is not in the catalog needs its figures.', { kind: 'spells' }) spell?: string;
  @Int('The slot that is spent. Left out, the lowest that will do.', { max: 9 }) slotLevel?: number;
  @Id('In place of `target`: the ships among which darts, rays or targets are dealt in turn.', { list: MOST_SHIPS })
  targets?: string[];
  @Id('The character aboard the target who is aimed at, or healed.') targetCharacter?: string;
  @Nested('Declared: the dice of damage.', DamageDice, { list: 5 }) damageDice?: DamageDice[];
  @Nested('Declared: the save that it calls for.', SavingThrow) save?: SavingThrow;
  @Bonus('Declared: the bonus to hit.') attackBonus?: number;
  @Decimal("Declared: a spell's range.", { max: 10_000_000 }) rangeFt?: number;
  @Int("Declared: the radius of a spell's area.", { max: 10_000 }) radiusFt?: number;
  @Int('For adjust with `character`: the slots left, from 1st level up.', SLOTS) spellSlots?: number[];
  @Int('For adjust with `character`: how far they fall.', { max: 1_000_000 }) fallFt?: number;
  @Nested('For resolve-boarding: what each character has left.', CharacterResult, { list: 2 * MOST_CHARACTERS })
  characters?: CharacterResult[];
  @Flag('For resolve-boarding: fight it out by the quick rules.') roll?: boolean;
}

/** Those that belong in a book's `Combat.declared`. */
export const DECLARED_FIGURES = ['damage', 'damageDice', 'save', 'attackBonus', 'rangeFt', 'radiusFt'] as const;

@Named('CharacterView', 'A person in a battle.')
export class CharacterView {
  @Id('The key.', { required: true }) key!: string;
  @Text('The name.', { required: true }) name!: string;
  @Int('Hit points.', { required: true }) hp!: number;
  @Int('Hit points when whole.', { required: true }) maxHp!: number;
  @Int('Armor class.', { required: true }) ac!: number;
  @Id('Conditions, and dying, stable or dead.', { required: true, list: true }) conditions!: string[];
  @Int('Spell slots left, from 1st level up.', { list: 9 }) spellSlots?: number[];
  @Id('The spell that they keep up.') sustainedSpell?: string;
  @Int('Death saves passed.') deathSaveSuccesses?: number;
  @Int('Death saves failed.') deathSaveFailures?: number;
}

/** What a book combines with its own view of a ship. */
export class PeopleView {
  @Nested('The named people aboard.', CharacterView, { list: MOST_CHARACTERS }) characters?: CharacterView[];
}

import { extended } from '../../core/objects';
import type { Character } from '../../core/people/character.shapes';
import { type Person, personOf } from '../../core/people/person';
import { type Vitals, vitalsOf } from '../../core/people/vitals';
import { refuseRepeatedKeys } from '../../core/ship/fittings';
import type { ConcordancePilot, ConcordanceSpec } from './ship.shapes';
import type { ConcordanceDesign } from './state';

/** Those of a d8 hit die. */
const usualHp = (level: number): number => 8 + 5 * Math.max(0, level - 1);

const seatKey = (seat: number): string => (seat === 0 ? 'pilot' : `co-pilot-${seat}`);

/** The character with the figures that `pilot` gives, which outrank its own. */
function atTheHelm(own: Character, pilot: ConcordancePilot): Character {
  const { level = own.level, spellAttackBonus = own.spellAttackBonus, constitutionSaveBonus, hp } = pilot;
  const character = extended(own, { level, spellAttackBonus, maxHp: own.maxHp ?? (own.hp || hp) });
  if (constitutionSaveBonus === undefined) return character;
  const abilities = extended(own.abilities, { con: 10 + 2 * constitutionSaveBonus });
  return extended(character, { abilities, savingThrows: own.savingThrows?.filter((ability) => ability !== 'con') });
}

/** The pilot, the co-pilots in order, and then everyone else. A character with a seat's key sits in it. */
export function peopleOf(spec: ConcordanceSpec): Pick<ConcordanceDesign, 'pilots' | 'people'> {
  const { characters = [] } = spec;
  refuseRepeatedKeys(characters, '/characters');
  const people: Person[] = [];
  const pilots = [spec.pilot ?? {}, ...(spec.coPilots ?? [])].map((pilot, seat): ConcordancePilot => {
    const key = seatKey(seat);
    const index = characters.findIndex((one) => one.key === key);
    const hp = pilot.hp ?? usualHp(pilot.level ?? 1);
    const own = characters[index] ?? { key, name: seat === 0 ? 'The pilot' : `Co-pilot ${seat}`, hp };
    const person = personOf(atTheHelm(own, pilot), `/characters/${index}`, index >= 0);
    people.push(person);
    if (index < 0) return pilot;
    const { level, spellAttack: spellAttackBonus, spellModifier: checkBonus } = person;
    return { level, spellAttackBonus, checkBonus, ...pilot };
  });
  characters.forEach((one, index) => {
    if (!people.some(({ key }) => key === one.key)) people.push(personOf(one, `/characters/${index}`));
  });
  return { pilots, people };
}

/** A helmsman who is no named character has their wounds in the ship's condition. */
export function vitalsAboard({ people, pilots, spec }: ConcordanceDesign): Vitals[] {
  const vitals = vitalsOf(people);
  const { helmsmanDamage, helmsmenDown: seat = 0 } = spec.condition ?? {};
  const seated = helmsmanDamage && seat < pilots.length && !people[seat]?.named ? vitals[seat] : undefined;
  if (seated && helmsmanDamage) seated.hp = Math.max(1, seated.hp - helmsmanDamage);
  return vitals;
}

/** The slot levels that a helmsman has for the helm, if they are counted. */
export function slotLevelsOf(
  { slotLevels }: ConcordancePilot,
  { character }: Person,
  slots: readonly number[],
): number | undefined {
  const counted = character.spellSlots ?? character.maxSpellSlots;
  return slotLevels ?? (counted && slots.reduce((levels, left, at) => levels + left * (at + 1), 0));
}

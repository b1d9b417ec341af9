import type { Character } from './character.shapes';
import { maxHpOf } from './person';

/** A long rest takes 8 hours in port or under repair, and a whole day of watches under way. */
export const longRestsIn = (days: number, underWay: boolean): number => (underWay ? days : 3 * days);

const isWounded = (character: Character): boolean => (character.hp ?? Infinity) < maxHpOf(character);

const lacksSlots = ({ spellSlots, maxSpellSlots }: Character): boolean =>
  spellSlots !== undefined && maxSpellSlots?.some((most, at) => most > (spellSlots[at] ?? 0)) === true;

export const needsRest = (character: Character): boolean =>
  !character.dead && (isWounded(character) || lacksSlots(character));

export const rested = (character: Character): Character =>
  needsRest(character)
    ? {
        ...character,
        ...(isWounded(character) && { hp: maxHpOf(character) }),
        ...(lacksSlots(character) && { spellSlots: character.maxSpellSlots }),
      }
    : character;

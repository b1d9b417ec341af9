import type { Character } from './character.shapes';
import type { CharacterView } from './people.shapes';
import { charactersOf, type Crewed, isDying, type Member } from './vitals';

const hasSpentSlots = ({ person, vitals }: Member): boolean =>
  vitals.slots.some((left, at) => left !== person.maxSlots[at]);

function viewOf(member: Member): CharacterView {
  const { key, name, maxHp, ac, character } = member.person;
  const { hp, dead, conditions, slots, sustained, deathSuccesses, deathFailures } = member.vitals;
  const dying = isDying(member.vitals);
  const down = dead ? ['dead'] : hp > 0 ? [] : ['unconscious', dying ? 'dying' : 'stable'];
  const casts = character.spellSlots ?? character.maxSpellSlots ?? character.spells ?? hasSpentSlots(member);
  return {
    key,
    name,
    hp,
    maxHp,
    ac,
    conditions: [...new Set([...down, ...conditions.map(({ id }) => id)])],
    spellSlots: casts ? [...slots] : undefined,
    sustainedSpell: sustained?.spell,
    deathSaveSuccesses: dying ? deathSuccesses : undefined,
    deathSaveFailures: dying ? deathFailures : undefined,
  };
}

/** The `characters` of a ship's view. */
export function characterViews(ship: Crewed): CharacterView[] | undefined {
  const views = charactersOf(ship).map(viewOf);
  return views.length > 0 ? views : undefined;
}

function characterAfter<C extends Character>({ dead: _before, ...character }: C, member: Member): C {
  const { person, vitals } = member;
  const after = character as C;
  if (vitals.hp !== (character.hp ?? person.maxHp)) Object.assign(after, { hp: vitals.hp, maxHp: person.maxHp });
  if (vitals.dead) after.dead = true;
  if (String(vitals.slots) !== String(character.spellSlots ?? person.maxSlots)) {
    const most = Array.from({ length: Math.max(vitals.slots.length, person.maxSlots.length) }, (_, at) =>
      Math.max(vitals.slots[at] ?? 0, person.maxSlots[at] ?? 0),
    );
    Object.assign(after, { spellSlots: [...vitals.slots], maxSpellSlots: most });
  }
  return after;
}

/** The spec with its characters' wounds, deaths and spent slots, for `shipAfter`. */
export function withCharactersAfter<Spec extends { characters?: Character[] }>(spec: Spec, ship: Crewed): Spec {
  if (!spec.characters) return spec;
  const members = charactersOf(ship);
  const characters = spec.characters.map((character) => {
    const member = members.find(({ person }) => person.key === character.key);
    return member ? characterAfter(character, member) : character;
  });
  return { ...spec, characters };
}

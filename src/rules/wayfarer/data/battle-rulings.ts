import type { RulingRow } from '../../core/catalog/rulings';

/** What a battle needs settled where the book says nothing at all. */
export const BATTLE_RULINGS: readonly RulingRow[] = [
  {
    id: 'called-shots',
    source: 'Shearing or Claws',
    issue: 'Weapons have hit points, and blades and claws may pick out rigging or crew, but no procedure is given.',
    ruling:
      "Any attack may aim at a weapon, which has its own armor class and no threshold, and breaks at 0. The ship then escapes the weapon's effects, but not the critical hit table. Blades or claws that aim at rigging or crew deal Rigging Sheared or Deck Crew Damage in place of damage.",
  },
  {
    id: 'unnamed-hands',
    source: 'Crew Requirements',
    issue: 'Ship actions belong to characters, and many ships name none.',
    ruling:
      'A command with no character is carried out by untrained hands of level 1. They may work every weapon and each free station, and take one other ship action a round. An unnamed pilot has the slots of a full caster and at least 30 hit points. A character with none given has 5, plus 6 a level.',
  },
  {
    id: 'casualties',
    source: 'Mass Stabilize',
    issue: 'The book does not say who is struck, or who can be saved.',
    ruling:
      'Blows fall on the unhurt first. Someone taken to 0 is down until Mass Stabilize, and dead if the rest of the blow equals their hit point maximum. A ship with nobody standing is out. On a shared helm, one pilot who withstands Spelljammer Shock keeps it flying.',
  },
  {
    id: 'lasting-effects',
    source: 'Ammunition',
    issue: 'Stacking and clearing are left open for acid, waste, chains and bonus dice.',
    ruling:
      'Lingering damage of the same dice does not stack, and one ship action clears all of one kind. A fouled crew makes one save a turn for all. A bonus die is spent on the first roll that it could turn into a success. Haste doubles Speed, and once a turn gives the weapons and the stations a second action.',
  },
  {
    id: 'start-and-escape',
    source: 'Ship Combat',
    issue: 'No starting distance is given, and no way to leave a battle.',
    ruling:
      "Sides start facing each other, one hex beyond the longest weapon's range and at least 5 apart. A ship escapes once it is 20 hexes beyond the reach of every enemy.",
  },
];

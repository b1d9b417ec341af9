import type { RulingRow } from '../../core/catalog/rulings';

/** What a battle needs settled where the book says nothing at all. */
export const BATTLE_RULINGS: readonly RulingRow[] = [
  {
    id: 'called-shots',
    source: 'Shearing or Claws',
    issue: 'Weapons have hit points, and blades and claws may pick out rigging or crew, but no procedure is given.',
    ruling:
      "Any attack may aim at a weapon, which has its own armor class and no threshold, and breaks at 0. The ship then escapes the weapon's effects, but not the critical hit table. A Quick Fix gives a broken weapon 1 hit point, and takes its round. Blades or claws that aim at the rigging deal Rigging Sheared in place of damage. Aimed at the crew, they deal their whole damage to one person on deck, or with critical they deal Deck Crew Damage.",
    options: ['damage', 'critical'],
  },
  {
    id: 'unnamed-hands',
    source: 'Crew Requirements',
    issue: 'Ship actions belong to characters, and many ships name none.',
    ruling:
      'A command with no character is carried out by untrained hands of level 1. They may work every weapon and each free station, and take one other ship action a round. An unnamed pilot has the slots of a full caster and at least 30 hit points. A character with none given has 5, plus 6 a level.',
  },
  {
    id: 'station-crew',
    source: 'Crew Requirements',
    issue: 'A ship action needs crew who work on top of the minimum, and the count is left to the game master.',
    ruling:
      'Each ship action of the unnamed hands takes one of them, who then works no weapon that round. The pilot is not a hand. With borrowed, one may be called from the rigging for the minute. With spare, only those whom the minimum crew leaves free will do.',
    options: ['borrowed', 'spare'],
  },
  {
    id: 'splash',
    source: 'Light Mangonel',
    issue: 'A stone hurts all within 15 ft and shrapnel those who are near, but nothing says where the crew stands.',
    ruling:
      'Half of the hands are on deck, spread evenly over its length and beam, and a splash catches the whole hands in its circle. Near is 10 ft. A request may count them itself, or name characters. With named-only, a splash reaches nobody else.',
    options: ['by-deck', 'named-only'],
  },
  {
    id: 'snow-shot',
    source: 'Snow-Shot',
    issue: 'It deals its damage each round for a minute, and a round of ship combat is a minute.',
    ruling:
      "The people aboard live in 6-second rounds, so each takes 10d4 as the ship's next turn starts. It fells them, but kills nobody outright. With once, it is a single 1d4.",
    options: ['ten-rounds', 'once'],
  },
  {
    id: 'antimagic-cone',
    source: 'Mother Ship',
    issue: 'A mother ship with enough beholders has an antimagic cone, of no stated size or effect on ships.',
    ruling:
      "With its minimum crew aboard, the cone reaches 15 hexes ahead, and an orbus's fills its own hex. Friend or foe, a ship in it can cast no spell, is safe from new ones, and loses the bonus of its magic weapons and shot. Helms, spells already cast and the mother ship's own beams go on working.",
  },
  {
    id: 'casualties',
    source: 'Mass Stabilize',
    issue: 'The book does not say who is struck, or who can be saved.',
    ruling:
      'The pilot is a person, and never one of the hands. Blows fall on the wounded hands first, then on the unhurt, and on the people within reach when the hands are too few. Someone taken to 0 is down until Mass Stabilize, and dead if the rest of the blow equals their hit point maximum. The pilot and the characters make death saves meanwhile. The pilot is never on deck. A ship with nobody standing is out. On a shared helm, one pilot who withstands Spelljammer Shock keeps it flying.',
  },
  {
    id: 'lasting-effects',
    source: 'Ammunition',
    issue: 'Stacking and clearing are left open for acid, waste, chains and bonus dice.',
    ruling:
      'Lingering damage of the same dice does not stack, and one ship action clears all of one kind. A fouled crew makes one save a turn for all. A crew that is sickened or paralyzed works nothing, so the ship flies at half Speed, and a paralyzed pilot takes no helm action. Antitoxin cures until the next such hit. A bonus die is spent on the first roll that it could turn into a success. Haste doubles Speed, and once a turn gives the weapons and the stations a second action.',
  },
  {
    id: 'start-and-escape',
    source: 'Ship Combat',
    issue: 'No starting distance is given, and no way to leave a battle.',
    ruling:
      "Sides start facing each other, one hex beyond the longest weapon's range and at least 5 apart. A ship escapes once it is 20 hexes beyond the reach of every enemy.",
  },
];

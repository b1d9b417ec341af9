import type { RulingRow } from '../../core/catalog/rulings';

/** What a battle needs settled where the book says nothing at all. */
export const BATTLE_RULINGS: readonly RulingRow[] = [
  {
    id: 'called-shots',
    source: 'Shearing or Claws',
    issue: 'The book does not say how to attack a weapon, the rigging or the crew.',
    ruling:
      "Any attack may aim at a weapon, which has its own armor class and no threshold, and breaks at 0. The ship then escapes the weapon's effects, but not the critical hit table. A Quick Fix gives a broken weapon 1 hit point, and takes its round. Blades or claws aimed at the rigging deal Rigging Sheared in place of damage. Aimed at the crew, they deal their whole damage to one person on deck. With critical, they deal Deck Crew Damage.",
    options: ['damage', 'critical'],
  },
  {
    id: 'unnamed-hands',
    source: 'Crew Requirements',
    issue: 'Ship actions belong to characters, and many ships name none.',
    ruling:
      "Untrained hands of level 1 carry out a command with no character. They may work every weapon and each free station, and take one other ship action a round. An unnamed pilot has a full caster's slots and at least 30 hit points. A character with none given has 5, plus 6 a level.",
  },
  {
    id: 'station-crew',
    source: 'Crew Requirements',
    issue: 'The book leaves the crew for a ship action to the game master.',
    ruling:
      'Each ship action of the unnamed hands takes one of them, who works no weapon that round. The pilot is not a hand. With borrowed, one may be called from the rigging. With spare, only those whom the minimum crew leaves free will do.',
    options: ['borrowed', 'spare'],
  },
  {
    id: 'splash',
    source: 'Light Mangonel',
    issue: 'The book does not say who stands in the splash of a stone or of shrapnel.',
    ruling:
      'Half of the hands are on deck, spread evenly over its length and beam, and a splash catches the whole hands in its circle. Near is 10 ft. A request may count them, or name characters. With named-only, a splash reaches nobody else.',
    options: ['by-deck', 'named-only'],
  },
  {
    id: 'snow-shot',
    source: 'Snow-Shot',
    issue: "It deals damage each round for a minute, and a ship's round is a minute.",
    ruling:
      "People have 6-second rounds, so each takes 10d4 as the ship's next turn starts, which kills nobody outright. With once, it is 1d4.",
    options: ['ten-rounds', 'once'],
  },
  {
    id: 'antimagic-cone',
    source: 'Mother Ship',
    issue: 'The antimagic cone has no stated size or effect on ships.',
    ruling:
      "With its minimum crew aboard, the cone reaches 15 hexes ahead, and an orbus's fills its own hex. Any ship in it can cast no spell, is safe from new ones, and loses the bonus of its magic weapons and shot. Helms, spells already cast and the mother ship's own beams still work.",
  },
  {
    id: 'casualties',
    source: 'Mass Stabilize',
    issue: 'The book does not say who is struck, or who can be saved.',
    ruling:
      'The pilot is not a hand, and is never on deck. Blows fall on wounded hands first, then on the unhurt, then on the people within reach. Somebody at 0 hit points is down until Mass Stabilize, and dead if the rest of the blow equals their hit point maximum. The pilot and the characters make death saves. A ship with nobody standing is out. A shared helm flies on if one pilot saves against Spelljammer Shock.',
  },
  {
    id: 'lasting-effects',
    source: 'Ammunition',
    issue: 'The book does not say how acid, waste, chains and bonus dice stack or end.',
    ruling:
      'Lingering damage of the same dice does not stack, and one ship action clears all of one kind. A fouled crew makes one save a turn for all. A sickened or paralyzed crew works nothing, so the ship has half Speed, and a paralyzed pilot takes no helm action. Antitoxin cures until the next such hit. A bonus die is spent on the first roll that it could turn into a success. Haste doubles Speed, and once a turn gives the weapons and the stations a second action.',
  },
  {
    id: 'start-and-escape',
    source: 'Ship Combat',
    issue: 'The book does not say where ships start, or how they escape.',
    ruling:
      "Sides start facing each other, one hex past the longest weapon's range and at least 5 apart. A ship escapes once it is 20 hexes past the reach of every enemy.",
  },
];

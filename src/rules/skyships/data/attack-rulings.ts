import type { RulingRow } from '../../core/catalog/rulings';

/** Attacks, the harm that they do, and boarding. */
export const ATTACK_RULINGS: readonly RulingRow[] = [
  {
    id: 'rate-of-fire',
    source: 'Skyship Siege Engine Attacks',
    issue: 'A short crew is said to double the rate of fire.',
    ruling:
      'Engines begin loaded. One rated 1/N shoots again N rounds later. Loading goes at half the pace while it is short-handed, and stops while it has no crew or the crew is stunned. Hustle Crews shortens the present wait by a round. No engine shoots twice in a turn.',
  },
  {
    id: 'minimum-range',
    source: 'Notes to Siege Weapon Table',
    issue: 'Lobbed stones have a blind zone out to half of normal range, whose edge is not settled.',
    ruling: 'A shot at exactly half is too close as well.',
  },
  {
    id: 'siege-crew-target',
    source: 'Skyship Siege Engine Attacks',
    issue: 'One page lets engines shoot at the crew and another does not.',
    ruling:
      'Any part of a ship is a fair mark for an engine, and so is its crew as a body, though no single person is. Once no hand is left, an engine or a volley strikes the first named character who stands. `forbidden` narrows that to hull and rigging.',
    options: ['allowed', 'forbidden'],
  },
  {
    id: 'cover',
    source: 'Attacks',
    issue: 'The crew has three-quarters cover on one page and half on another.',
    ruling:
      'Against engines the crew has +5 AC, or +2 when surprised. In every other case people, engines and the helm have +2, or +5 inside a castle, and the same on Dexterity saves against spells from outside. Any attack on rigging is at -2.',
  },
  {
    id: 'threshold-and-resistance',
    source: 'Caravel',
    issue: 'The order of threshold and resistance is not given, nor whether equal damage passes.',
    ruling:
      'The damage as rolled is tested first, and passes if it equals the threshold. Piercing is then halved, once. Arrows in a volley are tested one by one. Modifications that raise the threshold protect the hull alone, and rigging keeps the unmodified figure. `resistance-first` halves before the test.',
    options: ['threshold-first', 'resistance-first'],
  },
  {
    id: 'fire-threshold',
    source: 'Incendiary Attack',
    issue:
      'As printed, sails alone lose their threshold against fire and acid, so flames in a hull could never hurt it.',
    ruling:
      "Dry rigging takes double and has no threshold. Timber and wet canvas keep theirs against a fiery hit, but not against alchemist's fire or a blaze that has taken hold. Under `all-fire-ignores` no fire need pass it. Under `burning-applies` burning must too.",
    options: ['burning-ignores', 'all-fire-ignores', 'burning-applies'],
  },
  {
    id: 'ship-saves',
    source: 'Magic in space',
    issue: 'A ship makes saves but has no modifier.',
    ruling: 'It adds its crew level. With no crew it fails. A spell that calls for a Wisdom save does nothing to it.',
  },
  {
    id: 'burning',
    source: 'Incendiary Attack',
    issue: "A fire starts at 1d6 or the spell's damage, and grows by 2.",
    ruling:
      "Only a spell's ongoing damage counts, not its blast. From the round after it catches, the ship saves as its turn begins. The 2 is added before any doubling. A part that is already alight cannot catch again, so a ship has two fires at most.",
  },
  {
    id: 'fire-spread',
    source: 'Incendiary Attack',
    issue: 'A fire may spread after 4 rounds.',
    ruling:
      'The round of catching is the first. After a failed save in the fifth, a single d100 is rolled, and the fire spreads on 50 or less.',
  },
  {
    id: 'fire-arrows',
    source: 'Incendiary Attack',
    issue: 'Fire arrows have no damage.',
    ruling:
      "Up to a fifth of the archers light arrows, and shoot those a turn later on one attack roll. Each arrow does the bow's dice as fire, and the ship saves once against catching.",
  },
  {
    id: 'archer-limit',
    source: 'Skyship Archery Attacks',
    issue: 'The limit goes by length, but names the 70-foot caravel as under 20 feet.',
    ruling:
      'Length decides: 5 archers up to 19 feet, 20 up to 59, 30 up to 100 and 40 beyond. The break at 60 feet is an estimate. Those handling the ship or an engine cannot shoot.',
  },
  {
    id: 'casualties',
    source: 'Skyship Archery Attacks',
    issue: 'Nothing says who falls first.',
    ruling:
      'The wounded do, and then those with the fewest hit points. Where that ties, those who matter least to the ship go first: infantry (fighters ahead of archers), then idle sailors, with the engines emptied before the sails. Damage left over goes on to the next.',
  },
  {
    id: 'special-shot',
    source: 'Special Siege Engine Ammunition',
    issue: 'Special shot is written for mangonels and for a map.',
    ruling:
      "A ballista takes alchemist's fire and no other. A shot's own damage replaces the engine's and lands on the part aimed at. One aimed at the crew, an engine or the helm lands on deck, where alchemist's fire burns the hull as well. No save keeps that fire from taking hold, so the same hit also deals a new fire's first 1d6. A splash on deck catches the crew as if spread evenly over the ship's length and beam, and one on the side or in the rigging catches nobody. Each named character is in one of its rings as often as that ring's share of the deck, and makes their own saves. A request may count the creatures within 5 and 30 feet instead.",
  },
  {
    id: 'splash',
    source: 'Special Siege Engine Ammunition',
    issue: 'The shots use terms from an older edition, and never define a mishap.',
    ruling:
      "Read Reflex as Dexterity, and entangled as restrained. Those farther than 5 feet escape unhurt on a save, and otherwise take half. A sailor who is restrained or catches fire does no work in the ship's next turn, and one who burns takes 1d4 as it begins. Fire, ice and smoke misfire on a natural 1, with the engine's crew within 5 feet; a pot of fire then burns the engine and the hull beneath it too.",
  },
  {
    id: 'other-shot',
    source: 'Special Siege Engine Ammunition',
    issue: 'The effects of chain, plague and smoke are loose.',
    ruling:
      'Chain is doubled against rigging before the threshold is tested, and against a hull, engine or helm rolls only 2d6. A plague bundle does half of what the engine rolls, and a Constitution save of 11 avoids the disease. Smoke leaves timber unhurt, but until the shrouded ship moves, shots into or out of it are at disadvantage.',
  },
  {
    id: 'pilot-shock',
    source: 'Pilot Shock',
    issue: 'The book does not say how a critical is rolled, or just when a shocked pilot tries again.',
    ruling:
      "A critical rolls its dice twice. One that costs the ship nothing causes no shock. From the round after the shock, a paralyzed pilot gets a new save as the ship's turn ends.",
  },
  {
    id: 'zero-hull',
    source: 'Damaging a Skyship',
    issue: "A ship's death saves leave several cases open.",
    ruling:
      "Points never go negative, and a hull with none travels like one with a crippled helm. Only the d20 counts toward death, a failure at a time, even on a 1. Mending a point ends the saves but leaves the helm crippled. The third failure shuts the helm down and takes the ship out of the battle, as does the helm's destruction. A stable hull at 0 with no crew or named character left is a derelict, and out as well.",
  },
  {
    id: 'crippled-helm',
    source: 'Crippled helm Condition',
    issue: 'The condition ends with an unspecified repair.',
    ruling: 'Its speeds are as printed and take no bonus. It ends once a field or yard repair gives back a hull point.',
  },
  {
    id: 'boarding',
    source: 'Board',
    issue: 'The crew size bonus is worked out and never used.',
    ruling:
      'Whoever has more fighters gains +1 to hit for every five that it has over the other. Crews cross along set hooks, or in the round after a ram if the hulls still touch, and not in a turn in which they have shot. From then on the two ships do not shoot at each other, and neither can change its range to any ship. A ship that a creature has boarded stays free to move.',
  },
  {
    id: 'boarding-crew-combat',
    source: 'Variant - eliminate boarding crew combat',
    issue: 'A variant leaves out the fight between crews.',
    ruling:
      "The fight is rolled. When the defenders have fallen, the skeleton crew fights on. A side that is wiped out loses if it has no named characters; otherwise the winner among the leaders must be reported, or rolled by `quick-deck-fight`, as it is when nobody is at the table. When the fight is `skipped`, the winner's crew is made up to strength.",
    options: ['rolled', 'skipped'],
  },
  {
    id: 'overboard',
    source: 'Ship Terrain',
    issue: 'The book gives +5 for a railing, without naming the save or how hard it is.',
    ruling:
      'It is a Dexterity save against the DC of whatever pushes, or 10. Someone who goes over the side in space has the rest of that round before the vacuum starts to tell.',
  },
];

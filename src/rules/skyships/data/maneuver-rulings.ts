import type { RulingRow } from '../../core/catalog/rulings';

/** Turns, maneuvers and personal actions. */
export const MANEUVER_RULINGS: readonly RulingRow[] = [
  {
    id: 'initiative',
    source: 'Initiative',
    issue: "The pilot's initiative roll is not spelled out.",
    ruling:
      "It is rolled once: d20, the pilot's Dexterity modifier and the crew level. The higher modifier wins a tie, and after that the ship listed first.",
  },
  {
    id: 'move-timing',
    source: "On your ship's initiative each round",
    issue: 'The text wavers over whether a maneuver waits for the whole round to finish, or just for the ship.',
    ruling:
      "A move takes effect as its own ship's turn ends, so attacks that are not readied use the range before it. A round that ends with the ships more than 600 feet apart turns the battle into a chase.",
  },
  {
    id: 'maneuver-check',
    source: 'Skyship Move Actions',
    issue: 'The book speaks of both maneuver checks and sailing checks.',
    ruling:
      "They are the same roll: d20, the pilot's Wisdom and vehicle proficiency, the crew level and any bonuses. It also serves for Ram, Grapple and defending a contest. A tie goes against the ship that acts. A ship that fails automatically does not roll, and loses by 1.",
  },
  {
    id: 'close',
    source: 'Close',
    issue: 'The speed gained has no duration.',
    ruling:
      'It lasts for that move. A natural 20 or 1 decides the check whatever the DC. A ship need not use all its speed. Closing ends at 10 feet, and does not bring the ship alongside.',
  },
  {
    id: 'hold',
    source: 'Hold',
    issue: 'A won Hold keeps the range, but the ships move in turn.',
    ruling:
      "A ship that wins the contest matches that enemy until its own next turn: the enemy's move leaves the range as it is, and it cannot ram, come alongside or make way. Only a won Break Away gets clear. A ship that loses gains or gives up as much distance as it last did, if any. Under `own-move-only` a win keeps the holder still and leaves the enemy free.",
    options: ['keeps-range', 'own-move-only'],
  },
  {
    id: 'reach',
    source: 'Come Alongside',
    issue: 'Some moves need the enemy to be one round away.',
    ruling:
      'The range at which the move ends (0 feet for Ram, 10 for Come Alongside, 30 for Make Way) must be within combat speed, or the command is refused.',
  },
  {
    id: 'collisions',
    source: 'Come Alongside',
    issue: 'Collisions deal fractions of a ram, too small for any threshold.',
    ruling:
      'For a botched Come Alongside, roll once as for a ram with no prow, and divide by four. Each ship loses that much: from its hull if the check fell 6 to 9 short, and from its rigging if it was worse. No threshold applies to these or to the 1d6 of a botched Break Away.',
  },
  {
    id: 'ram-speed',
    source: 'Ram',
    issue: 'A ram rolls a die for each mph, without saying of which speed.',
    ruling:
      "It is combat speed, twice sailing speed, which agrees with a creature's die for each 10 feet. A prow's dice follow it. `sailing` uses sailing speed instead.",
    options: ['combat', 'sailing'],
  },
  {
    id: 'ram-damage',
    source: 'Ram',
    issue: 'The type of damage, the recoil and the end of the move are loose.',
    ruling:
      'A ram bludgeons. Its recoil is half of what the plain d6s show, so a prow or a critical adds nothing to it, and both hulls get their thresholds. The ships come to rest touching after a hit, and are 10 feet apart after a miss. Stopping costs neither any speed later.',
  },
  {
    id: 'ram-aftermath',
    source: 'Brace for Impact',
    issue: 'A rammed ship loses a round.',
    ruling:
      "The rammed ship neither moves nor attacks in its coming turn, and checks at -4 through the one after. If it carries alchemist's fire, roll a d6: a 1 bursts a single shot against its hull.",
  },
  {
    id: 'ram-run',
    source: 'Ram',
    issue: 'A ram stops both ships, and nothing says when they may ram again.',
    ruling:
      'While the hulls still touch, neither has a run at the other, so one must first move off. Under `from-contact` a ship may ram again at once, at full speed.',
    options: ['needs-room', 'from-contact'],
  },
  {
    id: 'ram-saves',
    source: 'Brace for Impact',
    issue: 'Everyone aboard a rammed ship saves twice, though a crew otherwise rolls as one.',
    ruling:
      "The pilot and each named character save in turn, and then the crew makes each save once, as a body. A prone crew gets up as the ship's turn begins. Until that turn ends a stunned crew loads nothing, strikes no blow and loses every contest. Attacks on either are as on any prone or stunned creature. Under `named-only` only named characters save.",
    options: ['everyone', 'named-only'],
  },
  {
    id: 'brace',
    source: 'Brace for Impact',
    issue: 'Bracing has no timing.',
    ruling:
      "It takes the place of the ship's attacks and holds until its next turn. It spares those aboard the two saves and nothing else.",
  },
  {
    id: 'broadside',
    source: 'Broadside',
    issue: 'The book asks for at least two engines held ready, and says little more.',
    ruling:
      'An engine that is still reloading, or cannot reach, is not one of the two. The move leaves the range alone. A 19 is a critical only if it hits, and every shot is tested against the threshold separately.',
  },
  {
    id: 'alongside',
    source: 'Come Alongside',
    issue: 'The moves open to ships lying alongside are not listed.',
    ruling:
      'The ship that came alongside may leave when it likes, and the other only by Break Away. It keeps pace when the other moves toward or away from a third ship. A grappled ship cannot change its range to any ship. The grappler may let go at no cost, and does so by moving.',
  },
  {
    id: 'fend-off',
    source: 'Fiend Off',
    issue: 'Neither the result nor the boarding DC is given.',
    ruling:
      'On a success the hooks are off and the ships still alongside. Either way, for a round, a character boards at DC 12 instead of 10. Groups of crew cross without a check.',
  },
  {
    id: 'evade',
    source: 'Evade',
    issue: 'The bonus grows with the margin, and the cost of failing is unclear.',
    ruling:
      'A win gives +2, and 2 more for each full 5 points of margin. Either way the ship attacks with disadvantage that turn and goes on in its last direction at half speed.',
  },
  {
    id: 'make-way',
    source: 'Make Way',
    issue: 'A lost contest is not covered.',
    ruling: "The move ends at 30 feet, won or lost. The winner's effect lasts until its next turn begins.",
  },
  {
    id: 'altitude',
    source: 'Moving up or down in combat',
    issue: 'The optional rule gives no way to find the range.',
    ruling:
      'It applies only when the setup asks for it. Ships at different heights then measure on the slant, by Pythagoras.',
  },
  {
    id: 'personal-actions',
    source: 'Personal Actions',
    issue: 'Most personal actions have no duration.',
    ruling:
      'Everyone named, and the pilot, may try one each turn, and it counts whether or not it works. Their bonuses add up, and those with no stated length lapse when the ship is next up. Rally is held until used. Mockery carries through joined bubbles of air, but not through smoke. A four-round limit allows round 5 after round 1. An ability modifier below 0 counts as 0.',
  },
  {
    id: 'ballad',
    source: 'Personal Actions',
    issue: 'The ballad improves attack and defense, which the crew does not have as figures.',
    ruling:
      'Sailors become 1 harder to hit, and add 1 whenever they roll to hit with engine, bow or blade. Both last out the battle.',
  },
  {
    id: 'temporary-points',
    source: 'Personal Actions',
    issue: 'Two actions give temporary hull points.',
    ruling:
      'They are separate pools. Reinforce Hull adds up to 4. Damage Control keeps the higher of its old and new values, or puts out one fire instead. Both absorb hull damage that has passed the threshold, and both end with the encounter.',
  },
  {
    id: 'battle-repairs',
    source: 'Repairing Damage',
    issue: 'Repairs are barred in battle, yet three personal actions make them.',
    ruling:
      "Only the crew's repairs are barred. Characters may mend up to half of the hull's maximum. An engine takes one check and then stands idle a round for each point lost. Healing does not bring back the dead.",
  },
];

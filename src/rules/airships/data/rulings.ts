import { rulings } from '../../core/catalog/rulings';
import { peopleRulings } from '../../core/people/rulings';
import { conversionRuling } from '../../core/ship/conversion-ruling';
import { worldRulings } from '../../core/log/world-data';
import { HEADINGS } from './headings';

export const RULINGS = rulings([
  ...peopleRulings(HEADINGS.weapons),
  {
    id: 'own-attacks',
    source: HEADINGS.maneuvers,
    issue: 'A crew may attack as in normal combat, but a ship has no AC, no saves and only 10 points.',
    ruling:
      "This is ours. A spell or hand weapon is declared like an aimed shot, and happens with the round's fire if it still reaches, even if its maker falls in that fire. Ships pass within 10 feet when adjacent, 120 at close range, 500 at long and 1,000 at far. A ship has AC 15, saves with its pilot's navigation less its damage, and takes 1 point for each full 20 damage of one blow. A deck is 100 by 30 feet, and only named characters are hurt on it. A ship whose pilot falls is disabled. In a rolled deck fight each ship has 10 hands.",
  },
  {
    id: 'ten-point-limit',
    source: HEADINGS.damage,
    issue: 'Damage is said to have no limit, and a ship is also said to stand only 10 points.',
    ruling: 'A ship with 10 damage is downed and gone for good. A table may down it at 11 instead, or never.',
    options: ['downed-at-10', 'downed-above-10', 'no-limit'],
  },
  {
    id: 'both-move',
    source: HEADINGS.maneuvers,
    issue: 'It is not said how far the gap changes when both ships close in, or both draw away.',
    ruling: 'Both ships move, so it changes by two tiers, stopping at either end of the scale.',
    options: ['two-tiers', 'one-tier'],
  },
  {
    id: 'opposed-tie',
    source: HEADINGS.actions,
    issue: 'A tie between two pilots is not covered.',
    ruling:
      'Neither maneuver takes place. A table may roll again (not with fixed dice), or give it to the better bonus after damage.',
    options: ['no-change', 'reroll', 'higher-bonus'],
  },
  {
    id: 'volley-dice',
    source: HEADINGS.weapons,
    issue: 'The hits of a volley are random, but only four weapons are given a die.',
    ruling:
      'One die is rolled, with as many sides as there are weapons in range. A single weapon hits on a 2 on 1d2. A table may roll so for every weapon.',
    options: ['one-die', 'per-weapon'],
  },
  {
    id: 'necrodrive-speed',
    source: HEADINGS.power,
    issue: 'The necrodrive has no cruise speed.',
    ruling: 'It makes 30 mph, whatever the rigging.',
    options: ['30', '20', '40'],
  },
  {
    id: 'tier-edges',
    source: HEADINGS.distance,
    issue: 'The tiers share their edges, and ballistas use a tier called short.',
    ruling:
      'A distance on an edge is in the nearer tier, 0 ft is adjacent, and short means close. A battle keeps a tier for each pair of ships.',
  },
  {
    id: 'out-of-range',
    source: HEADINGS.distance,
    issue: 'Out of range is both a tier and the end of weapon range.',
    ruling:
      "There are always five tiers. A ship is out of an enemy's range in the last, or past the reach of that enemy's weapons, but never when adjacent.",
  },
  {
    id: 'round-order',
    source: HEADINGS.actions,
    issue: 'All happens at once, in no stated order.',
    ruling:
      'Declarations come first and are judged as made. Then come rolls, disabling, movement, rams and fire at the new tier. All damage lands together at the end.',
  },
  {
    id: 'many-ships',
    source: HEADINGS.actions,
    issue: 'Contests among more than two ships are only sketched.',
    ruling:
      'Each pilot rolls once for the whole round. A ship whose target has chosen the same maneuver needs no roll, and any other has to beat its target. Only the tier between those two changes. A table may ask that the two also aim at each other.',
    options: ['same-maneuver', 'aimed-at-each-other'],
  },
  {
    id: 'evade-count',
    source: HEADINGS.maneuvers,
    issue: 'The three successes of evasion have no further terms.',
    ruling:
      'Evading can begin only where no enemy reaches the ship. Failures in between do no harm, but the count goes back to 0 if an enemy has it in reach as a round closes. A ship whose target also evades loses contact with it immediately, and one that has lost contact with all its enemies is gone.',
  },
  {
    id: 'attack-mode',
    source: HEADINGS.maneuvers,
    issue: 'Only two cases of firing are given: not attacking, and both attacking.',
    ruling:
      'Ships that attack each other have advantage. A ship that wins its attack fires normally. All other fire is at disadvantage.',
  },
  {
    id: 'volley-mode',
    source: HEADINGS.weapons,
    issue: 'A volley has no d20 for advantage to act on.',
    ruling:
      'The volley is rolled twice, keeping the better with advantage and the worse with disadvantage. A weapon that a character aims is not in it.',
  },
  {
    id: 'rate-of-fire',
    source: HEADINGS.maneuvers,
    issue: 'Weapons fire as often as in normal combat.',
    ruling:
      'The limit in a round is one shot for each weapon and one for each gunner. Loading, shot and hands are not counted.',
  },
  {
    id: 'aimed-shot',
    source: HEADINGS.weapons,
    issue: 'Barrage is opposed by navigation, with no detail.',
    ruling:
      'Both roll for every shot, the gunner first, and the gunner needs the higher total. Only the defender takes its damage as a penalty, and a total below 0 disables it. In the attack calculation a ram is the contest of the two pilots, the rammer first.',
  },
  {
    id: 'creature-shot',
    source: HEADINGS.weapons,
    issue: 'A shot at a creature is a skill check against AC.',
    ruling: 'It hits on the AC or more. A 20 or a 1 is nothing special.',
  },
  {
    id: 'cannons',
    source: HEADINGS.weapons,
    issue: 'Cannons are mentioned and given no figures.',
    ruling: 'They are not in the catalog; a ballista stands in for one.',
  },
  {
    id: 'disabled',
    source: HEADINGS.damage,
    issue: 'What a disabled ship can do is not said.',
    ruling:
      "The state begins when the pilot's total for a maneuver, a task or a dodge is negative. The ship then stays where it is and declares nothing, its opponents win against it with no dice, and its own shots have disadvantage.",
  },
  {
    id: 'recovery',
    source: HEADINGS.damage,
    issue: 'Recovering a ship needs a bonus above its penalty, with no more detail.',
    ruling:
      'The bonus must be strictly higher, and nothing is rolled. It takes the round, and that character is then the pilot. The damage remains. One point of repair also recovers the ship.',
  },
  {
    id: 'ram-choice',
    source: HEADINGS.weapons,
    issue: 'It is not said how many rams a ship has, or how a bare ram is rolled.',
    ruling:
      'Each kind of ram can be fitted once, and a strike uses only one. Striking with the hull costs each ship its own roll of 1d4. When the ramming is mutual, both blows land.',
  },
  {
    id: 'locked',
    source: HEADINGS.weapons,
    issue: 'Little is said of ships that a ram holds together.',
    ruling:
      'Letting go takes the gain-distance maneuver and no roll, and a disabled ship never objects. While any lock holds a ship, it may only attack or let go, though others may still close on it or draw away.',
  },
  {
    id: 'ram-destroyed',
    source: HEADINGS.weapons,
    issue: 'A locking ram can be destroyed but has no hit points.',
    ruling:
      'The game master says when it is. The lock ends, and the ram comes back only with a full repair. On a whole ship that is one point of work.',
  },
  {
    id: 'boarding',
    source: HEADINGS.distance,
    issue: 'Adjacent ships may tether or board, by no stated rule.',
    ruling:
      'Neither needs a roll or a maneuver. The deck fight is played as ordinary combat and then reported, or rolled by `quick-deck-fight`, as it is when nobody is at the table. A tether needs a grappling ram and is thrown once the ships have moved. It fails against a ship that has won its contest with the thrower, or is no longer adjacent.',
  },
  {
    id: 'repair',
    source: HEADINGS.repair,
    issue: 'Two rates of repair are given, and nothing else.',
    ruling:
      "A yard's rate replaces the usual one. Days are whole and have no price. Materials are needed, and are aboard unless stated. Magic restores what the caller says. A downed ship is past repair.",
  },
  {
    id: 'task-dc',
    source: HEADINGS.actions,
    issue: 'Tasks have no DCs.',
    ruling:
      'The caller sets one, or it is 15. Meeting it is a success. A failure does only the damage that the caller names.',
  },
  {
    id: 'helm-skills',
    source: HEADINGS.power,
    issue: 'The skills that steer a ship are listed loosely.',
    ruling:
      'A necrodrive takes navigation. An elemental also answers to persuasion, intimidation or sleight of hand. The pilot uses the best of them unless one is named.',
  },
  {
    id: 'self-piloting',
    source: HEADINGS.power,
    issue: 'An elemental can steer at disadvantage, with no stated bonus.',
    ruling: 'Its bonus is +0 unless given, less the damage. Advantage cancels the disadvantage.',
  },
  {
    id: 'wild-elemental',
    source: HEADINGS.power,
    issue: 'A neglected elemental goes wild, to no stated effect.',
    ruling:
      'The caller says when. Its helmsman rolls at disadvantage and gets no rest at the helm, and it will not steer itself.',
  },
  {
    id: 'bonding',
    source: HEADINGS.power,
    issue: 'Greater elementals are harder to bond, by no stated amount.',
    ruling: "Bonding is a task check at a DC of the caller's choice, for a ship of any size.",
  },
  {
    id: 'air-evade',
    source: HEADINGS.power,
    issue: 'An air helm evades with advantage when the crew tends the rigging.',
    ruling: 'The ship must have rigging, the advantage is for evading alone, and nothing is fired that round.',
  },
  {
    id: 'necrodrive-use',
    source: HEADINGS.power,
    issue: 'The costs and failures of a necrodrive have few figures.',
    ruling:
      'Whoever takes the disk gains a level of exhaustion each time, and dies at six. Unheld or unfed, the ship stands still and loses every contest. A breached core keeps running. A destroyed core downs a ship in flight.',
  },
  {
    id: 'travel-day',
    source: HEADINGS.movement,
    issue: 'Speeds are by the hour, with no length of day.',
    ruling:
      'Unless the caller sets the hours, a ship is under way around the clock with a trained elemental and for 8 hours otherwise. Damage costs no speed. Legs on water are sailed afloat, or at 20 mph if marked as submerged.',
  },
  {
    id: 'striking-colours',
    source: HEADINGS.power,
    issue:
      'Fights are said to aim at surrender, since a wreck is lost for ever, but no rule says when a captain gives up.',
    ruling:
      'The autopilot surrenders a damaged ship whose enemy would last longer: a green captain when the next round may well down it, and a veteran only when that is likely and it has less than an 8% chance of winning in that round. When the two would go down together, a d2 says which captain gives way.',
  },
  conversionRuling(HEADINGS.weapons),
  ...worldRulings(HEADINGS.movement),
]);

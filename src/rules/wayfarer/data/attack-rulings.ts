import type { RulingRow } from '../../core/catalog/rulings';

/** Shots, rams and the harm that they do. */
export const ATTACK_RULINGS: readonly RulingRow[] = [
  {
    id: 'aim-required',
    source: 'Siege Actions',
    issue: 'Loading, aiming and firing are each said to take a minute, yet aiming is written as a bonus.',
    ruling:
      "A loaded weapon may fire unaimed, or at tables that require aiming may not. Loading, aiming and firing each use up the weapon's round, except for the aim that a Siege Master gives free. There is no limit to how many weapons a character directs.",
    options: ['optional', 'required'],
  },
  {
    id: 'start-loaded',
    source: 'Upkeep Weapons',
    issue: 'The work covers three weapons, but is said to load them all.',
    ruling:
      'Nothing is loaded when a fight opens, except what the request marks as loaded. With Upkeep Weapons everything is, and the limit of three applies only to shrugging off a critical.',
  },
  {
    id: 'range',
    source: 'Ship Weapons',
    issue: 'Ranges are in feet and the map is in hexes.',
    ruling:
      'Hexes count as 100 ft each. A target has to be farther off than the minimum range, and past the normal range the roll is at disadvantage. Where only one range is printed, the weapon reaches no farther. Rams, blades and claws strike only within their own hex.',
  },
  {
    id: 'attack-bonus',
    source: 'Ship Weapons',
    issue: 'Each weapon prints a fixed bonus to hit.',
    ruling:
      'It makes no difference who directs the weapon: the printed bonus changes only through magic and ship actions. A ship in half cover, from however many sources, gains 2 on its armor class and on its Dexterity saves.',
  },
  {
    id: 'fire-at-will',
    source: 'Fire at Will!',
    issue: 'Every weapon fires at up to three ships, with no word on ammunition.',
    ruling:
      'A single load is enough for the whole volley. A weapon rolls once, at disadvantage, against every named ship that it can reach. Only the first of them feels any special shot.',
  },
  {
    id: 'clipper-sides',
    source: 'Clipper',
    issue: 'The light weapons are split between the two sides, twelve and twelve, but have no firing arcs.',
    ruling:
      'A light weapon bears on all that lies to its own side of the keel, port or starboard. A target exactly on the line of the keel is out of reach of both sides.',
  },
  {
    id: 'threshold-subtracts',
    source: 'Damage Threshold',
    issue: 'The threshold comes off each source of damage, unlike in the SRD, and a source is not defined.',
    ruling:
      'A hit is one source, however many types of damage it has, and so is a round of lingering damage. The threshold comes off last, after any immunity, resistance or save. Fires burning aboard ignore it, as does whatever says that it does, but ordinary fire damage does not. With all-or-nothing, as in the SRD, a hit that reaches the threshold counts in full and a lesser one not at all.',
    options: ['subtract', 'all-or-nothing'],
  },
  {
    id: 'criticals',
    source: 'Critical Hit Table',
    issue: 'A critical hit rolls on a table, and Train Aim widens its range.',
    ruling:
      "Whatever the armor class, a d20 that shows a number of the critical range hits, and one that shows 1 does not. The table's result comes on top of the weapon's own effect, and the threshold stops neither. If the ship cannot suffer the row that comes up, the die is thrown again, or under a dice mode the next row that it can suffer is used. A result that a weapon names is simply lost in that case.",
  },
  {
    id: 'fire-damage',
    source: 'Critical Hit Table',
    issue: 'Fires are counted but have no effect.',
    ruling:
      "We treat a fire as the SRD treats alchemist's fire: 1d4 damage for every fire aboard, taken when the ship's turn comes round. Their number neither grows nor falls until someone puts them out.",
    options: ['1d4', 'none', '1d6'],
  },
  {
    id: 'ship-shaken',
    source: 'Critical Hit Table',
    issue: 'The check that follows a failed save is left open.',
    ruling:
      "A character who falls is unsteady through the ship's following turn. Any action that they try is lost unless they first make DC 10 with Dexterity.",
  },
  {
    id: 'hull-holed',
    source: 'Critical Hit Table',
    issue: 'A ship breaks up at five holes, or at one for each 10 tons.',
    ruling:
      'A ship is lost when its hit points run out, or when it has a hole for every 10 tons and five at the least. Such a wreck is past repair. Quick Fix closes holes, and so does a yard as it makes the hull whole, which takes it a day at the least.',
  },
  {
    id: 'crew-damage',
    source: 'Critical Hit Table',
    issue: '2d4 creatures are struck, but the crew has no figures.',
    ruling:
      'Damage is rolled once for all of them: on deck half the damage rolled, inside half of what passed the threshold, or 2d10 if that is more. A hand has 11 hit points and +0 saves by default, and stops working at 0. They are those nearest the impact, so its 10 ft reach only others whom the request names.',
  },
  {
    id: 'timed-repairs',
    source: 'Critical Hit Table',
    issue: 'Sheared rigging and damaged weapons come back after 1d4 rounds, and nobody is said to do the work.',
    ruling:
      'The crew does it in the background, so nobody spends an action. Every such result gets its own 1d4 when it happens, which drops by one whenever the ship ends a turn, and Speed lost to several adds up. On an 8 the Speed lost is 1d6. To be done sooner, a Quick Fix brings back all the rigging, or a single weapon.',
  },
  {
    id: 'spelljammer-shock',
    source: 'Critical Hit Table',
    issue: 'The ship is said to have Speed 0 and to keep moving.',
    ruling:
      'It is a concentration check: Constitution against half the damage taken, and DC 10 at the least. While the seat is empty the ship coasts straight on, repeating its last distance, and another caster can take over with a ship action. Where no caster drives the ship, there is no save to make.',
  },
  {
    id: 'ram-heavier',
    source: 'Rams',
    issue:
      'The book has two rules for recoil. In one, any heavier target deals its tonnage. In the other, only a target ten times as heavy hurts, by the gap in tons.',
    ruling:
      'A hit on a target of at least ten times its tonnage deals the rammer the difference, less its threshold. The alternatives are the difference against a target 10 tons heavier, and the full tonnage of any heavier target.',
    options: ['ten-times', 'ten-tons', 'any-heavier'],
  },
  {
    id: 'ram-dice',
    source: 'Rams',
    issue: 'A ram deals 4d10, and 4d10 more for each extra 25 tons of an unnamed ship.',
    ruling:
      "The tons are the rammer's. Under 50 it rolls 4d10, from 50 it rolls 8d10, and so on in steps of 25 tons. With every-25 each step comes 25 tons sooner, so that 8d10 begins at 25.",
    options: ['after-first-25', 'every-25'],
  },
  {
    id: 'ram-run',
    source: 'Ramming',
    issue: 'A ram needs three straight hexes and a course for a miss.',
    ruling:
      "The run cannot be carried over from an earlier turn, and stepping into the target's hex counts as part of it. Only a ship with a ram can ram. Claws can strike from a standstill, but blades cannot. After a miss with a ram or blades the ship flies the course that it plotted, if any, and no farther that turn. When a xebec's d20 shows 1 or 2, the target is untouched and the xebec takes the blow.",
  },
  {
    id: 'shearing-size',
    source: 'Shearing Weapons',
    issue: 'Blades are said to suffer nothing against larger ships, but their entry bars such targets.',
    ruling:
      'The text on shearing weapons prevails for blades, so tonnage neither bars nor hurts them. Claws still cannot seize a heavier ship.',
  },
  {
    id: 'grapple',
    source: 'Claws',
    issue: 'Only claws have a DC to escape.',
    ruling:
      "The claws' DC serves for every grapple: 10, and 3 more for every whole 25 tons that the holding ship weighs. The attacker's pilot may decline to hold on after a hit. Otherwise neither ship can move, until the held one spends a ship action and makes a Strength check against that DC. Claws hold one ship at a time.",
  },
];

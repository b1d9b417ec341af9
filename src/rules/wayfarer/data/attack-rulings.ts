import type { RulingRow } from '../../core/catalog/rulings';

/** Shots, rams and the harm that they do. */
export const ATTACK_RULINGS: readonly RulingRow[] = [
  {
    id: 'aim-required',
    source: 'Siege Actions',
    issue: 'Aiming is both a step before firing and a bonus.',
    ruling:
      "A loaded weapon may fire unaimed. With required, it may not. Loading, aiming and firing each take the weapon's round, but for a Siege Master's free aim. A character can direct any number of weapons.",
    options: ['optional', 'required'],
  },
  {
    id: 'start-loaded',
    source: 'Upkeep Weapons',
    issue: 'The work covers three weapons, but is said to load them all.',
    ruling:
      'A weapon starts a battle loaded only if the request says so. With Upkeep Weapons all do, and the limit of three is only for shrugging off a critical.',
  },
  {
    id: 'range',
    source: 'Ship Weapons',
    issue: 'Ranges are in feet and the map is in hexes.',
    ruling:
      'A hex is 100 ft. A target must be past the minimum range, and past the normal range the roll has disadvantage. A weapon with one range reaches no farther. Rams, blades and claws strike only in their own hex.',
  },
  {
    id: 'attack-bonus',
    source: 'Ship Weapons',
    issue: 'Each weapon prints a fixed bonus to hit.',
    ruling:
      'Only magic and ship actions change the bonus, whoever directs the weapon. Half cover gives a ship +2 armor class and Dexterity saves, and does not stack.',
  },
  {
    id: 'fire-at-will',
    source: 'Fire at Will!',
    issue: 'The book does not say what ammunition it uses.',
    ruling:
      'One load serves the whole volley. A weapon rolls once, with disadvantage, against each named ship in range. Special shot applies only to the first.',
  },
  {
    id: 'clipper-sides',
    source: 'Clipper',
    issue: 'Each side has twelve light weapons, with no firing arcs.',
    ruling:
      'A light weapon bears on all that lies to its own side of the keel. Neither side reaches a target on the line of the keel.',
  },
  {
    id: 'threshold-subtracts',
    source: 'Damage Threshold',
    issue: 'The book does not say what one source of damage is.',
    ruling:
      'A hit is one source, whatever its types of damage, and so is a round of lingering damage. The threshold comes off after any immunity, resistance or save. Fires aboard ignore it, as does whatever says so, but other fire damage does not. With all-or-nothing, as in the SRD, a hit that reaches the threshold counts in full, and any other not at all.',
    options: ['subtract', 'all-or-nothing'],
  },
  {
    id: 'criticals',
    source: 'Critical Hit Table',
    issue: 'The book does not say how a critical hit and its table apply.',
    ruling:
      "A d20 in the critical range always hits, and a 1 always misses. The table's result adds to the weapon's own effect, and the threshold stops neither. A row that the ship cannot suffer is rolled again, or with a dice mode gives way to the next that it can. Such a result is lost if a weapon names it.",
  },
  {
    id: 'fire-damage',
    source: 'Critical Hit Table',
    issue: 'Fires are counted but have no effect.',
    ruling:
      "Like alchemist's fire in the SRD, each fire aboard deals 1d4 damage on the ship's turn. Fires do not spread, and burn until they are put out.",
    options: ['1d4', 'none', '1d6'],
  },
  {
    id: 'ship-shaken',
    source: 'Critical Hit Table',
    issue: 'The check after a failed save is left open.',
    ruling:
      "A character who falls is unsteady through the ship's next turn, and loses any action unless they first make a DC 10 Dexterity check.",
  },
  {
    id: 'hull-holed',
    source: 'Critical Hit Table',
    issue: 'The book has two numbers of holes that break a ship apart.',
    ruling:
      'A ship is lost, past repair, at 0 hit points, or with a hole for each 10 tons and at least five. Quick Fix closes holes, and so does a shipyard as it makes the hull whole, which takes at least a day.',
  },
  {
    id: 'crew-damage',
    source: 'Critical Hit Table',
    issue: '2d4 creatures are struck, but the crew has no figures.',
    ruling:
      'Damage is rolled once for all of them: on deck half the damage rolled, inside half of what passed the threshold, or 2d10 if that is more. By default a hand has 11 hit points and +0 saves, and stops working at 0. They are those nearest the impact, so its 10 ft reach only others whom the request names.',
  },
  {
    id: 'timed-repairs',
    source: 'Critical Hit Table',
    issue: 'The book does not say who repairs rigging and weapons in their 1d4 rounds.',
    ruling:
      "It takes no action. Each result rolls its own 1d4, which drops by 1 as each of the ship's turns ends. Losses of Speed stack, and on an 8 the loss is 1d6. A Quick Fix repairs all the rigging, or one weapon, at once.",
  },
  {
    id: 'spelljammer-shock',
    source: 'Critical Hit Table',
    issue: 'The ship is said to have Speed 0 and to keep moving.',
    ruling:
      'The pilot makes a Constitution save against half the damage taken, and at least DC 10. With no pilot the ship coasts straight on for its last distance, and another caster can take the helm with a ship action. A ship that no caster drives makes no save.',
  },
  {
    id: 'ram-heavier',
    source: 'Rams',
    issue:
      'In one place any heavier target deals the rammer its tonnage. In another, only one ten times as heavy hurts, by the gap in tons.',
    ruling:
      'A hit on a target at least ten times as heavy deals the rammer the gap in tons, less its threshold. With ten-tons, so does a target 10 tons heavier. With any-heavier, any heavier target deals its full tonnage.',
    options: ['ten-times', 'ten-tons', 'any-heavier'],
  },
  {
    id: 'ram-dice',
    source: 'Rams',
    issue: 'The book does not say whose tons add to the damage.',
    ruling:
      "The tons are the rammer's. It deals 4d10 under 50 tons, 8d10 from 50, and so on for each 25 tons. With every-25, each step comes 25 tons sooner.",
    options: ['after-first-25', 'every-25'],
  },
  {
    id: 'ram-run',
    source: 'Ramming',
    issue: 'The book does not say what counts as a straight run.',
    ruling:
      "The run must be made in one turn, and the target's hex counts as part of it. Only a ship with a ram can ram. Claws can strike from a standstill, but blades cannot. After a miss with a ram or blades the ship flies its plotted course, if any, and no farther that turn. On a d20 of 1 or 2, a xebec takes the blow in place of the target.",
  },
  {
    id: 'shearing-size',
    source: 'Shearing Weapons',
    issue: 'The book both allows and bars blades against larger ships.',
    ruling: 'Blades can strike a ship of any tonnage, and take no harm. Claws cannot seize a heavier ship.',
  },
  {
    id: 'grapple',
    source: 'Claws',
    issue: 'Only claws have a DC to escape.',
    ruling:
      "Every grapple has the claws' DC: 10, plus 3 for each full 25 tons of the holding ship. The attacker's pilot may let go after a hit. Otherwise neither ship can move until the held one takes a ship action and makes a Strength check against the DC. Claws hold one ship at a time.",
  },
];

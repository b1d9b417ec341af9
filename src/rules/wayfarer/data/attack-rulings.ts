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
      'Weapons start a fight unloaded unless the setup says otherwise. Upkeep Weapons loads them all, and protects three.',
  },
  {
    id: 'range',
    source: 'Ship Weapons',
    issue: 'Ranges are in feet and the map is in hexes.',
    ruling:
      'A hex is 100 ft. Long range gives disadvantage, and a shot at or under the minimum is barred. A weapon with one figure has no long range. Melee needs the same hex.',
  },
  {
    id: 'attack-bonus',
    source: 'Ship Weapons',
    issue: 'Each weapon prints a fixed bonus to hit.',
    ruling:
      "Only magic and actions add to it, never the director's own bonus. Half cover is +2 to armor class and Dexterity saves, and does not stack.",
  },
  {
    id: 'fire-at-will',
    source: 'Fire at Will!',
    issue: 'Every weapon fires at up to three ships, with no word on ammunition.',
    ruling:
      'Each loaded weapon attacks each target in range with disadvantage, and spends one shot. Special shot affects the first target only.',
  },
  {
    id: 'clipper-sides',
    source: 'Clipper',
    issue: 'Twelve light weapons face each side, and no arcs are given.',
    ruling: 'Each is to port or to starboard. It cannot fire to the other side, dead ahead or dead astern.',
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
      "A natural roll in the range always hits, and a natural 1 misses. A critical and a weapon's own effect both apply, even when no damage gets through. An impossible result on the table is rolled again (under a dice mode, the next possible row is taken); an impossible named result is dropped.",
  },
  {
    id: 'fire-damage',
    source: 'Critical Hit Table',
    issue: 'Fires are counted but have no effect.',
    ruling:
      "Each deals 1d4 fire damage as the ship's turn starts, like the SRD's alchemist's fire. Fires burn until doused and do not spread.",
    options: ['1d4', 'none', '1d6'],
  },
  {
    id: 'ship-shaken',
    source: 'Critical Hit Table',
    issue: 'The check that follows a failed save is left open.',
    ruling:
      "Whoever failed the save needs a DC 10 Dexterity check to act on the ship's next turn, and wastes the action on a failure.",
  },
  {
    id: 'hull-holed',
    source: 'Critical Hit Table',
    issue: 'A ship breaks up at five holes, or at one for each 10 tons.',
    ruling:
      'A ship is lost when its hit points run out, or when it has a hole for every 10 tons and five at the least. Only Quick Fix and a complete repair in a yard close holes.',
  },
  {
    id: 'crew-damage',
    source: 'Critical Hit Table',
    issue: '2d4 creatures are struck, but the crew has no figures.',
    ruling:
      "Damage is rolled once for all of them: on deck half the damage rolled, inside half of what passed the threshold, or 2d10 if that is more. A hand has 11 hit points and +0 saves by default, and stops working at 0. Splash, a mangonel's too, reaches only creatures that the request names.",
  },
  {
    id: 'timed-repairs',
    source: 'Critical Hit Table',
    issue: 'The crew mends rigging or a weapon in 1d4 rounds, at no stated cost.',
    ruling:
      "The time is rolled at once, costs no action and counts down as the ship's turns end. Losses stack, each with its own timer. Row 8 of the table loses 1d6 Speed. A Quick Fix clears one weapon or all rigging losses.",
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
    issue: "One passage hurts the rammer by any heavier target's tonnage, another by the difference at a factor of 10.",
    ruling:
      'A hit on a target of at least ten times its tonnage deals the rammer the difference, less its threshold. The alternatives are the difference against a target 10 tons heavier, and the full tonnage of any heavier target.',
    options: ['ten-times', 'ten-tons', 'any-heavier'],
  },
  {
    id: 'ram-dice',
    source: 'Rams',
    issue: 'A ram deals 4d10, and 4d10 more for each extra 25 tons of an unnamed ship.',
    ruling:
      "The attacker's tonnage counts: 4d10 for each full 25 tons, and at least 4d10, so 49 tons deal 4d10 and 50 deal 8d10. The alternative is 4d10 plus 4d10 for each full 25 tons.",
    options: ['after-first-25', 'every-25'],
  },
  {
    id: 'ram-run',
    source: 'Ramming',
    issue: 'A ram needs three straight hexes and a course for a miss.',
    ruling:
      "All three hexes are moved this turn, and the third may enter the target's hex. The ship must have a ram. Blades need the run and claws do not. A xebec that rolls a natural 1 or 2 hits only itself.",
  },
  {
    id: 'shearing-size',
    source: 'Shearing Weapons',
    issue: 'Blades are said to suffer nothing against larger ships, but their entry bars such targets.',
    ruling: 'Blades hit a ship of any size, with no recoil. Claws keep their limit.',
  },
  {
    id: 'grapple',
    source: 'Claws',
    issue: 'Only claws have a DC to escape.',
    ruling:
      "A hit grapples if the pilot wishes, and both ships then have Speed 0. Escape is a ship action: the ship's Strength check against DC 10, plus 3 for each full 25 tons of the holder.",
  },
];

import { dataTable } from '../../core/catalog/catalog';
import { Ruling } from '../../core/catalog/entries';
import { rulings } from '../../core/catalog/rulings';

export const RULINGS = dataTable(
  Ruling,
  rulings([
    {
      id: 'caravel-hp',
      source: 'Caravel',
      issue: 'The caravel has 50 hit points, though the ship that it stands for has 300 elsewhere.',
      ruling:
        'A caravel has 50 hull points and 50 crippling points; the other option makes both 300. Borrowed hulls are unaffected.',
      options: ['50', '300'],
    },
    {
      id: 'other-hulls',
      source: 'Types of Skyships',
      issue: 'Any sound ship can fly, but only the caravel has figures.',
      ruling:
        "A ship may give its own length and mounts. Where neither it nor its hull does, the caravel's apply. A rowboat is 10 feet long and has neither mounts nor sails.",
    },
    {
      id: 'plating-hp',
      source: 'Special Ship Augmentations',
      issue: 'Armor plating adds a number of hit points, and wooden plating a percentage.',
      ruling:
        "Armor is worth 15 hull points, or under `percent` 15% of the hull's own. Wood is worth 5% of the hull's own. Crippling points gain nothing from either.",
      options: ['flat', 'percent'],
    },
    {
      id: 'stacking',
      source: 'Special Ship Augmentations',
      issue: 'Nothing says how augmentations combine.',
      ruling:
        'Percentages are added together and taken of the bare hull; flat changes come after. Part tons are kept, and cargo room below zero is illegal. Ports may repeat, and compartments up to four times; nothing else does. Fittings take a week each, one after another.',
    },
    {
      id: 'mounts',
      source: 'Caravel',
      issue: 'Mounts are only said to suit one engine or the other.',
      ruling:
        'A ballista of any size goes on either mount, and a mangonel of any size on a heavy one. Each concealed port is a light mount. An engine takes no cargo room.',
    },
    {
      id: 'unpriced',
      source: 'A new Magic Item',
      issue: 'The helm and ordinary bolts and stones have no price.',
      ruling:
        'The helm is reported as unpriced and left out of the total unless the ship gives it a price. Ordinary shot never runs out. A figurehead costs 100 gp unless priced otherwise.',
    },
    {
      id: 'sails',
      source: 'Special Ship Augmentations',
      issue: 'Silk sails are said to change tactical speed, and lower sails work only in flight.',
      ruling:
        'Silk adds 1 mph to sailing speed, and its check bonus counts in contests alone. Lower sails add 1 mph while set and off the water; they are taken as set in air, tactical and combat speeds, and are no part of `sailingSpeedMph`.',
    },
    {
      id: 'sailing-speed',
      source: 'Skyship Speed',
      issue: 'The worked examples leave the pilot out.',
      ruling:
        'Modifications cannot slow a hull below 1 mph. The pilot then adds 1 mph for every four levels or part of four, and actions add theirs. Water, air, tactical and combat speeds all multiply that sum, with no rounding.',
    },
    {
      id: 'skeleton-crew',
      source: 'Caravel',
      issue: 'The bounds of a skeleton crew are loose, and only the boarding rules slow it.',
      ruling:
        'Only those handling the ship count. From half the minimum, rounded up, to one short of it is a skeleton crew. It halves speed only while sailors are away in a boarding fight.',
    },
    {
      id: 'undercrewed',
      source: 'Skyship Move Actions',
      issue: 'A ship with less than a skeleton crew is called both slow and uncontrolled.',
      ruling:
        'Its pilot still chooses the move, but sailing speed is 1 mph whatever the bonuses and every check fails. So too without sails or crippling points. Checks have disadvantage once crippling points are under half, not at half.',
    },
    {
      id: 'complement',
      source: 'The Skyship Crew',
      issue: 'A ship has two watches, yet cannot hire beyond its minimum.',
      ruling:
        'A full complement, which is also the most that will sign on, is two watches or one watch plus the engine crews, whichever is more. They take no passenger room.',
    },
    {
      id: 'crew-level',
      source: 'Crew Level',
      issue: "Half the party's average level may be a fraction.",
      ruling:
        'It is rounded down and kept from 1 to 4. In battle Boost Morale can lift it to 5 and Mock Enemies can drop it to 0.',
    },
    {
      id: 'crew-pay',
      source: 'Cost of Maintaining a Crew',
      issue: 'The crew has a share of treasure and no wage.',
      ruling:
        'Treasure is cut into one share more than there are player characters, and the sailors divide theirs evenly to the copper piece. Upkeep has no wages, and no days of air, since a helm makes air for ever.',
    },
    {
      id: 'sailor-stats',
      source: 'The Skyship Crew',
      issue: 'Sailors have no statistics.',
      ruling:
        'Unless the ship says otherwise a sailor is an SRD bandit: AC 12, 11 hit points, +0 on saves, 1d6 with a shortsword and 1d6 with a shortbow at 80/320 feet.',
    },
    {
      id: 'pilot-lost',
      source: 'Activating a Helm',
      issue: 'A ship without a working pilot is said both to stop and to drift on.',
      ruling:
        'If the pilot is idle, paralyzed or unconscious with hit points left, the ship repeats its last change of range. If the pilot is off the ship, it stops. If the pilot is at 0 hit points, has let go or is more than 6 miles off, it stops and powers down. A tie in a takeover leaves the helm with its pilot.',
    },
    {
      id: 'pilot-level-limits',
      source: 'Variant - Pilot level requirements',
      issue: "A variant ties the faster modes to the pilot's level.",
      ruling:
        'It is not used unless switched on. Then air takes level 1, space level 5, cruising level 11 and teleport level 17.',
      options: ['off', 'on'],
    },
    {
      id: 'trip-time',
      source: 'Skyship Speed',
      issue: 'Trips have both speeds and rolled times.',
      ruling:
        'With a distance, the time follows from speed, around the clock; without one it is rolled. A `space` leg cruises at 100 million miles a day. A `planet-hop` is 1d6+1 days. A `moon-hop` is 1d6+1 minutes when cruising, as it does by default, and 1d10+20 days when not.',
    },
    {
      id: 'mode-change',
      source: 'Takeoff and Landing',
      issue: 'A change of mode takes 1d8 rounds, at a height given as both 32,000 feet and 6 miles.',
      ruling:
        'Each step to a faster mode, and a teleport, takes its own 1d8 rounds; slowing takes none. A round is 6 seconds, or a minute in a chase. The air ends at 32,000 feet, climbed at air speed. A `takeoff` leg is two steps and the climb, a `landing` the descent, and a `teleport` its roll. No other leg includes a change of mode.',
    },
    {
      id: 'chase-distance',
      source: 'Evasion and Pursuit',
      issue: 'The rule divides sailing speed by 10, but its example divides the speed of each mode.',
      ruling:
        "A chase round covers a tenth of the mode's speed in miles. `real-time` covers a sixtieth, which is a true minute. `sailing-tenth` covers a tenth of sailing speed in any mode.",
      options: ['mode-tenth', 'real-time', 'sailing-tenth'],
    },
    {
      id: 'chase-round',
      source: 'Evasion and Pursuit',
      issue: 'A chase borrows the combat rules without saying how.',
      ruling:
        'Ships that choose different moves are in a chase. A check changes sailing speed before it is multiplied. Both ships move and then the gap is measured; at 600 feet or less, combat opens at 600 feet. A switch to cruising needs a gap of 32,000 feet both when it begins and when it ends.',
    },
    {
      id: 'vacuum',
      source: 'Vacuum Exposure',
      issue: 'The order and timing of breath, cold and death are unclear.',
      ruling:
        'Breath holds for 10 rounds, and 10 more for each point of Constitution bonus. Each round the cold save comes first, then breath or a death save. Any three failed cold saves give exhaustion. Cold damage at 0 hit points is a failed death save, and becoming stable only starts the count again.',
    },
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
      issue: 'Moves resolve at the end of the round in one place and of the turn in another.',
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
      issue: 'Hold seems to freeze the range for both ships.',
      ruling:
        "On a success this ship's move leaves the range alone, and the enemy still moves in its own turn. On a failure this ship repeats its last change of range, if it made one.",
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
        'Missing Come Alongside by 6 to 9 costs both hulls a quarter of one ram roll, without a prow; by 10 or more it costs both riggings the same. No threshold applies to these or to the 1d6 of a botched Break Away.',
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
        "The rammed ship neither moves nor attacks in its coming turn, and checks at -4 through the one after. Ordinary crew make no saves. If it carries alchemist's fire, roll a d6: a 1 bursts a single shot against its hull.",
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
      issue: 'A broadside needs two readied engines.',
      ruling:
        'They must be loaded and in range. The move leaves the range alone. A 19 is a critical only if it hits, and every shot is tested against the threshold separately.',
    },
    {
      id: 'alongside',
      source: 'Come Alongside',
      issue: 'The moves open to ships lying alongside are not listed.',
      ruling:
        'The ship that came alongside may leave when it likes, and the other only by Break Away. Grappled ships cannot change their range, but the grappler may let go at no cost.',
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
        'It applies only when the setup asks for it. The range is then the straight line across the level and vertical gaps.',
    },
    {
      id: 'personal-actions',
      source: 'Personal Actions',
      issue: 'Most personal actions have no duration.',
      ruling:
        'Everyone named, and the pilot, may try one each turn, and it counts whether or not it works. Their bonuses add up, and those with no stated length lapse when the ship is next up. Rally is held until used. A four-round limit allows round 5 after round 1. An ability modifier below 0 counts as 0.',
    },
    {
      id: 'ballad',
      source: 'Personal Actions',
      issue: 'The ballad improves attack and defense, which the crew does not have as figures.',
      ruling: 'For the rest of the encounter the crew has +1 on siege, archery and melee attack rolls, and +1 AC.',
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
    {
      id: 'rate-of-fire',
      source: 'Skyship Siege Engine Attacks',
      issue: 'A short crew is said to double the rate of fire.',
      ruling:
        'Engines begin loaded. One rated 1/N shoots again N rounds later, or 2N when short-handed, and not at all without a crew. Hustle Crews shortens the present wait by a round. No engine shoots twice in a turn.',
    },
    {
      id: 'minimum-range',
      source: 'Notes to Siege Weapon Table',
      issue: 'A mangonel cannot hit within half its normal range.',
      ruling: 'A shot at exactly half is too close as well.',
    },
    {
      id: 'siege-crew-target',
      source: 'Skyship Siege Engine Attacks',
      issue: 'One page lets engines shoot at the crew and another does not.',
      ruling:
        'Any part of a ship is a fair mark for an engine, and so is its crew as a body, though no single person is. `forbidden` narrows that to hull and rigging.',
      options: ['allowed', 'forbidden'],
    },
    {
      id: 'cover',
      source: 'Attacks',
      issue: 'The crew has three-quarters cover on one page and half on another.',
      ruling:
        'Against engines the crew has +5 AC, or +2 when surprised. In every other case people, engines and the helm have +2, or +5 inside a castle. Any attack on rigging is at -2.',
    },
    {
      id: 'threshold-and-resistance',
      source: 'Caravel',
      issue: 'The order of threshold and resistance is not given, nor whether equal damage passes.',
      ruling:
        "The damage as rolled is tested first, and passes if it equals the threshold. Piercing is then halved, once. Arrows in a volley are tested one by one. Rigging has the bare hull's threshold. `resistance-first` halves before the test.",
      options: ['threshold-first', 'resistance-first'],
    },
    {
      id: 'fire-threshold',
      source: 'Incendiary Attack',
      issue: 'Only fire and acid on sails are said to ignore the threshold, which would make a burning hull harmless.',
      ruling:
        "Dry rigging takes double and has no threshold. A fire attack on the hull or wet rigging must pass it, unless it is alchemist's fire, but burning need not. Under `all-fire-ignores` no fire need pass it. Under `burning-applies` burning must too.",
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
        "Only a spell's ongoing damage counts, not its blast. The ship saves as each of its turns begins. The 2 is added before any doubling. Hull and rigging have one fire each, and a second is ignored.",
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
        "A fifth of the archers shoot, a turn after preparing, on one attack roll. Each arrow does the bow's dice as fire, and the ship saves once against catching.",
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
        'The wounded do, and then those with the fewest hit points. Among equals the order is fighters, archers, spare hands, engine crews and handlers. Damage left over goes on to the next.',
    },
    {
      id: 'special-shot',
      source: 'Special Siege Engine Ammunition',
      issue: 'Special shot is written for mangonels and for a map.',
      ruling:
        "A ballista takes alchemist's fire and no other. A shot's own damage replaces the engine's and lands on the part aimed at. Alchemist's fire lights that part without a save, and the 1d6 for catching follows at once. The creatures within 5 and 30 feet are given in the request, and are none by default.",
    },
    {
      id: 'splash',
      source: 'Special Siege Engine Ammunition',
      issue: 'The shots use terms from an older edition, and never define a mishap.',
      ruling:
        'Read Reflex as Dexterity, and entangled as restrained. Those farther than 5 feet escape unhurt on a save, and otherwise take half. Fire, ice and smoke misfire on a natural 1; a pot of fire then burns the engine and the hull beneath it.',
    },
    {
      id: 'other-shot',
      source: 'Special Siege Engine Ammunition',
      issue: 'The effects of chain, plague and smoke are loose.',
      ruling:
        'Against a hull, engine or helm, chain rolls only 2d6. A plague bundle does half of what the engine rolls, and a Constitution save of 11 avoids the disease. Smoke leaves timber unhurt, but until the shrouded ship moves, shots into or out of it are at disadvantage.',
    },
    {
      id: 'pilot-shock',
      source: 'Pilot Shock',
      issue: 'Shock follows a critical hit that does damage.',
      ruling:
        'A critical rolls its dice twice. One that costs the ship nothing causes no shock. A paralyzed pilot gets a new save whenever the ship finishes a turn.',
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
      ruling:
        'Its speeds are as printed and take no bonus. It ends once a field or yard repair gives back a hull point.',
    },
    {
      id: 'boarding',
      source: 'Board',
      issue: 'The crew size bonus is worked out and never used.',
      ruling:
        'Whoever has more fighters gains +1 to hit for every five that it has over the other. Crews cross along set hooks, or in the round after a ram if the hulls still touch. From then on the two ships neither maneuver nor shoot against each other.',
    },
    {
      id: 'boarding-crew-combat',
      source: 'Variant - eliminate boarding crew combat',
      issue: 'A variant leaves out the fight between crews.',
      ruling:
        "The fight is rolled, until a side surrenders or is wiped out, or the winner among the leaders is reported. When it is `skipped`, the winner's crew is made up to strength.",
      options: ['rolled', 'skipped'],
    },
    {
      id: 'overboard',
      source: 'Ship Terrain',
      issue: 'Railings add 5 to a save that has no ability or DC.',
      ruling:
        'It is a Dexterity save against the DC of whatever pushes, or 10. In space, whoever falls is in vacuum from the next round.',
    },
    {
      id: 'field-repair',
      source: 'Repairing Damage',
      issue: 'A crew restores 1d12 crippling points, yet more than 6 points needs a yard.',
      ruling:
        'The limit of 6 is for the hull. After each event a crew at its minimum has one free try, which takes 1d4 days for both dice, each held to what that event cost.',
    },
    {
      id: 'patch',
      source: 'Repairing Damage',
      issue: 'Foundering is not defined.',
      ruling:
        'A ship founders at 0 hull points. It may try once a day, and a success gives 1 point and a crippled helm. The +3 takes a DC 15 Wisdom (vehicles) check.',
    },
    {
      id: 'yard-repair',
      source: 'Repairing Damage',
      issue: 'A yard mends 3 points a day.',
      ruling:
        'Hull and crippling points are added together, and a part day counts as a day. A yard takes a job of any size.',
    },
    {
      id: 'recovery',
      source: 'Recovering Casualties',
      issue: 'A side recovers a share of its lost hit points, not of its people.',
      ruling:
        'The wounded are healed first, and then the fallen get up one by one, the last perhaps wounded. If nobody won, each side recovers a quarter.',
    },
    {
      id: 'many-ships',
      source: 'Multiple Skyships',
      issue: 'The rules keep a single range, and mention a loyalty that they never define.',
      ruling:
        'Distance is tracked for each two ships, so moving toward or away from one leaves the others where they were. A unit is as slow and as green as its worst member. Loyalty plays no part.',
    },
    {
      id: 'creatures',
      source: 'Monsters in Combat',
      issue: 'Angles of fire and thirds of a volley are left open.',
      ruling:
        'The request gives the angle, which is level by default. Against a creature smaller than Huge a third of the archers count, and at least one. A creature has no crew level.',
    },
    {
      id: 'spells',
      source: 'Magic in space',
      issue: 'Some spell notes use old figures or none.',
      ruling:
        "Disintegrate rolls the dice in this book. Flying into a wall of force costs a ship the d6s that it would ram with. For a spell that the book passes over, the spell's own description decides whether it lights fires. Survive Space allows no save, and wards off cold and suffocation alike.",
    },
  ]),
);

import { dataTable } from '../../core/catalog/catalog';
import { Ruling } from '../../core/catalog/entries';
import { rulings } from '../../core/catalog/rulings';
import { worldRulings } from '../../core/log/world-data';
import { peopleRulings } from '../../core/people/rulings';
import { conversionRuling } from '../../core/ship/conversion-ruling';
import { ATTACK_RULINGS } from './attack-rulings';
import { MANEUVER_RULINGS } from './maneuver-rulings';

export const RULINGS = dataTable(
  Ruling,
  rulings([
    ...peopleRulings('Personal Actions'),
    {
      id: 'caravel-hp',
      source: 'Caravel',
      issue: 'The caravel has 50 hit points, though the ship that it stands for has 300 elsewhere.',
      ruling: 'Hull and rigging each get the printed 50, or 300 under the other option. Borrowed hulls are unaffected.',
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
        'A ballista of any size goes on either mount, and a mangonel of any size on a heavy one. For one more light mount, fit a concealed port. An engine takes no cargo room.',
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
        'Silk adds 1 mph to sailing speed, and its check bonus counts in contests alone. Lower sails add 1 mph while set and off the water; they are taken as set in air, tactical and combat speeds, and are no part of `sailingSpeedMph`. The crew stows them for a landing, unless it is told not to or is less than a skeleton crew. Lost sails must be fitted afresh.',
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
        'Only those handling the ship count. From half the minimum, rounded up, to one short of it is a skeleton crew. It sails as fast as a full one, except during a deck fight, when it makes half that.',
    },
    {
      id: 'undercrewed',
      source: 'Skyship Move Actions',
      issue: 'With too few hands even for a skeleton crew, one page slows the ship and another has nobody steer it.',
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
        'With a distance, the time follows from speed, around the clock; without one it is rolled. Each day of cruising, the pace of a `space` leg, covers 100 million miles. Roll 1d6+1 for the days of a `planet-hop`, or for the minutes of a `moon-hop`. The latter cruises unless told not to, and then drags out to 1d10+20 days.',
    },
    {
      id: 'mode-change',
      source: 'Takeoff and Landing',
      issue: 'A change of mode takes 1d8 rounds, at a height given as both 32,000 feet and 6 miles.',
      ruling:
        'Each step to a faster mode, and a teleport, takes its own 1d8 rounds; slowing takes none. In a chase those are its minute-long rounds, and elsewhere the usual 6 seconds. The air ends at 32,000 feet, climbed at air speed. Only two kinds of leg pay for a change of mode: `teleport`, which takes no other time, and `takeoff`, which pays twice on top of its climb. A `landing` lasts as long as the way down.',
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
        'Count a minute of air, 10 rounds, for the creature itself and another for every +1 of its Constitution modifier. Within a round, cold is settled before suffocation and dying. Any three failed cold saves give exhaustion. Cold damage at 0 hit points is a failed death save, and becoming stable only starts the count again.',
    },
    ...MANEUVER_RULINGS,
    ...ATTACK_RULINGS,
    {
      id: 'field-repair',
      source: 'Repairing Damage',
      issue: 'A crew restores 1d12 crippling points, yet more than 6 points needs a yard.',
      ruling:
        'The limit of 6 is for the hull. After each event a crew at its minimum has one free try, which takes 1d4 days for both dice, each held to what has been lost since the last try. A hull that has foundered must be patched first.',
    },
    {
      id: 'patch',
      source: 'Repairing Damage',
      issue: 'Foundering is not defined.',
      ruling:
        "A ship founders at 0 hull points. Each attempt is a day's work. A patch that holds brings the hull to 1, though the helm stays crippled. Whoever directs the work rolls Wisdom (vehicles), and on 15 or more the patch has its +3.",
    },
    {
      id: 'yard-repair',
      source: 'Repairing Damage',
      issue: 'A yard mends 3 points a day.',
      ruling:
        'Hull and crippling points are added together, and a part day counts as a day. What is left of that day serves a repair that follows at once. A yard takes a job of any size.',
    },
    {
      id: 'after-the-battle',
      source: 'Damaging a Skyship',
      issue: 'Fires, death saves and shock are counted in rounds, and a battle may end before they do.',
      ruling:
        'They are played out before any voyage, stay or repair, and take no time on the calendar. A fire that has nothing left to burn goes out, and a shocked pilot comes round. A wounded sailor is whole after 8 hours. If the pilot is dead, the living spellcaster of the highest level flies the ship, and with none it can only sail.',
    },
    {
      id: 'recovery',
      source: 'Recovering Casualties',
      issue: 'A side recovers a share of its lost hit points, not of its people.',
      ruling:
        'The wounded are healed first, and then the fallen get up one by one, the last perhaps wounded. If nobody won, as when the game master calls the battle off, each side recovers a quarter.',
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
        'The angle follows from the heights under the altitude rule. Otherwise it is level, unless the request gives a steeper one. Against a creature smaller than Huge a third of the archers count, and at least one. A creature has no crew level.',
    },
    {
      id: 'spells',
      source: 'Magic in space',
      issue: 'Some spell notes use old figures or none.',
      ruling:
        "Disintegrate rolls the dice in this book. Flying into a wall of force costs a ship the d6s that it would ram with. For a spell that the book passes over, the spell's own description decides whether it lights fires. Survive Space allows no save, and wards off cold and suffocation alike.",
    },
    conversionRuling('Caravel'),
    ...worldRulings('Skyship Speed'),
  ]),
);

import { rulings } from '../../core/catalog/rulings';
import { conversionRuling } from '../../core/ship/conversion-ruling';
import { worldRulings } from '../../core/log/world-data';
import { ATTACK_RULINGS } from './attack-rulings';
import { BATTLE_RULINGS } from './battle-rulings';
import { SHIP_RULINGS } from './ship-rulings';

export const RULINGS = rulings([
  ...SHIP_RULINGS,
  {
    id: 'initiative',
    source: 'Ship Combat',
    issue: 'Ships roll initiative, yet their turns are called simultaneous.',
    ruling:
      'The turns are taken one after another, and what a ship does counts straight away. Their order is fixed for the whole battle by a d20 and the Dexterity modifier. Ships that tie are ranked by Dexterity score, and after that as the setup lists them.',
  },
  {
    id: 'ship-saves',
    source: 'What Is A Ship?',
    issue: 'A ship can be called on for any save, though it has only physical scores.',
    ruling:
      'For Strength, Dexterity and Constitution the ship rolls with its modifier and no proficiency. For the other three its pilot rolls, so a ship with an empty helm fails.',
  },
  {
    id: 'hex-facing',
    source: 'Speed',
    issue: 'Ships turn by 45 degrees, which no hex map allows.',
    ruling:
      'A ship points at one of the six sides of its hex, and there is no height. Speed is spent a point at a time, on the next hex ahead or on swinging to the next side. Spun! swings it by two sides. A hex has room for any number of ships.',
  },
  {
    id: 'action-budget',
    source: 'Ship Actions',
    issue: 'The book promises everyone an action, but not how many can crowd into one station.',
    ruling:
      "In a round, a character may act once and react once. A station does a single job in that time, and a ship that lists no others has three of them: a kitchen, an engineering crew and navigator's tools. Besides flying, the pilot gets a single helm action.",
  },
  ...ATTACK_RULINGS,
  {
    id: 'stunt-costs',
    source: 'Stunt',
    issue: 'Only one stunt lists a price in points.',
    ruling:
      "A lifejammer or a death helm charges the dice that the stunt lists. Every other helm charges slots, and each slot can be swapped for two ki points, sorcery points or psionic dice. The advantage from Break Free ends when the ship's next turn begins.",
  },
  {
    id: 'engineering',
    source: 'Engineering Actions',
    issue:
      'A low Constitution would leave a Rush Job with nothing to roll, and the book is silent on repeating an action.',
    ruling:
      'However frail the ship, a Rush Job has one d12 or more, and no ship gets a second in the same fight. Bracing twice is no better than once, and of two amounts of temporary hit points the higher stays.',
  },
  {
    id: 'kitchen',
    source: 'Kitchen Crew Actions',
    issue: "A cook's modifier can leave nobody to serve.",
    ruling: "A dish always feeds one person or more. Without cook's utensils, a batch of cookies is exactly one.",
  },
  {
    id: 'help',
    source: 'Help',
    issue: 'The book lists three ways to help, but not when to declare them.',
    ruling:
      'Help comes first, and names its use. Several helpers can each cheapen one stunt, though never below the least cost that the book allows. A speech always works.',
  },
  {
    id: 'wavy',
    source: 'Wavy',
    issue: 'Any move but a straight one is punished, for no stated time.',
    ruling:
      "An engineering crew works the fins, for +4 Speed until the ship's next turn ends. The first time that it turns or backs meanwhile, it earns the two criticals.",
  },
  {
    id: 'giff-gun',
    source: 'Giff Gun',
    issue: 'The gun survives a d100 at or under the level of those who fire it.',
    ruling:
      'The d100 is compared with the level of the character who directs the shot. A giff gun cannot be loaded until it has spent a siege action on being set up.',
  },
  {
    id: 'force-cannons',
    source: 'Force Cannons',
    issue: 'They strike a 500 ft square, and any mending stops the break-up.',
    ruling:
      'The gunner picks a hex, and all ships up to 2 hexes from it face the same d20. A ship that starts to break apart has its next turn in which to use Quick Fix or Rush Job.',
  },
  {
    id: 'special-shot',
    source: 'Ammunition',
    issue: "It is unclear which shot adds to a weapon's damage and which replaces it.",
    ruling:
      "A mine, and warp, water, waste or acid shot, deals only its own damage. Any other shot is a bonus on the weapon's. Damage that repeats does so at the start of the stricken ship's turns, where no other time is given. A fouled ship needs a cleaning action for each 10 tons or part of them. Where a hit offers two effects, the choice is the attacker's.",
  },
  {
    id: 'mine',
    source: 'Spelljamming Mine',
    issue: 'The entry tells what a mine does after missing, and nothing of a hit.',
    ruling:
      'A mine that hits goes off. One that misses floats where the target was, and on each later turn of the ship that fired it flies up to 3 hexes at the closest ship, if any is 10 hexes away or less.',
  },
  {
    id: 'beholder-weapons',
    source: 'Enemy Ships',
    issue: 'Three hulls list their weapons as special.',
    ruling:
      'The tyrant scout has one dart shot. The tyrant ship and the mother ship have three eyestalk cannons, like the sample. These fire every round, with no loading and no crew.',
  },
  {
    id: 'powercast',
    source: 'PowerCast',
    issue: 'It covers spells of one action and 100 tons a level, and the listed spells stray from that.',
    ruling:
      'The list of rulings outranks the casting time, either way. Ranges and areas grow tenfold, and a part of a hex is not reached. Tonnage goes by the level that the spell acts at, with 100 tons and a 1st-level slot for a cantrip. No slot is high enough for a 9th-level effect. A spell of a bonus action or a reaction that has no ruling takes a ship action like the rest.',
  },
  {
    id: 'powercast-aim',
    source: 'PowerCast',
    issue: 'A powercast area spans hexes, and nothing says how it lies or whether it reaches the crew.',
    ruling:
      "An area catches every ship in it, friends too. A cone, line or cube from the caster points at the target. Any other area is centered on the target, or as near it as takes in the other targets, is in range and spares the caster's ship. A wall passes through the ships that are named. Darts are dealt among the targets in turn. A spell reaches the people on deck only when it is aimed at them, and an area then harms the ship as well. The dice of Hex and its like are added to every attack roll from the caster's ship that hits. The advantage from Silvery Barbs goes to the next roll aboard the caster's ship.",
  },
  {
    id: 'spell-list',
    source: 'Ship Action Spells',
    issue: 'The list and the entries disagree on two schools, and on whether Disable Helm needs concentration.',
    ruling:
      "Where they differ we follow the spell's own entry. The list is used only to tell which classes have the spell.",
  },
  {
    id: 'ship-spells',
    source: 'Ship Action Spells',
    issue: 'Several spells leave their timing open.',
    ruling:
      "A Seiche can be spent once an attack is seen to hit, and turns it into a miss. A hit under Softwood holes the ship first, and then the ship saves. The dice of Ship's Hex are dealt in full whenever an attack gets damage past the threshold. Ships are pushed directly away from the caster.",
  },
  {
    id: 'debris-field',
    source: 'Conjure Debris Field',
    issue: 'Moving in the field costs 2 extra Speed, or else damage.',
    ruling:
      'The field reaches 2 hexes out from its middle. A careful pilot pays 3 Speed for every hex of it. A reckless one pays the usual 1, and the ship takes 4d10 damage, though not twice in one turn.',
  },
  {
    id: 'attunement',
    source: 'Magic Items',
    issue: 'A ship has three attunements, and stacking is not covered.',
    ruling:
      'The ship gets nothing from an item past its third attunement, or from a second figurehead or statue, and the build is then illegal. Any number of cabin boys count as one. A magic shot from a magic weapon has both bonuses. The limit of 20 does not hold for Dexterity that a figurehead or a statue gives.',
  },
  {
    id: 'boarding',
    source: 'Ship Combat',
    issue:
      'The book hands close fighting over to ordinary rounds with side initiative, and never says how boarders get across.',
    ruling:
      'Boarders can cross once the two ships are in the same hex. Open netting first costs them a ship action, since a minute of blows is sure to cut its 10 hit points, and then gives no more cover. The table plays out the deck fight, and sends in who fell and whether a ship was taken, or has it rolled. Hands have AC 12, and a creature fights boarders alone, with its strongest attack. The battle goes on for as long as two sides have ships in it.',
  },
  {
    id: 'mending',
    source: 'Mending Repair',
    issue: 'Mending heals 1d8 in one place and 1d8 plus a modifier in another.',
    ruling:
      "The casting adds the caster's modifier and can be repeated hourly. All the castings together undo a single hit at most, which the request names, and which must have dealt bludgeoning, force, lightning or thunder damage.",
  },
  {
    id: 'shoring-up',
    source: 'Shoring Up',
    issue: 'Eight hours are said to repair the ship fully, beside a table of dice.',
    ruling:
      "A worker's 8 hours use up a load of wood and earn a single roll on the table. The wood aboard goes first, and any more counts as bought in the last port. For a Dockmaster the three useful results heal 5, 10 and 15 more, and the useless one heals 1d12 + 3.",
  },
  {
    id: 'berthed-repairs',
    source: 'Berthed Repairs',
    issue: 'The surcharges for magic name no period.',
    ruling:
      'The shipyard method adds up the daily output and pay of all its workers, with any surcharge for magic due daily for each. A part of a day on the hull costs a whole one. Work on weapons gains nothing from magic: a novice mends 1 point daily for 10 gp, a skilled worker 2 and an expert 3, both for 5 gp a point.',
  },
  {
    id: 'complications',
    source: 'Complications',
    issue: 'Each day away has a 10 percent chance of trouble, with no figures.',
    ruling:
      'Trouble comes on 1 to 10 of a d100, and the table says what kind. The workers are paid for such a day, but make no progress.',
  },
  {
    id: 'unsustainable-damage',
    source: 'Variant: Unsustainable Damage',
    issue: 'It is a variant, and does not say how the maximum returns.',
    ruling:
      "A table must switch it on. A hit that does damage then costs one roll if any of its types is missing from the variant's list. What is lost comes back only at a shipyard, one point with each hit point repaired.",
    options: ['off', 'on'],
  },
  {
    id: 'weapon-focus',
    source: 'Variant Rule: Weapon Focus',
    issue: 'It is a variant, and does not say which weapon is at risk.',
    ruling:
      'A table must switch it on, and it then applies to all sides. Each attack roll is also compared with the armor class of one working weapon, picked at random, which no threshold protects.',
    options: ['off', 'on'],
  },
  {
    id: 'sample-figures',
    source: 'Sample Ship Combat Stat Blocks',
    issue: 'The sample stat blocks name no helm, and their figures are not those of their hulls.',
    ruling:
      "We take a stat block as complete. Its figures are used as printed, save that the blazing arrow's threshold is read as 15, and no Helm Rating is added to its Movement Rating. It has one attack routine a turn, and its weapons are never loaded or crewed.",
  },
  {
    id: 'creatures-as-ships',
    source: 'Sample Ship Combat Stat Blocks',
    issue: 'A dragon is given a ship stat block, but the other creatures are not.',
    ruling:
      'A creature fights like a sample ship with no threshold. Its Speed is a minute of its best movement, so a hex for each 10 ft. It weighs 8 tons if Colossal, 4 if Gargantuan, 2 if Huge and otherwise 1. It has no helm or hull to hole, and itself takes any damage meant for a pilot or a crew. A round gives it one multiattack, its legendary attacks, and one regeneration and recharge, and an aura strikes the crews of enemies in reach as its turn starts. What it has each day it has in each battle, and it spends legendary resistance on the first saves that it fails.',
  },
  {
    id: 'portals',
    source: 'Collapse Portal',
    issue: 'The table lists 5 twice and omits 7, and does not say what becomes of a ship cut in two.',
    ruling:
      'A 6 or a 7 gives the third result, and the printed 0 stands for 10. The threshold applies to the damage. A ship cut in two breaks apart.',
  },
  {
    id: 'drives',
    source: 'Helms',
    issue:
      'The book does not say what happens when a ship has several ways to move, or when figures for a helm are missing.',
    ruling:
      "A rudder drives a ship only when no helm is named, and a bard plays an iambus unless told not to. A forge's workers are the whole crew, and a death helm's captive has as many hit dice as the pilot has levels, unless the request says otherwise.",
  },
  ...BATTLE_RULINGS,
  conversionRuling('What Is A Ship?'),
  ...worldRulings('Speed'),
]);

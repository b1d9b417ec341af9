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
    issue: 'Ships roll initiative, but their turns are called simultaneous.',
    ruling:
      'Ships take turns, and what each does counts at once. A d20 plus the Dexterity modifier sets the order for the whole battle. Ties go by Dexterity score, then by the order of the setup.',
  },
  {
    id: 'ship-saves',
    source: 'What Is A Ship?',
    issue: 'A ship has only physical scores.',
    ruling:
      'The ship makes Strength, Dexterity and Constitution saves, with no proficiency. The pilot makes the others, and a ship with no pilot fails them.',
  },
  {
    id: 'hex-facing',
    source: 'Speed',
    issue: 'Ships turn by 45 degrees, which no hex map allows.',
    ruling:
      'A ship faces one side of its hex, and there is no height. It costs 1 Speed to move a hex ahead, or to turn one side. Spun! turns it two sides. A hex holds any number of ships.',
  },
  {
    id: 'action-budget',
    source: 'Ship Actions',
    issue: 'The book does not say how many can work one station.',
    ruling:
      "A character has one action and one reaction a round, and a station one job. A ship that lists no stations has a kitchen, an engineering crew and navigator's tools. The pilot flies, and has one helm action.",
  },
  ...ATTACK_RULINGS,
  {
    id: 'stunt-costs',
    source: 'Stunt',
    issue: 'Only one stunt has a price in points.',
    ruling:
      "A lifejammer or death helm costs the stunt's dice. Any other helm costs slots, or two ki points, sorcery points or psionic dice for each slot. The advantage from Break Free ends as the ship's next turn starts.",
  },
  {
    id: 'engineering',
    source: 'Engineering Actions',
    issue: 'A Rush Job may have no dice, and the book does not say which actions stack.',
    ruling:
      'A Rush Job rolls at least one d12, and a ship gets one in a battle. Bracing does not stack, and of two amounts of temporary hit points the higher stays.',
  },
  {
    id: 'kitchen',
    source: 'Kitchen Crew Actions',
    issue: "A cook's modifier may be too low to serve anybody.",
    ruling: "A dish feeds at least one person. Without cook's utensils, a batch of cookies is one.",
  },
  {
    id: 'help',
    source: 'Help',
    issue: 'The book does not say when help is declared.',
    ruling:
      'Help comes first, and names its use. Each helper lowers the cost of a stunt, down to the least that the book allows. A speech always works.',
  },
  {
    id: 'wavy',
    source: 'Wavy',
    issue: 'The book does not say how long it lasts.',
    ruling:
      "An engineering crew works the fins, for +4 Speed until the ship's next turn ends. The first time that the ship then turns or backs, it takes the two criticals.",
  },
  {
    id: 'giff-gun',
    source: 'Giff Gun',
    issue: 'The book does not say whose level its d100 goes against.',
    ruling:
      'The level is that of the character who directs the shot. The gun takes a siege action to set up before it can be loaded.',
  },
  {
    id: 'force-cannons',
    source: 'Force Cannons',
    issue: 'They strike a 500 ft square, and any mending stops the break-up.',
    ruling:
      'The gunner picks a hex, and one d20 attacks every ship within 2 hexes of it. A ship that starts to break apart has its next turn to use Quick Fix or Rush Job.',
  },
  {
    id: 'special-shot',
    source: 'Ammunition',
    issue: "The book does not say which shot adds to a weapon's damage.",
    ruling:
      "A mine, and warp, water, waste or acid shot, deals only its own damage. Any other shot adds to the weapon's. Damage that repeats with no stated time comes as each of the target's turns starts. A fouled ship takes an action to clean for each 10 tons, rounded up. Where a hit has two effects to choose from, the attacker chooses.",
  },
  {
    id: 'mine',
    source: 'Spelljamming Mine',
    issue: 'The book does not say what a mine does on a hit.',
    ruling:
      'A mine that hits goes off. One that misses stays where the target was. On each later turn of the ship that fired it, it flies up to 3 hexes at the nearest ship within 10 hexes.',
  },
  {
    id: 'beholder-weapons',
    source: 'Enemy Ships',
    issue: 'Three hulls list their weapons as special.',
    ruling:
      'The tyrant scout has one dart shot. The tyrant ship and the mother ship have three eyestalk cannons, like the sample. They fire every round, and need no crew or loading.',
  },
  {
    id: 'powercast',
    source: 'PowerCast',
    issue: 'The listed spells stray from the rule of one action and 100 tons a level.',
    ruling:
      'The list of rulings outranks the casting time, either way. Ranges and areas grow tenfold, rounded down to whole hexes. Tonnage goes by the level that the spell acts at, and a cantrip has 100 tons and takes a 1st-level slot. No slot gives a 9th-level effect. With no ruling, a spell of a bonus action or reaction takes a ship action.',
  },
  {
    id: 'powercast-aim',
    source: 'PowerCast',
    issue: 'The book does not say how an area lies, or whether it reaches the crew.',
    ruling:
      "An area catches every ship in it, friend or foe. A cone, line or cube from the caster points at the target. Any other area is centered as near the target as takes in the other targets, is in range and spares the caster's ship. A wall passes through the named ships. Darts go to the targets in turn. A spell reaches the people on deck only if aimed at them, and an area then harms the ship too. The dice of Hex and its like add to every attack roll from the caster's ship that hits. The advantage from Silvery Barbs goes to the next roll aboard the caster's ship.",
  },
  {
    id: 'spell-list',
    source: 'Ship Action Spells',
    issue: 'The list and the entries differ on two schools, and on concentration for Disable Helm.',
    ruling: "The spell's own entry stands. The list says only which classes have the spell.",
  },
  {
    id: 'ship-spells',
    source: 'Ship Action Spells',
    issue: 'Several spells have no stated timing.',
    ruling:
      "A Seiche is spent after an attack hits, and turns it into a miss. A hit under Softwood holes the ship before it saves. Ship's Hex deals its dice in full when an attack's damage passes the threshold. Ships are pushed straight away from the caster.",
  },
  {
    id: 'debris-field',
    source: 'Conjure Debris Field',
    issue: 'Moving in the field costs 2 extra Speed, or damage.',
    ruling:
      'The field has a radius of 2 hexes. A careful pilot pays 3 Speed a hex. A reckless one pays 1, and the ship takes 4d10 damage, once a turn.',
  },
  {
    id: 'attunement',
    source: 'Magic Items',
    issue: 'A ship has three attunements, and the book does not say what stacks.',
    ruling:
      'A fourth attunement, or a second figurehead or statue, gives nothing and makes the build illegal. Any number of cabin boys count as one. A magic shot from a magic weapon has both bonuses. A figurehead or statue can raise Dexterity past 20.',
  },
  {
    id: 'boarding',
    source: 'Ship Combat',
    issue: 'The book leaves a deck fight to the usual rules, and does not say how boarders cross.',
    ruling:
      'Boarders cross when the two ships are in the same hex. Open netting first takes them a ship action to cut, and then gives no cover. The table plays out the deck fight and says who fell and whether a ship was taken, or has it rolled. Hands have AC 12, and a creature fights boarders alone, with its strongest attack. The battle goes on while two sides have ships in it.',
  },
  {
    id: 'mending',
    source: 'Mending Repair',
    issue: 'Mending heals 1d8 in one place and 1d8 plus a modifier in another.',
    ruling:
      "It adds the caster's modifier, and can be cast once an hour. All the castings together repair at most one hit, which the request names, of bludgeoning, force, lightning or thunder damage.",
  },
  {
    id: 'shoring-up',
    source: 'Shoring Up',
    issue: 'Eight hours are said to repair the ship fully, beside a table of dice.',
    ruling:
      "A worker's 8 hours use a load of wood and give one roll on the table. The wood aboard goes first, and the rest counts as bought in the last port. For a Dockmaster the three useful results heal 5, 10 and 15 more, and the other heals 1d12 + 3.",
  },
  {
    id: 'berthed-repairs',
    source: 'Berthed Repairs',
    issue: 'The surcharges for magic have no stated period.',
    ruling:
      'A shipyard adds up the daily work and pay of its workers, with a daily surcharge for each who uses magic. Days on the hull are rounded up. Magic does not help with weapons: a novice repairs 1 point a day for 10 gp, a skilled worker 2 and an expert 3, both for 5 gp a point.',
  },
  {
    id: 'complications',
    source: 'Complications',
    issue: 'The book does not say what trouble costs.',
    ruling:
      'Trouble comes on 1 to 10 of a d100, and the table says what kind. The workers are paid for the day, but repair nothing.',
  },
  {
    id: 'unsustainable-damage',
    source: 'Variant: Unsustainable Damage',
    issue: 'The variant does not say how the maximum returns.',
    ruling:
      "A table must switch it on. A hit that deals damage then costs one roll if any of its types is not on the variant's list. Only a shipyard restores the maximum, one point for each hit point repaired.",
    options: ['off', 'on'],
  },
  {
    id: 'weapon-focus',
    source: 'Variant Rule: Weapon Focus',
    issue: 'The variant does not say which weapon is at risk.',
    ruling:
      'A table must switch it on, for all sides. Each attack roll then also goes against the armor class of one working weapon, picked at random, which has no threshold.',
    options: ['off', 'on'],
  },
  {
    id: 'sample-figures',
    source: 'Sample Ship Combat Stat Blocks',
    issue: 'The stat blocks name no helm, and differ from their hulls.',
    ruling:
      "A stat block stands as printed, but the blazing arrow's threshold is 15. No Helm Rating is added to its Movement Rating. It has one attack routine a turn, and its weapons need no crew or loading.",
  },
  {
    id: 'creatures-as-ships',
    source: 'Sample Ship Combat Stat Blocks',
    issue: 'Of the creatures, only a dragon has a ship stat block.',
    ruling:
      'A creature fights like a sample ship with no threshold. Its Speed is a hex for each 10 ft of its best movement. It counts as 8 tons if Colossal, 4 if Gargantuan, 2 if Huge and otherwise 1. It has no helm or hull to hole, and takes any damage meant for a pilot or crew. Each round it has one multiattack, its legendary attacks, and one regeneration and recharge. An aura strikes enemy crews in reach as its turn starts. What it has each day it has in each battle, and it spends legendary resistance on the first saves that it fails.',
  },
  {
    id: 'portals',
    source: 'Collapse Portal',
    issue: 'The table lists 5 twice and no 7, and has no rule for ships.',
    ruling:
      'A 6 or 7 gives the third result, and 0 stands for 10. The threshold applies to the damage. A ship cut in two breaks apart.',
  },
  {
    id: 'drives',
    source: 'Helms',
    issue: 'A ship may have several ways to move, or no figures for its helm.',
    ruling:
      "Unless the request says otherwise, a rudder drives only a ship with no helm, a bard plays an iambus, a forge's workers are the whole crew, and a death helm's captive has a hit die for each of the pilot's levels.",
  },
  ...BATTLE_RULINGS,
  conversionRuling('What Is A Ship?'),
  ...worldRulings('Speed'),
]);

import { rulings } from '../../core/catalog/rulings';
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
      'Each ship rolls a d20 plus its Dexterity modifier, once. A tie goes to the higher Dexterity, then to the ship listed first. Effects apply at once, in turn order.',
  },
  {
    id: 'ship-saves',
    source: 'What Is A Ship?',
    issue: 'Ships make saves but have no minds.',
    ruling: "A physical save adds the bare modifier. A mental save is the pilot's, and fails when there is no pilot.",
  },
  {
    id: 'hex-facing',
    source: 'Speed',
    issue: 'A turn is 45 degrees, but the map is made of hexes.',
    ruling:
      'The map is flat, with six facings. A hex forward or a turn of one face costs 1 Speed. Spun! turns a ship two faces. Ships may share a hex.',
  },
  {
    id: 'action-budget',
    source: 'Ship Actions',
    issue: 'Everyone has at least one action, and stations limit them in no stated number.',
    ruling:
      "A character has one action and one reaction a round. A ship has one kitchen, one engineering crew and one set of navigator's tools unless it says otherwise, and each serves one action a round. The pilot moves the ship and takes one helm action.",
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
    issue: 'A Rush Job can have no dice, and stacking is not covered.',
    ruling:
      'A Rush Job rolls at least 1d12, once a fight for each ship. Neither Bracing nor temporary hit points stack.',
  },
  {
    id: 'kitchen',
    source: 'Kitchen Crew Actions',
    issue: "A cook's modifier can leave nobody to serve.",
    ruling: 'At least one is served. An untrained cook serves one cookie.',
  },
  {
    id: 'help',
    source: 'Help',
    issue: 'Help has three uses and no timing.',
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
    ruling: "The director's level counts. Setting it up takes one siege action before loading.",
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
    issue: 'Only a miss is described.',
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
      'The list of rulings outranks the casting time, either way. Ranges and areas grow tenfold, and a part of a hex is not reached. Tonnage goes by the level that the spell acts at, with 100 tons and a 1st-level slot for a cantrip. No slot is high enough for a 9th-level effect.',
  },
  {
    id: 'spell-list',
    source: 'Ship Action Spells',
    issue: 'The list and the entries disagree on two schools, and on whether Disable Helm needs concentration.',
    ruling: 'The entries win. Classes come from the list.',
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
      'A hex costs 3 Speed, or 1 Speed and 4d10 damage once in that turn. The field is one hex and all within 2 of it.',
  },
  {
    id: 'attunement',
    source: 'Magic Items',
    issue: 'A ship has three attunements, and stacking is not covered.',
    ruling:
      'A fourth attuned item, a second figurehead or a second statue makes the build illegal and has no effect. Cabin boys share one attunement. The bonuses of a magic weapon and magic shot add up. Figureheads and statues may raise Dexterity past 20.',
  },
  {
    id: 'boarding',
    source: 'Ship Combat',
    issue: 'Close fighting switches to side initiative and 6-second rounds, with no rules for boarding.',
    ruling:
      'Ships in one hex may board. The caller reports the losses or the capture. A fight ends when one side is left.',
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
      "A worker's 8 hours use up a load of wood and earn a single roll on the table. For a Dockmaster the three useful results heal 5, 10 and 15 more, and the useless one heals 1d12 + 3.",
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
    ruling: 'A d100 of 10 or less brings a roll on the table. That day is billed and repairs nothing.',
  },
  {
    id: 'unsustainable-damage',
    source: 'Variant: Unsustainable Damage',
    issue: 'It is a variant, and does not say how the maximum returns.',
    ruling:
      'It is off by default. When on, it rolls once for each damaging hit that has any type outside its list. Only berthed repairs restore the maximum, point for point.',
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
    issue: 'The samples stray from their hulls and list no helm.',
    ruling:
      "A sample's Movement Rating is its whole Speed. It needs no loading or crew, and acts once a turn. It fights with its printed figures, except that the blazing arrow's threshold is 15.",
  },
  {
    id: 'creatures-as-ships',
    source: 'Sample Ship Combat Stat Blocks',
    issue: 'A dragon is given a ship stat block, but the other creatures are not.',
    ruling:
      'A creature fights like a sample ship with no threshold. Its Speed is a minute of its best movement, so a hex for each 10 ft. It weighs 8 tons if Colossal, 4 if Gargantuan, 2 if Huge and otherwise 1. It has no helm, takes any damage meant for a pilot itself, and regenerates once a round.',
  },
  {
    id: 'portals',
    source: 'Collapse Portal',
    issue: 'The table lists 5 twice and omits 7, and does not say what becomes of a ship cut in two.',
    ruling:
      'The third band is 6-7, and the 0 is a 10. The threshold applies to the damage. A ship cut in two breaks apart.',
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
]);

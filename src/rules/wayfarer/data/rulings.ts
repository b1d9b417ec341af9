import { rulings } from '../../core/catalog/rulings';
import { BATTLE_RULINGS } from './battle-rulings';

export const RULINGS = rulings([
  {
    id: 'mr-vs-dex',
    source: 'Speed',
    issue: 'Movement Rating is defined as the Dexterity modifier, yet eight hulls print a different one.',
    ruling:
      'The printed Movement Rating stands, and a later change of Dexterity moves it by the change in the modifier. The alternative always uses the modifier.',
    options: ['printed', 'dex-modifier'],
  },
  {
    id: 'printed-modifiers',
    source: 'Ship Identification',
    issue: 'Six hulls print an ability modifier that does not fit the score, and some averages do not fit their dice.',
    ruling:
      'The catalog shows what is printed. Rolls use the modifier that the score really gives, and the printed dice.',
  },
  {
    id: 'hull-variants',
    source: 'Ship Identification',
    issue: 'Each variant hull gets only a few words.',
    ruling:
      'A variant keeps every figure of its base hull that those words do not change. A new Dexterity gives a new Movement Rating, and the wild flitter costs half a flitter.',
  },
  {
    id: 'unpriced',
    source: 'Extra Modifications',
    issue: 'The iambus, three helms, all modifications, special shot and most magic items have no price.',
    ruling:
      'They have no costGp. A total leaves them out and lists them as unpriced, unless the request gives a price.',
  },
  {
    id: 'mounts',
    source: 'Ship Weapons',
    issue: 'A light weapon fits a heavy mount, but the odd weapons have no stated mount.',
    ruling:
      'Giff guns and rams need no mount, and force cannons need a heavy one. The bombard, dart shot and eyestalk cannon fit only the hulls that come with them.',
  },
  {
    id: 'ram-fitting',
    source: 'Rams',
    issue: 'A ram has a weight and costs half the ship, with no word on which price or where the weight goes.',
    ruling:
      'It costs half the bare hull. Its weight comes out of cargo and does not add to tonnage. A ship carries at most one ram, one set of blades and one of claws.',
  },
  {
    id: 'caster-level',
    source: 'Helm Rating',
    issue: 'The list of classes omits the druid and says nothing of rounding or a maximum.',
    ruling:
      "Druid levels count in full. Each class's share rounds down before they are added. Any listed class or innate magic gives at least level 1, Mercane Touched then triples it, and every helm stops at 20.",
  },
  {
    id: 'shared-helms',
    source: 'Helms',
    issue: 'Several creatures can feed one helm, and the sums are loosely worded.',
    ruling:
      'A series helm uses the lowest level plus 1 for each other seat, and is priced by the seat. A pool uses the highest plus 1 for each other psion. A ki helm adds 1 for each monk besides the pilot. A grand helm averages. A forge has one level for 25 workers, and no power at level 0.',
  },
  {
    id: 'tinkered-helm',
    source: 'Tinkered Helm',
    issue: 'A roll of 1 stalls the helm and may break it, with no odds given.',
    ruling:
      'The d20 is rolled as each round starts. On a 1 Speed is 0, and a 1 on a d4 breaks the helm until a ship action repairs it. Outside combat its level is 10.',
  },
  {
    id: 'lifejammer',
    source: 'Lifejammer Helm',
    issue: 'Its level is rolled only for combat.',
    ruling:
      "One d20 holds for the whole fight, and outside combat the level is 1. That roll, each stunt and each hour flown all lower the pilot's hit point maximum.",
  },
  {
    id: 'death-helm',
    source: 'Death Helm',
    issue: 'The captive must save or die every turn, yet powers the ship for days.',
    ruling:
      'One failed save ends its saves and its attempts to escape, and the body goes on powering the helm. The level is its remaining hit dice, of which each day flown takes one.',
  },
  {
    id: 'no-helm-rating',
    source: 'Helm Rating',
    issue: 'An orbus has no stated rating, and a rudder gives none.',
    ruling:
      "The request sets an orbus's rating, which is otherwise 0. A rudder and a smalljammer have rating 0. A rudder sets Dexterity to 12 and Movement Rating to 1.",
  },
  {
    id: 'speed-floor',
    source: 'Ship running',
    issue: 'Only a lack of crew is said to stop a ship, but a Movement Rating can be negative.',
    ruling:
      'Add Movement Rating, Helm Rating and bonuses, and double the sum for a bard playing an iambus. Take off losses, to no less than 1, then halve for a short crew. With no pilot, or when stalled, grappled or anchored, Speed is 0.',
  },
  {
    id: 'crew-count',
    source: 'Crew Requirements',
    issue: 'The book does not say who counts as crew.',
    ruling:
      'Everyone able to work counts, the pilot too. Training Upkeep halves the minimum, rounding up. More than the maximum is a warning, not an illegal build.',
  },
  {
    id: 'weapon-crew',
    source: 'Crew',
    issue: 'Weapon crews are an optional sidebar, which skips some weapons.',
    ruling:
      "The sidebar applies, on top of the hull's minimum, and a weapon without its crew cannot be worked. The bombard needs 8, blades 4, claws 2 for each 50 tons or part of it, and rams nobody. The alternative is one hand for each weapon.",
    options: ['sidebar', 'one-each'],
  },
  {
    id: 'armor-plating',
    source: 'Armor Plating',
    issue: 'Each use after the first costs 1 Movement Rating, but there are two kinds of use.',
    ruling:
      'Both kinds count together, so the limit of four uses costs 3. Any plating for threshold makes shoring up use 100 lb of wood.',
  },
  {
    id: 'rigging-and-stripping',
    source: 'Improved Rigging',
    issue: 'The penalties of rigging and stripping begin with the second use.',
    ruling:
      'Each use gives 1 Movement Rating. Rigging once, twice and three times multiplies the minimum crew by 1, 1.5 (rounded up) and 2. Stripping costs 0, 1 and 2 armor class in all.',
  },
  {
    id: 'material',
    source: 'Material Improvements',
    issue: 'A rebuild is timed like a berthed repair, of no stated size, and the line on wood is garbled.',
    ruling:
      "It takes the time and money of repairing all the hull's hit points. The threshold rises to at least 10, or 15 for metal. The material applies before any other change.",
  },
  {
    id: 'wheel-rudder',
    source: 'Wheel-Rudder',
    issue: 'Free turning equals the Dexterity modifier, which may be negative.',
    ruling: 'It is fitted once, and gives that many free turns each round, never fewer than 0.',
  },
  {
    id: 'travel-pace',
    source: 'Speed',
    issue: 'Spelljamming speed has no figure.',
    ruling:
      'A ship covers 100 million miles in 24 hours at the helm, as in the official rules, whatever its Speed. A short crew halves that. A full grand helm or a played iambus doubles it, once. Air and tactical legs move at Speed × 100 ft a minute.',
  },
  {
    id: 'helm-shifts',
    source: 'Powering Helms',
    issue: 'A pilot lasts 8 hours, and longer stints borrow the forced march rule.',
    ruling:
      'A day holds up to three 8-hour shifts, one for each pilot or team. The clock runs through the rests on the way and stops on arrival. A pilot who stays on risks a level of exhaustion every hour, with a Constitution save at DC 11, then 12, and so on. No rest is needed on a tinkered, forge, lifejammer or death helm, an orbus or a rudder.',
  },
  {
    id: 'air',
    source: 'Purify or Contaminate Air',
    issue: 'Air has three grades and no durations.',
    ruling:
      'Fresh air lasts 120 days × maximum crew ÷ breathers. Foul air lasts as long again, and then turns deadly. Purifying goes back to the start of the next better grade.',
  },
  {
    id: 'upkeep',
    source: 'Daily Works',
    issue: 'The book prices neither wages nor food.',
    ruling:
      'SRD rates apply: 2 gp a day for a hired hand and 5 sp a day to feed one. The whole crew is paid, eats and breathes. A barrel of rations removes the cost of food. Tea and brine each cost 1 gp a day for the ship. A forge helm burns 100,000 gp in 365 days.',
  },
  {
    id: 'daily-works',
    source: 'Daily Works',
    issue: 'Benefits take a couple of days to start, and Direction can cut more days than a voyage has.',
    ruling:
      'A character keeps up one work, whose benefit starts on the third day. Direction rolls once a voyage and never shortens it below 2 days. Improvised shot keeps at least one damage die.',
  },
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

import { rulings } from '../../core/catalog/rulings';

export const RULINGS = rulings([
  {
    id: 'ship-price',
    source: 'Armaments',
    issue: 'Weapons cost extra and a listed ram is part of the ship, but no helm has a price.',
    ruling:
      "A hull's price includes any ram that is not marked optional. Helms are listed as unpriced and stay out of the total. Prices by the ton use the ship's tonnage, and star charts cost 100 gp.",
  },
  {
    id: 'weapon-mounts',
    source: 'Armaments',
    issue:
      'Standard weapons take no cargo space and extra ones are capped, but nothing says what may replace a standard weapon.',
    ruling:
      "Every printed weapon is a free mount for one weapon of its Tonnage or less, and any printed ram is a free ram mount. All other weapons, and all turrets, must fit both the cargo space and half the ship's tonnage.",
  },
  {
    id: 'medium-catapult',
    source: "Ships' Weapons",
    issue: 'The table gives the medium catapult 4 hexes and a crew of 2/2/1. Four stat blocks give 3 hexes and 1/1/1.',
    ruling:
      'The table is used, while hull entries keep their printed figures. With stat-block, every medium catapult has 3 hexes and 1/1/1.',
    options: ['table', 'stat-block'],
  },
  {
    id: 'turrets',
    source: 'Turrets',
    issue: 'Turrets come in three sizes, and the cannon has no size.',
    ruling:
      'A cannon needs a heavy turret. Every shot from a turret takes one more action to aim. A ram cannot have one.',
  },
  {
    id: 'modification-stacking',
    source: 'Multiple Modifications',
    issue: 'Maneuverability helps set AC and runs from 0 to 5, and stripping has no stated limit.',
    ruling:
      'Each modification is fitted once. Changes to MP are summed and then held between 0 and 5, and they never change AC. Extra rigging multiplies the minimum crew by 1.5, rounded down.',
  },
  {
    id: 'increased-thickness',
    source: 'Hull Armor',
    issue: 'The flitter is barred for having no cargo space, yet it lists half a ton.',
    ruling:
      'The hull needs 1 ton of printed cargo space. A fifth of the printed figure goes first, and fractions are kept.',
  },
  {
    id: 'stronger-materials',
    source: 'Hull Armor',
    issue: 'A new material changes AC and hit points, but no figures are given.',
    ruling:
      'The five materials of the stat blocks are allowed. AC moves by the difference in base AC, and hit points, threshold and kinetic energy are worked out again.',
  },
  {
    id: 'crew-limits',
    source: 'Appendix 5: Standard Ships',
    issue: 'The cog and the drakkar need more crew than their maximum.',
    ruling: 'Both are served as printed. A crew above the maximum is only a warning, on any hull.',
  },
  {
    id: 'helm-tonnage',
    source: 'Power Sources',
    issue: 'The deathspider is 158 tons, and its lifejammer is rated for 100.',
    ruling:
      'A hull can always use its printed power type. Any other helm outside its range makes the build illegal. Tables are read at the printed tonnage.',
  },
  {
    id: 'helm-boost',
    source: 'Standard Helm',
    issue: 'The cost of a higher rating may be a total or a step.',
    ruling:
      'Each cell is the whole cost on top of SR 1, which must be running. Slots count by level and any surplus is lost. A new boost is paid in full and starts the 10 minutes again.',
  },
  {
    id: 'furnace',
    source: 'Furnace',
    issue: 'A very rare item lasts 2 months in the text and 16 weeks in the table, and the blast has no radius.',
    ruling:
      'The table is used. A second item gives SR 3 for as long as the first lasts. On a d100 of 25 or less the furnace is destroyed, the hull takes 10d10 fire damage and everyone aboard saves.',
  },
  {
    id: 'forge-space',
    source: 'Forge',
    issue: 'Two tons of forge are 200 cubic yards, while a ton of cargo is 25.',
    ruling:
      'Cargo keeps 25 cubic yards a ton. A forge takes 2 tons of the hull, not of the cargo space, for each 50 dwarves or part of 50. Only full months bring income.',
  },
  {
    id: 'lifejammer-recovery',
    source: 'Lifejammer',
    issue: 'A long rest gives back half the lost maximum, and the other half is not mentioned.',
    ruling: 'Half comes back, once. The rest needs greater restoration.',
  },
  {
    id: 'nonmagical-speed',
    source: 'Nonmagical Engines',
    issue: 'These engines stop at 17 mph, yet any device is said to give cruising speed.',
    ruling: 'A nonmagical engine covers 408 miles a day and never cruises.',
  },
  {
    id: 'air-supply',
    source: 'Tonnage',
    issue: 'A ton holds 1d4 + 4 months of air for one Medium creature, with no rule for a whole crew.',
    ruling:
      'One roll covers each filling. The days are tonnage × roll × 28 ÷ load. Tiny and Small count ½, Medium 1, Large 2, Huge 4 and Gargantuan 8. The crew is Medium, and no helmsman is added to it.',
  },
  {
    id: 'air-quality',
    source: 'Air Quality',
    issue: 'Fouled and deadly air are named but never defined.',
    ruling:
      'Fouled air lasts as long as the fresh air did and carries no penalty. Deadly air suffocates by the usual rules.',
  },
  {
    id: 'rumor-chance',
    source: 'Outfitting',
    issue: 'The chance is 20% plus 5% a week, but the example has 30% after three weeks.',
    ruling: 'It is 20% plus 5% for each full week, up to 100%. It is rolled only when the 10% roll for stock fails.',
  },
  {
    id: 'wages',
    source: 'Crews',
    issue: 'Pay is by the standard month, which is not defined.',
    ruling:
      'A month is always 28 days, and one that is begun is paid in full. Specialists also get two months in advance.',
  },
  {
    id: 'crew-rating',
    source: 'Initial Crew Status',
    issue: "The majority sets a crew's status, but there may be no majority.",
    ruling:
      'The status is the highest that more than half the crew meets or beats. It is set again once under 20% of the original crew is left.',
  },
  {
    id: 'crew-advancement',
    source: 'Increasing Crew Status',
    issue: 'The steps take one month, two more and three more.',
    ruling:
      'They take 28, 56 and 84 days of travel. Days, trips in the Flow and battles start from nothing at each step. A new captain or ship turns a crack crew into a trained one.',
  },
  {
    id: 'cruise-speed',
    source: 'Traveling in Wildspace',
    issue: '100 million miles a day is not 4 million an hour.',
    ruling: 'The daily figure is used, and minutes are not rounded.',
  },
  {
    id: 'cruise-power',
    source: 'Traveling in Wildspace',
    issue: 'A slot level buys an hour, while trips take days.',
    ruling:
      'Power is taken to be unbroken and its cost is reported: one slot level for each hour begun. Hours without power cover no distance.',
  },
  {
    id: 'travel-methods-swapped',
    source: 'Very Close Bodies',
    issue: 'The Short Way adds the two orbits and the Long Way subtracts them.',
    ruling:
      'The two are swapped back. The Short Way takes the difference, as whole days plus an hour for each full 0.04 of a day. The Long Way takes the sum, rounded up to days. With as-printed they stay as written.',
    options: ['corrected', 'as-printed'],
  },
  {
    id: 'travel-average',
    source: 'Very Close Bodies',
    issue: 'Method 3 averages two rounded figures, and Method 4 needs a chapter that is empty.',
    ruling:
      'The unrounded values are averaged and then rounded up to days. Method 4 is not offered. Each method gives cruising time only.',
  },
  {
    id: 'close-bodies',
    source: 'Very Close Bodies',
    issue: 'A very short trip takes only the two gravity wells, with nothing said of weather or warm-up.',
    ruling:
      'The cruise is dropped when it is shorter than the two wells together, before weather. Warm-up still counts.',
  },
  {
    id: 'weather',
    source: 'Atmospheric Effects on Flight Times',
    issue: 'The effects add up without limit.',
    ruling:
      'One wind applies, with rain or snow on top. Speed does not fall below 0. Weather lengthens the gravity well but not the warm-up, which belongs to the takeoff leg. A hurricane forbids the leg.',
  },
  {
    id: 'air-speed',
    source: 'In Atmosphere',
    issue: 'A ship flies 60 feet a round for each SR, with no map scale or hourly speed.',
    ruling:
      'An hour is 600 rounds. In the air a hex is 60 feet and the air ranges apply, with disadvantage at long range. A ship that moved no hex on its last turn is hovering.',
  },
  {
    id: 'landing',
    source: 'Landing Surface',
    issue: 'The sidewheeler has an even chance of land or water, and an unfit hull crashes.',
    ruling:
      'A d2 is rolled once for a sidewheeler: 1 is land and 2 is water. Landing on the wrong surface is a crash, with no check.',
  },
  {
    id: 'shell-crossing',
    source: 'Locate Portal',
    issue: 'A portal lies within 2d10 days, but no trip includes that time.',
    ruling:
      'Each crossing adds 2d10 days, or none with create portal or a passage device. A flow leg is only its 10d10 days.',
  },
  {
    id: 'hex-size',
    source: 'Tactical Movement',
    issue: 'A hex is 150 feet, but one passage says 500 yards.',
    ruling:
      'A hex is 150 feet, for spells as well. An attack calculation is in space, with the weapon ready and bearing.',
  },
  {
    id: 'capture-tonnage',
    source: 'Encounters, Evasion, and Running Away',
    issue: 'One passage has 10 tons slow a ship down, and another 1 ton.',
    ruling:
      "It takes 10 tons to start an encounter. The house rule's tonnage blocks an escape and serves as a decoy. To escape, a ship must start its turn 26 hexes or more from every such body.",
    options: ['1', '10'],
  },
  {
    id: 'initiative',
    source: 'The Turn Sequence and Initiative',
    issue: 'The helmsman rolls and everyone declares first, with no word on ties or Dexterity.',
    ruling:
      'Each ship rolls d20 + MP + crew status once. Ties go to MP, then SR, then the order of the setup. Declaring is done at the table; only ram notices are tracked.',
  },
  {
    id: 'reverse',
    source: 'Movement',
    issue: 'Backing costs one extra SR, with an unexplained minimum of 1.',
    ruling: 'A hex astern costs 2 SR, but a ship at SR 1 may still back one hex.',
  },
  {
    id: 'turning',
    source: 'Movement',
    issue: 'MP turns come before a hex of movement, yet a ship at SR 0 can maneuver.',
    ruling:
      'SR and MP come back each turn and need not be spent. A ship that stays in its hex may spend up to 3 MP. The free turn at the end needs a working helm.',
  },
  {
    id: 'drift',
    source: 'Movement',
    issue: 'A ship without power keeps its last speed, which is not defined.',
    ruling: 'Each turn it repeats the length and direction of its last straight run, whichever way it faces.',
  },
  {
    id: 'weapon-crew-shortage',
    source: 'Effects of Crew Losses on Ship Performance',
    issue:
      'A full team fires every turn and each missing member adds an action, with no account of how actions build up.',
    ruling:
      'A shot takes load + aim + fire actions, plus one for each missing member. Each member gives one action a round and the work carries over, for one shot a round at most. A specialist stands in for one missing member. Weapons start unloaded. With no-extra-actions nothing is added for the missing.',
    options: ['extra-actions', 'no-extra-actions'],
  },
  {
    id: 'firing-arcs',
    source: "Ships' Weapons",
    issue: 'Weapons fire along one line of hexes, but most have no printed facing, and an optional rule frees them.',
    ruling:
      'A weapon has one of six facings: the printed one, or else the chosen one, or else forward. It fires along that line. Turrets and shots within a hex ignore facing. fields-of-fire uses the optional rule, and none ignores facing altogether.',
    options: ['fixed-line', 'fields-of-fire', 'none'],
  },
  {
    id: 'fields-of-fire-shape',
    source: 'Fields of Fire (Optional Rule)',
    issue: 'Bow and stern weapons cover lines set by three hexes.',
    ruling:
      'Under that option they cover the 120° wedge with its edges, and have advantage along its center line. Other weapons fire anywhere.',
  },
  {
    id: 'stray-shots',
    source: "Ships' Weapons",
    issue: 'A miss flies on every round, without end.',
    ruling:
      'No aimed shot passes its range. A miss starts at the end of its range and flies as far again on each later turn of the firer, attacking every ship that it meets with disadvantage. It is dropped when it hits or is 26 hexes from all ships.',
  },
  {
    id: 'jettison',
    source: "Ships' Weapon Special Properties",
    issue: 'A jettison has an attack bonus, but it also calls for a save and cannot target a ship.',
    ruling:
      'It makes no attack roll and does nothing to the hull. Exposed crew in its radius save at DC 12. It may fire within its own hex.',
  },
  {
    id: 'cannon-powder',
    source: 'Firearms',
    issue: 'A cannon shot costs 2 gp, and firing it burns 10 lb of powder.',
    ruling: 'Both are charged, which makes 127 gp a shot.',
  },
  {
    id: 'damage-threshold-boundary',
    source: 'Damage Threshold',
    issue: 'Chapter 3 ignores damage below the threshold. Chapter 4 also ignores damage equal to it.',
    ruling: 'Damage must exceed the threshold, and then all of it counts. With equal-damages it need only reach it.',
    options: ['equal-ignored', 'equal-damages'],
  },
  {
    id: 'threshold-scope',
    source: 'Damage Threshold',
    issue: 'Wooden ships have no threshold against fire, but three materials are a kind of wood.',
    ruling:
      'Wood, dense wood and living plant all count. Mounted weapons have no threshold. The critical hits of 50 and 100 points ignore it.',
  },
  {
    id: 'critical-trigger',
    source: 'Critical Hits',
    issue: 'A critical hit rolls on a table, with nothing said of dice or the threshold.',
    ruling:
      'A natural 20 against a hull, with a ship weapon, a ram or a shear, hits and rolls on the table even when the threshold stops the damage. No dice are doubled. A natural 1 misses. Other attacks score no critical hit.',
  },
  {
    id: 'half-hit-points',
    source: 'Hit Points',
    issue: 'Falling below half causes a critical hit, perhaps more than once.',
    ruling:
      'It happens each time that the mark is crossed, whatever the cause. No critical hit is rolled at 0 hit points.',
  },
  {
    id: 'critical-results',
    source: 'Critical Hits',
    issue: 'Some results may have no target, and some have no effect.',
    ruling:
      'The same damage means what the attack rolled, or 0 without an attack. A result with no target is rolled again; under a dice mode the next row that has one is taken, wrapping round. Hull Holed is only recorded. A minute is 10 rounds, and each timed loss runs by itself.',
  },
  {
    id: 'spelljammer-shock',
    source: 'Spelljammer Shock',
    issue: 'Helmsmen save and other magical engines stop, but not every helm is sorted.',
    ruling:
      'Users of a standard helm, a crown or a series helm save. A nonmagical engine is immune. Every other source stops for 1d4 hours with no save.',
  },
  {
    id: 'fire',
    source: 'Fire',
    issue: 'A fire grows by a die each round, but one from a critical hit has no die.',
    ruling:
      "It uses d6s: none at first, then 1d6, 2d6 and so on at the start of the ship's turns. Each firefighter takes a die away before the roll, and with none left the fire is out. The marks of 10% and 40% are of maximum hit points.",
  },
  {
    id: 'sailing-crew',
    source: 'Effects of Crew Losses on Ship Performance',
    issue: 'The bands leave out exactly a half and exactly a quarter.',
    ruling:
      'With no sailors MP falls by 4. Otherwise the minimum loses nothing, half of it 1, a quarter 2 and fewer 3, with those marks rounded down. Gunners are not sailors, and the helmsman is one only on a 1-ton ship. The sheet shows the reduced MP.',
  },
  {
    id: 'debris',
    source: 'Debris',
    issue: 'Debris attacks as a small, medium or large jettison, and no jettison has those sizes.',
    ruling:
      'They are the light, medium and heavy jettison. Speed is the hexes moved in that turn. All exposed crew save for each hex, and the hull is unharmed.',
  },
  {
    id: 'morale-checks',
    source: 'Morale (Optional Rule)',
    issue: 'The check has no DC, and one trigger is garbled.',
    ruling:
      "Morale is off unless switched on. Then a round with any trigger ends in one DC 10 Wisdom save with the captain's bonus, and a failure is a surrender. The garbled trigger is 50 hit points or fewer. A lasting trigger counts once.",
    options: ['off', 'on'],
  },
  {
    id: 'shared-hex',
    source: 'Short-Range Combat',
    issue: 'A ship whose hex is entered fires back, yet reactions are said to wait a round.',
    ruling:
      "It fires at once, and then the others there in initiative order. Only ready weapons fire, and that is their shot for the round. To have the initiative is to be taking one's turn.",
  },
  {
    id: 'ram-damage',
    source: 'Ramming',
    issue:
      'Chapter 3 gives 1d10 for each 25 hit points and hex. Chapter 4 and the stat blocks give dice by kinetic energy.',
    ruling:
      'Chapter 4 is used. hit-points takes the damage, the 2% lock chance and the grappling ram of Chapter 3 together, counting maximum hit points.',
    options: ['kinetic-energy', 'hit-points'],
  },
  {
    id: 'blunt-ram',
    source: 'Ram Types',
    issue: 'Two stat blocks print other dice for the blunt ram, and one of its lines says piercing.',
    ruling:
      'Every blunt ram rolls d10, or d4 when weakened; hull entries keep their printed dice. That line is about the blunt ram.',
  },
  {
    id: 'grappling-ram',
    source: 'Ram Types',
    issue: 'One passage gives 2d10, Ship Shaken and 8 actions to release. Another gives no damage and 3 actions.',
    ruling: 'It deals no damage and no critical hit. Releasing takes 3 actions and resetting takes 8.',
  },
  {
    id: 'ram-lock',
    source: 'Ram Types',
    issue: 'The chance to lock is 2% for each 25 hit points, or 5% for each ton of the target.',
    ruling:
      'It is 5% a ton, so a target of 20 tons always locks. A ship may try to pull free once a turn, and spends the SR whether or not it succeeds.',
  },
  {
    id: 'ram-run',
    source: 'Ramming',
    issue: 'A ram needs a straight run and 3 rounds of notice, and neither is measured.',
    ruling:
      "The run is the forward hexes of this turn since the last change of facing, with the target's hex. Notice given in round N is good from round N + 3. Without it the rammer is shaken, hit or miss. A ship with no ram can only crash. An attack calculation assumes notice and the best SR.",
  },
  {
    id: 'ram-size',
    source: 'Size and Ramming',
    issue: 'The limits are a tenth and three times the tonnage, with an unclear exception for grappling rams.',
    ruling:
      'Outside the limits there is no attack, and the smaller ship checks for a crash. Exactly three times is allowed. A grappling ram ignores only the lower limit.',
  },
  {
    id: 'head-on',
    source: 'Ramming and Ship Positions',
    issue: 'Head-on is not defined.',
    ruling:
      "The rammer enters through the target's front side. A counter-ram rolls its own die for the attacker's kinetic energy, and cannot itself be countered.",
  },
  {
    id: 'no-helmsman',
    source: 'Ramming',
    issue: "The navigator's proficiency stands in when nobody is at the helm, but the helms are not listed.",
    ruling:
      "That is every helm but the standard helm, the crown, the series helm and the pool. It also stands in for the helmsman's modifier in checks.",
  },
  {
    id: 'crash',
    source: 'Crashes',
    issue: "The struck ship takes the other's hit points, with nothing said of timing, thresholds or equal ships.",
    ruling:
      'Hit points are those before the crash, and both thresholds apply. Between equal ships the mover crashes. A deliberate crash has no check.',
  },
  {
    id: 'shear',
    source: 'Shearing Attacks',
    issue: 'A shear has no target number and no duration.',
    ruling:
      'It is an attack against AC in the same hex, once a turn and in place of a ram. A counter-shear cannot be countered. Each lost MP takes one worker-day and 20 gp to restore.',
  },
  {
    id: 'grapple',
    source: 'Grappling and Boarding',
    issue: 'Hooks have no roll, and a tenth of the tonnage is seldom a whole number of lines.',
    ruling:
      "Lines are rounded up. A hook is one crew action, at +2 unless given, against the ship's AC, and a ship throws at most one for each 5 feet of keel in a round. A ballista may shoot a line with its own attack, for no damage.",
  },
  {
    id: 'towing',
    source: 'Towing',
    issue: 'The higher SR moves both ships, though their weight may be too much for it.',
    ruling:
      "Current ratings are compared, and the winner's is capped at the best that its table gives for both ships' tonnage. Outside its range neither moves.",
  },
  {
    id: 'pursuit',
    source: 'Pursuit',
    issue: 'The DC rises each round and the quarry is lost after 2 minutes.',
    ruling: 'There is one check. A delay of 20 rounds makes it DC 35, and one of 21 fails without a roll.',
  },
  {
    id: 'yard-repair',
    source: 'Repairs',
    issue: 'Below half, a point takes 2 days and 40 gp, however many work on it.',
    ruling:
      'Those are worker-days, and apply until half the maximum, rounded up. The days are worker-days ÷ workers, rounded up, with 50 workers at most. Weapons are mended at the normal rate. A hull at 0 cannot be repaired.',
  },
  {
    id: 'crew-repair',
    source: 'Repairs',
    issue: 'A person mends a point a week, with materials that have no price.',
    ruling:
      'This is the underway method. Materials are 10 gp a point, or free when gathered, and the rate is the same below half. Critical hits on 19 and 20 last until skilled workers redo those points.',
  },
  {
    id: 'repair-vessel',
    source: 'Repair Vessel',
    issue: 'The spell cannot mend lost material, which hit points do not record.',
    ruling:
      'It restores (slot level + 1)d10. Fire, acid and disintegration damage is tracked apart, and the spell passes it over.',
  },
  {
    id: 'hull-formulas',
    source: 'Spelljammer Architecture',
    issue: "The book names what sets a hull's figures, but prints no formulas.",
    ruling:
      'Formulas fitted to the 23 stat blocks serve for custom hulls and new materials. Tons are keel × beam ÷ 100. Hit points, threshold and base AC follow the material; AC adds size and MP. Cargo is half the tons, and the most crew is the tonnage.',
  },
  {
    id: 'crew-casualties',
    source: 'Deck Crew Casualty',
    issue: 'Blows strike crew members, who have no statistics and no place on the deck.',
    ruling:
      'A sailor has AC 12, 11 hit points and +0 to saves unless the crew says otherwise. One blow that reaches those hit points takes a sailor out of the fight; lesser wounds are not tracked. Everyone in the crew is exposed, and is spread evenly over keel × beam, so a radius catches its share of them, and at least one. Sailors are lost before gunners.',
  },
  {
    id: 'battle-power',
    source: "Ship's Rating",
    issue: "A battle's speed depends on fuel that a ship's record may not list.",
    ruling:
      "A ship starts a battle at its best rating, or at a chosen one, with that boost already paid for. A lapsed boost falls to the base rating until it is bought again. Fuel runs out only where the pilot's slot levels or the victim's hit points are given. A furnace starts on one item.",
  },
]);

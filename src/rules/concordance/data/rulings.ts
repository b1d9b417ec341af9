import { rulings } from '../../core/catalog/rulings';

export const RULINGS = rulings([
  {
    id: 'ship-price',
    source: 'Armaments',
    issue: 'Weapons cost extra and a listed ram is part of the ship, but no helm has a price.',
    ruling:
      "Only an optional ram costs extra. Since the book sells no helm, the bill names helms as unpriced and does not count them. Anything sold by the ton goes by the ship's tonnage, and star charts cost 100 gp.",
  },
  {
    id: 'weapon-mounts',
    source: 'Armaments',
    issue:
      'Standard weapons take no cargo space and extra ones are capped, but nothing says what may replace a standard weapon.',
    ruling:
      "Any weapon may take the place of a printed one that is at least as heavy, and any ram that of a printed ram, at no cost in cargo. The rest, and every turret, come out of the cargo space and may total half the ship's tonnage at most.",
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
      "The power type in a stat block is legal on that hull whatever its table says. Every other helm must be rated for the hull's printed tonnage, which also picks the row.",
  },
  {
    id: 'helm-boost',
    source: 'Standard Helm',
    issue: 'The cost of a higher rating may be a total or a step.',
    ruling:
      'A cell is the full price of that rating, paid on top of a running SR 1. A slot is worth its level and gives no change. Boosting again earns no credit for the last boost, and buys a fresh 10 minutes.',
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
      'They take 28, 56 and 84 days of travel, and no day, Flow trip or battle counts toward two steps. A crack crew slips to trained when it changes captain or ship.',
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
      'The mean is taken before any rounding, and is then raised to whole days. The methods leave out takeoff and landing, and there is no fourth.',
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
      'One wind applies, with rain or snow on top, and speed never goes below 0. A takeoff includes its warm-up, but only the gravity well is slowed. Nothing flies in a hurricane.',
  },
  {
    id: 'air-speed',
    source: 'In Atmosphere',
    issue: 'A ship flies 60 feet a round for each SR, with no map scale or hourly speed.',
    ruling:
      'A map in the air has 60-foot hexes, and 600 rounds make an hour. Weapons go by their ranges in feet, and shoot past the first figure with disadvantage. Staying in one hex for a turn counts as hovering until the next.',
  },
  {
    id: 'landing',
    source: 'Landing Surface',
    issue: 'The sidewheeler has an even chance of land or water, and an unfit hull crashes.',
    ruling:
      'Each sidewheeler settles the matter for good with a d2: land on 1, water on 2. A hull that comes down where it does not belong crashes, and cannot roll to avoid it.',
  },
  {
    id: 'shell-crossing',
    source: 'Locate Portal',
    issue: 'A portal lies within 2d10 days, but no trip includes that time.',
    ruling:
      'Finding a portal costs 2d10 days for every shell, unless the ship makes its own by spell or passage device. The 10d10 days of a flow leg do not include that search.',
  },
  {
    id: 'hex-size',
    source: 'Tactical Movement',
    issue: 'A hex is 150 feet, but one passage says 500 yards.',
    ruling:
      'A hex is 150 feet, for spells as well. Outside a battle, a shot is taken to be loaded, lined up and fired in space.',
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
    ruling: 'A hex astern costs 2 SR, or 1 when that is all the rating that the ship has.',
  },
  {
    id: 'turning',
    source: 'Movement',
    issue: 'MP turns come before a hex of movement, yet a ship at SR 0 can maneuver.',
    ruling:
      'Every turn brings a fresh allowance of SR and MP, and any of it may go unused. Turning on the spot can take up to 3 MP. Only a powered ship gets the free turn at the end.',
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
      "Each weapon points at one hex side and covers only the line beyond it. The stat block's facing comes first, then the owner's choice, then the bow. Facing does not matter on a turret or within one hex. fields-of-fire uses the optional rule, and with none it never matters.",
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
      'The save is all there is: DC 12 for the exposed crew in its radius, with no roll to hit and no harm to the hull. A target in its own hex is allowed.',
  },
  {
    id: 'cannon-powder',
    source: 'Firearms',
    issue: 'A cannon shot costs 2 gp, and firing it burns 10 lb of powder.',
    ruling:
      'Both are charged, which makes 127 gp a shot. A sheet bills the powder for its cannon shot, less any that is aboard in kegs and horns.',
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
      "Damage that is passed on is the attack's roll, or 0 without an attack. A result with nothing to strike is rolled again; fixed dice step to the next row that can apply, going from 20 back to 1. Crew and weapons are counted as the attack begins. A hole is noted and does nothing more. Timed losses each have their own clock, at 10 rounds a minute.",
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
      "Such a fire does nothing when lit, and gains a d6 whenever the ship's turn begins. Each firefighter cancels one die before it is rolled, and cancelling them all ends it. The air worsens at 10% and 40% of maximum hit points.",
  },
  {
    id: 'sailing-crew',
    source: 'Effects of Crew Losses on Ship Performance',
    issue: 'The bands leave out exactly a half and exactly a quarter.',
    ruling:
      'The minimum crew loses no MP, half of it 1, a quarter 2, fewer 3 and nobody 4, with those marks rounded down. Weapon teams are not counted, nor is the helmsman unless the hull is of 1 ton. A sheet gives MP after this loss.',
  },
  {
    id: 'debris',
    source: 'Debris',
    issue: 'Debris is likened to jettisons of three sizes, two of which do not exist.',
    ruling:
      'They are the light, medium and heavy jettison. The hexes covered in the whole turn pick which. Every hex of debris forces a save from everyone on deck, and spares the hull.',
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
      "The answer is immediate: the entered ship shoots first, and any others in the hex follow by initiative. A weapon must be ready, and cannot shoot again that round. A ship has the initiative during its own turn. If the mover makes to leave without ramming or grappling, an enemy there with boarders ready throws its hooks, using its next turn's hands.",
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
      "The run starts at the latest change of facing in this turn and ends in the target's hex, which counts. Notice given in round N is good from round N + 3; an earlier ram shakes its own ship whatever the roll. Ramming needs a ram, so any other ship crashes instead. Outside a battle, notice and top speed are taken for granted.",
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
      "A ram is head-on when the two ships meet bow to bow. The answering ram uses its own die with the attacker's kinetic energy, and the exchange ends there.",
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
      "The roll must meet the AC of a ship that shares the hex, and it uses up the turn's one ram. A miss allows one shear in return, and no more. A yard makes good a sheared MP for 20 gp and a worker-day.",
  },
  {
    id: 'grapple',
    source: 'Grappling and Boarding',
    issue: 'Hooks have no roll, and a tenth of the tonnage is seldom a whole number of lines.',
    ruling:
      "Part of a line counts as a whole one. Each throw takes a sailor's action and must meet the ship's AC, at +2 unless given; a round allows one throw for each 5 feet of keel. A ballista may shoot a line at its usual bonus, for no damage.",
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
    issue: 'Time and price double under half hit points, with no word on sharing that work.',
    ruling:
      'Those are worker-days, and apply until half the maximum, rounded up. The days are worker-days ÷ workers, rounded up, with 50 workers at most. Weapons are mended at the normal rate. A hull at 0 cannot be repaired.',
  },
  {
    id: 'crew-repair',
    source: 'Repairs',
    issue: 'A person mends a point a week, with materials that have no price.',
    ruling:
      'This is the underway method: seven worker-days a point, above half or below, with the total rounded up to whole days. Materials are 10 gp a point, or free when gathered. Critical hits on 19 and 20 last until skilled workers redo those points.',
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
      'A sailor has AC 12, 11 hit points and +0 to saves unless the crew says otherwise. One blow that reaches those hit points takes a sailor out of the fight; lesser wounds are not tracked. Everyone in the crew is exposed, and is spread evenly over keel × beam, so a radius catches its share of them, and at least one. Sailors are lost before gunners. A casualty on the critical table is drawn by lot from the crew and the named characters, whose wounds the table keeps.',
  },
  {
    id: 'battle-power',
    source: "Ship's Rating",
    issue: "A battle's speed depends on fuel that a ship's record may not list.",
    ruling:
      "A ship starts a battle at its best rating, or at a chosen one, with that boost already paid for. A lapsed boost falls to the base rating until it is bought again. Fuel runs out only where the pilot's slot levels or the victim's hit points are given. A furnace starts on one item.",
  },
]);

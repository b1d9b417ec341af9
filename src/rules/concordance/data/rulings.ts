import { rulings } from '../../core/catalog/rulings';
import { conversionRuling } from '../../core/ship/conversion-ruling';
import { worldRulings } from '../../core/log/world-data';
import { BATTLE_RULINGS } from './battle-rulings';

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
    issue:
      'Its range and team are printed two ways: 4 hexes with 2/2/1 among the weapons, but 3 hexes with 1/1/1 on four of the ships.',
    ruling:
      'Play follows the list of weapons, while hull entries keep their printed figures. With stat-block, every medium catapult has 3 hexes and 1/1/1.',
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
    issue:
      'Nothing stops a hull from being stripped again and again, though MP has a scale of 0 to 5 and is one of the things that AC depends on.',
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
    issue: 'The book sells a rebuild without saying what AC or how many hit points come of it.',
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
    issue:
      'The prose and the table disagree on how long a very rare item burns (2 months against 16 weeks), and nothing says how far an explosion reaches.',
    ruling:
      'It burns for 16 weeks. Adding a second item raises the rating to 3 until the first is spent, with a 25% risk of an explosion. That wrecks the furnace, burns the hull for 10d10 and forces a save from all on board. A journey adds a second item only where a leg asks for SR 3, and stops when the items that are counted are gone.',
  },
  {
    id: 'forge-space',
    source: 'Forge',
    issue: 'Two tons of forge are 200 cubic yards, while a ton of cargo is 25.',
    ruling:
      'Cargo keeps 25 cubic yards a ton. A forge takes 2 tons of the hull, not of the cargo space, for each 50 dwarves or part of 50. Only full months bring income.',
  },
  {
    id: 'lifejammer-drain',
    source: 'Lifejammer',
    issue: 'The victim is drained for each day of operation, with no word on when in the day.',
    ruling:
      'A day or a boost is paid for as it begins, and the save comes as a full day of running ends. A victim at 0 hit points gives no power. On a journey, a victim whose hit points are given is drained for a boost only where a leg asks for that rating.',
  },
  {
    id: 'lifejammer-recovery',
    source: 'Lifejammer',
    issue: 'A long rest gives back half the lost maximum, and the other half is not mentioned.',
    ruling: 'Only the first long rest helps. What it leaves lost stays lost until greater restoration is cast.',
  },
  {
    id: 'nonmagical-speed',
    source: 'Nonmagical Engines',
    issue: 'These engines stop at 17 mph, yet any device is said to give cruising speed.',
    ruling: 'The limit holds in wildspace too, so a day at 17 mph comes to 408 miles.',
  },
  {
    id: 'air-supply',
    source: 'Tonnage',
    issue: 'A ton holds 1d4 + 4 months of air for one Medium creature, with no rule for a whole crew.',
    ruling:
      'The months are rolled whenever the air is renewed. At 28 days each they are multiplied by the tonnage and shared among those who breathe. A Medium creature takes one share and a smaller one half; Large takes 2, Huge 4 and Gargantuan 8. Sailors are taken to be Medium, and the helmsman takes no share of their own.',
  },
  {
    id: 'air-quality',
    source: 'Air Quality',
    issue: 'Fouled and deadly air are named but never defined.',
    ruling:
      'Once the fresh air is used up, as many days again pass in fouled air, which does no harm. After that the usual rules for suffocating apply, so a journey through space goes no farther.',
  },
  {
    id: 'rumor-chance',
    source: 'Outfitting',
    issue: 'Three weeks at 5% each on a base of 20% should give 35%, where the example says 30%.',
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
      'Counting down from crack, the crew takes the first status at which a strict majority is that good or better. It keeps it until fewer than a fifth of those hands are still aboard.',
  },
  {
    id: 'crew-advancement',
    source: 'Increasing Crew Status',
    issue: 'The time to each new status is given in months (1, then 2, then 3), which have no stated length.',
    ruling:
      'They take 28, 56 and 84 days of travel, and no day, Flow trip or battle counts toward two steps. A crack crew slips to trained when it changes captain or ship, or once its losses add up to over half. Losses fall on old and new hands alike.',
  },
  {
    id: 'cruise-speed',
    source: 'Traveling in Wildspace',
    issue: 'The two figures for cruising speed disagree: 24 hours at 4 million miles fall short of 100 million.',
    ruling: 'The daily figure is used, and minutes are not rounded.',
  },
  {
    id: 'cruise-power',
    source: 'Traveling in Wildspace',
    issue: 'Voyages last for days, on a helm that must be fed a slot level every hour.',
    ruling:
      'The cost is one slot level for each hour begun. Where the slots of every helmsman are counted, they take turns and each flies as long as the slots of a day last, up to 16 hours; the ship then lies still until the next day, and is boosted only where a leg asks. Otherwise power is unbroken.',
  },
  {
    id: 'travel-methods-swapped',
    source: 'Very Close Bodies',
    issue:
      'As printed, the short trip uses the sum of the orbits and so is longer than the long trip, which uses their difference.',
    ruling:
      'The two are swapped back. The Short Way takes the difference, as whole days plus an hour for each full 0.04 of a day. The Long Way takes the sum, rounded up to days. With as-printed they stay as written.',
    options: ['corrected', 'as-printed'],
  },
  {
    id: 'travel-average',
    source: 'Very Close Bodies',
    issue:
      'The third method is a mean of two results that are already rounded. The fourth relies on a chapter that was never written.',
    ruling:
      'The mean is taken before any rounding, and is then raised to whole days. The methods leave out takeoff and landing, and there is no fourth.',
  },
  {
    id: 'close-bodies',
    source: 'Very Close Bodies',
    issue: 'A very short trip takes only the two gravity wells, with nothing said of weather or warm-up.',
    ruling:
      "The cruise between a takeoff and a landing is dropped when it is shorter than the two wells together, before weather. Warm-up still counts. In a ship's log, where the landing may come in a later entry, the cruise takes no longer than any landing could leave it, and the next leg, stay or repair makes up the difference.",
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
    issue:
      'No roll is given for which surface a sidewheeler suits (the odds are even), or for a crash on the wrong one.',
    ruling:
      'Each sidewheeler settles the matter for good with a d2: land on 1, water on 2. A hull that comes down where it does not belong crashes, with all that a crash does to those aboard, and cannot roll to avoid it.',
  },
  {
    id: 'shell-crossing',
    source: 'Locate Portal',
    issue: 'The search along a shell takes 2d10 days, which the travel times leave out.',
    ruling:
      'Finding a portal costs 2d10 days for every shell, unless the ship makes its own by spell or passage device. The 10d10 days of a flow leg do not include that search.',
  },
  ...BATTLE_RULINGS,
  {
    id: 'yard-repair',
    source: 'Repairs',
    issue: 'Time and price double under half hit points, with no word on sharing that work.',
    ruling:
      'A point takes one worker a day, or two while the hull is short of half its hit points (that mark rounds up). As many as 50 workers share the total, and a day begun counts whole. Points on weapons never cost double, and a hole in a hull that is otherwise whole counts as one point. No yard takes a hull with no hit points left.',
  },
  {
    id: 'crew-repair',
    source: 'Repairs',
    issue: 'A person mends a point a week, with materials that have no price.',
    ruling:
      'This is the underway method: seven worker-days a point, above half or below, with the total rounded up to whole days. Materials are 10 gp a point, or free when a wooden ship gathers them. Only those aboard can work. Critical hits on 19 and 20 last until skilled workers redo those points.',
  },
  {
    id: 'repair-vessel',
    source: 'Repair Vessel',
    issue: 'The spell cannot mend lost material, which hit points do not record.',
    ruling:
      'A ship keeps count of what it has lost to fire, acid and disintegration. The spell mends only the rest, by a d10 for each level of the slot and one more.',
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
      'A sailor has AC 12, 11 hit points and +0 to saves unless the crew says otherwise, and keeps every wound until the battle is over. Harm reaches the worst wounded first, and aimed shots go on to the next sailor when one falls. Everyone in the crew is exposed, and is spread evenly over keel × beam, so a radius catches its share of them, and at least one. More than 100 save in 100 parties. Sailors are lost before gunners. A casualty on the critical table is drawn by lot from the crew and the named characters, and each character is in a radius by the same share.',
  },
  {
    id: 'battle-power',
    source: "Ship's Rating",
    issue: "A battle's speed depends on fuel that a ship's record may not list.",
    ruling:
      "A ship starts a battle at its best rating, or at a chosen one, with that boost already paid for. A lapsed boost falls to the base rating until it is bought again. Fuel runs out only where the pilot's slot levels or the victim's hit points are given. A furnace starts on one item.",
  },
  conversionRuling('Ship Hulls'),
  ...worldRulings('Calculating Travel Times in Wildspace'),
]);

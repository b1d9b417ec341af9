import type { RulingRow } from '../../core/catalog/rulings';

/** Building, crewing and flying a ship. */
export const SHIP_RULINGS: readonly RulingRow[] = [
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
];

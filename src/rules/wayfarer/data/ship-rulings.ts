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
      'A misprint is kept in the catalog, for reference. In play a modifier is worked out from its score, and damage from its dice.',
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
      'Force cannons count as a heavy weapon, while a ram or a giff gun uses up no place at all. A hull cannot be given a bombard, a dart shot or an eyestalk cannon unless it comes with one.',
  },
  {
    id: 'ram-fitting',
    source: 'Rams',
    issue: 'A ram has a weight and costs half the ship, with no word on which price or where the weight goes.',
    ruling:
      "The price is half that of the hull with nothing fitted. The ram is stowed like cargo, so the ship's tonnage stays as printed. A second ram, or a second set of blades or of claws, makes the build illegal.",
  },
  {
    id: 'caster-level',
    source: 'Helm Rating',
    issue: 'The list of classes omits the druid and says nothing of rounding or a maximum.',
    ruling:
      'The level is built up in order. Each class gives its share without fractions, a druid being a full caster. Someone who has a casting class or innate magic is then raised to 1 if the sum was 0. Mercane Touched multiplies the result by three, and no helm makes use of more than 20.',
  },
  {
    id: 'shared-helms',
    source: 'Helms',
    issue: 'Several creatures can feed one helm, and the sums are loosely worded.',
    ruling:
      "On a series helm the weakest caster sets the level, on a pool helm the strongest, and on a ki helm the pilot. Every further caster, psion or monk then raises it by 1. Each seat of a series helm is bought apart. The level of a grand helm is the mean of its casters'. A forge gains a level from every 25 workers, so fewer cannot move the ship.",
  },
  {
    id: 'tinkered-helm',
    source: 'Tinkered Helm',
    issue: 'A roll of 1 stalls the helm and may break it, with no odds given.',
    ruling:
      'The helm cruises at level 10, and in a fight takes a new level from a d20 as every round opens. A 1 leaves the ship without Speed for that round, with one chance in four (a 1 on a d4) that the helm also breaks. Mending it takes a ship action.',
  },
  {
    id: 'lifejammer',
    source: 'Lifejammer Helm',
    issue: 'The book gives it a level in a fight, and none on a voyage.',
    ruling:
      "It cruises at level 1. When a fight opens, a single d20 fixes its level until the end. The pilot's hit point maximum pays for that die, for every stunt and for every full hour of flight, and the ship stops when it is gone. A pilot whose hit points are not given has 30 at the least.",
  },
  {
    id: 'death-helm',
    source: 'Death Helm',
    issue: 'The captive must save or die every turn, yet powers the ship for days.',
    ruling:
      'A captive who fails once is subdued: it rolls no more, either to live or to break free, and the ship flies on. The helm is as strong as the hit dice that the body has left, and uses up one of them for each 24 hours of flight. The ship stops with the last.',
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
      'The count is of all who are fit for work, so the pilot is in it. Under Training Upkeep a ship needs half as many, and an odd minimum rounds up. An overcrowded ship is still legal, and its sheet carries a warning.',
  },
  {
    id: 'weapon-crew',
    source: 'Crew',
    issue: 'Weapon crews are an optional sidebar, which skips some weapons.',
    ruling:
      "We use the sidebar. A weapon's hands come from those whom the hull's minimum leaves free, and with too few it stands idle. A ram takes none, blades 4 and the bombard 8, and claws take 2 for every 50 tons that the ship has begun. With one-each, a single hand works any weapon.",
    options: ['sidebar', 'one-each'],
  },
  {
    id: 'armor-plating',
    source: 'Armor Plating',
    issue: 'Repeated plating slows a ship, but the book does not say whether its two kinds are counted apart.',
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
    ruling: 'A second wheel-rudder is not allowed. With a modifier of 0 or less, the first gives nothing.',
  },
  {
    id: 'travel-pace',
    source: 'Speed',
    issue: 'The book never says how fast a ship crosses space.',
    ruling:
      'We borrow the official pace, which is the same for every ship: a full day at the helm is 100 million miles. Too few hands make half of that. Four pilots on a grand helm make twice as much, and so does a bard playing an iambus, but the two do not multiply. In air or at tactical speed, each point of Speed is 100 ft a minute.',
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
      'A ship that carries its maximum crew has 120 days of fresh air, and the days grow or shrink in inverse proportion to the number who breathe. A second span of the same length is foul, and after it the air is deadly, and the ship sails on only in an atmosphere. Purified air is one grade better, with all the days of that grade ahead of it.',
  },
  {
    id: 'upkeep',
    source: 'Daily Works',
    issue: 'The book prices neither wages nor food.',
    ruling:
      'Everyone in the crew draws wages, eats and breathes, but for those who are lost, who are taken from the largest working group. Following the SRD, a day of one hand comes to 2 gp in pay and 5 sp in food, and a ship with a barrel of rations buys no food. Keeping up the tea or the brine takes 1 gp daily, whatever the size of the crew. The 100,000 gp that a forge helm burns in a year are spread over 365 days.',
  },
  {
    id: 'summoned-ships',
    source: 'Summon Smalljammer',
    issue: 'A summoned ship has a duration, and nothing is said of one that is under way when it ends.',
    ruling:
      'Its time runs in port and under way alike. When it is over the voyage stops, and the ship can neither travel, fight nor be repaired until it is summoned again. The ship of a figurine or a bottle has no such limit.',
  },
  {
    id: 'after-the-battle',
    source: 'Critical Hit Table',
    issue: 'Fires, sheared rigging and jammed weapons last rounds, and a battle can end before they do.',
    ruling:
      'They are played out before anything else takes time. Each round the fires do their harm, and then each engineering crew douses 1d4. A ship with nobody aboard burns away. The crew then mends the rigging, jammed weapons and a tinkered helm. Hands who were down but alive when the battle ended come round, unless their ship broke up.',
  },
  {
    id: 'daily-works',
    source: 'Daily Works',
    issue: 'Benefits take a couple of days to start, and Direction can cut more days than a voyage has.',
    ruling:
      'The first two days bring no benefit, and nobody can keep up two works at once. A voyage, from one stay to the next, gets one roll for Direction, which cuts nothing from its first 2 days of flying. A made shot is never left without a damage die. Upkeep Weapons looks after the first three weapons that can be broken.',
  },
];

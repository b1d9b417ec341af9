import type { RulingRow } from '../../core/catalog/rulings';

/** Building, crewing and flying a ship. */
export const SHIP_RULINGS: readonly RulingRow[] = [
  {
    id: 'mr-vs-dex',
    source: 'Speed',
    issue: 'Eight hulls print a Movement Rating that is not their Dexterity modifier.',
    ruling:
      'The printed Movement Rating stands, and changes by as much as the modifier does. With dex-modifier, it is always the modifier.',
    options: ['printed', 'dex-modifier'],
  },
  {
    id: 'printed-modifiers',
    source: 'Ship Identification',
    issue: 'Six hulls misprint a modifier, and some averages do not fit their dice.',
    ruling: 'The catalog keeps a misprint. In play a modifier comes from its score, and damage from its dice.',
  },
  {
    id: 'hull-variants',
    source: 'Ship Identification',
    issue: 'Each variant hull has only a few words.',
    ruling:
      'A variant keeps every other figure of its base hull. A new Dexterity gives a new Movement Rating, and the wild flitter costs half a flitter.',
  },
  {
    id: 'unpriced',
    source: 'Extra Modifications',
    issue: 'The iambus, three helms, all modifications, special shot and most magic items have no price.',
    ruling: 'Unless the request gives a price, a total leaves them out and lists them as unpriced.',
  },
  {
    id: 'mounts',
    source: 'Ship Weapons',
    issue: 'The odd weapons have no stated mount.',
    ruling:
      'Force cannons count as a heavy weapon, and a ram or giff gun takes no mount. Only a hull that comes with a bombard, dart shot or eyestalk cannon can have one.',
  },
  {
    id: 'ram-fitting',
    source: 'Rams',
    issue: 'The book does not say which price a ram costs half of, or where its weight goes.',
    ruling:
      'It costs half the bare hull. Its weight counts as cargo, and not as tonnage. A second ram, or a second set of blades or of claws, makes the build illegal.',
  },
  {
    id: 'caster-level',
    source: 'Helm Rating',
    issue: 'The book omits the druid, rounding and a maximum.',
    ruling:
      'Each class gives its share, rounded down, and a druid is a full caster. With a casting class or innate magic the sum is at least 1. Mercane Touched then triples it, and a helm uses at most 20.',
  },
  {
    id: 'shared-helms',
    source: 'Helms',
    issue: 'The sums for a shared helm are loosely worded.',
    ruling:
      "The lowest caster sets the level of a series helm, the highest of a pool helm, and the pilot of a ki helm. Each other caster, psion or monk adds 1. Each seat of a series helm is bought apart. A grand helm has the average of its casters' levels. A forge has a level for each 25 workers, so fewer cannot move the ship.",
  },
  {
    id: 'tinkered-helm',
    source: 'Tinkered Helm',
    issue: 'The book does not say how often a stalled helm breaks.',
    ruling:
      'It cruises at level 10, and in a battle rolls a d20 for its level as each round starts. On a 1 the ship has no Speed that round, and on a 1 on a d4 the helm also breaks. It takes a ship action to repair.',
  },
  {
    id: 'lifejammer',
    source: 'Lifejammer Helm',
    issue: 'It has a level only in a fight.',
    ruling:
      "It cruises at level 1, and rolls one d20 for its level as a battle starts. The pilot's hit point maximum pays for that die, each stunt and each full hour of flight, and the ship stops when it is gone. A pilot with no hit points given has at least 30.",
  },
  {
    id: 'death-helm',
    source: 'Death Helm',
    issue: 'The captive must save or die every turn, but powers the ship for days.',
    ruling:
      "A captive who fails once makes no more saves, to live or to break free, and the ship flies on. The helm's level is the hit dice that the body has left. It uses one for each 24 hours of flight, and the ship stops with the last.",
  },
  {
    id: 'no-helm-rating',
    source: 'Helm Rating',
    issue: 'An orbus has no stated rating, and a rudder gives none.',
    ruling:
      'An orbus has the rating that the request gives, or else 0. A rudder and a smalljammer have 0. A rudder gives Dexterity 12 and Movement Rating 1.',
  },
  {
    id: 'speed-floor',
    source: 'Ship running',
    issue: 'A Movement Rating can be negative.',
    ruling:
      'Add Movement Rating, Helm Rating and bonuses, and double the sum for a bard playing an iambus. Take off losses, to no less than 1, then halve for a short crew. With no pilot, or when stalled, grappled or anchored, Speed is 0.',
  },
  {
    id: 'crew-count',
    source: 'Crew Requirements',
    issue: 'The book does not say who counts as crew.',
    ruling:
      'All who can work count, the pilot too. Training Upkeep halves the minimum, rounded up. An overcrowded ship is legal, and its sheet has a warning.',
  },
  {
    id: 'weapon-crew',
    source: 'Crew',
    issue: 'Weapon crews are an optional sidebar, which skips some weapons.',
    ruling:
      "The sidebar applies. A weapon's hands come from those whom the minimum crew leaves free, and with too few it cannot be worked. A ram takes none, blades 4, the bombard 8, and claws 2 for each 50 tons of the ship, rounded up. With one-each, one hand works any weapon.",
    options: ['sidebar', 'one-each'],
  },
  {
    id: 'armor-plating',
    source: 'Armor Plating',
    issue: 'Repeated plating slows a ship, and there are two kinds.',
    ruling:
      'Both kinds count together, so the limit of four uses costs 3. With any plating for threshold, shoring up uses 100 lb of wood.',
  },
  {
    id: 'rigging-and-stripping',
    source: 'Improved Rigging',
    issue: 'The penalties start with the second use.',
    ruling:
      'Each use gives 1 Movement Rating. Rigging once, twice and three times multiplies the minimum crew by 1, 1.5 (rounded up) and 2. Stripping costs 0, 1 and 2 armor class in all.',
  },
  {
    id: 'material',
    source: 'Material Improvements',
    issue: 'A rebuild is timed like a repair of no stated size, and the line on wood is garbled.',
    ruling:
      "It takes the time and money of repairing all the hull's hit points. The threshold rises to at least 10, or 15 for metal. The material applies before any other change.",
  },
  {
    id: 'wheel-rudder',
    source: 'Wheel-Rudder',
    issue: 'Free turning is the Dexterity modifier, which may be negative.',
    ruling: 'A ship can have one wheel-rudder. With a modifier of 0 or less it gives nothing.',
  },
  {
    id: 'travel-pace',
    source: 'Speed',
    issue: 'The book does not say how fast a ship crosses space.',
    ruling:
      'Every ship has the official pace, 100 million miles for a full day at the helm. Too few hands halve it. Four pilots on a grand helm double it, and so does a bard playing an iambus, but the two do not stack. In air or at tactical speed, each point of Speed is 100 ft a minute.',
  },
  {
    id: 'helm-shifts',
    source: 'Powering Helms',
    issue: 'A pilot lasts 8 hours, and then the forced march rule applies.',
    ruling:
      'A day has up to three 8-hour shifts, one for each pilot or team. Rests on the way count as time, until the ship arrives. For each hour more, a pilot makes a Constitution save against a level of exhaustion, at DC 11, then 12, and so on. A tinkered, forge, lifejammer or death helm, an orbus or a rudder needs no rest.',
  },
  {
    id: 'air',
    source: 'Purify or Contaminate Air',
    issue: 'Air has three grades and no durations.',
    ruling:
      'A ship has 120 days of fresh air with its maximum crew, and in inverse proportion for any other number who breathe. The air is then foul for as long, and then deadly, so that the ship sails only in an atmosphere. Purified air is one grade better, with all the days of that grade.',
  },
  {
    id: 'upkeep',
    source: 'Daily Works',
    issue: 'The book prices no wages or food.',
    ruling:
      "All of the crew are paid, eat and breathe, but for the lost, who come from the largest working group. As in the SRD, a hand costs 2 gp a day in wages and 5 sp in food. A ship with a barrel of rations buys no food. The tea or the brine costs 1 gp a day for any crew. A forge helm's 100,000 gp a year are spread over 365 days.",
  },
  {
    id: 'summoned-ships',
    source: 'Summon Smalljammer',
    issue: "A summoned ship's time may end under way.",
    ruling:
      'Its time runs in port and under way. When it ends the voyage stops, and the ship cannot travel, fight or be repaired until it is summoned again. The ship of a figurine or bottle has no such limit.',
  },
  {
    id: 'after-the-battle',
    source: 'Critical Hit Table',
    issue: 'Fires, sheared rigging and jammed weapons can outlast a battle.',
    ruling:
      'They are played out before anything else takes time. Each round the fires deal their damage, and then each engineering crew puts out 1d4. A ship with nobody aboard burns away. The crew then repairs the rigging, jammed weapons and a tinkered helm. Hands who are down but alive come round, unless their ship broke apart.',
  },
  {
    id: 'daily-works',
    source: 'Daily Works',
    issue: 'Benefits have no stated start, and Direction can cut more days than a voyage has.',
    ruling:
      'The first 2 days give no benefit, and a character keeps up one work at a time. Direction rolls once for a voyage, from one stay to the next, and cuts nothing from its first 2 days of flight. A made shot has at least one damage die. Upkeep Weapons covers the first three weapons that can be broken.',
  },
];

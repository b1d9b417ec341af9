/**
 * The chapter survives as loose sentences, with few of its headings. The others here name its topics the way the
 * Skull & Shackles Player's Guide, which it converts, divides them.
 */
export const HEADINGS = {
  statistics: 'Ship Statistics',
  propulsion: 'Propulsion and Sailing Skills',
  control: 'Control Devices',
  crew: 'Crew',
  sailingCheck: 'Sailing Check',
  pursuit: 'Evasion and Pursuit',
  setup: 'Preparation',
  upperHand: 'The Upper Hand',
  movement: 'Movement',
  attacks: 'Attacks',
  engines: 'Siege Engines',
  broadsides: 'Broadsides',
  ramming: 'Ramming',
  shearing: 'Shearing',
  boarding: 'Grappling and Boarding',
  damage: 'Damaging a Ship',
  fire: 'Fire',
  repair: 'Repairing a Ship',
  modifications: 'Ship Modifications',
  nautiloid: 'Clockwork Nautiloid',
} as const;

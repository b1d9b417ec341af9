import type { RulingRow } from '../catalog/rulings';

const ours = (source: string, id: string, issue: string, ruling: string) => ({ id, source, issue, ruling });

/** Every book serves these. `source` is its nearest heading. */
export const peopleRulings = (source: string): RulingRow[] => [
  ours(
    source,
    'people',
    'The book leaves wounds, dying and rest to the usual rules.',
    "This is ours, after the SRD. At 0 hit points a character falls, and makes a death save as each of the ship's turns ends. A fall deals 1d6 for each 10 feet, up to 20d6, and leaves them prone for a turn. Wounds, deaths and spent slots outlast the battle, and the dying are tended when it ends. Eight hours in port or under repair, or a day under way, restore hit points and slots. Without figures a character has 5 hit points and 6 more a level, AC 10 plus Dexterity, a full caster's slots, a sword and a crossbow.",
  ),
  ours(
    source,
    'personal-attacks',
    'The book does not say whom a spell or hand weapon reaches on another deck.',
    "This is ours. Range is from ship to ship, and melee reaches 10 feet. People on deck have half cover, unless the book gives other. A single blow strikes the character who is named, or else a hand. An area that is aimed at the crew harms the ship too, and catches hands, and by lot each character, in proportion to the deck that it covers. A sphere or cylinder also harms every other ship within its radius, but not the caster's. A pilot who is not a named character is out of sight.",
  ),
  ours(
    source,
    'casting',
    'The book does not print the common spells.',
    "This is ours. Their figures are those of SRD 5.1. Casting takes the person's action and the lowest slot that will do. A spell that can strike again does so for an action and no slot while it lasts, and a caster keeps up one spell at a time. A lasting condition ends on a save at the end of a turn. Declared figures replace the catalog's, and declared damage is one hit.",
  ),
  ours(
    source,
    'quick-deck-fight',
    'A deck fight of named characters is left to the table, which a simulation lacks.',
    'This is ours. Both sides strike at once, for at most 20 rounds. Characters use their strongest weapon or spell on the weakest enemy character, and then on hands; an area catches a foe for each 150 square feet, up to 8. Hands pair off, and at most 4 reach one character. A side yields when all its characters are down or, if it has none, half its hands. Failing that, the side with more hit points wins. The loser is captured, and the dying are tended.',
  ),
];

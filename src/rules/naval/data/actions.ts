import type { Row } from '../../core/catalog/entries';
import { personalActionRows } from '../../core/people/actions';
import type { NavalAction } from './entry.shapes';
import { HEADINGS } from './headings';

type Details = Partial<Row<NavalAction>>;

const action = (name: string, source: string, summary: string, details: Details = {}): Row<NavalAction> => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  summary,
  source,
  provenance: 'borrowed',
  category: 'other',
  ...details,
});

const sailing = (name: string, summary: string, onSuccess: string, onFailure: string, details?: Details) =>
  action(name, HEADINGS.movement, summary, { category: 'sailing', dc: 15, onSuccess, onFailure, ...details });

const PRINTED = { provenance: 'printed' } as const;
const RULED = { provenance: 'reconstructed' } as const;
const MANEUVER = { category: 'maneuver' };
const TURNED = 'It turns 90 degrees at a chosen point of its move, and may swerve.';
const HELD = 'It keeps its heading, and may swerve.';
const STRAIGHT = 'It keeps its speed and moves straight ahead.';

// prettier-ignore
export const ACTIONS = [
  ...personalActionRows(HEADINGS.attacks),
  sailing('Full Ahead', 'Gather speed.', 'It gains its acceleration, up to its maximum, and may swerve.', STRAIGHT, PRINTED),
  sailing('Hard to Port', 'Turn left, which is harder at speed.', TURNED, HELD, PRINTED),
  sailing('Hard to Starboard', 'Turn right, which is harder at speed.', TURNED, HELD, PRINTED),
  sailing('Heave To', 'Shed speed.', 'It slows by 30 feet and may swerve. If that stops it, momentum still carries it 1d4 squares.', 'It keeps its speed, and may swerve.'),
  sailing('Make Way', 'Force an enemy pilot to react.', "The total is the DC of that pilot's next sailing action. The ship may swerve.", STRAIGHT, PRINTED),
  sailing('Stay the Course', "Hold speed and heading, leaving the pilot's action free.", 'It keeps its speed, and may swerve.', STRAIGHT),
  sailing('Full Astern', 'Back away from a standstill.', 'It reverses by a square, straight or at a slant.', 'It stays where it is.'),
  action('Uncontrolled', HEADINGS.movement, 'With nobody steering, the ship slows by 30 feet and runs straight on.', { category: 'sailing', ...PRINTED }),
  action('Upper Hand', HEADINGS.upperHand, "Spend the steps won in the round's opening contest, all on shifts of one square or all on 90-degree turns."),
  action('Attack', HEADINGS.attacks, "Fire loaded engines, each with its own roll, or strike a ship with a character's own weapon or spell."),
  action('Broadside', HEADINGS.broadsides, 'Fire like engines on one side with a single roll, for their average damage.'),
  action('Ram', HEADINGS.ramming, 'Drive the bow into a ship after moving at least 30 feet.',
    { ...MANEUVER, onSuccess: 'The target takes ramming damage and the rammer half. A margin of 5 doubles it for the target, and 10 stops the target.', onFailure: 'The rammer stops.' }),
  action('Shear', HEADINGS.shearing, "Scrape along a rowed ship's side from end to end.",
    { ...MANEUVER, onSuccess: 'Its oars drop to half their hit points, and are broken.' }),
  action('Grapple', HEADINGS.boarding, 'Hook an adjacent ship. A willing ship is hooked without a roll.',
    { ...MANEUVER, onSuccess: 'From the next round both lie still together.' }),
  action('Break Grapple', HEADINGS.boarding, 'Cut free of a grapple, with a check at -4.', { ...MANEUVER, onSuccess: 'The ships part.' }),
  action('Board', HEADINGS.boarding, 'Cross to a grappled ship, which ends the fight between the two ships.',
    { leftToGameMaster: 'The fight on deck, which resolve-boarding reports.' }),
  action('Extinguish', HEADINGS.fire, 'All hands fight a fire for the round while the ship runs uncontrolled.',
    { dc: 15, onSuccess: 'The fire is out.', onFailure: 'The hull takes 2d6 fire damage, and the DC rises by 1.' }),
  action('Take Control', HEADINGS.control, 'Seize an empty helm with a sailing check, or take it over from a willing pilot for free.', { dc: 15 }),
  action('Help', HEADINGS.sailingCheck, "One ally gives advantage on the pilot's next sailing check.", RULED),
  action('Withdraw', HEADINGS.movement, 'Leave the battle from more than 30 squares away from every enemy.', RULED),
];

import { Choice, Decimal, Flag, Id, Int, Nested, Text } from '../shapes/fields';
import { Named, type Shape } from '../shapes/shape';
import { HexPosition } from './setup.shapes';

export const MAP_KINDS = ['hexes', 'squares', 'ranges', 'tiers'] as const;
export type MapKind = (typeof MAP_KINDS)[number];

/** The bands of distance on a map of tiers, nearest first. */
export const TIERS = ['adjacent', 'close', 'long', 'far', 'out-of-range'] as const;

@Named('Outcome', 'How a battle ended.')
export class Outcome {
  @Id('The side that won. Left out for a draw.') winner?: string;
  @Id('Why it ended, such as destroyed, captured, escaped, boarded or max-rounds.', { required: true }) reason!: string;
}

@Named('Remaining', 'Something that a ship may still spend this turn.')
export class Remaining {
  @Id("The ship's key.", { required: true }) ship!: string;
  @Id('What it is, such as maneuver, movement or action.', { required: true }) id!: string;
  @Decimal('How much is left.', { required: true }) count!: number;
  @Id('The character whose it is.') character?: string;
  @Flag("Whether it depends on an enemy's hidden figures, so that only the game master is told.") secret?: boolean;
}

@Named('Turn', 'Who acts.')
export class Turn {
  @Id('The ships in the order that they act.', { required: true, list: true }) order!: string[];
  @Id('The ships that must act now.', { required: true, list: true }) waitingOn!: string[];
  @Id('The part of the round, where the book has several.') phase?: string;
  @Nested('What the awaited ships may still spend.', Remaining, { required: true, list: true }) remaining!: Remaining[];
  @Id('Where people share a ship: the characters who have said that they are done.', { list: 1500 }) done?: string[];
}

@Named('ReactionChoice', 'One way to react.')
class ReactionChoice {
  @Id('Send it as `reaction`.', { required: true }) id!: string;
  @Text('The same in words.', { required: true }) label!: string;
}

@Named('Question', "What the battle waits for: a reaction, a ship's consent, or the game master's leave.")
export class Question {
  @Id('The ship that answers, or that asks the game master.', { required: true }) ship!: string;
  @Flag('Whether only the game master may answer.') gameMaster?: boolean;
  @Id('The character who decides.') character?: string;
  @Text('What is happening. Every side reads this.', { required: true }) text!: string;
  @Text('A heading of the book, or the id of a ruling.', { required: true }) rule!: string;
  @Nested('The ways to react. Only that side sees them.', ReactionChoice, { list: true }) choices?: ReactionChoice[];
}

@Named('WeaponView', 'One weapon in a battle.')
export class WeaponView {
  @Id('Its key.', { required: true }) key!: string;
  @Id('Its catalog entry.', { required: true, kind: 'weapons' }) id!: string;
  @Flag('Whether it could fire now.', { required: true }) ready!: boolean;
  @Flag('Whether it is out of action.') disabled?: boolean;
  @Int('Its hit points.') hp?: number;
}

/** What the loop itself says of a ship. */
export class ShipIdentity {
  @Id('Its key.', { required: true, open: true }) key!: string;
  @Text('Its name.', { required: true, open: true }) name!: string;
  @Id('Its side.', { required: true, open: true }) side!: string;
  @Id('Why it is out of the battle, such as destroyed, captured or escaped.', { open: true }) out?: string;
  @Id('The side that took it.', { open: true }) capturedBy?: string;
  @Id('The other sides that see its figures.', { list: true, open: true }) revealedTo?: string[];
  @Id('Where people share it: those who are done with this turn.', { list: true, private: true }) done?: string[];
}

/** A book adds its own fields, and `position` and `facing` if it has a map. */
@Named('ShipView', "A ship in a battle. An enemy's figures are left out until the game reveals them.")
export class ShipView extends ShipIdentity {
  @Id("Its hull. An enemy's is left out if it is homebrew.", { open: true }) hull?: string;
  @Id('What can be seen to ail or hold it.', { required: true, list: true, open: true }) conditions!: string[];
  @Int("The hull's hit points.", { min: -1_000_000 }) hp?: number;
  @Int("The hull's hit points when whole.") maxHp?: number;
  @Int('Armor class.') ac?: number;
  @Int('The crew still standing.') crew?: number;
  @Nested('Its weapons.', WeaponView, { list: true }) weapons?: WeaponView[];
}

export class HexShipView extends ShipView {
  @Nested('Where it is.', HexPosition, { required: true, open: true }) position!: HexPosition;
  @Int('Where it points, clockwise from north.', { required: true, open: true }) facing!: number;
}

@Named('PairRange', 'The distance between two ships, in a book without a map.')
export class PairRange {
  @Id('The keys of the two ships.', { required: true, list: 2 }) ships!: string[];
  @Decimal('The distance.') rangeFt?: number;
  @Id('The band of distance.') tier?: string;
}

@Named('Link', 'Two ships that are held together.')
export class Link {
  @Id('The keys of the two ships, the one that holds first.', { required: true, list: 2 }) ships!: string[];
  @Id('How, such as grappled, locked or boarding.', { required: true }) kind!: string;
}

@Named('Hazard', 'Something on the map that is not a ship.')
export class Hazard {
  @Id('What it is, such as debris, mine or stray-shot.', { required: true }) kind!: string;
  @Nested('Where it is.', HexPosition, { required: true }) position!: HexPosition;
}

/** A book adds what else all sides can see, such as the wind. */
@Named('EncounterState', 'A battle as it stands.')
export class EncounterState {
  @Int('The round, from 1.', { required: true }) round!: number;
  @Choice('Whether it goes on.', 'EncounterStatus', ['active', 'ended'], { required: true }) status!:
    'active' | 'ended';
  @Nested('Who acts.', Turn, { required: true }) turn!: Turn;
  @Nested('How it ended.', Outcome) outcome?: Outcome;
  @Nested('A question that must be answered first.', Question) pending?: Question;
  @Choice('How the book places ships.', 'MapKind', MAP_KINDS, { required: true }) map!: MapKind;
  @Nested('The ships.', ShipView, { required: true, list: true }) ships!: ShipView[];
  @Nested('The distance of each pair.', PairRange, { list: true }) ranges?: PairRange[];
  @Nested('Ships that are held together.', Link, { list: true }) links?: Link[];
  @Nested('What else is on the map.', Hazard, { list: true }) hazards?: Hazard[];
  @Int('Where the wind blows from, counted like `facing`.') windFrom?: number;
}

export function stateOf<V extends ShipView>(view: Shape<V>) {
  class BookState extends EncounterState {
    @Nested('The ships.', view, { required: true, list: true }) ships!: V[];
  }
  return BookState;
}

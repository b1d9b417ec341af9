import type { HexPosition, SquarePosition } from '../core/encounter/setup.shapes';
import type { EncounterState, ShipView } from '../core/encounter/state.shapes';
import { clamp } from '../core/numbers';
import type { Part } from './svg/nodes';
import type { Point } from './svg/text';
import { COLOURS, sideColour } from './theme';
import type { Viewport } from './viewport';

export type Position = Partial<HexPosition & SquarePosition>;

export interface MapShip extends ShipView {
  position?: Position;
  facing?: number;
  /** Its length on a map of squares, where `position` is the bow. */
  squares?: number;
  speedFt?: number;
  heightFt?: number;
}

/** A state, with those of the books' own fields that a picture can show. */
export interface MapState extends EncounterState {
  ships: MapShip[];
  current?: { facing: number; speedFt: number };
  obstacles?: { position: Position }[];
}

/** A ship with all that the board and the roster both show of it. */
export interface Piece {
  ship: MapShip;
  number: number;
  colour: string;
  awaited: boolean;
  /** The share of its hit points that is left, if the onlooker may know. */
  health?: number;
}

/** A piece where it belongs on the board. */
export interface Token extends Piece {
  at: Point;
  /** Degrees clockwise from north. */
  heading: number;
  length: number;
  beam: number;
  /** Tokens nearer than this are moved apart. */
  clearance: number;
}

export interface KeyEntry {
  icon?: Part;
  text: string;
}

/** The cells of a map of hexes or squares, in pixels. */
export interface Cells {
  /** From one cell's centre to the next. */
  size: number;
  facings: number;
  centreOf(position: Position): Point;
  outlineOf(position: Position): string;
}

/** What one kind of map makes of a state. */
export interface Terrain {
  viewport: Viewport;
  backdrop: Part;
  ground: Part;
  cells?: Cells;
  /** Drawn over the ships, in the corners. */
  instruments?: Part;
  tokens: Token[];
  /** Where only the distances from one ship are drawn to scale: that ship. */
  measuredFrom?: MapShip;
  distance(a: MapShip, b: MapShip): { size: number; text: string } | undefined;
  key: KeyEntry[];
}

export function piecesOf({ ships, turn, outcome }: MapState): Piece[] {
  const sides = [...new Set(ships.map(({ side }) => side))];
  return ships.map((ship, index) => ({
    ship,
    number: index + 1,
    colour: sideColour(sides.indexOf(ship.side)),
    awaited: !outcome && turn.waitingOn.includes(ship.key),
    health: ship.hp === undefined || !ship.maxHp ? undefined : clamp(ship.hp / ship.maxHp, 0, 1),
  }));
}

export const paintOf = ({ ship, colour }: Piece): string => (ship.out ? COLOURS.out : colour);

/** The ships that the view must hold: a wreck left far behind should not shrink the fight. */
export function inFocus(pieces: readonly Piece[]): readonly Piece[] {
  const fighting = pieces.filter(({ ship }) => !ship.out);
  return fighting.length > 1 ? fighting : pieces;
}

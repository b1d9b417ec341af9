export { type Board, drawBoard } from './board';
export { headlineOf } from './description';
export { drawMap } from './picture/draw-map';
export { type Cells, type MapShip, type MapState, type Piece, piecesOf, type Position } from './pieces';
export type { PlacedToken } from './spread';
export { flattened, type Part, type SvgNode } from './svg/nodes';
export type { Point } from './svg/text';
export type { Camera, View } from './viewport';

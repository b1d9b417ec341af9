import type { MapKind } from '../core/encounter/state.shapes';
import { Captions } from './captions';
import { drawLinks, drawMeasures } from './lines';
import { type KeyEntry, type MapState, type Piece, piecesOf, type Terrain } from './pieces';
import { type PlacedToken, spread } from './spread';
import type { Part, SvgNode } from './svg/nodes';
import { hexTerrain } from './terrain/hexes';
import { rangeTerrain, tierTerrain } from './terrain/rings';
import { squareTerrain } from './terrain/squares';
import { CONDITION_ICON, drawThread, drawToken, TURN_ICON } from './tokens';
import type { View } from './viewport';

const MOST_NAMED = 12;

const TERRAINS: Record<MapKind, (state: MapState, pieces: readonly Piece[], view: View) => Terrain> = {
  hexes: hexTerrain,
  squares: squareTerrain,
  ranges: rangeTerrain,
  tiers: tierTerrain,
};

/** The layers, from the back, are `backdrop`, `ground`, `lines`, `ships` and `instruments`. The middle three move with the map. */
export interface Board extends Terrain {
  lines: Part;
  ships: SvgNode[];
  tokens: PlacedToken[];
  /** The part of `key` that explains links and hazards. */
  marks: KeyEntry[];
}

/** The battle as layers of SVG nodes, and where each ship and cell is. It shows what the state holds and no more. */
export function drawBoard(state: MapState, view: View): Board {
  const terrain = TERRAINS[state.map](state, piecesOf(state), view);
  const tokens = spread(terrain.tokens, terrain.viewport);
  const captions = new Captions(tokens, terrain.viewport);
  const links = drawLinks(state.links ?? [], tokens);
  const measures = drawMeasures(terrain, tokens, captions);
  const ships = tokens.map((token) => drawToken(token, tokens.length <= MOST_NAMED && captions.nameOf(token)));
  const key = [...links.key, ...terrain.key];
  const marks = key.filter(({ icon }) => icon);
  if (tokens.some(({ ship }) => !ship.out && ship.conditions.length > 0))
    key.unshift({ icon: CONDITION_ICON, text: 'Has a condition' });
  if (tokens.some(({ awaited }) => awaited)) key.unshift({ icon: TURN_ICON, text: 'To act' });
  return {
    ...terrain,
    tokens,
    key,
    marks,
    lines: [tokens.map(drawThread), measures, links.marks],
    ships: ships.reverse(),
  };
}

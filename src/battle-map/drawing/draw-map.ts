import type { MapKind } from '../../rules/core/encounter/state.shapes';
import { inWords } from '../../rules/core/ids';
import { Captions } from './captions';
import { describeShip, headlineOf } from './description';
import { hexBoard } from './hexes';
import { drawLinks, drawMeasures } from './lines';
import { type Part, svg } from './markup';
import { rangeBoard, tierBoard } from './rings';
import { drawKey, drawRoster } from './roster';
import { type Board, type KeyEntry, type MapState, paintOf, type Piece, piecesOf } from './scene';
import { spread } from './spread';
import { squareBoard } from './squares';
import { figure, label, shortened, widthOf } from './text';
import { BOARD_HEIGHT, COLOURS, FONT, HEADING_HEIGHT, WIDTH } from './theme';
import { CONDITION_ICON, drawThread, drawToken, TURN_ICON } from './tokens';

const MOST_NAMED = 12;

const BOARDS: Record<MapKind, (state: MapState, pieces: readonly Piece[]) => Board> = {
  hexes: hexBoard,
  squares: squareBoard,
  ranges: rangeBoard,
  tiers: tierBoard,
};

function drawBoard(state: MapState, pieces: readonly Piece[]): { marks: Part; key: KeyEntry[] } {
  const board = BOARDS[state.map](state, pieces);
  const tokens = spread(board.tokens);
  const captions = new Captions(tokens);
  const links = drawLinks(state.links ?? [], tokens);
  const measures = drawMeasures(board, tokens, captions);
  const names = tokens.length <= MOST_NAMED && tokens.map((it) => captions.beside(it, it.ship.name, paintOf(it)));
  const ships = tokens.toReversed().map(drawToken);
  const key = [...links.key, ...board.key];
  if (tokens.some(({ ship }) => !ship.out && ship.conditions.length > 0))
    key.unshift({ icon: CONDITION_ICON, text: 'Has a condition' });
  if (tokens.some(({ awaited }) => awaited)) key.unshift({ icon: TURN_ICON, text: 'To act' });
  return { marks: [board.ground, tokens.map(drawThread), measures, links.marks, ships, names, board.instruments], key };
}

function drawHeading(state: MapState, round: string, headline: string, pieces: readonly Piece[]): Part {
  const y = HEADING_HEIGHT / 2;
  const winner = pieces.find(({ ship }) => ship.side === state.outcome?.winner);
  const colour = state.outcome ? (winner?.colour ?? COLOURS.ink) : COLOURS.turn;
  const phase = shortened(inWords(state.turn.phase ?? ''), 13, 110);
  const roundEnd = 24 + widthOf(round, 20);
  const room = (WIDTH - 40 - roundEnd - widthOf(phase, 13)) / 1.08;
  return [
    label(round, { x: 16, y }, { size: 18, bold: true }),
    phase !== '' && label(phase, { x: roundEnd, y: y + 1 }, { colour: COLOURS.faint }),
    label(headline, { x: WIDTH - 16, y }, { size: 15, bold: true, anchor: 'end', colour, room }),
  ];
}

/** The battle as an SVG document. It shows what the state holds and no more, so cut secrets from the state first. */
export function drawMap(state: MapState): string {
  const pieces = piecesOf(state);
  const board = drawBoard(state, pieces);
  const key = drawKey(board.key);
  const roster = drawRoster(pieces);
  const keyTop = HEADING_HEIGHT + BOARD_HEIGHT;
  const height = keyTop + key.height + roster.height;
  const round = `Round ${figure(state.round)}`;
  const headline = headlineOf(state, pieces);
  return svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" height="${height}"
    role="img" aria-labelledby="title" aria-describedby="ships" font-family="${FONT}" stroke-linejoin="round">
    <title id="title">Battle map. ${round}. ${headline}</title>
    <desc id="ships">${pieces.map(describeShip).join('; ')}</desc>
    <rect width="${WIDTH}" height="${height}" fill="${COLOURS.frame}"/>
    ${drawHeading(state, round, headline, pieces)}
    <svg y="${HEADING_HEIGHT}" width="${WIDTH}" height="${BOARD_HEIGHT}">${board.marks}</svg>
    <g transform="translate(0 ${keyTop})">${key.marks}</g>
    <g transform="translate(0 ${keyTop + key.height})">${roster.marks}</g></svg>`.text;
}

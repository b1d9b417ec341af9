import { inWords } from '../../core/ids';
import { drawBoard } from '../board';
import { describeShip, headlineOf } from '../description';
import { type MapState, type Piece, piecesOf } from '../pieces';
import { movedTo, node, type Part, svgText } from '../svg/nodes';
import { figure, label, shortened, widthOf } from '../svg/text';
import { COLOURS, FONT } from '../theme';
import { drawKey, drawRoster, WIDTH } from './roster';

const HEADING_HEIGHT = 52;
const BOARD = { width: WIDTH, height: 400 };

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
  const board = drawBoard(state, BOARD);
  const key = drawKey(board.key);
  const roster = drawRoster(pieces);
  const keyTop = HEADING_HEIGHT + BOARD.height;
  const height = keyTop + key.height + roster.height;
  const round = `Round ${figure(state.round)}`;
  const headline = headlineOf(state, pieces);
  const size = { width: WIDTH, height };
  const names = { role: 'img', 'aria-labelledby': 'title', 'aria-describedby': 'ships' };
  const style = { 'font-family': FONT, 'stroke-linejoin': 'round' };
  const picture = node(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${WIDTH} ${height}`, ...size, ...names, ...style },
    node('title', { id: 'title' }, `Battle map. ${round}. ${headline}`),
    node('desc', { id: 'ships' }, pieces.map(describeShip).join('; ')),
    node('rect', { ...size, fill: COLOURS.frame }),
    drawHeading(state, round, headline, pieces),
    node(
      'svg',
      { y: HEADING_HEIGHT, ...BOARD },
      board.backdrop,
      board.ground,
      board.lines,
      board.ships,
      board.instruments,
    ),
    movedTo({ x: 0, y: keyTop }, key.marks),
    movedTo({ x: 0, y: keyTop + key.height }, roster.marks),
  );
  return svgText(picture);
}

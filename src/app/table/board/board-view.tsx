import './board.css';
import { Maximize, Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import { type Board, type Camera, drawBoard, type Position } from 'skyhelm-rules/board';
import { useSize } from '../../ui/use-size';
import type { Playback } from '../playback/use-playback';
import { Effect } from './effects';
import { SvgNodes } from './svg-nodes';
import { useGlide } from './use-glide';
import { type Shift, shifted, usePanZoom } from './use-pan-zoom';

const PAN_STEP = 60;
const ZOOM_STEP = 1.4;
/** In a narrower frame, all of a fast ship's reach would leave cells too small to tap. */
const WIDE = 600;

interface BoardViewProps {
  playback: Playback;
  /** Places that the view should hold if it can. */
  alsoShow?: readonly Position[];
  /** What a player can tap: SVG under and over the ships, HTML that moves with the map, and HTML that stays in the frame. */
  controls?(board: Board): { under: ReactNode; over: ReactNode; onMap: ReactNode; inFrame: ReactNode };
  /** A tap on nothing, or Escape. */
  onDismiss?(): void;
}

/** What the ropes, mines and rocks on this board are. */
function Key({ board }: { board: Board }) {
  return (
    <ul className="plain board-key board-passive" aria-label="Key">
      {board.marks.map(({ icon, text }) => (
        <li key={text}>
          <svg viewBox="-10 -10 20 20" aria-hidden>
            <SvgNodes part={icon} />
          </svg>
          {text}
        </li>
      ))}
    </ul>
  );
}

export function BoardView({ playback: { state, beat }, alsoShow, controls, onDismiss }: BoardViewProps) {
  const frame = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const [camera, setCamera] = useState<Camera>();
  const board = useMemo(() => {
    if (!size) return undefined;
    // Of the ships whose figures a player sees, the first is on their own side.
    const centreOn = state.ships.find(({ hp, out }) => hp !== undefined && !out)?.key;
    const overscan = Math.max(size.width, size.height) * 0.6;
    return drawBoard(state, { ...size, camera, centreOn, overscan, alsoShow: size.width > WIDE ? alsoShow : [] });
  }, [state, size, camera, alsoShow]);

  const shift = (by: Shift) => board && setCamera(shifted(board, by));
  const zoomBy = (k: number) => size && shift({ x: (size.width * (1 - k)) / 2, y: (size.height * (1 - k)) / 2, k });
  const panBy = (x: number, y: number) => shift({ x: x * PAN_STEP, y: y * PAN_STEP, k: 1 });
  usePanZoom(frame, picture, shift);
  useGlide(picture, board, beat);

  const buttons = [
    { label: 'Zoom in', key: '+', Icon: Plus, act: () => zoomBy(ZOOM_STEP) },
    { label: 'Zoom out', key: '-', Icon: Minus, act: () => zoomBy(1 / ZOOM_STEP) },
    { label: 'Show every ship', key: '0', Icon: Maximize, act: () => setCamera(undefined) },
  ];
  const keys: Record<string, (() => unknown) | undefined> = {
    ...Object.fromEntries(buttons.map(({ key, act }) => [key, act])),
    ArrowLeft: () => panBy(1, 0),
    ArrowRight: () => panBy(-1, 0),
    ArrowUp: () => panBy(0, 1),
    ArrowDown: () => panBy(0, -1),
    Escape: onDismiss,
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys[event.key];
    if (act) event.preventDefault();
    act?.();
  };
  const added = board && controls?.(board);

  return (
    <section className="board" aria-label="Board" onKeyDown={onKeyDown}>
      <div
        ref={frame}
        className="board-frame"
        role="group"
        aria-label="Map. Arrow keys pan, + and - zoom."
        tabIndex={0}
      >
        <svg aria-hidden>{board && <SvgNodes part={board.backdrop} />}</svg>
        <div ref={picture} className="board-picture">
          {board && (
            <svg aria-hidden>
              <g onClick={onDismiss}>
                <SvgNodes part={board.ground} />
              </g>
              {added?.under}
              <g className="board-passive">
                <SvgNodes part={board.lines} />
              </g>
              <g className="board-passive">
                <SvgNodes part={board.ships} />
              </g>
              {added?.over}
              <g className="board-passive">{beat && <Effect key={beat.id} board={board} event={beat} />}</g>
            </svg>
          )}
          {added?.onMap}
        </div>
        <svg className="board-passive" aria-hidden>
          {board && <SvgNodes part={board.instruments} />}
        </svg>
      </div>
      {board && <Key board={board} />}
      <div className="board-buttons">
        {buttons.map(({ label, Icon, act }) => (
          <button key={label} type="button" aria-label={label} title={label} onClick={act}>
            <Icon />
          </button>
        ))}
      </div>
      {added?.inFrame}
    </section>
  );
}

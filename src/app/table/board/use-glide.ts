import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { EncounterEvent } from 'skyhelm-rules';
import type { Board, PlacedToken, Point } from 'skyhelm-rules/board';
import { BEAT_MS, wantsStillness } from '../playback/use-playback';
import { cssOf, shiftBetween } from './use-pan-zoom';

const TIMING = { duration: BEAT_MS * 0.9, easing: 'ease-in-out' };

/** The places that a move passes through, short of the last. A long ship's centre is not on its bow's square. */
function waypoints({ cells }: Board, token: PlacedToken, beat: EncounterEvent | undefined): Point[] {
  const { path = [], to } = (beat?.kind === 'move' && beat.ship === token.ship.key && beat.data) || {};
  if (!cells || !to) return [];
  const end = cells.centreOf(to);
  return path
    .slice(0, -1)
    .map(cells.centreOf)
    .map(({ x, y }) => ({ x: x + token.at.x - end.x, y: y + token.at.y - end.y }));
}

function glideShips(picture: HTMLElement, before: Board, board: Board, beat: EncounterEvent | undefined): void {
  const { x, y, k } = shiftBetween(before.viewport, board.viewport);
  for (const element of picture.querySelectorAll<SVGGElement>('[data-ship]')) {
    const [old, token] = [before, board].map(({ tokens }) =>
      tokens.find(({ ship }) => ship.key === element.dataset.ship),
    );
    if (!old || !token) continue;
    const start = { x: x + old.at.x * k, y: y + old.at.y * k };
    if (Math.hypot(start.x - token.at.x, start.y - token.at.y) > 1) {
      const points = [start, ...waypoints(board, token, beat), token.at];
      element.animate({ transform: points.map((point) => cssOf({ ...point, k: 1 })) }, TIMING);
    }
    const turn = ((token.heading - old.heading + 540) % 360) - 180;
    const headings = [token.heading - turn, token.heading].map((degrees) => `rotate(${degrees}deg)`);
    if (turn !== 0) element.querySelector('g')?.animate({ transform: headings }, TIMING);
  }
}

/** The board is always drawn as it ends up. This carries the view and each ship there from where they were. */
export function useGlide(picture: RefObject<HTMLElement>, board: Board | undefined, beat: EncounterEvent | undefined) {
  const drawn = useRef(board);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = board;
    if (!picture.current || !before || !board || before === board || wantsStillness()) return;
    const [was, is] = [before.viewport.frame, board.viewport.frame];
    if (was.width !== is.width || was.height !== is.height || (is.camera && is.camera !== was.camera)) return;
    const back = shiftBetween(board.viewport, before.viewport);
    if (Math.hypot(back.x, back.y) > 1) picture.current.animate({ transform: [cssOf(back), 'none'] }, TIMING);
    glideShips(picture.current, before, board, beat);
  }, [picture, board, beat]);
}

export const tokenOf = ({ tokens }: Board, key: string | undefined) => tokens.find(({ ship }) => ship.key === key);

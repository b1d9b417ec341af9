import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { type RefObject, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Board, Camera } from 'skyhelm-rules/board';

/** The picture is moved by `x` and `y` pixels, and scaled by `k` about its top left corner. */
export interface Shift {
  x: number;
  y: number;
  k: number;
}

type Viewport = Board['viewport'];

const MOST_ZOOM_OUT = 8;
const MOST_ZOOM_IN = 3;
/** A hex or square may always grow this large, however far apart the ships are. */
const LARGE_CELL = 90;

export const cssOf = ({ x, y, k }: Shift): string => `translate(${x}px, ${y}px) scale(${k})`;

/** The camera that shows what the picture would after the shift. */
export function shifted({ viewport, cells }: Board, { x, y, k }: Shift): Camera {
  const { camera, frame, fit } = viewport;
  const most = cells ? LARGE_CELL : fit.scale * MOST_ZOOM_IN;
  return {
    x: camera.x + ((frame.width / 2 - x) / k - frame.width / 2) / camera.scale,
    y: camera.y + ((frame.height / 2 - y) / k - frame.height / 2) / camera.scale,
    scale: Math.min(most, Math.max(fit.scale / MOST_ZOOM_OUT, camera.scale * k)),
  };
}

/** The shift that takes one viewport's pixels to another's. */
export function shiftBetween(from: Viewport, to: Viewport): Shift {
  const k = to.camera.scale / from.camera.scale;
  const { x, y } = to.place(from.camera);
  return { x: x - (from.frame.width / 2) * k, y: y - (from.frame.height / 2) * k, k };
}

/** A drag, a pinch or the wheel moves the finished picture, which costs no drawing. It is drawn again at the end. */
export function usePanZoom(
  frame: RefObject<HTMLElement>,
  picture: RefObject<HTMLElement>,
  onShift: (shift: Shift) => void,
) {
  const latest = useRef(onShift);
  latest.current = onShift;
  useEffect(() => {
    if (!frame.current) return;
    const surface = select(frame.current);
    const show = (transform: string) => picture.current?.style.setProperty('transform', transform);
    const gesture = zoom<HTMLElement, unknown>()
      .clickDistance(6)
      .scaleExtent([0.4, 4])
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => show(cssOf(transform)))
      .on('end', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (!sourceEvent) return;
        const isTap = transform.k === 1 && Math.hypot(transform.x, transform.y) <= 6;
        if (!isTap) flushSync(() => latest.current(transform));
        surface.property('__zoom', zoomIdentity);
        show('');
      });
    surface.call(gesture).on('dblclick.zoom', null);
    return () => void surface.on('.zoom', null);
  }, [frame, picture]);
}

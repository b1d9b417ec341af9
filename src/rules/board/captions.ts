import { paintOf } from './pieces';
import { movedTo, type Part } from './svg/nodes';
import type { PlacedToken } from './spread';
import { label, type Point, shortened, widthOf } from './svg/text';
import { reachOf } from './tokens';
import type { Viewport } from './viewport';

const SIZE = 13;
const ROOM = 150;

interface Box {
  at: Point;
  reach: Point;
}

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.at.x - b.at.x) < a.reach.x + b.reach.x && Math.abs(a.at.y - b.at.y) < a.reach.y + b.reach.y;

/** Writes on the board where there is room, and otherwise not at all: the roster has every name. */
export class Captions {
  private readonly taken: Box[];

  constructor(
    tokens: readonly PlacedToken[],
    private readonly viewport: Viewport,
  ) {
    this.taken = tokens.map((token) => ({ at: token.at, reach: reachOf(token) }));
  }

  /** At the first free one of the spots, which may depend on half the width of the text. */
  write(text: string, colour: string, spots: (half: number) => Point[]): Part {
    const reach = { x: widthOf(shortened(text, SIZE, ROOM), SIZE) / 2, y: 8 };
    const box = spots(reach.x)
      .map((at) => ({ at, reach }))
      .find((box) => this.fits(box) && !this.taken.some((other) => overlap(box, other)));
    if (!box) return false;
    this.taken.push(box);
    return label(text, box.at, { size: SIZE, colour, anchor: 'middle', outlined: true, room: ROOM });
  }

  /** The ship's name, drawn from the token's centre so that it moves with it. */
  nameOf(token: PlacedToken): Part {
    const { x, y } = token.at;
    const reach = reachOf(token);
    const name = this.write(token.ship.name, paintOf(token), (half) => [
      { x, y: y + reach.y + 20 },
      { x, y: y - reach.y - 15 },
      { x: x + reach.x + half + 7, y },
      { x: x - reach.x - half - 7, y },
    ]);
    return name && movedTo({ x: -x, y: -y }, name);
  }

  private fits({ at, reach }: Box): boolean {
    return [-reach.x, reach.x].every((x) => this.viewport.holds({ x: at.x + x, y: at.y }, 8));
  }
}

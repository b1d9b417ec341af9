import type { MapShip } from 'skyhelm-rules/board';

/** In cells. An arc fades out by then, since it shows a direction and no range. */
export const ARC_LENGTH = 8;

/** The fields with which the books say where a weapon points. */
interface Mounting {
  ready: boolean;
  disabled?: boolean;
  /** Hex sides clockwise from the bow, and how many to either side of that it bears. */
  facing?: number;
  arcSides?: number;
  broadside?: 'port' | 'starboard';
  place?: keyof typeof ARCS_FROM;
}

/** A path in cells, about the ship's own cell with the bow upward, to be turned by `turnDeg`. */
interface Shape {
  name: string;
  outline: string;
  turnDeg: number;
}

const ARCS_FROM = {
  fore: ['fore', 'port', 'starboard'],
  amidships: ['port', 'starboard'],
  aft: ['aft', 'port', 'starboard'],
  port: ['port'],
  starboard: ['starboard'],
} as const;

function wedge(halfDeg: number): string {
  const angle = (halfDeg * Math.PI) / 180;
  const [x, y] = [ARC_LENGTH * Math.sin(angle), -ARC_LENGTH * Math.cos(angle)].map((value) => value.toFixed(2));
  return `M0 0L-${x} ${y}A${ARC_LENGTH} ${ARC_LENGTH} 0 0 1 ${x} ${y}z`;
}

/** Diagonals out from the bow and the stern, which lies `keel` squares behind it, divide the sea in four. */
function quarter(name: 'fore' | 'aft' | 'port' | 'starboard', keel: number): Shape {
  const across = name === 'port' ? -ARC_LENGTH : ARC_LENGTH;
  const ends = {
    fore: `M0 0l${-ARC_LENGTH} ${-ARC_LENGTH}h${2 * ARC_LENGTH}z`,
    aft: `M0 ${keel}l${-ARC_LENGTH} ${ARC_LENGTH}h${2 * ARC_LENGTH}z`,
  };
  const side = `M0 0l${across} ${-ARC_LENGTH}v${keel + 2 * ARC_LENGTH}L0 ${keel}z`;
  return { name, outline: name === 'fore' || name === 'aft' ? ends[name] : side, turnDeg: 0 };
}

/** None for a weapon that bears all round. */
function shapesOf({ facing, arcSides = 0, broadside, place }: Mounting, squares: number): Shape[] {
  if (place) return ARCS_FROM[place].map((name) => quarter(name, squares - 1));
  if (broadside) return [{ name: broadside, outline: wedge(90), turnDeg: broadside === 'port' ? -90 : 90 }];
  if (facing === undefined || arcSides >= 3) return [];
  const outline = arcSides > 0 ? wedge(60 * arcSides) : `M-0.3 0v${-ARC_LENGTH}h0.6V0z`;
  return [{ name: `side-${facing}`, outline, turnDeg: 60 * facing }];
}

/** Each arc that a ship's working weapons cover, and whether one of those is ready. */
export function arcsOf({ weapons = [], squares = 1 }: MapShip): (Shape & { isReady: boolean })[] {
  const arcs = new Map<string, Shape & { isReady: boolean }>();
  for (const weapon of weapons as Mounting[]) {
    if (weapon.disabled) continue;
    for (const shape of shapesOf(weapon, squares))
      arcs.set(shape.name, { ...shape, isReady: weapon.ready || arcs.get(shape.name)?.isReady === true });
  }
  return [...arcs.values()];
}

import type { SpellArea } from './spell.shapes';

const LINE_WIDTH_FT = 5;

/** Only a round area spills onto other ships. */
export const radiusFtOf = (area: SpellArea | undefined): number | undefined =>
  area?.shape === 'sphere' || area?.shape === 'cylinder' ? area.sizeFt : undefined;

export function areaSqFt({ shape, sizeFt }: SpellArea): number {
  if (shape === 'line') return LINE_WIDTH_FT * sizeFt;
  if (shape === 'cone') return sizeFt ** 2 / 2;
  return shape === 'cube' ? sizeFt ** 2 : Math.PI * sizeFt ** 2;
}

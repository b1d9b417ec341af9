export const FONT = "Inter, 'Segoe UI', system-ui, 'DejaVu Sans', sans-serif";

export const COLOURS = {
  frame: '#0c1424',
  card: '#16233b',
  line: '#8fb0dc',
  ink: '#eef3fb',
  faint: '#a3b3cc',
  dark: '#0a101c',
  turn: '#ffd76a',
  warning: '#ffb454',
  danger: '#ff6b6b',
  sail: '#fbf3df',
  out: '#73819a',
};

/** Easy to tell apart with the common kinds of colour blindness. Each ship's number does the rest. */
const SIDES = ['#5cc0ff', '#ff8a5c', '#5fdcb0', '#e79bea', '#f2e55c', '#b5a8ff', '#d8b48c', '#e6edf5'];

const GOLDEN_ANGLE = 137.5;

export const sideColour = (index: number): string => SIDES[index] ?? `hsl(${(index * GOLDEN_ANGLE) % 360}, 70%, 72%)`;

export function healthColour(share: number): string {
  if (share > 0.5) return '#6fdc8c';
  return share > 0.25 ? '#f5c451' : '#ff6b6b';
}

import type { Figure, Figures } from '../ships/figures';
import { figuresInProse, LONGEST_PROSE } from './prose';
import { inUnitOf, isBlank, valueOf, writtenIn } from './quantity';
import { quoted, type Warnings } from './warnings';

/** Tools fill these with 0 where nobody has given a figure. */
const NEVER_ZERO: readonly Figure[] = ['hp', 'lengthFt', 'beamFt', 'speedMph'];

/** Gathers a ship's figures from the places that a JSON file may have them in. The first of each is kept. */
export class FigureReader {
  readonly figures: Figures = {};

  constructor(readonly warnings: Warnings) {}

  take(figure: Figure, held: unknown, unit = ''): void {
    if (held === undefined || this.figures[figure] !== undefined) return;
    if (typeof held === 'string' && isBlank(held.trim())) return;
    const value = typeof held === 'number' ? inUnitOf(figure, held, unit) : this.fromText(figure, held, unit);
    if (value === undefined) {
      const text = typeof held === 'string' ? held : `${JSON.stringify(held)} ${unit}`;
      this.warnings.add(`Its ${figure} of ${quoted(text.trim())} cannot be read, and is left out.`);
    } else if (value !== 0 || !NEVER_ZERO.includes(figure)) this.figures[figure] = value;
  }

  /** Length, then beam, such as "(100 ft." and "20 ft.)". */
  takeDimensions([length, beam]: readonly unknown[]): void {
    const bare = (held: unknown) => (typeof held === 'string' ? held.replace(/[()]/g, '') : (held ?? undefined));
    this.take('lengthFt', bare(length));
    this.take('beamFt', bare(beam));
  }

  takeProse(prose: string): void {
    const wanted = figuresInProse(prose.slice(0, LONGEST_PROSE)).filter(([figure]) => !(figure in this.figures));
    for (const [figure, text] of wanted) this.take(figure, text);
    const found = new Set(
      wanted.flatMap(([figure]) => (figure in this.figures ? `${figure} ${this.figures[figure]}` : [])),
    );
    if (found.size > 0) this.warnings.add(`Read from its description: ${[...found].join(', ')}.`);
  }

  /** A remark after the number, as in "50 each" or "15 (wood)", is set aside. */
  private fromText(figure: Figure, held: unknown, unit: string): number | undefined {
    const written = typeof held === 'string' ? writtenIn(held) : undefined;
    const value = written && valueOf(written, '.');
    if (!written || value === undefined) return undefined;
    const [stated = '', remark] = written.unit.split(/ ?[(;,]|\beach\b/);
    if (remark) this.warnings.leaveOut(`the remark in ${quoted(String(held))}`);
    return inUnitOf(figure, value, stated.replace(/\.$/, '') || unit);
  }
}

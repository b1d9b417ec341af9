import type { Cost, CostLine } from '../calculations/sheet.shapes';
import { sumOf, tidy } from '../numbers';

/** What a ship costs. What has no price is listed as such, and never counted as free. */
export class Bill {
  private readonly lines: CostLine[] = [];
  private readonly unpriced = new Set<string>();

  add({ id, name }: { id: string; name: string }, count: number, eachGp: number | undefined): void {
    if (eachGp === undefined) this.unpriced.add(id);
    else this.lines.push({ id, name, count, costGp: tidy(count * eachGp) });
  }

  get cost(): Cost {
    return {
      totalGp: tidy(sumOf(this.lines, ({ costGp }) => costGp)),
      lines: this.lines,
      unpriced: [...this.unpriced],
    };
  }
}

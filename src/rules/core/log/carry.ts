import { tidy } from '../numbers';
import { Decimal, Id } from '../shapes/fields';
import { Named } from '../shapes/shape';

@Named('CarriedFigure', 'A running figure that one entry leaves for the next.')
export class CarriedFigure {
  @Id('What it counts.', { required: true }) id!: string;
  @Decimal('Where it stands.', { required: true, min: -1e15, max: 1e15 }) value!: number;
  @Id('The part of the ship, or the kind of entry, that it ends with.') of?: string;
}

/** The running figures that make it all one how time is split into entries. A figure that is not there is 0. */
export class Carry {
  private readonly figures: Map<string, CarriedFigure>;

  constructor(figures: readonly CarriedFigure[] = []) {
    this.figures = new Map(figures.map((figure) => [figure.id, figure]));
  }

  get(id: string): number {
    return this.figures.get(id)?.value ?? 0;
  }

  /**
   * With `of`, the figure is forgotten when a refit replaces the part of that name. One of `voyage` or `repair` is
   * forgotten when time passes in another kind of entry.
   */
  set(id: string, value: number, of?: string): void {
    if (value === 0) this.figures.delete(id);
    else this.figures.set(id, { id, value, of });
  }

  /** For a toll by the hour or the day: adds to a running sum, and takes out and gives the whole periods in it. */
  periodsEnded(id: string, amount: number, period: number, of?: string): number {
    const sum = this.get(id) + amount;
    const periods = Math.floor(sum / period + ROUNDING_SLACK);
    this.set(id, withoutDust(sum - periods * period), of);
    return periods;
  }

  /** For what is paid by the whole unit, such as a day in a yard: gives the units begun, and keeps what is spare. */
  unitsBegun(id: string, needed: number, of?: string): number {
    const lacking = needed - this.get(id);
    const units = Math.max(0, Math.ceil(lacking - ROUNDING_SLACK));
    this.set(id, withoutDust(units - lacking), of);
    return units;
  }

  forget(of: string): void {
    for (const figure of this.figures.values()) if (figure.of === of) this.figures.delete(figure.id);
  }

  toList(): CarriedFigure[] | undefined {
    return this.figures.size > 0 ? [...this.figures.values()] : undefined;
  }
}

/** Thirds never add up to exactly one. */
export const ROUNDING_SLACK = 1e-9;

const withoutDust = (left: number): number => (left < ROUNDING_SLACK ? 0 : tidy(left));

/** The log's figures while it writes an entry. A lone calculation starts from none, so call this once in it. */
export const carryOf = (ctx: { log?: { carry: Carry } }): Carry => ctx.log?.carry ?? new Carry();

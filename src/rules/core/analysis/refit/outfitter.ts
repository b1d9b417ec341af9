import { onTrial, trialSheets, unlessRefused } from '../../calculations/fittings';
import type { Sheet } from '../../calculations/sheet.shapes';
import type { Upkeep } from '../../calculations/upkeep.shapes';
import type { Context } from '../../context';
import { sumOf, tidy } from '../../numbers';
import type { Problem } from '../../problem';
import { armamentOf } from '../../ship/armament';
import type { Crew, CrewGroup, ShipSpec, WeaponChoice } from '../../ship/ship.shapes';
import type { Playable } from '../arena';
import { crewGrades, HAND } from './price-list';

export type Spec = Omit<ShipSpec, 'crew'> & { crew?: Crew & { groups?: CrewGroup[] } };

/** A legal ship within the budget. */
export interface Build {
  ship: Spec;
  costGp: number;
  /** Sentences in which # stands for a count, with the count. */
  changes: Record<string, number>;
}

export const changesIn = ({ changes }: Build): string[] =>
  Object.entries(changes).map(([sentence, count]) => sentence.replace(' # ', ` ${count} `));

export const valueAt = (holder: object | undefined, field: string): unknown =>
  (holder as Record<string, unknown> | undefined)?.[field];

const headsOn = ({ stats }: Sheet): number => stats.aboardCount ?? stats.crewCount ?? 0;

/** Some books only frown on it, but nobody would advise it. */
export const isOvercrowded = (sheet: Sheet): boolean => headsOn(sheet) > (sheet.stats.crewMax ?? Infinity);

/** Judges and prices changes to one ship by the book's own sheet. */
export class Outfitter {
  /** What was passed over because nobody prices it. */
  readonly unpriced = new Set<string>();
  readonly sheet: Sheet;
  /** The ship's weapons as a list, which a ship that relies on its standard armament does not have. */
  readonly armament: WeaponChoice[];
  private readonly trySheet: (ship: Spec) => Sheet | Problem;

  constructor(
    readonly book: Playable,
    readonly given: Spec,
    readonly prices: ReadonlyMap<string, number>,
    private readonly budgetGp: number,
    readonly ctx: Context,
  ) {
    this.trySheet = trialSheets(book.calculations.sheet, ctx);
    const sheet = this.sheetOf(given);
    if (!sheet) throw new Error('A ship that can fight has no sheet.');
    this.sheet = sheet;
    this.armament = armamentOf(book.ship, given, sheet, (spec) => this.sheetOf(spec));
  }

  /** Nothing unless the ship is legal, has a price for all that is new, and costs more than `from` within the budget. */
  judge(from: Build, ship: Spec, id: string, change: string, count = 1): Build | undefined {
    const sheet = this.sheetOf(ship);
    if (!sheet?.legal || (isOvercrowded(sheet) && headsOn(sheet) > headsOn(this.sheet))) return undefined;
    const { totalGp, unpriced } = sheet.cost;
    const isNew = (one: string) => !this.sheet.cost.unpriced.includes(one) || (one === id && !this.prices.has(id));
    const unknown = unpriced.filter(isNew);
    for (const one of unknown) this.unpriced.add(one);
    const costGp = tidy(totalGp - this.sheet.cost.totalGp + this.crewGp(ship, sheet));
    // What costs nothing more is a free gift or a sale, unless that is the caller's own price or only wages are due.
    const paidFor = costGp > from.costGp || (costGp === from.costGp && (this.prices.has(id) || id === HAND));
    if (unknown.length > 0 || !paidFor || costGp > this.budgetGp) return undefined;
    return { ship, costGp, changes: { ...from.changes, [change]: (from.changes[change] ?? 0) + count } };
  }

  /** The ship with hands enough for its weapons. A crew that was left uncounted is always that. */
  manned(ship: Spec): Spec {
    const { count, groups, ...uncounted } = ship.crew ?? {};
    if (count === undefined && !groups?.length) return ship;
    const lacking = this.handsOf({ ...ship, crew: uncounted }) - this.handsOf(ship);
    return lacking > 0 ? this.withHands(ship, lacking) : ship;
  }

  /** New hands join the first group of a mixed crew. */
  withHands(ship: Spec, hired: number): Spec {
    const { count, groups: [first, ...others] = [] } = ship.crew ?? {};
    if (!first) return { ...ship, crew: { ...ship.crew, count: (count ?? this.handsOf(ship)) + hired } };
    const groups = [{ ...first, count: first.count + hired }, ...others];
    return { ...ship, crew: { ...ship.crew, ...(count !== undefined && { count: count + hired }), groups } };
  }

  crewAddedIn(ship: Spec): { addedCrew?: number; addedWagesGpPerDay?: number } {
    const { upkeep } = this.book.calculations;
    const wagesOf = (one: Spec) =>
      unlessRefused(upkeep && onTrial<Upkeep>(upkeep, this.ctx)({ ship: one, days: 1 }))?.wagesGp ?? 0;
    return {
      addedCrew: Math.max(0, this.handsOf(ship) - this.handsOf(this.given)) || undefined,
      addedWagesGpPerDay: Math.max(0, tidy(wagesOf(ship) - wagesOf(this.given))) || undefined,
    };
  }

  private crewGp(ship: Spec, { stats }: Sheet): number {
    const hired = Math.max(0, (stats.crewCount ?? 0) - (this.sheet.stats.crewCount ?? 0));
    const trained = crewGrades(this.book.ship).filter(
      ({ field, value }) => valueAt(ship.crew, field) === value && valueAt(this.given.crew, field) !== value,
    );
    return hired * (this.prices.get(HAND) ?? 0) + sumOf(trained, ({ id }) => this.prices.get(id) ?? 0);
  }

  private handsOf(ship: Spec): number {
    return this.sheetOf(ship)?.stats.crewCount ?? 0;
  }

  private sheetOf(ship: Spec): Sheet | undefined {
    return unlessRefused(this.trySheet(ship));
  }
}

import { isDeepStrictEqual } from 'node:util';
import { checkVariant } from '../../rules/core/validation/check';
import { Budget } from '../../rules/core/budget';
import type { CalculationAnswer } from '../../rules/core/calculations/calculation';
import type { Sheet } from '../../rules/core/calculations/sheet.shapes';
import type { Catalog } from '../../rules/core/catalog/catalog';
import type { HouseRuleChoice } from '../../rules/core/house-rules';
import { memoized } from '../../rules/core/objects';
import { Problem } from '../../rules/core/problem';
import type { Ruleset } from '../../rules/core/ruleset';
import { type Field, fieldsOf, type Shape } from '../../rules/core/shapes/shape';
import { hullFiguresIn } from '../../rules/core/ship/custom-hull';
import type { ShipSpec } from '../../rules/core/ship/ship.shapes';
import { calculationIn } from '../../rules/registry';

/** A hull's or a sheet's fields by name, since each book has its own. */
export type Values = Record<string, unknown>;
export type Ship = ShipSpec & { customHull?: Values };
export type BookSheet = Sheet & CalculationAnswer & { stats: Values };

/** The fields that can stand in a ship's `hull` place, with the catalog that each names. */
const PRINTED_BODIES = [
  ['hull', 'hulls'],
  ['sampleShip', 'sample-ships'],
  ['creature', 'creatures'],
] as const;

export const fieldMap = memoized((shape: Shape) => new Map(fieldsOf(shape).map((field) => [field.name, field])));

export const accepts = ({ type, min = -Infinity, max = Infinity }: Field, value: number): boolean =>
  value >= min && value <= max && (type !== 'int' || Number.isInteger(value));

/** Those of the values that the shape has a field for. */
export const fitted = (shape: Shape | undefined, values: object): Values =>
  Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== undefined && shape && fieldMap(shape).has(name)),
  );

/** What files need to know of a ruleset, all of it from its shapes, its catalog and its own calculations. */
export class Book {
  /** Left out in a book without hulls. */
  readonly hullShape: Shape | undefined;
  readonly hullFields: ReadonlyMap<string, Field>;

  constructor(
    readonly ruleset: Ruleset,
    private readonly houseRules?: HouseRuleChoice[],
    /** A campaign's, with its homebrew. */
    readonly catalog: Catalog = ruleset.catalog,
  ) {
    this.hullShape = hullFiguresIn(ruleset.ship);
    this.hullFields = this.hullShape ? fieldMap(this.hullShape) : new Map();
  }

  get id(): string {
    return this.ruleset.id;
  }

  check(ship: unknown): Ship {
    return checkVariant(this.ruleset.ship, ship, this.id);
  }

  /** Problems point into the request, as in `/ship/weapons/0`. */
  sheet(ship: Ship): BookSheet {
    return this.calculate('sheet', { ship });
  }

  /** Nothing where the rules refuse the ship. */
  trySheet(ship: Ship): BookSheet | undefined {
    try {
      return this.sheet(this.check(ship));
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }

  /** Whether the printed book alone would give the ship another sheet, or none. */
  usesHomebrew(ship: Ship): boolean {
    if (this.catalog === this.ruleset.catalog) return false;
    return !isDeepStrictEqual(new Book(this.ruleset, this.houseRules).trySheet(ship), this.sheet(ship));
  }

  damageDealt(target: Ship, amount: number): number {
    const damage = [{ amount, type: 'bludgeoning' }];
    return this.calculate<{ damageDealt: number }>('damage', { target, damage }).damageDealt;
  }

  /** The catalog entry that the ship is built on. */
  printedBody(ship: Ship) {
    const [field, kind] = PRINTED_BODIES.find(([name]) => ship[name] !== undefined) ?? [];
    return field && kind && this.catalog.find(kind, ship[field] ?? '');
  }

  /** The figures of the bare hull. A stat block has none apart from its sheet. */
  bareHull(ship: Ship): Values {
    if (ship.customHull) return ship.customHull;
    const printed = this.printedBody(ship);
    if (printed && ship.hull !== undefined) return fitted(this.hullShape, printed);
    const figures = Object.entries({ name: printed?.name, ...this.sheet(ship).stats }).filter(([name, value]) => {
      const field = this.hullFields.get(name);
      return field && value !== undefined && (typeof value !== 'number' || accepts(field, value));
    });
    return Object.fromEntries(figures);
  }

  private calculate<Answer>(name: string, input: object): Answer {
    const request = { ruleset: this.id, houseRules: this.houseRules, trace: false, ...input };
    const rules = { catalog: this.catalog, houseRules: this.ruleset.houseRules };
    const scope = { budget: new Budget(), newSeed: () => 'files', rules };
    return calculationIn(this.ruleset, name).run(request, scope) as Answer;
  }
}

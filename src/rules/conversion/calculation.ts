import { Book } from '../core/book/book';
import { type Calculation, calculation } from '../core/calculations/calculation';
import type { Context } from '../core/context';
import { memoized } from '../core/objects';
import { atPath, oneOf } from '../core/problem';
import type { Ruleset } from '../core/ruleset';
import { Id, Nested } from '../core/shapes/fields';
import { defineShape, type Shape } from '../core/shapes/shape';
import { unionOf } from '../core/shapes/union';
import { ShipSpec } from '../core/ship/ship.shapes';
import { convertShip } from './convert';
import { MOST_GROUPS } from './mounts';
import { Warnings } from './warnings';

const WORK_PER_SHIP = 1000;

/** Weapons that do not fit a printed hull are tried a group at a time, each on a few whole sheets. */
const WORK_PER_WEAPON_AND_GROUP = 50;

/** Takes what any book allows, since the ship is checked by the book that `from` names. */
const ofAnyBook: (shape: Shape) => Shape = memoized((shape) => {
  const { name, description, fields } = unionOf(shape);
  const anyFields = fields.map((field) => (field.shape ? { ...field, shape: ofAnyBook(field.shape) } : field));
  return defineShape(anyFields, { name, description });
});

/** A campaign's homebrew and house rules are for whichever of the two books it goes by. */
function asPlayed(ruleset: Ruleset, { catalog, houseRules }: Context): Book {
  return catalog.ruleset === ruleset.id
    ? new Book(ruleset, catalog.homebrew, houseRules.chosen, catalog)
    : new Book(ruleset);
}

/** The conversion into `ruleset` from any of the `sources`. */
export function conversionCalculation(ruleset: Ruleset, sources: readonly Ruleset[]): Calculation {
  class ConversionInput {
    @Id('The book that the ship is in now.', { required: true }) from!: string;
    @Nested('A ship of that book.', ofAnyBook(ShipSpec) as Shape<ShipSpec>, { required: true }) ship!: ShipSpec;
  }
  class Conversion {
    @Nested('The ship in this book. `warnings` says what changed or was lost.', ruleset.ship, { required: true })
    ship!: ShipSpec;
  }
  const other = sources.find(({ id, catalog }) => id !== ruleset.id && catalog.find('weapons', 'light-ballista'));
  return calculation({
    summary: 'Takes a ship from another book into this one.',
    input: ConversionInput,
    answer: Conversion,
    exact: true,
    examples: other ? [{ from: other.id, ship: { hull: 'caravel', weapons: [{ id: 'light-ballista' }] } }] : [],
    run({ from, ship }, ctx) {
      const id = oneOf(
        'ruleset',
        from,
        sources.map((one) => one.id),
        '/from',
      );
      const source = asPlayed(sources.find((one) => one.id === id) ?? ruleset, ctx);
      const checked = atPath('/ship', () => source.checkShip(ship));
      const weapons = source.sheetOf(checked).weapons.length;
      ctx.budget.spend(WORK_PER_SHIP + WORK_PER_WEAPON_AND_GROUP * weapons * Math.min(weapons, MOST_GROUPS));
      const warnings = new Warnings();
      const converted = convertShip(checked, source, asPlayed(ruleset, ctx), warnings);
      const all = [...warnings.each(), ...converted.sheet.warnings];
      ctx.budget.addLines(all.length);
      for (const warning of all) ctx.warnings.add(warning);
      return { ship: converted.ship };
    },
  });
}

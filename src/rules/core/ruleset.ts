import type { Calculation } from './calculations/calculation';
import { fittingsCalculation, flawsIn, trialSheets } from './calculations/fittings';
import { withCaptains } from './captains/captains';
import { tableRollCalculation } from './calculations/table-roll';
import type { Catalog } from './catalog/catalog';
import type { Context } from './context';
import type { Combat, Engine } from './encounter/combat';
import { encounterCalculation } from './encounter/encounter-calculation';
import { withJoin } from './encounter/join';
import { HouseRules } from './house-rules';
import type { Purser } from './log/purser';
import type { Shape } from './shapes/shape';
import type { ShipSpec } from './ship/ship.shapes';
import { declareForeignWords, type ForeignWords } from './validation/foreign-words';

/** What a ship has been through since the last time that this was reported. */
export interface Service {
  travelDays: number;
  flowTrips: number;
  battles: number;
}

interface TitlePage {
  title: string;
  author?: string;
  /** The book's terms of use. */
  licence: string;
  summary: string;
  /** Raised whenever a fix changes an answer. */
  rulesVersion: string;
  /** The book's headings as printed. Every `source` is one, and every `rule` is one or a ruling's id. */
  headings: readonly string[];
}

interface Definition<E extends Engine> extends TitlePage {
  catalog: E['ctx']['catalog'];
  ship: Shape<E['spec']>;
  /** From the book's `edition.generated.ts`. */
  foreignWords: ForeignWords;
  /** By the name in their path. Fittings, the table roll and the encounter are added. */
  calculations: Readonly<Record<string, Calculation<object, object, E['ctx']>>>;
  combat: Combat<E>;
  /** The ship once its crew has gained this experience, in a book where that changes it. */
  afterService?(ship: E['spec'], service: Service, ctx: E['ctx']): E['spec'];
  purser?: Purser<E['spec'], E['ctx']>;
}

/** All that the rest of the program knows of a book. */
export interface Ruleset extends TitlePage {
  id: string;
  catalog: Catalog;
  houseRules: HouseRules;
  ship: Shape<ShipSpec>;
  calculations: Readonly<Record<string, Calculation> & { sheet: Calculation }>;
  combat: Combat;
  afterService?(ship: ShipSpec, service: Service, ctx: Context): ShipSpec;
  purser?: Purser;
}

export function defineRuleset<E extends Engine>(definition: Definition<E>): Ruleset {
  // Requests are checked against the book's own shapes before they reach it, so its types can be forgotten here.
  const book = definition as unknown as Omit<Ruleset, 'id' | 'houseRules'>;
  const { catalog, calculations } = book;
  declareForeignWords(catalog.ruleset, definition.foreignWords);
  const combat = withCaptains({
    ...withJoin(book.combat),
    flawsOf: (spec, ctx) => flawsIn(trialSheets(calculations.sheet, ctx)(spec)),
  });
  const houseRules = HouseRules.defaultsOf(catalog.ruleset, catalog.list('rulings'));
  const shared = {
    fittings: fittingsCalculation(book.ship, book.calculations.sheet),
    'table-roll': tableRollCalculation(catalog),
    encounter: encounterCalculation(combat),
  };
  return {
    ...book,
    id: catalog.ruleset,
    houseRules,
    combat,
    calculations: { ...book.calculations, ...shared },
  };
}

import type { Calculation } from '../calculations/calculation';
import { fittingsCalculation } from '../calculations/fittings';
import { BookCalculation } from '../calculations/run';
import { Catalog, type DataTables } from '../catalog/catalog';
import { HouseRules, type OpenRuling } from '../house-rules';
import { copyOf } from '../objects';
import { type Shape, shapeAt } from '../shapes/shape';
import type { ShipSpec } from '../ship/ship.shapes';
import { declareForeignWords, type ForeignWords } from '../validation/foreign-words';
import type { BookTypes, Call } from './types';

/** What a sheet needs to know of its book, besides the tables that ships are built from. */
export interface EditionSummary {
  id: string;
  rulesVersion: string;
  houseRules: OpenRuling[];
  foreignWords: ForeignWords;
}

type SheetCalls<Types extends BookTypes> = { [Name in 'sheet' | 'fittings']: Call<Types['calculations'][Name]> };

/** Building and pricing alone, so that a bundle holds no combat and no rulings. */
export function sheetCalls<Types extends BookTypes>(
  { id, rulesVersion, houseRules, foreignWords }: EditionSummary,
  tables: DataTables,
  bookSheet: Pick<Calculation, 'input'>,
): SheetCalls<Types> {
  declareForeignWords(id, foreignWords);
  const edition = {
    id,
    rulesVersion,
    catalog: Catalog.of(id, tables),
    houseRules: HouseRules.defaultsOf(id, houseRules),
  };
  const callOf = (name: string, calculation: Calculation) => {
    const checked = new BookCalculation(name, edition, calculation);
    return (body: unknown) => copyOf(checked.call(body));
  };
  const sheet = bookSheet as Calculation;
  const fittings = fittingsCalculation(shapeAt(sheet.input, 'ship') as Shape<ShipSpec>, sheet);
  return { sheet: callOf('sheet', sheet), fittings: callOf('fittings', fittings) };
}

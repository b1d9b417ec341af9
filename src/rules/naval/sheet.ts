import { sheetCalls } from '../core/book/sheet-calls';
import { sheet as calculation } from './calculations/sheet';
import { SHIP_TABLES } from './data/ship-tables';
import { EDITION } from './edition.generated';
import type { NavalTypes } from './types.generated';

export { Problem } from '../core/problem';
export type * from './types.generated';

export const { sheet, fittings } = sheetCalls<NavalTypes>(EDITION, SHIP_TABLES, calculation);

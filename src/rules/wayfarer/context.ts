import type { Context } from '../core/context';
import type { WayfarerTables } from './data/catalog';

export type Ctx = Context<WayfarerTables>;

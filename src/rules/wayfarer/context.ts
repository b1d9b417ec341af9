import type { Context } from '../core/context';
import type { WayfarerTables } from './data/catalog';

export type Ctx = Context<WayfarerTables>;

export const untraced = (ctx: Ctx): Ctx => (ctx.trace ? { ...ctx, trace: undefined } : ctx);

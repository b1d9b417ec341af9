import type { Context } from '../../core/context';
import type { WayfarerTables } from './catalog';

export type WayfarerContext = Context<WayfarerTables>;

export const untraced = (ctx: WayfarerContext): WayfarerContext => (ctx.trace ? { ...ctx, trace: undefined } : ctx);

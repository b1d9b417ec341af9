import type { Context } from './context';

/** For working that nobody needs to read. */
export const quietly = <Ctx extends Context>(ctx: Ctx): Ctx => ({ ...ctx, trace: undefined, warnings: new Set() });

import type { Ctx } from '../../catalog';

/** A body this near holds a ship to tactical speed. */
export const CAPTURE_HEXES = 25;

/** The least mass that does so. */
export const captureTons = (ctx: Ctx): number => Number(ctx.houseRules.get('capture-tonnage'));

export const rollAppearanceHexes = (ctx: Ctx): number => ctx.dice.sum(1, 10, 'distance in hexes') + 10;

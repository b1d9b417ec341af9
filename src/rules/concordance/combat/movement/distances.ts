import type { ConcordanceContext } from '../../data/catalog';

/** A body this near holds a ship to tactical speed. */
export const CAPTURE_HEXES = 25;

/** The least mass that does so. */
export const captureTons = (ctx: ConcordanceContext): number => Number(ctx.houseRules.get('capture-tonnage'));

export const rollAppearanceHexes = (ctx: ConcordanceContext): number => ctx.dice.sum(1, 10, 'distance in hexes') + 10;

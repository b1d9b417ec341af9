export const HEX_FT = 100;
export const FT_PER_MILE = 5280;

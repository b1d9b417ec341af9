export const HEX_FT = 100;

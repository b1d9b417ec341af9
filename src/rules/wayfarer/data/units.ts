export const HEX_FT = 100;
/** The straight run that a ram or blades need. */
export const RUN_HEXES = 3;

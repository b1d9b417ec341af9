export const FEET_PER_MILE = 5280;
export const MINUTES_PER_DAY = 1440;
export const ROUNDS_PER_MINUTE = 10;

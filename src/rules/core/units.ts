export const FEET_PER_MILE = 5280;
export const MINUTES_PER_DAY = 1440;

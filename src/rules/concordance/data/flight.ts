export const GRAVITY_WELL_MINUTES = { A: 10, B: 20, C: 20, D: 30, E: 40, F: 60, G: 120, H: 240, I: 480, J: 960 };
type PlanetClass = keyof typeof GRAVITY_WELL_MINUTES;
export const PLANET_CLASSES = Object.keys(GRAVITY_WELL_MINUTES) as PlanetClass[];

export interface Weather {
  timePercent: number;
  speedPercent: number;
  /** Rain or snow comes on top of the one wind. */
  falls?: boolean;
  grounds?: boolean;
}

export const WEATHER = {
  becalmed: { timePercent: 0, speedPercent: 0 },
  'light-breeze': { timePercent: 0, speedPercent: 0 },
  'favorable-winds': { timePercent: 0, speedPercent: 25 },
  'strong-winds': { timePercent: 100, speedPercent: -50 },
  'heavy-rain-or-snow': { timePercent: 50, speedPercent: -25, falls: true },
  storm: { timePercent: 200, speedPercent: -75 },
  gale: { timePercent: 300, speedPercent: -75 },
  hurricane: { timePercent: 0, speedPercent: 0, grounds: true },
} satisfies Record<string, Weather>;
type WeatherId = keyof typeof WEATHER;
export const WEATHER_IDS = Object.keys(WEATHER) as WeatherId[];

export const CRUISE_MILES_PER_DAY = 100_000_000;
export const HEX_FT = { space: 150, air: 60 };
export type Setting = keyof typeof HEX_FT;
export const SETTINGS = ['space', 'air'] as const;

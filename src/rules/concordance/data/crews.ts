export const CREW_QUALITIES = ['green', 'average', 'trained', 'crack'] as const;
export type CrewQuality = (typeof CREW_QUALITIES)[number];

interface Status {
  wageGp: number;
  initiative: number;
  morale?: 'advantage' | 'disadvantage';
  /** What takes a crew to the next status. */
  advance?: { days: number; flowTrips: number; battles: number };
}

export const CREW_STATUS: Record<CrewQuality, Status> = {
  green: { wageGp: 2, initiative: -1, morale: 'disadvantage', advance: { days: 28, flowTrips: 0, battles: 0 } },
  average: { wageGp: 4, initiative: 0, advance: { days: 56, flowTrips: 1, battles: 0 } },
  trained: { wageGp: 5, initiative: 1, advance: { days: 84, flowTrips: 1, battles: 1 } },
  crack: { wageGp: 6, initiative: 2, morale: 'advantage' },
};

export const SPECIALIST_WAGE_GP = 6;
export const MONTHS_IN_ADVANCE = 2;
export const DAYS_PER_MONTH = 28;

/** Air breathed, in Medium creatures. */
export const AIR_LOAD = { tiny: 0.5, small: 0.5, medium: 1, large: 2, huge: 4, gargantuan: 8 };

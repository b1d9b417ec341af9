export const WAYFARER_AIMS = ['hull', 'weapon', 'rigging', 'crew'] as const;
export type WayfarerAim = (typeof WAYFARER_AIMS)[number];

/** The ways that Spun! can turn a ship. */
export const SPINS = ['left', 'right'] as const;

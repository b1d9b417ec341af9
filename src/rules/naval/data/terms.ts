export const SQUARE_FT = 30;

export const SHIP_SIZES = ['large', 'huge', 'gargantuan', 'colossal'] as const;
export type ShipSize = (typeof SHIP_SIZES)[number];

/** In the order that engines without a place fill them: those that fire to both sides come first. */
export const PLACES = ['fore', 'amidships', 'aft', 'port', 'starboard'] as const;
export type Place = (typeof PLACES)[number];

/** The parts of a ship that have hit points of their own. The sails go by `rigging`. */
export const PARTS = ['hull', 'rigging', 'oars', 'helm'] as const;
export type PartId = (typeof PARTS)[number];

/** The parts that drive a ship, whose figures come from an entry of equipment. */
export const DRIVES = ['oars', 'rigging'] as const;
export type Drive = (typeof DRIVES)[number];

export const MEANS = ['current', 'muscle', 'wind'] as const;
export type Means = (typeof MEANS)[number];

/** A set of means of propulsion is held as these bits. */
export const BY: Record<Means, number> = { current: 1, muscle: 2, wind: 4 };

export const ATTITUDES = ['friendly', 'indifferent', 'hostile', 'beasts'] as const;
export type Attitude = (typeof ATTITUDES)[number];

export const COVERS = ['none', 'deck', 'castle', 'port'] as const;
export type Cover = (typeof COVERS)[number];

export const DAMAGE_ORIGINS = ['siege-engine', 'ranged-weapon', 'melee-weapon', 'spell'] as const;
export type DamageOrigin = (typeof DAMAGE_ORIGINS)[number];

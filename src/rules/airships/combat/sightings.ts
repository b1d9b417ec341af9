/** What anyone who has watched the fight knows of a ship, since the log tells every volley and its hits. */
export interface Sightings {
  /** One for each shot that has struck it, and the usual damage for each ram. */
  damage: number;
  /** By tier, the most weapons that it has fired at once. `UNSEEN` where it has had no target yet. */
  engines: number[];
  rams: boolean;
}

export const UNSEEN = -1;
/** The mean of 1d4, which a blunt ram and a bare hull both deal. */
export const USUAL_RAM = 2.5;

export const noSightings = (): Sightings => ({
  damage: 0,
  engines: [UNSEEN, UNSEEN, UNSEEN, UNSEEN, UNSEEN],
  rams: false,
});

export function seeFire({ engines }: Sightings, tier: number, weapons: number): void {
  if (weapons > (engines[tier] ?? Infinity)) engines[tier] = weapons;
}

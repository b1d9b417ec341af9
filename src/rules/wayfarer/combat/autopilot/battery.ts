import { RUN_HEXES } from '../../data/units';
import { type Gun, itemAt, type WayfarerShip } from '../model/ship';
import type { ArmWorth } from './worth';

/** Whether the weapon can be fired again in this battle, once the fallen are raised and it is mended. */
export function isUsable(ship: WayfarerShip, gun: Gun, { arm }: ArmWorth): boolean {
  if (gun.ruined || (gun.hp === 0 && ship.design.statBlock)) return false;
  if (gun.shots === 0 && !gun.loaded && !ship.stocks.some((left) => left > 0)) return false;
  return arm.crew <= ship.spareCrew + ship.downed || (arm.kind === 'siege' && ship.statues > 0);
}

/** A ship's weapons, as they tell against one enemy. */
export class Battery {
  constructor(
    readonly ship: WayfarerShip,
    readonly worths: readonly ArmWorth[],
    readonly speed: number,
  ) {}

  of(gun: Gun): ArmWorth {
    return itemAt(this.worths, gun.at);
  }

  /** What it does in a round from this distance, after a move of up to `slack`. With `loadedOnly`, in its next volley. */
  worthAt(hexes: number, slack: number, loadedOnly = false): number {
    let total = 0;
    for (const gun of this.ship.guns) {
      const worth = this.of(gun);
      const { arm, nearest, normal, farthest } = worth;
      if (hexes + slack < nearest || hexes - slack > farthest || !isUsable(this.ship, gun, worth)) continue;
      if (arm.kind !== 'siege' ? !this.canRun(worth, hexes, slack) : loadedOnly && !gun.loaded) continue;
      total += (hexes - slack <= normal ? worth.plain : worth.hampered) * (loadedOnly ? 1 : worth.attacksPerRound);
    }
    return total;
  }

  /** From nearer than a run, a ship must first draw off and turn about. */
  private canRun({ attacksPerRound }: ArmWorth, hexes: number, slack: number): boolean {
    return slack > 0 && (attacksPerRound === 1 || slack >= (hexes < RUN_HEXES ? 3 * RUN_HEXES - hexes : hexes));
  }

  /** What its siege weapons, or all its weapons, do in a round if each has the distance that it likes. */
  firepower(siegeOnly = false): number {
    let total = 0;
    for (const gun of this.ship.guns) {
      const worth = this.of(gun);
      const counts = worth.arm.kind === 'siege' || (!siegeOnly && this.canRun(worth, RUN_HEXES, this.speed));
      if (counts && isUsable(this.ship, gun, worth)) total += worth.plain * worth.attacksPerRound;
    }
    return total;
  }
}

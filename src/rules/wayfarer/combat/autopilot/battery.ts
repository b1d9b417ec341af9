import { RUN_HEXES } from '../../data/units';
import type { Gun, WayfarerShip } from '../model/ship';
import type { ArmWorth } from './worth';

/** Whether the weapon can be fired again in this battle, once the fallen are raised and it is mended. */
function isUsable(ship: WayfarerShip, { at, arm, isSiege }: ArmWorth): boolean {
  const gun = ship.guns[at] as Gun;
  if (gun.ruined || (gun.hp === 0 && ship.design.statBlock)) return false;
  if (gun.shots === 0 && !gun.loaded && !ship.stocks.some((left) => left > 0)) return false;
  return arm.crew <= ship.spareCrew + ship.downed || (isSiege && ship.statues > 0);
}

/** From nearer than a run, a ship must first draw off and turn about. */
const canRun = ({ attacksPerRound }: ArmWorth, hexes: number, slack: number): boolean =>
  slack > 0 && (attacksPerRound === 1 || slack >= (hexes < RUN_HEXES ? 3 * RUN_HEXES - hexes : hexes));

/** A ship's weapons, as they tell against one enemy. */
export class Battery {
  /** Those that are usable. While all are, this is `worths` itself. */
  readonly usable: readonly ArmWorth[];

  constructor(
    readonly ship: WayfarerShip,
    readonly worths: readonly ArmWorth[],
    readonly speed: number,
  ) {
    this.usable = worths;
    for (const worth of worths)
      if (this.usable === worths && !isUsable(ship, worth)) this.usable = worths.filter((one) => isUsable(ship, one));
  }

  of(gun: Gun): ArmWorth {
    return this.worths[gun.at] as ArmWorth;
  }

  /** What it does in a round from this distance, after a move of up to `slack`. With `loadedOnly`, in its next volley. */
  worthAt(hexes: number, slack: number, loadedOnly = false): number {
    let total = 0;
    for (const worth of this.usable) {
      if (hexes + slack < worth.nearest || hexes - slack > worth.farthest) continue;
      if (worth.isSiege ? loadedOnly && !this.ship.guns[worth.at]?.loaded : !canRun(worth, hexes, slack)) continue;
      total +=
        (hexes - slack <= worth.normal ? worth.plain : worth.hampered) * (loadedOnly ? 1 : worth.attacksPerRound);
    }
    return total;
  }

  /** What its siege weapons, or all its weapons, do in a round if each has the distance that it likes. */
  firepower(siegeOnly = false): number {
    let total = 0;
    for (const worth of this.usable)
      if (worth.isSiege || (!siegeOnly && canRun(worth, RUN_HEXES, this.speed)))
        total += worth.plain * worth.attacksPerRound;
    return total;
  }
}

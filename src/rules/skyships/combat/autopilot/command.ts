import type { SkyshipsShip } from '../battle';
import { SkyshipsCommand } from '../battle.shapes';

export const against = (ship: SkyshipsShip, action: string, target: SkyshipsShip): SkyshipsCommand => ({
  ship: ship.key,
  action,
  target: target.key,
});

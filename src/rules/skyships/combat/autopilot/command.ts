import type { Ship } from '../battle';
import { SkyshipsCommand } from '../battle.shapes';

export const against = (ship: Ship, action: string, target: Ship): SkyshipsCommand => ({
  ship: ship.key,
  action,
  target: target.key,
});

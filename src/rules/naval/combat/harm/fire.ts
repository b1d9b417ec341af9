import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { saveText, shipSave } from '../../ship/checks';
import type { NavalShipState } from '../../ship/state';
import { applyDamage } from './damage';
import { log } from './log';
import { partMark } from './mark';

const BURNING = { ignoresThreshold: true, burning: true };

export const extinguishDc = (ship: NavalShipState): number => 15 + ship.burns;

/** One round of fire in the hull. */
export function burn(ship: NavalShipState, ctx: NavalContext): number {
  const amount = ctx.dice.sum(2, 6, 'fire aboard');
  ship.burns++;
  log(ctx)?.add({ ship: ship.key, kind: 'fire', rule: 'fire-timing', text: `${ship.name} burns.` });
  return applyDamage(partMark(ship, 'hull'), [{ amount, type: 'fire' }], BURNING, ctx);
}

export function putOut(ship: NavalShipState): void {
  ship.onFire = false;
  ship.burns = 0;
}

/** All hands try to put the fire out, before it burns. */
export function fightFire(ship: NavalShipState, ctx: NavalContext): void {
  const dc = extinguishDc(ship);
  const save = shipSave(ship, 'Dexterity save to put out the fire', dc, ctx);
  if (save?.success) putOut(ship);
  log(ctx)?.add({
    ship: ship.key,
    kind: 'extinguish',
    rule: HEADINGS.fire,
    text: `${ship.name} fights the fire, ${ship.onFire ? 'in vain' : 'and puts it out'}.`,
    detail: saveText(save, dc),
  });
}

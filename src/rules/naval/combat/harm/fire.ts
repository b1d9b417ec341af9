import { narrator } from '../../../core/narrator';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { saveText, shipSave } from '../../ship/checks';
import type { NavalShipState } from '../../ship/state';
import { isSinking } from '../../ship/stats';
import { applyDamage } from './damage';
import { partMark } from './mark';

const BURNING = { ignoresThreshold: true, burning: true };

export const extinguishDc = (ship: NavalShipState): number => 15 + ship.burns;

/** One round of fire in the hull. */
export function burn(ship: NavalShipState, ctx: NavalContext): number {
  const amount = ctx.dice.sum(2, 6, 'fire aboard');
  ship.burns++;
  narrator(ctx)?.add({ ship: ship.key, kind: 'fire', rule: 'fire-timing', text: `${ship.name} burns.` });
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
  narrator(ctx)?.add({
    ship: ship.key,
    kind: 'extinguish',
    rule: HEADINGS.fire,
    text: `${ship.name} fights the fire, ${ship.onFire ? 'in vain' : 'and puts it out'}.`,
    detail: saveText(save, dc),
  });
}

/**
 * What no work or voyage can wait for: all hands fight a fire until it is out, and a ship at 0 hit points goes down.
 * Answers whether anything changed.
 */
export function playOut(ship: NavalShipState, ctx: NavalContext): boolean {
  const { hull, onFire, sinkingRounds } = ship;
  while (ship.onFire && !isSinking(ship)) {
    fightFire(ship, ctx);
    if (ship.onFire) burn(ship, ctx);
  }
  if (ship.hull < hull) ctx.warnings.add(`The fire aboard did ${hull - ship.hull} damage before it ended.`);
  putOut(ship);
  if (!isSinking(ship) || sinkingRounds === 0) return onFire;
  ship.sinkingRounds = 0;
  ctx.warnings.add('The ship goes down, past repair or salvage.');
  ctx.trace?.add('sinking-clock', 'With its hull at 0 and no magic to save it, the ship sinks within a minute.');
  return true;
}

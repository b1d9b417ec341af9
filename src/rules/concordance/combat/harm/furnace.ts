import type { Effect } from '../../../core/calculations/attack.shapes';
import { narrator } from '../../../core/narrator';
import type { ConcordanceContext } from '../../data/catalog';
import type { Drive } from '../../ship/drive';
import type { ConcordanceShipState } from '../../ship/state';
import { placeOfDriveInUse } from '../../ship/stats';
import { blastAll } from './casualties';
import { report } from './narration';
import { applyDamage } from './strike';

/** Feeds a furnace its second item. */
export function furnaceExplodes(
  ship: ConcordanceShipState,
  drive: Drive,
  effects: Effect[],
  ctx: ConcordanceContext,
): boolean {
  const { explosionPercent = 0 } = drive.entry;
  if (explosionPercent === 0) return false;
  const roll = ctx.dice.sum(1, 100, 'the furnace');
  if (roll > explosionPercent) {
    narrator(ctx)?.add({
      ship: ship.key,
      kind: 'furnace',
      rule: 'furnace',
      text: `The furnace takes a second item and holds: ${roll} is over ${explosionPercent}.`,
    });
    return false;
  }
  const amount = ctx.dice.sum(10, 10, 'the furnace blast');
  const text = `The furnace of ${ship.name} explodes on a ${roll}.`;
  report(
    ship,
    effects,
    { id: 'furnace-exploded', text, amount },
    'furnace',
    ctx,
    `The blast is 10d10 = ${amount} fire damage.`,
  );
  const place = placeOfDriveInUse(ship);
  if (place === 0) ship.condition.helmDestroyed = true;
  else ship.condition.destroyedBackups.push(place);
  applyDamage(ship, [{ amount, type: 'fire' }], effects, ctx);
  blastAll(ship, { name: 'the blast', damage: amount, ability: 'dex', dc: 15, halves: true }, 'Furnace', effects, ctx);
  return true;
}

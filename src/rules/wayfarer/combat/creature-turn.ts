import { isEnemy } from '../../core/encounter/battle';
import { narrator } from '../../core/narrator';
import type { WayfarerContext } from '../data/context';
import type { CreatureAura } from '../data/shapes/creature';
import { HEX_FT } from '../data/units';
import { isUsedUp } from './actions/guns';
import { bareHit } from './hits/hit';
import { applyEffects } from './hits/hit-effects';
import { creatureOf } from './model/creature';
import { armOf, type WayfarerBattle, type WayfarerShip } from './model/ship';
import { shipsWithin } from './model/space';

const RULE = 'creatures-as-ships';

/** Rolls for each attack that must recharge. */
export function recharge(ship: WayfarerShip, ctx: WayfarerContext): void {
  for (const gun of ship.guns) {
    if (gun.loaded) continue;
    const arm = armOf(ship, gun);
    const { name, rechargeOn, selfLoading } = arm.entry;
    if (!rechargeOn || !selfLoading || isUsedUp(ship, arm)) continue;
    const roll = ctx.dice.of(ship, 'secret').sum(1, 6, `the recharge of ${name}`);
    gun.loaded = roll >= rechargeOn;
    const text = `${name} of ${ship.name} ${gun.loaded ? 'is ready again' : 'does not recharge'}.`;
    const detail = `The d6 is ${roll}, and it needs ${rechargeOn}.`;
    narrator(ctx, ship)?.add({ kind: 'recharge', rule: RULE, text, detail, private: true });
  }
}

function regenerate(ship: WayfarerShip, amount: number, ctx: WayfarerContext): void {
  ship.hp = Math.min(ship.maxHp, ship.hp + amount);
  const detail = `It regains up to ${amount}, to ${ship.hp}.`;
  narrator(ctx, ship)?.add({ kind: 'repair', rule: RULE, text: `${ship.name} heals.`, detail });
}

function spreadAura(battle: WayfarerBattle, ship: WayfarerShip, aura: CreatureAura, ctx: WayfarerContext): void {
  for (const target of shipsWithin(battle, ship.position, Math.floor(aura.radiusFt / HEX_FT))) {
    if (!isEnemy(ship, target)) continue;
    const text = `The ${aura.name} of ${ship.name} reaches ${target.name}.`;
    narrator(ctx, ship)?.add({ kind: 'aura', rule: RULE, target: target.key, text });
    const hit = bareHit(battle, ship, target, RULE);
    applyEffects({ ...hit, blow: { ...hit.blow, name: aura.name } }, aura.hitEffects, ctx);
  }
}

/** What a creature's traits do as its turn starts. */
export function stirCreature(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  const creature = creatureOf(ship);
  if (creature?.regenerationHp && ship.hp < ship.maxHp) regenerate(ship, creature.regenerationHp, ctx);
  if (creature?.aura) spreadAura(battle, ship, creature.aura, ctx);
}

import { rollCheck } from '../../../core/dice/d20';
import { rollDice } from '../../../core/dice/expression';
import { linkBetween, otherEnd } from '../../../core/encounter/links';
import type { NavalContext } from '../../data/catalog';
import { checkText, maneuverDc } from '../../ship/checks';
import type { EngineKind } from '../../ship/engines';
import type { NavalBattle, NavalShip } from '../battle';
import { takeStock } from '../casualties';
import { lash } from '../grapples';
import { applyDamage } from '../harm/damage';
import { partMark } from '../harm/mark';

/** After a hit: a creature whose attack grabs tries to grapple, at no cost. */
export function grab(
  battle: NavalBattle,
  ship: NavalShip,
  target: NavalShip,
  kind: EngineKind,
  ctx: NavalContext,
): void {
  const { creature } = ship.design;
  if (!creature?.grabs.includes(kind.entry.id) || target.out !== undefined || linkBetween(battle, ship, target)) return;
  const dc = maneuverDc(target, ctx);
  const check = rollCheck(ctx.dice.of(ship), 'grab', creature.grappleBonus, dc);
  if (check.success) lash(battle, ship, target);
  const text = `${ship.name} ${check.success ? 'grabs' : 'fails to grab'} ${target.name}.`;
  ctx.events?.add({
    ship: ship.key,
    target: target.key,
    kind: 'grapple',
    rule: 'nautiloid',
    text,
    detail: checkText(check, dc),
  });
}

export function constrict(ship: NavalShip, battle: NavalBattle, ctx: NavalContext): void {
  const constriction = ship.design.creature?.constriction;
  if (!constriction?.length) return;
  for (const link of battle.links) {
    if (link.holder !== ship.index) continue;
    const held = otherEnd(battle, link, ship);
    const damage = constriction.map(({ dice, type }) => ({
      amount: rollDice(ctx.dice.of(ship), dice, 'constriction'),
      type,
    }));
    const text = `${ship.name} constricts ${held.name}.`;
    ctx.events?.add({
      ship: ship.key,
      target: held.key,
      kind: 'attack',
      rule: 'nautiloid',
      text,
      data: { weapon: 'constriction', hit: true },
    });
    applyDamage(partMark(held, 'hull'), damage, {}, ctx);
    takeStock(battle, held, ctx);
  }
}

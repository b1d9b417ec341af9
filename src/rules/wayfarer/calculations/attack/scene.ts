import type { Effect } from '../../../core/calculations/attack.shapes';
import { atPath, invalidRequest, notAllowed } from '../../../core/problem';
import { type AttackChoices, gunAimedAt } from '../../combat/hits/weapon-attack';
import { designOf } from '../../combat/model/design';
import { shipOf } from '../../combat/model/muster';
import { armOf, type Gun, type WayfarerBattle, type WayfarerShip } from '../../combat/model/ship';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerSpec } from '../../ship/spec';

/** A ship of a request, as it would stand in a battle. What befalls it is collected in `effects`. */
export function stage(
  role: 'attacker' | 'target',
  spec: WayfarerSpec,
  effects: Effect[],
  ctx: WayfarerContext,
): WayfarerShip {
  ctx.trace?.add('Ship Combat', `These are the figures of the ${role}.`);
  const design = atPath(`/${role}`, () => designOf(spec, ctx));
  const index = role === 'target' ? 0 : 1;
  // prettier-ignore
  const ship = shipOf({
    design, index, key: role, name: `the ${role}`, side: role, tactics: 'destroy', fleeBelowHp: 0, autopilot: false,
    out: undefined, capturedBy: undefined, revealedTo: [],
  });
  ship.effects = effects;
  return ship;
}

/** The target comes first. */
export function sceneOf(ships: WayfarerShip[], inFlow = false): WayfarerBattle {
  return {
    round: 1,
    maxRounds: 1,
    ships,
    lastOut: undefined,
    outcome: undefined,
    order: [],
    place: 0,
    underWay: true,
    mines: [],
    links: [],
    inFlow,
  };
}

/** Finds the weapon that is aimed at, if any, and sets the aimed part's hit points. */
export function aimedPart(
  target: WayfarerShip,
  { aim, targetWeapon, targetHp }: AttackChoices & { targetHp?: number },
): Gun | undefined {
  const gun = aim === 'weapon' ? gunAimedAt(target, targetWeapon) : undefined;
  if (!gun && (aim === 'weapon' || targetWeapon !== undefined)) {
    throw notAllowed(
      'called-shots',
      'Set aim to weapon, and name an unbroken weapon that the target has.',
      targetWeapon ? '/targetWeapon' : '/aim',
    );
  }
  if (targetHp === undefined) return gun;
  const most = gun ? (armOf(target, gun).hp ?? 0) : target.maxHp;
  if (targetHp > most) throw invalidRequest(`It has at most ${most} hit points.`, '/targetHp');
  (gun ?? target).hp = targetHp;
  return gun;
}

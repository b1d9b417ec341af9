import type { Refusal } from '../../../core/encounter/combat';
import { looseKey } from '../../../core/ids';
import { counted } from '../../../core/words';
import type { SkyshipsContext } from '../../ship/context';
import { archerLimit } from '../../ship/crew';
import type { SkyshipsShipState } from '../../ship/state';
import type { Mark } from '../harm/damage';
import { type Circumstances, refuseRings, shotAt, type ShotChoice } from './aiming';
import { isFlesh, NO_ENGINE, type Shot } from './shot';
import { refuseAngle } from './strike';

const ARCHERS_PER_FIRE_ARROW = 5;

/** What `weapon` may call the archers, loosely spelt, and whether that name means fire arrows. */
const ARCHERY = new Map([
  ...['archers', 'arrows', 'volley', 'shortbow', 'skyshiparcheryattacks'].map((name) => [name, false] as const),
  ...['firearrows', 'incendiaryattack'].map((name) => [name, true] as const),
]);

/** Nothing for a name that does not mean archers. */
export const namesFireArrows = (weapon: string): boolean | undefined =>
  ARCHERY.get(weapon) ?? ARCHERY.get(looseKey(weapon));

/** How many arrows the ship can loose at once, while `busy` archers do something else. */
export function archersOf({ design, state }: SkyshipsShipState, fiery: boolean, busy = 0): number {
  const archers = Math.min(state.spareHands, archerLimit(design.body.lengthFt));
  const free = Math.max(0, archers - busy);
  return fiery ? Math.min(free, Math.floor(archers / ARCHERS_PER_FIRE_ARROW)) : free;
}

/** Fire arrows carry half as far. */
const carrying = (feet: number, fiery: boolean): number => (fiery ? feet / 2 : feet);

export const bowNormalFt = ({ design }: SkyshipsShipState, fiery: boolean): number =>
  carrying(design.crew.bowNormalFt, fiery);

export const bowLongFt = ({ design }: SkyshipsShipState, fiery: boolean): number =>
  carrying(design.crew.bowLongFt, fiery);

const volleyRule = (fiery: boolean): string => (fiery ? 'Incendiary Attack' : 'Skyship Archery Attacks');

export function refuseArchers(
  attacker: SkyshipsShipState,
  fiery: boolean,
  count: number | undefined,
  busy = 0,
): Refusal | undefined {
  const most = archersOf(attacker, fiery, busy);
  if (most >= (count ?? 1)) return undefined;
  const message = `${attacker.name} can loose ${counted(most, fiery ? 'fire arrow' : 'arrow')} at once, since those at the sails and engines cannot shoot. Ask for fewer, or free more hands.`;
  return { rule: fiery ? 'fire-arrows' : 'archer-limit', message, field: count === undefined ? undefined : 'count' };
}

export function refuseVolleyMark(mark: Mark, fiery: boolean, choice: ShotChoice): Refusal | undefined {
  if (fiery && (isFlesh(mark) || (mark.aim !== 'hull' && mark.aim !== 'rigging'))) {
    return { rule: 'Incendiary Attack', message: "Fire arrows aim at a ship's hull or rigging.", field: 'aim' };
  }
  return refuseAngle(mark, false, choice) ?? refuseRings(mark, undefined, choice);
}

export function refuseBowRange(attacker: SkyshipsShipState, fiery: boolean, rangeFt: number): Refusal | undefined {
  const longFt = bowLongFt(attacker, fiery);
  return rangeFt > longFt
    ? { rule: volleyRule(fiery), message: `The arrows reach ${longFt} feet. Close the range.` }
    : undefined;
}

export function volley(
  attacker: SkyshipsShipState,
  fiery: boolean,
  archers: number,
  mark: Mark,
  choice: ShotChoice,
  now: Circumstances,
  ctx: SkyshipsContext,
): Shot {
  const shot = shotAt(attacker, mark, NO_ENGINE, bowNormalFt(attacker, fiery), choice, now, ctx);
  const small = mark.ship.design.body.monster?.huge === false;
  shot.label = fiery ? 'volley of fire arrows' : 'volley';
  shot.rule = volleyRule(fiery);
  shot.damage = [{ dice: attacker.design.crew.bow, type: fiery ? 'fire' : 'piercing' }];
  shot.missiles = small ? Math.max(1, Math.floor(archers / 3)) : archers;
  if (small) ctx.trace?.add('creatures', `Only ${shot.missiles} of ${archers} archers can see so small a creature.`);
  return shot;
}

import { type Advantage, netAdvantage } from '../../core/dice/dice';
import type { Refusal } from '../../core/encounter/combat';
import { looseKey } from '../../core/ids';
import { counted, plus } from '../../core/words';
import type { Ctx } from '../context';
import type { SkyshipsAmmunition } from '../data/ammunition';
import type { Mark } from '../harm/damage';
import { archerLimit, survivors } from '../ship/crew';
import { type DamageRoll, damageRolls, type SiegeEngine } from '../ship/design';
import { engineAt, type Vessel } from '../ship/vessel';
import { isFlesh, type Shot } from './shot';
import { acOf, refuseAngle, RIGGING_PENALTY, type Stance } from './strike';

export const BROADSIDE_CHECKS = ['passed', 'failed'] as const;
export type BroadsideCheck = (typeof BROADSIDE_CHECKS)[number];

const ARCHERS_PER_FIRE_ARROW = 5;

/** What `weapon` may call the archers, loosely spelt, and whether that name means fire arrows. */
const ARCHERY = new Map([
  ...['archers', 'arrows', 'volley', 'shortbow', 'skyshiparcheryattacks'].map((name) => [name, false] as const),
  ...['firearrows', 'incendiaryattack'].map((name) => [name, true] as const),
]);

/** Nothing for a name that does not mean archers. */
export const namesFireArrows = (weapon: string): boolean | undefined => ARCHERY.get(looseKey(weapon));

/** What a request or a command says of a shot, besides who shoots at what. */
export interface Order extends Stance {
  gunnerBonus?: number;
  advantage?: Advantage;
  creaturesWithin5Ft?: number;
  creaturesWithin30Ft?: number;
}

/** What the moment adds to it. */
export interface Circumstances {
  rangeFt: number;
  favoured: boolean;
  hindered: boolean;
  broadside: BroadsideCheck | undefined;
}

export const inRange = ({ minFt, longFt }: SiegeEngine, rangeFt: number): boolean =>
  rangeFt > minFt && rangeFt <= longFt;

export function refuseRange(engine: SiegeEngine, rangeFt: number): Refusal | undefined {
  if (inRange(engine, rangeFt)) return undefined;
  const { entry, minFt, longFt } = engine;
  return rangeFt > longFt
    ? { rule: 'Notes to Siege Weapon Table', message: `A ${entry.name} reaches ${longFt} feet. Close the range.` }
    : { rule: 'minimum-range', message: `A ${entry.name} cannot hit within ${minFt} feet. Open the range.` };
}

export const fitsEngine = ({ weaponIds, families }: SkyshipsAmmunition, { entry }: SiegeEngine): boolean =>
  (!weaponIds && !families) || !!weaponIds?.includes(entry.id) || !!families?.includes(entry.family ?? '');

function refuseRings(mark: Mark, ammunition: SkyshipsAmmunition | undefined, order: Order): Refusal | undefined {
  const { creaturesWithin5Ft = 0, creaturesWithin30Ft = 0 } = order;
  if (creaturesWithin5Ft + creaturesWithin30Ft === 0 || (ammunition?.splashFt && !mark.vessel.design.body.monster))
    return undefined;
  const field = creaturesWithin5Ft > 0 ? 'creaturesWithin5Ft' : 'creaturesWithin30Ft';
  return { rule: 'special-shot', message: `${field} needs shot that splashes, aimed at a ship. Leave it out.`, field };
}

/** Whether any engine may take this shot. Range and the fit of the ammunition are each engine's own. */
export function refuseSiegeMark(
  mark: Mark,
  ammunition: SkyshipsAmmunition | undefined,
  order: Order,
  ctx: Ctx,
): Refusal | undefined {
  if (mark.aim !== 'hull' && mark.aim !== 'rigging' && ctx.houseRules.is('siege-crew-target', 'forbidden')) {
    return {
      rule: 'siege-crew-target',
      message: 'At this table engines aim at the hull or the rigging.',
      field: 'aim',
    };
  }
  return refuseAngle(mark, true, order) ?? refuseRings(mark, ammunition, order);
}

export function refuseAmmunition(ammunition: SkyshipsAmmunition | undefined, engine: SiegeEngine): Refusal | undefined {
  if (!ammunition || fitsEngine(ammunition, engine)) return undefined;
  const message = `A ${engine.entry.name} cannot fire ${ammunition.name}. Use another engine or other shot.`;
  return { rule: 'special-shot', message, field: 'ammunition' };
}

function damageOf(engine: SiegeEngine, ammunition: SkyshipsAmmunition | undefined, mark: Mark): readonly DamageRoll[] {
  if (!ammunition) return engine.damage;
  const structure = !isFlesh(mark) && mark.aim !== 'rigging';
  if (!isFlesh(mark) && ammunition.creaturesOnly && !ammunition.splashFt) return [];
  const own = (structure ? ammunition.structureDamage : undefined) ?? ammunition.damage;
  return own ? damageRolls(own) : engine.damage;
}

/** The parts that engines and archers share. */
function shotAt(
  attacker: Vessel,
  mark: Mark,
  engine: number,
  normalFt: number,
  order: Order,
  now: Circumstances,
  ctx: Ctx,
): Shot {
  const { crewLevel, ballad } = attacker.state;
  const far = now.rangeFt > normalFt;
  const smoky = attacker.state.smoke || mark.vessel.state.smoke;
  const penalty = mark.aim === 'rigging' ? RIGGING_PENALTY : 0;
  if (far)
    ctx.trace?.add('Notes to Siege Weapon Table', `${now.rangeFt} feet is past the normal ${normalFt}: disadvantage.`);
  if (order.gunnerBonus === undefined)
    ctx.trace?.add('Crew Level', `The crew's level adds ${crewLevel} to the attack.`);
  if (penalty > 0) ctx.trace?.add('cover', `An attack on rigging is at${plus(-penalty)}.`);
  return {
    attacker,
    mark,
    label: '',
    rule: '',
    bonus: (order.gunnerBonus ?? crewLevel) + ballad - penalty,
    ac: acOf(mark, engine >= 0, order, ctx),
    advantage: netAdvantage(
      now.favoured || now.broadside === 'passed',
      now.hindered || far || smoky || now.broadside === 'failed',
      order.advantage,
    ),
    criticals: 'usual',
    hits: 0,
    damageRolled: 0,
    attackerDamage: 0,
    damage: [],
    damageBonus: 0,
    missiles: 1,
    engine,
    ammunition: undefined,
    innerRing: order.creaturesWithin5Ft ?? 0,
    outerRing: order.creaturesWithin30Ft ?? 0,
    creatureHp: 0,
  };
}

export function siegeShot(
  attacker: Vessel,
  engine: SiegeEngine,
  ammunition: SkyshipsAmmunition | undefined,
  mark: Mark,
  order: Order,
  now: Circumstances,
  ctx: Ctx,
): Shot {
  const { attackBonus, damageBonus } = engineAt(attacker.state, engine.index);
  const { design, state } = mark.vessel;
  const shot = shotAt(attacker, mark, engine.index, engine.normalFt, order, now, ctx);
  shot.label = ammunition ? `${engine.label} (${ammunition.name})` : engine.label;
  shot.rule = now.broadside ? 'Broadside' : 'Skyship Siege Engine Attacks';
  shot.bonus += attackBonus + (order.gunnerBonus === undefined ? engine.attackBonus : 0);
  if (now.broadside) shot.criticals = now.broadside === 'passed' ? 'on-19' : 'never';
  shot.damage = damageOf(engine, ammunition, mark);
  shot.damageBonus = isFlesh(mark) ? 0 : damageBonus;
  shot.ammunition = ammunition;
  if (ammunition?.splashFt) shot.creatureHp = survivors(design.crew, state.crewDamage).frontHp;
  return shot;
}

/** How many arrows the ship can loose at once, while `busy` archers do something else. */
export function archersOf({ design, state }: Vessel, fiery: boolean, busy = 0): number {
  const archers = Math.min(state.spareHands, archerLimit(design.body.lengthFt));
  const free = Math.max(0, archers - busy);
  return fiery ? Math.min(free, Math.floor(archers / ARCHERS_PER_FIRE_ARROW)) : free;
}

export const bowRangeFt = ({ design }: Vessel, fiery: boolean): number => design.crew.bowLongFt / (fiery ? 2 : 1);

const volleyRule = (fiery: boolean): string => (fiery ? 'Incendiary Attack' : 'Skyship Archery Attacks');

export function refuseArchers(
  attacker: Vessel,
  fiery: boolean,
  count: number | undefined,
  busy = 0,
): Refusal | undefined {
  const most = archersOf(attacker, fiery, busy);
  if (most >= (count ?? 1)) return undefined;
  const message = `${attacker.name} can loose ${counted(most, fiery ? 'fire arrow' : 'arrow')} at once, since those at the sails and engines cannot shoot. Ask for fewer, or free more hands.`;
  return { rule: fiery ? 'fire-arrows' : 'archer-limit', message, field: count === undefined ? undefined : 'count' };
}

export function refuseVolleyMark(mark: Mark, fiery: boolean, order: Order): Refusal | undefined {
  if (fiery && (isFlesh(mark) || (mark.aim !== 'hull' && mark.aim !== 'rigging'))) {
    return { rule: 'Incendiary Attack', message: "Fire arrows aim at a ship's hull or rigging.", field: 'aim' };
  }
  return refuseAngle(mark, false, order) ?? refuseRings(mark, undefined, order);
}

export function refuseBowRange(attacker: Vessel, fiery: boolean, rangeFt: number): Refusal | undefined {
  const longFt = bowRangeFt(attacker, fiery);
  return rangeFt > longFt
    ? { rule: volleyRule(fiery), message: `The arrows reach ${longFt} feet. Close the range.` }
    : undefined;
}

export function volley(
  attacker: Vessel,
  fiery: boolean,
  archers: number,
  mark: Mark,
  order: Order,
  now: Circumstances,
  ctx: Ctx,
): Shot {
  const { bow, bowNormalFt } = attacker.design.crew;
  const shot = shotAt(attacker, mark, -1, bowNormalFt / (fiery ? 2 : 1), order, now, ctx);
  const small = mark.vessel.design.body.monster?.huge === false;
  shot.label = fiery ? 'volley of fire arrows' : 'volley';
  shot.rule = volleyRule(fiery);
  shot.damage = [{ dice: bow, type: fiery ? 'fire' : 'piercing' }];
  shot.missiles = small ? Math.max(1, Math.floor(archers / 3)) : archers;
  if (small) ctx.trace?.add('creatures', `Only ${shot.missiles} of ${archers} archers can see so small a creature.`);
  return shot;
}

import type { Refusal } from '../../../core/encounter/combat';
import { shotIdOf } from '../../../core/ship/custom-weapon';
import { SkyshipsAmmunition } from '../../data/ammunition';
import type { SkyshipsContext } from '../../ship/context';
import { survivors } from '../../ship/crew';
import { type DamageRoll, damageRolls, type SiegeEngine } from '../../ship/design';
import { engineAt, type SkyshipsShipState } from '../../ship/state';
import type { Mark } from '../harm/damage';
import { type Circumstances, refuseRings, shotAt, type ShotChoice } from './aiming';
import { isFlesh, type Shot } from './shot';
import { crewWithin, INNER_RING_FT, landsOnDeck } from './splash';
import { refuseAngle } from './strike';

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
  (!weaponIds && !families) || !!weaponIds?.includes(shotIdOf(entry)) || !!families?.includes(entry.family ?? '');

/** Whether any engine may take this shot. Range and the fit of the ammunition are each engine's own. */
export function refuseSiegeMark(
  mark: Mark,
  ammunition: SkyshipsAmmunition | undefined,
  choice: ShotChoice,
  ctx: SkyshipsContext,
): Refusal | undefined {
  if (mark.aim !== 'hull' && mark.aim !== 'rigging' && ctx.houseRules.is('siege-crew-target', 'forbidden')) {
    return {
      rule: 'siege-crew-target',
      message: 'At this table engines aim at the hull or the rigging.',
      field: 'aim',
    };
  }
  return refuseAngle(mark, true, choice) ?? refuseRings(mark, ammunition, choice);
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

export function siegeShot(
  attacker: SkyshipsShipState,
  engine: SiegeEngine,
  ammunition: SkyshipsAmmunition | undefined,
  mark: Mark,
  choice: ShotChoice,
  now: Circumstances,
  ctx: SkyshipsContext,
): Shot {
  const { attackBonus, damageBonus } = engineAt(attacker.state, engine.index);
  const { design, state } = mark.ship;
  const shot = shotAt(attacker, mark, engine.index, engine.normalFt, choice, now, ctx);
  shot.label = ammunition ? `${engine.label} (${ammunition.name})` : engine.label;
  shot.rule = now.broadside ? 'Broadside' : 'Skyship Siege Engine Attacks';
  shot.bonus += attackBonus + (choice.gunnerBonus === undefined ? engine.attackBonus : 0);
  if (now.broadside) shot.criticals = now.broadside === 'passed' ? 'on-19' : 'never';
  shot.damage = damageOf(engine, ammunition, mark);
  shot.damageBonus = isFlesh(mark) ? 0 : damageBonus;
  shot.ammunition = ammunition;
  shot.ignoresThreshold = (ammunition?.ignoresThreshold ?? engine.entry.ignoresThreshold) === true;
  if (!ammunition?.splashFt) return shot;
  shot.creatureHp = survivors(design.crew, state.crewDamage).frontHp;
  if (landsOnDeck(mark) && choice.creaturesWithin5Ft === undefined && choice.creaturesWithin30Ft === undefined) {
    const near = crewWithin(mark.ship, INNER_RING_FT);
    // The one who is aimed at takes the hit itself.
    const struck = mark.aim === 'crew' ? Math.min(1, state.standing) : 0;
    shot.innerRing = Math.max(0, near - struck);
    shot.outerRing = Math.max(0, crewWithin(mark.ship, ammunition.splashFt) - shot.innerRing - struck);
    ctx.trace?.add(
      'special-shot',
      `With the crew spread over the deck, ${shot.innerRing} more are within 5 feet and ${shot.outerRing} in the rest of the splash.`,
    );
  }
  return shot;
}

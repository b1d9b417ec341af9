import type { AttackStep } from '../../core/attack-plan';
import { attackCalculations } from '../../core/calculations/attack';
import { attackAnswer, attackInput, Effect } from '../../core/calculations/attack.shapes';
import { looseKey } from '../../core/ids';
import { sumOf } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import { insist } from '../../core/refusal';
import { Choice, Flag, Int, Nested } from '../../core/shapes/fields';
import { combine, omit } from '../../core/shapes/shape';
import { weaponsNamed } from '../../core/ship/fittings';
import { inStock } from '../../core/ship/totals';
import { counted } from '../../core/words';
import { BROADSIDE_CHECKS, type BroadsideCheck, type Circumstances } from '../combat/attacks/aiming';
import {
  archersOf,
  bowNormalFt,
  namesFireArrows,
  refuseArchers,
  refuseBowRange,
  refuseVolleyMark,
  volley,
} from '../combat/attacks/archery';
import { Aiming } from '../combat/attacks/attack.shapes';
import { ram, RAM_STEPS, ramAdvantage, refuseRam } from '../combat/attacks/ram';
import { SHOT_STEPS } from '../combat/attacks/shot';
import { refuseAmmunition, refuseRange, refuseSiegeMark, siegeShot } from '../combat/attacks/siege';
import { planned, type Strike } from '../combat/attacks/strike';
import type { Mark, Part } from '../combat/harm/damage';
import { type HarmTally, tallyFor } from '../combat/harm/tally';
import type { SkyshipsContext } from '../ship/context';
import type { SiegeEngine } from '../ship/design';
import { combatSpeedFt, maneuverBonus, traceManeuverBonus, traceSpeed } from '../ship/handling';
import { SkyshipsCondition, SkyshipsSpec } from '../ship/ship.shapes';
import { conditionOf, engineAt, shipIn, type SkyshipsShipState } from '../ship/state';
import { ARMED_CARAVEL, BARE_CARAVEL, REFITTED_CARAVEL } from './examples';
import { aftermath, markIn } from './target';

class AttackInput extends combine(omit(attackInput(SkyshipsSpec), 'aim', 'straightHexes'), Aiming) {
  @Int('The speed of a ram. Left out, combat speed.', { max: 2000 }) speedFt?: number;
  @Choice('For two engines or more: how the Broadside maneuver went.', 'BroadsideCheck', BROADSIDE_CHECKS)
  broadsideCheck?: BroadsideCheck;
  @Flag("Whether the target's crew is surprised, and so has less cover.") targetSurprised?: boolean;
  @Flag("Whether the target's people are braced for a ram.") targetBraced?: boolean;
}

class AttackAnswer extends attackAnswer(SkyshipsCondition, Effect) {
  @Nested("The attacker's condition, after a recoil or a mishap.", SkyshipsCondition)
  attackerCondition?: SkyshipsCondition;
}

interface Layout {
  strikes: readonly Strike[];
  steps: AttackStep<HarmTally, SkyshipsContext>[];
}

interface Manner {
  /** The fields that make no sense for it. */
  barred: readonly (keyof AttackInput)[];
  usualAim: Part;
  lay(attacker: SkyshipsShipState, mark: Mark, request: AttackInput, ctx: SkyshipsContext): Layout;
}

function circumstances({ rangeFt, broadsideCheck }: AttackInput, usualFt: number, ctx: SkyshipsContext): Circumstances {
  if (rangeFt === undefined) ctx.trace?.add('Range', `By default the range is the normal ${usualFt} feet.`);
  return { rangeFt: rangeFt ?? usualFt, favoured: false, hindered: false, broadside: broadsideCheck };
}

function enginesFor(
  { design, state }: SkyshipsShipState,
  { weapon, count = 1, broadsideCheck }: AttackInput,
  ctx: SkyshipsContext,
): SiegeEngine[] {
  const named = weaponsNamed(design.engines, weapon, ctx.catalog, '/weapon');
  const sound = named.filter(({ index }) => engineAt(state, index).hp > 0 && !engineAt(state, index).disabled);
  if (named.length === 0)
    throw notAllowed('Siege Engines', `The attacker carries no ${weapon}. Add it to the ship's weapons.`, '/weapon');
  if (sound.length < count) {
    const message = `The attacker has ${counted(sound.length, 'such engine')} in working order. Fire fewer, or another weapon.`;
    throw notAllowed('Skyship Siege Engine Attacks', message, sound.length === 0 ? '/weapon' : '/count');
  }
  if (broadsideCheck && count < 2) throw notAllowed('broadside', 'A broadside needs a count of 2 or more.', '/count');
  if (state.standing === 0)
    throw notAllowed('rate-of-fire', 'An engine needs a crew. Put sailors aboard.', '/attacker/crew');
  const firing = sound.slice(0, count);
  if (firing.some(({ index, crew }) => engineAt(state, index).hands < crew)) {
    ctx.warnings.add('The engine lacks a full crew unless sailors leave the sails for it.');
  }
  return firing;
}

const SIEGE: Manner = {
  barred: ['speedFt', 'targetBraced'],
  usualAim: 'hull',
  lay(attacker, mark, request, ctx) {
    const engines = enginesFor(attacker, request, ctx);
    const ammunition =
      request.ammunition === undefined ? undefined : ctx.catalog.get('ammunition', request.ammunition, '/ammunition');
    // A ship that lists no ammunition is taken to have what it fires.
    if (
      ammunition &&
      attacker.design.spec.ammunition &&
      inStock(attacker.state.shots, ammunition.id) < engines.length
    ) {
      throw notAllowed(
        'special-shot',
        `The attacker has too little ${ammunition.name}. Add some, or use plain shot.`,
        '/ammunition',
      );
    }
    insist(refuseSiegeMark(mark, ammunition, request, ctx));
    const now = circumstances(request, engines[0]?.normalFt ?? 0, ctx);
    const strikes = engines.map((engine) => {
      insist(refuseAmmunition(ammunition, engine) ?? refuseRange(engine, now.rangeFt), 'rangeFt');
      return siegeShot(attacker, engine, ammunition, mark, request, now, ctx);
    });
    return { strikes, steps: strikes.flatMap((shot) => planned(shot, SHOT_STEPS)) };
  },
};

const arrows = (fiery: boolean): Manner => ({
  barred: ['speedFt', 'targetBraced', 'ammunition', 'broadsideCheck'],
  usualAim: fiery ? 'hull' : 'crew',
  lay(attacker, mark, request, ctx) {
    const now = circumstances(request, bowNormalFt(attacker, fiery), ctx);
    insist(refuseArchers(attacker, fiery, request.count) ?? refuseVolleyMark(mark, fiery, request), 'weapon');
    insist(refuseBowRange(attacker, fiery, now.rangeFt), 'rangeFt');
    const archers = request.count ?? archersOf(attacker, fiery);
    if (request.count === undefined) ctx.trace?.add('archer-limit', `By default all ${archers} who can shoot do.`);
    const shot = volley(attacker, fiery, archers, mark, request, now, ctx);
    return { strikes: [shot], steps: planned(shot, SHOT_STEPS) };
  },
});

const RAM: Manner = {
  barred: ['ammunition', 'broadsideCheck', 'inCastle', 'angleDegrees', 'creaturesWithin5Ft', 'creaturesWithin30Ft'],
  usualAim: 'hull',
  lay(attacker, { ship: target, aim }, { rangeFt = 0, speedFt, count = 1, gunnerBonus, advantage }, ctx) {
    if (aim !== 'hull') throw notAllowed('Ram', 'A ram strikes the hull. Leave aim out.', '/aim');
    if (count > 1) throw notAllowed('Ram', 'A ship rams once in a turn. Leave count out.', '/count');
    insist(refuseRam(attacker, target), 'weapon');
    if (speedFt === undefined) traceSpeed(attacker, ctx);
    const speed = speedFt ?? combatSpeedFt(attacker, 'tactical');
    if (rangeFt > speed)
      throw notAllowed('reach', `The attacker covers ${speed} feet in a round. Close first.`, '/rangeFt');
    if (gunnerBonus === undefined) traceManeuverBonus(attacker, ctx);
    const bonus = gunnerBonus ?? attacker.design.body.monster?.str ?? maneuverBonus(attacker);
    const run = ram(attacker, target, speed, bonus, ramAdvantage(attacker, target, false, false, advantage), ctx);
    return { strikes: [run], steps: planned(run, RAM_STEPS) };
  },
};

function mannerOf({ design }: SkyshipsShipState, weapon: string): Manner {
  if (design.engines.some(({ entry }) => entry.id === weapon)) return SIEGE;
  const fiery = namesFireArrows(weapon);
  if (fiery !== undefined) return arrows(fiery);
  return looseKey(weapon) === 'ram' ? RAM : SIEGE;
}

export const attacks = attackCalculations({
  summary: 'A shot from siege engines, a ram, or a volley from `archers` or of `fire-arrows`.',
  input: AttackInput,
  answer: AttackAnswer,
  examples: [
    { attacker: ARMED_CARAVEL, target: BARE_CARAVEL, weapon: 'heavy-mangonel', rangeFt: 150 },
    {
      attacker: ARMED_CARAVEL,
      target: BARE_CARAVEL,
      weapon: 'heavy-ballista',
      rangeFt: 100,
      count: 2,
      broadsideCheck: 'passed',
    },
    {
      attacker: REFITTED_CARAVEL,
      target: BARE_CARAVEL,
      weapon: 'heavy-mangonel',
      rangeFt: 200,
      ammunition: 'alchemists-fire',
    },
    { attacker: REFITTED_CARAVEL, target: REFITTED_CARAVEL, weapon: 'ram', rangeFt: 0 },
    { attacker: ARMED_CARAVEL, target: BARE_CARAVEL, weapon: 'archers', rangeFt: 60 },
  ],
  plan(request, ctx: SkyshipsContext) {
    const attacker = shipIn('attacker', request.attacker, ctx);
    const manner = mannerOf(attacker, request.weapon);
    const stray = manner.barred.find((field) => request[field] !== undefined);
    if (stray) throw notAllowed('Attacks', `This attack has no use for ${stray}. Leave it out.`, `/${stray}`);
    const mark = markIn(request, ctx, manner.usualAim);
    mark.ship.state.surprised = request.targetSurprised ?? false;
    mark.ship.state.braced = request.targetBraced ?? false;
    attacker.effects = [];
    const { strikes, steps } = manner.lay(attacker, mark, request, ctx);
    return {
      tally: tallyFor(mark),
      steps,
      answer({ hit, critical, damageDealt }: HarmTally) {
        const attackerDamage = sumOf(strikes, (strike) => strike.attackerDamage);
        const backfired = attacker.effects?.filter(({ id }) => id === 'mishap') ?? [];
        const hurt = backfired.length > 0 || (manner === RAM && hit);
        mark.ship.effects?.push(...backfired);
        return {
          hit,
          critical,
          hits: strikes.length > 1 ? sumOf(strikes, ({ hits }) => hits) : undefined,
          damageRolled: sumOf(strikes, ({ damageRolled }) => damageRolled),
          ...aftermath(mark, damageDealt),
          attackerDamage: hurt ? attackerDamage : undefined,
          attackerCondition: hurt ? conditionOf(attacker) : undefined,
        };
      },
    };
  },
});

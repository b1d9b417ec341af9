import { calculation } from '../../../core/calculations/calculation';
import { powerInput } from '../../../core/calculations/upkeep.shapes';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import { type Carry, carryOf } from '../../../core/log/carry';
import { bestOf } from '../../../core/numbers';
import { notAllowed } from '../../../core/problem';
import { Flag, Gold, Id, Int, Nested } from '../../../core/shapes/fields';
import { omit } from '../../../core/shapes/shape';
import { MINUTES_PER_DAY } from '../../../core/units';
import { shown } from '../../../core/words';
import type { WayfarerAction } from '../../data/actions';
import type { WayfarerContext } from '../../data/context';
import { shipOf } from '../../ship/build';
import { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { WayfarerSpec } from '../../ship/spec';
import { stats } from '../../ship/stats';
import { exhaustionDcs } from './shifts';
import { afterToll, flightToll, helmUpkeepGp, type Toll, tollLimits } from './toll';

const DEADLY_EXHAUSTION = 6;

class PowerInput extends omit(powerInput(WayfarerSpec), 'shipRating') {
  @Flag('Whether a fight begins, for which a lifejammer or a tinkered helm rolls its level.') inFight?: boolean;
  @Id('The stunts that the pilot performs.', { list: true, kind: 'actions' }) stunts?: string[];
}

class Power {
  @Int('Helm Rating.', { required: true }) helmRating!: number;
  @Int('The spell slot levels that stunts use. Flight uses none.', { required: true }) slotLevels!: number;
  @Int("What a lifejammer takes from its pilot's hit point maximum.") maxHpLost?: number;
  @Int('The hit dice that a death helm takes from its captive.') hitDiceLost?: number;
  @Int('The levels of exhaustion that one pilot gains by flying it all without a rest.') exhaustionLevels?: number;
  @Flag('Whether a tinkered helm stalls for the round.') stalled?: boolean;
  @Gold('The materials that a forge helm burns.') costGp?: number;
  @Nested("The ship's condition afterwards.", WayfarerCondition, { required: true }) condition!: WayfarerCondition;
}

function stuntsToPay(design: WayfarerDesign, ids: readonly string[], ctx: WayfarerContext): WayfarerAction[] {
  const stunts = ids.map((id, index) => {
    const stunt = ctx.catalog.get('actions', id, `/stunts/${index}`);
    if (stunt.category !== 'stunt') throw notAllowed('Stunt', `${stunt.name} is not a stunt.`, `/stunts/${index}`);
    return stunt;
  });
  const free = Math.min(stunts.length, design.pilot.talent.freeStunts ?? 0);
  if (free > 0) ctx.trace?.add('Mercane Touched', `The first ${free} of the stunts cost nothing.`);
  return stunts.slice(free);
}

/** Adds what the living pay to the toll, and gives the slot levels. */
function payForStunts(
  { drive }: WayfarerDesign,
  stunts: readonly WayfarerAction[],
  toll: Toll,
  ctx: WayfarerContext,
): number {
  const payment = drive.helm?.entry.stuntPayment ?? 'slots';
  let slotLevels = 0;
  for (const { name, slots = 0, slotLevel = 1, lifeDice = 0 } of stunts) {
    if (payment === 'slots') {
      slotLevels += slots * slotLevel;
      ctx.trace?.add('stunt-costs', `${name} takes ${slots} × a slot of level ${slotLevel}, or ${2 * slots} points.`);
    } else if (payment === 'hit-dice') {
      toll.hitDice += lifeDice;
      ctx.trace?.add('death-helm', `${name} takes ${lifeDice} of the captive's hit dice.`);
    } else {
      const damage = ctx.dice.sum(lifeDice, 8, `${name} on a lifejammer`);
      toll.maxHp += damage;
      ctx.trace?.add('lifejammer', `${name} deals the pilot ${lifeDice}d8 = ${damage} psychic damage.`);
    }
  }
  return slotLevels;
}

function exhaustionFrom(design: WayfarerDesign, minutes: number, ctx: WayfarerContext): number {
  let levels = 0;
  // By the hundredth hour no bonus can meet the DC, so the sixth failure has come by then.
  for (const dc of exhaustionDcs(Math.min(minutes / 60, 100))) {
    const save = rollCheck(ctx.dice, "the pilot's save against exhaustion", design.pilot.conSaveBonus, dc);
    ctx.trace?.add(
      'helm-shifts',
      `An extra hour: ${d20Text(save)} against DC ${dc} ${save.success ? 'succeeds' : 'fails'}.`,
    );
    if (!save.success && ++levels === DEADLY_EXHAUSTION) {
      ctx.warnings.add('The pilot dies of exhaustion. Share the flight between shifts, as travel does.');
      break;
    }
  }
  return levels;
}

function rollForBattle(
  { drive }: WayfarerDesign,
  toll: Toll,
  ctx: WayfarerContext,
): { helmLevel?: number; stalled?: boolean; broken?: boolean } {
  const source = drive.helm?.entry.levelSource;
  if (source !== 'roll-each-fight' && source !== 'roll-each-round') return {};
  const helmLevel = ctx.dice.d20(`the level of the ${drive.name}`);
  if (source === 'roll-each-fight') {
    toll.maxHp += helmLevel;
    ctx.trace?.add(
      'lifejammer',
      `The d20 shows ${helmLevel}: the level for the fight, and psychic damage to the pilot.`,
    );
    return { helmLevel };
  }
  const stalled = helmLevel === 1;
  const broken = stalled && ctx.dice.sum(1, 4, 'whether the stalled helm breaks') === 1;
  ctx.trace?.add(
    'tinkered-helm',
    `The d20 shows ${helmLevel} for the round${stalled ? `: it stalls${broken ? ' and breaks' : ''}` : ''}.`,
  );
  return { helmLevel, stalled, broken };
}

function minutesLasted(design: WayfarerDesign, wanted: number, carry: Carry, ctx: WayfarerContext): number {
  const limit = bestOf(tollLimits(design, carry), ({ minutes }) => -minutes);
  if (!limit || limit.minutes >= wanted) return wanted;
  ctx.warnings.add(`The helm stops after ${shown(limit.minutes)} minutes, because ${limit.reason}.`);
  return limit.minutes;
}

export const power = calculation({
  summary: 'What running the helm takes: slots, life, hit dice, exhaustion or materials.',
  input: PowerInput,
  answer: Power,
  examples: [
    { ship: { hull: 'galleon', pilot: { level: 9, conSaveBonus: 3 } }, minutes: 600, stunts: ['barrel-roll'] },
    { ship: { hull: 'wasp', helm: { id: 'lifejammer-helm' } }, minutes: 180, inFight: true, stunts: ['break-free'] },
  ],
  run(input, ctx: WayfarerContext) {
    const { minutes: wanted = 60, stunts = [] } = input;
    const design = shipOf(input, ctx);
    const { drive } = design;
    if (!stats(design).powered)
      throw notAllowed('speed-floor', 'The helm is broken, unmanned or without power.', '/ship');
    if (input.minutes === undefined) ctx.trace?.add('Powering Helms', 'With no time given, the helm runs for an hour.');
    const carry = carryOf(ctx);
    const minutes = minutesLasted(design, wanted, carry, ctx);
    const toll = flightToll(design, minutes, carry, ctx);
    const { helmLevel, stalled, broken } = input.inFight ? rollForBattle(design, toll, ctx) : {};
    const { helmRating } = stats(design, { ...design.condition, helmLevel }, ctx.trace);
    const slotLevels = payForStunts(design, stuntsToPay(design, stunts, ctx), toll, ctx);
    const payment = drive.helm?.entry.stuntPayment;
    return {
      helmRating,
      slotLevels,
      maxHpLost: payment === 'hit-points' || toll.maxHp > 0 ? toll.maxHp : undefined,
      hitDiceLost: payment === 'hit-dice' || toll.hitDice > 0 ? toll.hitDice : undefined,
      exhaustionLevels: drive.runsAllDay ? undefined : exhaustionFrom(design, minutes, ctx),
      stalled,
      costGp: helmUpkeepGp(design, minutes / MINUTES_PER_DAY, ctx),
      condition: { ...afterToll(design, toll, ctx), ...(broken && { helmBroken: true }) },
    };
  },
});

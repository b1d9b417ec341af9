import { invalidRequest } from '../../core/problem';
import { insist } from '../../core/refusal';
import type { PartChoice } from '../attacks/attack.shapes';
import type { Ctx } from '../context';
import { type Mark, type Part, partHp } from '../harm/damage';
import { markOf, refuseMark } from '../harm/hit';
import type { SkyshipsShip } from '../ship/ship.shapes';
import { conditionOf, engineAt, muster, vesselAt } from '../ship/vessel';

interface Targeting extends PartChoice {
  target: SkyshipsShip;
  targetHp?: number;
}

interface PartHp {
  most(mark: Mark): number;
  set(mark: Mark, hp: number): void;
}

const PART_HP: Record<Part, PartHp> = {
  hull: { most: ({ vessel }) => vessel.design.hp, set: ({ vessel }, hp) => (vessel.state.hp = hp) },
  rigging: {
    most: ({ vessel }) => vessel.design.body.cripplingPoints,
    set: ({ vessel }, hp) => (vessel.state.cripplingPoints = hp),
  },
  crew: {
    most: ({ vessel }) => vessel.design.crew.poolHp,
    set: ({ vessel }, hp) => (vessel.state.crewDamage = vessel.design.crew.poolHp - hp),
  },
  weapon: {
    most: ({ vessel, engine }) => vessel.design.engines[engine]?.hp ?? 0,
    set: ({ vessel, engine }, hp) => (engineAt(vessel.state, engine).hp = hp),
  },
  helm: { most: ({ vessel }) => vessel.design.helm.hp, set: ({ vessel }, hp) => (vessel.state.helmHp = hp) },
};

function setPartHp(mark: Mark, hp: number): void {
  const { vessel, aim } = mark;
  const most = PART_HP[aim].most(mark);
  if (hp > most) throw invalidRequest(`The target's ${aim} has at most ${most} hit points.`, '/targetHp');
  PART_HP[aim].set(mark, hp);
  muster(vessel.design, vessel.state);
}

/** The part of a request's `target` that is aimed at, ready to collect effects. */
export function markIn(request: Targeting, ctx: Ctx, usual: Part = 'hull'): Mark {
  const vessel = vesselAt('target', request.target, ctx);
  vessel.effects = [];
  const mark = markOf(vessel, request, usual, ctx);
  if (request.aim === undefined) ctx.trace?.add('Attacks', `By default the ${mark.aim} is the part struck.`);
  insist(refuseMark(mark, request.targetWeapon));
  if (request.targetHp !== undefined) setPartHp(mark, request.targetHp);
  return mark;
}

/** What every answer about a struck ship has. */
export const aftermath = (mark: Mark, damageDealt: number) => ({
  damageDealt,
  targetHp: partHp(mark),
  effects: mark.vessel.effects ?? [],
  condition: conditionOf(mark.vessel),
});

import { invalidRequest } from '../../core/problem';
import { insist } from '../../core/refusal';
import type { PartChoice } from '../combat/attacks/attack.shapes';
import { type Mark, type Part, partHp } from '../combat/harm/damage';
import { aimedPartOf, refuseMark } from '../combat/harm/hit';
import type { SkyshipsContext } from '../ship/context';
import type { SkyshipsSpec } from '../ship/ship.shapes';
import { conditionOf, engineAt, muster, shipIn } from '../ship/state';

interface Targeting extends PartChoice {
  target: SkyshipsSpec;
  targetHp?: number;
}

interface PartHp {
  most(mark: Mark): number;
  set(mark: Mark, hp: number): void;
}

const PART_HP: Record<Part, PartHp> = {
  hull: { most: ({ ship }) => ship.design.hp, set: ({ ship }, hp) => (ship.state.hp = hp) },
  rigging: {
    most: ({ ship }) => ship.design.body.cripplingPoints,
    set: ({ ship }, hp) => (ship.state.cripplingPoints = hp),
  },
  crew: {
    most: ({ ship }) => ship.design.crew.poolHp,
    set: ({ ship }, hp) => (ship.state.crewDamage = ship.design.crew.poolHp - hp),
  },
  weapon: {
    most: ({ ship, engine }) => ship.design.engines[engine]?.hp ?? 0,
    set: ({ ship, engine }, hp) => (engineAt(ship.state, engine).hp = hp),
  },
  helm: { most: ({ ship }) => ship.design.helm.hp, set: ({ ship }, hp) => (ship.state.helmHp = hp) },
};

function setPartHp(mark: Mark, hp: number): void {
  const { ship, aim } = mark;
  const most = PART_HP[aim].most(mark);
  if (hp > most) throw invalidRequest(`The target's ${aim} has at most ${most} hit points.`, '/targetHp');
  PART_HP[aim].set(mark, hp);
  muster(ship.design, ship.state);
}

/** The part of a request's `target` that is aimed at, ready to collect effects. */
export function markIn(request: Targeting, ctx: SkyshipsContext, usual: Part = 'hull'): Mark {
  const ship = shipIn('target', request.target, ctx);
  ship.effects = [];
  const mark = aimedPartOf(ship, request, usual, ctx);
  if (request.aim === undefined) ctx.trace?.add('Attacks', `By default the ${mark.aim} is the part struck.`);
  insist(refuseMark(mark, request.targetWeapon, ctx));
  if (request.targetHp !== undefined) setPartHp(mark, request.targetHp);
  return mark;
}

/** What every answer about a struck ship has. */
export const aftermath = (mark: Mark, damageDealt: number) => ({
  damageDealt,
  targetHp: partHp(mark),
  effects: mark.ship.effects ?? [],
  condition: conditionOf(mark.ship),
});

import { invalidRequest } from '../../core/problem';
import { insist } from '../../core/refusal';
import type { PartChoice } from '../attacks/attack.shapes';
import type { Ctx } from '../context';
import { type Mark, type Part, partHp } from '../harm/damage';
import { markNamed, refuseMark } from '../harm/hit';
import type { SkyshipsShip } from '../ship/ship.shapes';
import { conditionOf, engineAt, muster, vesselAt } from '../ship/vessel';

interface Targeting extends PartChoice {
  target: SkyshipsShip;
  targetHp?: number;
}

function setPartHp({ vessel: { design, state }, aim, engine }: Mark, hp: number): void {
  const most = {
    hull: design.hp,
    rigging: design.body.cripplingPoints,
    crew: design.crew.poolHp,
    weapon: design.engines[engine]?.hp ?? 0,
    helm: design.helm.hp,
  }[aim];
  if (hp > most) throw invalidRequest(`The target's ${aim} has at most ${most} hit points.`, '/targetHp');
  if (aim === 'crew') state.crewDamage = most - hp;
  else if (aim === 'weapon') engineAt(state, engine).hp = hp;
  else state[({ hull: 'hp', rigging: 'cripplingPoints', helm: 'helmHp' } as const)[aim]] = hp;
  muster(design, state);
}

/** The part of a request's `target` that is aimed at, ready to collect effects. */
export function targetOf({ target, aim, targetWeapon, targetHp }: Targeting, ctx: Ctx, usual: Part = 'hull'): Mark {
  const vessel = vesselAt('target', target, ctx);
  vessel.effects = [];
  const mark = markNamed(vessel, aim ?? (vessel.design.body.monster ? 'hull' : usual), targetWeapon, ctx);
  if (aim === undefined) ctx.trace?.add('Attacks', `By default the ${mark.aim} is the part struck.`);
  insist(refuseMark(mark, targetWeapon));
  if (targetHp !== undefined) setPartHp(mark, targetHp);
  return mark;
}

/** What every answer about a struck ship has. */
export const aftermath = (mark: Mark, damageDealt: number) => ({
  damageDealt,
  targetHp: partHp(mark),
  effects: mark.vessel.effects ?? [],
  condition: conditionOf(mark.vessel),
});

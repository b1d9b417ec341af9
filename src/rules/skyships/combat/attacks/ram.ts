import type { Ability } from '../../../core/catalog/figures';
import { rollCheck } from '../../../core/dice/d20';
import { type Advantage, netAdvantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { startTimer } from '../../../core/encounter/timers';
import { narrator } from '../../../core/narrator';
import { saveBonusOf } from '../../../core/people/person';
import { inStock } from '../../../core/ship/totals';
import type { SkyshipsAmmunition } from '../../data/ammunition';
import type { SkyshipsContext } from '../../ship/context';
import { checksAtDisadvantage, failsChecks, FEET_PER_MPH } from '../../ship/handling';
import type { SkyshipsShipState } from '../../ship/state';
import { applyDamage, markOn } from '../harm/damage';
import { damageThrough } from '../harm/defences';
import { ignite } from '../harm/fire';
import { saveText, shockPilot } from '../harm/saves';
import { type HarmTally, land } from '../harm/tally';
import { burst, rollBurst } from './special-shot';
import { acOf, rollToHit, type Step, type Strike } from './strike';

const IMPACT_DC = 20;
const IMPACT_SAVES = [
  ['dex', 'prone'],
  ['con', 'stunned'],
] as const;

interface Ram extends Strike {
  /** The mph that count, a d6 each. */
  mph: number;
  /** Shot aboard the target that the impact may set off. */
  volatile: SkyshipsAmmunition | undefined;
  /** Play fills this in: the d6s that the rammer feels half of. */
  impact: number;
}

/** The mph of a ram at this many feet a round. */
export function ramMph({ design }: SkyshipsShipState, speedFt: number, { houseRules }: SkyshipsContext): number {
  const bySail = !design.body.monster && houseRules.is('ram-speed', 'sailing');
  return Math.floor(speedFt / (bySail ? FEET_PER_MPH : FEET_PER_MPH / 2));
}

export function refuseRam(attacker: SkyshipsShipState, target: SkyshipsShipState): Refusal | undefined {
  if (attacker.design.body.monster?.huge !== false && target.design.body.monster?.huge !== false) return undefined;
  return {
    rule: 'Creatures and Ramming',
    message: 'Only a Huge or larger creature rams or is rammed. Attack another way.',
  };
}

/** `bonus` is the maneuver check's, or a creature's Strength modifier. */
export function ram(
  attacker: SkyshipsShipState,
  target: SkyshipsShipState,
  speedFt: number,
  bonus: number,
  advantage: Advantage,
  ctx: SkyshipsContext,
): Ram {
  const mark = markOn(target, 'hull');
  const mph = ramMph(attacker, speedFt, ctx);
  const { design, state } = target;
  ctx.trace?.add('ram-speed', `A ram at ${speedFt} feet a round rolls ${mph}d6.`);
  return {
    attacker,
    mark,
    label: 'ram',
    rule: attacker.design.body.monster || design.body.monster ? 'Creatures and Ramming' : 'Ram',
    bonus,
    ac: acOf(mark, false, {}, ctx),
    advantage,
    criticals: 'usual',
    hits: 0,
    damageRolled: 0,
    attackerDamage: 0,
    mph,
    volatile: design.ammunition.find(({ entry }) => entry.ignites && inStock(state.shots, entry.id) > 0)?.entry,
    impact: 0,
  };
}

export function ramAdvantage(
  attacker: SkyshipsShipState,
  target: SkyshipsShipState,
  favoured: boolean,
  hindered: boolean,
  also?: Advantage,
): Advantage {
  const nimbleTarget = target.design.body.monster !== undefined && !attacker.design.body.monster;
  const smoky = attacker.state.smoke || target.state.smoke;
  return netAdvantage(favoured, hindered || nimbleTarget || smoky || checksAtDisadvantage(attacker), also);
}

function aim(run: Ram, tally: HarmTally, ctx: SkyshipsContext): undefined {
  const { attacker, mark } = run;
  if (!failsChecks(attacker)) rollToHit(run, tally, ctx);
  else {
    const text = `${attacker.name} cannot maneuver, so its ram misses.`;
    narrator(ctx, attacker)?.add({
      kind: 'attack',
      rule: 'maneuver-check',
      text,
      target: mark.ship.key,
      data: { weapon: run.label, hit: false },
    });
  }
}

/** Under exact odds, all totals that are sure to finish the hull count as one. */
function addUp({ mark }: Ram, tally: HarmTally, rolled: number, ctx: SkyshipsContext): void {
  const { state, design } = mark.ship;
  tally.rolled = Math.min(tally.rolled + rolled, ctx.inPlay ? Infinity : 2 * Math.max(state.hp, design.threshold));
}

function rollImpact(run: Ram, tally: HarmTally, ctx: SkyshipsContext): undefined {
  if (tally.blow === 'none') return;
  addUp(run, tally, ctx.dice.sum(run.mph, 6, 'ram damage'), ctx);
  if (ctx.inPlay) run.impact = tally.rolled;
}

function rollCritical(run: Ram, tally: HarmTally, ctx: SkyshipsContext): undefined {
  if (tally.blow === 'critical') addUp(run, tally, ctx.dice.sum(run.mph, 6, 'critical ram damage'), ctx);
}

function rollProw(run: Ram, tally: HarmTally, ctx: SkyshipsContext): undefined {
  const { attacker, mph } = run;
  const { prow } = attacker.design;
  if (!prow || tally.blow === 'none') return;
  const count = prow.count * mph * (tally.blow === 'critical' ? 2 : 1);
  addUp(run, tally, Math.max(0, ctx.dice.sum(count, prow.sides, 'ramming prow damage') + prow.bonus * mph), ctx);
}

/** The two saves of one person, or of the crew as a body. Gives what they suffer. */
function saveAgainstImpact(
  ship: SkyshipsShipState,
  name: string,
  bonusOf: (ability: Ability) => number,
  prefix: '' | 'crew-',
  ctx: SkyshipsContext,
): string[] {
  const told = narrator(ctx, ship);
  const suffered: string[] = [];
  for (const [ability, harm] of IMPACT_SAVES) {
    const reason = told ? `${name}'s save against being ${harm}` : 'save against a ram';
    const save = rollCheck(ctx.dice.of(ship), reason, bonusOf(ability), IMPACT_DC);
    if (!save.success) suffered.push(harm);
    if (!told) continue;
    const who = `${name} of ${ship.name}`;
    const more = { rule: 'Brace for Impact', detail: saveText(save, IMPACT_DC) };
    if (save.success) told.add({ kind: 'save', text: `${who} is not ${harm}.`, ...more });
    else told.effect({ id: prefix + harm, text: `${who} is ${harm}.`, dc: IMPACT_DC }, more);
  }
  return suffered;
}

/** All who did not brace may be felled and stunned. */
function shake(ship: SkyshipsShipState, ctx: SkyshipsContext): void {
  const { design, state } = ship;
  const text = `${ship.name} loses its next move and attacks, and then has −4 on checks for a round.`;
  narrator(ctx, ship)?.effect({ id: 'rammed', text, rounds: 1 }, { rule: 'ram-aftermath' });
  startTimer(state.timers, 'rammed', 1);
  if (state.braced) return;
  const everyone = ctx.houseRules.is('ram-saves', 'everyone');
  for (const [index, person] of design.people.entries()) {
    if ((!everyone && !person.named) || ship.vitals[index]?.hp === 0) continue;
    const suffered = saveAgainstImpact(ship, person.name, (ability) => saveBonusOf(person, ability), '', ctx);
    if (suffered.includes('stunned')) ship.vitals[index]?.conditions.push({ id: 'stunned', rounds: 1 });
  }
  if (!everyone || state.standing === 0) return;
  for (const harm of saveAgainstImpact(ship, 'The crew', () => design.crew.saveBonus, 'crew-', ctx))
    startTimer(state.timers, harm === 'prone' ? 'crew-prone' : 'crew-stunned', 1);
}

function crash(run: Ram, tally: HarmTally, ctx: SkyshipsContext): undefined {
  if (tally.blow === 'none') return;
  const { attacker, mark } = run;
  const { rolled: amount, blow } = tally;
  const recoil = Math.floor(run.impact / 2);
  tally.blow = 'none';
  tally.rolled = 0;
  const detail =
    (ctx.events || ctx.trace) && `The ram is ${amount} bludgeoning, and the recoil ${run.impact} / 2 = ${recoil}.`;
  narrator(ctx, attacker)?.add({ kind: 'damage-roll', rule: 'ram-damage', text: 'Ram damage is rolled.', detail });
  const lost = land(mark, tally, damageThrough(mark, [{ amount, type: 'bludgeoning' }], 'attack', ctx), ctx);
  if (!ctx.inPlay) return;
  const own = markOn(attacker, 'hull');
  run.damageRolled = amount;
  run.attackerDamage = applyDamage(
    own,
    damageThrough(own, [{ amount: recoil, type: 'bludgeoning' }], 'attack', ctx),
    ctx,
  );
  if (blow === 'critical' && lost > 0) shockPilot(mark, ctx);
  if (!mark.ship.design.body.monster) shake(mark.ship, ctx);
}

function jolt({ mark, volatile }: Ram, tally: HarmTally, ctx: SkyshipsContext): undefined {
  if (
    !volatile ||
    !tally.hit ||
    ctx.dice.of(mark.ship, 'secret').sum(1, 6, `whether the ${volatile.name} explodes`) > 1
  )
    return;
  const { ship } = mark;
  if (ctx.inPlay) ship.state.shots[volatile.id] = inStock(ship.state.shots, volatile.id) - 1;
  narrator(ctx, ship)?.effect(
    { id: 'explosion', text: `${volatile.name} explodes aboard ${ship.name}.` },
    { rule: 'ram-aftermath' },
  );
  burst(mark, volatile, rollBurst(volatile, ctx.dice.of(ship)), tally, ctx);
}

export const RAM_STEPS: readonly Step<Ram>[] = [
  aim,
  rollImpact,
  rollCritical,
  rollProw,
  crash,
  jolt,
  ({ mark }, tally, ctx) => ignite(mark, tally, ctx),
];

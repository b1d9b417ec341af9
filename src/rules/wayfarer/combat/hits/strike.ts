import type { Tally } from '../../../core/attack-plan';
import { diceText } from '../../../core/dice/expression';
import { narrator } from '../../../core/narrator';
import type { WayfarerContext } from '../../data/context';
import type { HitEffect } from '../../data/effects';
import { type Blow, type DamagePart, partsOf } from '../model/blow';
import { ignoresSpell, leastHpOf } from '../model/creature';
import { dropStatus } from '../model/figures';
import type { Gun, WayfarerBattle, WayfarerShip } from '../model/ship';
import { has, statusOf } from '../model/statuses';
import { despiteBarbs } from '../spells/reactions';
import { acAgainst, advantageOf, isHit, type Result, resultOf, rollToHit, type Strike } from './attack-roll';
import { breakableGuns, dealCritical, rollCritical } from './criticals';
import { afterResistance, afterThreshold, applyDamage, isUnsustainable, rollAll, type Source, takeHit } from './damage';
import { type Choices, citing, pickAtRandom } from './hit';
import { applyEffects } from './hit-effects';
import { shrugsOff } from './saves';

export interface StrikeTally extends Tally {
  result: Result;
  /** The part of the damage that is being rolled, the die within it, and their sum so far. */
  part: number;
  die: number;
  sum: number;
  /** The parts so far, after resistances. */
  felt: number;
  /** Under exact odds, the temporary hit points used up. */
  soaked: number;
}

type Step = (strike: Strike, tally: StrikeTally, ctx: WayfarerContext) => 'again' | undefined;

export const newTally = (): StrikeTally => ({
  hit: false,
  critical: false,
  damageDealt: 0,
  result: 'miss',
  part: 0,
  die: 0,
  sum: 0,
  felt: 0,
  soaked: 0,
});

export function newStrike(
  battle: WayfarerBattle,
  attacker: WayfarerShip,
  target: WayfarerShip,
  blow: Blow,
  choices: Choices,
): Strike {
  // prettier-ignore
  return {
    battle, attacker, target, blow, choices, siege: false, spell: undefined, rolled: 0, through: 0,
    by: '', bonus: 0, advantage: false, disadvantage: false, criticalFrom: 20, backfireUpTo: 0, rerollsUpTo: 0,
    gun: undefined, natural: 0,
  };
}

/** The blow with what Hex and its like add to an attack roll that hits. */
export function withMarks(attacker: WayfarerShip, target: WayfarerShip, blow: Blow): Blow {
  if (!has(attacker, 'marking') || blow.save || blow.neverMisses || blow.parts.length === 0) return blow;
  const added = attacker.statuses.flatMap(({ id, other = target.index, damage: dice, amount = 1 }) =>
    id === 'marking' && other === target.index && !ignoresSpell(target, amount) ? partsOf(dice) : [],
  );
  return { ...blow, parts: [...blow.parts, ...added] };
}

const landed = ({ result }: StrikeTally): boolean => isHit(result);

const sourceOf = ({ blow }: Strike, gun: Gun | undefined): Source => (gun ? { rule: blow.rule, gun } : blow);

/** In play the damage is dealt. Odds leave the ship as it is, and count what it would have lost. */
function land(
  { battle, target, gun }: Strike,
  tally: StrikeTally,
  total: number,
  source: Source,
  unsustainable: boolean,
  ctx: WayfarerContext,
): void {
  if (ctx.inPlay) {
    tally.damageDealt += applyDamage(battle, target, total, source, unsustainable, ctx);
    return;
  }
  const { hp = 0, tempHp } = gun ?? target;
  const through = afterThreshold(target, total, source, ctx);
  const soaked = Math.min(tempHp - tally.soaked, through);
  tally.soaked += soaked;
  tally.damageDealt = Math.min(gun ? hp : hp - leastHpOf(target), tally.damageDealt + through - soaked);
}

const toHit: Step = (strike, tally, ctx) => {
  tally.result = rollToHit(strike, ctx);
  tally.hit ||= landed(tally);
  tally.critical ||= tally.result === 'critical';
  return undefined;
};

/** Gives the part's total, or nothing while Siege Master's dice, which go one at a time, are still being rolled. */
function rollPart(
  { blow, rerollsUpTo }: Strike,
  part: DamagePart,
  tally: StrikeTally,
  ctx: WayfarerContext,
): number | undefined {
  const reason = `${blow.name} damage`;
  if (rerollsUpTo === 0) return ctx.dice.sum(part.count, part.sides, reason) + part.bonus;
  if (tally.die < part.count) {
    const first = ctx.dice.sum(1, part.sides, reason);
    tally.sum += first > rerollsUpTo ? first : ctx.dice.sum(1, part.sides, 'a Siege Master reroll');
    tally.die++;
    return undefined;
  }
  const total = tally.sum + part.bonus;
  tally.die = tally.sum = 0;
  return total;
}

const damage: Step = (strike, tally, ctx) => {
  const { target, blow, gun } = strike;
  const halved = tally.result === 'saved' && blow.save?.onSuccess === 'half';
  const part = blow.parts[tally.part];
  if (!part || !(landed(tally) || halved)) return undefined;
  const dice = rollPart(strike, part, tally, ctx);
  if (dice === undefined) return 'again';
  const magic = tally.part === 0 ? blow.magicBonus : 0;
  const amount = Math.max(0, dice + magic);
  strike.rolled += amount;
  narrator(ctx, strike.attacker)?.add({
    kind: 'damage-roll',
    rule: blow.rule,
    target: target.key,
    text: `${blow.name} deals ${part.type ?? 'its'} damage.`,
    detail: `${diceText(part)}${magic ? ` + ${magic} for magic` : ''} is ${amount}.`,
  });
  const source = sourceOf(strike, gun);
  tally.felt += afterResistance(target, source, amount, part.type, ctx);
  if (++tally.part < blow.parts.length) return 'again';
  const total = halved ? Math.floor(tally.felt / 2) : tally.felt;
  tally.part = tally.felt = 0;
  strike.through = afterThreshold(target, total, source, ctx);
  land(strike, tally, total, source, harmsLastingly(strike), ctx);
  return undefined;
};

const harmsLastingly = ({ blow, target }: Strike): boolean =>
  blow.parts.some(({ type }) => type && isUnsustainable(type) && !target.design.immunities.includes(type));

const effectsDue = ({ blow }: Strike, tally: StrikeTally): readonly HitEffect[] =>
  landed(tally) ? blow.hitEffects : blow.missEffects;

/** Each effect that is a source of damage of its own, one to a run of the step. */
const extraDamage: Step = (strike, tally, ctx) => {
  const { target, blow, gun } = strike;
  const effect = tally.result === 'backfire' ? undefined : effectsDue(strike, tally)[tally.part];
  if (!effect) {
    tally.part = 0;
    return undefined;
  }
  tally.part++;
  if (effect.kind !== 'extra-damage') return 'again';
  const cited = citing(strike, effect);
  const { rule } = cited.blow;
  const saved = shrugsOff(cited, effect, ctx);
  if (saved && effect.save?.onSuccess !== 'half') return 'again';
  let felt = 0;
  let unsustainable = false;
  for (const { amount, type } of rollAll(effect.damage ?? [], `${blow.name} extra damage`, ctx)) {
    strike.rolled += amount;
    narrator(ctx, strike.attacker)?.add({
      kind: 'damage-roll',
      rule,
      target: target.key,
      text: `${blow.name} deals more damage.`,
      detail: `It rolls ${amount}${saved ? ', which the save halves' : ''}.`,
    });
    felt += afterResistance(target, { gun, magical: blow.magical }, amount, type, ctx);
    unsustainable ||= isUnsustainable(type);
  }
  const { ignoresThreshold, lowersMaxHp } = effect;
  land(
    strike,
    tally,
    saved ? Math.floor(felt / 2) : felt,
    { rule, ignoresThreshold, lowersMaxHp, gun },
    unsustainable,
    ctx,
  );
  return 'again';
};

const rollWhole = ({ blow }: Strike, ctx: WayfarerContext) =>
  blow.parts.map(({ count, sides, bonus, type }, at) => ({
    amount: Math.max(0, ctx.dice.sum(count, sides, `${blow.name} damage`) + bonus + (at === 0 ? blow.magicBonus : 0)),
    type,
  }));

/** The variant in which a random weapon faces the same roll as its ship. */
function focusOnWeapon(strike: Strike, struckShip: boolean, ctx: WayfarerContext): void {
  const { battle, target, blow, natural, rolled } = strike;
  const gun = pickAtRandom(target, breakableGuns(target), 'the weapon in the line of fire', ctx);
  if (!gun || resultOf(strike, natural, acAgainst(strike, gun)) === 'miss') return;
  const amounts = struckShip ? [{ amount: rolled, type: blow.parts[0]?.type }] : rollWhole(strike, ctx);
  narrator(ctx, strike.attacker)?.add({
    kind: 'attack',
    rule: 'weapon-focus',
    target: target.key,
    text: `The same roll hits a weapon on ${target.name}.`,
    data: { weapon: blow.name, hit: true },
  });
  takeHit(battle, target, amounts, sourceOf(strike, gun), ctx);
}

/** What spells already on either ship add to a hit. */
function spellsOnHit(strike: Strike, ctx: WayfarerContext): void {
  const { battle, attacker, target, blow, through } = strike;
  const { rider } = blow;
  const heavy = target.design.body.tonnage >= (rider?.advantageFromTons ?? Infinity);
  // A save that these call for is against their own damage, and not the weapon's.
  if (rider?.sureEffects) applyEffects({ ...strike, through: 0 }, rider.sureEffects, ctx);
  if (rider && !despiteBarbs(strike.battle, strike.target, 'save', () => shrugsOff(strike, rider, ctx, heavy), ctx))
    applyEffects({ ...strike, spell: rider.spell }, rider.effects, ctx);
  if (blow.save) return;
  for (const { id, other, damage: dice = [] } of attacker.statuses) {
    if (id !== 'cursing' || other !== target.index || through === 0) continue;
    takeHit(
      battle,
      target,
      rollAll(dice, "Ship's Hex damage", ctx),
      { rule: "Ship's Hex", ignoresThreshold: true },
      ctx,
    );
  }
  const softwood = statusOf(target, 'softwood');
  if (!softwood) return;
  dealCritical(strike, 'hull-holed', {}, ctx);
  const asSpell = { ...strike, blow: { ...blow, name: 'Softwood', rule: 'Softwood' } };
  if (shrugsOff(asSpell, { save: { ability: 'con', dc: softwood.dc } }, ctx)) dropStatus(target, softwood);
}

function resolveAftermath(strike: Strike, tally: StrikeTally, ctx: WayfarerContext): void {
  const { battle, attacker, blow } = strike;
  if (tally.result === 'backfire') {
    takeHit(battle, attacker, rollWhole(strike, ctx), blow, ctx);
    return;
  }
  if (tally.result === 'critical') rollCritical(strike, ctx);
  if (landed(tally) && !strike.gun) spellsOnHit(strike, ctx);
  if (!strike.gun) applyEffects(strike, effectsDue(strike, tally), ctx);
  if (strike.natural > 0 && !strike.gun && blow.parts.length > 0 && ctx.houseRules.is('weapon-focus', 'on'))
    focusOnWeapon(strike, landed(tally), ctx);
}

/** Nothing here can change what the aimed part loses to the attack's own dice, so odds skip it. */
const aftermath: Step = (strike, tally, ctx) => {
  if (ctx.inPlay) resolveAftermath(strike, tally, ctx);
  else tally.result = 'miss';
  return undefined;
};

/** Every attack in the book, for `attack`, its odds and battles alike. */
export const STRIKE_STEPS: readonly Step[] = [toHit, damage, extraDamage, aftermath];

/** One strike, for an option's odds. */
export function plannedShot(strike: Strike) {
  const { blow, bonus, criticalFrom, rerollsUpTo } = strike;
  const steps = STRIKE_STEPS.map((step) => (tally: StrikeTally, ctx: WayfarerContext) => step(strike, tally, ctx));
  const like = JSON.stringify([
    blow,
    bonus,
    advantageOf(strike),
    acAgainst(strike, strike.gun),
    criticalFrom,
    rerollsUpTo,
    strike.attacker.statuses,
  ]);
  return { like, plan: () => ({ tally: newTally(), steps }) };
}

export function playStrike(strike: Strike, ctx: WayfarerContext): Result {
  const tally = newTally();
  for (const step of STRIKE_STEPS) while (step(strike, tally, ctx) === 'again');
  return tally.result;
}

/** The blow as the attacker chose to deal it: a critical result may take the place of all its damage. */
export function asChosen(blow: Blow, option: string | undefined): Blow {
  if (option === undefined) return blow;
  const instead = blow.hitEffects.find(
    ({ replacesDamage, criticals }) => replacesDamage && criticals?.some((id) => id === option),
  );
  return instead ? { ...blow, parts: [], hitEffects: [{ ...instead, replacesDamage: false }] } : blow;
}

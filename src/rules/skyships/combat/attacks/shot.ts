import type { Damage } from '../../../core/calculations/attack.shapes';
import { rollDice } from '../../../core/dice/expression';
import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import { hurt as hurtCharacter } from '../../../core/people/wounds';
import type { SkyshipsAmmunition } from '../../data/ammunition';
import type { SkyshipsContext } from '../../ship/context';
import type { DamageRoll } from '../../ship/design';
import { applyDamage, type Mark, markOn } from '../harm/damage';
import { damageThrough, explain } from '../harm/defences';
import { ignite } from '../harm/fire';
import { hasFire } from '../harm/hit';
import { shockPilot } from '../harm/saves';
import { type HarmTally, land } from '../harm/tally';
import { burstOnDeck, mishap, smoke } from './special-shot';
import { afflict, afflictCharacter, landsOnDeck, type Rings, splashAll, splashCharacters, splashOne } from './splash';
import { characterAt, rollToHit, type Step, type Strike } from './strike';

/** In place of an engine's index, for archers and characters. */
export const NO_ENGINE = -1;

/** A siege engine's shot, or a volley of arrows. */
export interface Shot extends Strike, Rings {
  damage: readonly DamageRoll[];
  damageBonus: number;
  /** Each does the damage that is rolled once, and meets the threshold alone. */
  missiles: number;
  /** The engine that shoots, or `NO_ENGINE`. */
  engine: number;
  ammunition: SkyshipsAmmunition | undefined;

  ignoresThreshold: boolean;
}

export const isFlesh = ({ ship, aim }: Mark): boolean => aim === 'crew' || ship.design.body.monster !== undefined;

function aim(shot: Shot, tally: HarmTally, ctx: SkyshipsContext): undefined {
  const natural = rollToHit(shot, tally, ctx);
  if (natural === 1 && shot.ammunition?.mishap && ctx.inPlay)
    shot.attackerDamage += mishap(shot.attacker, shot.engine, shot.ammunition, ctx);
}

function rollDamage(
  { damage, damageBonus, ammunition, label }: Shot,
  critical: boolean,
  ctx: SkyshipsContext,
): Damage[] {
  const multiplier = ammunition?.rollMultiplier ?? 1;
  return damage.map(({ dice, type }, index) => {
    const rolled = rollDice(ctx.dice, dice, `${label} damage`, critical ? 2 : 1);
    return { amount: Math.floor(rolled * multiplier) + (index === 0 ? damageBonus : 0), type };
  });
}

function through(shot: Shot, hit: readonly Damage[], ctx: SkyshipsContext): number {
  const { mark, ammunition, missiles } = shot;
  if (ammunition?.creaturesOnly && !isFlesh(mark)) {
    explain(mark, 'other-shot', 'is unharmed', `${ammunition.name} harms creatures only.`, ctx);
    return 0;
  }
  const times = mark.aim === 'rigging' ? (ammunition?.riggingMultiplier ?? 1) : 1;
  if (times !== 1)
    explain(
      mark,
      'other-shot',
      'is torn by the shot',
      `${ammunition?.name} counts ${times} times against rigging.`,
      ctx,
    );
  const dealt = times === 1 ? hit : hit.map(({ amount, type }) => ({ amount: Math.floor(amount * times), type }));
  const each = damageThrough(mark, dealt, shot.ignoresThreshold ? 'ignores-threshold' : 'attack', ctx);
  if (missiles !== 1)
    ctx.trace?.add(shot.rule, `That counts ${missiles} times: ${each} × ${missiles} = ${each * missiles}.`);
  return each * missiles;
}

function tellRoll(
  { attacker, ammunition, label, missiles, rule }: Shot,
  hit: readonly Damage[],
  ctx: SkyshipsContext,
): void {
  const told = narrator(ctx, attacker);
  if (!told) return;
  const each = hit.map(({ amount, type }) => `${amount} ${type ?? ''}`.trim()).join(' and ');
  const how = ammunition?.rollMultiplier === undefined ? '' : `, at ${ammunition.rollMultiplier} of the dice`;
  const many = missiles > 1 ? ` for each of ${missiles} arrows` : '';
  told.add({
    kind: 'damage-roll',
    rule,
    text: `${attacker.name} rolls damage for its ${label}.`,
    detail: `It is ${each}${how}${many}.`,
  });
}

function hurt(shot: Shot, tally: HarmTally, ctx: SkyshipsContext): undefined {
  if (tally.blow === 'none') return;
  const { mark, ammunition } = shot;
  const critical = tally.blow === 'critical';
  tally.blow = 'none';
  const hit = rollDamage(shot, critical, ctx);
  const rolled = sumOf(hit, ({ amount }) => amount);
  if (hit.length > 0) tellRoll(shot, hit, ctx);
  const character = characterAt(mark);
  const lost = land(mark, tally, through(shot, hit, ctx), ctx);
  if (ammunition?.ignites) tally.ignition = 'certain';
  else if (lost > 0 && hasFire(hit)) tally.ignition = 'on-failed-save';
  // The splash changes the odds only when it falls on the part that is aimed at.
  if (ammunition?.splashFt && shot.innerRing + shot.outerRing > 0 && (ctx.inPlay || mark.aim === 'crew')) {
    tally.rolled = rolled;
    tally.splashed = shot.innerRing + shot.outerRing;
  }
  if (!ctx.inPlay) return;
  shot.damageRolled += rolled * shot.missiles;
  if (mark.aim === 'rigging' && shot.engine !== NO_ENGINE) mark.ship.state.siegeRiggingDamage += lost;
  if (critical && lost > 0) shockPilot(mark, ctx);
  if (ammunition?.smokeFt) smoke(mark.ship, ctx);
  if (character) hurtCharacter(character, rolled * shot.missiles, ctx, critical);
  if (ammunition && character) afflictCharacter(character, ammunition, ctx);
  else if (ammunition && isFlesh(mark)) afflict(mark.ship, ammunition, rolled < shot.creatureHp, ctx);
  if (ammunition && landsOnDeck(mark)) splashCharacters(mark.ship, ammunition, rolled, ctx, character);
  if (ammunition?.ignites && landsOnDeck(mark)) burstOnDeck(mark.ship, ammunition, hit, ctx);
}

/** Exact odds take one creature at a time, the inner ring first, and so stay small. */
function splash(shot: Shot, tally: HarmTally, ctx: SkyshipsContext): 'again' | undefined {
  const { mark, ammunition } = shot;
  if (tally.splashed === 0 || !ammunition) return undefined;
  const amount = ctx.inPlay
    ? splashAll(mark.ship, ammunition, tally.rolled, shot, ctx)
    : splashOne(mark.ship, ammunition, tally.rolled, tally.splashed > shot.outerRing, shot.creatureHp, ctx);
  tally.splashed = ctx.inPlay ? 0 : tally.splashed - 1;
  if (mark.aim === 'crew') land(mark, tally, amount, ctx);
  else applyDamage(markOn(mark.ship, 'crew'), amount, ctx);
  if (tally.splashed > 0) return 'again';
  tally.rolled = 0;
  return undefined;
}

export const SHOT_STEPS: readonly Step<Shot>[] = [
  aim,
  hurt,
  ({ mark }, tally, ctx) => ignite(mark, tally, ctx),
  splash,
];

/** Those that can change what this shot deals. */
export const stepsFor = ({ ammunition, damage }: Shot): readonly Step<Shot>[] =>
  ammunition || damage.some(({ type }) => type === 'fire') ? SHOT_STEPS : [aim, hurt];

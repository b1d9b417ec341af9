import type { Damage } from '../../../core/calculations/attack.shapes';
import { rollCheck } from '../../../core/dice/d20';
import type { Dice } from '../../../core/dice/dice';
import { rollDice } from '../../../core/dice/expression';
import { inWords } from '../../../core/ids';
import { narrator } from '../../../core/narrator';
import type { SkyshipsAmmunition } from '../../data/ammunition';
import type { SkyshipsContext } from '../../ship/context';
import { damageRolls } from '../../ship/design';
import type { SkyshipsShipState } from '../../ship/state';
import { applyDamage, damageThrough, type Mark, markOn } from '../harm/damage';
import { ignite } from '../harm/fire';
import { saveText } from '../harm/saves';
import { type HarmTally, land, tallyFor } from '../harm/tally';
import type { Shot } from './shot';

const RULE = 'Special Siege Engine Ammunition';
/** For homebrew shot that gives none. */
const USUAL_DC = 20;

export function smoke(ship: SkyshipsShipState, ctx: SkyshipsContext): void {
  ship.state.smoke = true;
  const text = `Smoke covers ${ship.name}: attacks by it and at it have disadvantage until it moves.`;
  narrator(ctx, ship)?.effect({ id: 'smoke', text }, { rule: 'other-shot' });
}

/** The save of one creature that the shot strikes. */
export function afflict(
  ship: SkyshipsShipState,
  { save, inflicts, name }: SkyshipsAmmunition,
  ctx: SkyshipsContext,
): void {
  if (!save || !inflicts) return;
  const { dc = USUAL_DC, ability } = save;
  const { crew, body } = ship.design;
  const bonus = ability === 'dex' && body.monster ? body.monster.dex : crew.saveBonus;
  const roll = rollCheck(ctx.dice.of(ship), `save against ${name}`, bonus, dc);
  const told = narrator(ctx, ship);
  if (roll.success)
    told?.add({
      kind: 'save',
      rule: RULE,
      text: `A creature struck by ${name} escapes the worst.`,
      detail: saveText(roll, dc),
    });
  else {
    const id = inflicts === 'on-fire' ? 'creature-on-fire' : inflicts;
    const text = `A creature struck by ${name} fails its save: ${inWords(inflicts).toLowerCase()}.`;
    told?.effect({ id, text, dc }, { rule: RULE, detail: saveText(roll, dc) });
  }
}

/** One creature at a time, the inner ring first, so that exact odds stay small. */
export function splash(shot: Shot, tally: HarmTally, ctx: SkyshipsContext): 'again' | undefined {
  const { mark, ammunition } = shot;
  if (tally.splashed === 0 || !ammunition) return undefined;
  const { ship } = mark;
  const inner = tally.splashed-- > shot.outerRing;
  let amount = tally.rolled;
  if (inner && ctx.inPlay) afflict(ship, ammunition, ctx);
  if (!inner) {
    const dc = ammunition.splashSave?.dc ?? USUAL_DC;
    const save = rollCheck(
      ctx.dice.of(ship),
      `save against the splash of ${ammunition.name}`,
      ship.design.crew.saveBonus,
      dc,
    );
    amount = save.success ? 0 : Math.floor(amount / 2);
    const text = `A creature in the outer ring takes ${save.success ? 'nothing' : 'half'}.`;
    narrator(ctx, ship)?.add({ kind: 'save', rule: 'splash', text, detail: saveText(save, dc) });
  }
  amount = Math.min(amount, shot.creatureHp);
  if (mark.aim === 'crew') land(mark, tally, amount, ctx);
  else applyDamage(markOn(ship, 'crew'), amount, ctx);
  if (tally.splashed > 0) return 'again';
  tally.rolled = 0;
  return undefined;
}

export const rollBurst = ({ damage = [], name }: SkyshipsAmmunition, roller: Dice): Damage[] =>
  damageRolls(damage).map(({ dice, type }) => ({ amount: rollDice(roller, dice, `${name} damage`), type }));

/** Shot that goes off aboard. The caller runs `ignite` next. */
export function burst(
  mark: Mark,
  ammunition: SkyshipsAmmunition,
  hit: readonly Damage[],
  tally: HarmTally,
  ctx: SkyshipsContext,
): void {
  land(mark, tally, damageThrough(mark, hit, ammunition.ignoresThreshold ? 'ignores-threshold' : 'attack', ctx), ctx);
  if (ammunition.ignites) tally.ignition = 'certain';
}

export function mishap(shot: Shot, ammunition: SkyshipsAmmunition, ctx: SkyshipsContext): void {
  const { attacker } = shot;
  const weapon = attacker.design.engines[shot.engine]?.key;
  const text = `The ${ammunition.name} goes off aboard ${attacker.name} before it is launched.`;
  narrator(ctx, attacker)?.effect({ id: 'mishap', text, weapon }, { rule: 'splash' });
  if (ammunition.smokeFt) smoke(attacker, ctx);
  if (ammunition.creaturesOnly) return;
  const hit = rollBurst(ammunition, ctx.dice);
  const engine = markOn(attacker, 'weapon', shot.engine);
  burst(engine, ammunition, hit, tallyFor(engine), ctx);
  const hull = markOn(attacker, 'hull');
  const tally = tallyFor(hull);
  burst(hull, ammunition, hit, tally, ctx);
  ignite(hull, tally, ctx);
  shot.attackerDamage += tally.damageDealt;
}

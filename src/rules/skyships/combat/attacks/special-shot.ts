import type { Damage } from '../../../core/calculations/attack.shapes';
import type { Dice } from '../../../core/dice/dice';
import { rollDice } from '../../../core/dice/expression';
import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import type { SkyshipsAmmunition } from '../../data/ammunition';
import type { SkyshipsContext } from '../../ship/context';
import { damageRolls } from '../../ship/design';
import { engineAt, type SkyshipsShipState } from '../../ship/state';
import { type Mark, markOn } from '../harm/damage';
import { damageThrough } from '../harm/defences';
import { ignite } from '../harm/fire';
import { type HarmTally, land, tallyFor } from '../harm/tally';
import { splashOwnCrew } from './splash';

export function smoke(ship: SkyshipsShipState, ctx: SkyshipsContext): void {
  ship.state.smoke = true;
  const text = `Smoke covers ${ship.name}: attacks by it and at it have disadvantage until it moves.`;
  narrator(ctx, ship)?.effect({ id: 'smoke', text }, { rule: 'other-shot' });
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

/** Shot that goes off on the planks of the deck, which are part of the hull. Gives what the hull lost. */
export function burstOnDeck(
  ship: SkyshipsShipState,
  ammunition: SkyshipsAmmunition,
  hit: readonly Damage[],
  ctx: SkyshipsContext,
): number {
  const hull = markOn(ship, 'hull');
  const tally = tallyFor(hull);
  burst(hull, ammunition, hit, tally, ctx);
  ignite(hull, tally, ctx);
  return tally.damageDealt;
}

/** Gives what the attacker's hull lost. */
export function mishap(
  attacker: SkyshipsShipState,
  engine: number,
  ammunition: SkyshipsAmmunition,
  ctx: SkyshipsContext,
): number {
  const weapon = attacker.design.engines[engine]?.key;
  const text = `The ${ammunition.name} goes off aboard ${attacker.name} before it is launched.`;
  narrator(ctx, attacker)?.effect({ id: 'mishap', text, weapon }, { rule: 'splash' });
  if (ammunition.smokeFt) smoke(attacker, ctx);
  if (ammunition.creaturesOnly && !ammunition.splashFt) return 0;
  let lost = 0;
  const hit = rollBurst(ammunition, ctx.dice);
  const { hands } = engineAt(attacker.state, engine);
  if (!ammunition.creaturesOnly) {
    const mark = markOn(attacker, 'weapon', engine);
    burst(mark, ammunition, hit, tallyFor(mark), ctx);
    lost = burstOnDeck(attacker, ammunition, hit, ctx);
  }
  splashOwnCrew(
    attacker,
    ammunition,
    sumOf(hit, ({ amount }) => amount),
    hands,
    ctx,
  );
  return lost;
}

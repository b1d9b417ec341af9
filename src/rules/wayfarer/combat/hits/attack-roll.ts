import { type Advantage, netAdvantage } from '../../../core/dice/dice';
import { narrator } from '../../../core/narrator';
import { abilityModifier } from '../../../core/numbers';
import { plus } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { dropStatus, SHIELD_AC } from '../model/figures';
import { armOf, type Gun } from '../model/ship';
import { coverOf } from '../model/space';
import { has, isObscured, statusOf, statusThat } from '../model/statuses';
import { despiteBarbs, forcesReroll, mayReact, raisesShield, shovesAside } from '../spells/reactions';
import { nettingCover } from './criticals';
import type { Hit } from './hit';
import { boostFor, dcOf, shipTest } from './saves';

/** `saved` is a successful save in place of a miss, and `backfire` a ram that strikes its own ship. */
export type Result = 'miss' | 'hit' | 'critical' | 'saved' | 'backfire';

export const isHit = (result: Result): boolean => result === 'hit' || result === 'critical';

/** One attack on one ship. */
export interface Strike extends Hit {
  /** The key of the weapon or person whose boosts count. */
  by: string;
  bonus: number;
  advantage: boolean;
  disadvantage: boolean;
  criticalFrom: number;
  backfireUpTo: number;
  /** Siege Master: damage dice that show up to this are rolled again. */
  rerollsUpTo: number;
  /** The weapon that is aimed at in place of the hull. */
  gun: Gun | undefined;
  /** The d20 that was kept. Given beforehand, it is a roll that several ships face. */
  natural: number;
}

/** The least d20 that turns an attack on a duplicate, by how many duplicates are left. */
const DUPLICATE_ROLLS = [21, 11, 8, 6];

export function acAgainst(strike: Strike, gun: Gun | undefined): number {
  const { battle, target } = strike;
  if (!gun) return target.ac + coverOf(battle, target);
  return (
    armOf(target, gun).ac +
    Math.max(coverOf(battle, target), nettingCover(strike)) +
    (has(target, 'shielded') ? SHIELD_AC : 0)
  );
}

export function resultOf({ bonus, criticalFrom, backfireUpTo }: Strike, natural: number, ac: number): Result {
  if (natural <= backfireUpTo) return 'backfire';
  if (natural === 1) return 'miss';
  if (natural >= criticalFrom) return 'critical';
  return natural + bonus >= ac ? 'hit' : 'miss';
}

export function advantageOf({ attacker, target, advantage, disadvantage }: Strike): Advantage {
  const hampered = isObscured(target) || has(attacker, 'darkness');
  return netAdvantage(
    advantage || (statusThat(attacker, 'unseen') !== undefined && !has(attacker, 'branded')),
    disadvantage || hampered,
  );
}

function hitsDuplicate(strike: Strike, ctx: WayfarerContext): boolean {
  const { target, natural, bonus } = strike;
  const image = statusOf(target, 'mirror-image');
  if (!image || ctx.dice.of(target).sum(1, 20, 'Mirror Image') < (DUPLICATE_ROLLS[image.amount ?? 1] ?? 0))
    return false;
  const popped = natural + bonus >= 10 + abilityModifier(target.design.body.con);
  if (popped) image.amount = (image.amount ?? 1) - 1;
  if (image.amount === 0) dropStatus(target, image);
  narrator(ctx, target)?.add({
    kind: 'duplicate',
    rule: 'Powercast and Space Rulings',
    text: `The attack goes at a duplicate of ${target.name}${popped ? ', which vanishes' : ''}.`,
  });
  return true;
}

/** The target's side may answer a hit. */
function afterReactions(strike: Strike, first: Result, ctx: WayfarerContext): Result {
  const { battle, attacker, target, gun } = strike;
  if (!strike.spell && shovesAside(battle, target, attacker, ctx)) return 'miss';
  if (!mayReact(target)) return first;
  const turnsIt = first === 'hit' && strike.natural + strike.bonus < acAgainst(strike, gun) + SHIELD_AC;
  raisesShield(battle, target, attacker, turnsIt, ctx);
  const result = resultOf(strike, strike.natural, acAgainst(strike, gun));
  if (result === 'miss' || !forcesReroll(battle, target, attacker, result === 'critical', ctx)) return result;
  strike.natural = Math.min(strike.natural, ctx.dice.d20('the forced reroll'));
  return resultOf(strike, strike.natural, acAgainst(strike, gun));
}

const VERBS: Record<Result, string> = {
  miss: 'misses',
  hit: 'hits',
  critical: 'scores a critical hit on',
  saved: 'glances off',
  backfire: 'backfires against',
};

function rollD20(strike: Strike, ctx: WayfarerContext): Result {
  const { attacker, target, blow, gun } = strike;
  const ac = acAgainst(strike, gun);
  const advantage = advantageOf(strike);
  const outcomeOf = (face: number) => resultOf(strike, face, ac);
  if (!ctx.inPlay) return outcomeOf(ctx.dice.d20('the attack', advantage, outcomeOf));
  strike.natural ||= ctx.dice.d20(`${blow.name} attack`, advantage, outcomeOf);
  const short = ac - strike.natural - strike.bonus;
  const totalDecides = resultOf(strike, strike.natural, -Infinity) === 'hit';
  if (short > 0 && totalDecides) strike.bonus += boostFor(attacker, strike.by, 'attack', short, ctx);
  let result = resultOf(strike, strike.natural, ac);
  if (result !== 'backfire' && hitsDuplicate(strike, ctx)) result = 'miss';
  if (isHit(result)) result = afterReactions(strike, result, ctx);
  narrator(ctx, attacker)?.add({
    kind: 'attack',
    rule: result === 'critical' ? 'criticals' : 'attack-bonus',
    target: target.key,
    text: `${attacker.name} ${VERBS[result]} ${target.name} with ${blow.name}.`,
    detail: `${strike.natural}${plus(strike.bonus)} = ${strike.natural + strike.bonus}${advantage ? ` (with ${advantage})` : ''} against AC ${acAgainst(strike, gun)}.`,
    data: { weapon: blow.name, hit: isHit(result), critical: result === 'critical' },
  });
  return result;
}

export function rollToHit(strike: Strike, ctx: WayfarerContext): Result {
  const { battle, attacker, target, blow } = strike;
  if (blow.save) {
    const { rule, name: against, failsWithoutPilot } = blow;
    const test = {
      kind: 'save',
      ability: blow.save.ability,
      dc: dcOf(strike, blow),
      rule,
      against,
      failsWithoutPilot,
      magical: strike.spell !== undefined,
      byAnyone: blow.anyoneSaves,
    } as const;
    const saved = despiteBarbs(battle, target, 'save', () => shipTest(battle, target, test, ctx), ctx);
    narrator(ctx, attacker)?.add({
      kind: 'attack',
      rule,
      target: target.key,
      text: `${against} from ${attacker.name} ${saved ? 'is withstood by' : 'takes full effect on'} ${target.name}.`,
      data: { weapon: against, hit: !saved },
    });
    return saved ? 'saved' : 'hit';
  }
  if (!blow.neverMisses) return rollD20(strike, ctx);
  const stopped =
    blow.stoppedByShield && (has(target, 'shielded') || raisesShield(battle, target, attacker, true, ctx));
  const outcome = stopped ? `is stopped by the Shield on ${target.name}` : `strikes ${target.name} with no attack roll`;
  narrator(ctx, attacker)?.add({
    kind: 'attack',
    rule: blow.rule,
    target: target.key,
    text: `${blow.name} from ${attacker.name} ${outcome}.`,
    data: { weapon: blow.name, hit: !stopped },
  });
  return stopped ? 'miss' : 'hit';
}

import type { Damage } from '../../../core/calculations/attack.shapes';
import type { DamageType } from '../../../core/catalog/figures';
import { narrator } from '../../../core/narrator';
import { counted } from '../../../core/words';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import type { DamageOrigin } from '../../data/terms';
import { saveText, shipSave } from '../../ship/checks';
import type { Creature } from '../../ship/creature';
import type { NavalShipState } from '../../ship/state';
import { isBroken } from '../../ship/stats';
import { type Mark, setHp } from './mark';

const HASTENS_SINKING_ABOVE = 25;

interface Blow {
  /** For a successful save, or a ranged weapon that is no siege engine. */
  halved?: boolean;
  ignoresThreshold?: boolean;
  /** The fire that is already aboard, which calls for no new save. */
  burning?: boolean;
  /** What the other sailors in its area take. */
  beside?: readonly number[];
}

/** A ranged weapon that is no siege engine deals half to anything but a sailor. */
export const glancesOff = ({ aim }: Mark, dealtBy: DamageOrigin | undefined): boolean =>
  dealtBy === 'ranged-weapon' && aim !== 'crew';

const PHYSICAL: readonly DamageType[] = ['bludgeoning', 'piercing', 'slashing'];

function feltBy({ immunities, vulnerabilities, reduction }: Creature, amount: number, type: DamageType): number {
  if (immunities.includes(type)) return 0;
  const left = PHYSICAL.includes(type) ? Math.max(0, amount - reduction) : amount;
  return vulnerabilities.includes(type) ? left * 2 : left;
}

/** One part of a hit as the mark feels it. */
function felt({ ship, aim, part }: Mark, { amount, type }: Damage, { halved }: Blow): number {
  if (aim !== 'crew' && (type === 'poison' || type === 'psychic')) return 0;
  const reduced = halved ? Math.floor(amount / 2) : amount;
  const { creature } = ship.design;
  if (creature && type) return feltBy(creature, reduced, type);
  return type && part.vulnerabilities.includes(type) ? reduced * 2 : reduced;
}

/** One hit on one mark. It gives the hit points lost, and under exact odds changes nothing. */
export function applyDamage(mark: Mark, damage: readonly Damage[], blow: Blow, ctx: NavalContext): number {
  const { ship, part, hp: before } = mark;
  let total = 0;
  let fire = 0;
  for (const each of damage) {
    const amount = felt(mark, each, blow);
    total += amount;
    if (each.type === 'fire') fire += amount;
  }
  const taken = blow.ignoresThreshold || total >= part.threshold ? total : 0;
  const dealt = Math.min(before, taken);
  if (!ctx.inPlay) return dealt;

  const wasBroken = isBroken(ship);
  setHp(mark, before - dealt, blow.beside);
  narrator(ctx)?.add({
    ship: ship.key,
    kind: 'damage',
    rule: 'threshold',
    text: mark.aim === 'crew' ? `A sailor of ${ship.name} is struck.` : `${ship.name} is struck in the ${part.name}.`,
    detail: `${damageText(damage)} counts as ${total}, ${thresholdText(total, part.threshold, blow)}: ${before} − ${dealt} = ${mark.hp} hp.`,
    data: { part: mark.aim, amount: dealt, hp: mark.hp },
  });
  if (mark.aim === 'hull') hullAftermath(ship, before, taken, wasBroken, ctx);
  else if (mark.hp === 0 && dealt > 0) {
    narrator(ctx)?.add({
      ship: ship.key,
      kind: 'part-destroyed',
      rule: HEADINGS.damage,
      text: `${ship.name} loses ${mark.aim === 'crew' ? 'a' : 'its'} ${part.name}.`,
    });
  }
  if (fire > 0 && dealt > 0 && !blow.burning && mark.aim !== 'crew') riskFire(ship, Math.min(fire, dealt), ctx);
  return dealt;
}

export function tellCasualties(ship: NavalShipState, fallen: number, ctx: NavalContext): void {
  if (fallen === 0) return;
  narrator(ctx)?.add({
    ship: ship.key,
    kind: 'casualties',
    rule: 'sailor-wounds',
    text: `Some of ${ship.name}'s sailors fall.`,
    detail: `It loses ${counted(fallen, 'hand')}, leaving ${ship.crew}.`,
  });
}

const damageText = (damage: readonly Damage[]): string =>
  damage.map(({ amount, type }) => `${amount} ${type ?? 'damage'}`).join(' + ');

function thresholdText(total: number, threshold: number, { ignoresThreshold }: Blow): string {
  if (threshold === 0) return 'with no threshold to meet';
  if (ignoresThreshold) return 'which ignores the threshold';
  return `which ${total >= threshold ? 'meets' : 'is under'} the threshold of ${threshold}`;
}

function hullAftermath(
  ship: NavalShipState,
  before: number,
  taken: number,
  wasBroken: boolean,
  ctx: NavalContext,
): void {
  if (!wasBroken && isBroken(ship)) {
    narrator(ctx)?.add({ ship: ship.key, kind: 'broken', rule: HEADINGS.damage, text: `${ship.name} is broken.` });
  }
  if (ship.hull > 0) return;
  ship.speedFt = 0;
  if (ship.design.creature) {
    ship.sinkingRounds = 0;
    return;
  }
  if (before === 0 && taken <= HASTENS_SINKING_ABOVE) return;
  if (before === 0) ship.sinkingRounds = Math.max(0, ship.sinkingRounds - 1);
  narrator(ctx)?.add({
    ship: ship.key,
    kind: 'sinking',
    rule: 'sinking-clock',
    text: `${ship.name} is sinking${before === 0 ? ' faster' : ''}.`,
    detail: `It is gone in ${counted(ship.sinkingRounds, 'round')}.`,
  });
}

function riskFire(ship: NavalShipState, fireDamage: number, ctx: NavalContext): void {
  if (ship.onFire || ship.design.creature) return;
  const dc = fireDamage + (ctx.houseRules.is('fire-dc', 'ten-plus-damage') ? 10 : 0);
  const save = shipSave(ship, 'Constitution save against catching fire', dc, ctx);
  ship.onFire = !save?.success;
  narrator(ctx)?.add({
    ship: ship.key,
    kind: 'fire',
    rule: 'fire-dc',
    text: `${ship.name} ${ship.onFire ? 'catches' : 'does not catch'} fire.`,
    detail: saveText(save, dc),
  });
}

import type { Damage } from '../../../core/calculations/attack.shapes';
import type { DamageDice, DamageType } from '../../../core/catalog/figures';
import { parseDice, rollDice } from '../../../core/dice/expression';
import { narrator } from '../../../core/narrator';
import { counted } from '../../../core/words';
import { totalOf } from '../../../core/people/personal-attack';
import type { WayfarerContext } from '../../data/context';
import { MENDABLE_TYPES, OBJECT_IMMUNITIES, PHYSICAL_TYPES } from '../../data/damage-types';
import { creatureOf, leastHpOf, RELENTLESS } from '../model/creature';
import { refresh } from '../model/figures';
import { armOf, hpLeft, type Gun, seated, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { has, type Status, statusOf } from '../model/statuses';
import { retire, testConcentration } from './casualties';

const UNSUSTAINABLE = { count: 1, sides: 6, bonus: 4 };

/** How one source of damage behaves. */
export interface Source {
  rule: string;
  ignoresThreshold?: boolean;
  lowersMaxHp?: boolean;
  magical?: boolean;
  /** The weapon that is hit in place of the hull. It has no threshold. */
  gun?: Gun;
}

/** What Elemental Bane adds, once in each ship's turn. An `amount` of 0 marks it as spent. */
function baneDamage(ship: WayfarerShip, bane: Status, ctx: WayfarerContext): number {
  if (bane.amount === 0) return 0;
  if (ctx.inPlay) bane.amount = 0;
  const amount = totalOf(rollAll(bane.damage ?? [], 'Elemental Bane', ctx));
  const text = `Elemental Bane adds to the harm that ${ship.name} takes.`;
  narrator(ctx, ship)?.add({
    kind: 'damage-roll',
    rule: 'Powercast and Space Rulings',
    text,
    detail: `It adds ${amount}.`,
  });
  return amount;
}

export function afterResistance(
  ship: WayfarerShip,
  { gun, magical }: Pick<Source, 'gun' | 'magical'>,
  amount: number,
  type: DamageType | undefined,
  ctx: WayfarerContext,
): number {
  if (type === undefined) return amount;
  const { immunities, resistances } = ship.design;
  const mundane = magical ? undefined : creatureOf(ship);
  const immune = gun ? (armOf(ship, gun).entry.damageImmunities ?? OBJECT_IMMUNITIES) : immunities;
  if (immune.includes(type) || mundane?.nonmagicalImmunities?.includes(type)) {
    narrator(ctx, ship)?.add({
      kind: 'immune',
      rule: 'What Is A Ship?',
      text: `The ${type} damage does nothing to ${ship.name}.`,
    });
    return 0;
  }
  const bane = gun ? undefined : statusOf(ship, 'baned');
  if (bane?.damage?.[0]?.type === type) return amount + baneDamage(ship, bane, ctx);
  if (
    !resistances.includes(type) &&
    !mundane?.nonmagicalResistances?.includes(type) &&
    !(has(ship, 'phased') && PHYSICAL_TYPES.includes(type))
  )
    return amount;
  narrator(ctx, ship)?.add({
    kind: 'resisted',
    rule: 'threshold-subtracts',
    text: `${ship.name} resists ${type} damage.`,
    detail: `${amount} is halved to ${Math.floor(amount / 2)}.`,
  });
  return Math.floor(amount / 2);
}

export function afterThreshold(
  { threshold }: WayfarerShip,
  total: number,
  source: Source,
  ctx: WayfarerContext,
): number {
  if (source.ignoresThreshold || source.gun) return total;
  if (total < threshold) return 0;
  return ctx.houseRules.is('threshold-subtracts', 'subtract') ? total - threshold : total;
}

export const isUnsustainable = (type: DamageType | undefined): boolean =>
  type !== undefined && !MENDABLE_TYPES.includes(type);

export function destroy(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  rule: string,
  why: string,
  ctx: WayfarerContext,
): void {
  if (ship.out !== undefined) return;
  narrator(ctx, ship)?.effect({ id: 'broken-apart', text: `${ship.name} ${why} and breaks apart.` }, { rule });
  retire(battle, ship, 'destroyed', rule, ctx);
}

function lowerMaxHp(ship: WayfarerShip, amount: number, rule: string, ctx: WayfarerContext): void {
  ship.maxHpLost += amount;
  refresh(ship);
  narrator(ctx, ship)?.effect(
    { id: 'max-hp-lowered', amount, text: `${ship.name} takes harm that only a yard can mend.` },
    { rule, detail: `Its maximum drops by ${amount} to ${ship.maxHp}.` },
  );
}

function thresholdText(ship: WayfarerShip, total: number, through: number, source: Source): string {
  if (source.gun) return `A weapon has no threshold, so all ${total} counts`;
  if (source.ignoresThreshold) return `The threshold stops none of ${total}`;
  return `Of ${total}, the threshold of ${ship.threshold} lets ${through} through`;
}

/** Takes the total of one source, after resistances and saves, off the hull or a weapon. Gives what was lost. */
export function applyDamage(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  total: number,
  source: Source,
  unsustainable: boolean,
  ctx: WayfarerContext,
): number {
  const { gun } = source;
  const part = gun ?? ship;
  const through = afterThreshold(ship, total, source, ctx);
  const soaked = Math.min(part.tempHp, through);
  const least = gun ? 0 : leastHpOf(ship);
  const lost = Math.min((part.hp ?? 0) - least, through - soaked);
  part.tempHp -= soaked;
  part.hp = (part.hp ?? 0) - lost;
  narrator(ctx, ship)?.add({
    kind: 'damage',
    rule: source.ignoresThreshold ? source.rule : 'threshold-subtracts',
    text: `${gun ? `${armOf(ship, gun).key} on ` : ''}${ship.name} ${through > 0 ? 'takes damage' : 'is unharmed'}.`,
    detail: `${thresholdText(ship, total, through, source)}${soaked ? `, and temporary hit points take ${soaked}` : ''}: ${counted(part.hp, 'hit point')} left.`,
    data: { part: gun ? 'weapon' : 'hull', amount: lost, hp: gun ? part.hp : hpLeft(ship) },
  });
  if (least > 0 && lost < through - soaked) {
    ship.spent.push(RELENTLESS);
    narrator(ctx, ship)?.effect(
      { id: RELENTLESS, text: `${ship.name} refuses to fall.` },
      { rule: 'creatures-as-ships' },
    );
  }
  if (lost === 0) return 0;
  if (gun) breakIfSpent(ship, gun, ctx);
  else afterHullDamage(battle, ship, lost, source, unsustainable, ctx);
  return lost;
}

function breakIfSpent(ship: WayfarerShip, gun: Gun, ctx: WayfarerContext): void {
  if (gun.hp !== 0) return;
  gun.disabled = true;
  const { key } = armOf(ship, gun);
  narrator(ctx, ship)?.effect(
    { id: 'weapon-broken', weapon: key, text: `${key} on ${ship.name} is broken.` },
    { rule: 'Ship Weapons' },
  );
}

function revives(ship: WayfarerShip, ctx: WayfarerContext): boolean {
  const hp = creatureOf(ship)?.revivalHp;
  if (!hp || ship.spent.includes('revival')) return false;
  ship.hp = Math.min(hp, ship.maxHp);
  ship.spent = [...ship.spent.filter((mark) => mark !== RELENTLESS), 'revival'];
  narrator(ctx, ship)?.effect(
    { id: 'revived', text: `${ship.name} rises again.` },
    { rule: 'creatures-as-ships', detail: `It has ${ship.hp} hit points.` },
  );
  return true;
}

function afterHullDamage(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  lost: number,
  source: Source,
  unsustainable: boolean,
  ctx: WayfarerContext,
): void {
  if (source.lowersMaxHp) lowerMaxHp(ship, lost, source.rule, ctx);
  else if (unsustainable && ctx.houseRules.is('unsustainable-damage', 'on')) {
    lowerMaxHp(
      ship,
      Math.min(lost, rollDice(ctx.dice, UNSUSTAINABLE, 'unsustainable damage')),
      'unsustainable-damage',
      ctx,
    );
  }
  if (ship.hp === 0 && !revives(ship, ctx)) return destroy(battle, ship, 'hull-holed', 'is out of hit points', ctx);
  if (ship.design.people[ship.seat]?.talent.concentratesAtHelm)
    testConcentration(battle, ship, seated(ship), lost, ctx);
}

/** One hit of known amounts. `halved` is for a successful save. */
export function takeHit(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  damage: readonly Damage[],
  source: Source,
  ctx: WayfarerContext,
  halved = false,
): number {
  let total = 0;
  let unsustainable = false;
  for (const { amount, type } of damage) {
    const felt = afterResistance(ship, source, amount, type, ctx);
    total += felt;
    unsustainable ||= felt > 0 && isUnsustainable(type);
  }
  return applyDamage(battle, ship, halved ? Math.floor(total / 2) : total, source, unsustainable, ctx);
}

export const rollAll = (damage: readonly DamageDice[], reason: string, ctx: WayfarerContext): Damage[] =>
  damage.map(({ dice, type }) => ({ amount: rollDice(ctx.dice, parseDice(dice), reason), type }));

import type { Tally } from '../../../core/attack-plan';
import type { Damage } from '../../../core/calculations/attack.shapes';
import type { Aim } from '../../../core/calculations/attack.shapes';
import type { SavingThrow } from '../../../core/catalog/figures';
import { d20Text, rollAttack, rollCheck } from '../../../core/dice/d20';
import { type Advantage, netAdvantage } from '../../../core/dice/dice';
import { diceText, meanOf, rollDice } from '../../../core/dice/expression';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import type { NavalContext } from '../../data/catalog';
import type { NavalAmmunition } from '../../data/entry.shapes';
import { HEADINGS } from '../../data/headings';
import { COVER_AC } from '../../data/tables';
import { BY } from '../../data/terms';
import { saveText, shipSave } from '../../ship/checks';
import { canFire, type EngineKind, type Payload, payloadOf, type SiegeEngine } from '../../ship/engines';
import type { NavalShipState } from '../../ship/state';
import { applyDamage, tellCasualties } from '../harm/damage';
import { type Mark, woundSailors } from '../harm/mark';
import { areaOf, charactersNear, strikeCharacter } from './deck';
import { naming } from '../naming';

export interface ShotTally extends Tally {
  damageRolled: number;
}

export const newTally = (): ShotTally => ({ hit: false, critical: false, damageDealt: 0, damageRolled: 0 });

interface Shot {
  attacker: NavalShipState;
  mark: Mark;
  kind: EngineKind;
  /** How many engines fire on this one roll. More than one is a broadside. */
  count: number;
  bonus: number;
  rangeFt: number;
  ammunition: NavalAmmunition | undefined;
  advantage: Advantage;
}

/** The oars of a warship or galley are in the way of its side banks while it is rowed. */
export const isMasked = (ship: NavalShipState, { berth }: SiegeEngine): boolean =>
  berth !== undefined && berth.blockedByOars && (ship.means & BY.muscle) !== 0 && ship.speedFt > 0;

export const inRange = ({ minFt, longFt }: EngineKind, rangeFt: number): boolean =>
  rangeFt >= minFt && rangeFt <= longFt;

export function worstGunner(engines: readonly SiegeEngine[]): number {
  let worst = Infinity;
  for (const { attackBonus } of engines) worst = Math.min(worst, attackBonus);
  return worst;
}

/** What bars this kind of engine from the shot, wherever it stands. */
export function refuseShot(
  kind: EngineKind,
  rangeFt: number,
  ammunition: NavalAmmunition | undefined,
): Refusal | undefined {
  const { entry, minFt, longFt } = kind;
  if (kind.payload.length === 0)
    return {
      rule: HEADINGS.engines,
      field: 'weapon',
      message: `A ${entry.name} deals no damage. Fire another engine.`,
    };
  if (ammunition && !canFire(kind, ammunition)) {
    return {
      rule: HEADINGS.engines,
      field: 'ammunition',
      message: `A ${entry.name} cannot fire ${ammunition.name}. Leave ammunition out.`,
    };
  }
  if (inRange(kind, rangeFt)) return undefined;
  const advice = rangeFt < minFt ? 'Open the range' : 'Close the range';
  return {
    rule: HEADINGS.engines,
    message: `A ${entry.name} fires from ${minFt} to ${longFt} ft, and the target is at ${rangeFt}. ${advice}.`,
  };
}

export function refuseBroadside({ entry, natural }: EngineKind, { aim = 'hull' }: { aim?: Aim }): Refusal | undefined {
  if (entry.save ?? natural)
    return {
      rule: 'broadside-total',
      field: 'weapon',
      message: `A ${entry.name} cannot join a broadside. Use attack.`,
    };
  if (aim === 'hull' || aim === 'rigging' || aim === 'oars') return undefined;
  return {
    rule: HEADINGS.broadsides,
    field: 'aim',
    message: 'A broadside is aimed at the hull, the rigging or the oars.',
  };
}

/** Whether the mark makes a save. Only a castle's cover helps with it, and only a Dexterity save. */
export function markSaves(
  { ship, aim, cover }: Mark,
  { ability, dc = 15, against }: SavingThrow & { against?: string },
  ctx: NavalContext,
  secret?: 'secret',
): boolean {
  const shelter = cover === 'castle' && ability === 'dex' ? (COVER_AC.castle ?? 0) : 0;
  const reason = `${ability} save${against ? ` against ${against}` : ''}`;
  const save =
    aim === 'crew'
      ? rollCheck(ctx.dice.of(ship, secret), reason, shelter, dc)
      : shipSave(ship, reason, dc, ctx, shelter + (ship.design.creature?.saveShifts[ability] ?? 0));
  narrator(ctx)?.add({
    ship: ship.key,
    kind: 'save',
    rule: HEADINGS.attacks,
    text: `${ship.name} ${save?.success ? 'makes' : 'fails'} its save.`,
    detail: saveText(save, dc),
  });
  return save?.success ?? false;
}

function rollToHit(
  { attacker, mark, kind, count, bonus, rangeFt, advantage }: Shot,
  tally: ShotTally,
  ctx: NavalContext,
): void {
  const long = rangeFt > kind.normalFt;
  const roll = kind.entry.save
    ? undefined
    : rollAttack(ctx.dice, 'siege attack', bonus, mark.ac, netAdvantage(false, long, advantage));
  tally.hit = roll?.hit ?? true;
  tally.critical = count === 1 && roll !== undefined && roll.critical;
  narrator(ctx)?.add({
    ship: attacker.key,
    target: mark.ship.key,
    kind: count > 1 ? 'broadside' : 'attack',
    rule: count > 1 ? HEADINGS.broadsides : 'siege-attack',
    text: `${attacker.name} ${kind.natural ? 'strikes with its' : `fires ${count} ×`} ${kind.entry.name} at ${mark.member ? '' : 'the '}${mark.part.name}${naming(`of ${mark.ship.name}`, ctx)}, ${rangeFt} ft away${long ? ' (long range)' : ''}: ${verdict(tally)}.`,
    detail: roll ? `The attack is ${d20Text(roll)} against AC ${mark.ac}.` : 'It needs no attack roll.',
    data: { weapon: kind.entry.name, hit: tally.hit, critical: tally.critical, ...(count > 1 && { count }) },
  });
}

export function verdict({ hit, critical }: Pick<Tally, 'hit' | 'critical'>): string {
  if (critical) return 'a critical hit';
  return hit ? 'a hit' : 'a miss';
}

function damageOf(
  { attacker, count }: Shot,
  payload: readonly Payload[],
  critical: boolean,
  ctx: NavalContext,
): Damage[] {
  const damage = payload.map(({ dice, type }) => ({
    amount:
      count > 1
        ? Math.max(0, Math.floor(meanOf(dice) * count))
        : rollDice(ctx.dice, dice, 'siege damage', critical ? 2 : 1),
    type,
  }));
  if (ctx.trace && !ctx.events) {
    const dice = payload.map((each) => diceText(each.dice)).join(' + ');
    const total = sumOf(damage, ({ amount }) => amount);
    const average = sumOf(payload, (each) => meanOf(each.dice));
    if (count > 1) ctx.trace.add('broadside-total', `${count} × ${average} (the average of ${dice}) = ${total}.`);
    else ctx.trace.add('siege-dice', `${attacker.name} rolls ${dice}${critical ? ' twice over' : ''} for ${total}.`);
  }
  return damage;
}

/** The share of the damage that reaches a mark, once it has made any save. */
function shareFor(mark: Mark, { entry: { save } }: EngineKind, ctx: NavalContext, secret?: 'secret') {
  if (!save || !markSaves(mark, save, ctx, secret)) return 'all';
  return save.onSuccess === 'none' ? 'none' : 'half';
}

/** What each of so many sailors beside the mark takes, once they have made any save. */
function blowsBeside(
  mark: Mark,
  count: number,
  kind: EngineKind,
  damage: readonly Damage[],
  ctx: NavalContext,
): number[] {
  const rolled = sumOf(damage, ({ amount }) => amount);
  return Array.from({ length: count }, () => {
    const share = shareFor(mark, kind, ctx, 'secret');
    return share === 'all' ? rolled : share === 'half' ? Math.floor(rolled / 2) : 0;
  });
}

/** One engine's shot, or one broadside. */
export function shoot(shot: Shot, tally: ShotTally, ctx: NavalContext): undefined {
  rollToHit(shot, tally, ctx);
  if (!tally.hit) return;
  const { mark, kind, ammunition } = shot;
  const { ship, member } = mark;
  const area = mark.aim === 'crew' && ctx.inPlay ? areaOf(kind, shot.rangeFt) : undefined;
  const share = member ? 'all' : shareFor(mark, kind, ctx);
  if (share === 'none' && !area) return;
  const payload = ammunition?.damage ? payloadOf(ammunition.damage, '/ammunition') : kind.payload;
  const damage = damageOf(shot, payload, tally.critical, ctx);
  const { crew } = ship;
  const beside = area && blowsBeside(mark, Math.min(area.sailors - 1, member ? crew : crew - 1), kind, damage, ctx);
  if (member) tally.damageDealt = strikeCharacter(member, kind, mark, damage, tally.critical, ctx);
  else if (share !== 'none') {
    const blow = { halved: share === 'half', ignoresThreshold: ammunition?.ignoresThreshold, beside };
    tally.damageDealt = applyDamage(mark, damage, blow, ctx);
  }
  if (ctx.inPlay) tally.damageRolled = sumOf(damage, ({ amount }) => amount);
  if (!area || !beside) return;
  if (member || share === 'none') woundSailors(ship, member ? beside : [0, ...beside]);
  tellCasualties(ship, crew - ship.crew, ctx);
  for (const other of charactersNear(mark, area.sqFt, ctx)) strikeCharacter(other, kind, mark, damage, false, ctx);
}

import { isEnemy } from '../../../core/encounter/battle';
import { narrator } from '../../../core/narrator';
import { modifierOf } from '../../../core/people/person';
import type { Attempt, Scene } from '../../../core/people/people-rules';
import { hits } from '../../../core/people/strikes';
import { canAct, type Member } from '../../../core/people/vitals';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerEngine } from '../engine';
import { bareHit } from '../hits/hit';
import { applyEffects } from '../hits/hit-effects';
import { personTest } from '../hits/saves';
import { addStatus, dropStatus, SHIELD_AC } from '../model/figures';
import type { Reaction } from '../model/people';
import { isAtHelm, itemAt, personOf, type Soul, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { antimagicOn, hexesBetween, hexText, pushAway } from '../model/space';
import { has, type Status, statusThat } from '../model/statuses';
import { LUCKY_ROLL } from '../model/used-items';
import { slotsFrom, spendSlotFrom } from './slots';

const RULE = 'Powercast and Space Rulings';
/** Sixty feet, powercast. */
const REACTION_HEXES = 6;
const BARBS_ROUNDS = 10;
const COUNTERSPELL_LEVEL = 3;
const REACTION_SPELLS: Record<Reaction, { level: number; name: string }> = {
  shield: { level: 1, name: 'Shield' },
  'silvery-barbs': { level: 1, name: 'Silvery Barbs' },
  counterspell: { level: COUNTERSPELL_LEVEL, name: 'Counterspell' },
};

export const isLucky = (ship: WayfarerShip): boolean =>
  ship.design.boon.luckyRoll === true && !ship.spent.includes(LUCKY_ROLL);

function canReact(ship: WayfarerShip, soul: Soul, id: Reaction, slot: number): boolean {
  if (!personOf(ship, soul).reactions.includes(id) || soul.reacted || !canAct(soul)) return false;
  return !isAtHelm(ship, soul) && !statusThat(ship, 'stunsCrew') && slotsFrom(soul, slot) > 0;
}

export const mayReact = (ship: WayfarerShip): boolean =>
  isLucky(ship) || has(ship, 'seiche') || ship.design.people.some(({ reactions }) => reactions.length > 0);

/** Asks each character who could cast it, until one does. `wise` is whether the autopilot would. `self` casts it alone, at its usual size. */
function castAsReaction(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  id: Reaction,
  text: string,
  wise: boolean,
  ctx: WayfarerContext,
  self?: Soul,
): Soul | undefined {
  const { name, level: least } = REACTION_SPELLS[id];
  const [slot, casts] = self ? [least, `casts ${name}`] : [least + 1, `powercasts ${name}`];
  for (const soul of self ? [self] : ship.vitals) {
    if (!canReact(ship, soul, id, slot) || antimagicOn(battle, ship)) continue;
    const person = personOf(ship, soul);
    const choices = [{ id, label: `${person.name} ${casts}` }];
    if (!ctx.ask({ ship: ship.key, character: person.key, text, rule: RULE, choices }, wise ? id : undefined)) continue;
    soul.reacted = true;
    const level = spendSlotFrom(soul, slot);
    narrator(ctx, ship)?.add({
      kind: 'reaction',
      rule: RULE,
      text: `${person.name} on ${ship.name} ${casts}.`,
      detail: `It takes a level ${level} slot.`,
    });
    return soul;
  }
  return undefined;
}

export function raisesShield(
  battle: WayfarerBattle,
  target: WayfarerShip,
  attacker: WayfarerShip,
  wise: boolean,
  ctx: WayfarerContext,
): boolean {
  if (
    has(target, 'shielded') ||
    !castAsReaction(battle, target, 'shield', `${attacker.name} is about to hit ${target.name}.`, wise, ctx)
  )
    return false;
  addStatus(target, { id: 'shielded' });
  return true;
}

/** Silvery Barbs from `ship`, against a roll of `foe`. The next roll aboard `ship` then has advantage. */
function castsBarbs(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  foe: WayfarerShip,
  text: string,
  ctx: WayfarerContext,
): boolean {
  if (hexesBetween(ship, foe) > REACTION_HEXES || !castAsReaction(battle, ship, 'silvery-barbs', text, true, ctx))
    return false;
  addStatus(ship, { id: 'emboldened', rounds: BARBS_ROUNDS });
  return true;
}

/** A save or check of `ship`, whose success an enemy may answer with Silvery Barbs. `roll` is told of a second roll. */
export function despiteBarbs(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  kind: 'save' | 'check',
  roll: (again: boolean) => boolean,
  ctx: WayfarerContext,
  sees: (foe: WayfarerShip) => boolean = () => true,
): boolean {
  const spent = ship.spent.length;
  if (!roll(false)) return false;
  // A save that spent a legendary resistance was not made by the die.
  if (!ctx.inPlay || ship.spent.length > spent) return true;
  const barbs = (foe: WayfarerShip) =>
    isEnemy(ship, foe) &&
    mayReact(foe) &&
    sees(foe) &&
    castsBarbs(battle, foe, ship, `${ship.name} is about to make its ${kind}.`, ctx);
  return !battle.ships.some(barbs) || roll(true);
}

/** Whether Silvery Barbs or a helmeted figurehead gives the attacker a second d20, of which the worse counts. */
export function forcesReroll(
  battle: WayfarerBattle,
  target: WayfarerShip,
  attacker: WayfarerShip,
  critical: boolean,
  ctx: WayfarerContext,
): boolean {
  const text = `${attacker.name} is about to hit ${target.name}.`;
  if (castsBarbs(battle, target, attacker, text, ctx)) return true;
  if (!isLucky(target)) return false;
  const choices = [{ id: LUCKY_ROLL, label: 'Call on the figurehead for a second d20' }];
  if (!ctx.ask({ ship: target.key, text, rule: 'Figureheads', choices }, critical ? LUCKY_ROLL : undefined))
    return false;
  target.spent.push(LUCKY_ROLL);
  narrator(ctx, target)?.add({
    kind: 'reaction',
    rule: 'Figureheads',
    text: `${target.name} calls on its figurehead.`,
  });
  return true;
}

/** A hit by one person's spell or weapon. Shield guards the hull if it is powercast, or else its caster. */
export function answerHit(
  { battle, ship, ctx }: Scene<WayfarerEngine>,
  target: WayfarerShip,
  { natural, bonus, ac: usualAc }: Attempt,
  victim?: Member | 'hand',
): Attempt {
  const turnsIt = !hits(natural, bonus, usualAc + SHIELD_AC);
  const soul = typeof victim === 'object' ? target.vitals[victim.index] : undefined;
  const text = `${ship.name} is about to hit someone on ${target.name}.`;
  if (soul && castAsReaction(battle, target, 'shield', text, turnsIt, ctx, soul)) soul.reacted = 'shield';
  const shielded = victim ? soul?.reacted === 'shield' : raisesShield(battle, target, ship, turnsIt, ctx);
  const ac = usualAc + (shielded ? SHIELD_AC : 0);
  const again =
    hits(natural, bonus, ac) &&
    (victim ? castsBarbs(battle, target, ship, text, ctx) : forcesReroll(battle, target, ship, natural === 20, ctx));
  return { natural: again ? Math.min(natural, ctx.dice.d20('the forced reroll')) : natural, bonus, ac };
}

/** Spends a Seiche that `caster` holds. */
export function shove(battle: WayfarerBattle, caster: WayfarerShip, seiche: Status, ctx: WayfarerContext): void {
  const shoved = itemAt(battle.ships, seiche.other ?? caster.index);
  dropStatus(caster, seiche);
  pushAway(battle, shoved, caster, seiche.amount ?? 0, ctx);
  narrator(ctx, caster)?.add({
    kind: 'shove',
    rule: 'Seiche',
    target: shoved.key,
    text: `${caster.name} shoves ${shoved.name} to ${hexText(shoved.position)}.`,
  });
  const { hitEffects = [] } = ctx.catalog.get('spells', seiche.spell ?? 'seiche');
  applyEffects(bareHit(battle, caster, shoved, 'Seiche', { dc: seiche.dc ?? 0, caster: '' }), hitEffects, ctx);
}

/** Whether a friend of the target shoves either ship, so that the attack misses. */
export function shovesAside(
  battle: WayfarerBattle,
  target: WayfarerShip,
  attacker: WayfarerShip,
  ctx: WayfarerContext,
): boolean {
  for (const ship of battle.ships) {
    if (ship.side !== target.side || ship.out !== undefined) continue;
    for (const status of ship.statuses) {
      if (status.id !== 'seiche' || (status.other !== target.index && status.other !== attacker.index)) continue;
      const text = `${attacker.name} is about to hit ${target.name}.`;
      const choices = [{ id: 'seiche', label: 'Shove with Seiche, so that the attack misses' }];
      if (!ctx.ask({ ship: ship.key, character: status.on, text, rule: 'Seiche', choices }, 'seiche')) continue;
      shove(battle, ship, status, ctx);
      return true;
    }
  }
  return false;
}

const seesCasters = (ship: WayfarerShip, of: WayfarerShip): boolean =>
  hexesBetween(ship, of) === 0 || ship.statuses.some(({ id, other }) => id === 'spied' && other === of.index);

export function isCountered(
  battle: WayfarerBattle,
  caster: WayfarerShip,
  spell: string,
  level: number,
  ctx: WayfarerContext,
): boolean {
  for (const ship of battle.ships) {
    if (!isEnemy(caster, ship) || hexesBetween(ship, caster) > REACTION_HEXES || !seesCasters(ship, caster)) continue;
    const soul = castAsReaction(
      battle,
      ship,
      'counterspell',
      `Someone on ${caster.name} is casting ${spell}.`,
      level > 0,
      ctx,
    );
    if (!soul) continue;
    const person = personOf(ship, soul);
    const bonus = person.spellModifier - modifierOf(person, 'int');
    const test = { kind: 'check', ability: 'int', bonus, dc: 10 + level, rule: RULE, against: spell } as const;
    const roll = () => personTest(ship, person, test, ctx);
    if (level > COUNTERSPELL_LEVEL && !despiteBarbs(battle, ship, 'check', roll, ctx, (foe) => seesCasters(foe, ship)))
      continue;
    narrator(ctx, caster)?.add({ kind: 'countered', rule: RULE, text: `${spell} is countered.` });
    return true;
  }
  return false;
}

import type { SavingThrow } from '../../../core/catalog/figures';
import { knockOut } from '../../../core/encounter/battle';
import { narrator } from '../../../core/narrator';
import { clamp } from '../../../core/numbers';
import { dropHands, rollHandSaves, woundHands } from '../../../core/people/hands';
import { canAct, memberAt } from '../../../core/people/vitals';
import { concentrationDc, setHp, takeWound } from '../../../core/people/wounds';
import { counted } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { dropStatuses, refresh } from '../model/figures';
import { handsStanding, peopleAboard } from '../model/hands';
import type { Person } from '../model/people';
import { casterTag, itemAt, personOf, type Soul, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { loosenBonds } from '../model/space';
import { personTest } from './saves';

export function isConcentrating(battle: WayfarerBattle, ship: WayfarerShip, soul: Soul): boolean {
  if (soul.sustained?.concentration) return true;
  const tag = casterTag(ship, soul);
  return battle.ships.some(({ statuses }) => statuses.some(({ caster }) => caster === tag));
}

export function endConcentration(battle: WayfarerBattle, ship: WayfarerShip, soul: Soul, ctx: WayfarerContext): void {
  if (!isConcentrating(battle, ship, soul)) return;
  const tag = casterTag(ship, soul);
  if (soul.sustained?.concentration) soul.sustained = undefined;
  for (const other of battle.ships) dropStatuses(other, ({ caster }) => caster === tag);
  narrator(ctx, ship)?.add({
    kind: 'spell-ended',
    rule: 'Ship Action Spells',
    text: `${personOf(ship, soul).name} stops concentrating, and the spell ends.`,
  });
}

export function testConcentration(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  soul: Soul,
  damage: number,
  ctx: WayfarerContext,
): void {
  if (!isConcentrating(battle, ship, soul)) return;
  const test = {
    kind: 'save',
    ability: 'con',
    dc: concentrationDc(damage),
    rule: 'Ship Action Spells',
    against: 'losing concentration',
  } as const;
  if (soul.hp === 0 || !personTest(ship, personOf(ship, soul), test, ctx)) endConcentration(battle, ship, soul, ctx);
}

/** Takes a ship out, with the spells, grapples and deck fights that depend on it. */
export function retire(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  reason: string,
  rule: string,
  ctx: WayfarerContext,
): void {
  knockOut(battle, ship, reason, rule, ctx);
  for (const soul of ship.vitals) endConcentration(battle, ship, soul, ctx);
  loosenBonds(battle);
}

export function afterCasualties(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  for (const soul of ship.vitals) if (!canAct(soul)) endConcentration(battle, ship, soul, ctx);
  refresh(ship);
  const { statBlock, hull } = ship.design;
  if (handsStanding(ship) > 0 || statBlock || hull.selfSufficient || ship.out !== undefined) return;
  if (!peopleAboard(ship).some(({ hp }) => hp > 0)) retire(battle, ship, 'crewless', 'crew-damage', ctx);
}

/** A lifejammer's harm lowers the hit point maximum too, and kills only when none of that is left. */
function drain({ maxHp }: Person, soul: Soul, damage: number): string {
  const soaked = Math.min(soul.tempHp, damage);
  soul.tempHp -= soaked;
  soul.maxHpLost = Math.min(maxHp, soul.maxHpLost + damage);
  setHp(soul, clamp(soul.hp + soaked - damage, 0, maxHp - soul.maxHpLost));
  soul.dead = soul.maxHpLost === maxHp;
  return soul.dead ? 'is killed' : soul.hp === 0 ? 'goes down' : 'is hurt';
}

export function hurtPerson(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  soul: Soul,
  damage: number,
  rule: string,
  ctx: WayfarerContext,
  how?: 'drains' | 'critical',
): void {
  if (soul.dead || damage <= 0) return;
  const person = personOf(ship, soul);
  const fate =
    how === 'drains' ? drain(person, soul, damage) : takeWound(memberAt(ship, soul.at), damage, how === 'critical');
  narrator(ctx, ship)?.effect(
    { id: 'character-hurt', amount: damage, text: `${person.name} ${fate}.` },
    { rule, detail: `${damage} damage leaves ${counted(soul.hp, 'hit point')}.` },
  );
  testConcentration(battle, ship, soul, damage, ctx);
  if (soul.hp === 0) afterCasualties(battle, ship, ctx);
}

/** Each amount falls on a different hand, the wounded first. A blow that passes 0 by a hand's whole hit points kills. */
export function hurtHands(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  amounts: readonly number[],
  rule: string,
  ctx: WayfarerContext,
): void {
  const { hp } = ship.design.crew;
  const standing = handsStanding(ship);
  const struck = amounts.slice(0, standing);
  ctx.budget.spend(struck.length / 10);
  const killed = struck.filter((amount, at) => amount - (ship.wounded[at] ?? hp) >= hp).length;
  const fallen = woundHands(ship.wounded, { standing, hp }, struck);
  ship.downed += fallen - killed;
  if (fallen === 0) return;
  ship.crewLoss += fallen;
  narrator(ctx, ship)?.effect(
    { id: 'crew-lost', amount: fallen, text: `${ship.name} loses crew.` },
    { rule, detail: `${counted(fallen, 'hand')} can no longer work.` },
  );
  afterCasualties(battle, ship, ctx);
}

/** Hands who are gone for good, as the table reports. */
export function loseCrew(battle: WayfarerBattle, ship: WayfarerShip, count: number, ctx: WayfarerContext): void {
  if (count === 0) return;
  const pilot = itemAt(ship.vitals, 0);
  // The crew's count holds the pilot, who is the last to be lost. What befalls a named one is reported by name.
  if (count > handsStanding(ship) && !ship.design.statBlock && !personOf(ship, pilot).named) {
    pilot.hp = 0;
    pilot.dead = true;
  }
  ship.crewLoss += dropHands(ship.wounded, handsStanding(ship), count);
  afterCasualties(battle, ship, ctx);
}

export interface Blast {
  hands: number;
  souls: readonly Soul[];
  damage: number;
  save: SavingThrow | undefined;
  dc: number;
  cover: number;
  rule: string;
}

export const handSaves = (
  ship: WayfarerShip,
  hands: number,
  dc: number,
  cover: number,
  ctx: WayfarerContext,
): boolean[] => rollHandSaves(ship, hands, { dc, bonus: ship.design.crew.saveBonus + cover }, ctx);

/** Damage to a number of hands and characters, each with a save of their own. */
export function blastCrew(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  { hands, souls, damage, save, dc, cover, rule }: Blast,
  ctx: WayfarerContext,
): void {
  const reduced = save?.onSuccess === 'half' ? Math.floor(damage / 2) : 0;
  const caught = Math.min(hands, handsStanding(ship));
  const saves = save ? handSaves(ship, caught, dc, cover, ctx) : new Array<boolean>(caught).fill(false);
  const amounts = saves.map((saved) => (saved ? reduced : damage));
  hurtHands(battle, ship, amounts, rule, ctx);
  for (const soul of souls) {
    const test =
      save && ({ kind: 'save', ability: save.ability, dc, rule, against: 'the blast', bonus: cover } as const);
    const saved = test && !soul.dead && personTest(ship, personOf(ship, soul), test, ctx);
    hurtPerson(battle, ship, soul, saved ? reduced : damage, rule, ctx);
  }
}

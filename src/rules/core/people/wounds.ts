import type { Ability } from '../catalog/figures';
import type { Context } from '../context';
import { d20Text, rollCheck } from '../dice/d20';
import { type Advantage, netAdvantage } from '../dice/dice';
import { removeTimers } from '../encounter/timers';
import { narrator } from '../narrator';
import { saveBonusOf } from './person';
import {
  canAct,
  type Crewed,
  isDying,
  isHelpless,
  isRestrained,
  type Member,
  memberAt,
  type PersonCondition,
  type Vitals,
} from './vitals';

const RULE = 'people';
const DEATH_SAVE_DC = 10;
const LEAST_CONCENTRATION_DC = 10;

function tell({ ship, person }: Member, ctx: Context, kind: string, what: string, detail?: string): void {
  narrator(ctx, ship)?.add({ kind, rule: RULE, text: `${person.name} of ${ship.name} ${what}.`, detail });
}

/** `cover` helps a Dexterity save only. */
export function rollSave(
  member: Member,
  { ability, dc, advantage: given }: { ability: Ability; dc: number; advantage?: Advantage },
  against: string,
  ctx: Context,
  cover = 0,
): boolean {
  const { ship, person, vitals } = member;
  const dodges = ability === 'dex';
  if ((dodges || ability === 'str') && isHelpless(vitals)) return false;
  const bonus = saveBonusOf(person, ability) + (dodges ? cover : 0);
  const advantage = netAdvantage(false, dodges && isRestrained(vitals), given);
  const save = rollCheck(ctx.dice.of(ship, 'secret'), `save against ${against}`, bonus, dc, advantage);
  const detail = `The save is ${d20Text(save)} against DC ${dc}.`;
  tell(member, ctx, 'save', `${save.success ? 'saves' : 'fails to save'} against ${against}`, detail);
  return save.success;
}

function loseConcentration(member: Member, ctx: Context): void {
  if (!member.vitals.sustained?.concentration) return;
  member.vitals.sustained = undefined;
  tell(member, ctx, 'spell-ended', 'stops concentrating');
}

/** Sets the hit points, and starts or stops the dying. Above 0 it also raises the dead. */
export function setHp(vitals: Vitals, hp: number): void {
  if (hp === vitals.hp) return;
  Object.assign(vitals, { hp, dead: false, stable: hp > 0, deathSuccesses: 0, deathFailures: 0 });
  if (hp === 0) vitals.sustained = undefined;
}

export function stabilize(vitals: Vitals): void {
  vitals.stable = true;
  vitals.deathSuccesses = vitals.deathFailures = 0;
}

function failDeathSaves(vitals: Vitals, count: number): void {
  vitals.stable = false;
  vitals.deathFailures = Math.min(3, vitals.deathFailures + count);
  vitals.dead = vitals.deathFailures === 3;
}

/** Takes damage off, and gives what became of them in words. It tells nobody, and tests no concentration. */
export function takeWound({ person, vitals }: Member, damage: number, critical = false): string {
  const before = vitals.hp;
  const soaked = Math.min(vitals.tempHp ?? 0, damage);
  if (vitals.tempHp) vitals.tempHp -= soaked;
  if (before === 0) failDeathSaves(vitals, critical ? 2 : 1);
  else setHp(vitals, Math.max(0, before + soaked - damage));
  vitals.dead ||= damage - soaked - before >= person.maxHp - (vitals.maxHpLost ?? 0);
  return vitals.dead ? 'is killed' : vitals.hp === 0 && before > 0 ? 'goes down' : 'is hurt';
}

export const concentrationDc = (damage: number): number => Math.max(LEAST_CONCENTRATION_DC, Math.floor(damage / 2));

/** Damage that has come through any save. */
export function hurt(member: Member, damage: number, ctx: Context, critical = false): void {
  const { person, vitals } = member;
  if (vitals.dead || damage <= 0) return;
  const fate = takeWound(member, damage, critical);
  tell(member, ctx, 'character-hurt', fate, `${damage} damage leaves ${vitals.hp} of ${person.maxHp}.`);
  if (!vitals.sustained?.concentration) return;
  const save = { ability: 'con', dc: concentrationDc(damage) } as const;
  if (!rollSave(member, save, 'losing concentration', ctx)) loseConcentration(member, ctx);
}

export function heal(member: Member, amount: number, ctx: Context): void {
  const { person, vitals } = member;
  if (vitals.dead) return;
  if (vitals.hp === 0) stabilize(vitals);
  setHp(vitals, Math.min(person.maxHp - (vitals.maxHpLost ?? 0), vitals.hp + amount));
  if (amount > 0) removeTimers(vitals.conditions, ({ untilHealed }) => untilHealed === true);
  const detail = `That makes ${vitals.hp} of ${person.maxHp}.`;
  tell(member, ctx, 'character-healed', vitals.hp === 0 ? 'is stable' : 'is healed', detail);
}

export function afflict(member: Member, condition: PersonCondition, ctx: Context): void {
  const { vitals } = member;
  if (vitals.dead) return;
  vitals.conditions.push(condition);
  tell(member, ctx, 'character-condition', `is ${condition.id}`);
  if (!canAct(vitals)) loseConcentration(member, ctx);
}

export function rollDeathSave(member: Member, ctx: Context): void {
  const { ship, vitals } = member;
  const roll = ctx.dice.of(ship, 'secret').d20('death save');
  if (roll === 20) setHp(vitals, 1);
  else if (roll < DEATH_SAVE_DC) failDeathSaves(vitals, roll === 1 ? 2 : 1);
  else if (++vitals.deathSuccesses === 3) stabilize(vitals);
  const fate = vitals.dead ? 'dies' : vitals.hp > 0 ? 'comes round' : vitals.stable ? 'is stable' : 'lies dying';
  const detail = `The death save is ${roll}: ${vitals.deathSuccesses} passed and ${vitals.deathFailures} failed.`;
  tell(member, ctx, 'character-death-save', fate, detail);
}

/** Call it as each of the ship's turns ends: the dying save, and conditions and spells run down. */
export function endPeoplesTurn(battle: { ships: readonly Crewed[] }, ship: Crewed, ctx: Context, rounds = 1): void {
  const isOver = (member: Member, condition: PersonCondition): boolean => {
    const { source, save, id } = condition;
    if (source && battle.ships[source.ship]?.vitals[source.person]?.sustained?.spell !== source.spell) return true;
    if (condition.rounds !== undefined && (condition.rounds -= rounds) <= 0) return true;
    return save !== undefined && rollSave(member, save, `staying ${id}`, ctx);
  };
  ship.vitals.forEach((vitals, index) => {
    for (let round = 0; round < rounds && isDying(vitals); round++) rollDeathSave(memberAt(ship, index), ctx);
    if (vitals.sustained && (vitals.sustained.rounds -= rounds) <= 0) vitals.sustained = undefined;
    if (vitals.conditions.length > 0) removeTimers(vitals.conditions, (one) => isOver(memberAt(ship, index), one));
  });
}

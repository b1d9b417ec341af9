import { d20Text, rollCheck } from '../../../core/dice/d20';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { canAct, charactersOf, isDying } from '../../../core/people/vitals';
import { unknownId } from '../../../core/problem';
import { ACTIONS, type SkyshipsAction } from '../../data/actions';
import type { SkyshipsContext } from '../../ship/context';
import { checkBonusOf, type Person } from '../../ship/people';
import { type BattleAction, refuseRally, type SkyshipsBattle, type SkyshipsShip, spendRally } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { FIRES } from '../harm/fire';
import { type Attempt, PERSONAL_EFFECTS, type PersonalEffect } from './personal-effects';

const RULE = 'personal-actions';
const NEVER = Number.MAX_SAFE_INTEGER;

type Entry = Omit<SkyshipsAction, 'ruleset'>;

/** The character that a command names, or else the pilot. */
export function actorOf(
  { design, state }: SkyshipsShip,
  { character }: SkyshipsCommand,
): { person: Person; index: number } {
  const index = character === undefined ? state.pilot : design.people.findIndex(({ key }) => key === character);
  const person = design.people[index];
  if (!person)
    throw unknownId(
      'character',
      character ?? '',
      design.people.map(({ key }) => key),
      '/character',
    );
  return { person, index };
}

export function isFree({ design, state, vitals, acted, helpless }: SkyshipsShip, index: number): boolean {
  const own = vitals[index];
  const down = index === state.pilot && state.pilotState !== 'steering';
  return (
    !design.body.monster &&
    !down &&
    own !== undefined &&
    canAct(own) &&
    !acted.includes(index) &&
    !helpless.includes(index)
  );
}

export function refuseActor(ship: SkyshipsShip, command: SkyshipsCommand): Refusal | undefined {
  const { person, index } = actorOf(ship, command);
  if (isFree(ship, index)) return undefined;
  const why = ship.acted.includes(index) ? 'has acted this turn' : 'cannot act';
  return { rule: RULE, message: `${person.name} ${why}. Name another character, or end the turn.`, field: 'character' };
}

export const mayTry = (battle: SkyshipsBattle, ship: SkyshipsShip, id: string): boolean =>
  (ship.nextTry[id] ?? 0) <= battle.clock;

function refuseRepeat(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  { id, name, oncePerEncounter, cooldownRounds }: Entry,
): Refusal | undefined {
  if (mayTry(battle, ship, id)) return undefined;
  const limit = oncePerEncounter ? 'an encounter' : cooldownRounds ? `in ${cooldownRounds} rounds` : 'a round';
  return { rule: RULE, message: `${name} may be tried once ${limit}. Choose another action.` };
}

const attemptOf = (
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  command: SkyshipsCommand,
  ctx: SkyshipsContext,
): Attempt => ({
  battle,
  ship,
  person: actorOf(ship, command).person,
  command,
  ctx,
});

function perform(entry: Entry, effect: PersonalEffect, attempt: Attempt): void {
  const { battle, ship, person, command, ctx } = attempt;
  const { id, name, ability, skills } = entry;
  ship.acted.push(actorOf(ship, command).index);
  ship.nextTry[id] = entry.oncePerEncounter ? NEVER : battle.clock + (entry.cooldownRounds ?? 1);
  const dc = command.dc ?? entry.dc ?? 0;
  const advantage = spendRally(ship, command) ? 'advantage' : undefined;
  const roll =
    ability && rollCheck(ctx.dice, name, command.checkBonus ?? checkBonusOf(person, ability, skills), dc, advantage);
  const failed = roll?.success === false;
  const result = failed ? '' : effect.apply(attempt);
  narrator(ctx, ship)?.add({
    kind: 'personal-action',
    rule: entry.source,
    text: `${person.name} of ${ship.name} ${failed ? 'fails' : 'succeeds'} at ${name}.`,
    detail: `${roll ? `The roll is ${d20Text(roll)} against DC ${dc}. ` : ''}${result}`.trim(),
  });
}

const personalAction = (entry: Entry, effect: PersonalEffect): BattleAction => ({
  takes: ['character', ...(entry.ability ? (['checkBonus', 'dc', 'useRally'] as const) : []), ...(effect.takes ?? [])],
  *candidates(_battle, ship) {
    for (const [index, { key: character, name }] of ship.design.people.entries()) {
      if (!isFree(ship, index)) continue;
      yield { label: `${name}: ${entry.name}`, character };
      for (const { person, vitals } of effect.takes?.includes('patient') ? charactersOf(ship) : [])
        if (isDying(vitals)) yield { label: `${name}: tend ${person.name}`, character, patient: person.key };
      if (!effect.takes?.includes('aim')) continue;
      for (const { part } of FIRES) yield { label: `${name}: put out the fire in the ${part}`, character, aim: part };
    }
  },
  refuse: (battle, ship, command, ctx) =>
    refuseActor(ship, command) ??
    refuseRepeat(battle, ship, entry) ??
    refuseRally(ship, command) ??
    effect.refuse?.(attemptOf(battle, ship, command, ctx)),
  apply: (battle, ship, command, ctx) => perform(entry, effect, attemptOf(battle, ship, command, ctx)),
});

export const PERSONAL_ACTIONS: Record<string, BattleAction> = Object.fromEntries(
  ACTIONS.rows.flatMap((entry) => {
    const effect = PERSONAL_EFFECTS[entry.id];
    return effect ? [[entry.id, personalAction(entry, effect)]] : [];
  }),
);

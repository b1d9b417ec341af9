import type { Action, Candidate } from '../encounter/combat';
import {
  adjustAction,
  type DeckFights,
  opponentIn,
  resolveBoardingAction,
  type TableEngine,
} from '../encounter/table-actions';
import { extended } from '../objects';
import type { PeopleEngine, PeopleRules } from './people-rules';
import { fightItOut } from './quick-fight';
import { adjustCharacter, refuseAdjustment, refuseResults, takeResults } from './table-edits';

/** `adjustAction`, which with `character` adjusts that person instead of the ship. */
export function adjustWithPeople<E extends PeopleEngine & TableEngine>(
  people: PeopleRules<E>,
  rule: string,
  book: Pick<Action<E>, 'takes' | 'refuse' | 'apply'>,
): Action<E> {
  return adjustAction<E>(rule, {
    takes: [
      ...new Set([...book.takes, 'character', 'hp', 'damage', 'conditions', 'spellSlots', 'fallFt']),
    ] as Action<E>['takes'],
    refuse(battle, ship, command, ctx) {
      if (command.character !== undefined) return refuseAdjustment(ship, command.character, command);
      const field = (['spellSlots', 'fallFt'] as const).find((name) => command[name] !== undefined);
      if (!field) return book.refuse?.(battle, ship, command, ctx);
      return { rule: 'people', message: `${field} is one person's. Say whose, as character.`, field };
    },
    apply(battle, ship, command, ctx) {
      if (command.character === undefined) return book.apply(battle, ship, command, ctx);
      adjustCharacter(ship, command.character, command, ctx);
      people.afterHarm?.(battle, ship, ctx);
    },
  });
}

/** `resolveBoardingAction` with `characters` and `roll`. */
export function resolveBoardingWithPeople<E extends PeopleEngine & TableEngine>(
  people: PeopleRules<E>,
  rule: string,
  book: DeckFights<E>,
): Action<E> {
  const reported = resolveBoardingAction<E>(rule, book);

  function rollOut(battle: E['battle'], ship: E['ship'], opponent: E['ship'], command: E['command'], ctx: E['ctx']) {
    const { winner, loser } = fightItOut(
      ship,
      opponent,
      (one) => people.boardingPartyOf?.(one as E['ship'], battle) ?? people.handsOf(one as E['ship']),
      ctx,
    );
    const losses = [winner, loser].map((party) => ({
      ship: party.ship.key,
      count: party.handsAtStart - party.hands.standing,
    }));
    const captured = people.retreats?.(loser.ship as E['ship'], battle) ? undefined : loser.ship.key;
    const result = extended(command, { target: opponent.key, captured, losses: book.loseCrew && losses });
    reported.apply(battle, ship, result, ctx);
  }

  return {
    ...reported,
    takes: [...reported.takes, 'characters', 'roll'] as Action<E>['takes'],
    candidates: (battle, ship, ctx) => [
      ...book
        .opponents(battle, ship)
        .map(
          ({ key, name }) =>
            ({ label: `Roll out the deck fight with ${name}`, target: key, roll: true }) as Candidate<E>,
        ),
      ...(reported.candidates?.(battle, ship, ctx) ?? []),
    ],
    refuse(battle, ship, command, ctx) {
      const refusal = reported.refuse?.(battle, ship, command, ctx);
      if (refusal) return refusal;
      const told = (['captured', 'losses', 'characters'] as const).find((field) => command[field] !== undefined);
      if (command.roll && told)
        return { rule, message: `A fight that is rolled has its own result. Leave out ${told}, or roll.`, field: told };
      const keys = [ship.key, opponentIn(book, battle, ship, command)?.key];
      if (command.characters?.every((one) => keys.includes(one.ship)) !== false) return refuseResults(battle, command);
      return {
        rule,
        message: `Only ${keys.join(' and ')} are in this deck fight. Name one of them.`,
        field: 'characters',
      };
    },
    apply(battle, ship, command, ctx) {
      const opponent = opponentIn(book, battle, ship, command);
      if (!opponent) return;
      takeResults(battle, command);
      if (command.roll) rollOut(battle, ship, opponent, command, ctx);
      else reported.apply(battle, ship, command, ctx);
      for (const one of [ship, opponent]) people.afterHarm?.(battle, one, ctx);
    },
  };
}

/** Settles a deck fight that nobody is there to play. `action` is the book's `resolve-boarding`. */
export function settleBoarding<E extends PeopleEngine>(
  action: Action<E>,
  battle: E['battle'],
  boarder: E['ship'],
  defender: E['ship'],
  ctx: E['ctx'],
): void {
  const command = { ship: boarder.key, action: 'resolve-boarding', target: defender.key, roll: true };
  action.apply(battle, boarder, command as E['command'], ctx);
}

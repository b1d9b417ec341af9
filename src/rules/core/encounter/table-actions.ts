import { capture, isEnemy, knockOut, reveal, shipNamed } from './battle';
import type { Action, Engine, Refusal } from './combat';
import { fieldsInWords } from './commands';
import type { Command } from './setup.shapes';

export type TableEngine = Engine & {
  command: Pick<Command, 'side' | 'reveal' | 'note' | 'target' | 'losses' | 'captured'>;
};

/** A note may hold any figure, so it goes with the detail. */
const sentences = (...parts: (string | false | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(' ') || undefined;

/** The game master's `adjust`. This handles `side`, `reveal` and `note`; the book handles the fields that it `takes`. */
export function adjustAction<E extends TableEngine>(
  rule: string,
  book: Pick<Action<E>, 'takes' | 'refuse' | 'apply'>,
): Action<E> {
  return {
    takes: [...book.takes, 'side', 'reveal', 'note'] as Action<E>['takes'],
    anyTime: true,
    gameMaster: true,
    refuse: book.refuse,
    apply(battle, ship, command, ctx) {
      const { side, note, ship: _key, action: _action, ...changes } = command;
      ctx.events?.add({
        ship: ship.key,
        kind: 'adjust',
        rule,
        text: `The game master adjusts ${ship.name}${side === undefined ? '' : `, now of side ${side}`}.`,
        detail: sentences(note, Object.keys(changes).length > 0 && `Given: ${fieldsInWords(changes, '; ')}.`),
        private: note ? true : undefined,
      });
      if (side !== undefined && side !== ship.side) {
        ship.side = side;
        battle.lastOut = 'changed-sides';
      }
      if (command.reveal === false) ship.revealedTo = [];
      if (command.reveal) for (const other of battle.ships) reveal(ship, other.side);
      book.apply(battle, ship, command, ctx);
    },
  };
}

export interface DeckFights<E extends Engine> {
  /** The ships that this one is in a deck fight with, or could be now. */
  opponents(battle: E['battle'], ship: E['ship']): readonly E['ship'][];
  /** Left out where the book does not count crew. */
  loseCrew?(battle: E['battle'], ship: E['ship'], count: number, ctx: E['ctx']): void;
  /** Ends the fight between the two, after the losses and any capture. */
  end(battle: E['battle'], ship: E['ship'], opponent: E['ship'], ctx: E['ctx']): void;
}

export function opponentIn<E extends TableEngine>(
  book: DeckFights<E>,
  battle: E['battle'],
  ship: E['ship'],
  { target, captured }: E['command'],
): E['ship'] | undefined {
  const key = target ?? (captured === ship.key ? undefined : captured);
  const named = key === undefined ? undefined : shipNamed(battle, key, target === undefined ? '/captured' : '/target');
  return book.opponents(battle, ship).find((other) => !named || other === named);
}

/** `resolve-boarding`: reports a deck fight that was played at the table. */
export function resolveBoardingAction<E extends TableEngine>(rule: string, book: DeckFights<E>): Action<E> {
  return {
    takes: ['target', 'losses', 'captured', 'note'] as Action<E>['takes'],
    anyTime: true,
    gameMaster: true,
    candidates: (battle, ship) =>
      book.opponents(battle, ship).flatMap(({ key: target, name }) => [
        { label: `Report that ${ship.name} captures ${name}`, target, captured: target },
        { label: `Report that ${name} captures ${ship.name}`, target, captured: ship.key },
        { label: `Report that the deck fight with ${name} ends undecided`, target },
      ]) as ReturnType<NonNullable<Action<E>['candidates']>>,
    refuse(battle, ship, command): Refusal | undefined {
      const opponent = opponentIn(book, battle, ship, command);
      if (!opponent) return { rule, message: `${ship.name} is in no such deck fight. Board the other ship first.` };
      const isStranger = (key: string) => key !== ship.key && key !== opponent.key;
      const message = `Only ${ship.key} and ${opponent.key} are in this deck fight. Name one of them.`;
      if (command.captured !== undefined && isStranger(command.captured)) return { rule, message, field: 'captured' };
      return command.losses?.some((loss) => isStranger(loss.ship)) ? { rule, message, field: 'losses' } : undefined;
    },
    apply(battle, ship, command, ctx) {
      const opponent = opponentIn(book, battle, ship, command);
      if (!opponent) return;
      const { losses = [], captured, note } = command;
      ctx.events?.add({
        ship: ship.key,
        target: opponent.key,
        kind: 'boarding-resolved',
        rule,
        text: `The deck fight between ${ship.name} and ${opponent.name} is over.`,
        detail: sentences(note, ...losses.map((loss) => `${loss.ship} lost ${loss.count}.`)),
      });
      const [loser, winner] = captured === ship.key ? [ship, opponent] : [opponent, ship];
      if (captured !== undefined) capture(battle, loser, winner.side, rule, ctx);
      for (const loss of losses) book.loseCrew?.(battle, loss.ship === ship.key ? ship : opponent, loss.count, ctx);
      book.end(battle, ship, opponent, ctx);
    },
  };
}

/** `surrender`: the ship strikes its colours to the nearest thing to a captor, the first enemy still fighting. */
export function surrenderAction<E extends Engine>(rule: string): Action<E> {
  return {
    takes: [],
    apply(battle, ship, _command, ctx) {
      const captor = battle.ships.find((other) => isEnemy(ship, other));
      if (captor) capture(battle, ship, captor.side, rule, ctx, 'surrendered');
      else knockOut(battle, ship, 'surrendered', rule, ctx);
    },
  };
}

import { useMutation } from '@tanstack/react-query';
import { Problem } from 'skyhelm-rules';
import { newId } from '../../kept/kept';
import type { Attempt, Command, Moves, Table } from '../table';
import { askForDice, useDiceChoice } from './own-dice';

/** A second tap this soon after the first was not meant, and would land on the next turn's orders. */
const SETTLE_MS = 350;

/** Asks for each roll that the command needs. The attempt keeps them, so a retry asks for none again. */
async function sendWithDice(moves: Moves, attempt: Attempt): Promise<boolean> {
  for (;;) {
    try {
      await moves.send(attempt);
      return true;
    } catch (error) {
      if (!(error instanceof Problem && error.details.needed && attempt.rolls)) throw error;
      const more = await askForDice(error.details.needed, attempt.rolls.length);
      if (!more) return false;
      attempt.rolls = [...attempt.rolls, ...more];
    }
  }
}

/** Sends one thing at a time. `onSent` follows each that was taken. */
export function useSending({ moves, allowsOwnDice }: Table, onSent?: () => void) {
  const rollsOwn = useDiceChoice().rollsOwn && allowsOwnDice;
  const mutation = useMutation({
    async mutationFn(act: () => Promise<unknown>) {
      const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      if ((await act()) !== false) onSent?.();
      await settled;
    },
  });
  const { isPending, error, variables, reset } = mutation;
  const run = (act: () => Promise<unknown>): void => void (isPending || mutation.mutate(act));
  const mayPass = !(error instanceof Problem) || ['unavailable', 'rate-limited'].includes(error.code);
  return {
    isPending,
    error,
    reset,
    run,
    retry: mayPass && variables ? () => run(variables) : undefined,
    send(command: Command): void {
      const attempt = { id: newId(), command, rolls: rollsOwn ? [] : undefined };
      if (moves) run(() => sendWithDice(moves, attempt));
    },
  };
}

export type Sending = ReturnType<typeof useSending>;

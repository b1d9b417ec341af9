import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { MapState } from 'skyhelm-rules/board';
import { FormDialog } from '../../ui/form-dialog';
import { CheckField } from '../../ui/field';

const GONE = ['destroyed', 'sunk', 'slain', 'escaped'];

interface FinishProps {
  state: MapState;
  /** The ships on the sides that they began on. */
  entrants: readonly { key: string; side: string }[];
  finish(prizes: string[]): Promise<unknown>;
  onClose(): void;
}

export function FinishDialog({ state, entrants, finish, onClose }: FinishProps) {
  const beaten = state.ships.filter(({ key, side, out, capturedBy }) => {
    const hasTurned = entrants.some((entrant) => entrant.key === key && entrant.side !== side);
    return capturedBy ?? (out ? !GONE.includes(out) : hasTurned);
  });
  const [prizes, setPrizes] = useState<string[]>([]);
  const { mutate, isPending, error } = useMutation({ mutationFn: () => finish(prizes), onSuccess: onClose });
  return (
    <FormDialog
      title="Finish the battle?"
      action="Finish for good"
      onSubmit={mutate}
      busy={isPending}
      {...{ error, onClose }}
    >
      <p>
        {state.status === 'active' && 'The fight is still on. '}
        Damage, wounds and spent shot are written to the campaign's ships. This cannot be undone.
      </p>
      {beaten.map(({ key, name }) => (
        <CheckField
          key={key}
          label={`Keep ${name} as a prize`}
          value={prizes.includes(key)}
          onChange={(keep) => setPrizes(keep ? [...prizes, key] : prizes.filter((one) => one !== key))}
        />
      ))}
    </FormDialog>
  );
}

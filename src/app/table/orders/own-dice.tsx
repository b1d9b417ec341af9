import { type FormEvent, useState } from 'react';
import type { Problem, Roll } from 'skyhelm-rules';
import { create } from 'zustand';
import { kept } from '../../kept/kept';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/field';
import { capitalized } from '../../ui/format';

type Needed = NonNullable<Problem['details']['needed']>;

interface Request {
  needed: Needed;
  /** How many rolls this command has had, which tells one request from the next. */
  turn: number;
  resolve(rolls: Roll[] | undefined): void;
}

export const useDiceChoice = kept('own-dice', { rollsOwn: false });

const useRequest = create<{ request?: Request }>(() => ({}));

export const useIsRolling = (): boolean => useRequest().request !== undefined;

/** Gives nothing if the person gives up the command. */
export const askForDice = (needed: Needed, turn: number): Promise<Roll[] | undefined> =>
  new Promise((resolve) => useRequest.setState({ request: { needed, turn, resolve } }));

/** Each face, or their total. */
function rollsIn(text: string, { count, sides }: Needed): Roll[] | undefined {
  const values = text
    .trim()
    .split(/[\s,+]+/)
    .map(Number);
  const each = values.length === 1 ? count : 1;
  const fits = (value: number) => Number.isInteger(value) && value >= each && value <= each * sides;
  if (values.length * each !== count || !values.every(fits)) return undefined;
  return values.map((value) => (each > 1 ? { sides, value, count } : { sides, value }));
}

function DiceDialog({ needed, resolve }: Request) {
  const { count, sides, reason } = needed;
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);
  const answer = (rolls?: Roll[]) => {
    useRequest.setState({ request: undefined });
    resolve(rolls);
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    const rolls = rollsIn(text, needed);
    if (rolls) answer(rolls);
    else setWrong(true);
  };
  const rollHere = () =>
    answer(Array.from({ length: count }, () => ({ sides, value: 1 + Math.floor(Math.random() * sides) })));
  const wanted =
    count > 1 ? `the total, from ${count} to ${count * sides}, or all ${count} faces` : `a number from 1 to ${sides}`;
  return (
    <Dialog title={`Roll ${count}d${sides}`} onClose={() => answer()}>
      <form className="stack" onSubmit={submit}>
        <TextField
          label={capitalized(reason)}
          hint={!isWrong && `Enter ${wanted}. Add no bonus.`}
          error={isWrong ? `Enter ${wanted}.` : undefined}
          inputMode="numeric"
          value={text}
          onChange={setText}
          autoFocus
        />
        <div className="row">
          <Button type="submit" variant="primary">
            Use this roll
          </Button>
          <Button onClick={rollHere}>Roll it for me</Button>
        </div>
      </form>
    </Dialog>
  );
}

export function DiceRequests() {
  const { request } = useRequest();
  return request && <DiceDialog key={request.turn} {...request} />;
}

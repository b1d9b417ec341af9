import { headlineOf, piecesOf } from 'skyhelm-rules/board';
import { inWords } from '../../ui/format';
import type { Playback } from '../playback/use-playback';

/** The battle's name, the round, and who must act or has won. */
export function Standing({ name, playback: { state, step } }: { name: string; playback: Playback }) {
  const { round, turn, pending } = state;
  const headline = pending?.gameMaster ? 'The game master to rule' : headlineOf(state, piecesOf(state));
  return (
    <div className="table-standing">
      <h1>{name}</h1>
      <p>
        <b>Round {round}</b>
        {turn.phase && <span className="table-phase"> · {inWords(turn.phase)}</span>} ·{' '}
        {step === undefined ? headline : 'Replay'}
      </p>
    </div>
  );
}

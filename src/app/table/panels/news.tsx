import type { EncounterEvent } from 'skyhelm-rules';

const MOST = 12;
/** The bar above the board says these already. */
const ROUTINE = new Set(['round', 'turn', 'end-turn', 'update']);

export function toneOf({ kind, data }: EncounterEvent): string {
  if (kind === 'damage' || kind === 'ended' || data?.changes?.some(({ out }) => out)) return 'is-grave';
  return data?.hit ? 'is-hit' : '';
}

/** What has just happened. The newest line is always in view. */
export function News({ events, showsAll }: { events: readonly EncounterEvent[]; showsAll?: boolean }) {
  const latest = events.filter(({ kind }) => showsAll || !ROUTINE.has(kind)).slice(-MOST);
  return (
    <div className="table-news" role="log" aria-label="Latest" tabIndex={0}>
      <div>
        {latest.map((event) => (
          <p key={event.id} className={toneOf(event)}>
            {event.text}
          </p>
        ))}
      </div>
    </div>
  );
}

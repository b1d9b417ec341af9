import { useState } from 'react';
import type { EncounterEvent, Roll } from 'skyhelm-rules';
import type { BookId } from '../../books/books';
import { Citation } from '../../compendium/citation';
import { Button } from '../../ui/button';
import { toneOf } from './news';

const PAGE = 100;
const MOST_ROLLS = 12;

function Rolls({ rolls }: { rolls: readonly Roll[] }) {
  return (
    <>
      {rolls.slice(0, MOST_ROLLS).map(({ count = '', sides, value, reason, own }, index) => (
        <span key={index} className={own ? 'badge warn' : 'badge'} title={reason}>
          {count}d{sides}: {value}
          {own && ' (own)'}
        </span>
      ))}
      {rolls.length > MOST_ROLLS && <span className="badge">and {rolls.length - MOST_ROLLS} more</span>}
    </>
  );
}

/** Every event with its dice and its rule, newest first. */
export function Log({ book, events }: { book: BookId; events: readonly EncounterEvent[] }) {
  const [count, setCount] = useState(PAGE);
  const rounds = Map.groupBy(events.slice(-count).reverse(), ({ round }) => round);
  return (
    <div className="stack table-log">
      {[...rounds].map(([round, own]) => (
        <section key={round}>
          <h2 className="eyebrow">Round {round}</h2>
          <ol className="plain">
            {own.map((event) => (
              <li key={event.id}>
                <p className={toneOf(event)}>{event.text}</p>
                <div className="row">
                  <Rolls rolls={event.rolls} />
                  <Citation book={book} rule={event.rule} />
                </div>
              </li>
            ))}
          </ol>
        </section>
      ))}
      {events.length > count && <Button onClick={() => setCount(count + PAGE)}>Show earlier events</Button>}
    </div>
  );
}

import './table.css';
import { ArrowLeft, X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Link } from 'react-router';
import { Problem } from 'skyhelm-rules';
import { headlineOf } from 'skyhelm-rules/board';
import type { AnyBook } from '../books/books';
import { Citation } from '../compendium/citation';
import { Button, IconButton } from '../ui/button';
import { useIsSlow, Waiting } from '../ui/loaded';
import { messageOf } from '../ui/messages';
import { useTitle } from '../ui/page';
import { Tabs } from '../ui/tabs';
import { Warnings } from '../ui/warnings';
import { BoardView } from './board/board-view';
import { controlsOf } from './board/controls';
import { Orders } from './orders/orders';
import { DiceRequests, useIsRolling } from './orders/own-dice';
import { useHelm } from './orders/use-helm';
import type { Sending } from './orders/use-sending';
import { Log } from './panels/log';
import { News } from './panels/news';
import { Roster } from './panels/roster';
import { Standing } from './panels/standing';
import { ReplayBar } from './playback/replay-bar';
import { canReplay } from './playback/replayed';
import { usePlayback } from './playback/use-playback';
import type { Table } from './table';
import { Tools } from './tools/tools';

const TABS = [
  { value: 'orders', label: 'Orders' },
  { value: 'ships', label: 'Ships' },
  { value: 'log', label: 'Log' },
] as const;

const OVERTAKEN = 'The battle moved on before your order arrived, so it was not given. Look again.';

/** Why the last order was not taken, or that it is slow. */
function SendingNotice({ book, sending: { error, isPending, retry, reset } }: { book: AnyBook; sending: Sending }) {
  const isRolling = useIsRolling();
  if (useIsSlow(isPending && !isRolling)) return <Waiting what="the answer to your order" />;
  if (!error) return null;
  const problem = error instanceof Problem ? error : undefined;
  const rule = problem?.details.rule;
  return (
    <div className="notice bad table-notice" role="alert">
      <p>
        {problem?.code === 'stale-version' ? OVERTAKEN : messageOf(error)}{' '}
        {rule && <Citation book={book.id} rule={rule} />}
      </p>
      {retry && <Button onClick={retry}>Try again</Button>}
      <IconButton label="Dismiss" icon={<X />} onClick={reset} />
    </div>
  );
}

interface TableScreenProps {
  book: AnyBook;
  table: Table;
  /** The route that the arrow leads back to. */
  back: string;
  /** What the source adds: notices above the board, items for the menu, and buttons for when the battle is over. */
  notices?: ReactNode;
  menu: ReactNode;
  afterwards: ReactNode;
}

/** The one screen on which every battle is played. */
export function TableScreen({ book, table, back, notices, menu, afterwards }: TableScreenProps) {
  const { name, state, events, warnings } = table;
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('orders');
  const [inspected, setInspected] = useState<string>();
  const playback = usePlayback(state, events);
  const { step, goTo } = playback;
  const helm = useHelm(table, (ship) => {
    setInspected(ship);
    setTab('ships');
  });
  const alsoShow = useMemo(() => helm.places.map(({ position }) => position), [helm.places]);
  const isAsked = Boolean(state.pending && helm.ship);
  useEffect(() => void (isAsked && setTab('orders')), [isAsked]);
  useTitle(helm.ship ? `Your turn: ${name}` : name);

  const orders = state.outcome ? (
    <div className="stack table-outcome">
      <h2>{headlineOf(state, [])}</h2>
      <div className="row">
        {afterwards}
        {canReplay(events) && <Button onClick={() => goTo(1)}>Replay it</Button>}
      </div>
    </div>
  ) : (
    <Orders book={book} table={table} helm={helm} />
  );
  return (
    <div className="table">
      <div className="table-stage">
        <header className="table-bar">
          <Link to={back} className="button is-quiet icon-only" aria-label="Back" title="Back">
            <ArrowLeft />
          </Link>
          <Standing name={name} playback={playback} />
          <Tools book={book} table={table} sending={helm} onReplay={() => goTo(step === undefined ? 1 : undefined)}>
            {menu}
          </Tools>
        </header>
        {notices}
        <BoardView
          playback={playback}
          alsoShow={step === undefined ? alsoShow : undefined}
          controls={playback.isCurrent ? (board) => controlsOf(board, helm) : undefined}
          onDismiss={helm.dismiss}
        />
        {step !== undefined && <ReplayBar step={step} last={events.length} goTo={goTo} />}
        <News events={playback.told} showsAll={step !== undefined} />
      </div>
      <div className="table-side">
        <SendingNotice book={book} sending={helm} />
        <Tabs label="Table" tabs={TABS} value={tab} onChange={(chosen) => setTab(chosen)}>
          {tab === 'orders' && <Warnings warnings={warnings} />}
          {tab === 'orders' &&
            (step === undefined ? orders : <p className="notice">This is the past. Go back to now to give orders.</p>)}
          {tab === 'ships' && <Roster {...{ book, table, inspected }} state={playback.state} sending={helm} />}
          {tab === 'log' && <Log book={book.id} events={playback.told} />}
        </Tabs>
      </div>
      <DiceRequests />
    </div>
  );
}

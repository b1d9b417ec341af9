import { Hammer, PenLine, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import type { AnyBook } from '../../books/books';
import { WithCampaignBook } from '../../server/campaign-book';
import { SheetView } from '../../shipyard/sheet/sheet-view';
import { Button, ButtonLink, IconButton } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { Loaded } from '../../ui/loaded';
import { type Membership, type ShipRecord, useCampaignQuery, useChange, useMembership, useOwnKey } from '../membership';
import { ChangeFailure, Section } from '../section';
import { EntryDialog } from './entry-dialog';
import { LogEntryView, VoidButton } from './log-entry';
import { ShipFacts } from './ship-facts';

interface Props {
  book: AnyBook;
  member: Membership;
  record: ShipRecord;
}

function ShipsLog({ book, member, record }: Props) {
  const { api, isGameMaster } = member;
  const [isWriting, setWriting] = useState(false);
  const [cursor, setCursor] = useState<string>();
  const mayWrite = useOwnKey(member).data?.writesLog || isGameMaster;
  const log = useCampaignQuery(member, ['log', record.id, cursor], () =>
    api.listLogEntries(record.id, { order: 'newest', limit: 30, cursor }),
  );
  const undo = useChange(member, async () => {
    const text = 'The day, the purse and the ship go back to what they were before it.';
    if (await confirm({ title: 'Undo the latest entry?', text, action: 'Undo it' }))
      await api.undoLogEntry(record.id, { ifVersion: record.version });
  });
  const latest = log.data?.items[0];
  const actions = (
    <>
      {mayWrite && (
        <Button variant="primary" icon={<PenLine />} onClick={() => setWriting(true)}>
          Write an entry
        </Button>
      )}
      {isGameMaster && latest && latest.kind !== 'battle' && (
        <IconButton label="Undo the latest entry" icon={<Undo2 />} onClick={() => undo.mutate()} />
      )}
    </>
  );
  return (
    <Section title="Log" actions={actions}>
      <ChangeFailure of={undo} />
      <Loaded query={log} what="the log">
        {({ items, nextCursor }) => (
          <>
            <ol className="plain stack tight">
              {items.length === 0 && (
                <li className="campaign-empty">Voyages, repairs, trade and pay are written here.</li>
              )}
              {items.map((entry) => (
                <li key={entry.id} className="card stack tight">
                  <LogEntryView
                    member={member}
                    entry={entry}
                    isLatest={entry === latest && !cursor && !record.encounterId}
                  />
                  {isGameMaster && <VoidButton {...{ member, record, entry }} />}
                </li>
              ))}
            </ol>
            <div className="row">
              {cursor && <Button onClick={() => setCursor(undefined)}>Newest entries</Button>}
              {nextCursor && <Button onClick={() => setCursor(nextCursor)}>Older entries</Button>}
            </div>
          </>
        )}
      </Loaded>
      {isWriting && <EntryDialog {...{ book, member, record }} onClose={() => setWriting(false)} />}
    </Section>
  );
}

function ShipPages({ book, member, record }: Props) {
  const { kept, api, isGameMaster } = member;
  const { id, name, sheet, ship, hold = [] } = record;
  const navigate = useNavigate();
  const removal = useChange(member, async () => {
    if (
      !(await confirm({
        title: `Delete ${name}?`,
        text: 'Its purse and its log go with it.',
        action: 'Delete the ship',
      }))
    )
      return;
    await api.deleteShip(id);
    await navigate(`/campaigns/${kept.id}`);
  });
  const actions = isGameMaster && (
    <>
      <ButtonLink to={`/shipyard/campaign/${kept.id}/${id}`} icon={<Hammer />}>
        Edit
      </ButtonLink>
      <IconButton label={`Delete ${name}`} icon={<Trash2 />} onClick={() => removal.mutate()} />
    </>
  );
  return (
    <>
      <Section title={name} actions={actions}>
        <ChangeFailure of={removal} />
        <div className="card stack tight">
          <ShipFacts record={record} />
          {hold.length > 0 && (
            <p>In the hold: {hold.map((cargo) => `${cargo.tons} tons of ${cargo.name ?? 'cargo'}`).join(', ')}.</p>
          )}
        </div>
      </Section>
      <div className="campaign-columns">
        <ShipsLog {...{ book, member, record }} />
        {sheet && (
          <Section title="Sheet">
            <div className="card">
              <SheetView {...{ book, sheet, ship }} />
            </div>
          </Section>
        )}
      </div>
    </>
  );
}

export function ShipScreen() {
  const member = useMembership();
  const { shipId = '' } = useParams();
  return (
    <Loaded query={useCampaignQuery(member, ['ship', shipId], (api) => api.getShip(shipId))} what="the ship">
      {(record) => (
        <WithCampaignBook id={member.kept.book} campaign={member.kept}>
          {(book) => <ShipPages {...{ book, member, record }} />}
        </WithCampaignBook>
      )}
    </Loaded>
  );
}

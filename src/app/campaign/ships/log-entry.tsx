import { Eraser, Swords } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { LogEntry, StoredEncounterRequest } from 'skyhelm-client';
import type { AnyTypes } from '../../books/books';
import { Working } from '../../compendium/working';
import { Fold } from '../../forms/fold';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { counted, gold, inWords, number, signed } from '../../ui/format';
import { Warnings, withStop } from '../../ui/warnings';
import { type Membership, type ShipRecord, useChange } from '../membership';
import { ChangeFailure } from '../section';
import { ENTRY_NAMES } from './entry-dialog';

export type Entry = LogEntry<AnyTypes>;

const TITLES: Record<Entry['kind'], string> = {
  ...ENTRY_NAMES,
  money: 'Money',
  battle: 'A battle',
  void: 'An entry taken back',
};

/** The enemy that stopped a voyage. */
function Fight({ member, encounter }: { member: Membership; encounter: NonNullable<Entry['encounter']> }) {
  const navigate = useNavigate();
  const [own, ...others] = encounter.ships;
  const autopilot = others.flatMap(({ key, side }) => (side === own?.side ? [] : key));
  const start = useChange(
    member,
    () => member.api.createEncounter({ ...encounter, autopilot } as StoredEncounterRequest<AnyTypes>),
    ({ id }) => navigate(`/campaigns/${member.kept.id}/battles/${id}`),
  );
  return (
    <div>
      <Button variant="primary" icon={<Swords />} busy={start.isPending} onClick={() => start.mutate()}>
        Fight: {encounter.name}
      </Button>
      <ChangeFailure of={start} />
    </div>
  );
}

/** Takes back the money and goods of an entry, however old. */
export function VoidButton({ member, record, entry }: { member: Membership; record: ShipRecord; entry: Entry }) {
  const { id, kind, amountGp, goods = [], voidedBy } = entry;
  const reversal = useChange(member, async () => {
    const text = `A new entry reverses its money (${signed(amountGp)} gp) and any goods. Its days stay spent.`;
    if (id && (await confirm({ title: 'Void this entry?', text, action: 'Void it' })))
      await member.api.voidLogEntry(record.id, id, {}, { ifVersion: record.version });
  });
  if (voidedBy || (amountGp === 0 && goods.length === 0 && kind !== 'refit')) return null;
  return (
    <div>
      <Button variant="quiet" icon={<Eraser />} busy={reversal.isPending} onClick={() => reversal.mutate()}>
        Void
      </Button>
      <ChangeFailure of={reversal} />
    </div>
  );
}

/** Only the latest entry's enemy is still there to fight. */
export function LogEntryView({ member, entry, isLatest }: { member: Membership; entry: Entry; isLatest: boolean }) {
  const {
    kind,
    day,
    days,
    note,
    amountGp,
    balanceGp,
    goods = [],
    events = [],
    stopped,
    restoredHp,
    trace,
    encounter,
  } = entry;
  const facts = [
    `Day ${number(day)}`,
    days > 0 && counted(days, 'day'),
    restoredHp && `${number(restoredHp)} hp mended`,
    ...goods.map(({ name = 'cargo', tons }) => `${signed(tons)} tons of ${name}`),
    entry.unpriced?.length && `not priced by the book: ${entry.unpriced.map(inWords).join(', ').toLowerCase()}`,
    entry.hidden && 'hidden from players',
    entry.voidedBy && 'voided',
  ];
  return (
    <div className="stack tight">
      <div className="campaign-item">
        <div>
          <h3>{TITLES[kind]}</h3>
          <p className="muted small">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        {amountGp !== 0 && (
          <p className="campaign-amount">
            <span className={amountGp > 0 ? 'badge good' : 'badge bad'}>{signed(amountGp)} gp</span>
            <small className="muted">leaves {gold(balanceGp)}</small>
          </p>
        )}
      </div>
      {note && <p>{note}</p>}
      {events.map((event, index) => (
        <p key={index}>
          <span className="muted">Day {number(event.day)}:</span> {event.text ?? 'Something befell the ship.'}
        </p>
      ))}
      <Warnings warnings={withStop(entry.warnings, stopped)} />
      {isLatest && encounter && <Fight member={member} encounter={encounter} />}
      {Boolean(trace?.length) && (
        <Fold label="How this was worked out">
          <Working book={member.kept.book} lines={trace ?? []} />
        </Fold>
      )}
    </div>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import { Sailboat } from 'lucide-react';
import { useState } from 'react';
import type { Place } from 'skyhelm-rules/world';
import type { AnyBook, AnyTypes } from '../../books/books';
import { entriesOf } from '../../books/catalog';
import { Working } from '../../compendium/working';
import { Fold } from '../../forms/fold';
import { Button } from '../../ui/button';
import { SelectField } from '../../ui/field';
import { counted, gold, number } from '../../ui/format';
import { Loaded } from '../../ui/loaded';
import { Warnings, withStop } from '../../ui/warnings';
import { type Membership, type ShipRecord, useChange, useOwnKey } from '../membership';
import { ChangeFailure } from '../section';
import { LogEntryView } from '../ships/log-entry';
import { nameOf } from './place-dialog';

export type Route = AnyTypes['extras']['route']['answer'];

const durationOf = (days: number): string =>
  days < 1 ? counted(Math.round(days * 240) / 10, 'hour') : counted(Math.round(days * 10) / 10, 'day');

function RouteFacts({ book, route }: { book: AnyBook; route: Route }) {
  const { elapsedDays, arrivalDay, costGp, stopped, warnings, trace = [] } = route;
  return (
    <>
      <dl className="campaign-facts">
        <div>
          <dt>Takes</dt>
          <dd>{durationOf(elapsedDays)}</dd>
        </div>
        <div>
          <dt>Arrives</dt>
          <dd>{arrivalDay === undefined ? 'Never' : `Day ${number(arrivalDay)}`}</dd>
        </div>
        <div>
          <dt>Costs</dt>
          <dd>{gold(costGp)}</dd>
        </div>
      </dl>
      <Warnings warnings={withStop(warnings, stopped)} />
      <Fold label="How this was worked out">
        <Working book={book.id} lines={trace} />
      </Fold>
    </>
  );
}

interface VoyageProps {
  book: AnyBook;
  member: Membership;
  ship: ShipRecord;
  to: Place;
  route: UseQueryResult<Route>;
}

/** The way from where a ship is to a place, and the order to sail it. */
export function Voyage({ book, member, ship, to, route }: VoyageProps) {
  const { api, isGameMaster } = member;
  const [eventTable, setEventTable] = useState('');
  const maySail = useOwnKey(member).data?.writesLog || isGameMaster;
  const tables = entriesOf(book, 'tables').filter(({ rows }) => rows.some((row) => 'event' in row));
  const choices = [
    { value: '', label: 'None: a quiet voyage' },
    ...tables.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const sail = useChange(member, () =>
    member.patientApi.writeLogEntry(
      ship.id,
      { kind: 'voyage', to: to.id, eventTable: eventTable || undefined },
      {},
      { ifVersion: ship.version },
    ),
  );
  const put = useChange(member, () => api.changeShip(ship.id, { placeId: to.id }));
  const hasArrived = ship.placeId === to.id;
  const isAdrift = !ship.placeId && !ship.course;
  return (
    <>
      {sail.data && <LogEntryView member={member} entry={sail.data.entry} isLatest={!ship.encounterId} />}
      {hasArrived && (
        <p className="notice good">
          {ship.name} is at {nameOf(to)}.
        </p>
      )}
      {isAdrift && <p className="notice">{ship.name} is not on the chart yet.</p>}
      {!hasArrived && !isAdrift && (
        <Loaded query={route} what="the route">
          {(found) => <RouteFacts book={book} route={found} />}
        </Loaded>
      )}
      {!hasArrived && route.data && isGameMaster && (
        <SelectField label="Events on the way" value={eventTable} choices={choices} onChange={setEventTable} />
      )}
      {!hasArrived && (
        <div className="row">
          {maySail && route.data && (
            <Button variant="primary" icon={<Sailboat />} busy={sail.isPending} onClick={() => sail.mutate()}>
              Set sail
            </Button>
          )}
          {isGameMaster && (
            <Button variant={isAdrift ? 'primary' : 'plain'} busy={put.isPending} onClick={() => put.mutate()}>
              Put the ship here
            </Button>
          )}
        </div>
      )}
      <ChangeFailure of={sail} />
      <ChangeFailure of={put} />
    </>
  );
}

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { type MouseEvent, useDeferredValue, useMemo, useRef, useState } from 'react';
import { chart, type Place } from 'skyhelm-rules/world';
import type { AnyBook } from '../../books/books';
import { WithCampaignBook } from '../../server/campaign-book';
import { IconButton } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { Field, SelectField } from '../../ui/field';
import { number } from '../../ui/format';
import { Failure, Loaded } from '../../ui/loaded';
import { useSize } from '../../ui/use-size';
import { type Membership, type ShipRecord, useChange, useMembership, usePlaces, useShips } from '../membership';
import { ChangeFailure } from '../section';
import { nameOf, placeChoices, PlaceDialog } from './place-dialog';
import { type Route, Voyage } from './voyage';
import { WorldBuilding } from './world-building';

const DAYS_AHEAD = 365;

interface Props {
  book: AnyBook;
  member: Membership;
  places: Place[];
  ships: ShipRecord[];
}

function PlaceTools({ book, member, places, place }: Props & { place: Place }) {
  const [isEditing, setEditing] = useState(false);
  const removal = useChange(member, async () => {
    if (await confirm({ title: `Delete ${nameOf(place)}?`, text: 'It is taken off the chart.', action: 'Delete it' }))
      await member.api.deletePlace(place.id);
  });
  return (
    <>
      <IconButton label={`Edit ${nameOf(place)}`} icon={<Pencil />} onClick={() => setEditing(true)} />
      <IconButton label={`Delete ${nameOf(place)}`} icon={<Trash2 />} onClick={() => removal.mutate()} />
      <ChangeFailure of={removal} />
      {isEditing && <PlaceDialog {...{ book, member, places, place }} onClose={() => setEditing(false)} />}
    </>
  );
}

/** A chart is drawn a little wider than its frame, which still leaves its names readable. */
const widthFor = (frame = Infinity): number => Math.max(460, Math.min(900, Math.round(frame / 16) * 20));

function Chart(props: Props) {
  const { book, member, places, ships } = props;
  const [chosen, choose] = useState<{ ship?: string; to?: string; of?: string; day?: number }>({});
  const set = (field: keyof typeof chosen) => (value: unknown) => choose({ ...chosen, [field]: value });
  const ship = ships.find(({ id }) => id === chosen.ship) ?? ships[0];
  const [to, of] = [chosen.to, chosen.of].map((wanted) => places.find(({ id }) => id === wanted));
  const route = useQuery({
    queryKey: ['route', member.kept.id, ship?.id, ship?.version, to, places],
    queryFn: () => member.api.calculate.route({ ship: { shipId: ship?.id }, to: to?.id ?? '' }) as Promise<Route>,
    enabled: Boolean(to && (ship?.placeId ?? ship?.course) && ship?.placeId !== to.id),
    // Some books roll for a journey's time, and the figures should not change while they are read.
    staleTime: Infinity,
  });
  const today = ship?.day ?? 0;
  const { day = today } = chosen;
  const drawnDay = useDeferredValue(day);
  const course = route.data?.course;
  const [frame, side] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const width = widthFor(useSize(frame)?.width);
  // Only the server has the logs, which say where the ships were on an earlier day.
  const isPast = drawnDay < Math.floor(today);
  const past = useQuery({
    queryKey: ['campaign', member.kept.id, 'chart', drawnDay, of?.id, width],
    queryFn: ({ signal }) => member.api.drawChart({ day: drawnDay, of: of?.id, width }, { signal }),
    enabled: isPast,
    placeholderData: keepPreviousData,
  });
  const picture = useMemo(
    () => chart({ places, ships, day: drawnDay, of: of?.id, width, courses: course && [course] }),
    [places, ships, drawnDay, of, width, course],
  );
  const pick = ({ target }: MouseEvent) => {
    const { place, ship: tapped } = (target as Element).closest<SVGElement>('[data-place], [data-ship]')?.dataset ?? {};
    choose({ ...chosen, to: place ?? chosen.to, ship: tapped ?? chosen.ship });
    if (place) side.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  };
  const regions = places.filter(({ id }) => places.some(({ parent }) => parent === id));
  return (
    <div className="chart">
      <div className="stack tight">
        <div className="chart-controls">
          <Field label={`Day ${number(day)}${day === today ? ', today' : ''}`}>
            {(control) => (
              <input
                {...control}
                type="range"
                max={Math.floor(today) + DAYS_AHEAD}
                value={Math.floor(day)}
                onChange={({ target }) =>
                  set('day')(target.valueAsNumber === Math.floor(today) ? undefined : target.valueAsNumber)
                }
              />
            )}
          </Field>
          <SelectField
            label="Show"
            value={of?.id ?? ''}
            choices={[{ value: '', label: 'Everything' }, ...placeChoices(regions)]}
            onChange={set('of')}
          />
        </div>
        {isPast && past.error && <Failure error={past.error} onRetry={past.refetch} />}
        {/* The rules escape every name that they draw. */}
        <div
          ref={frame}
          className="chart-picture"
          role="group"
          aria-label="Chart"
          onClick={pick}
          dangerouslySetInnerHTML={{ __html: (isPast && past.data) || picture }}
        />
      </div>
      <div className="stack chart-side">
        <div ref={side} className="card stack">
          {ships.length > 1 && (
            <SelectField
              label="Ship"
              value={ship?.id ?? ''}
              choices={ships.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={set('ship')}
            />
          )}
          <div className="row chart-destination">
            <SelectField
              label="Destination"
              value={to?.id ?? ''}
              choices={[{ value: '', label: 'Click a place, or pick one' }, ...placeChoices(places)]}
              onChange={set('to')}
            />
            {to && member.isGameMaster && <PlaceTools key={to.id} {...props} place={to} />}
          </div>
          {to?.summary && <p className="muted">{to.summary}</p>}
          {to && ship && <Voyage key={`${ship.id} ${to.id}`} {...{ book, member, ship, to, route }} />}
        </div>
        {member.isGameMaster && <WorldBuilding {...props} />}
      </div>
    </div>
  );
}

function ChartOrBlank(props: Props) {
  if (props.places.length > 0) return <Chart {...props} />;
  return (
    <div className="campaign-empty stack">
      <p>The chart is blank. With places on it, a click gives the way to each, what it takes and what it costs.</p>
      {props.member.isGameMaster && <WorldBuilding {...props} />}
    </div>
  );
}

export function ChartScreen() {
  const member = useMembership();
  const [placesQuery, shipsQuery] = [usePlaces(member), useShips(member)];
  return (
    <WithCampaignBook id={member.kept.book} campaign={member.kept}>
      {(book) => (
        <Loaded query={placesQuery} what="the places">
          {(places) => (
            <Loaded query={shipsQuery} what="the ships">
              {(ships) => <ChartOrBlank {...{ book, member, places, ships }} />}
            </Loaded>
          )}
        </Loaded>
      )}
    </WithCampaignBook>
  );
}

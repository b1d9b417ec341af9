import { Lightbulb } from 'lucide-react';
import { useState } from 'react';
import type { MapShip } from 'skyhelm-rules/board';
import type { AnyBook } from '../../books/books';
import { Citation } from '../../compendium/citation';
import { Button } from '../../ui/button';
import { SelectField } from '../../ui/field';
import { inWords, listed, number } from '../../ui/format';
import { facingInWords, placeInWords } from '../board/places';
import { nameIn, type Order, peopleOn, shipIn, type Table } from '../table';
import { HintsDialog } from './hints';
import { OrderButton } from './order-button';
import { OrderGroups } from './order-groups';
import type { Helm } from './use-helm';

interface Props {
  book: AnyBook;
  table: Table;
  helm: Helm;
}

/** A reaction, a ship's consent or the game master's leave, which all else waits for. */
function Question({ book, table: { state, options }, helm }: Props) {
  if (!state.pending) return null;
  const { text, rule, ship, gameMaster } = state.pending;
  return (
    <div className="notice warn stack tight" role="alert">
      <p>
        <b>{text}</b> <Citation book={book.id} rule={rule} />
      </p>
      {options.map((order, index) => (
        <OrderButton key={index} order={order} helm={helm} />
      ))}
      {options.length === 0 && <p>Waiting for {gameMaster ? 'the game master' : nameIn(state, ship)} to answer.</p>}
    </div>
  );
}

/** The same moves as on the board, for a keyboard or a screen reader. */
function MovePicker({ helm, ship }: { helm: Helm; ship: MapShip }) {
  const { state, places, place } = helm;
  const choices = places.map(({ id, position }) => ({ value: id, label: placeInWords(state, ship, position) }));
  return (
    <div className="stack tight">
      <SelectField
        label="Go to"
        value={place?.id ?? ''}
        choices={[{ value: '', label: 'Tap a green place on the board, or pick one' }, ...choices]}
        onChange={helm.choosePlace}
      />
      {place && (
        <div className="row">
          {place.ways.map(({ facing, command }) => (
            <Button key={facing} onClick={() => helm.send(command)}>
              Face {facingInWords(state.map === 'hexes' ? 6 : 4, facing)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function Remaining({ helm: { state, ship } }: { helm: Helm }) {
  const left = state.turn.remaining.filter((one) => one.ship === ship?.key && !one.character && !one.secret);
  return (
    <ul className="plain row order-remaining" aria-label="Left this turn">
      {left.map(({ id, count }) => (
        <li key={id} className={count > 0 ? 'badge good' : 'badge'}>
          {inWords(id)} {number(count)}
        </li>
      ))}
    </ul>
  );
}

/** The figures that the odds against a ship rest on. */
function defencesOf({ name, hp, ac, damageThreshold }: MapShip & { damageThreshold?: number }): string | undefined {
  if (hp === undefined) return `There are no odds against ${name} while its figures are hidden from you.`;
  const figures = [ac !== undefined && `AC ${ac}`, damageThreshold && `a damage threshold of ${damageThreshold}`];
  const known = figures.filter((figure) => typeof figure === 'string');
  return known.length > 0 ? `${name} has ${listed(known)}.` : undefined;
}

/** What ends the turn stays in view. A player who cannot end it for the ship has their own "done" there. */
function closingOrders(orders: Order[]): Order[] {
  const ending = orders.filter(({ command }) => command.action === 'end-turn');
  const forShip = ending.filter(({ command }) => !command.character);
  return ending.length > 2 && forShip.length > 0 ? forShip : ending;
}

function Waiting({ table: { state, moves } }: { table: Table }) {
  const { waitingOn, done = [] } = state.turn;
  const names = listed(waitingOn.map((key) => nameIn(state, key)));
  const people = waitingOn.flatMap((key) => peopleOn(shipIn(state, key))).filter(({ key }) => done.includes(key));
  return (
    <p className="notice">
      Waiting for {names || 'the game master'}.{' '}
      {people.length > 0 && `Done so far: ${listed(people.map(({ key, name = key }) => name))}. `}
      {moves && 'Your orders appear here when it is your turn.'}
    </p>
  );
}

export function Orders({ book, table, helm }: Props) {
  const { state, moves } = table;
  const { ship, keys } = helm;
  const [chosenTarget, chooseTarget] = useState<string>();
  const [wantsHints, setWantsHints] = useState(false);
  if (state.pending) return <Question {...{ book, table, helm }} />;
  if (!ship || !moves) return <Waiting table={table} />;

  const closing = closingOrders(helm.orders);
  const isEnemy = (key?: string) => key !== undefined && shipIn(state, key)?.side !== ship.side;
  const targets = [
    ...new Set(helm.orders.flatMap(({ command }) => (isEnemy(command.target) ? (command.target ?? []) : []))),
  ];
  const target = shipIn(state, targets.find((key) => key === chosenTarget) ?? targets[0]);
  const orders = helm.orders.filter(
    (order) => !closing.includes(order) && (!isEnemy(order.command.target) || order.command.target === target?.key),
  );
  const choicesOf = (ships: string[]) => ships.map((value) => ({ value, label: nameIn(state, value) }));
  const defences = target && orders.some(({ group }) => group === 'attack') && defencesOf(target);
  return (
    <>
      <div className="stack tight orders">
        {keys.length > 1 ? (
          <SelectField label="Orders for" value={ship.key} choices={choicesOf(keys)} onChange={helm.chooseShip} />
        ) : (
          <h2 className="visually-hidden">Orders for {ship.name}</h2>
        )}
        <Remaining helm={helm} />
        {targets.length > 1 && (
          <SelectField label="Against" value={target?.key ?? ''} choices={choicesOf(targets)} onChange={chooseTarget} />
        )}
        <OrderGroups
          {...{ book, helm, orders }}
          moving={helm.places.length > 0 && <MovePicker helm={helm} ship={ship} />}
        />
        {defences && <p className="muted small">{defences}</p>}
      </div>
      <footer className="order-footer">
        <Button icon={<Lightbulb />} onClick={() => setWantsHints(true)}>
          Hint
        </Button>
        {closing.map(({ label, summary, command }, index) => (
          <Button
            key={index}
            variant={index === closing.length - 1 ? 'primary' : 'plain'}
            title={summary}
            aria-disabled={helm.isPending}
            onClick={() => helm.send(command)}
          >
            {label}
          </Button>
        ))}
      </footer>
      {wantsHints && <HintsDialog {...{ moves, helm }} ship={ship.key} onClose={() => setWantsHints(false)} />}
    </>
  );
}

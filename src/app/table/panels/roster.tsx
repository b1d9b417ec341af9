import './roster.css';
import { useEffect, useRef } from 'react';
import { type MapShip, type MapState, type Piece, piecesOf } from 'skyhelm-rules/board';
import type { AnyBook } from '../../books/books';
import { CheckField } from '../../ui/field';
import { capitalized, counted, inWords, number } from '../../ui/format';
import type { Sending } from '../orders/use-sending';
import { peopleOn, type Table } from '../table';

type Weapon = NonNullable<MapShip['weapons']>[number] & {
  roundsToReady?: number;
  actionsNeeded?: number;
  loaded?: boolean;
  aimed?: boolean;
};

/** The card shows these in its own way, or they are the board's. */
const SHOWN_ELSEWHERE = new Set(['hp', 'facing', 'squares']);

function readinessOf({ disabled, ready, roundsToReady, actionsNeeded, loaded, aimed }: Weapon): string {
  if (disabled) return 'out of action';
  if (ready) return 'ready';
  if (roundsToReady) return `loading, ${counted(roundsToReady, 'round')} to go`;
  if (actionsNeeded) return `loading, ${counted(actionsNeeded, 'action')} to go`;
  if (loaded === undefined) return 'not ready';
  return loaded ? (aimed ? 'aimed' : 'loaded, not aimed') : 'not loaded';
}

/** Whatever numbers the book keeps for a ship, such as its rigging or its speed. */
function Figures({ ship }: { ship: MapShip }) {
  const numbers = new Map(
    Object.entries(ship).filter((entry): entry is [string, number] => typeof entry[1] === 'number'),
  );
  const names = [...numbers.keys()];
  const mostOf = (name: string) => `max${capitalized(name)}`;
  const shown = names.filter((name) => !SHOWN_ELSEWHERE.has(name) && !names.some((other) => mostOf(other) === name));
  return (
    <dl className="roster-figures">
      {shown.map((name) => {
        const [, stem = name, unit = ''] = /^(.+)(Ft|Lb|Hexes)$/.exec(name) ?? [];
        const values = [name, mostOf(name)].flatMap((one) => numbers.get(one) ?? []);
        return (
          <div key={name}>
            <dt>{inWords(stem)}</dt>
            <dd>
              {values.map(number).join('/')} {unit.toLowerCase()}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Aboard({ book, ship }: { book: AnyBook; ship: MapShip }) {
  const alike = Map.groupBy(ship.weapons ?? [], (weapon) => `${weapon.id} ${readinessOf(weapon)}`);
  return (
    <ul className="plain roster-lines">
      {[...alike].map(
        ([kind, [weapon, ...more]]) =>
          weapon && (
            <li key={kind}>
              <span>
                {more.length > 0 && `${more.length + 1} × `}
                {book.untyped.catalog.find('weapons', weapon.id)?.name ?? inWords(weapon.id)}
              </span>
              <span className={weapon.disabled ? 'badge bad' : weapon.ready ? 'badge good' : 'badge'}>
                {readinessOf(weapon)}
              </span>
            </li>
          ),
      )}
      {peopleOn(ship).map(({ key, name = key, hp, maxHp, conditions = [], spellSlots = [] }) => (
        <li key={`person ${key}`}>
          <b>{name}</b>
          <span className="muted">
            {[
              `${hp}/${maxHp} hp`,
              ...conditions,
              spellSlots.some(Boolean) && `slots ${spellSlots.join('·').replace(/(·0)+$/, '')}`,
            ]
              .filter(Boolean)
              .join(', ')}
          </span>
        </li>
      ))}
    </ul>
  );
}

interface RosterProps {
  book: AnyBook;
  table: Table;
  state: MapState;
  sending: Sending;
  /** The key of a ship to bring into view. */
  inspected?: string;
}

function ShipCard({ book, table, sending, inspected, piece }: RosterProps & { piece: Piece }) {
  const { ship, health } = piece;
  const moves = table.state.outcome ? undefined : table.moves;
  const card = useRef<HTMLLIElement>(null);
  const isInspected = inspected === ship.key;
  useEffect(() => void (isInspected && card.current?.scrollIntoView({ block: 'nearest' })), [isInspected]);
  return (
    <li ref={card} className="roster-card stack tight">
      <header>
        <span className="roster-number" style={{ background: piece.colour }}>
          {piece.number}
        </span>
        <div>
          <h2>{ship.name}</h2>
          <p className="muted small">{[ship.side, ship.hull].flatMap((id) => (id ? inWords(id) : [])).join(' · ')}</p>
        </div>
        {ship.hp !== undefined && (
          <b>
            {number(ship.hp)}/{number(ship.maxHp ?? ship.hp)} hp
          </b>
        )}
      </header>
      {health !== undefined && (
        <span className={`meter ${health > 0.5 ? 'good' : health > 0.25 ? 'warn' : 'bad'}`}>
          <span style={{ width: `${health * 100}%` }} />
        </span>
      )}
      {(ship.out || ship.conditions.length > 0) && (
        <p className="row">
          {(ship.out ? [ship.out] : ship.conditions).map((id) => (
            <span key={id} className={ship.out ? 'badge bad' : 'badge warn'}>
              {inWords(id)}
            </span>
          ))}
        </p>
      )}
      {ship.hp === undefined && <p className="muted small">Its figures are hidden from you.</p>}
      <Figures ship={ship} />
      <Aboard book={book} ship={ship} />
      {moves && !ship.out && (table.isGameMaster || (table.holdsShips && ship.hp !== undefined)) && (
        <CheckField
          label={`The autopilot plays ${ship.name}`}
          value={table.autopilot.includes(ship.key)}
          onChange={(enabled) => sending.run(() => moves.setAutopilot(ship.key, enabled))}
        />
      )}
      {moves && table.isGameMaster && table.hasPlayers && (
        <CheckField
          label={`The other sides see ${ship.name}'s figures`}
          value={Boolean(ship.revealedTo?.length)}
          onChange={(reveal) => sending.send({ ship: ship.key, action: 'adjust', ...{ reveal } })}
        />
      )}
    </li>
  );
}

export function Roster(props: RosterProps) {
  return (
    <ul className="plain">
      {piecesOf(props.state).map((piece) => (
        <ShipCard key={piece.ship.key} {...props} piece={piece} />
      ))}
    </ul>
  );
}

import * as Ariakit from '@ariakit/react';
import { Navigation2, X } from 'lucide-react';
import type { Board, Cells, MapShip, PlacedToken } from 'skyhelm-rules/board';
import { Button, IconButton } from '../../ui/button';
import { percent } from '../../ui/format';
import type { Helm } from '../orders/use-helm';
import { OrderButton } from '../orders/order-button';
import type { Order } from '../table';
import { ARC_LENGTH, arcsOf } from './arcs';
import { facingInWords, idOfPlace, type Place } from './places';
import { tokenOf } from './use-glide';

const FACING_RING = 44;
const FACING_EDGE = FACING_RING + 22;
/** In a fleet, a line to every target would hide the board. */
const MOST_LINES = 6;
const FIRST_GROUPS = ['attack', 'boarding', 'move'];

const ordersAt = ({ orders }: Helm, key: string): Order[] =>
  FIRST_GROUPS.flatMap((first) => orders.filter(({ group, command }) => group === first && command.target === key));

function Reach({ cells, helm }: { cells: Cells; helm: Helm }) {
  return helm.places.map((place) => (
    <path
      key={place.id}
      d={cells.outlineOf(place.position)}
      className={place === helm.place ? 'board-reach is-chosen' : 'board-reach'}
      onClick={() => helm.choosePlace(place.id)}
    />
  ));
}

/** Where the ship's fixed weapons point. An arc is only outlined while none in it is ready. */
function Arcs({ cells, ship }: { cells: Cells; ship: MapShip }) {
  const { x, y } = cells.centreOf(ship.position ?? {});
  const heading = ((ship.facing ?? 0) * 360) / cells.facings;
  return (
    <g className="board-arcs" transform={`translate(${x} ${y}) rotate(${heading}) scale(${cells.size})`}>
      <radialGradient id="arc-fade" gradientUnits="userSpaceOnUse" cx={0} cy={0} r={ARC_LENGTH}>
        <stop offset={0.3} />
        <stop offset={1} stopOpacity={0} />
      </radialGradient>
      {arcsOf(ship).map(({ name, outline, turnDeg, isReady }) => (
        <path
          key={name}
          data-arc={name}
          data-ready={isReady}
          d={outline}
          fill="url(#arc-fade)"
          stroke="url(#arc-fade)"
          transform={`rotate(${turnDeg})`}
        />
      ))}
    </g>
  );
}

const radiusOf = ({ length }: PlacedToken): number => Math.max(22, length / 2 + 6);

/** A ring on each ship that the guns bear on, with the best chance to hit it. */
function Bearings({ board, helm }: { board: Board; helm: Helm }) {
  const own = tokenOf(board, helm.ship?.key);
  const targets = board.tokens
    .map((token) => ({ token, shots: ordersAt(helm, token.ship.key).filter(({ group }) => group === 'attack') }))
    .filter(({ shots }) => shots.length > 0);
  const isFew = targets.length <= MOST_LINES;
  return targets.map(({ token, shots }) => {
    const { x, y } = token.at;
    const chances = shots.flatMap(({ odds }) => odds?.hitChance ?? []);
    return (
      <g key={token.ship.key} className="board-bearing">
        {own && isFew && <line x1={own.at.x} y1={own.at.y} x2={x} y2={y} />}
        <circle cx={x} cy={y} r={radiusOf(token)} pathLength={8} />
        {chances.length > 0 && isFew && (
          <text className="board-chance" x={x} y={y - radiusOf(token) - 6}>
            {percent(Math.max(...chances))}
          </text>
        )}
      </g>
    );
  });
}

/** Something to tap on every ship, a little larger than its hull. */
function Taps({ board, helm }: { board: Board; helm: Helm }) {
  return board.tokens.map(({ ship, at, heading, length, beam }) => (
    <ellipse
      key={ship.key}
      className="board-tap"
      data-tap={ship.key}
      rx={beam / 2 + 8}
      ry={length / 2 + 3}
      transform={`translate(${at.x} ${at.y}) rotate(${heading})`}
      onClick={() => helm.tapShip(ship.key)}
    />
  ));
}

/** An arrow for each way that the ship can face at the chosen place. A tap on one makes the move. */
function Facings({ board, cells, place, helm }: { board: Board; cells: Cells; place: Place; helm: Helm }) {
  const { width, height } = board.viewport.frame;
  const inFrame = (value: number, most: number) => Math.max(FACING_EDGE, Math.min(most - FACING_EDGE, value));
  const centre = cells.centreOf(place.position);
  const [x, y] = [inFrame(centre.x, width), inFrame(centre.y, height)];
  return place.ways.map(({ facing, command }) => {
    const label = `Move here, facing ${facingInWords(cells.facings, facing)}`;
    const rotate = `${(facing * 360) / cells.facings}deg`;
    return (
      <IconButton
        key={facing}
        {...{ label, icon: <Navigation2 />, 'data-facing': facing }}
        style={{ left: x, top: y, transform: `translate(-50%, -50%) rotate(${rotate}) translateY(${-FACING_RING}px)` }}
        onClick={() => helm.send(command)}
      />
    );
  });
}

function TargetMenu({ board, token, helm }: { board: Board; token: PlacedToken; helm: Helm }) {
  const { ship, at } = token;
  const place = helm.places.find(({ id }) => id === idOfPlace(ship.position));
  const isOnRight = at.x > board.viewport.frame.width / 2;
  return (
    <Ariakit.Dialog
      open
      modal={false}
      onClose={helm.dismiss}
      hideOnInteractOutside={false}
      className={isOnRight ? 'board-menu' : 'board-menu is-right'}
    >
      <header className="row spread">
        <Ariakit.DialogHeading render={<h2 />}>{ship.name}</Ariakit.DialogHeading>
        <IconButton label="Close" icon={<X />} onClick={helm.dismiss} />
      </header>
      {ordersAt(helm, ship.key).map((order, index) => (
        <OrderButton key={index} order={order} helm={helm} />
      ))}
      {ordersAt(helm, ship.key).length === 0 && <p className="muted">Nothing of yours bears on it now.</p>}
      {place && <Button onClick={() => helm.choosePlace(place.id)}>Move to its place</Button>}
    </Ariakit.Dialog>
  );
}

/** What a player can tap on the board. */
export function controlsOf(board: Board, helm: Helm) {
  const { cells } = board;
  const tapped = tokenOf(board, helm.tapped);
  return {
    under: (
      <>
        {cells && helm.ship && <Arcs cells={cells} ship={helm.ship} />}
        {cells && <Reach cells={cells} helm={helm} />}
        <Bearings board={board} helm={helm} />
      </>
    ),
    over: <Taps board={board} helm={helm} />,
    onMap: cells && helm.place && <Facings board={board} cells={cells} place={helm.place} helm={helm} />,
    inFrame: tapped && <TargetMenu board={board} token={tapped} helm={helm} />,
  };
}

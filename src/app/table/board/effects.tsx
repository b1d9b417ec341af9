import type { EncounterEvent } from 'skyhelm-rules';
import type { Board, PlacedToken } from 'skyhelm-rules/board';
import { inWords, number } from '../../ui/format';
import { tokenOf } from './use-glide';

function Callout({ over, text, isHarm }: { over: PlacedToken; text: string; isHarm: boolean }) {
  return (
    <g transform={`translate(${over.at.x} ${over.at.y})`}>
      {isHarm && <circle className="board-burst" r={over.beam + 10} />}
      <text className={isHarm ? 'board-callout is-harm' : 'board-callout'} y={-over.beam - 8}>
        {text}
      </text>
    </g>
  );
}

/** A shot or a blow, from the event's `data`. */
export function Effect({ board, event }: { board: Board; event: EncounterEvent }) {
  const { hit, critical, amount, part } = event.data ?? {};
  const [ship, target] = [tokenOf(board, event.ship), tokenOf(board, event.target)];
  if (event.kind === 'damage') {
    const harmed = target ?? ship;
    const where = part && part !== 'hull' ? ` ${inWords(part).toLowerCase()}` : '';
    const text = amount === undefined ? `Struck${where}` : `−${number(amount)}${where}`;
    return harmed && <Callout over={harmed} text={amount === 0 ? 'No harm' : text} isHarm={amount !== 0} />;
  }
  if (hit === undefined || !ship || !target) return null;
  return (
    <>
      <line className="board-shot" pathLength={1} x1={ship.at.x} y1={ship.at.y} x2={target.at.x} y2={target.at.y} />
      <Callout over={target} text={critical ? 'Critical!' : hit ? 'Hit' : 'Miss'} isHarm={hit} />
    </>
  );
}

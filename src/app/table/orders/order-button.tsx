import './orders.css';
import type { MouseEvent } from 'react';
import { number, percent } from '../../ui/format';
import type { Order } from '../table';
import type { Sending } from './use-sending';

interface OrderButtonProps {
  order: Pick<Order, 'label' | 'command' | 'odds'>;
  /** What it does. */
  summary?: string;
  helm: Sending;
}

const CHANCE_OF = { attack: 'to hit', check: 'to succeed', save: 'the save fails' };

export function OrderButton({ order: { label, command, odds }, summary, helm }: OrderButtonProps) {
  const press = ({ detail }: MouseEvent) => detail > 1 || helm.send(command);
  return (
    <button type="button" className="order" aria-disabled={helm.isPending} onClick={press}>
      <span>
        <b>{label}</b>
        {summary && <small>{summary}</small>}
      </span>
      {odds && (
        <span
          className="order-odds"
          title={odds.decidedBy ? undefined : `${percent(odds.criticalChance)} for a critical hit`}
        >
          <b>
            {percent(odds.hitChance)} {CHANCE_OF[odds.decidedBy ?? 'attack']}
          </b>
          {odds.expectedDamage !== undefined && (
            <small>≈ {number(Math.round(odds.expectedDamage * 10) / 10)} damage</small>
          )}
        </span>
      )}
    </button>
  );
}

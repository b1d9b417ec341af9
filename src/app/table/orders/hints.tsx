import { useQuery } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/loaded';
import type { Moves } from '../table';
import { OrderButton } from './order-button';
import type { Helm } from './use-helm';

interface HintsProps {
  moves: Moves;
  ship: string;
  helm: Helm;
  onClose(): void;
}

export function HintsDialog({ moves, ship, helm, onClose }: HintsProps) {
  const hints = useQuery({
    queryKey: ['hints', ship],
    queryFn: ({ signal }) => moves.hints(ship, signal),
    gcTime: 0,
    staleTime: Infinity,
  });
  const sendAndClose: Helm['send'] = (command) => {
    onClose();
    helm.send(command);
  };
  return (
    <Dialog title="What would a captain do?" onClose={onClose}>
      <p className="muted">Each choice is played out many times. The best is first: tap one to give the order.</p>
      {hints.isFetching && (
        <p className="waiting row muted" role="status">
          <LoaderCircle className="spinner" /> Playing them out, which takes some seconds…
        </p>
      )}
      {hints.error && !hints.isFetching && <Failure error={hints.error} onRetry={hints.refetch} />}
      <div className="stack tight">
        {hints.data?.map(({ label: whole, command }, index) => {
          const [label = whole, why] = whole.split(/\. (?=Wins )/);
          return (
            <OrderButton key={index} order={{ label, command }} summary={why} helm={{ ...helm, send: sendAndClose }} />
          );
        })}
      </div>
    </Dialog>
  );
}

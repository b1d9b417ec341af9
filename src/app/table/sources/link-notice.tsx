import { LoaderCircle } from 'lucide-react';
import { Failure } from '../../ui/loaded';
import type { LiveLink } from './live-battle';

/** Says so when what is on the screen may no longer be the battle as it stands. */
export function LinkNotice({ link }: { link: LiveLink }) {
  if (link.status === 'refused') return <Failure error={link.error} onRetry={() => location.reload()} />;
  return (
    link.status === 'lost' && (
      <p className="notice warn row" role="status">
        <LoaderCircle className="spinner" /> The connection is lost, so this may be out of date. Trying again…
      </p>
    )
  );
}

import { useRouteError } from 'react-router';
import { ButtonLink } from '../ui/button';
import { Failure } from '../ui/loaded';
import { Page } from '../ui/page';

export function NotFound() {
  return (
    <Page title="Off the chart" lead="There is nothing at this address." narrow>
      <div>
        <ButtonLink to="/">Go to the start</ButtonLink>
      </div>
    </Page>
  );
}

/** A browser remembers that a script failed to load, so only a reload tries it again. */
export function Crash() {
  return (
    <Page title="This screen did not open" lead="Your ships and battles are still kept." narrow>
      <Failure error={useRouteError()} onRetry={() => location.reload()} />
    </Page>
  );
}

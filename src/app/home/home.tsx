import { Page } from '../ui/page';

export function Home() {
  return <Page title="Skyhelm" lead="Build a ship, weigh a fight, and play it at your table." />;
}

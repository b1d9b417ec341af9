import './home.css';
import { BookOpen, Hammer, Map, Scale, Swords } from 'lucide-react';
import { Link } from 'react-router';
import { BOOK_IDS, BOOKS } from '../books/books';
import { keptCampaigns, keptShips, soloBattles } from '../kept/records';
import { ButtonLink } from '../ui/button';
import { useTitle } from '../ui/page';
import { StarChart } from './star-chart';

const MOST_OF_A_KIND = 2;

const WAYS_IN = [
  {
    to: '/shipyard',
    Icon: Hammer,
    name: 'Build a ship',
    text: 'Start from a hull, a file or a stat block. The sheet explains every number.',
  },
  {
    to: '/prepare',
    Icon: Scale,
    name: 'Weigh a fight',
    text: 'See the odds, have opponents built, and learn what a refit would buy.',
  },
  {
    to: '/campaigns',
    Icon: Map,
    name: 'Run a campaign',
    text: 'Invite each player to a station by link. Keep the purse, the log and the chart.',
  },
  {
    to: '/compendium',
    Icon: BookOpen,
    name: 'Look up a rule',
    text: 'Search five books at once, with a ruling wherever one is unclear.',
  },
];

function Recent() {
  const latest = <Item extends { id: string }>(items: Item[], kind: string, route: string) =>
    items.slice(0, MOST_OF_A_KIND).map((item) => ({ ...item, kind, to: `${route}/${item.id}` }));
  const recent = [
    ...latest(keptCampaigns.useAll(), 'Campaign', '/campaigns'),
    ...latest(soloBattles.useAll(), 'Battle', '/solo'),
    ...latest(keptShips.useAll(), 'Ship', '/shipyard'),
  ];
  if (recent.length === 0) return null;
  return (
    <section className="stack">
      <h2>Where you left off</h2>
      <div className="grid">
        {recent.map(({ to, kind, book, name }) => (
          <Link key={to} to={to} className="card stack tight">
            <span className="eyebrow">
              {kind} · {BOOKS[book].name}
            </span>
            <h3>{name || 'Unnamed'}</h3>
          </Link>
        ))}
      </div>
    </section>
  );
}

export function Home() {
  useTitle('Skyhelm');
  return (
    <>
      <section className="hero">
        <div>
          <div className="stack">
            <p className="eyebrow">Ships for fifth edition</p>
            <h1>Take the helm, by sea, sky or stars.</h1>
            <p>
              Build a ship, give every player a station, and fight it out on one board. Skyhelm keeps the rules of five
              books, so your table can keep to the story.
            </p>
            <div className="row">
              <ButtonLink variant="primary" icon={<Swords />} to="/prepare">
                Play a battle
              </ButtonLink>
              <ButtonLink to="/campaigns">Start a campaign</ButtonLink>
            </div>
          </div>
          <StarChart />
        </div>
      </section>
      <div className="page home">
        <Recent />
        <section className="grid" aria-label="Ways in">
          {WAYS_IN.map(({ to, Icon, name, text }) => (
            <Link key={to} to={to} className="card stack tight">
              <Icon />
              <h2>{name}</h2>
              <p className="muted">{text}</p>
            </Link>
          ))}
        </section>
        <section className="stack">
          <h2>Five rulebooks</h2>
          <ul className="plain home-books">
            {BOOK_IDS.map((id) => (
              <li key={id}>
                <Link to={`/compendium/${id}`}>{BOOKS[id].name}</Link>
                <p className="muted small">{BOOKS[id].blurb}</p>
              </li>
            ))}
          </ul>
        </section>
        <p className="muted small">
          No account is needed, and nothing leaves this server. Your own programs can do all that this app does, through
          the <a href="/docs">REST API</a> or <a href="/graphiql">GraphQL</a>.
        </p>
      </div>
    </>
  );
}

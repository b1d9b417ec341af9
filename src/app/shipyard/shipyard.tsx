import './shipyard.css';
import { Copy, Trash2 } from 'lucide-react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { BookChoice, useChosenBook } from '../books/book-choice';
import { BOOKS } from '../books/books';
import { keptCampaigns, type KeptShip, keptShips } from '../kept/records';
import { WithCampaignBook } from '../server/campaign-book';
import { IconButton } from '../ui/button';
import { confirm } from '../ui/confirm';
import { inWords } from '../ui/format';
import { Page } from '../ui/page';
import { BODY_FIELDS, keepShip, nameOf } from './ships';
import { WaysToStart } from './ways-to-start';

function ShipCard({ kept }: { kept: KeptShip }) {
  const navigate = useNavigate();
  const campaign = keptCampaigns.useOne(kept.campaignId);
  const name = nameOf(kept);
  const body = BODY_FIELDS.map((field): unknown => Reflect.get(kept.ship, field)).find((id) => typeof id === 'string');
  const remove = async () => {
    const text = kept.record
      ? "The campaign's record of it stays."
      : 'It is kept only in this browser, so this cannot be undone.';
    if (await confirm({ title: `Delete ${name}?`, text, action: 'Delete the ship' })) keptShips.remove(kept.id);
  };
  return (
    <li className="card ship-card">
      <Link to={`/shipyard/${kept.id}`}>
        <h3>{name}</h3>
        <span className="muted small">
          {[BOOKS[kept.book].name, body && inWords(body), campaign?.name].filter(Boolean).join(' · ')}
        </span>
      </Link>
      <IconButton
        label={`Copy ${name}`}
        icon={<Copy />}
        onClick={() => navigate(keepShip({ ...kept, name: `${name} II`, record: undefined }))}
      />
      <IconButton label={`Delete ${name}`} icon={<Trash2 />} onClick={remove} />
    </li>
  );
}

export function Shipyard() {
  const ships = keptShips.useAll();
  const campaign = keptCampaigns.useOne(useSearchParams()[0].get('campaign') ?? undefined);
  const [chosen, choose] = useChosenBook();
  const bookId = campaign?.book ?? chosen;
  return (
    <Page title="Shipyard" lead="Build a ship and watch its sheet follow. This browser keeps every change.">
      <section className="stack">
        <h2>{campaign ? `A new ship for ${campaign.name}` : bookId ? 'A new ship' : 'Which book do you play by?'}</h2>
        {!campaign && <BookChoice value={chosen} onChange={choose} />}
        {bookId && (
          <WithCampaignBook id={bookId} campaign={campaign}>
            {(book) => <WaysToStart book={book} campaign={campaign} />}
          </WithCampaignBook>
        )}
      </section>
      {ships.length > 0 && (
        <section className="stack">
          <h2>Your ships</h2>
          <ul className="grid plain">
            {ships.map((kept) => (
              <ShipCard key={kept.id} kept={kept} />
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}

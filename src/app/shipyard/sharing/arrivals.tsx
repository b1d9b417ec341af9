import { useQuery } from '@tanstack/react-query';
import { Hammer } from 'lucide-react';
import { useEffect } from 'react';
import { useNavigate, useParams } from 'react-router';
import { attempt } from '../../books/attempt';
import { BOOKS } from '../../books/books';
import { WithBook } from '../../books/with-book';
import { type KeptCampaign, keptCampaigns, keptShips } from '../../kept/records';
import { campaignOf } from '../../server/client';
import { Button } from '../../ui/button';
import { Failure, Waiting } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { Warnings } from '../../ui/warnings';
import { Legality, SheetView } from '../sheet/sheet-view';
import { keepShip, nameOf, shipOfRecord } from '../ships';
import { unpack } from './ship-link';

/** A ship that came by link. It is kept only if the reader wants it. */
export function SharedShip() {
  const navigate = useNavigate();
  const shared = unpack(useParams().packed ?? '');
  if (!shared) return <Page title="This link is damaged" lead="It may have been cut short. Ask for it again." narrow />;
  return (
    <WithBook id={shared.book}>
      {(book) => {
        const { answer: sheet, problem } = attempt(() => book.sheet({ ship: shared.ship }));
        const actions = sheet && (
          <Button variant="primary" icon={<Hammer />} onClick={() => navigate(keepShip(shared))}>
            Keep a copy
          </Button>
        );
        return (
          <Page
            title={nameOf(shared)}
            above={`A shared ship · ${BOOKS[book.id].name}`}
            lead={sheet && <Legality sheet={sheet} />}
            actions={actions}
            narrow
          >
            {problem && <Failure error={problem} />}
            {sheet && (
              <section className="card stack">
                <h2 className="visually-hidden">Sheet</h2>
                <Warnings warnings={sheet.problems.map(({ message }) => message)} />
                <SheetView book={book} sheet={sheet} ship={shared.ship} />
              </section>
            )}
          </Page>
        );
      }}
    </WithBook>
  );
}

/** Brings a campaign's ship into this browser, unless changes to it are waiting here, and gives its id here. */
async function checkOut(campaign: KeptCampaign | undefined, shipId: string): Promise<string> {
  if (!campaign) throw new Error('This browser has no key to that campaign. Open your invitation first.');
  const draft = keptShips.all().find(({ record }) => record?.id === shipId);
  if (draft?.record?.isBehind) return draft.id;
  const record = await campaignOf(campaign).getShip(shipId);
  const { name, version } = record;
  const id = draft?.id ?? shipId;
  keptShips.save({
    id,
    book: campaign.book,
    name,
    ship: shipOfRecord(record),
    campaignId: campaign.id,
    record: { id: shipId, version },
  });
  return id;
}

export function CampaignShip() {
  const { campaignId = '', shipId = '' } = useParams();
  const navigate = useNavigate();
  const {
    data: id,
    error,
    refetch,
  } = useQuery({
    queryKey: ['check-out', shipId],
    queryFn: () => checkOut(keptCampaigns.get(campaignId), shipId),
    gcTime: 0,
  });
  useEffect(() => void (id && navigate(`/shipyard/${id}`, { replace: true })), [id, navigate]);
  return (
    <Page title="Shipyard" narrow>
      {error ? <Failure error={error} onRetry={refetch} /> : <Waiting what="the ship" />}
    </Page>
  );
}

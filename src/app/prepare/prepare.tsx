import './prepare.css';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { Link, useSearchParams } from 'react-router';
import { allPages } from 'skyhelm-client';
import { BookChoice, useChosenBook } from '../books/book-choice';
import { type KeptCampaign, keptCampaigns, keptShips } from '../kept/records';
import { WithCampaignBook } from '../server/campaign-book';
import { campaignOf } from '../server/client';
import { nameOf, shipOfRecord } from '../shipyard/ships';
import { Loaded } from '../ui/loaded';
import { Page } from '../ui/page';
import type { Bench } from './bench';
import { Fight } from './fight';
import { firstPlan, keptPlans, type Plan, type Recruit, refreshed, withShip } from './plan';

type Rules = Pick<Bench, 'book' | 'table' | 'campaign'>;

const NO_RECORDS: Recruit[] = [];

/** Keeps the plan, and takes in the ship that the address names. */
function Planner({ records, ...rules }: Rules & { records: Recruit[] }) {
  const { book, campaign } = rules;
  const id = campaign?.id ?? book.id;
  const [query, setQuery] = useSearchParams();
  const kept = keptShips.useAll();
  const stored = keptPlans.useOne(id)?.plan;
  const invited = kept.find((one) => one.id === query.get('ship') && one.book === book.id);

  const fleet = useMemo(() => {
    const isRecord = ({ record }: (typeof kept)[number]) =>
      record && !record.isBehind && records.some(({ recordId }) => recordId === record.id);
    const own = kept.filter((one) => one.book === book.id && !isRecord(one));
    return [...records, ...own.map((one): Recruit => ({ keptId: one.id, name: nameOf(one), ship: one.ship }))];
  }, [kept, records, book]);
  const plan = useMemo(
    () => (stored ? refreshed(stored, fleet) : firstPlan(book, records.slice(0, 1))),
    [stored, fleet, book, records],
  );
  const onChange = (changed: Plan) => keptPlans.save({ id, plan: changed });

  useEffect(() => {
    const isInvited = ({ keptId, recordId }: Recruit) =>
      recordId ? recordId === invited?.record?.id : keptId === invited?.id;
    const recruit = invited && fleet.find(isInvited);
    if (!recruit) return;
    if (!stored) onChange(firstPlan(book, [recruit]));
    else if (!plan.ships.some(isInvited))
      onChange(withShip(plan, { ...recruit, side: plan.ships[0]?.side ?? 'party' }));
    setQuery(campaign ? { campaign: campaign.id } : { book: book.id }, { replace: true });
    // Only a new invitation calls for this.
  }, [invited?.id]);

  return <Fight {...rules} {...{ fleet, plan, onChange }} />;
}

function CampaignPlanner({ campaign, ...rules }: Rules & { campaign: KeptCampaign }) {
  const query = useQuery({
    queryKey: ['campaign', campaign.id, 'recruits'],
    queryFn: async () =>
      (await allPages(campaignOf(campaign).listShips)).map((record): Recruit => ({
        recordId: record.id,
        name: record.name,
        ship: shipOfRecord(record),
      })),
  });
  return (
    <Loaded query={query} what="the campaign's ships">
      {(records) => <Planner {...rules} {...{ campaign, records }} />}
    </Loaded>
  );
}

export function Prepare() {
  const campaign = keptCampaigns.useOne(useSearchParams()[0].get('campaign') ?? undefined);
  const [chosen, choose] = useChosenBook();
  const bookId = campaign?.book ?? chosen;
  return (
    <Page
      title="Prepare"
      above={campaign && <Link to={`/campaigns/${campaign.id}`}>{campaign.name}</Link>}
      lead="Set up a fight, learn how it is likely to go, and take it to the table."
    >
      {!bookId && <h2>Which book do you play by?</h2>}
      {!campaign && <BookChoice value={chosen} onChange={choose} />}
      {bookId && (
        <WithCampaignBook key={campaign?.id ?? bookId} id={bookId} campaign={campaign}>
          {(book, table) =>
            campaign ? (
              <CampaignPlanner {...{ book, table, campaign }} />
            ) : (
              <Planner {...{ book, table }} records={NO_RECORDS} />
            )
          }
        </WithCampaignBook>
      )}
    </Page>
  );
}

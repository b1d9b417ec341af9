import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useNavigate, useParams } from 'react-router';
import { Problem } from 'skyhelm-rules';
import type { BookId } from '../books/books';
import { type KeptCampaign, keptCampaigns } from '../kept/records';
import { campaignOf } from '../server/client';
import { Loaded } from '../ui/loaded';
import { Page } from '../ui/page';
import { toast } from '../ui/toast';

const REFUSED =
  'This link opens no campaign. It may have been cut short or revoked: ask your game master for a new one.';

async function membershipBy(id: string, key: string): Promise<KeptCampaign> {
  // These two calls are the same in every book.
  const api = campaignOf({ book: 'wayfarer', id, key });
  try {
    const [{ name, ruleset }, { role }] = await Promise.all([api.getCampaign(), api.getOwnKey()]);
    return { id, key, name, role, book: ruleset as BookId };
  } catch (error) {
    throw error instanceof Problem && ['unauthorized', 'not-found'].includes(error.code) ? new Error(REFUSED) : error;
  }
}

/** Keeps the key, and takes it out of the address bar and the history. */
function Arrive({ campaign }: { campaign: KeptCampaign }) {
  const navigate = useNavigate();
  useEffect(() => {
    // A game master who tries a player's link must not lose their own key.
    if (campaign.role !== 'gm' && keptCampaigns.get(campaign.id)?.role === 'gm')
      toast('You stay the game master here. To try a link as a player, use a private window.');
    else keptCampaigns.save(campaign);
    void navigate(`/campaigns/${campaign.id}`, { replace: true });
  }, [campaign, navigate]);
  return null;
}

export function Join() {
  const { campaignId = '', key = '' } = useParams();
  const query = useQuery({
    queryKey: ['join', campaignId, key],
    queryFn: () => membershipBy(campaignId, key),
    gcTime: 0,
  });
  return (
    <Page title="Coming aboard" narrow>
      <Loaded query={query} what="your invitation">
        {(campaign) => <Arrive campaign={campaign} />}
      </Loaded>
    </Page>
  );
}

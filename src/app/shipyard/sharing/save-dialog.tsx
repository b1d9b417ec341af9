import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { Problem } from 'skyhelm-client';
import { BOOKS } from '../../books/books';
import { type KeptCampaign, keptCampaigns, type KeptShip, keptShips } from '../../kept/records';
import { campaignOf } from '../../server/client';
import { queryClient } from '../../server/queries';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { SelectField } from '../../ui/field';
import { Failure } from '../../ui/loaded';
import { toast } from '../../ui/toast';
import { nameOf } from '../ships';

async function save(kept: KeptShip, campaign: KeptCampaign, overwrites: boolean): Promise<void> {
  const { condition = {}, ...ship } = kept.ship;
  const body = { name: nameOf(kept), ship, condition };
  const record = kept.campaignId === campaign.id ? kept.record : undefined;
  const remote = campaignOf(campaign);
  const { id, version } = await (record
    ? remote.changeShip(record.id, body, overwrites ? {} : { ifVersion: record.version })
    : remote.createShip(body));
  keptShips.save({ ...kept, campaignId: campaign.id, record: { id, version } });
  void queryClient.invalidateQueries({ queryKey: ['campaign', campaign.id] });
  toast(`${body.name} is saved to ${campaign.name}.`);
}

export function SaveDialog({ kept, onClose }: { kept: KeptShip; onClose(): void }) {
  const campaigns = keptCampaigns.useAll().filter(({ book, role }) => book === kept.book && role !== 'viewer');
  const [chosen, choose] = useState(kept.campaignId);
  const campaign = campaigns.find(({ id }) => id === chosen) ?? campaigns[0];
  const saving = useMutation({
    mutationFn: (overwrites: boolean) => save(kept, campaign as KeptCampaign, overwrites),
    onSuccess: onClose,
  });
  const isStale = saving.error instanceof Problem && saving.error.code === 'stale-version';
  const actions = campaign && (
    <Button variant={isStale ? 'danger' : 'primary'} busy={saving.isPending} onClick={() => saving.mutate(isStale)}>
      {isStale ? 'Save over their changes' : 'Save'}
    </Button>
  );
  return (
    <Dialog title="Save to a campaign" onClose={onClose} actions={actions}>
      {campaign ? (
        <SelectField
          label="Campaign"
          hint={
            kept.record && kept.campaignId === campaign.id
              ? "This changes the campaign's record of the ship. Its purse pays nothing."
              : 'The ship joins its fleet.'
          }
          choices={campaigns.map(({ id, name }) => ({ value: id, label: name }))}
          value={campaign.id}
          onChange={choose}
        />
      ) : (
        <p>
          You have no campaign that goes by {BOOKS[kept.book].name}. <Link to="/campaigns">Create one</Link>, or convert
          the ship to your campaign's book.
        </p>
      )}
      {isStale && (
        <p className="notice warn" role="alert">
          The campaign's record has changed since you opened it. To start from the new one, delete this ship in the
          shipyard and open it from the campaign again.
        </p>
      )}
      {saving.isError && !isStale && <Failure error={saving.error} onRetry={() => saving.mutate(saving.variables)} />}
    </Dialog>
  );
}

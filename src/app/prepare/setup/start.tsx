import { useMutation } from '@tanstack/react-query';
import { Swords, Users } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { BookId, Setup } from '../../books/books';
import { type Fault, showField } from '../../forms/form-context';
import { newId } from '../../kept/kept';
import { type KeptCampaign, keptCampaigns, soloBattles } from '../../kept/records';
import { campaignOf } from '../../server/client';
import { queryClient } from '../../server/queries';
import { nameOf } from '../../shipyard/ships';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { Dialog } from '../../ui/dialog';
import { CheckField, SelectField, TextField } from '../../ui/field';
import { Failure } from '../../ui/loaded';
import { Warnings } from '../../ui/warnings';
import type { Bench } from '../bench';
import { type Plan, setupOf, sidesOf, storedSetupOf } from '../plan';

const LONGEST_NAME = 100;

/** "Moondancer against Black Gull and 2 more". */
export function titleOf(plan: Plan): string {
  const sides = sidesOf(plan).map((side) => {
    const [first = '', ...others] = plan.ships.filter((one) => one.side === side).map(nameOf);
    return others.length > 0 ? `${first} and ${others.length} more` : first;
  });
  return sides.join(' against ').slice(0, LONGEST_NAME);
}

/** Keeps a new solo battle, and gives the route of its table. */
export function keepBattle(book: BookId, name: string, setup: Setup): string {
  const id = newId();
  soloBattles.save({ id, book, name, setup });
  return `/solo/${id}`;
}

interface CampaignStartProps {
  plan: Plan;
  campaigns: KeptCampaign[];
  warnings: string[];
  onClose(): void;
}

function CampaignStart({ plan, campaigns, warnings, onClose }: CampaignStartProps) {
  const navigate = useNavigate();
  const [name, setName] = useState(titleOf(plan));
  const [hidden, setHidden] = useState(false);
  const [chosen, choose] = useState('');
  const campaign = (campaigns.find(({ id }) => id === chosen) ?? campaigns[0]) as KeptCampaign;
  const starting = useMutation({
    mutationFn: () =>
      campaignOf(campaign).createEncounter({ ...storedSetupOf(plan), name: name.trim() || undefined, hidden }),
    onSuccess: ({ id }) => {
      void queryClient.invalidateQueries({ queryKey: ['campaign', campaign.id] });
      return navigate(`/campaigns/${campaign.id}/battles/${id}`);
    },
  });
  const actions = (
    <Button variant="primary" busy={starting.isPending} onClick={() => starting.mutate()}>
      {warnings.length > 0 ? 'Start anyway' : 'Start the battle'}
    </Button>
  );
  return (
    <Dialog title="Start in a campaign" onClose={onClose} actions={actions}>
      <Warnings warnings={warnings} />
      <SelectField
        label="Campaign"
        choices={campaigns.map(({ id, name }) => ({ value: id, label: name }))}
        value={campaign.id}
        onChange={choose}
      />
      <TextField label="Name of the battle" maxLength={LONGEST_NAME} value={name} onChange={setName} />
      <CheckField label="Keep it from the players for now" value={hidden} onChange={setHidden} />
      {starting.isError && <Failure error={starting.error} onRetry={starting.mutate} />}
    </Dialog>
  );
}

interface StartProps extends Bench {
  /** Why the fight cannot begin yet. */
  obstacle?: string;
  faults: Fault[];
  warnings: string[];
}

export function Start({ book, campaign, plan, obstacle, faults: [fault], warnings }: StartProps) {
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const campaigns = keptCampaigns
    .useAll()
    .filter((one) => one.role === 'gm' && one.book === book.id && (!campaign || one.id === campaign.id));
  const playSolo = async () => {
    if (
      warnings.length > 0 &&
      !(await confirm({ title: 'Fight anyway?', text: warnings.join(' '), action: 'Fight anyway' }))
    )
      return;
    await navigate(keepBattle(book.id, titleOf(plan), setupOf(plan)));
  };
  return (
    <section className="card stack start">
      <div className="row spread">
        <h2>{titleOf(plan) || 'No ships yet'}</h2>
        <div className="row">
          {!campaign && (
            <Button variant="primary" icon={<Swords />} disabled={Boolean(obstacle)} onClick={playSolo}>
              Play solo
            </Button>
          )}
          {campaigns.length > 0 && (
            <Button
              variant={campaign ? 'primary' : 'plain'}
              icon={<Users />}
              disabled={Boolean(obstacle)}
              onClick={() => setAsking(true)}
            >
              Start in {campaign ? 'the' : 'a'} campaign
            </Button>
          )}
        </div>
      </div>
      {fault && (
        <p className="notice bad small">
          {fault.message}{' '}
          <button type="button" className="link" onClick={() => showField(fault.path)}>
            Show where
          </button>
        </p>
      )}
      <Warnings warnings={warnings} />
      {isAsking && <CampaignStart {...{ plan, campaigns, warnings }} onClose={() => setAsking(false)} />}
    </section>
  );
}

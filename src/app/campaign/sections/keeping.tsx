import { Download } from 'lucide-react';
import { useNavigate } from 'react-router';
import { keptCampaigns } from '../../kept/records';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { download } from '../../ui/share';
import { useChange, useMembership } from '../membership';
import { OwnKey } from '../own-key';
import { ChangeFailure, Section } from '../section';

export function Keeping() {
  const member = useMembership();
  const { api, kept, isGameMaster } = member;
  const navigate = useNavigate();
  const backup = useChange(member, async () => {
    download(
      `${kept.name} ${new Date().toISOString().slice(0, 10)}.json`,
      JSON.stringify(await member.patientApi.exportCampaign()),
    );
  });
  const leave = async () => {
    await navigate('/campaigns');
    keptCampaigns.remove(kept.id);
  };
  const forget = async () => {
    const text = 'The campaign stays on the server, but only your own link gets you back in. Save the link first.';
    if (await confirm({ title: 'Forget the key?', text, action: 'Forget it' })) await leave();
  };
  const removal = useChange(member, async () => {
    const text = 'Every ship, battle and log in it is lost, for all its players. Only a backup brings them back.';
    if (!(await confirm({ title: `Delete ${kept.name}?`, text, action: 'Delete it for good' }))) return;
    await api.deleteCampaign();
    await leave();
  });
  return (
    <div className="campaign-columns">
      <Section title="Your key">
        <OwnKey campaign={kept}>
          <Button onClick={() => void forget()}>Forget it in this browser</Button>
        </OwnKey>
        {isGameMaster && (
          <p className="muted">
            If you lose it, restore a backup, or have whoever runs the server issue a new key with its ADMIN_KEY, as
            “Campaigns” in the manual shows.
          </p>
        )}
      </Section>
      {isGameMaster && (
        <Section title="Backups">
          <p>
            A backup is one file with every ship, log, battle, place and homebrew entry. Restore it from the list of
            campaigns, on this server or another. It holds your secrets and the dice to come, so keep it from players.
          </p>
          <div className="row spread">
            <Button variant="primary" icon={<Download />} busy={backup.isPending} onClick={() => backup.mutate()}>
              Download a backup
            </Button>
            <Button variant="danger" onClick={() => removal.mutate()}>
              Delete the campaign
            </Button>
          </div>
          <ChangeFailure of={backup} />
          <ChangeFailure of={removal} />
        </Section>
      )}
    </div>
  );
}

import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { keptCampaigns, type KeptShip } from '../../kept/records';
import { clientFor } from '../../server/client';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/loaded';
import { CopyField, download, linkTo } from '../../ui/share';
import { nameOf } from '../ships';
import { sharedRoute } from './ship-link';

const FORMATS = [
  { format: 'foundry', label: 'Foundry', ending: 'foundry.json' },
  { format: '5etools', label: '5etools', ending: '5etools.json' },
  { format: 'csv', label: 'Spreadsheet', ending: 'csv' },
  { format: 'markdown', label: 'Markdown', ending: 'md' },
  { format: 'html', label: 'Sheet with damage boxes', ending: 'html' },
] as const;

export function ShareDialog({ kept, onClose }: { kept: KeptShip; onClose(): void }) {
  const campaign = keptCampaigns.useOne(kept.campaignId);
  const name = nameOf(kept);
  const exporting = useMutation({
    mutationFn: ({ format }: (typeof FORMATS)[number]) =>
      clientFor(campaign).exportShip(format, { ruleset: kept.book, name, ship: kept.ship, campaignId: campaign?.id }),
    onSuccess: (file, { ending }) => download(`${name}.${ending}`, file, 'application/octet-stream'),
  });
  const hint = `Anyone who can reach this server can open it. It holds the whole ship as it is now${campaign ? ", but not the campaign's homebrew or house rules" : ''}.`;
  return (
    <Dialog title={`Share ${name}`} onClose={onClose}>
      <CopyField label="Link" hint={hint} value={linkTo(sharedRoute(kept))} />
      <h3>Export a file</h3>
      <div className="row">
        {FORMATS.map((one) => (
          <Button
            key={one.format}
            icon={<Download />}
            busy={exporting.isPending && exporting.variables === one}
            onClick={() => exporting.mutate(one)}
          >
            {one.label}
          </Button>
        ))}
      </div>
      {exporting.isError && <Failure error={exporting.error} onRetry={() => exporting.mutate(exporting.variables)} />}
    </Dialog>
  );
}

import { BookCopy, Map, Printer, Scale, Share2 } from 'lucide-react';
import { useState } from 'react';
import type { KeptShip } from '../../kept/records';
import { Button, ButtonLink } from '../../ui/button';
import { ConvertDialog } from '../sharing/convert-dialog';
import { SaveDialog } from '../sharing/save-dialog';
import { ShareDialog } from '../sharing/share-dialog';

const DIALOGS = { share: ShareDialog, convert: ConvertDialog, save: SaveDialog };

/** What can be done with a ship, once it has a sheet. */
export function Actions({ kept, isReady }: { kept: KeptShip; isReady: boolean }) {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Open = open && DIALOGS[open];
  const fight = new URLSearchParams({
    ...(kept.campaignId ? { campaign: kept.campaignId } : { book: kept.book }),
    ship: kept.id,
  });
  return (
    <div className="row workbench-actions">
      <ButtonLink variant="primary" icon={<Scale />} to={`/prepare?${fight}`}>
        Take it to a fight
      </ButtonLink>
      <Button icon={<Share2 />} disabled={!isReady} onClick={() => setOpen('share')}>
        Share
      </Button>
      <Button icon={<Printer />} disabled={!isReady} onClick={() => print()}>
        Print
      </Button>
      <Button icon={<BookCopy />} disabled={!isReady} onClick={() => setOpen('convert')}>
        Convert
      </Button>
      <Button icon={<Map />} disabled={!isReady} onClick={() => setOpen('save')}>
        Save to a campaign
      </Button>
      {Open && <Open kept={kept} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

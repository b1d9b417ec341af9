import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { KeptCampaign } from '../kept/records';
import { Button } from '../ui/button';
import { CopyField, download } from '../ui/share';
import { joinLink } from './links';

/** The link that holds this browser's key, and ways to keep it. */
export function OwnKey({
  campaign: { id, key, name, role },
  children,
}: {
  campaign: KeptCampaign;
  children?: ReactNode;
}) {
  const link = joinLink(id, key);
  const save = () => download(`${name} key.txt`, `${name}\nOpen this link to get back in:\n${link}\n`, 'text/plain');
  return (
    <>
      <p>
        {role === 'gm'
          ? 'This link is your key, and only this browser has it: the server cannot show it again. Save it in a password manager or a file. Whoever opens it is the game master, so never send it to players.'
          : 'This link is your key. Open it on any other device to play from there.'}
      </p>
      <CopyField label="Your own link" value={link} />
      <div className="row">
        <Button icon={<Download />} onClick={save}>
          Save it as a file
        </Button>
        {children}
      </div>
    </>
  );
}

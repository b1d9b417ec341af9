import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { FormDialog } from '../../ui/form-dialog';
import type { Membership } from '../../campaign/membership';
import { Dialog } from '../../ui/dialog';
import { CheckField } from '../../ui/field';
import { CopyField, linkTo } from '../../ui/share';
import type { BattleRecord } from '../sources/live-battle';

const TITLE = 'Link for spectators';

export function WatchDialog({
  member,
  battle,
  onClose,
}: {
  member: Membership;
  battle: BattleRecord;
  onClose(): void;
}) {
  const { book, id } = member.kept;
  const entrants = battle.setup?.ships ?? [];
  const party = entrants.flatMap(({ shipId, side }) => (shipId && side === entrants[0]?.side ? shipId : []));
  const [showsParty, setShowsParty] = useState(false);
  const { mutate, data, isPending, error } = useMutation({
    mutationFn: () => member.api.createKey({ role: 'viewer', name: 'Spectators', ships: showsParty ? party : [] }),
  });
  if (data) {
    const link = linkTo(`/${book}/${id}/${battle.id}/${data.key}`, '/watch');
    return (
      <Dialog title={TITLE} onClose={onClose}>
        <CopyField label="Link" hint="For a second screen, or a browser source in a stream." value={link} />
        <CopyField
          label="To embed it in a page"
          value={`<iframe src="${link}" width="800" height="600" title="Battle"></iframe>`}
        />
        <p className="muted">To end it, revoke “Spectators” among the campaign's players.</p>
      </Dialog>
    );
  }
  return (
    <FormDialog title={TITLE} action="Make the link" onSubmit={mutate} busy={isPending} {...{ error, onClose }}>
      <p>
        It shows the board and the news, with no frame. Whoever has it can watch this campaign's battles, and give no
        order.
      </p>
      {party.length > 0 && (
        <CheckField
          label={`Show the figures of side ${entrants[0]?.side}`}
          value={showsParty}
          onChange={setShowsParty}
        />
      )}
    </FormDialog>
  );
}

import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { allPages, type CampaignKey } from 'skyhelm-client';
import type { AnyTypes } from '../../books/books';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { listed } from '../../ui/format';
import { Loaded } from '../../ui/loaded';
import { HowFriendsJoin } from '../links';
import { type ShipRecord, useCampaignQuery, useChange, useMembership, useOwnKey, useShips } from '../membership';
import { ROLE_NAMES } from '../roles';
import { ChangeFailure, Section } from '../section';
import { InviteDialog } from './invite-dialog';

type Key = CampaignKey<AnyTypes>;

function partOf({ role, ships = [], characters = [] }: Key, records: readonly ShipRecord[]): string {
  const whole = records.filter(({ id }) => ships.includes(id)).map(({ name }) => name);
  const posts = records.flatMap(({ name, ship }) =>
    (ship.characters ?? []).flatMap(({ key, stations = [] }) =>
      characters.includes(key) ? `${listed(stations) || 'aboard'}, ${name}` : [],
    ),
  );
  return [ROLE_NAMES[role], ...whole, ...posts].join(' · ');
}

export function Players() {
  const member = useMembership();
  const [isInviting, setInviting] = useState(false);
  const keys = useCampaignQuery(member, ['keys'], (api) => allPages(api.listKeys));
  const ships = useShips(member).data;
  const ownId = useOwnKey(member).data?.id;
  const revoke = useChange(member, async ({ id, name = 'this key' }: Key) => {
    const text = 'The link stops working at once, even in the middle of a battle. The character stays aboard.';
    if (await confirm({ title: `Revoke ${name}?`, text, action: 'Revoke the link' })) await member.api.revokeKey(id);
  });
  const invite = (
    <Button variant="primary" icon={<UserPlus />} disabled={!ships?.length} onClick={() => setInviting(true)}>
      Invite a player
    </Button>
  );
  return (
    <div className="campaign-columns">
      <Section title="Who has a link" actions={invite}>
        {ships?.length === 0 && (
          <p className="notice">Add a ship in the overview first. Each player is invited to a place aboard.</p>
        )}
        <ChangeFailure of={revoke} />
        <Loaded query={keys} what="the players">
          {(all) => (
            <ul className="plain stack tight">
              {all.map((key) => (
                <li key={key.id} className="card campaign-item">
                  <div>
                    <h3>{key.id === ownId ? 'You' : (key.name ?? ROLE_NAMES[key.role])}</h3>
                    <p className="muted">{partOf(key, ships ?? [])}</p>
                  </div>
                  {ownId && key.id !== ownId && <Button onClick={() => revoke.mutate(key)}>Revoke</Button>}
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </Section>
      <Section title="How players join">
        <p>
          Send each player their own link. It needs no account, and opens on a phone as well. They see their own ship's
          figures and the orders of their station, and nothing that you have hidden.
        </p>
        <HowFriendsJoin />
      </Section>
      {isInviting && ships && <InviteDialog member={member} ships={ships} onClose={() => setInviting(false)} />}
    </div>
  );
}

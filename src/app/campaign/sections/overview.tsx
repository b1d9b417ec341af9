import { Hammer, Plus, Swords, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { allPages, type EncounterSummary } from 'skyhelm-client';
import type { AnyTypes } from '../../books/books';
import { WithCampaignBook } from '../../server/campaign-book';
import { Button, ButtonLink, IconButton } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { Loaded } from '../../ui/loaded';
import { type Membership, useCampaignQuery, useChange, useMembership, useShips } from '../membership';
import { ChangeFailure, Section } from '../section';
import { AddShipDialog } from '../ships/add-ship-dialog';
import { ShipFacts } from '../ships/ship-facts';

type Battle = EncounterSummary<AnyTypes>;

/** So that a player who waits here sees the battle appear. */
const LOOK_AGAIN_MS = 5000;

function standingOf({ finished, outcome, round }: Battle): string {
  if (!outcome) return `Round ${round}`;
  return `${outcome.winner ? `Won by ${outcome.winner}` : 'Over'} in round ${round}${finished ? '' : ', not yet finished'}`;
}

function Battles({ member }: { member: Membership }) {
  const { api, kept, isGameMaster } = member;
  const battles = useCampaignQuery(member, ['battles'], () => allPages(api.listEncounters), LOOK_AGAIN_MS);
  const removal = useChange(member, async ({ id, name = 'this battle', finished }: Battle) => {
    const text = finished
      ? 'Its log is lost. The ships stay as it left them.'
      : 'Its log is lost, and the ships stay as they were before it.';
    if (await confirm({ title: `Delete ${name}?`, text, action: 'Delete the battle' })) await api.deleteEncounter(id);
  });
  const prepare = isGameMaster && (
    <ButtonLink to={`/prepare?campaign=${kept.id}`} variant="primary" icon={<Swords />}>
      Prepare a battle
    </ButtonLink>
  );
  return (
    <Section title="Battles" actions={prepare}>
      <ChangeFailure of={removal} />
      <Loaded query={battles} what="the battles">
        {(all) => (
          <ul className="plain stack tight">
            {all.length === 0 && (
              <li className="campaign-empty">
                No battle yet. {!isGameMaster && 'It appears here when your game master starts one.'}
              </li>
            )}
            {all
              .toSorted((a, b) => Number(a.finished) - Number(b.finished) || b.createdAt.localeCompare(a.createdAt))
              .map((battle) => (
                <li key={battle.id} className="card campaign-item">
                  <div>
                    <h3>{battle.name ?? 'A battle'}</h3>
                    <p className="muted">
                      {standingOf(battle)} {battle.hidden && <span className="badge warn">Hidden from players</span>}
                    </p>
                  </div>
                  <ButtonLink to={`battles/${battle.id}`} variant={battle.finished ? 'plain' : 'primary'}>
                    {battle.finished ? 'Replay' : 'To the table'}
                  </ButtonLink>
                  {isGameMaster && (
                    <IconButton
                      label={`Delete ${battle.name ?? 'the battle'}`}
                      icon={<Trash2 />}
                      onClick={() => removal.mutate(battle)}
                    />
                  )}
                </li>
              ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

function Ships({ member }: { member: Membership }) {
  const { kept, isGameMaster } = member;
  const [isAdding, setAdding] = useState(false);
  const actions = isGameMaster && (
    <>
      <Button icon={<Plus />} onClick={() => setAdding(true)}>
        Add a ship
      </Button>
      <ButtonLink to={`/shipyard?campaign=${kept.id}`} icon={<Hammer />}>
        Build one
      </ButtonLink>
    </>
  );
  return (
    <Section title="Ships" actions={actions}>
      <Loaded query={useShips(member)} what="the ships">
        {(ships) => (
          <div className="stack tight">
            {ships.length === 0 && (
              <p className="campaign-empty">
                {isGameMaster
                  ? "Add the party's ship, and then invite the players aboard."
                  : 'You are aboard no ship yet.'}
              </p>
            )}
            {ships.map((record) => (
              <Link key={record.id} to={`ships/${record.id}`} className="card stack tight">
                <h3>{record.name}</h3>
                <ShipFacts record={record} />
              </Link>
            ))}
          </div>
        )}
      </Loaded>
      {isAdding && (
        <WithCampaignBook id={kept.book} campaign={kept}>
          {(book) => <AddShipDialog book={book} member={member} onClose={() => setAdding(false)} />}
        </WithCampaignBook>
      )}
    </Section>
  );
}

export function Overview() {
  const member = useMembership();
  return (
    <div className="campaign-columns">
      <Battles member={member} />
      <Ships member={member} />
    </div>
  );
}

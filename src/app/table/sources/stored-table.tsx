import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Eye, Flag, Tv } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useParams } from 'react-router';
import type { Reachable } from 'skyhelm-rules';
import type { AnyBook, AnyTypes, BookId } from '../../books/books';
import { WithCampaignBook } from '../../server/campaign-book';
import { type Membership, useCampaignRecord, useOwnKey, WithMembership } from '../../campaign/membership';
import { Button, ButtonLink } from '../../ui/button';
import { Failure, Loaded } from '../../ui/loaded';
import { MenuItem } from '../../ui/menu';
import { hasGrid, type Moves, type Table } from '../table';
import { TableScreen } from '../table-screen';
import { FinishDialog } from '../tools/finish-dialog';
import { WatchDialog } from '../tools/watch-dialog';
import { LinkNotice } from './link-notice';
import { type BattleRecord, type Progress, useLiveBattle, useOpening } from './live-battle';

const NOWHERE: Reachable[] = [];

function movesIn(
  { api, patientApi, isGameMaster }: Membership,
  id: string,
  version: number,
  learn: (news: object) => void,
): Moves {
  return {
    async send({ id: idempotencyKey, command, rolls }) {
      // Shipmates act at once, so only what would end a later turn or answer a later question is tied to a version.
      const isTied = ['end-turn', 'react', 'pass'].includes(command.action) && !command.character;
      const body = { command: command as AnyTypes['command'], dice: rolls && { rolls } };
      learn(await api.sendCommand(id, body, { idempotencyKey, ifVersion: isTied ? version : undefined }));
    },
    setAutopilot: (ship, enabled) => api.switchAutopilot(id, { ship, enabled }).then(learn),
    hints: async (ship, signal) => (await patientApi.encounterHints(id, { ship }, { signal })).moves,
    undo: isGameMaster && version > 1 ? () => api.undoEncounter(id, {}, { ifVersion: version }).then(learn) : undefined,
  };
}

function Playing({ book, member, opening }: { book: AnyBook; member: Membership; opening: BattleRecord & Progress }) {
  const { api, isGameMaster } = member;
  const { id } = opening;
  const { progress, link, learn } = useLiveBattle(api, opening);
  const { version, state, options, events } = progress;
  const [dialog, setDialog] = useState<'finish' | 'watch'>();
  const allowsOwnDice = useCampaignRecord(member).data?.playerDice !== 'server' || isGameMaster;
  // The stream has no reach, nor who is on autopilot.
  const details = useQuery({
    queryKey: ['battle', id, version, link.status],
    queryFn: ({ signal }) => api.getEncounter(id, { reach: hasGrid(state) && options.length > 0 }, { signal }),
    placeholderData: keepPreviousData,
    enabled: link.status !== 'lost',
    gcTime: 0,
  });
  const record = details.data ?? opening;
  const reach = (record.version === version && record.reach) || NOWHERE;
  const reveal = useMutation({ mutationFn: () => api.changeEncounter(id, { hidden: false }) });
  const canMove = member.kept.role !== 'viewer' && !record.finished;
  const { name = 'A battle', autopilot } = record;
  const { warnings = [] } = progress;
  const table: Table = {
    ...{ book: book.id, name, state, events, options, reach, autopilot, warnings, isGameMaster, allowsOwnDice },
    hasPlayers: true,
    holdsShips: useOwnKey(member).data?.characters?.length === 0,
    moves: useMemo(
      () => (canMove ? movesIn(member, id, version, learn) : undefined),
      [canMove, member, id, version, learn],
    ),
  };
  const home = `/campaigns/${member.kept.id}`;
  const close = () => setDialog(undefined);
  const canFinish = isGameMaster && canMove;

  const notices = (
    <>
      <LinkNotice link={link} />
      {link.status === 'live' && details.error && <Failure error={details.error} onRetry={details.refetch} />}
      {reveal.error && <Failure error={reveal.error} onRetry={reveal.mutate} />}
      {record.hidden && (
        <div className="notice warn row spread">
          Only you can see this battle.
          <Button icon={<Eye />} busy={reveal.isPending} onClick={() => reveal.mutate()}>
            Show the players
          </Button>
        </div>
      )}
    </>
  );
  const menu = isGameMaster && (
    <>
      <MenuItem onClick={() => setDialog('watch')}>
        <Tv /> Link for spectators
      </MenuItem>
      {canFinish && (
        <MenuItem onClick={() => setDialog('finish')}>
          <Flag /> Finish the battle
        </MenuItem>
      )}
    </>
  );
  const afterwards = canFinish ? (
    <Button variant="primary" icon={<Flag />} onClick={() => setDialog('finish')}>
      Finish the battle
    </Button>
  ) : (
    <ButtonLink to={home}>Back to the campaign</ButtonLink>
  );
  return (
    <>
      <TableScreen {...{ book, table, notices, menu, afterwards }} back={home} />
      {dialog === 'finish' && (
        <FinishDialog
          state={state}
          entrants={record.setup?.ships ?? []}
          finish={(prizes) => api.finishEncounter(id, { prizes }).then(learn)}
          onClose={close}
        />
      )}
      {dialog === 'watch' && <WatchDialog member={member} battle={record} onClose={close} />}
    </>
  );
}

function Opening({ member, id }: { member: Membership; id: string }) {
  return (
    <Loaded query={useOpening(member.api, id)} what="the battle">
      {(opening) => (
        <WithCampaignBook
          id={opening.ruleset as BookId}
          campaign={opening.ruleset === member.kept.book ? member.kept : undefined}
        >
          {(book) => <Playing {...{ book, member, opening }} />}
        </WithCampaignBook>
      )}
    </Loaded>
  );
}

export function StoredTable() {
  const { encounterId = '' } = useParams();
  return <WithMembership>{(member) => <Opening key={encounterId} member={member} id={encounterId} />}</WithMembership>;
}

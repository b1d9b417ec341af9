import '../table.css';
import { useMemo } from 'react';
import { useParams } from 'react-router';
import { isBookId } from '../../books/books';
import { type Campaign, campaignOf } from '../../server/client';
import { NotFound } from '../../shell/dead-ends';
import { Loaded } from '../../ui/loaded';
import { useTitle } from '../../ui/page';
import { BoardView } from '../board/board-view';
import { News } from '../panels/news';
import { Standing } from '../panels/standing';
import { usePlayback } from '../playback/use-playback';
import { LinkNotice } from './link-notice';
import { type BattleRecord, type Progress, useLiveBattle, useOpening } from './live-battle';

function Watching({ campaign, opening }: { campaign: Campaign; opening: BattleRecord & Progress }) {
  const { progress, link } = useLiveBattle(campaign, opening);
  const playback = usePlayback(progress.state, progress.events);
  const { name = 'A battle' } = opening;
  useTitle(name);
  return (
    <main className="table-stage is-spectator">
      <header className="table-bar">
        <Standing name={name} playback={playback} />
      </header>
      <LinkNotice link={link} />
      <BoardView playback={playback} />
      <News events={playback.told} />
    </main>
  );
}

function Opening({ campaign, id }: { campaign: Campaign; id: string }) {
  return (
    <Loaded query={useOpening(campaign, id)} what="the battle">
      {(opening) => <Watching campaign={campaign} opening={opening} />}
    </Loaded>
  );
}

/** The board and the news, with no frame and nothing to send. It keeps nothing, so it works in another site's frame. */
export function Spectator() {
  const { book, campaignId: id = '', encounterId = '', key = '' } = useParams();
  const campaign = useMemo(() => isBookId(book) && campaignOf({ book, id, key }), [book, id, key]);
  return campaign ? <Opening key={encounterId} campaign={campaign} id={encounterId} /> : <NotFound />;
}

import { RotateCcw } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useParams } from 'react-router';
import type { AnyBook } from '../../books/books';
import { WithBook } from '../../books/with-book';
import { newId } from '../../kept/kept';
import { type SoloBattle, soloBattles, type SoloMove } from '../../kept/records';
import { NotFound } from '../../shell/dead-ends';
import { Button, ButtonLink } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { MenuItem } from '../../ui/menu';
import { inWorker } from '../../work/in-worker';
import { hasGrid, type Table } from '../table';
import { TableScreen } from '../table-screen';
import { SoloPlay, underTodaysRules } from './solo-play';

function tableOf(play: SoloPlay, battle: SoloBattle, rulesVersion: string): Table {
  const { moves: played = [] } = battle;
  const { game, events } = play.after(played);
  const state = game.view();
  const keep = async (moves: SoloMove[]) =>
    soloBattles.save({ ...battle, moves, latest: { rulesVersion, game: play.after(moves).game.toJSON() } });
  const make = (move: SoloMove) => keep([...played, move]);
  return {
    book: battle.book,
    name: battle.name,
    state,
    events,
    options: game.options(),
    reach: hasGrid(state) ? game.reach() : [],
    autopilot: game.moment.encounter.battle.ships.flatMap(({ key, autopilot }) => (autopilot ? key : [])),
    warnings: game.warnings,
    isGameMaster: true,
    allowsOwnDice: true,
    moves: {
      send: ({ command, rolls }) => make({ command, rolls }),
      setAutopilot: (ship, autopilot) => make({ ship, autopilot }),
      hints: (ship, signal) => inWorker('hints', { book: battle.book }, { saved: game.toJSON(), ship }, signal),
      undo: played.length > 0 ? () => keep(played.slice(0, -1)) : undefined,
    },
  };
}

async function restart(battle: SoloBattle): Promise<void> {
  const text = 'The same ships meet again, on new dice. All that has been played in this battle is lost.';
  if (await confirm({ title: 'Start again?', text, action: 'Start again' }))
    soloBattles.save({ ...battle, seed: newId(), moves: [], latest: undefined, from: undefined });
}

function Playing({ book, battle }: { book: AnyBook; battle: SoloBattle }) {
  const [play] = useState(() => new SoloPlay(book, underTodaysRules(battle, book)));
  const table = useMemo(() => tableOf(play, underTodaysRules(battle, book), book.rulesVersion), [play, battle, book]);
  const again = () => void restart(battle);
  return (
    <TableScreen
      book={book}
      table={table}
      back="/solo"
      menu={
        <MenuItem onClick={again}>
          <RotateCcw /> Start again
        </MenuItem>
      }
      afterwards={
        <>
          <Button variant="primary" icon={<RotateCcw />} onClick={again}>
            Fight again
          </Button>
          <ButtonLink to="/prepare">Prepare another</ButtonLink>
        </>
      }
    />
  );
}

export function SoloTable() {
  const battle = soloBattles.useOne(useParams().battleId);
  if (!battle) return <NotFound />;
  return (
    <WithBook id={battle.book}>
      {(book) => <Playing key={`${battle.id} ${battle.seed}`} book={book} battle={battle} />}
    </WithBook>
  );
}

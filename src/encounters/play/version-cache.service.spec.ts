import type { Caller } from '../../platform/http/caller';
import { Book, Budget, type MoveOrder, type Played, playMove } from '../../rules/core';
import { rulesetNamed } from '../../rules/registry';
import type { Head } from '../storage/heads';
import { packQuickly } from '../storage/packing';
import { VersionCache } from './version-cache.service';
import type { MoveRunner } from './move.runner';
import { StoredBattlefield } from './battlefield-cache.service';

const ships = ['a', 'b'].map((key) => ({ key, side: key, ship: { hull: 'galleon' } }));
const battlefield = new StoredBattlefield(new Book(rulesetNamed('wayfarer')), { ships });
const play = (field: StoredBattlefield, order: MoveOrder) => playMove(field, order, new Budget());
const start = play(battlefield, { move: { kind: 'start' }, dice: { seed: 'options', position: 0 }, lastEventId: 0 });

function headOf({ snapshot, dice }: Played, version: number): Head {
  const packed = packQuickly(snapshot).toString('hex');
  return {
    id: '',
    version,
    setupVersion: 1,
    commands: 0,
    lastEventId: 0,
    finished: false,
    dice,
    previous: null,
    snapshot: packed,
  };
}

function reader() {
  const runner = { play: jest.fn(play) };
  const cache = new VersionCache(runner as unknown as MoveRunner);
  const optionsAt = async (head: Head, forPlayer = false) =>
    (await cache.optionsAt(battlefield, head, { forPlayer }, { budget: new Budget() } as Caller)).options;
  return { cache, runner, optionsAt };
}

describe('the options of a stored battle', () => {
  it('are worked out once for each version', async () => {
    const { runner, optionsAt } = reader();
    const command = { ship: start.options[0]?.command.ship ?? '', action: 'end-turn' };
    const next = play(battlefield, { ...start, move: { kind: 'command', command }, lastEventId: 0 });
    expect(next.options).not.toEqual(start.options);
    expect(await optionsAt(headOf(start, 1))).toEqual(start.options);
    expect(await optionsAt(headOf(start, 1))).toEqual(start.options);
    expect(await optionsAt(headOf(next, 2))).toEqual(next.options);
    expect(runner.play).toHaveBeenCalledTimes(2);
  });

  it('come from the move that made a version, unless another move was stored in its place', async () => {
    const { cache, runner, optionsAt } = reader();
    const command = { ship: start.options[0]?.command.ship ?? '', action: 'end-turn' };
    const next = play(battlefield, { ...start, move: { kind: 'command', command }, lastEventId: 0 });
    cache.remember(battlefield, packQuickly(next.snapshot), next, false);
    expect(await optionsAt(headOf(next, 2))).toEqual(next.options);
    expect(runner.play).not.toHaveBeenCalled();

    expect(cache.unpacked(battlefield, headOf(start, 2))).toBe(start.snapshot);
    expect(await optionsAt(headOf(start, 2))).toEqual(start.options);
  });

  it("are never the game master's for a player", async () => {
    const { runner, optionsAt } = reader();
    for (const forPlayer of [false, true, false, true]) await optionsAt(headOf(start, 1), forPlayer);
    expect(runner.play.mock.calls.map(([, order]) => order.forPlayer)).toEqual([false, true]);
  });
});

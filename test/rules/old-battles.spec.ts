import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Book } from '../../src/rules/core/book/book';
import { RULESETS } from '../../src/rules/registry';

/** Moments of random battles, each with the state that the release of format 1 showed for it. */
const battlesOf = (id) =>
  JSON.parse(gunzipSync(readFileSync(join(__dirname, '../fixtures/v1/battles', `${id}.json.gz`))).toString());

const standing = ({ round, turn, links = [], ships, ranges, pending }) => ({
  round,
  order: turn.order,
  waitingOn: turn.waitingOn,
  pending: pending?.ship,
  ranges,
  links: links.map(({ kind, ships }) => `${kind} ${ships.toSorted()}`).sort(),
  ships: ships.map(({ key, out, hp, position, facing }) => ({ key, out, hp, position, facing })),
});

describe.each(RULESETS.map((ruleset) => [ruleset.id, new Book(ruleset)] as const))(
  '%s battles of format 1',
  (id, book) => {
    const battles = battlesOf(id);

    it('open as they stood', () => {
      for (const { saved, state } of battles) {
        const now = book.resume(saved).view();
        expect(standing(now)).toEqual(standing(state));
        state.ships.forEach(({ conditions }, index) =>
          expect(now.ships[index].conditions).toEqual(expect.arrayContaining(conditions)),
        );
      }
    });

    it('play on to an end', () => {
      for (const { saved } of battles) {
        const game = book.resume(saved);
        for (const { key } of saved.setup.ships) {
          while (game.view().pending) game.play(game.options().at(-1).command);
          if (!game.view().outcome) game.autopilot(key);
        }
        expect(game.view().status).toBe('ended');
        for (const { ship } of game.ships()) expect(book.sheetOf(book.checkShip(ship)).stats.hp).toBeGreaterThan(0);
      }
    });
  },
);

// The same seeded work in every book, for Node, a page and a web worker to compare.
import { airships } from 'skyhelm-rules/airships';
import { simulation } from 'skyhelm-rules/analysis';
import { concordance } from 'skyhelm-rules/concordance';
import { naval } from 'skyhelm-rules/naval';
import { skyships } from 'skyhelm-rules/skyships';
import { wayfarer } from 'skyhelm-rules/wayfarer';

export function seededWork(setups) {
  const answers = [airships, concordance, naval, skyships, wayfarer].map((book) => {
    const setup = { ...setups[book.id], dice: { seed: 'anywhere' } };
    const game = book.resume(JSON.parse(JSON.stringify(book.start(setup))));
    const events = game.play(game.options()[0].command);
    const sheet = book.sheet({ ship: setup.ships[0].ship, dice: setup.dice });
    return [sheet, events, game.view(), simulation(book, { ...setup, runs: 5, maxRounds: 20 })];
  });
  return JSON.stringify(answers);
}

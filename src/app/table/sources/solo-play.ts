import type { EncounterEvent, Game } from 'skyhelm-rules';
import type { AnyBook } from '../../books/books';
import type { SoloBattle, SoloMove } from '../../kept/records';

interface Step {
  /** The move that led here, as JSON. */
  move: string;
  game: Game;
  events: EncounterEvent[];
}

/** Changed rules might play the same moves another way, so a battle from before an upgrade goes on from where it stood. */
export function underTodaysRules(battle: SoloBattle, { rulesVersion }: AnyBook): SoloBattle {
  const { latest } = battle;
  return latest && latest.rulesVersion !== rulesVersion ? { ...battle, from: latest.game, moves: [] } : battle;
}

/** A solo battle is kept as its setup and moves. This plays them, and remembers each step so that none is played twice. */
export class SoloPlay {
  private readonly opening: Step;
  private readonly steps: Step[] = [];
  /** The side that the person plays, if the autopilot has all the others. */
  private readonly side: string | undefined;

  constructor(book: AnyBook, { id, setup, seed, from }: SoloBattle) {
    const sides = new Set(setup.ships.flatMap(({ key, side }) => (setup.autopilot?.includes(key) ? [] : side)));
    this.side = sides.size === 1 ? [...sides][0] : undefined;
    const dice = seed ? { seed } : (setup.dice ?? { seed: id });
    const game = from ? book.untyped.resume(from) : book.untyped.start({ ...setup, dice });
    this.opening = { move: '', game, events: game.openEvents(this.side) };
  }

  private add(move: SoloMove): void {
    const game = this.latest.clone();
    if ('command' in move) game.play(move.command, move.rolls && { rolls: move.rolls });
    else game.autopilot(move.ship, move.autopilot);
    this.steps.push({ move: JSON.stringify(move), game, events: game.openEvents(this.side) });
  }

  /** The battle after these moves. Throws if the rules refuse one. */
  after(moves: readonly SoloMove[]) {
    const { opening, steps } = this;
    const differs = steps.findIndex(({ move }, at) => move !== JSON.stringify(moves[at]));
    if (differs >= 0) steps.length = differs;
    for (const move of moves.slice(steps.length)) this.add(move);
    return { game: this.latest, events: [opening, ...steps].flatMap((step) => step.events) };
  }

  private get latest(): Game {
    return (this.steps.at(-1) ?? this.opening).game;
  }
}

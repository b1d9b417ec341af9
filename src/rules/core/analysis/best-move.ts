import { calculation } from '../calculations/calculation';
import { rankedMovesOf } from '../captains/best-move.shapes';
import { bestMoves, USUAL_RUNS } from '../captains/best-moves';
import { SeededSource } from '../dice/sources';
import type { Combat } from '../encounter/combat';
import { encounterInput, playedEncounter } from '../encounter/encounter-calculation';
import type { PlayContext } from '../play-context';
import { Id, Int } from '../shapes/fields';

export function bestMoveCalculation({ combat }: { combat: Combat }) {
  class BestMoveInput extends encounterInput(combat) {
    @Id('The key of the awaited ship to advise.', { required: true }) ship!: string;
    @Int('Fresh battles for each move. The search shrinks with it.', { min: 1, max: USUAL_RUNS, default: USUAL_RUNS })
    runs?: number;
  }
  return calculation({
    summary: "Ranks what an awaited ship could do now, by playing each choice out with every ship's true figures.",
    input: BestMoveInput,
    answer: rankedMovesOf(combat.command),
    examples: combat.examples.slice(0, 1).map((setup) => ({
      ...setup,
      ship: setup.ships[0]?.key ?? '',
      runs: 20,
      autopilot: setup.ships.slice(1).map(({ key }) => key),
    })),
    heavy: true,
    playsBattles: true,
    run(input, ctx: PlayContext) {
      const { encounter } = playedEncounter(combat, input, ctx);
      const { source } = ctx.dice;
      // Another seed meets other dice. They are never the battle's own, which would tell the future.
      const firstRun =
        source instanceof SeededSource
          ? new SeededSource(`${source.seed}:search`).roll(1, 1000, '', undefined) << 20
          : 0;
      const moves = bestMoves(encounter, input.ship, { firstRun, runs: input.runs });
      ctx.trace?.add(
        combat.turnRule,
        'Each choice was played out on the same dice, with the autopilot on every ship from then on.',
      );
      return { moves };
    },
  });
}

import { calculation } from '../../core/calculations/calculation';
import { d20Text } from '../../core/dice/d20';
import { insist } from '../../core/refusal';
import { Flag, Int, Nested } from '../../core/shapes/fields';
import { counted } from '../../core/words';
import { refuseUnpiloted } from '../combat/attacks/maneuvers';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { sailingAdvantage, sailingRoll } from '../ship/checks';
import { NavalSpec } from '../ship/ship.shapes';
import { type NavalShipState, shipAt } from '../ship/state';
import { MERCHANTMAN, RAIDER } from './examples';

const CHECKS_A_SET = 3;
const WINS_NEEDED = 2;
/** Dice that always tie would go on for ever. */
const MOST_SETS = 20;

class ChaseInput {
  @Nested('The ship that gives chase.', NavalSpec, { required: true }) pursuer!: NavalSpec;
  @Nested('The ship that runs.', NavalSpec, { required: true }) quarry!: NavalSpec;
}

class Chase {
  @Flag('Whether the pursuer catches up. Left out if the checks never stop tying.') caught?: boolean;
  @Int('How long the chase lasts.') days?: number;
  @Int('The opposed checks that the pursuer won in the last set of three.') pursuerWins?: number;
  @Int('Those that the quarry won.') quarryWins?: number;
}

function playSet(pursuer: NavalShipState, quarry: NavalShipState, ctx: NavalContext) {
  const wins = { pursuerWins: 0, quarryWins: 0 };
  for (let check = 0; check < CHECKS_A_SET; check++) {
    const behind = sailingRoll(pursuer, 0, sailingAdvantage(pursuer, false), ctx);
    const ahead = sailingRoll(quarry, 0, sailingAdvantage(quarry, false), ctx);
    if (behind.total > ahead.total) wins.pursuerWins++;
    if (ahead.total > behind.total) wins.quarryWins++;
    ctx.trace?.add(HEADINGS.pursuit, `The pursuer rolls ${d20Text(behind)} and the quarry ${d20Text(ahead)}.`);
  }
  return wins;
}

export const chase = calculation({
  summary: 'Whether one ship runs another down.',
  input: ChaseInput,
  answer: Chase,
  examples: [{ pursuer: RAIDER, quarry: MERCHANTMAN }],
  run(input, ctx: NavalContext) {
    const pursuer = shipAt('pursuer', input.pursuer, ctx);
    const quarry = shipAt('quarry', input.quarry, ctx);
    insist(refuseUnpiloted(pursuer), 'pursuer');
    insist(refuseUnpiloted(quarry), 'quarry');
    for (let set = 0; set < MOST_SETS; set++) {
      const wins = playSet(pursuer, quarry, ctx);
      if (Math.max(wins.pursuerWins, wins.quarryWins) < WINS_NEEDED) continue;
      const caught = wins.pursuerWins >= WINS_NEEDED;
      const days = ctx.dice.sum(1, 4, 'days of the chase');
      ctx.trace?.add(
        HEADINGS.pursuit,
        `At ${wins.pursuerWins} wins to ${wins.quarryWins} the quarry ${caught ? 'is caught' : 'escapes'} after ${counted(days, 'day')}.`,
      );
      return { caught, days, ...wins };
    }
    ctx.warnings.add(`Neither ship won two checks in any of ${MOST_SETS} sets, so the chase is undecided.`);
    return {};
  },
});

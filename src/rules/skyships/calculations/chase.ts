import { calculation } from '../../core/calculations/calculation';
import type { Battle, Combatant } from '../../core/encounter/battle';
import { bareBattle } from '../../core/encounter/muster';
import { inWords } from '../../core/ids';
import { tidy } from '../../core/numbers';
import { invalidRequest } from '../../core/problem';
import { Choice, Decimal, Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { FEET_PER_MILE } from '../../core/units';
import { COMBAT_RANGE_FT, NOBODY, rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../combat/battle';
import { measureGaps, refuseSwitch } from '../combat/moves/chase';
import { distanceText, moveBy, speedFt } from '../combat/moves/motion';
import { resolveMove } from '../combat/moves/moves';
import { deploy } from '../combat/start';
import type { SkyshipsContext } from '../ship/context';
import { buildAt, type SkyshipsDesign } from '../ship/design';
import { SPEED_MODES, type SpeedMode } from '../ship/handling';
import { SkyshipsSpec } from '../ship/ship.shapes';
import { ARMED_CARAVEL, BARE_CARAVEL } from './examples';

const DIRECTIONS = { close: -1, hold: 0, 'back-off': 1 };
type ChaseMove = keyof typeof DIRECTIONS;
const CHASE_MOVES = Object.keys(DIRECTIONS) as ChaseMove[];

class ChaseInput {
  @Nested('The ship that gives chase.', SkyshipsSpec, { required: true }) pursuer!: SkyshipsSpec;
  @Nested('The ship that is chased.', SkyshipsSpec, { required: true }) quarry!: SkyshipsSpec;
  @Decimal('The gap at the start, more than 600 feet.', { max: 100, default: 10 }) miles?: number;
  @Choice('Where they are: on water, in air, or in space.', 'SpeedMode', SPEED_MODES, { default: 'tactical' })
  speedMode?: SpeedMode;
  @Choice("The pursuer's move in every round.", 'ChaseMove', CHASE_MOVES, { default: 'close' }) pursuerMove?: ChaseMove;
  @Choice("The quarry's move in every round.", 'ChaseMove', CHASE_MOVES, { default: 'back-off' })
  quarryMove?: ChaseMove;
  @Flag('Whether the quarry switches to faster modes when it can, and the pursuer follows.') switchMode?: boolean;
  @Int('The most rounds of a minute to play.', { min: 1, max: 1000, default: 60 }) maxRounds?: number;
}

class ChaseAnswer {
  @Id('How it ends: caught, escaped or undecided.', { required: true }) outcome!: string;
  @Int('Rounds of a minute that it took.', { required: true }) rounds!: number;
  @Decimal('The gap at the end. A ship that is caught is at 600 feet.', { required: true }) rangeFt!: number;
  @Decimal('How far the pursuer goes in a round at the start, before any check.', { required: true })
  pursuerMilesPerRound!: number;
  @Decimal('The same for the quarry.', { required: true }) quarryMilesPerRound!: number;
}

/** Ships that choose the same move need no checks. */
function playRound(
  battle: SkyshipsBattle,
  pursuer: SkyshipsShip,
  quarry: SkyshipsShip,
  request: ChaseInput,
  ctx: SkyshipsContext,
): void {
  const { pursuerMove = 'close', quarryMove = 'back-off' } = request;
  for (const [ship, other, action] of [
    [quarry, pursuer, quarryMove],
    [pursuer, quarry, pursuerMove],
  ] as const) {
    if (pursuerMove === quarryMove) {
      moveBy(battle, ship, other, DIRECTIONS[action] * speedFt(battle, ship, ctx), 0, 'Pre-combat positioning', ctx);
      continue;
    }
    const wanted = request.switchMode && (ship === quarry || ship.speedMode !== quarry.speedMode);
    const switchMode = wanted && !refuseSwitch(battle, ship, ctx);
    ship.matching = NOBODY;
    ship.move = { command: { ship: ship.key, action, switchMode }, target: other.index };
    resolveMove(battle, ship, ctx);
  }
  measureGaps(battle, ctx);
}

export const chase = calculation({
  summary: 'An approach or a chase, a minute at a time, until combat opens or the quarry is gone.',
  input: ChaseInput,
  answer: ChaseAnswer,
  examples: [{ pursuer: ARMED_CARAVEL, quarry: BARE_CARAVEL, miles: 20 }],
  run(request, ctx: SkyshipsContext) {
    const { miles = 10, speedMode, maxRounds = 60 } = request;
    const gapFt = tidy(miles * FEET_PER_MILE);
    if (gapFt <= COMBAT_RANGE_FT)
      throw invalidRequest('Within 600 feet the ships are in combat. Start farther apart.', '/miles');
    const roles = ['pursuer', 'quarry'] as const;
    const setup = { ships: roles.map((key) => ({ key, side: key, name: inWords(key) })), rangeFt: gapFt, speedMode };
    const designs = roles.map((role) => buildAt(role, request[role], ctx));
    const battle = deploy(bareBattle(setup, designs) as Battle<Combatant<SkyshipsDesign>>, setup, ctx);
    const [pursuer, quarry] = battle.ships as [SkyshipsShip, SkyshipsShip];
    const milesOf = (ship: SkyshipsShip) => tidy(speedFt(battle, ship, ctx) / FEET_PER_MILE);
    const speeds = { pursuerMilesPerRound: milesOf(pursuer), quarryMilesPerRound: milesOf(quarry) };
    ctx.trace?.add(
      'chase-distance',
      `From ${distanceText(gapFt)} apart, the pursuer makes ${distanceText(speeds.pursuerMilesPerRound * FEET_PER_MILE)} a round and the quarry ${distanceText(speeds.quarryMilesPerRound * FEET_PER_MILE)}.`,
    );
    let rounds = 0;
    for (; rounds < maxRounds && battle.chasing && !battle.lastOut; rounds++)
      playRound(battle, pursuer, quarry, request, ctx);
    const outcome = battle.lastOut ?? (battle.chasing ? 'undecided' : 'caught');
    return { outcome, rounds, rangeFt: rangeFt(battle, pursuer, quarry), ...speeds };
  },
});

import { chanceToHit, chanceToPass } from '../../../core/captains/estimates';
import { isRunning } from '../../../core/encounter/timers';
import { clamp } from '../../../core/numbers';
import type { SkyshipsContext } from '../../ship/context';
import { archerLimit, skeletonOf } from '../../ship/crew';
import { failsChecks, FEET_PER_MPH, maneuverBonus } from '../../ship/handling';
import { crewState } from '../../ship/state';
import { refuseRam } from '../attacks/ram';
import { ALONGSIDE_FT, COMBAT_RANGE_FT, rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { refuseBroadside } from '../moves/broadside';
import { pilotingBonus, SHAKEN_PENALTY } from '../moves/checks';
import { MAKE_WAY_FT } from '../moves/maneuvers';
import { isMatched, neededFt, speedFt } from '../moves/motion';
import { lacksRun } from '../moves/requirements';
import { against, closeIn, getAway } from './command';
import { Exchange } from './exchange';
import type { Foe } from './foe';

const CHECK_DC = 15;
/** What the next round's fire counts for beside this round's. */
const NEXT_ROUND = 0.6;
/** The chance that a ship whose hands have left the sails sends them back. */
const REMANNED = 0.3;
/** A stunned crew is hit more often, by this share. */
const STUNNED = 0.4;
/** Two veterans who each wait for the other to move would wait for ever, so each takes the risk in one round of these. */
const ROUNDS_OF_PATIENCE = 3;
/** What an admiral's wish for a range is worth, for the whole width of the battle. */
const WORTH_OF_STANCE = 2;
/** Other things being equal, a captain presses on. */
const WORTH_OF_CLOSING = 0.02;

/** The posts and the move for one turn. */
export interface Plan {
  handlers: number;
  move: 'stay' | 'close' | 'back-off' | 'ram' | 'make-way';
  endFt: number;
}

/** Tries each way to post the hands with each move. Nothing in it depends on where the hands are now. */
class Planner {
  readonly best: Plan;
  private bestWorth = -Infinity;
  private readonly exchange: Exchange;
  private readonly nowFt: number;
  private readonly touching: boolean;
  private readonly enemyBonus: number;

  constructor(
    private readonly battle: SkyshipsBattle,
    private readonly ship: SkyshipsShip,
    private readonly foe: Foe,
    private readonly mayRepost: boolean,
    ctx: SkyshipsContext,
  ) {
    this.exchange = new Exchange(ship, foe, ctx);
    this.nowFt = rangeFt(battle, ship, foe.ship);
    this.touching = lacksRun(battle, ship, foe.ship, ctx);
    const shaken = isRunning(foe.ship.state.timers, 'shaken');
    this.enemyBonus = maneuverBonus(ship) - (shaken ? SHAKEN_PENALTY : 0);
    this.best = { handlers: ship.state.handlers, move: 'stay', endFt: this.nowFt };
  }

  /** What the enemy's next ram is expected to cost, where it has a run. */
  private threat(fire: number, hindered: boolean): number {
    const { foe, ship } = this;
    if (foe.isHelpless || refuseRam(foe.ship, ship)) return 0;
    const posts = crewState(foe.ship);
    const chance = chanceToHit(
      this.enemyBonus,
      ship.design.body.ac,
      hindered || posts !== 'full' ? 'disadvantage' : undefined,
    );
    return Math.max(0, this.exchange.ramLoss(fire)) * chance * (posts === 'undercrewed' ? REMANNED : 1);
  }

  private weigh(handlers: number, move: Plan['move'], endFt: number, worth: number): void {
    const wish = this.ship.stance?.range;
    const lean = wish ? (wish === 'near' ? WORTH_OF_STANCE : -WORTH_OF_STANCE) : WORTH_OF_CLOSING;
    const total = worth - (lean * endFt) / COMBAT_RANGE_FT;
    if (total <= this.bestWorth) return;
    this.bestWorth = total;
    this.best.handlers = handlers;
    this.best.move = move;
    this.best.endFt = endFt;
  }

  tryPosts(handlers: number, canManeuver: boolean): void {
    const { battle, ship, foe, exchange, nowFt, touching } = this;
    const { body, crew } = ship.design;
    const { matchup } = exchange;
    const torn = 2 * ship.state.cripplingPoints < body.cripplingPoints;
    const advantage = handlers < body.crewMin || torn ? 'disadvantage' : undefined;
    const bonus = pilotingBonus(ship);
    const mayRam = canManeuver && !refuseRam(ship, foe.ship);
    const moveFt = canManeuver ? matchup.speedFt : FEET_PER_MPH;
    const fireNow = exchange.fire(handlers, nowFt);
    // Rams are weighed only where a move by each ship could bring one about.
    const mayMeet = nowFt <= moveFt + Math.max(0, matchup.enemySpeedFt);
    const fireClose = nowFt === 0 ? fireNow : mayMeet ? exchange.fire(handlers, 0) : 0;
    const threat = mayMeet ? this.threat(fireClose, false) : 0;
    const unopposed = foe.isHelpless || crewState(foe.ship) === 'undercrewed';
    const lead = bonus - this.enemyBonus - (advantage ? 3 : 0);
    const contest = !canManeuver ? 0 : unopposed ? 1 : clamp(0.475 + lead / 22, 0.05, 0.95);
    // Unless it is held off, the enemy closes before it shoots.
    const worthAt = (feet: number, risk: number, heldOff = 0) => {
      const fire = feet === nowFt ? fireNow : exchange.fire(handlers, feet);
      const closedFt = foe.isHelpless ? feet : Math.max(0, feet - matchup.enemySpeedFt);
      const answer = exchange.enemyFire(feet);
      const reply = heldOff * answer + (1 - heldOff) * exchange.enemyFire(closedFt);
      const rammed = feet <= matchup.enemySpeedFt ? risk * (1 - heldOff) : 0;
      return Math.max(fireNow, fire) - reply + NEXT_ROUND * (fire - answer) - rammed;
    };

    // An enemy that comes on under sail has hands at the sails and not at bows, so it pays to let it come.
    const comesOn = !unopposed && foe.ship.lastChangeFt < 0;
    const isPatient = comesOn || battle.round % ROUNDS_OF_PATIENCE !== 0;
    const stays = touching ? worthAt(0, 0) : worthAt(nowFt, threat, contest);
    const farFt = nowFt + moveFt;
    const isExchanging = fireNow > 0 && (nowFt <= crew.bowLongFt || ship.stance?.range === 'far');
    const isIdle = fireNow === 0 || nowFt > crew.bowNormalFt;
    if (isMatched(battle, ship, foe.ship)) return this.weigh(handlers, 'stay', nowFt, stays);
    // Even with nobody at the sails it can give ground, and so draw out the enemy's approach.
    const givesGround = comesOn && !canManeuver && fireNow > 0 && farFt > crew.bowNormalFt && farFt <= crew.bowLongFt;
    if (givesGround) this.weigh(handlers, 'back-off', farFt, stays);
    else if (!isIdle || (isPatient && (touching || isExchanging))) this.weigh(handlers, 'stay', nowFt, stays);

    const nearestFt = Math.max(ALONGSIDE_FT, nowFt - moveFt);
    const crawls = nowFt > crew.bowNormalFt && (nearestFt <= crew.bowNormalFt || !this.mayRepost);
    if (nearestFt < nowFt && (canManeuver || crawls)) {
      const endFt =
        nowFt > crew.bowNormalFt && !body.monster ? Math.max(nearestFt, Math.min(crew.bowNormalFt, moveFt)) : nearestFt;
      this.weigh(handlers, 'close', endFt, worthAt(endFt, threat));
    }
    if (!canManeuver) return;
    if (mayRam && !touching && neededFt(battle, ship, foe.ship, 0) <= moveFt) {
      // A miss leaves the two ships side by side, each with a run at the other.
      const ramChance = chanceToHit(body.monster?.str ?? bonus, foe.design.body.ac, advantage);
      const hit = worthAt(0, 0) + (exchange.ramGain + STUNNED * fireClose);
      this.weigh(handlers, 'ram', 0, ramChance * hit + (1 - ramChance) * worthAt(ALONGSIDE_FT, threat));
    }
    if (touching && moveFt >= MAKE_WAY_FT) {
      const risk = contest * this.threat(fireClose, true) + (1 - contest) * threat;
      this.weigh(handlers, 'make-way', MAKE_WAY_FT, worthAt(MAKE_WAY_FT, risk));
    }
    if (nowFt <= matchup.enemySpeedFt || (ship.stance?.range === 'far' && farFt <= crew.bowLongFt)) {
      const quick = chanceToPass(bonus, CHECK_DC, advantage);
      const worth = quick * worthAt(farFt + 2 * FEET_PER_MPH, threat) + (1 - quick) * worthAt(farFt, threat);
      if (touching || fireNow > 0) this.weigh(handlers, 'back-off', farFt, worth);
    }
  }
}

/** The plan that is worth most. A skeleton crew sails as fast as a full one, but makes its checks badly. */
export function planTurn(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  foe: Foe,
  mayRepost: boolean,
  ctx: SkyshipsContext,
): Plan {
  const planner = new Planner(battle, ship, foe, mayRepost, ctx);
  const { design, state } = ship;
  if (!mayRepost) {
    planner.tryPosts(state.handlers, !failsChecks(ship));
    return planner.best;
  }
  const { crewMin, lengthFt } = design.body;
  const skeleton = skeletonOf(crewMin);
  const unwanted = state.sailors - design.engineCrew - archerLimit(lengthFt);
  if (state.sailors >= crewMin) planner.tryPosts(crewMin, true);
  if (unwanted < crewMin && skeleton < crewMin) planner.tryPosts(skeleton, true);
  if (unwanted < skeleton) planner.tryPosts(0, false);
  return planner.best;
}

export function veteranMove(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  foe: Foe,
  { move, endFt }: Plan,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  const target = foe.ship;
  if (move === 'back-off') return getAway(battle, ship, target);
  if (move === 'close')
    return closeIn(
      battle,
      ship,
      target,
      !ship.design.body.monster && endFt > ALONGSIDE_FT && endFt <= ship.design.crew.bowNormalFt ? endFt : 0,
      ctx,
    );
  if (move !== 'stay') {
    if (neededFt(battle, ship, target, endFt) > speedFt(battle, ship, ctx))
      return closeIn(battle, ship, target, 0, ctx);
    const command = against(ship, move, target);
    if (move === 'make-way') command.hindrance = 'pilot';
    return command;
  }
  if (failsChecks(ship)) return against(ship, 'uncontrolled', target);
  // A hold keeps off a ram. Where none can come, the check is better spent on the engines.
  const safe = foe.isHelpless || lacksRun(battle, ship, target, ctx) || crewState(target) === 'undercrewed';
  const steady = crewState(ship) === 'full' && chanceToPass(pilotingBonus(ship), CHECK_DC) > 0.5;
  return against(ship, safe && steady && !refuseBroadside(battle, ship, target) ? 'broadside' : 'hold', target);
}

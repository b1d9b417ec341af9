import { chanceToHit } from '../../../core/captains/estimates';
import { meanOf } from '../../../core/dice/expression';
import { clamp } from '../../../core/numbers';
import type { SkyshipsContext } from '../../ship/context';
import { archerLimit, skeletonOf } from '../../ship/crew';
import { crewState, engineAt } from '../../ship/state';
import { HALF_COVER } from '../attacks/strike';
import type { SkyshipsShip } from '../battle';
import { arrowAt, crewWorthOf, hullWorthOf, type Matchup, matchupOf, sailorAc } from './appraisal';
import type { Foe } from './foe';

/** An enemy's engines are taken to add this many archers' worth, and to reach this far. */
const ENEMY_ENGINES = { archers: 2, longFt: 480 };

/** The share of its worth that a shot with this chance keeps at a range. Disadvantage squares the chance. */
export const atRange = (feet: number, minFt: number, normalFt: number, longFt: number, chance: number): number =>
  feet <= minFt || feet > longFt ? 0 : feet > normalFt ? chance : 1;

/** What two ships can do to each other in a round, in shares of a victory. */
export class Exchange {
  readonly matchup: Matchup;
  readonly hullWorth: number;
  readonly crewWorth: number;
  readonly ownHullWorth: number;
  /** The chances of an arrow, and of an engine at the hull and at the crew. */
  readonly bowChance: number;
  readonly hullChance: number;
  readonly crewChance: number;
  /** By engine, its plain shot's worth in an average round at normal range. */
  private readonly guns: number[] = [];
  private readonly mostArchers: number;
  private readonly arrow: number;
  private readonly enemyArrow: number;
  private readonly enemyChance: number;
  private readonly enemyArchers: number;

  constructor(
    private readonly ship: SkyshipsShip,
    private readonly foe: Foe,
    ctx: SkyshipsContext,
  ) {
    const { design, state } = ship;
    const { body, crew } = foe.design;
    const bonus = state.crewLevel + state.ballad;
    const { worth, chance } = arrowAt(ship, foe);
    this.matchup = matchupOf(ship, foe, ctx);
    this.hullWorth = hullWorthOf(foe.design, foe.hp);
    this.crewWorth = crewWorthOf(foe.design, foe.standing);
    this.ownHullWorth = hullWorthOf(design, state.hp);
    this.bowChance = chance;
    this.hullChance = body.monster?.huge === false ? 0 : chanceToHit(bonus, body.ac);
    this.crewChance = ctx.houseRules.is('siege-crew-target', 'forbidden') ? 0 : chanceToHit(bonus, sailorAc(foe, true));
    this.arrow = worth * chance;
    this.mostArchers = archerLimit(design.body.lengthFt);
    for (const { index, roundsPerShot } of design.engines)
      this.guns.push(Math.max(this.atHull(index), this.atCrew(index)) / roundsPerShot);

    const { monster, ac } = design.body;
    this.enemyChance = chanceToHit(
      Math.max(crew.level, design.crew.level),
      monster ? ac : state.crewAc + state.ballad + HALF_COVER,
    );
    const felt = monster ? this.ownHullWorth : crewWorthOf(design, state.standing);
    this.enemyArrow = meanOf(crew.bow) * this.enemyChance * felt;
    // Its engines are taken to need as many hands as the ship's own.
    const atSails = crewState(foe.ship) === 'undercrewed' ? 0 : skeletonOf(body.crewMin);
    this.enemyArchers = clamp(foe.standing - atSails - design.engineCrew, 0, archerLimit(body.lengthFt));
  }

  /** What one hit of an engine's plain shot is worth at the hull and at the crew, with its chance. */
  atHull(engine: number): number {
    return (this.matchup.hullDamage[engine] ?? 0) * this.hullWorth * this.hullChance;
  }

  atCrew(engine: number): number {
    return (this.ship.design.engines[engine]?.meanDamage ?? 0) * this.crewWorth * this.crewChance;
  }

  /** The ship's fire in an average round, with so many hands kept at the sails. */
  fire(handlers: number, feet: number): number {
    const { design, state } = this.ship;
    let free = Math.max(0, state.sailors - handlers);
    let total = 0;
    const chance = this.crewChance || this.hullChance;
    for (const { index, crew, minFt, normalFt, longFt } of design.engines) {
      if (engineAt(state, index).hp === 0 || (crew > 0 && free === 0)) continue;
      free = Math.max(0, free - crew);
      total += atRange(feet, minFt, normalFt, longFt, chance) * (this.guns[index] ?? 0);
    }
    const archers = Math.min(free + state.standing - state.sailors, this.mostArchers);
    return (
      total + archers * this.arrow * atRange(feet, -1, design.crew.bowNormalFt, design.crew.bowLongFt, this.bowChance)
    );
  }

  enemyFire(feet: number): number {
    if (this.foe.standing === 0) return 0;
    const { bowNormalFt, bowLongFt } = this.foe.design.crew;
    const bows = this.enemyArchers * atRange(feet, -1, bowNormalFt, bowLongFt, this.enemyChance);
    const engines = ENEMY_ENGINES.archers * atRange(feet, -1, bowNormalFt, ENEMY_ENGINES.longFt, this.enemyChance);
    return (bows + engines) * this.enemyArrow;
  }

  /** What the ship's ram gains if it hits: the hulls' loss, and the turn that a rammed ship loses. */
  get ramGain(): number {
    const { dealt, recoil } = this.matchup.ram;
    return Math.min(dealt, this.foe.hp) * this.hullWorth - recoil * this.ownHullWorth + this.enemyFire(0);
  }

  /** The same for the enemy's, which costs the ship a round of its `fire`. */
  ramLoss(fire: number): number {
    const { dealt, recoil } = this.matchup.enemyRam;
    return Math.min(dealt, this.ship.state.hp) * this.ownHullWorth - recoil * this.hullWorth + fire;
  }
}

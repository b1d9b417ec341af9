import { isEnemy } from '../../../core/encounter/battle';
import type { WayfarerContext } from '../../data/context';
import { RUN_HEXES } from '../../data/units';
import { BATTLE_ACTIONS } from '../actions';
import type { WayfarerCommand } from '../battle.shapes';
import { recoilOf } from '../hits/weapon-attack';
import type { WayfarerBattle, WayfarerShip } from '../model/ship';
import { hexesBetween } from '../model/space';
import { statusThat } from '../model/statuses';
import { Battery } from './battery';
import { type Estimate, guessFigures, guessSpeed, knownFigures } from './estimate';
import { choosePlan, type Plan } from './plan';
import { type ArmWorth, worthsOf } from './worth';

/** The nearest enemy; of equals, the most damaged that the captain knows of. */
function quarryOf(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): WayfarerShip | undefined {
  let quarry: WayfarerShip | undefined;
  let least = Infinity;
  for (const other of battle.ships) {
    if (!isEnemy(ship, other)) continue;
    if (battle.ships.length === 2 || other.index === ship.stance?.target) return other;
    // A veteran goes a little out of its way to finish a ship off.
    const health = ctx.hides(other) ? 1 : other.hp / other.maxHp;
    const score = hexesBetween(ship, other) + health * (ship.skill === 'green' ? 0.9 : ship.speed);
    if (score >= least) continue;
    quarry = other;
    least = score;
  }
  return quarry;
}

/** A ship, its chosen enemy, and what the captain makes of them. The target's own figures may be read only if it is not `isBlind`. */
export class Duel {
  readonly isGreen: boolean;
  readonly isBlind: boolean;
  readonly isObscured: boolean;
  readonly hexes: number;
  readonly foe: Estimate;
  readonly own: Battery;
  /** The ram, blades or claws that are most worth a charge. */
  melee: ArmWorth | undefined = undefined;
  private theirBattery: Battery | undefined = undefined;
  private chosenPlan: Plan | undefined = undefined;

  constructor(
    readonly battle: WayfarerBattle,
    readonly ship: WayfarerShip,
    readonly target: WayfarerShip,
    readonly ctx: WayfarerContext,
  ) {
    this.isGreen = ship.skill === 'green';
    this.isBlind = ctx.hides(target);
    this.isObscured = !!statusThat(target, 'obscures');
    this.hexes = hexesBetween(ship, target);
    this.foe = this.isBlind ? guessFigures(target, ship, ctx) : knownFigures(target.design);
    this.own = new Battery(ship, worthsOf(ship.design, this.foe), ship.speed);
    for (const worth of this.own.usable)
      if (!worth.isSiege && worth.plain > (this.melee?.plain ?? 0) && this.mayCharge(worth)) this.melee = worth;
  }

  /** With no enemy left the ship faces itself, which leaves it only its chores. */
  static of(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): Duel {
    return new Duel(battle, ship, quarryOf(battle, ship, ctx) ?? ship, ctx);
  }

  /** The enemy's weapons, in this ship's hit points. Hidden ones are taken to be like its own. */
  get theirs(): Battery {
    if (this.theirBattery) return this.theirBattery;
    const { ship, target, isBlind, ctx } = this;
    const model = isBlind ? ship : target;
    const speed = isBlind ? guessSpeed(target, ship, ctx) : target.speed;
    return (this.theirBattery = new Battery(model, worthsOf(model.design, knownFigures(ship.design)), speed));
  }

  /** What the enemy can do to the ship before its next turn. */
  get incoming(): number {
    return this.theirs.worthAt(this.hexes, this.theirs.speed, !this.isBlind);
  }

  /** The share of the enemy's hit points that the ship takes in a round. */
  get pace(): number {
    return this.own.firepower() / (this.isBlind ? this.foe.hp : this.target.hp);
  }

  get plan(): Plan {
    return (this.chosenPlan ??= choosePlan(this));
  }

  /** A command in one fast shape. */
  command(action: string, character?: string, target?: string, option?: string, weapon?: string): WayfarerCommand {
    return { ship: this.ship.key, action, character, target, option, weapon };
  }

  ifAllowed(command: WayfarerCommand): WayfarerCommand | undefined {
    return BATTLE_ACTIONS[command.action]?.refuse?.(this.battle, this.ship, command, this.ctx) ? undefined : command;
  }

  private mayCharge(worth: ArmWorth): boolean {
    const { ship, foe, ctx } = this;
    if (worth.arm.kind !== 'claws' && ship.speed < RUN_HEXES) return false;
    const recoil = worth.arm.kind === 'ram' ? recoilOf(ship, foe.tonnage, ctx) - ship.threshold : 0;
    return recoil < ship.hp && (ship.tactics === 'ram' || recoil / ship.hp < worth.aimed / foe.hp);
  }
}

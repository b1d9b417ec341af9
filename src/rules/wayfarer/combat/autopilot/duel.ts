import { isEnemy, wantsToFlee } from '../../../core/encounter/battle';
import { sumOf } from '../../../core/numbers';
import type { WayfarerContext } from '../../data/context';
import { BATTLE_ACTIONS } from '../actions';
import type { WayfarerCommand } from '../battle.shapes';
import { recoilOf, RUN_HEXES } from '../hits/weapon-attack';
import { handsStanding } from '../model/hands';
import { type Gun, isCreature, personOf, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { hexesBetween } from '../model/space';
import { Battery, isUsable } from './battery';
import { type Estimate, estimateOf, knownFigures, speedOf } from './estimate';
import { type ArmWorth, worthsOf } from './worth';

/** Weapons that would take longer than this to win are of no use. */
const HOPELESS_ROUNDS = 80;
/** A veteran boards unbidden only with this chance in the deck fight, and runs from a fight with less than the other. */
const SAFE_BOARDING = 0.65;
const LOST_CAUSE = 0.01;
/** A character is worth this many times their hit points in hands. */
const CHARACTER_WEIGHT = 2;

/** The nearest enemy; of equals, the most damaged that the captain knows of. */
function quarryOf(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): WayfarerShip | undefined {
  let quarry: WayfarerShip | undefined;
  let least = Infinity;
  for (const other of battle.ships) {
    if (!isEnemy(ship, other)) continue;
    if (other.index === ship.stance?.target) return other;
    // A veteran goes a little out of its way to finish a ship off.
    const health = ctx.hides(other) ? 1 : other.hp / other.maxHp;
    const score = hexesBetween(ship, other) + health * (ship.skill === 'green' ? 0.9 : ship.speed);
    if (score >= least) continue;
    quarry = other;
    least = score;
  }
  return quarry;
}

function deckStrength(ship: WayfarerShip): number {
  if (isCreature(ship)) return CHARACTER_WEIGHT * ship.hp;
  const characters = sumOf(ship.vitals, (soul) => (personOf(ship, soul).named ? soul.hp : 0));
  return handsStanding(ship) * ship.design.crew.hp + CHARACTER_WEIGHT * characters;
}

/** By Lanchester's square law. */
const chanceOfWinning = (own: number, other: number): number => own ** 2 / (own ** 2 + other ** 2 || 1);

export type Plan = 'flee' | 'board' | 'charge' | 'shoot';

/** A ship, its chosen enemy, and what the captain makes of them. Only this and `estimate.ts` tell a hidden enemy's figures. */
export class Duel {
  readonly isGreen: boolean;
  readonly isBlind: boolean;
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
    this.hexes = hexesBetween(ship, target);
    this.foe = estimateOf(target, ship, ctx);
    this.own = new Battery(ship, worthsOf(ship.design, this.foe), ship.speed);
    for (const gun of ship.guns) {
      const worth = this.own.of(gun);
      if (worth.arm.kind !== 'siege' && worth.plain > (this.melee?.plain ?? 0) && this.mayCharge(gun, worth))
        this.melee = worth;
    }
  }

  /** With no enemy left the ship faces itself, which leaves it only its chores. */
  static of(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): Duel {
    return new Duel(battle, ship, quarryOf(battle, ship, ctx) ?? ship, ctx);
  }

  /** The enemy's weapons, in this ship's hit points. Hidden ones are taken to be like its own. */
  get theirs(): Battery {
    const { ship, target, ctx } = this;
    const model = this.isBlind ? ship : target;
    const worths = this.theirBattery?.worths ?? worthsOf(model.design, knownFigures(ship.design));
    return (this.theirBattery ??= new Battery(model, worths, speedOf(target, ship, ctx)));
  }

  /** What the enemy can do to the ship before its next turn. */
  get incoming(): number {
    return this.theirs.worthAt(this.hexes, this.theirs.speed, !this.isBlind);
  }

  get plan(): Plan {
    return (this.chosenPlan ??= this.choosePlan());
  }

  /** A command in one fast shape. */
  command(action: string, character?: string, target?: string, option?: string, weapon?: string): WayfarerCommand {
    return { ship: this.ship.key, action, character, target, option, weapon };
  }

  ifAllowed(command: WayfarerCommand): WayfarerCommand | undefined {
    return BATTLE_ACTIONS[command.action]?.refuse?.(this.battle, this.ship, command, this.ctx) ? undefined : command;
  }

  private mayCharge(gun: Gun, worth: ArmWorth): boolean {
    const { ship, foe, ctx } = this;
    if (!isUsable(ship, gun, worth) || (worth.arm.kind !== 'claws' && ship.speed < RUN_HEXES)) return false;
    const recoil = worth.arm.kind === 'ram' ? recoilOf(ship, foe.tonnage, ctx) - ship.threshold : 0;
    return recoil < ship.hp && (ship.tactics === 'ram' || recoil / ship.hp < worth.aimed / foe.hp);
  }

  private choosePlan(): Plan {
    const { ship, target, foe, melee, isBlind } = this;
    if (wantsToFlee(ship, ship.hp)) return 'flee';
    const mayBoard = !ship.design.statBlock && handsStanding(ship) > 0;
    if (ship.tactics === 'board' && !ship.design.statBlock) return 'board';
    const guns = this.own.firepower(true);
    const charge = melee ? melee.plain * melee.attacksPerRound : 0;
    const fight = melee && (ship.tactics === 'ram' || charge > (this.isGreen ? guns : guns / 2)) ? 'charge' : 'shoot';
    const ours = (guns + charge) / (isBlind ? foe.hp : target.hp);
    const isHarmless = ours * HOPELESS_ROUNDS < 1;
    if (isBlind || this.isGreen) return isHarmless && ship.hp < ship.maxHp && this.mayRun() ? 'flee' : fight;
    const theirs = this.theirs.firepower() / ship.hp;
    const isSafe = theirs * HOPELESS_ROUNDS < 1;
    const byWeapons = isHarmless ? 0 : chanceOfWinning(ours, theirs);
    if (mayBoard && ship.guns.length > 0 && byWeapons < SAFE_BOARDING) {
      const onDeck = chanceOfWinning(deckStrength(ship), deckStrength(target));
      if (onDeck >= (isHarmless ? 0.5 : SAFE_BOARDING)) return 'board';
    }
    const runs = isHarmless ? this.mayRun() : byWeapons < LOST_CAUSE && ship.speed > this.theirs.speed;
    return runs && !isSafe ? 'flee' : fight;
  }

  /** A ship that never had weapons runs only from a slower one. */
  private mayRun(): boolean {
    return this.ship.guns.length > 0 || this.ship.speed > this.theirs.speed;
  }
}

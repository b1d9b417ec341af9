import type { Context } from '../context';
import { PlayDice } from '../dice/play-dice';
import type { Battle, Combatant } from '../encounter/battle';
import type { Combat, Strength } from '../encounter/combat';
import { Encounter, type Snapshot } from '../encounter/encounter';
import { copyWithoutDesigns } from '../encounter/muster';
import type { BareCommand } from '../encounter/setup.shapes';
import { playContext } from '../play-context';
import { PairedDice } from './paired-dice';
import type { Stance } from './stance';

const WORK_PER_SHIP_COPIED = 5;
const USUAL_CREW_WORTH = 1 / 3;
/** A wreck that doubles its few hit points is not twice as strong. */
const MOST_MENDED = 1.2;

/** A way to go on: a command, and then the veteran's own under a stance. */
export interface Plan {
  command: BareCommand;
  stance?: Stance;
}

/** How one imagined battle went for a side. Hull points are counted from where it began. */
export interface Result {
  won: boolean;
  lost: boolean;
  dealt: number;
  taken: number;
  /** The share of its strength that the side kept, less that of its enemies: from about -1 to 1. */
  margin: number;
}

/** Plays on from one position many times, with a veteran on every ship. */
export class Rollouts {
  private readonly designs: unknown[];
  private readonly before: Required<Strength>[];
  private readonly actions: string[];
  private readonly paired: Combat;
  private dice = new PairedDice(0);

  constructor(
    combat: Combat,
    private readonly from: Snapshot,
    private readonly viewer: Combatant,
    private readonly ctx: Context,
    /** How many rounds to look ahead. */
    private readonly rounds = Infinity,
  ) {
    this.designs = from.battle.ships.map(({ design }) => design);
    this.before = from.battle.ships.map((ship) => ({ hp: 0, crew: 0, ...combat.strengthOf(ship) }));
    this.actions = Object.keys(combat.actions);
    this.paired = {
      ...combat,
      autopilot: (battle, ship, seen) => this.withDice(ship, combat.autopilot(battle, ship, seen)),
      advance: (battle, seen) => {
        this.dice.beginStep(-1 - battle.round);
        combat.advance(battle, seen);
      },
    };
  }

  /** Runs with one number meet the same dice. */
  play({ command, stance }: Plan, run: number): Result {
    const { ctx, viewer, designs } = this;
    ctx.budget.spend(WORK_PER_SHIP_COPIED * designs.length);
    const snapshot = copyWithoutDesigns(this.from);
    const { battle } = snapshot;
    battle.maxRounds = Math.min(battle.maxRounds, battle.round + this.rounds);
    for (const ship of battle.ships) {
      Object.assign(ship, { autopilot: true, skill: ship.skill === 'green' ? 'green' : 'veteran' });
      ship.stance = ship.index === viewer.index ? stance : undefined;
    }
    this.dice = new PairedDice(run);
    const encounter = Encounter.resume(
      this.paired,
      snapshot,
      designs,
      playContext(ctx, new PlayDice(this.dice, ctx.budget), ctx.budget),
      [],
      true,
    );
    encounter.playOnAutopilot(this.withDice(viewer, command));
    return this.resultOf(encounter.battle);
  }

  private withDice({ index }: Combatant, command: BareCommand): BareCommand {
    this.dice.beginStep(index * this.actions.length + this.actions.indexOf(command.action));
    return command;
  }

  /** The share of its strength that a ship has kept. */
  private keptBy(ship: Combatant, before: Required<Strength>): number {
    if (ship.out !== undefined) return 0;
    const { hp = 0, crew = 0 } = this.paired.strengthOf(ship);
    const crewWorth = before.crew > 0 ? (this.paired.crewWorth ?? USUAL_CREW_WORTH) : 0;
    const hull = before.hp > 0 ? Math.min(MOST_MENDED, Math.max(0, hp) / before.hp) : 1;
    return ((1 - crewWorth) * hull + (crewWorth * crew) / (before.crew || 1)) * (this.paired.fitnessOf?.(ship) ?? 1);
  }

  private resultOf({ ships, outcome }: Battle): Result {
    const { side } = this.viewer;
    const tallies = [0, 1].map(() => ({ size: 0, hpLost: 0, kept: 0 }));
    for (const ship of ships) {
      const before = this.before[ship.index];
      const tally = tallies[ship.side === side ? 0 : 1];
      if (!before || !tally || this.from.battle.ships[ship.index]?.out !== undefined) continue;
      const size = Math.max(1, before.hp);
      tally.size += size;
      tally.hpLost += before.hp - Math.max(0, this.paired.strengthOf(ship).hp ?? 0);
      tally.kept += size * this.keptBy(ship, before);
    }
    const [ours, theirs] = tallies.map(({ size, hpLost, kept }) => ({ hpLost, share: kept / (size || 1) }));
    return {
      won: outcome?.winner === side,
      lost: outcome?.winner !== undefined && outcome.winner !== side,
      dealt: theirs?.hpLost ?? 0,
      taken: ours?.hpLost ?? 0,
      margin: (ours?.share ?? 0) - (theirs?.share ?? 0),
    };
  }
}

import type { Context } from '../context';
import { PlayDice } from '../dice/play-dice';
import type { Battle, Combatant } from '../encounter/battle';
import type { Combat } from '../encounter/combat';
import { Encounter, type Snapshot } from '../encounter/encounter';
import { copyWithoutDesigns } from '../encounter/muster';
import type { BareCommand } from '../encounter/setup.shapes';
import { playContext } from '../play-context';
import { PairedDice } from './paired-dice';
import type { Stance } from './stance';

const WORK_PER_SHIP_COPIED = 5;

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
  /** The share of its strength that the side kept, less that of its enemies: from -1 to 1. */
  margin: number;
}

/** Plays on from one position many times, with a veteran on every ship. */
export class Rollouts {
  private readonly designs: unknown[];
  private readonly before: { hp: number; crew: number }[];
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
    const autopilot: Combat['autopilot'] = (battle, ship, seen) => {
      this.dice.beginTurn(battle.round, ship.index);
      return combat.autopilot(battle, ship, seen);
    };
    this.paired = { ...combat, autopilot };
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
    this.dice.beginTurn(battle.round, viewer.index);
    const encounter = Encounter.resume(
      this.paired,
      snapshot,
      designs,
      playContext(ctx, new PlayDice(this.dice, ctx.budget), ctx.budget),
      [],
      true,
    );
    encounter.playOnAutopilot(command);
    return this.resultOf(encounter.battle);
  }

  private resultOf({ ships, outcome }: Battle): Result {
    const { side } = this.viewer;
    const tallies = [0, 1].map(() => ({ hpBefore: 0, hpLost: 0, kept: 0 }));
    for (const ship of ships) {
      const before = this.before[ship.index];
      const tally = tallies[ship.side === side ? 0 : 1];
      if (!before || !tally || this.from.battle.ships[ship.index]?.out !== undefined) continue;
      const { hp = 0, crew = 0 } = this.paired.strengthOf(ship);
      const left = Math.max(0, hp);
      tally.hpBefore += before.hp;
      tally.hpLost += before.hp - left;
      if (ship.out === undefined)
        tally.kept +=
          left * (this.paired.fitnessOf?.(ship) ?? 1) * (before.crew > 0 ? (1 + crew / before.crew) / 2 : 1);
    }
    const [ours, theirs] = tallies.map(({ hpBefore, hpLost, kept }) => ({ hpLost, share: kept / (hpBefore || 1) }));
    return {
      won: outcome?.winner === side,
      lost: outcome?.winner !== undefined && outcome.winner !== side,
      dealt: theirs?.hpLost ?? 0,
      taken: ours?.hpLost ?? 0,
      margin: (ours?.share ?? 0) - (theirs?.share ?? 0),
    };
  }
}

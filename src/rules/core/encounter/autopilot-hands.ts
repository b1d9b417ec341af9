import type { Context } from '../context';
import type { Character } from '../people/character.shapes';
import { seededContext } from '../play-context';
import { type Battle, type Combatant, decided, shipNamed } from './battle';
import type { Combat } from './combat';
import { actionOf } from './commands';
import { copyOfBattle } from './muster';
import type { BareCommand } from './setup.shapes';
import { type CrewCommand, dutyOf, isAtAnyOf, isPersonal } from './stations';
import { WORK_PER_SHIP_COPIED, workPerStepIn } from './work';

/** The hands of a ship whose entrant has `hands: "autopilot"`. They take those of the autopilot's commands that are no player's. */
export class AutopilotHands {
  constructor(
    private readonly combat: Combat,
    private readonly players: readonly Character[],
    private readonly ctx: Context,
    private readonly spec: object | undefined,
  ) {}

  get haveTheHelm(): boolean {
    return !this.players.some((player) => isAtAnyOf(player, ['helm']));
  }

  /** The autopilot's very next command, if it is theirs. */
  dueNow(battle: Battle, ship: Combatant): BareCommand | undefined {
    return this.ownForm(battle, ship, this.combat.autopilot(battle, ship, this.quiet(), this.spec));
  }

  /** Their next command, if the players do no more. What the autopilot would have players do first is played in a copy. */
  dueAtLast(battle: Battle, ship: Combatant): BareCommand | undefined {
    const { combat, ctx } = this;
    const quiet = this.quiet();
    ctx.budget.spend(WORK_PER_SHIP_COPIED * battle.ships.length);
    const trial = copyOfBattle(battle);
    const double = shipNamed(trial, ship.key, '');
    while (combat.waitingOn(trial).includes(double) && !trial.outcome && !decided(trial)) {
      ctx.budget.spend(workPerStepIn(combat, trial));
      const command = combat.autopilot(trial, double, quiet, this.spec);
      const own = this.ownForm(battle, ship, command);
      if (own || command.action === 'end-turn') return own;
      actionOf(combat, command).apply(trial, double, command, quiet);
    }
    return undefined;
  }

  /** The command with no player in it, if it is for a station that nobody holds and is legal now. */
  private ownForm(battle: Battle, ship: Combatant, command: CrewCommand): BareCommand | undefined {
    const { combat, players, ctx } = this;
    const duty = dutyOf(ctx.catalog, command.action);
    if (duty.group === 'turn' || duty.group === 'leave') return undefined;
    const { character, ...unnamed } = command;
    const isByPlayer = players.some(({ key }) => key === character);
    const isHeld = players.some((player) => isAtAnyOf(player, duty.stations));
    // A person's own action that names nobody may fall to the pilot, who may be a player.
    if (isPersonal(duty) ? isByPlayer || character === undefined : isHeld) return undefined;
    const own = isByPlayer ? unnamed : command;
    return actionOf(combat, own).refuse?.(battle, ship, own, ctx) ? undefined : own;
  }

  private quiet(): Context {
    const { ctx } = this;
    return { ...seededContext(ctx, '', ctx.budget), hides: ctx.hides };
  }
}

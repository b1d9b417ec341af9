import type { Character } from '../people/character.shapes';
import { AutopilotHands } from './autopilot-hands';
import { type Combatant, decided, hiddenFrom } from './battle';
import type { Combat } from './combat';
import { allAreDone, closingCommand, markDone, openTurn, playersAboard, turnOf } from './party-turn';
import type { BareCommand } from './setup.shapes';
import type { CrewCommand, ShipEntrant } from './stations';
import type { Stepper } from './stepper';

/** The people who share one ship's turn: its players, who each say when they are done, and any hands on autopilot. */
export class Party {
  /** `players` are the keys of the characters who have one, where that is known. */
  constructor(
    private readonly combat: Combat,
    private readonly stepper: Stepper,
    private readonly ship: Combatant,
    private readonly entrant: ShipEntrant | undefined,
    private readonly players?: readonly string[],
  ) {}

  /** What to run for a checked command. One person's `end-turn` runs nothing, until it is the last that was awaited. */
  commandDue(command: CrewCommand): BareCommand | undefined {
    if (command.action !== 'end-turn' || command.character === undefined) return command;
    const { combat, stepper, ship, entrant } = this;
    const { battle, ctx } = stepper;
    markDone(battle, ship, entrant, command.character, ctx);
    const isLast = allAreDone(battle, ship, entrant, playersAboard(entrant, this.players));
    return isLast ? closingCommand(combat, battle, ship) : undefined;
  }

  /** Has the hands work before the turn ends, and answers whether the command may still run. If not, `playOn` sees to it. */
  clearFor({ action }: BareCommand): boolean {
    const { stepper, ship, entrant } = this;
    if (action !== 'end-turn' || entrant?.hands !== 'autopilot') return true;
    const players = playersAboard(entrant, this.players);
    const hands = this.handsBeside(players);
    openTurn(stepper.battle, ship).closingFor = players.map(({ key }) => key);
    while (this.isAwaited()) {
      const command = hands.dueAtLast(stepper.battle, ship);
      if (!command) return true;
      this.runBlind(command);
    }
    return false;
  }

  /** Runs what is due with no command: the end of a turn that a question held up, or the work at an empty helm. */
  playOn(): boolean {
    const { combat, stepper, ship, entrant } = this;
    if (entrant?.hands !== 'autopilot') return false;
    const closingFor = turnOf(stepper.battle, ship)?.closingFor;
    if (closingFor) {
      const command = { ship: ship.key, action: 'end-turn' };
      if (new Party(combat, stepper, ship, entrant, closingFor).clearFor(command)) stepper.run(command);
      return true;
    }
    const hands = this.handsBeside(playersAboard(entrant));
    const command = hands.haveTheHelm ? hands.dueNow(stepper.battle, ship) : undefined;
    if (command) this.runBlind(command);
    return command !== undefined;
  }

  /** The hands know no more of the enemy than their side does. */
  private handsBeside(players: readonly Character[]): AutopilotHands {
    return new AutopilotHands(
      this.combat,
      players,
      { ...this.stepper.ctx, hides: hiddenFrom(this.ship) },
      this.entrant?.ship,
    );
  }

  private runBlind(command: BareCommand): void {
    const { stepper, ship } = this;
    stepper.lookThrough(ship);
    stepper.run(command);
    stepper.lookThrough(undefined);
  }

  private isAwaited(): boolean {
    const { battle, pending } = this.stepper;
    return !pending && !battle.outcome && !decided(battle) && this.combat.waitingOn(battle).includes(this.ship);
  }
}

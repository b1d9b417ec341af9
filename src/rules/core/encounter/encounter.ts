import type { Context } from '../context';
import type { Roll } from '../dice/dice.shapes';
import { GivenSource, refuseImpossible } from '../dice/given-source';
import type { PlayDice } from '../dice/play-dice';
import { PlayersDice } from '../dice/players-dice';
import type { DiceSource } from '../dice/sources';
import { notAllowed } from '../problem';
import { insist } from '../refusal';
import { askForDice, hasDeclaredEarly, spareDice } from './ask-for-dice';
import { type Battle, type Combatant, decided, shipNamed, hiddenFrom } from './battle';
import type { Action, Combat } from './combat';
import {
  actionId,
  ANSWERS,
  type Option,
  optionsIn,
  refuseOutOfTurn,
  refuseUnread,
  asSeenBy,
  type KnownCatalog,
} from './commands';
import { bareBattle, jsonWithoutDesigns, withDesigns } from './muster';
import {
  answersTo,
  type Answer,
  choiceIn,
  leaveNeeded,
  mustAnswerFirst,
  onlyGameMaster,
  type Pending,
  type Step,
  verdictOn,
} from './pending';
import type { BareCommand, Setup } from './setup.shapes';
import type { Question } from './state.shapes';
import { WORK_PER_SHIP_COPIED, workPerStepIn } from './work';

const NO_ANSWERS: readonly (string | null)[] = [];

export const DICE_DROPPED = 'Some of your rolls turned out not to be needed, and were dropped.';

export type PlayContext = Context & { dice: PlayDice };

const SNAPSHOT_FORMAT = 2;

/** All that must be stored to play on, besides the setup and the position of the dice. */
export interface Snapshot {
  /** Left out in format 1. */
  format?: typeof SNAPSHOT_FORMAT;
  battle: Battle;
  pending?: Pending;
  /** The dice that players sent with their declarations, which wait for the round to be resolved. */
  declaredDice?: Roll[];
}

const isOnAutopilot = (ship: Combatant): boolean => ship.autopilot;

class Pause extends Error {
  constructor(readonly question: Question) {
    super(question.text);
  }
}

/**
 * The loop that every book shares: refuse or apply a command, then play automatic phases and the autopilot until a
 * person must act or the battle ends. After a throw the battle may be half changed, and must be dropped.
 */
export class Encounter {
  readonly ctx: PlayContext;
  private readonly workPerStep: number;
  private answers = NO_ANSWERS;
  private asked = 0;
  private trusted = false;
  /** Set while a player's command runs. */
  private hides: Context['hides'] | undefined = undefined;
  private playersDice: PlayersDice | undefined = undefined;
  private declaredDice: Roll[] | undefined = undefined;

  private constructor(
    readonly combat: Combat,
    public battle: Battle,
    private pending: Pending | undefined,
    ctx: PlayContext,
  ) {
    this.ctx = {
      ...ctx,
      ask: (question, autopilotChoice) => this.ask(question, autopilotChoice),
      hides: (ship) => this.hides?.(ship) ?? false,
    };
    ctx.dice.nameRollers();
    this.workPerStep = workPerStepIn(combat, battle);
    this.adopt(battle);
  }

  /** `designs` come from `buildDesigns`. A `trusted` autopilot's commands are not checked against the rules again. */
  static start(
    combat: Combat,
    setup: Setup,
    designs: readonly unknown[],
    ctx: PlayContext,
    trusted = false,
  ): Encounter {
    const bare = bareBattle(setup, designs);
    ctx.dice.nameRollers();
    // What belongs to no ship, such as the wind, is rolled by the first.
    ctx.dice.handTo(bare.ships[0]);
    const encounter = new Encounter(combat, combat.start(bare, setup, ctx), undefined, ctx);
    encounter.trusted = trusted;
    encounter.settle();
    return encounter;
  }

  /** Takes the snapshot over, and changes it in play. */
  static resume(
    combat: Combat,
    { format, battle, pending, declaredDice }: Snapshot,
    designs: readonly unknown[],
    ctx: PlayContext,
  ): Encounter {
    withDesigns(battle, designs);
    if (format === undefined) combat.upgrade?.(battle, ctx);
    const encounter = new Encounter(combat, battle, pending, ctx);
    encounter.declaredDice = declaredDice;
    return encounter;
  }

  /** The encounter's own objects, not a copy. */
  get live(): Snapshot {
    return { format: SNAPSHOT_FORMAT, battle: this.battle, pending: this.pending, declaredDice: this.declaredDice };
  }

  /** The same as JSON, with no designs. */
  get snapshot(): string {
    return jsonWithoutDesigns(this.battle, this.live);
  }

  get question(): Question | undefined {
    return this.pending?.question;
  }

  /**
   * Problems point into the command. `own` dice serve the command and then any automatic phases, where the battle's
   * dice roll the rest. The autopilot never uses them.
   */
  play(sent: BareCommand, own?: GivenSource): void {
    const { dice } = this.ctx;
    const { ship, command } = this.read(sent);
    const battleDice = dice.source;
    dice.source = own ?? battleDice;
    if (ANSWERS.includes(command.action)) this.answer(command, []);
    else {
      this.check(ship, command, this.ctx);
      this.step(command);
    }
    if (own) own.rest ??= battleDice;
    this.settleAfterCommand(battleDice);
    own?.refuseLeftOvers();
  }

  /**
   * The same for a player, who sees only what the ship's side sees. Nothing hidden decides whether the command is refused,
   * `rolls` serve only that ship, and figures of the player's own wait for the game master.
   */
  playForPlayer(sent: BareCommand, known: KnownCatalog, rolls?: readonly Roll[]): void {
    const { combat, battle, ctx } = this;
    const { ship, command } = this.read(sent);
    const battleDice = ctx.dice.source;
    refuseImpossible(rolls ?? []);
    if (ANSWERS.includes(command.action)) {
      if (this.pending?.question.gameMaster) throw onlyGameMaster();
      this.answer(command, spareDice(rolls ?? [], ship));
    } else {
      const seen = asSeenBy(ship, known, ctx);
      const action = this.check(ship, command, seen);
      const dice = rolls ? askForDice(combat, battle, action, command, rolls, seen) : [];
      const leave = leaveNeeded(combat, action, battle, ship, command, seen);
      this.hides = seen.hides;
      this.carryOn({ command, byPlayer: true, leave, dice, rolls: [], answers: NO_ANSWERS });
    }
    const { playersDice } = this;
    this.settleAfterCommand(battleDice);
    if (rolls && playersDice?.unused.length && !this.pending) ctx.warnings.add(DICE_DROPPED);
  }

  /** Hands a ship to the autopilot, which plays on at once if the ship is awaited, or takes it back. */
  switchAutopilot(key: string, enabled: boolean): void {
    const ship = shipNamed(this.battle, key, '/ship');
    this.refuseEnded();
    // The paused step runs again, and must put the same questions to the same ships.
    if (this.pending) throw mustAnswerFirst(this.pending.question, '/ship');
    ship.autopilot = enabled;
    const text = `${ship.name} is now played by ${enabled ? 'the autopilot' : 'the table'}.`;
    this.ctx.events?.add({ ship: key, kind: 'autopilot', rule: this.combat.turnRule, text });
    this.settle();
  }

  /** Ends a battle that is still being fought, with no winner. */
  callOff(): void {
    if (this.battle.outcome) return;
    this.battle.outcome = { reason: 'finished' };
    this.ended();
  }

  options(forPlayer?: KnownCatalog): Option[] {
    if (this.battle.outcome) return [];
    return this.pending ? answersTo(this.pending) : optionsIn(this.combat, this.battle, this.ctx, forPlayer);
  }

  /** The command's ship, and the command with its action's id. */
  private read(sent: BareCommand): { ship: Combatant; command: BareCommand } {
    const ship = shipNamed(this.battle, sent.ship, '/ship');
    const action = actionId(this.combat, sent.action, this.ctx);
    this.refuseEnded();
    return { ship, command: { ...sent, action } };
  }

  private refuseEnded(): void {
    const { outcome } = this.battle;
    if (!outcome) return;
    throw notAllowed(this.combat.turnRule, `The battle has ended (${outcome.reason}). Send no more commands.`, '');
  }

  private actionOf({ action }: BareCommand): Action {
    const found = this.combat.actions[action];
    if (!found) throw new Error(`There is no action ${action}.`);
    return found;
  }

  private check(ship: Combatant, command: BareCommand, ctx: Context): Action {
    const { combat, battle, pending } = this;
    const action = this.actionOf(command);
    refuseUnread(command, command.action, action.takes, combat.turnRule);
    if (pending && command.action !== 'adjust') throw mustAnswerFirst(pending.question, '/action');
    if (!action.anyTime) refuseOutOfTurn(combat, battle, ship);
    insist(action.refuse?.(battle, ship, command, ctx));
    return action;
  }

  private answer(answer: Answer, moreDice: Roll[]): void {
    const { pending, combat, battle, ctx } = this;
    if (!pending)
      throw notAllowed(combat.turnRule, 'No reaction is pending. See options for what may be done.', '/action');
    const { question, command, byPlayer, leave, answers, rolls } = pending;
    const choice = choiceIn(answer, question);
    const dice = [...(pending.dice ?? []), ...moreDice];
    this.pending = undefined;
    if (leave) ctx.events?.add(verdictOn(battle, question, choice !== null));
    if (command && byPlayer) this.hides = hiddenFrom(shipNamed(battle, command.ship, '/ship'));
    if ((leave && choice === null) || !this.stillDue(command)) return;
    this.carryOn({ command, byPlayer, dice, rolls, leave, answers: leave ? answers : [...answers, choice] });
  }

  /** Waits for the next leave that a step needs, or else runs it on the dice and answers that it has so far. */
  private carryOn(step: Step): void {
    const { combat, ctx } = this;
    const { command, rolls, answers, dice = [], leave: [question, ...leave] = [] } = step;
    if (question) return this.waitFor({ ...step, question, leave });
    const awaited = combat.waitingOn(this.battle);
    if (dice.length > 0) ctx.dice.source = this.playersDice = new PlayersDice(dice, ctx.dice.source);
    const { source } = ctx.dice;
    if (rolls.length > 0) ctx.dice.source = new GivenSource(rolls, source, 'replayed');
    this.step(command, answers);
    ctx.dice.source = source;
    if (this.playersDice && command && hasDeclaredEarly(combat, awaited, this.battle, command.ship)) {
      this.declaredDice = [...(this.declaredDice ?? []), ...this.playersDice.stillToCome];
      this.playersDice = undefined;
    }
  }

  private waitFor(pending: Pending): void {
    const { ship, rule, text } = pending.question;
    this.pending = pending;
    this.ctx.events?.add({ ship, kind: 'pending', rule, text });
  }

  /** The game master may have adjusted the battle during the pause, so that the step no longer applies. */
  private stillDue(command: BareCommand | undefined): boolean {
    const { combat, battle, ctx } = this;
    const awaited = combat.waitingOn(battle);
    if (!command) return awaited.length === 0;
    const ship = shipNamed(battle, command.ship, '/ship');
    const action = this.actionOf(command);
    return (action.anyTime || awaited.includes(ship)) && !action.refuse?.(battle, ship, command, ctx);
  }

  /** Whatever dice served the command go on to serve the automatic phases. */
  private settleAfterCommand(battleDice: DiceSource): void {
    const { dice } = this.ctx;
    const commandDice = dice.source;
    dice.source = battleDice;
    this.hides = undefined;
    this.settle(commandDice);
    this.playersDice = undefined;
  }

  private settle(commandDice?: DiceSource): void {
    const { combat, ctx } = this;
    const battleDice = ctx.dice.source;
    while (!this.ended() && !this.pending) {
      const awaited = combat.waitingOn(this.battle);
      if (awaited.length === 0) {
        ctx.dice.source = commandDice ?? battleDice;
        if (this.declaredDice) ctx.dice.source = new PlayersDice(this.declaredDice, ctx.dice.source);
        this.declaredDice = undefined;
        this.step(undefined);
        ctx.dice.source = battleDice;
        continue;
      }
      const ship = awaited.find(isOnAutopilot);
      if (!ship) return;
      ctx.dice.handTo(ship);
      const command = combat.autopilot(this.battle, ship, ctx);
      if (!this.trusted) this.checkAutopilot(ship, command);
      this.step(command);
    }
  }

  private checkAutopilot(ship: Combatant, command: BareCommand): void {
    const refusal = this.actionOf(command).refuse?.(this.battle, ship, command, this.ctx);
    if (refusal) throw new Error(`The autopilot chose ${JSON.stringify(command)}: ${refusal.message}`);
  }

  private ended(): boolean {
    const { battle, combat, ctx } = this;
    const outcome = (battle.outcome ??= decided(battle));
    if (!outcome) return false;
    this.pending = undefined;
    const result = outcome.winner === undefined ? 'undecided' : `with a win for ${outcome.winner}`;
    ctx.events?.add({ kind: 'ended', rule: combat.turnRule, text: `The battle ends ${result}: ${outcome.reason}.` });
    return true;
  }

  private step(command: BareCommand | undefined, answers = NO_ANSWERS): void {
    const { combat, ctx } = this;
    ctx.budget.spend(this.workPerStep);
    this.answers = answers;
    this.asked = 0;
    if (combat.mayReact && !this.pending && this.mayPause()) this.runOrPause(command);
    else this.run(command);
  }

  private mayPause(): boolean {
    for (const ship of this.battle.ships) if (!ship.autopilot && this.combat.mayReact?.(ship)) return true;
    return false;
  }

  private run(command: BareCommand | undefined): void {
    const { battle, ctx } = this;
    const ship = command && shipNamed(battle, command.ship, '/ship');
    ctx.dice.handTo(ship);
    if (command && ship) this.actionOf(command).apply(battle, ship, command, ctx);
    else this.combat.advance(battle, ctx);
  }

  private runOrPause(command: BareCommand | undefined): void {
    const { dice, events, trace, budget } = this.ctx;
    const designs = this.battle.ships.map(({ design }) => design);
    budget.spend(WORK_PER_SHIP_COPIED * designs.length);
    const before = jsonWithoutDesigns(this.battle);
    const marks = { rolls: dice.record?.length, events: events?.events.length ?? 0, trace: trace?.lines.length ?? 0 };
    try {
      this.run(command);
    } catch (thrown) {
      if (!(thrown instanceof Pause)) throw thrown;
      const { question } = thrown;
      this.adopt(withDesigns(JSON.parse(before) as Battle, designs));

      trace?.lines.splice(marks.trace);
      events?.keepFirst(marks.events);
      const rolls = dice.record?.slice(marks.rolls) ?? [];
      const byPlayer = this.hides && true;
      this.waitFor({ question, command, rolls, answers: this.answers, byPlayer, dice: this.playersDice?.stillToCome });
    }
  }

  private ask(question: Question, autopilotChoice: string | undefined): string | undefined {
    if (this.pending || shipNamed(this.battle, question.ship, '').autopilot) return autopilotChoice;
    const answer = this.answers[this.asked++];
    if (answer === undefined) throw new Pause(question);
    // An adjustment during the pause can change what is asked.
    return question.choices?.find(({ id }) => id === answer)?.id;
  }

  private adopt(battle: Battle): void {
    this.battle = battle;
    if (this.ctx.events) this.ctx.events.clock = battle;
  }
}

import type { Context } from '../context';
import type { Roll } from '../dice/dice.shapes';
import { GivenSource } from '../dice/given-source';
import type { PlayDice } from '../dice/play-dice';
import { notAllowed, oneOf } from '../problem';
import { insist } from '../refusal';
import { type Battle, type Combatant, decided, shipNamed } from './battle';
import type { Action, Combat } from './combat';
import { actionId, ANSWERS, type Option, optionsIn, refuseOutOfTurn, refuseUnread } from './commands';
import { bareBattle, jsonWithoutDesigns, withDesigns } from './muster';
import type { BareCommand, Setup } from './setup.shapes';
import type { Question } from './state.shapes';
import { WORK_PER_SHIP_COPIED, workPerStepIn } from './work';

const NO_ANSWERS: readonly (string | null)[] = [];

export type PlayContext = Context & { dice: PlayDice };

/** A step that stopped for a reaction: a command or, without one, an automatic phase. */
interface Pending {
  question: Question;
  command?: BareCommand;
  /** The dice and the answers so far, on which the step runs again. A pass is null. */
  rolls: Roll[];
  answers: readonly (string | null)[];
}

const SNAPSHOT_FORMAT = 2;

/** All that must be stored to play on, besides the setup and the position of the dice. */
export interface Snapshot {
  /** Left out in format 1. */
  format?: typeof SNAPSHOT_FORMAT;
  battle: Battle;
  pending?: Pending;
}

const mustAnswerFirst = ({ rule, ship }: Question, path: string) =>
  notAllowed(rule, `${ship} must first answer with react or pass.`, path);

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

  private constructor(
    readonly combat: Combat,
    public battle: Battle,
    private pending: Pending | undefined,
    ctx: PlayContext,
  ) {
    this.ctx = { ...ctx, ask: (question, autopilotChoice) => this.ask(question, autopilotChoice) };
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
    const encounter = new Encounter(combat, combat.start(bareBattle(setup, designs), setup, ctx), undefined, ctx);
    encounter.trusted = trusted;
    encounter.settle();
    return encounter;
  }

  /** Takes the snapshot over, and changes it in play. */
  static resume(
    combat: Combat,
    { format, battle, pending }: Snapshot,
    designs: readonly unknown[],
    ctx: PlayContext,
  ): Encounter {
    withDesigns(battle, designs);
    if (format === undefined) combat.upgrade?.(battle, ctx);
    return new Encounter(combat, battle, pending, ctx);
  }

  /** The encounter's own objects, not a copy. */
  get live(): Snapshot {
    return { format: SNAPSHOT_FORMAT, battle: this.battle, pending: this.pending };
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
  play(command: BareCommand, own?: GivenSource): void {
    const { combat, battle, ctx } = this;
    const ship = shipNamed(battle, command.ship, '/ship');
    const id = actionId(combat, command.action, ctx);
    this.refuseEnded();
    const battleDice = ctx.dice.source;
    if (own) ctx.dice.source = own;
    if (ANSWERS.includes(id)) this.answer(ship, id, command);
    else this.order(ship, { ...command, action: id });
    ctx.dice.source = battleDice;
    if (own) own.rest ??= battleDice;
    this.settle(own);
    own?.refuseLeftOvers();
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

  options(): Option[] {
    if (this.battle.outcome) return [];
    if (!this.pending) return optionsIn(this.combat, this.battle, this.ctx);
    const { ship, character, choices = [] } = this.pending.question;
    const who = character === undefined ? { ship } : { ship, character };
    const reactions = choices.map(({ id, label }) => ({ label, command: { ...who, action: 'react', reaction: id } }));
    return [...reactions, { label: 'Do not react', command: { ...who, action: 'pass' } }];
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

  private order(ship: Combatant, command: BareCommand): void {
    const { combat, battle, pending, ctx } = this;
    const action = this.actionOf(command);
    refuseUnread(command, command.action, action.takes, combat.turnRule);
    if (pending && command.action !== 'adjust') throw mustAnswerFirst(pending.question, '/action');
    if (!action.anyTime) refuseOutOfTurn(combat, battle, ship);
    insist(action.refuse?.(battle, ship, command, ctx));
    this.step(command);
  }

  private answer(ship: Combatant, id: string, command: BareCommand & { reaction?: string; character?: string }): void {
    const { pending, combat, ctx } = this;
    if (!pending)
      throw notAllowed(combat.turnRule, 'No reaction is pending. See options for what may be done.', '/action');
    const { rule, choices = [], ship: awaited, character } = pending.question;
    refuseUnread(command, id, id === 'react' ? ['character', 'reaction'] : ['character'], rule);
    if (ship.key !== awaited) throw notAllowed(rule, `The reaction is for ${awaited} to decide.`, '/ship');
    if ((command.character ?? character) !== character)
      throw notAllowed(rule, `The reaction is for ${character ?? awaited} to decide.`, '/character');
    const ids = choices.map((choice) => choice.id);
    const choice = id === 'pass' ? null : oneOf('reaction', command.reaction ?? ids[0] ?? '', ids, '/reaction');
    this.pending = undefined;
    if (!this.stillDue(pending.command)) return;
    const source = ctx.dice.source;
    ctx.dice.source = new GivenSource(pending.rolls, source, 'replayed');
    this.step(pending.command, [...pending.answers, choice]);
    ctx.dice.source = source;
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

  private settle(own?: GivenSource): void {
    const { combat, ctx } = this;
    const battleDice = ctx.dice.source;
    while (!this.ended() && !this.pending) {
      const awaited = combat.waitingOn(this.battle);
      if (awaited.length === 0) {
        ctx.dice.source = own ?? battleDice;
        this.step(undefined);
        ctx.dice.source = battleDice;
        continue;
      }
      const ship = awaited.find(isOnAutopilot);
      if (!ship) return;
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
    if (command) this.actionOf(command).apply(battle, shipNamed(battle, command.ship, '/ship'), command, ctx);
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
      this.pending = { question, command, rolls: dice.record?.slice(marks.rolls) ?? [], answers: this.answers };
      trace?.lines.splice(marks.trace);
      events?.keepFirst(marks.events);
      events?.add({ ship: question.ship, kind: 'pending', rule: question.rule, text: question.text });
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

import type { Catalog } from '../catalog/catalog';
import type { Context } from '../context';
import type { Roll } from '../dice/dice.shapes';
import { GivenSource } from '../dice/given-source';

import { PlayersDice } from '../dice/players-dice';
import type { PlayContext } from '../play-context';
import { notAllowed } from '../problem';
import { hasDeclaredEarly } from './ask-for-dice';
import { type Battle, type Combatant, hiddenFrom, shipNamed } from './battle';
import { ChangeTracker } from './change-tracker';
import type { Combat } from './combat';
import { actionOf } from './commands';
import { jsonWithoutDesigns, withDesigns } from './muster';
import { dropEndedTurns } from './party-turn';
import { type Answer, choiceIn, type Pending, type Step, verdictOn } from './pending';
import type { BareCommand } from './setup.shapes';
import type { Question } from './state.shapes';
import { WORK_PER_SHIP_COPIED, workPerStepIn } from './work';

/** A battle, and what waits in it from one command to the next. */
export interface Position {
  battle: Battle;
  pending?: Pending;
  /** The dice that players sent with their declarations, which wait for the round to be resolved. */
  declaredDice?: Roll[];
}

const NO_ANSWERS: readonly (string | null)[] = [];

class Pause extends Error {
  constructor(readonly question: Question) {
    super(question.text);
  }
}

/** Runs one command or automatic phase. A step that asks a person is taken back, and runs again once they answer. */
export class Stepper implements Position {
  readonly ctx: PlayContext & { catalog: Catalog };
  battle: Battle;
  pending: Pending | undefined;
  declaredDice: Roll[] | undefined;
  /** Those that came with the command in hand. */
  playersDice: PlayersDice | undefined = undefined;
  private workPerStep: number;
  private answers = NO_ANSWERS;
  private asked = 0;
  /** Set while a player's or a captain's command runs. */
  private hides: Context['hides'] | undefined = undefined;

  constructor(
    private readonly combat: Combat,
    { battle, pending, declaredDice }: Position,
    ctx: PlayContext,
  ) {
    this.ctx = {
      ...ctx,
      ask: (question, autopilotChoice) => this.ask(question, autopilotChoice),
      hides: (ship) => this.hides?.(ship) ?? false,
    };
    this.battle = battle;
    this.pending = pending;
    this.declaredDice = declaredDice;
    this.workPerStep = workPerStepIn(combat, battle);
    ctx.dice.nameRollers();
    this.follow();
  }

  /** Has the log tell each change from here on. Unless the battle `isKnown`, that begins with all that there is. */
  follow(isKnown = true): void {
    this.ctx.events?.follow(new ChangeTracker(this.combat, this.battle, this.ctx), isKnown);
  }

  /** Once a ship has joined. */
  recountWork(): void {
    this.workPerStep = workPerStepIn(this.combat, this.battle);
  }

  lookThrough(ship: Combatant | undefined): void {
    this.hides = ship && hiddenFrom(ship);
  }

  /** Without a command, the automatic phase that is due. */
  run(command: BareCommand | undefined, answers = NO_ANSWERS): void {
    const { combat, ctx } = this;
    ctx.budget.spend(this.workPerStep);
    this.answers = answers;
    this.asked = 0;
    if (!command && this.declaredDice) {
      ctx.dice.source = this.playersDice = new PlayersDice(this.declaredDice, ctx.dice.source);
      this.declaredDice = undefined;
    }
    if (combat.mayReact && !this.pending && this.mayPause()) this.applyOrPause(command);
    else this.apply(command);
  }

  /** Waits for the next leave that a step needs, or else runs it on the dice and answers that it has so far. */
  carryOn(step: Step, catalog = this.ctx.catalog): void {
    const { combat, ctx } = this;
    const wholeCatalog = ctx.catalog;
    const { command, byPlayer, rolls, answers, dice = [], leave: [question, ...leave] = [] } = step;
    if (question) return this.waitFor({ ...step, question, leave });
    const awaited = combat.waitingOn(this.battle);
    if (dice.length > 0) ctx.dice.source = this.playersDice = new PlayersDice(dice, ctx.dice.source);
    const { source } = ctx.dice;
    if (rolls.length > 0) ctx.dice.source = new GivenSource(rolls, source, 'replayed');
    this.hides = this.hidesFor(command, byPlayer);
    ctx.catalog = catalog;
    this.run(command, answers);
    ctx.catalog = wholeCatalog;
    this.hides = undefined;
    ctx.dice.source = source;
    if (this.playersDice && command && hasDeclaredEarly(combat, awaited, this.battle, command.ship)) {
      this.declaredDice = [...(this.declaredDice ?? []), ...this.playersDice.stillToCome];
      this.playersDice = undefined;
    }
  }

  /** `moreDice` are those of the player who answers. */
  answer(answer: Answer, moreDice: readonly Roll[]): void {
    const { pending, combat, battle, ctx } = this;
    if (!pending)
      throw notAllowed(combat.turnRule, 'No reaction is pending. See options for what may be done.', '/action');
    const { question, leave, answers, dice = [] } = pending;
    const choice = choiceIn(answer, question);
    this.pending = undefined;
    if (leave) ctx.events?.add(verdictOn(battle, question, choice !== null));
    if ((leave && choice === null) || !this.stillDue(pending)) return;
    this.carryOn({ ...pending, dice: [...dice, ...moreDice], answers: leave ? answers : [...answers, choice] });
  }

  private hidesFor(command: BareCommand | undefined, byPlayer = false): Context['hides'] | undefined {
    return command && byPlayer ? hiddenFrom(shipNamed(this.battle, command.ship, '/ship')) : undefined;
  }

  /** The game master may have adjusted the battle during the pause, so that the step no longer applies. */
  private stillDue({ command, byPlayer }: Step): boolean {
    const { combat, battle } = this;
    const awaited = combat.waitingOn(battle);
    if (!command) return awaited.length === 0;
    const ship = shipNamed(battle, command.ship, '/ship');
    const action = actionOf(combat, command);
    const ctx = { ...this.ctx, hides: this.hidesFor(command, byPlayer) ?? this.ctx.hides };
    return (action.anyTime || awaited.includes(ship)) && !action.refuse?.(battle, ship, command, ctx);
  }

  private waitFor(pending: Pending): void {
    const { ship, rule, text } = pending.question;
    this.pending = pending;
    this.ctx.events?.add({ ship, kind: 'pending', rule, text });
  }

  private mayPause(): boolean {
    for (const ship of this.battle.ships) if (!ship.autopilot && this.combat.mayReact?.(ship)) return true;
    return false;
  }

  private apply(command: BareCommand | undefined): void {
    const { combat, battle, ctx } = this;
    const ship = command && shipNamed(battle, command.ship, '/ship');
    const told = ctx.events?.events.length ?? 0;
    ctx.dice.handTo(ship);
    if (command && ship) actionOf(combat, command).apply(battle, ship, command, ctx);
    else combat.advance(battle, ctx);
    if (battle.partyTurns) dropEndedTurns(combat, battle, command);
    ctx.events?.closeStep(told, combat.turnRule);
  }

  private applyOrPause(command: BareCommand | undefined): void {
    const { dice, events, trace, budget } = this.ctx;
    const designs = this.battle.ships.map(({ design }) => design);
    budget.spend(WORK_PER_SHIP_COPIED * designs.length);
    const before = jsonWithoutDesigns(this.battle);
    const marks = { rolls: dice.record?.length, events: events?.events.length ?? 0, trace: trace?.lines.length ?? 0 };
    try {
      this.apply(command);
    } catch (thrown) {
      if (!(thrown instanceof Pause)) throw thrown;
      this.battle = withDesigns(JSON.parse(before) as Battle, designs);
      this.follow();
      events?.keepFirst(marks.events);
      trace?.lines.splice(marks.trace);
      this.waitFor({
        question: thrown.question,
        command,
        rolls: dice.record?.slice(marks.rolls) ?? [],
        answers: this.answers,
        byPlayer: this.hides && true,
        dice: this.playersDice?.stillToCome,
      });
    }
  }

  private ask(question: Question, autopilotChoice: string | undefined): string | undefined {
    if (this.pending || shipNamed(this.battle, question.ship, '').autopilot) return autopilotChoice;
    const answer = this.answers[this.asked++];
    if (answer === undefined) throw new Pause(question);
    // An adjustment during the pause can change what is asked.
    return question.choices?.find(({ id }) => id === answer)?.id;
  }
}

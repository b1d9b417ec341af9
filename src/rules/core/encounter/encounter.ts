import type { Context } from '../context';
import type { GivenSource } from '../dice/given-source';
import type { DiceSource } from '../dice/sources';
import type { PlayContext } from '../play-context';
import { notAllowed } from '../problem';
import { insist } from '../refusal';
import { type Battle, type Combatant, decided, shipNamed } from './battle';
import type { Combat } from './combat';
import {
  actionId,
  actionOf,
  ANSWERS,
  type KnownCatalog,
  type Option,
  optionsOf,
  contextFor,
  refuseOutOfTurn,
  refuseUnread,
} from './commands';
import { bareBattle, jsonWithoutDesigns, withDesigns } from './muster';
import { Party } from './party';
import { type Reachable, reachIn } from './reach';
import { asShipsCommand, type ShipEntrant } from './stations';
import { answersTo, mustAnswerFirst } from './pending';
import type { BareCommand, Setup } from './setup.shapes';
import type { Question } from './state.shapes';
import { type Position, Stepper } from './stepper';

export const SNAPSHOT_FORMAT = 2;

/** All that must be stored to play on, besides the setup and the position of the dice. */
export interface Snapshot extends Position {
  /** Left out in format 1. */
  format?: typeof SNAPSHOT_FORMAT;
}

const isOnAutopilot = (ship: Combatant): boolean => ship.autopilot;

/**
 * The loop that every book shares: refuse or apply a command, then play automatic phases and the autopilot until a
 * person must act or the battle ends. After a throw the battle may be half changed, and must be dropped.
 */
export class Encounter {
  readonly ctx: PlayContext;
  readonly stepper: Stepper;

  private constructor(
    readonly combat: Combat,
    position: Position,
    ctx: PlayContext,
    private readonly starters: readonly ShipEntrant[],
    private readonly trusted = false,
  ) {
    this.stepper = new Stepper(combat, position, ctx);
    this.ctx = this.stepper.ctx;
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
    const encounter = new Encounter(combat, { battle: combat.start(bare, setup, ctx) }, ctx, setup.ships, trusted);
    if (ctx.events) encounter.tellAll('first');
    encounter.settle();
    return encounter;
  }

  /** Takes the snapshot over, and changes it in play. `starters` are the entrants that it began with. */
  static resume(
    combat: Combat,
    snapshot: Snapshot,
    designs: readonly unknown[],
    ctx: PlayContext,
    starters: readonly ShipEntrant[] = [],
    trusted = false,
  ): Encounter {
    withDesigns(snapshot.battle, designs);
    if (snapshot.format === undefined) combat.upgrade?.(snapshot.battle, ctx);
    return new Encounter(combat, snapshot, ctx, starters, trusted);
  }

  get battle(): Battle {
    return this.stepper.battle;
  }

  /** The encounter's own objects, not a copy. */
  get live(): Snapshot {
    const { battle, pending, declaredDice } = this.stepper;
    return { format: SNAPSHOT_FORMAT, battle, pending, declaredDice };
  }

  /** The same as JSON, with no designs. */
  get snapshot(): string {
    return jsonWithoutDesigns(this.battle, this.live);
  }

  get question(): Question | undefined {
    return this.stepper.pending?.question;
  }

  entrantOf({ index }: Combatant): ShipEntrant | undefined {
    return this.starters[index] ?? this.battle.joined?.[index - this.starters.length];
  }

  /**
   * Problems point into the command. `own` dice serve the command and then any automatic phases, where the battle's
   * dice roll the rest. The autopilot never uses them. `players` are the characters aboard who have a player.
   */
  play(sent: BareCommand, own?: GivenSource, players?: readonly string[]): void {
    const { stepper, ctx } = this;
    const { ship, command } = this.read(sent);
    const battleDice = ctx.dice.source;
    const isAnswer = ANSWERS.includes(command.action);
    const party = this.partyOf(ship, players);
    if (!isAnswer) this.check(ship, command, ctx);
    const due = party.commandDue(command);
    const goesOn = due && party.clearFor(due);
    ctx.dice.source = own ?? battleDice;
    if (isAnswer) stepper.answer(command, []);
    else if (goesOn) stepper.run(due);
    if (command.action === 'join') stepper.recountWork();
    if (own) own.rest ??= battleDice;
    this.settle(battleDice);
    own?.refuseLeftOvers();
  }

  /** For a search: plays one of an awaited ship's choices as its captain's own, and goes on. */
  playOnAutopilot(command: BareCommand): void {
    if (this.question) this.stepper.answer(command, []);
    else this.runAutopilot(shipNamed(this.battle, command.ship, '/ship'), command);
    this.settle();
  }

  /** Hands a ship to the autopilot, which plays on at once if the ship is awaited, or takes it back. */
  switchAutopilot(key: string, enabled: boolean): void {
    const ship = shipNamed(this.battle, key, '/ship');
    this.refuseEnded();
    // The paused step runs again, and must put the same questions to the same ships.
    if (this.question) throw mustAnswerFirst(this.question, '/ship');
    ship.autopilot = enabled;
    const text = `${ship.name} is now played by ${enabled ? 'the autopilot' : 'the table'}.`;
    this.ctx.events?.add({ ship: key, kind: 'autopilot', rule: this.combat.turnRule, text, data: { enabled } });
    this.settle();
  }

  /** Ends a battle that is still being fought, with no winner. */
  callOff(): void {
    if (this.battle.outcome) return;
    this.battle.outcome = { reason: 'finished' };
    this.ended();
  }

  /** Has the log's first or last event give every ship in full. */
  tellAll(carrier: 'first' | 'last'): void {
    this.stepper.follow(false);
    this.ctx.events?.catchUp(this.combat.turnRule, carrier);
  }

  options(forPlayer?: KnownCatalog): Option[] {
    const { battle, pending } = this.stepper;
    if (battle.outcome) return [];
    if (pending) return answersTo(pending, this.ctx.catalog);
    const options: Option[] = [];
    for (const ship of this.combat.waitingOn(battle))
      options.push(
        ...optionsOf(this.combat, battle, ship, this.entrantOf(ship), contextFor(ship, this.ctx, forPlayer)),
      );
    return options;
  }

  reach(forPlayer?: KnownCatalog): Reachable[] {
    const { battle, pending } = this.stepper;
    return reachIn(this.combat, battle, !battle.outcome && !pending, this.ctx, forPlayer);
  }

  partyOf(ship: Combatant, players?: readonly string[]): Party {
    return new Party(this.combat, this.stepper, ship, this.entrantOf(ship), players);
  }

  /** The command's ship, and the command with its action's id. */
  read(sent: BareCommand): { ship: Combatant; command: BareCommand } {
    const ship = shipNamed(this.battle, sent.ship, '/ship');
    const action = actionId(this.combat, sent.action, this.ctx);
    this.refuseEnded();
    const takes = this.combat.actions[action]?.takes ?? [];
    return { ship, command: asShipsCommand({ ...sent, action }, takes, this.entrantOf(ship), this.ctx.catalog) };
  }

  private refuseEnded(): void {
    const { outcome } = this.battle;
    if (!outcome) return;
    throw notAllowed(this.combat.turnRule, `The battle has ended (${outcome.reason}). Send no more commands.`, '');
  }

  check(ship: Combatant, command: BareCommand, ctx: Context): void {
    const { combat, battle, question } = this;
    const action = actionOf(combat, command);
    refuseUnread(
      command,
      command.action,
      command.action === 'end-turn' ? [...action.takes, 'character'] : action.takes,
      combat.turnRule,
    );
    if (question && command.action !== 'adjust') throw mustAnswerFirst(question, '/action');
    if (!action.anyTime) refuseOutOfTurn(combat, battle, ship);
    insist(action.refuse?.(battle, ship, command, ctx));
  }

  /** Whatever dice served the command go on to serve the automatic phases. The autopilot rolls the battle's. */
  settle(battleDice: DiceSource = this.ctx.dice.source): void {
    const { combat, stepper, ctx } = this;
    const commandDice = ctx.dice.source;
    while (!this.ended() && !stepper.pending) {
      const awaited = combat.waitingOn(stepper.battle);
      if (awaited.length === 0) {
        ctx.dice.source = commandDice;
        stepper.run(undefined);
        continue;
      }
      const ship = awaited.find(isOnAutopilot);
      ctx.dice.source = battleDice;
      if (!ship) {
        if (awaited.some((one) => this.partyOf(one).playOn())) continue;
        break;
      }
      ctx.dice.handTo(ship);
      this.runAutopilot(ship);
    }
    ctx.dice.source = battleDice;
    stepper.playersDice = undefined;
    ctx.events?.catchUp(combat.turnRule, 'last');
  }

  /** A captain sees, and is refused, only what a player of its ship would. */
  private runAutopilot(ship: Combatant, given?: BareCommand): void {
    const { combat, stepper, ctx } = this;
    stepper.lookThrough(ship);
    const command = given ?? combat.autopilot(stepper.battle, ship, ctx, this.entrantOf(ship)?.ship);
    if (!this.trusted) this.checkAutopilot(ship, command);
    stepper.run(command);
    stepper.lookThrough(undefined);
  }

  private checkAutopilot(ship: Combatant, command: BareCommand): void {
    const refusal = actionOf(this.combat, command).refuse?.(this.battle, ship, command, this.ctx);
    if (refusal) throw new Error(`The autopilot chose ${JSON.stringify(command)}: ${refusal.message}`);
  }

  private ended(): boolean {
    const { battle, combat, ctx } = this;
    const outcome = (battle.outcome ??= decided(battle));
    if (!outcome) return false;
    this.stepper.pending = undefined;
    combat.conclude?.(battle, ctx);
    const result = outcome.winner === undefined ? 'undecided' : `with a win for ${outcome.winner}`;
    const text = `The battle ends ${result}: ${outcome.reason}.`;
    ctx.events?.add({ kind: 'ended', rule: combat.turnRule, text, data: { ...outcome } });
    return true;
  }
}

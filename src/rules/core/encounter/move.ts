import type { Budget } from '../budget';
import type { DiceChoice, DiceMode, Roll } from '../dice/dice.shapes';
import { GivenSource, rollerOf } from '../dice/given-source';
import { PlayDice } from '../dice/play-dice';
import { FixedSource, SeededSource } from '../dice/sources';
import { playContext, seededContext, type TableRules } from '../play-context';
import { Problem } from '../problem';
import type { Combat } from './combat';
import type { Option } from './commands';
import { Encounter, type PlayContext, type Snapshot } from './encounter';
import { EventLog, type LoggedEvent } from './events';
import { buildDesigns } from './muster';
import type { BareCommand, Setup } from './setup.shapes';
import { stateIn } from './state';
import type { EncounterState } from './state.shapes';

/** The dice of a stored battle, and how far they have been used. A `mode` takes the place of the seed. */
export interface BattleDice {
  seed: string;
  position: number;
  mode?: DiceMode;
}

/** One thing that is done to a stored battle. */
export type Move =
  | { kind: 'start'; commands?: BareCommand[]; dice?: DiceChoice }
  | { kind: 'command'; command: BareCommand; dice?: DiceChoice }
  | { kind: 'autopilot'; ship: string; enabled: boolean }
  | { kind: 'undo'; toVersion: number }
  | { kind: 'finish' }
  | { kind: 'look' };

/** A move and the battle that it is made in, as plain data, which any thread can play any number of times. */
export interface MoveOrder {
  move: Move;
  /** A `Snapshot` as JSON. The start has none. */
  snapshot?: string;
  dice: BattleDice;
  lastEventId: number;
}

export interface Played {
  snapshot: string;
  /** The same as objects, unless another thread played it. */
  live?: Snapshot;
  dice: BattleDice;
  state: EncounterState;
  events: LoggedEvent[];
  options: Option[];
  autopilot: string[];
  warnings: string[];
}

/** What never changes in a battle. */
export class Battlefield {
  private built?: { designs: unknown[]; warnings: string[] };
  private kept?: Pick<Played, 'snapshot' | 'live'>;

  constructor(
    readonly combat: Combat,
    readonly rules: TableRules,
    readonly setup: Setup,
  ) {}

  /** The ships are built when they are first needed, so that a log can be read without them. */
  ships(budget: Budget) {
    if (this.built) return this.built;
    const ctx = seededContext(this.rules, '', budget);
    return (this.built = { designs: buildDesigns(this.combat, this.setup, ctx), warnings: [...ctx.warnings] });
  }

  /**
   * Spares the next move the parsing of this snapshot. That move changes its objects, which the state may share, so
   * call this only when the state is about to be sent.
   */
  keep({ snapshot, live }: Played): void {
    this.kept = { snapshot, live };
  }

  resume(snapshot: string, ctx: PlayContext): Encounter {
    const live = (this.kept?.snapshot === snapshot && this.kept.live) || (JSON.parse(snapshot) as Snapshot);
    this.kept = undefined;
    return Encounter.resume(this.combat, live, this.ships(ctx.budget).designs, ctx);
  }
}

/** Problems point into the command at `path`, but those with the dice point beside it. */
function playAt(path: string, encounter: Encounter, command: BareCommand, own?: GivenSource): void {
  try {
    encounter.play(command, own);
  } catch (error) {
    throw error instanceof Problem && !error.details.errors[0]?.path.startsWith('/dice') ? error.under(path) : error;
  }
}

function ownDice(choice: DiceChoice = {}): GivenSource | undefined {
  const roller = rollerOf(choice);
  return (choice.rolls ?? roller) && new GivenSource(choice.rolls ?? [], roller, 'own');
}

function begin(
  field: Battlefield,
  { commands, dice = {} }: Extract<Move, { kind: 'start' }>,
  ctx: PlayContext,
): Encounter {
  const given = dice.rolls && new GivenSource(dice.rolls, rollerOf(dice) && ctx.dice.source, 'own');
  if (given) ctx.dice.source = given;
  const { designs, warnings } = field.ships(ctx.budget);
  for (const warning of warnings) ctx.warnings.add(warning);
  const encounter = Encounter.start(field.combat, field.setup, designs, ctx);
  commands?.forEach((command, index) => playAt(`/commands/${index}`, encounter, command));
  given?.refuseLeftOvers();
  return encounter;
}

function make(field: Battlefield, { move, snapshot = '' }: MoveOrder, ctx: PlayContext): Encounter {
  if (move.kind === 'start') return begin(field, move, ctx);
  const encounter = field.resume(snapshot, ctx);
  const tell = (kind: string, text: string) => ctx.events?.add({ kind, text, rule: field.combat.turnRule });
  switch (move.kind) {
    case 'command':
      playAt('/command', encounter, move.command, ownDice(move.dice));
      break;
    case 'autopilot':
      encounter.switchAutopilot(move.ship, move.enabled);
      break;
    case 'undo':
      tell('undone', `The game master rewinds the battle to version ${move.toVersion}.`);
      break;
    case 'finish':
      encounter.callOff();
      tell('finished', 'The game master finishes the encounter.');
  }
  return encounter;
}

/** Changes nothing that it is given. */
export function playMove(field: Battlefield, order: MoveOrder, budget: Budget): Played {
  const { seed, position, mode } = order.dice;
  const seeded = new SeededSource(seed, position);
  const rolls: Roll[] = [];
  const log = new EventLog(rolls, budget, order.lastEventId + 1);
  const ctx = playContext(field.rules, new PlayDice(mode ? new FixedSource(mode) : seeded, budget, rolls), budget);
  const encounter = make(field, order, { ...ctx, events: log });
  return {
    snapshot: encounter.snapshot,
    live: encounter.live,
    dice: { seed, position: seeded.position, mode },
    state: stateIn(encounter),
    events: log.events,
    options: encounter.options(),
    autopilot: encounter.battle.ships.filter((ship) => ship.autopilot).map(({ key }) => key),
    warnings: [...ctx.warnings],
  };
}

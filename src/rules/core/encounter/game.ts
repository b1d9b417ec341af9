import { Budget } from '../budget';
import { DiceChoice, type DiceMode, type Roll } from '../dice/dice.shapes';
import { PlayDice } from '../dice/play-dice';
import { FixedSource, SeededSource } from '../dice/sources';
import { copyOf } from '../objects';
import { playContext, seededContext, type PlayContext } from '../play-context';
import { atPath, Problem, unknownId } from '../problem';
import { checkShape, checkVariant } from '../validation/check';
import type { Battlefield } from './battlefield';
import type { Option } from './commands';
import { Encounter, type Snapshot } from './encounter';
import { type EncounterEvent, EventLog, type LoggedEvent } from './events';
import { begin, make, type Move, type Opening } from './move';
import { copyWithoutDesigns } from './muster';
import { Sight, toldInFull } from './secrets';
import type { BareCommand, Setup } from './setup.shapes';
import { stateIn } from './state';
import type { EncounterState } from './state.shapes';
import type { Homebrew } from '../catalog/catalog';
import type { HouseRuleChoice } from '../house-rules';

/** The dice of a battle, and how far they have been used. A `mode` takes the place of the seed. */
export interface BattleDice {
  seed: string;
  position: number;
  mode?: DiceMode;
}

/** How far a battle has come. */
export interface Progress {
  snapshot: Snapshot;
  dice: BattleDice;
  lastEventId: number;
}

/** A game as JSON. It holds the seed and every side's secrets. */
export interface SavedGame extends Progress {
  ruleset: string;
  houseRules: readonly HouseRuleChoice[];
  homebrew: Homebrew;
  setup: Setup;
}

/** A battle after some move, and what that move brought. Play never changes it, but goes on in a copy. */
interface Moment extends Omit<Progress, 'snapshot'> {
  encounter: Encounter;
  events: LoggedEvent[];
  warnings: string[];
}

function momentAfter(
  field: Battlefield,
  { dice, lastEventId }: Omit<Progress, 'snapshot'>,
  budget: Budget,
  play: (ctx: PlayContext) => Encounter,
): Moment {
  const seeded = new SeededSource(dice.seed, dice.position);
  const rolls: Roll[] = [];
  const log = new EventLog(rolls, budget, lastEventId + 1);
  const ctx = playContext(
    field.rules,
    new PlayDice(dice.mode ? new FixedSource(dice.mode) : seeded, budget, rolls),
    budget,
  );
  const encounter = play({ ...ctx, events: log });
  return {
    encounter,
    dice: { ...dice, position: seeded.position },
    lastEventId: lastEventId + log.events.length,
    events: log.events,
    warnings: [...ctx.warnings],
  };
}

/** One battle, in any book. A refused move changes nothing, and nothing that it hands out is its own. */
export class Game {
  private constructor(
    readonly field: Battlefield,
    private now: Moment,
  ) {}

  static start(field: Battlefield, dice: BattleDice, opening: Opening, budget = new Budget()): Game {
    return new Game(
      field,
      momentAfter(field, { dice, lastEventId: 0 }, budget, (ctx) => begin(field, opening, ctx)),
    );
  }

  /** Takes the snapshot over. */
  static resume(field: Battlefield, { snapshot, dice, lastEventId }: Progress, budget = new Budget()): Game {
    const ctx = seededContext(field.rules, '', budget);
    const encounter = Encounter.resume(field.combat, snapshot, field.ships(budget).designs, ctx);
    return new Game(field, { encounter, dice, lastEventId, events: [], warnings: [] });
  }

  /** What happened in the last move, or at the start. */
  get events(): EncounterEvent[] {
    return copyOf(this.now.events.map(toldInFull));
  }

  /** What the last move allowed, but is worth knowing. */
  get warnings(): string[] {
    return [...this.now.warnings];
  }

  /** The game's own objects, for a server to store at once. */
  get moment(): Readonly<Moment> {
    return this.now;
  }

  /** What may be done now: by anybody, or by one side. */
  options(side?: string): Option[] {
    const options = this.reader().options();
    return copyOf(side === undefined ? options : this.sightOf(side).options(options));
  }

  /** The battle as the game master sees it, or as one side does. */
  view(side?: string): EncounterState {
    const state = stateIn(this.reader());
    return copyOf(
      side === undefined ? state : this.sightOf(side).state(state, this.field.combat.state, this.field.rules.catalog),
    );
  }

  /** Checks a command and plays it, with any dice that a person rolled for it. Problems point into the command. */
  play(command: BareCommand, dice?: DiceChoice): EncounterEvent[] {
    const { combat, rules } = this.field;
    checkVariant(combat.command, command, rules.catalog.ruleset);
    if (dice !== undefined) atPath('/dice', () => checkShape(DiceChoice, dice));
    try {
      this.make({ kind: 'command', command: copyOf(command), dice });
    } catch (error) {
      throw error instanceof Problem ? error.outOf('/command') : error;
    }
    return this.events;
  }

  /** Hands a ship to the autopilot, which plays on at once if the ship is awaited, or takes it back. */
  autopilot(ship: string, enabled = true): EncounterEvent[] {
    this.make({ kind: 'autopilot', ship, enabled });
    return this.events;
  }

  /** Makes a move that has been checked. */
  make(move: Move, budget = new Budget()): void {
    const { field, now } = this;
    this.now = momentAfter(field, now, budget, (ctx) => {
      const copy = copyWithoutDesigns(now.encounter.live);
      const encounter = Encounter.resume(field.combat, copy, field.ships(budget).designs, ctx);
      make(field, encounter, move);
      return encounter;
    });
  }

  /** Each ship as it now is, with its damage and casualties, ready for any calculation or the next battle. */
  ships(): { key: string; ship: object }[] {
    const { combat, battle, ctx } = this.reader();
    const specOf = (index: number) => this.field.setup.ships[index]?.ship ?? {};
    return copyOf(
      battle.ships.map((ship) => ({ key: ship.key, ship: combat.shipAfter(ship, specOf(ship.index), ctx) })),
    );
  }

  /** A game that goes its own way from here, on the same dice. */
  clone(): Game {
    return new Game(this.field, this.now);
  }

  toJSON(): SavedGame {
    const { rules, setup } = this.field;
    const { encounter, dice, lastEventId } = this.now;
    const { ruleset, homebrew } = rules.catalog;
    const table = copyOf({ ruleset, houseRules: rules.houseRules.chosen, homebrew, setup, dice, lastEventId });
    return { ...table, snapshot: copyWithoutDesigns(encounter.live) };
  }

  /** The same battle with a budget of its own, so that a game may be read any number of times. */
  private reader(): Encounter {
    const { field, now } = this;
    const budget = new Budget();
    const ctx = seededContext(field.rules, '', budget);
    return Encounter.resume(field.combat, now.encounter.live, field.ships(budget).designs, ctx);
  }

  private sightOf(side: string): Sight {
    const { ships } = this.now.encounter.battle;
    const sides = new Set([...this.field.setup.ships, ...ships].map((ship) => ship.side));
    if (!sides.has(side)) throw unknownId('side', side, [...sides], '');
    return new Sight(ships, new Set([side]));
  }
}

import { Budget } from '../budget';
import { DiceChoice, type DiceMode, type Roll } from '../dice/dice.shapes';
import { PlayDice } from '../dice/play-dice';
import { FixedSource, SeededSource } from '../dice/sources';
import { copyOf } from '../objects';
import { playContext, seededContext, type PlayContext } from '../play-context';
import { atPath, Problem } from '../problem';
import { checkShape, checkVariant } from '../validation/check';
import type { Battlefield } from './battlefield';
import type { Option } from './commands';
import type { Encounter, Snapshot } from './encounter';
import { type EncounterEvent, EventLog, type LoggedEvent } from './events';
import { begin, make, type Move, type Opening } from './move';
import { copyWithoutDesigns } from './muster';
import { optionsWithOdds } from './option-odds';
import { holdingsOf, type Player } from './player';
import type { Reachable } from './reach';
import { sidesHeld } from './rights';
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

/** Makes a move in an encounter, which it changes. */
type Play = (field: Battlefield, encounter: Encounter) => void;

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
    private ground: Battlefield,
    private now: Moment,
  ) {
    this.ground = ground.withJoined(now.encounter.battle.joined);
  }

  static start(field: Battlefield, dice: BattleDice, opening: Opening, budget = new Budget()): Game {
    return new Game(
      field,
      momentAfter(field, { dice, lastEventId: 0 }, budget, (ctx) => begin(field, opening, ctx)),
    );
  }

  /** Takes the snapshot over. */
  static resume(field: Battlefield, { snapshot, dice, lastEventId }: Progress, budget = new Budget()): Game {
    const ctx = seededContext(field.rules, '', budget);
    const grown = field.withJoined(snapshot.battle.joined);
    return new Game(grown, { encounter: grown.resume(snapshot, ctx), dice, lastEventId, events: [], warnings: [] });
  }

  /** The game after one more move, which has been checked. It too takes the snapshot over. */
  static afterMove(field: Battlefield, progress: Progress, play: Play, budget: Budget): Game {
    const grown = field.withJoined(progress.snapshot.battle.joined);
    const moment = momentAfter(grown, progress, budget, (ctx) => {
      const encounter = grown.resume(progress.snapshot, ctx);
      play(grown, encounter);
      return encounter;
    });
    return new Game(grown, moment);
  }

  /** The rules and the ships, with any that have joined. */
  get field(): Battlefield {
    return this.ground;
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

  /** What the game master may do now. */
  options(): Option[] {
    return copyOf(optionsWithOdds(this.reader()));
  }

  /** Everywhere that an awaited ship can end its move. */
  reach(): Reachable[] {
    return copyOf(this.reader().reach());
  }

  /** The battle as the game master sees it, or as one player does. */
  view(player?: Player): EncounterState {
    const { combat, rules } = this.field;
    const state = stateIn(this.reader());
    return copyOf(player === undefined ? state : this.sightOf(player).state(state, combat.state, rules.catalog));
  }

  /** The last move's events with every ship's figures, but with no secret declaration other than this side's. */
  openEvents(side?: string): EncounterEvent[] {
    const sight = this.sightOf(side);
    return copyOf(this.now.events.map((event) => (event.private ? sight.event(event) : toldInFull(event))));
  }

  /** Checks a command and plays it, with any dice that a person rolled for it. Problems point into the command. */
  play(command: BareCommand, dice?: DiceChoice): EncounterEvent[] {
    this.checkInput(command, dice);
    this.makeCommand((_field, encounter) => make(encounter, { kind: 'command', command: copyOf(command), dice }));
    return this.events;
  }

  /** Hands a ship to the autopilot, which plays on at once if the ship is awaited, or takes it back. */
  autopilot(ship: string, enabled = true): EncounterEvent[] {
    this.make({ kind: 'autopilot', ship, enabled });
    return this.events;
  }

  /** Makes a move that has been checked. */
  make(move: Move, budget = new Budget()): void {
    this.advance((_field, encounter) => make(encounter, move), budget);
  }

  private advance(play: Play, budget: Budget): void {
    const { encounter, dice, lastEventId } = this.now;
    const progress = { snapshot: copyWithoutDesigns(encounter.live), dice, lastEventId };
    const next = Game.afterMove(this.field, progress, play, budget);
    this.now = next.now;
    this.ground = next.ground;
  }

  /** Each ship as it now is, with its damage and casualties, ready for any calculation or the next battle. */
  ships(): { key: string; ship: object }[] {
    const { combat, battle, ctx } = this.reader();
    const specOf = (index: number) => this.field.entrants[index]?.ship ?? {};
    return copyOf(
      battle.ships.map((ship) => ({ key: ship.key, ship: combat.shipAfter(ship, specOf(ship.index), ctx) })),
    );
  }

  /** A game that goes its own way from here, on the same dice. */
  clone(): Game {
    return new Game(this.field, this.now);
  }

  toJSON(): SavedGame {
    const { rules } = this.field;
    // The snapshot has those who joined.
    const { joined: _joined, ...setup } = this.field.setup;
    const { encounter, dice, lastEventId } = this.now;
    const { ruleset, homebrew } = rules.catalog;
    const table = copyOf({ ruleset, houseRules: rules.houseRules.chosen, homebrew, setup, dice, lastEventId });
    return { ...table, snapshot: copyWithoutDesigns(encounter.live) };
  }

  /** The same battle with a budget of its own, so that a game may be read any number of times. */
  reader(): Encounter {
    const { field, now } = this;
    return field.resume(now.encounter.live, seededContext(field.rules, '', new Budget()));
  }

  checkInput(command: BareCommand, dice: DiceChoice | undefined): void {
    const { combat, rules } = this.field;
    checkVariant(combat.command, command, rules.catalog.ruleset);
    if (dice !== undefined) atPath('/dice', () => checkShape(DiceChoice, dice));
  }

  /** Problems point into the command. */
  makeCommand(play: Play): void {
    try {
      this.advance(play, new Budget());
    } catch (error) {
      throw error instanceof Problem ? error.outOf('/command') : error;
    }
  }

  /** With no player, that of one who only watches. */
  sightOf(player?: Player): Sight {
    const { battle } = this.now.encounter;
    const sides =
      player === undefined ? new Set<string>() : sidesHeld(holdingsOf(player, this.field, battle), battle.ships);
    return new Sight(battle.ships, sides);
  }
}

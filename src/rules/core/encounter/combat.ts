import type { Tally } from '../attack-plan';
import type { Context } from '../context';
import type { Shape } from '../shapes/shape';
import type { Battle, Combatant } from './battle';
import type { BoardPlace } from './event-data';
import type { BareCommand, Setup } from './setup.shapes';
import type { EncounterState, Remaining, ShipIdentity, ShipView } from './state.shapes';

/** The types that one book's engine is made of. */
export interface Engine {
  ctx: Context;
  spec: object;
  ship: Combatant;
  battle: Battle;
  setup: Setup;
  command: BareCommand;
  view: ShipView;
}

export interface Refusal {
  rule: string;
  /** Says what to do instead. Players read it, so it holds none of an enemy's hidden figures. */
  message: string;
  /** The field of the command that is at fault. */
  field?: string;
}

/** A command's own fields, with a label for a button. The loop adds `ship` and `action`. */
export type Candidate<E extends Engine> = Omit<E['command'], 'ship' | 'action'> & { label: string };

/** An `AttackPlan` with a book's own tally and context. */
export interface ShotPlan {
  tally: Tally;
  steps: readonly ((tally: never, ctx: never) => 'again' | undefined)[];
}

/** An attack as the shots that it is made of, for its odds. */
export interface PlannedShots {
  /** `like` holds all that a shot's odds depend on, besides the two designs and the target's own state. */
  shots: readonly { like: string; plan(): ShotPlan }[];
  /** The most that they can take off together. */
  hp: number;
}

export interface Action<E extends Engine = Engine> {
  /** The fields that it reads, besides `ship` and `action`. Any other is refused. */
  takes: readonly string[] & readonly (keyof E['command'])[];
  /** May be sent for a ship that is not awaited, or is out of the battle. */
  anyTime?: boolean;
  /** In a campaign only the game master may send it. */
  gameMaster?: boolean;
  /** What an awaited ship might do, which the loop filters through `refuse`. Keep it short in a large battle. */
  candidates?(battle: E['battle'], ship: E['ship'], ctx: E['ctx']): Iterable<Candidate<E>>;
  /** Rolls nothing and changes nothing. It refuses nothing for a figure of a ship that `ctx.hides`. */
  refuse?(battle: E['battle'], ship: E['ship'], command: E['command'], ctx: E['ctx']): Refusal | undefined;
  /** For a legal attack's odds. `ship` is a copy, which it may change; it changes no other. */
  shots?(battle: E['battle'], ship: E['ship'], command: E['command'], ctx: E['ctx']): PlannedShots | undefined;
  /** In place of `apply`, in a copy of the battle, for odds: makes attack rolls that would come later, or gives a check's chance. */
  rehearse?(battle: E['battle'], ship: E['ship'], command: E['command'], ctx: E['ctx']): number | undefined;
  /** The ship whose agreement the command claims, which a player's must wait for. Refuse one that the autopilot plays. */
  consentOf?(battle: E['battle'], ship: E['ship'], command: E['command']): E['ship'] | undefined;
  apply(battle: E['battle'], ship: E['ship'], command: E['command'], ctx: E['ctx']): void;
}

export type BattleView = Omit<EncounterState, 'round' | 'status' | 'turn' | 'outcome' | 'pending' | 'ships'> & {
  order: string[];
  phase?: string;
  remaining: Remaining[];
};

/** Where a ship is on a grid. */
export interface Pose {
  position: BoardPlace;
  facing: number;
}

/** What a book with hexes or squares adds. */
export interface Grid<E extends Engine = Engine> {
  /** As in the ship's view, in an object of its own. */
  poseOf(ship: E['ship']): Pose;
  /** Each other pose in which an awaited ship can end its move, once, with a command that is legal now. */
  reach(battle: E['battle'], ship: E['ship'], ctx: E['ctx']): Iterable<Pose & { command: Omit<E['command'], 'ship'> }>;
}

export type Strength = Pick<ShipView, 'hp' | 'crew'>;

/** What takes an enemy's place when a player's command is tried out, to see which dice it may need. */
export interface StandIn<E extends Engine = Engine> {
  /** An unarmed ship that `viewer` cannot miss, resist or destroy, so that every roll is asked for. */
  spec(viewer: E['ship']): E['spec'];
  /** What anyone can see of the real ship, to lay over the stand-in. */
  visible(ship: E['ship'], standIn: E['ship'], viewer: E['ship']): Partial<E['ship']>;
  /** Makes a stand-in that has taken a ship's place sure to call for every roll of the viewer's. */
  weaken?(standIn: E['ship'], ship: E['ship'], viewer: E['ship']): void;
  /** Gives a captain's guess at a ship what no spec can say: as it is seen to be, or else as the viewer's own is. */
  liken?(guess: E['ship'], ship: E['ship'], viewer: E['ship'], ctx: E['ctx']): void;
  /** Takes out any secret of the enemies' that the battle keeps outside their ships. */
  forget?(battle: E['battle'], viewer: E['ship']): void;
}

/** How one book fights. The shared loop owns no turns: phases, initiative and positions are all here. */
export interface Combat<E extends Engine = Engine> {
  setup: Shape<E['setup']>;
  command: Shape<E['command']>;
  state: Shape<EncounterState>;
  /** The heading or ruling that the loop cites when it refuses a command out of turn or reports the end. */
  turnRule: string;
  /** Setups of a fair, armed duel, the first two ships equal. They feed OpenAPI, the benchmark and the conformance tests. */
  examples: readonly E['setup'][];
  /** Rolls nothing. */
  build(spec: E['spec'], ctx: E['ctx']): E['ship']['design'];
  /** Most steps look at every weapon, so the work budget counts them. */
  weaponCount(design: E['ship']['design']): number;
  /** Adds the book's own state to the bare battle, whose ships are in the order of `setup.ships`. */
  start(bare: Battle<Combatant<E['ship']['design']>>, setup: E['setup'], ctx: E['ctx']): E['battle'];
  /** Adds a latecomer to `battle.ships`, places it and gives it a turn. With no position or ally it comes in off `near`. */
  join(
    battle: E['battle'],
    bare: Combatant<E['ship']['design']>,
    entrant: E['setup']['ships'][number],
    near: E['ship'],
    ctx: E['ctx'],
  ): void;
  /** A choice that comes before a ship's turn. Players who are done with it decline it, by `action` with no fields. */
  prelude?: { action: string; isDue(battle: E['battle']): boolean };
  /** Several where the book is simultaneous; none when an automatic phase is due. Never a ship that is out. */
  waitingOn(battle: E['battle']): readonly E['ship'][];
  /** One automatic phase. It calls `nextRound` when a round is over. */
  advance(battle: E['battle'], ctx: E['ctx']): void;
  /** By id, with end-turn, adjust and resolve-boarding. The loop adds join, react and pass. */
  actions: Readonly<Record<string, Action<E>>>;
  /** The fields of a command that give figures of the table's own. A player's wait for the game master. */
  declared: readonly string[] & readonly (keyof E['command'])[];
  standIn: StandIn<E>;
  grid?: Grid<E>;
  /** The aims, besides the hull, that an admiral may tell a veteran to take. */
  aims?: readonly string[];
  /** What is wrong with a ship that may still fight. `defineRuleset` adds it. */
  flawsOf?(spec: E['spec'], ctx: E['ctx']): string[];
  /**
   * A legal command for an awaited ship, by its `skill`. It rolls nothing, and reads nothing that `ctx.hides`. An
   * admiral needs the ship's own `spec`, from which it guesses the enemy's.
   */
  autopilot(battle: E['battle'], ship: E['ship'], ctx: E['ctx'], spec?: E['spec']): E['command'];
  /** Whether the next step might call `ctx.ask` for this ship. Only then does the loop keep a copy to go back to. */
  mayReact?(ship: E['ship']): boolean;
  /** What follows the end of a battle, however it ended. It may be called again, and then does nothing. */
  conclude?(battle: E['battle'], ctx: E['ctx']): void;
  view(battle: E['battle'], ctx: E['ctx']): BattleView;
  shipView(battle: E['battle'], ship: E['ship'], ctx: E['ctx']): Omit<E['view'], keyof ShipIdentity>;
  /** Brings a battle that was stored in format 1 up to date, in place. Its ships have their designs. */
  upgrade?(battle: E['battle'], ctx: E['ctx']): void;
  /** The same two figures as in its view, for the many battles of a study. */
  strengthOf(ship: E['ship']): Strength;
  /** How much of a ship's strength lies in its crew rather than its hull, from 0 to 1. Left out, a third. */
  crewWorth?: number;
  /** How much of its gear it has left, from 0 to 1, where a ship can be beaten with its hull and crew whole. */
  fitnessOf?(ship: E['ship']): number;
  /** The spec with the battle's damage, casualties and spent shot, ready for any calculation or the next battle. */
  shipAfter(ship: E['ship'], spec: E['spec'], ctx: E['ctx']): E['spec'];
}

import type { Context } from '../context';
import type { Battle, Combatant } from './battle';
import type { Combat, Pose } from './combat';
import type { BoardPlace, EventData, ShipChange } from './event-data';
import type { Tracker } from './events';
import type { PairRange } from './state.shapes';

/** A ship as the events have told it so far. */
interface Told extends Partial<Pose> {
  hp: number | undefined;
  crew: number | undefined;
  out: string | undefined;
  /** Who may see its figures. When that changes they are told again, for those who have not heard them. */
  audience: string;
}

const WORK_PER_SHIP = 0.2;
const WORK_PER_PAIR = 0.3;

export const samePlace = (a: BoardPlace | undefined, b: BoardPlace | undefined): boolean =>
  a?.q === b?.q && a?.r === b?.r && a?.x === b?.x && a?.y === b?.y;

/** Finds what the rules have changed by comparing each ship with what has been told, so that no rule can forget to say. */
export class ChangeTracker implements Tracker {
  private readonly told: (Told | undefined)[] = [];
  /** Where each ship's last `move` event left it. */
  private readonly movedTo: (Pose | undefined)[] = [];
  private readonly distances = new Map<string, PairRange['rangeFt' | 'tier']>();

  constructor(
    private readonly combat: Combat,
    readonly battle: Battle,
    private readonly ctx: Context,
  ) {}

  /** What has changed about the ships with these keys, or about all. */
  changes(keys?: readonly (string | undefined)[]): ShipChange[] {
    const { ships } = this.battle;
    this.ctx.budget.spend(WORK_PER_SHIP * (keys ?? ships).length);
    return ships.flatMap((ship) => (!keys || keys.includes(ship.key) ? (this.changeOf(ship) ?? []) : []));
  }

  /** All of one ship's figures, whatever has been told. */
  whole(key: string): ShipChange[] {
    this.told[this.battle.ships.findIndex((ship) => ship.key === key)] = undefined;
    return this.changes([key]);
  }

  /** The distances that have changed, in a book without a grid. */
  ranges(): PairRange[] {
    const { combat, battle, distances, ctx } = this;
    if (combat.grid) return [];
    ctx.budget.spend(WORK_PER_PAIR * battle.ships.length ** 2);
    return (combat.view(battle, ctx).ranges ?? []).filter(({ ships, rangeFt, tier }) => {
      const [pair, distance] = [ships.join('\n'), tier ?? rangeFt];
      return distances.get(pair) !== distance && distances.set(pair, distance);
    });
  }

  /** The ships that are not where their last `move` left them: pushed, towed, adrift or set down elsewhere. */
  displaced(): Combatant[] {
    const { grid } = this.combat;
    if (!grid) return [];
    return this.battle.ships.filter((ship) => {
      const [before, now] = [this.movedTo[ship.index], grid.poseOf(ship)];
      return before && (before.facing !== now.facing || !samePlace(before.position, now.position));
    });
  }

  /** Fills in what a rule leaves to the log. */
  complete(kind: string, ship: string | undefined, given: EventData): EventData {
    if (kind === 'move') return this.move(ship, given);
    return given.weapon === undefined ? given : { ...given, weapon: this.idOf(given.weapon) };
  }

  /** The id of an entry that the table made up would lead to its figures, so that keeps its name. */
  private idOf(name: string): string {
    const { catalog } = this.ctx;
    const entry = catalog.find('weapons', name) ?? catalog.find('spells', name);
    return entry && entry.provenance !== 'homebrew' ? entry.id : name;
  }

  private move(key: string | undefined, { from, to, path = [] }: EventData): EventData {
    const ship = this.battle.ships.find((one) => one.key === key);
    const pose = ship && this.combat.grid?.poseOf(ship);
    if (!pose) return { from, to, path: to && [to] };
    const start = (this.movedTo[ship.index] ?? pose).position;
    this.movedTo[ship.index] = pose;
    const arrives = samePlace(path.at(-1) ?? start, pose.position);
    return { from: start, to: pose.position, path: arrives ? path : [...path, pose.position], facing: pose.facing };
  }

  private changeOf(ship: Combatant): ShipChange | undefined {
    const { index, key, out, side, revealedTo } = ship;
    const pose = this.combat.grid?.poseOf(ship);
    const { hp, crew } = this.combat.strengthOf(ship);
    const audience = revealedTo.length > 0 ? [side, ...revealedTo].join('\n') : side;
    const before = this.told[index];
    const afresh = before?.audience !== audience;
    const change: ShipChange = { ship: key };
    if (!samePlace(before?.position, pose?.position)) change.position = pose?.position;
    if (before?.facing !== pose?.facing) change.facing = pose?.facing;
    if (out !== undefined && before?.out !== out) change.out = out;
    if (hp !== undefined && (afresh || before.hp !== hp)) change.hp = hp;
    if (crew !== undefined && (afresh || before.crew !== crew)) change.crew = crew;
    this.told[index] = { position: pose?.position, facing: pose?.facing, hp, crew, out, audience };
    this.movedTo[index] ??= pose;
    return Object.keys(change).length > 1 ? change : undefined;
  }
}

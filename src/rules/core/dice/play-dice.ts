import { type Budget, linesOf } from '../budget';
import { Problem } from '../problem';
import type { Advantage, Dice, Roller, RollTable } from './dice';
import { MOST_DICE, MOST_SIDES, type Roll } from './dice.shapes';
import type { DiceSource } from './sources';

const WORK_PER_DIE = 0.1;

/** Dice that fall one way. */
export class PlayDice implements Dice {
  /** In a battle, the key of the ship that rolls. */
  private roller: string | undefined = undefined;
  private namesRollers = false;
  private secret = false;

  constructor(
    public source: DiceSource,
    private readonly budget: Budget,
    /** Every roll so far. Left out where nobody reads them. */
    readonly record?: Roll[],
  ) {}

  get fixed(): boolean {
    return this.source.fixed;
  }

  /** From now on each roll on record names the ship that rolled it. */
  nameRollers(): void {
    this.namesRollers = this.record !== undefined;
  }

  handTo(ship: Roller | undefined): void {
    if (this.namesRollers) this.roller = ship?.key;
  }

  of({ key }: Roller, secret?: 'secret'): Dice {
    if (!this.namesRollers) return this;
    const dice = new PlayDice(this.source, this.budget, this.record);
    dice.namesRollers = true;
    dice.roller = key;
    dice.secret = secret !== undefined;
    return dice;
  }

  sum(count: number, sides: number, reason: string): number {
    if (count <= 0) return 0;
    refuseHugeRoll(count, sides, reason);
    this.budget.spend(count * WORK_PER_DIE);
    const { record } = this;
    if (!record) return this.source.roll(count, sides, reason, undefined);
    const before = record.length;
    const total = this.source.roll(count, sides, reason, record, this.roller);
    this.budget.addLines((record.length - before) * linesOf(reason.length));
    if (this.namesRollers) for (const roll of record.slice(before)) this.sign(roll);
    return total;
  }

  d20(reason: string, advantage?: Advantage): number {
    const first = this.sum(1, 20, reason);
    if (!advantage) return first;
    const second = this.sum(1, 20, reason);
    return advantage === 'advantage' ? Math.max(first, second) : Math.min(first, second);
  }

  table<Row>({ sides, rows }: RollTable<Row>, reason: string, valid?: (row: Row) => boolean): Row | undefined {
    if (valid && !rows.some(valid)) return undefined;
    for (;;) {
      const stuck = this.source.fixed && !this.source.holds?.(sides);
      const face = this.sum(1, sides, reason);
      const index = rows.findIndex(({ upTo }) => face <= upTo);
      const row = rows[index];
      if (!valid || (row && valid(row))) return row;
      if (!stuck) continue;
      // A fixed die would show this face for ever. The next valid row is taken, and recorded as a reroll so that it replays.
      const next = [...rows.slice(index), ...rows.slice(0, index)].find(valid);
      if (next) this.record?.push(this.sign({ sides, value: next.upTo, reason }));
      return next;
    }
  }

  private sign(roll: Roll): Roll {
    if (this.roller !== undefined) roll.ship = this.roller;
    if (this.secret) roll.secret = true;
    return roll;
  }
}

export function refuseHugeRoll(count: number, sides: number, reason: string): void {
  if (count <= MOST_DICE && sides <= MOST_SIDES) return;
  const limit = `${MOST_DICE} dice of at most ${MOST_SIDES} sides`;
  throw new Problem('too-large', `${count}d${sides} for ${reason} passes the limit of ${limit} in one roll.`);
}

import { invalidRequest, Problem } from '../problem';
import { counted } from '../words';
import type { DiceChoice, Roll } from './dice.shapes';
import { type DiceSource, FixedSource, SeededSource } from './sources';

/** How a given die enters the record: as any other, marked as a person's own, or as the very roll made before. */
type Recording = 'plain' | 'own' | 'replayed';

export function refuseImpossible(rolls: readonly Roll[]): void {
  rolls.forEach(({ sides, value, count = 1 }, index) => {
    if (value >= count && value <= count * sides) return;
    throw invalidRequest(`${count}d${sides} cannot come to ${value}.`, `/dice/rolls/${index}/value`);
  });
}

/** Dice that were rolled elsewhere, in one queue for each size. `rest` rolls whatever they do not cover. */
export class GivenSource implements DiceSource {
  /** Each queue holds indexes into `rolls`, last first. */
  private readonly queues = new Map<number, number[]>();

  constructor(
    private readonly rolls: readonly Roll[],
    public rest: DiceSource | undefined,
    private readonly recording: Recording = 'plain',
    /** The only ship whose dice these are. One that names another is left over. */
    ship?: string,
  ) {
    refuseImpossible(rolls);
    rolls.forEach(({ sides, ship: named = ship }, index) => {
      if (ship !== undefined && named !== ship) return;
      const queue = this.queues.get(sides) ?? [];
      queue.push(index);
      this.queues.set(sides, queue);
    });
    for (const queue of this.queues.values()) queue.reverse();
  }

  get fixed(): boolean {
    return this.rest?.fixed ?? false;
  }

  holds(sides: number): boolean {
    return Boolean(this.queues.get(sides)?.length) || (this.rest?.holds?.(sides) ?? false);
  }

  roll(count: number, sides: number, reason: string, record: Roll[] | undefined, ship?: string): number {
    const queue = this.queues.get(sides) ?? [];
    let total = 0;
    let missing = count;
    while (missing > 0) {
      const index = queue.pop();
      const given = index === undefined ? undefined : this.rolls[index];
      if (!given) break;
      if ((given.count ?? 1) > missing) {
        const message = `This is the total of ${given.count} dice, but the next roll is ${missing}d${sides} for ${reason}. Give that total on its own.`;
        throw new Problem('dice-needed', message, {
          path: `/dice/rolls/${index}`,
          needed: { count: missing, sides, reason, ship },
        });
      }
      record?.push(this.recorded(given, reason));
      total += given.value;
      missing -= given.count ?? 1;
    }
    if (missing === 0) return total;
    if (this.rest) return total + this.rest.roll(missing, sides, reason, record, ship);
    throw new Problem('dice-needed', `Roll ${missing}d${sides} for ${reason}, and add it to dice.rolls.`, {
      path: '/dice/rolls',
      needed: { count: missing, sides, reason, ship },
    });
  }

  /** The places of the rolls that are still to serve, in order. */
  get unused(): number[] {
    return [...this.queues.values()].flat().sort((a, b) => a - b);
  }

  get unusedRolls(): Roll[] {
    return this.unused.flatMap((index) => this.rolls[index] ?? []);
  }

  /** Whether any die of another size is still to serve. */
  holdsOtherThan(sides: number): boolean {
    return [...this.queues].some(([size, queue]) => size !== sides && queue.length > 0);
  }

  refuseLeftOvers(): void {
    const { unused } = this;
    if (unused.length === 0) return;
    const errors = unused.slice(0, 20).map((index) => ({
      path: `/dice/rolls/${index}`,
      message: `This d${this.rolls[index]?.sides} was not needed.`,
    }));
    throw new Problem('dice-left-over', `The rules had no use for ${counted(unused.length, 'roll')}.`, { errors });
  }

  private recorded(given: Roll, reason: string): Roll {
    if (this.recording === 'replayed') return given;
    const roll: Roll = { sides: given.sides, value: given.value, reason };
    if (given.count !== undefined) roll.count = given.count;
    if (this.recording === 'own') roll.own = true;
    return roll;
  }
}

export function refuseSeedWithMode({ seed, mode }: DiceChoice): void {
  if (seed !== undefined && mode) throw invalidRequest('Give a seed or a mode, not both.', '/dice');
}

/** The seed or mode of a choice of dice, if it has one. */
export function rollerOf(choice: DiceChoice): DiceSource | undefined {
  refuseSeedWithMode(choice);
  const { seed, mode } = choice;
  if (mode) return new FixedSource(mode);
  return seed === undefined ? undefined : new SeededSource(seed);
}

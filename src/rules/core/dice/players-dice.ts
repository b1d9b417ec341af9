import type { Roll } from './dice.shapes';
import type { DiceSource } from './sources';

const labelOf = (ship: string | undefined, sides: number, reason = ''): string => JSON.stringify([ship, sides, reason]);

/** Places in the list of rolls, the last first. */
interface Queue {
  ahead: number[];
  passed: number[];
}

/**
 * Dice that players rolled before they knew which would count. Each serves only its `ship`, and only its `reason` if it
 * has one. Nothing is refused: `rest` rolls what they do not cover.
 */
export class PlayersDice implements DiceSource {
  private readonly queues = new Map<string, Queue>();
  private readonly used = new Set<number>();
  /** By ship, the place of the last die that served its reason. A miss leaves its damage dice behind it. */
  private readonly reached = new Map<string | undefined, number>();

  constructor(
    private readonly rolls: readonly Roll[],
    private readonly rest: DiceSource,
  ) {
    for (const [index, { ship, sides, reason }] of [...rolls.entries()].reverse()) {
      const label = labelOf(ship, sides, reason);
      const queue = this.queues.get(label) ?? { ahead: [], passed: [] };
      queue.ahead.push(index);
      this.queues.set(label, queue);
    }
  }

  get fixed(): boolean {
    return this.rest.fixed;
  }

  /** Those that have not served. */
  get unused(): Roll[] {
    return this.rolls.filter((_, index) => !this.used.has(index));
  }

  /** The same, less those that play has gone past. */
  get stillToCome(): Roll[] {
    return this.rolls.filter(
      ({ ship, reason }, index) => !this.used.has(index) && (!reason || index > (this.reached.get(ship) ?? -1)),
    );
  }

  roll(count: number, sides: number, reason: string, record: Roll[] | undefined, ship?: string): number {
    let total = 0;
    let missing = count;
    for (const places of this.placesFor(ship, sides, reason)) {
      for (let index = places.at(-1); index !== undefined; index = places.at(-1)) {
        const given = this.rolls[index];
        if (!given || (given.count ?? 1) > missing) break;
        places.pop();
        this.used.add(index);
        if (given.reason) this.reached.set(ship, Math.max(index, this.reached.get(ship) ?? -1));
        record?.push({ ...given, reason, own: true });
        total += given.value;
        missing -= given.count ?? 1;
      }
    }
    return missing === 0 ? total : total + this.rest.roll(missing, sides, reason, record, ship);
  }

  /** In the order that they serve: the dice that were asked for, and then any that were sent besides. */
  private placesFor(ship: string | undefined, sides: number, reason: string): number[][] {
    const { ahead, passed } = this.queues.get(labelOf(ship, sides, reason)) ?? { ahead: [], passed: [] };
    const reached = this.reached.get(ship) ?? -1;
    while ((ahead.at(-1) ?? Infinity) < reached) passed.push(...ahead.splice(-1));
    return [ahead, passed, this.queues.get(labelOf(ship, sides))?.ahead ?? []];
  }
}

export interface Weighted<T> {
  tally: T;
  chance: number;
}

type Branch<T> = Map<unknown, Branch<T> | Weighted<T>>;

/** Tallies with their chances, equal ones merged. They are found field by field, which is far faster than by a text key. */
export class TallyChances<T extends object> {
  readonly all: Weighted<T>[] = [];
  private readonly root: Branch<T> = new Map();

  add(tally: T, chance: number): void {
    let branch = this.root;
    for (const field in tally) {
      let next = branch.get(tally[field]) as Branch<T> | undefined;
      if (!next) branch.set(tally[field], (next = new Map()));
      branch = next;
    }
    const known = branch.get(null) as Weighted<T> | undefined;
    if (known) {
      known.chance += chance;
      return;
    }
    const added = { tally, chance };
    branch.set(null, added);
    this.all.push(added);
  }
}

export interface Weighted<T> {
  tally: T;
  chance: number;
}

/** Equal values give equal numbers, and unequal ones seldom do. */
function numberOf(value: unknown): number {
  if (typeof value === 'number') return value | 0;
  if (typeof value === 'string') return value.length;
  return value ? 1 : 0;
}

function hashOf<T>(tally: T): number {
  let hash = 0;
  for (const field in tally) hash = (Math.imul(hash, 8191) + numberOf(tally[field])) | 0;
  return hash;
}

function areEqual<T>(tally: T, other: T): boolean {
  for (const field in tally) if (tally[field] !== other[field]) return false;
  return true;
}

/** Tallies with their chances, equal ones merged. */
export class TallyChances<T extends object> {
  readonly all: Weighted<T>[] = [];
  private readonly byHash = new Map<number, Weighted<T>[]>();

  /** It keeps a plain copy: a spread of a spread has a new shape each time, and soon becomes slow. */
  add(tally: T, chance: number): void {
    const hash = hashOf(tally);
    let alike = this.byHash.get(hash);
    if (!alike) this.byHash.set(hash, (alike = []));
    for (const known of alike) {
      if (!areEqual(tally, known.tally)) continue;
      known.chance += chance;
      return;
    }
    const added = { tally: Object.assign({}, tally), chance };
    alike.push(added);
    this.all.push(added);
  }
}

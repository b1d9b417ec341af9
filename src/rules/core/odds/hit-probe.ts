import type { Advantage, Dice, Roller, RollTable } from '../dice/dice';
import { sumOf } from '../numbers';
import { chanceOfFace, FACES } from './every-path';

/** The chance that a d20 has this outcome. */
export const chanceThat = (holds: (face: number) => unknown, advantage: Advantage): number =>
  sumOf(FACES, (face) => (holds(face) ? chanceOfFace(face, advantage) : 0));

/** Dice on which the other ships roll their worst, so that nothing that they do cuts an attack short. */
const LOWEST: Dice = {
  fixed: true,
  of: () => LOWEST,
  handTo() {},
  sum: (count) => Math.max(0, count),
  d20: () => 1,
  table: ({ rows }, _reason, valid) => rows.find((row) => !valid || valid(row)),
};

/** Dice that note what each attack roll of one ship needs. Its checks succeed and its attacks miss, so that all are rolled. */
export class HitProbe implements Dice {
  readonly fixed = true;
  readonly attacks: { hit: number; critical: number }[] = [];
  /** The chance that the first save against `spell` fails. */
  failedSave: number | undefined;
  private isOwnTurn = true;
  private readonly others: Dice = {
    ...LOWEST,
    d20: (reason, advantage, saves) => {
      if (saves && reason.endsWith(`save against ${this.spell}`)) this.failedSave ??= 1 - chanceThat(saves, advantage);
      return 1;
    },
  };

  constructor(
    private readonly ship: string,
    private readonly spell?: string,
  ) {}

  of({ key }: Roller): Dice {
    return key === this.ship ? this : this.others;
  }

  handTo({ key }: Roller): void {
    this.isOwnTurn = key === this.ship;
  }

  sum(count: number): number {
    return Math.max(0, count);
  }

  table<Row>(table: RollTable<Row>, reason: string, valid?: (row: Row) => boolean): Row | undefined {
    return LOWEST.table(table, reason, valid);
  }

  d20(_reason: string, advantage?: Advantage, outcomeOf?: (face: number) => unknown): number {
    if (!this.isOwnTurn) return 1;
    const outcomes = outcomeOf ? FACES.map((face) => outcomeOf(face)) : [];
    const chanceOf = (wanted: string) => chanceThat((face) => outcomes[face - 1] === wanted, advantage);
    const [hit, critical] = [chanceOf('hit'), chanceOf('critical')];
    if (hit + critical === 0) return 20;
    this.attacks.push({ hit: hit + critical, critical });
    return 1 + Math.max(0, outcomes.indexOf('miss'));
  }
}

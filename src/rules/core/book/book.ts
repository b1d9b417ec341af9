import { Budget } from '../budget';
import type { CalculationAnswer, CalculationRequest } from '../calculations/calculation';
import { BookCalculation, noStoredShips } from '../calculations/run';
import type { Scope } from '../calculations/scope';
import type { Sheet } from '../calculations/sheet.shapes';
import type { Catalog, Homebrew } from '../catalog/catalog';
import type { Kind } from '../catalog/kinds';
import { refuseSeedWithMode } from '../dice/given-source';
import { randomSeed } from '../dice/sources';
import { Battlefield } from '../encounter/battlefield';
import type { Snapshot } from '../encounter/encounter';
import { Game } from '../encounter/game';
import { rehearse } from '../encounter/rehearsal';
import type { BareCommand, Setup } from '../encounter/setup.shapes';
import type { HouseRuleChoice, HouseRules } from '../house-rules';
import { copyOf, memoized } from '../objects';
import type { TableRules } from '../play-context';
import { atPath, invalidRequest, notInRuleset, Problem } from '../problem';
import type { Ruleset } from '../ruleset';
import { fieldsOf } from '../shapes/shape';
import type { ShipSpec } from '../ship/ship.shapes';
import { withStoredShips } from '../ship/stored-ships';
import { checkShape, checkVariant } from '../validation/check';
import { SavedGameFile, TableChoices } from './book.shapes';
import { checkedHomebrew } from './homebrew';

export type SheetAnswer = CalculationAnswer & Sheet;

type StartRequest = CalculationRequest & Setup & { commands?: BareCommand[]; reach?: boolean };

/** A ruleset's calculations, by the name in their path. */
export const calculationsOf = memoized(
  (ruleset: Ruleset): ReadonlyMap<string, BookCalculation> =>
    new Map(Object.entries(ruleset.calculations).map(([name, one]) => [name, new BookCalculation(name, ruleset, one)])),
);

/**
 * The front door of the rules: a book as one table plays it, with its homebrew and house rules. It never changes.
 * `homebrew` and `houseRules.chosen` are plain data, to store or send to another thread.
 */
export class Book implements TableRules {
  readonly houseRules: HouseRules;

  /** The homebrew must have been checked, as `with` does. */
  constructor(
    readonly ruleset: Ruleset,
    readonly homebrew: Homebrew = {},
    choices: readonly HouseRuleChoice[] = [],
    readonly catalog: Catalog = ruleset.catalog.with(homebrew),
  ) {
    this.houseRules = ruleset.houseRules.with(choices);
  }

  get id(): string {
    return this.ruleset.id;
  }

  /** Checks homebrew and house rules, and lays them over those that the book has. */
  with(choices: unknown): Book {
    const { homebrew = {}, houseRules } = checkShape(TableChoices, choices);
    const added = atPath('/homebrew', () => checkedHomebrew(this.ruleset, this.catalog, homebrew));
    const catalog = this.catalog.with(added);
    const book = new Book(this.ruleset, catalog.homebrew, this.houseRules.with(houseRules).chosen, catalog);
    for (const [kind, entries] of Object.entries(added)) {
      entries.forEach(({ id }, index) =>
        atPath(`/homebrew/${kind}/${index}`, () => book.checkBuilds(kind as Kind, id)),
      );
    }
    return book;
  }

  /** With these house rules in place of its own. */
  withHouseRules(choices: readonly HouseRuleChoice[]): Book {
    return new Book(this.ruleset, this.homebrew, choices, this.catalog);
  }

  /** With these kinds of checked homebrew in place of its own. */
  withHomebrew(changed: Homebrew): Book {
    return new Book(this.ruleset, { ...this.homebrew, ...changed }, this.houseRules.chosen);
  }

  calculation(name: string): BookCalculation {
    const found = calculationsOf(this.ruleset).get(name);
    if (!found) throw notInRuleset(`${this.id} has no rule for ${name}.`, '/ruleset');
    return found;
  }

  /** Checks a calculation's body, which needs no `ruleset`, and answers it. */
  calculate<Answer = object>(name: string, body: unknown, scope?: Partial<Scope>): CalculationAnswer & Answer {
    return this.calculation(name).call(body, { ...scope, rules: this }) as CalculationAnswer & Answer;
  }

  checkShip(ship: unknown): ShipSpec {
    return checkVariant(this.ruleset.ship, ship, this.id);
  }

  /** For a checked ship. Dice take their average, so that it reads the same each time. Problems point into `/ship`. */
  sheetOf(ship: ShipSpec): SheetAnswer {
    const request = { ruleset: this.id, ship, trace: false, dice: { mode: 'average' } } as const;
    return this.calculation('sheet').run(request, {
      budget: new Budget(),
      newSeed: randomSeed,
      rules: this,
    }) as SheetAnswer;
  }

  /** The sheet, or why there can be none. An illegal build still has one. */
  trySheetOf(ship: ShipSpec): SheetAnswer | Problem {
    try {
      return this.sheetOf(ship);
    } catch (error) {
      if (error instanceof Problem) return error;
      throw error;
    }
  }

  /** An entry that stands for a whole ship must make one by itself. */
  checkBuilds(kind: Kind, id: string): void {
    const field = fieldsOf(this.ruleset.ship).find((candidate) => candidate.kind === kind && !candidate.list);
    const sheet = field && this.trySheetOf({ [field.name]: id });
    if (sheet instanceof Problem) {
      throw new Problem(sheet.code, `No ship can be built from this. ${sheet.message}`, { rule: sheet.details.rule });
    }
  }

  /** Starts a battle from the body of the `encounter` calculation. */
  start(body: unknown): Game {
    const { field, commands, dice = {} } = this.battlefieldOf(body);
    refuseSeedWithMode(dice);
    const { seed = randomSeed(), mode } = dice;
    return Game.start(field, { seed, mode, position: 0 }, { kind: 'start', commands, dice });
  }

  /** Checks a saved game, and plays on from it with the homebrew and house rules that it was saved with. */
  resume(json: unknown): Game {
    const { ruleset, homebrew, houseRules, setup, snapshot, ...progress } = copyOf(checkShape(SavedGameFile, json));
    if (ruleset !== this.id) throw invalidRequest(`This game goes by ${ruleset}, not ${this.id}.`, '/ruleset');
    const book = new Book(this.ruleset).with({ homebrew, houseRules });
    const { field } = atPath('/setup', () => book.battlefieldOf(setup));
    rehearse(field, [JSON.stringify(snapshot)], new Budget());
    return Game.resume(field, { ...progress, snapshot: snapshot as Snapshot });
  }

  private battlefieldOf(body: unknown) {
    const encounter = this.calculation('encounter');
    const request = withStoredShips(encounter.request, encounter.checkOwn(body), noStoredShips) as StartRequest;
    const { ruleset, trace, houseRules, dice, commands, reach, ...setup } = copyOf(request);
    const rules = { catalog: this.catalog, houseRules: this.houseRules.with(houseRules) };
    return { field: new Battlefield(this.ruleset.combat, rules, setup), commands, dice };
  }
}

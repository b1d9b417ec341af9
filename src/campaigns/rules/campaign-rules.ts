import { Budget } from '../../rules/core/budget';
import type { CalculationAnswer } from '../../rules/core/calculations/calculation';
import type { Sheet } from '../../rules/core/calculations/sheet.shapes';
import type { Catalog, Homebrew } from '../../rules/core/catalog/catalog';
import type { HouseRuleChoice, HouseRules } from '../../rules/core/house-rules';
import { Clock } from '../../rules/core/log/clock';
import type { Accounts, Outlook } from '../../rules/core/log/ledger';
import { seededContext, type TableRules } from '../../rules/core/play-context';
import { Problem } from '../../rules/core/problem';
import type { Ruleset } from '../../rules/core/ruleset';
import type { ShipSpec } from '../../rules/core/ship/ship.shapes';
import { calculationIn } from '../../rules/registry';

export type SheetAnswer = CalculationAnswer & Sheet;

/** A book as one campaign plays it. `homebrew` and `houseRules.chosen` are plain data, to store or send to a worker. */
export class CampaignRules implements TableRules {
  readonly houseRules: HouseRules;

  constructor(
    readonly ruleset: Ruleset,
    readonly homebrew: Homebrew,
    choices: readonly HouseRuleChoice[],
    readonly catalog: Catalog = ruleset.catalog.with(homebrew),
  ) {
    this.houseRules = ruleset.houseRules.with(choices);
  }

  withHouseRules(choices: readonly HouseRuleChoice[]): CampaignRules {
    return new CampaignRules(this.ruleset, this.homebrew, choices, this.catalog);
  }

  withHomebrew(changed: Homebrew): CampaignRules {
    return new CampaignRules(this.ruleset, { ...this.homebrew, ...changed }, this.houseRules.chosen);
  }

  /** Dice take their average, so that a record reads the same each time. Problems point into `/ship`. */
  sheetOf(ship: ShipSpec): SheetAnswer {
    const request = { ruleset: this.ruleset.id, ship, trace: false, dice: { mode: 'average' } } as const;
    const scope = { budget: new Budget(), newSeed: () => '', rules: this };
    return calculationIn(this.ruleset, 'sheet').run(request, scope) as SheetAnswer;
  }

  /** The air that is left and the next payday, of a ship that has a sheet. */
  outlookOf(accounts: Accounts): Outlook {
    return new Clock(this.ruleset, accounts, seededContext(this, '', new Budget())).outlook;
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
}

import { convertShip, quoted, Warnings } from '../rules/conversion';
import { atPath, Book, counted, type Ruleset } from '../rules/core';
import type { CampaignExport } from './campaign-file.shapes';
import { checkedRules, checkedShip } from './checked-parts';

export interface ConvertedFile {
  file: CampaignExport;
  warnings?: string[];
}

/** The campaign's ships in another book, each with its name, purse, day and place. What only the old book can read stays behind. */
export function convertedFile(file: CampaignExport, ruleset: Ruleset): ConvertedFile {
  const [from, to] = [checkedRules(file), new Book(ruleset)];
  if (from.id === to.id) return { file, warnings: [] };
  const leftBehind = Object.entries({
    'house rule': file.houseRules.length,
    'piece of homebrew': file.homebrew.length,
    encounter: file.encounters.length,
    "ship's log": file.ships.filter(({ log }) => log.length > 0).length,
  }).filter(([, count]) => count > 0);
  const warnings = leftBehind.map(
    ([one, count]) => `Not carried over: ${counted(count, one, one.replace(/( of .*)?$/, 's$1'))}.`,
  );
  const ships = file.ships.map((record, index) =>
    atPath(`/ships/${index}`, () => {
      const changes = new Warnings();
      const { ship } = convertShip(checkedShip(from, record).ship, from, to, changes);
      warnings.push(...changes.inBrief().map((change) => `${quoted(record.name)}: ${change}`));
      return {
        ...record,
        ship,
        sheetProblem: undefined,
        ledger: { placeId: record.ledger.placeId ?? record.ledger.course?.to },
        log: [],
      };
    }),
  );
  return { file: { ...file, ruleset: to.id, houseRules: [], homebrew: [], encounters: [], ships }, warnings };
}

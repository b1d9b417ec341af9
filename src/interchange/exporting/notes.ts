import { shown } from '../../rules/core';
import { type ExportedShip, houseRulesText } from './exported-ship';

/** Other tools need an armor class, which a book may do without. */
export const STAND_IN_AC = 10;

export const standInNote = ({ figures }: ExportedShip): string | undefined =>
  figures.ac === undefined ? `This ruleset has no armor class: ${STAND_IN_AC} stands in.` : undefined;

/** The book's own `damage` is asked, so that this follows its rules and the table's. */
export function thresholdNote({ book, ship, figures }: ExportedShip, tool: string): string | undefined {
  const { damageThreshold = 0, hp = 0 } = figures;
  if (damageThreshold === 0) return undefined;
  const dealtBy = (amount: number) => {
    const hit = { target: { ...ship, condition: undefined }, damage: [{ amount, type: 'bludgeoning' }] };
    return book.calculate<{ damageDealt: number }>('damage', { ...hit, trace: false, dice: { mode: 'average' } })
      .damageDealt;
  };
  const amount = [damageThreshold + 1, damageThreshold].find((hit) => dealtBy(hit) < Math.min(hit, hp));
  if (amount === undefined) return undefined;
  const dealt = dealtBy(amount);
  const passing = dealt === amount - damageThreshold ? 'subtracts the threshold from every hit' : 'lets less through';
  const rule = amount === damageThreshold ? 'also stops a hit that only equals it' : passing;
  return (
    `${tool} applies a damage threshold as all or nothing, but this ruleset ${rule}: ` +
    `against a threshold of ${damageThreshold}, a hit of ${amount} deals ${shown(dealt)}, not ${amount}. Adjust the damage by hand.`
  );
}

export function creditOf({ book }: ExportedShip): string {
  const { title, author } = book.ruleset;
  const houseRules = houseRulesText(book);
  return `Rules: ${title}${author ? `, by ${author}` : ''}.${houseRules && ` House rules: ${houseRules}.`}`;
}

/** What a stat block says under its last rule. */
export function footnotesOf(exported: ExportedShip): string[] {
  const faults = exported.sheet.problems.map(({ message }) => `Not a legal build: ${message}`);
  return [...faults, thresholdNote(exported, 'Fifth edition') ?? [], creditOf(exported)].flat();
}

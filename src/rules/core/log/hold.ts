import { sumOf, tidy } from '../numbers';
import { invalidRequest } from '../problem';
import { fieldNamed } from '../shapes/shape';
import type { Cargo } from '../ship/ship.shapes';
import { counted } from '../words';
import type { Clock } from './clock';
import type { Accounts } from './ledger';

const lotOf = ({ name }: Pick<Cargo, 'name'>): string | undefined => name?.trim().toLowerCase();

const inTons = (tons: number): number => Number(tons.toFixed(8));

/** A book whose ships have no `cargo` keeps the goods that they trade in the ledger. */
export const holdOf = ({ spec, ledger }: Pick<Accounts, 'spec' | 'ledger'>): readonly Cargo[] =>
  spec.cargo ?? ledger.hold ?? [];

export const tonsOf = (hold: readonly Cargo[], goods: Pick<Cargo, 'name'>): number =>
  tidy(sumOf(hold, (lot) => (lotOf(lot) === lotOf(goods) ? lot.tons : 0)));

/** Goods of one name are one lot. */
export function stow(clock: Clock, goods: Cargo): void {
  const { accounts, ruleset } = clock;
  const hold = holdOf(accounts);
  const aboard = tonsOf(hold, goods);
  const tons = inTons(aboard + goods.tons);
  if (tons < 0)
    throw invalidRequest(`The hold has ${counted(aboard, 'ton')} of ${goods.name ?? 'unnamed cargo'}.`, '/tons');
  const name = hold.find((lot) => lotOf(lot) === lotOf(goods))?.name ?? goods.name;
  const cargo = [...hold.filter((lot) => lotOf(lot) !== lotOf(goods)), ...(tons > 0 ? [{ name, tons }] : [])];
  if (fieldNamed(ruleset.ship, 'cargo')) clock.change({ cargo });
  else accounts.ledger = { ...accounts.ledger, hold: cargo.length > 0 ? cargo : undefined };
}

/** What was loaded, and with tons below 0, what was unloaded. */
export function goodsMoved(before: readonly Cargo[], after: readonly Cargo[]): Cargo[] {
  if (before === after) return [];
  const lots = new Map([...before, ...after].map((lot) => [lotOf(lot), lot]));
  return [...lots.values()]
    .map((lot) => ({ name: lot.name, tons: inTons(tonsOf(after, lot) - tonsOf(before, lot)) }))
    .filter(({ tons }) => tons !== 0);
}

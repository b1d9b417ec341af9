import { sumOf, tidy } from '../numbers';
import { invalidRequest } from '../problem';
import { fieldNamed, fieldsOf } from '../shapes/shape';
import type { Cargo } from '../ship/ship.shapes';
import { counted } from '../words';
import type { EntryRule } from './entry-rule';
import { Consignment, Payment } from './log.shapes';

/** Goods of one name are one lot. */
function stowed(hold: readonly Cargo[], { name, tons }: Consignment): Cargo[] {
  const isLot = (lot: Cargo) => lot.name?.trim().toLowerCase() === name?.trim().toLowerCase();
  const lots = hold.filter(isLot);
  const aboard = tidy(sumOf(lots, (lot) => lot.tons));
  const left = Number((aboard + tons).toFixed(8));
  if (left < 0) throw invalidRequest(`The hold has ${counted(aboard, 'ton')} of ${name ?? 'unnamed cargo'}.`, '/tons');
  return [...hold.filter((lot) => !isLot(lot)), ...(left > 0 ? [{ name: lots[0]?.name ?? name, tons: left }] : [])];
}

export const cargo: EntryRule<Consignment> = {
  fields: ({ ship }) => fieldNamed(ship, 'cargo') && fieldsOf(Consignment),
  enter(clock, goods) {
    clock.change({ cargo: stowed(clock.accounts.spec.cargo ?? [], goods) });
    clock.gain(goods.amountGp ?? 0);
    return {};
  },
};

export const money: EntryRule<Payment> = {
  fields: () => fieldsOf(Payment),
  enter(clock, { amountGp }) {
    clock.gain(amountGp);
    return {};
  },
};

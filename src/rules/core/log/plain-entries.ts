import { invalidRequest } from '../problem';
import { fieldNamed, fieldsOf } from '../shapes/shape';
import type { EntryRule } from './entry-rule';
import { stow } from './hold';
import { Consignment, Payment, Secret } from './log.shapes';

export const cargo: EntryRule<Consignment> = {
  fields: ({ ship }) => fieldNamed(ship, 'cargo') && fieldsOf(Consignment),
  enter(clock, goods) {
    stow(clock, goods);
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

export const note: EntryRule<Secret> = {
  fields: () => fieldsOf(Secret),
  enter(_clock, { hidden }, { note }) {
    if (!note?.trim()) throw invalidRequest('A note entry needs its text in note.', '/note');
    return { hidden: hidden || undefined };
  },
};

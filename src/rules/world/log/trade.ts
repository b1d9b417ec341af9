import { looseKey } from '../../core/ids';
import type { EntryRule } from '../../core/log/entry-rule';
import { stow } from '../../core/log/hold';
import { Consignment } from '../../core/log/log.shapes';
import { inCoins } from '../../core/numbers';
import { invalidRequest, notAllowed, unknownId } from '../../core/problem';
import { fieldsOf, omit } from '../../core/shapes/shape';
import { counted } from '../../core/words';
import { nameOf } from '../places/place.shapes';
import type { WorldScope } from '../places/world';

const FIELDS = fieldsOf(omit(Consignment, 'amountGp')).map((field) => ({ ...field, required: true }));

export const trade: EntryRule<{ name: string; tons: number }> = {
  fields: () => FIELDS,
  enter(clock, { name, tons }, { scope }) {
    const port = (scope as WorldScope).world?.atlas.at(clock.accounts.ledger.placeId);
    if (port?.kind !== 'port')
      throw notAllowed('port-prices', 'The ship is in no port. Sail to one, or write a cargo entry.', '/kind');
    if (tons === 0) throw invalidRequest('Give the tons to buy, or below 0, to sell.', '/tons');
    const { goods: market = [] } = port;
    const goods = market.find((one) => looseKey(one.name) === looseKey(name));
    const names = market.map((one) => one.name);
    if (!goods) throw unknownId(`trade at ${nameOf(port)} in`, name, names, '/name', names.length);
    const gpPerTon = tons > 0 ? goods.buyGpPerTon : goods.sellGpPerTon;
    if (gpPerTon === undefined)
      throw notAllowed('port-prices', `${nameOf(port)} does not ${tons > 0 ? 'sell' : 'buy'} ${goods.name}.`, '/tons');
    stow(clock, { name: goods.name, tons });
    const gp = inCoins(Math.abs(tons) * gpPerTon);
    clock.gain(tons > 0 ? -gp : gp);
    clock.ctx.trace?.add('port-prices', `${counted(Math.abs(tons), 'ton')} at ${gpPerTon} gp come to ${gp} gp.`);
    return { placeId: port.id };
  },
};

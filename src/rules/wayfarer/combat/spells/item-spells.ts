import type { Refusal } from '../../../core/encounter/combat';
import type { WayfarerSpell } from '../../data/shapes/spell';
import type { ShipItem } from '../../ship/design';
import { itemNamed } from '../../ship/items';
import type { Deed } from '../actions/actor';
import { timesSpent } from '../model/creature';
import type { WayfarerShip } from '../model/ship';
import { chargeOf } from '../model/used-items';
import { refusal } from '../refusal';

export const itemsThatCast = ({ design }: WayfarerShip, spellId: string): ShipItem[] =>
  design.items.filter(({ entry, working }) => working > 0 && entry.spellIds?.includes(spellId));

const itemOf = ({ ship, command: { item = '' } }: Deed, { id }: WayfarerSpell): ShipItem | undefined =>
  itemNamed(itemsThatCast(ship, id), item);

export function itemRefusal(deed: Deed, spell: WayfarerSpell): Refusal | undefined {
  const item = itemOf(deed, spell);
  if (!item) return refusal('Magic Items', `No such item aboard casts ${spell.name}. Leave item out.`, 'item');
  const { name, source, charges = 1, freeSpellIds } = item.entry;
  if (!deed.soul) return refusal(source, 'Name who wields it as character.', 'character');
  if ((deed.command.level ?? deed.command.slotLevel) !== undefined)
    return refusal(source, `${name} casts a spell at its lowest level. Leave level out.`, 'level');
  const used = timesSpent(deed.ship, chargeOf(item, spell.id));
  return freeSpellIds?.includes(spell.id) || used < charges * item.working
    ? undefined
    : refusal(source, `${name} cannot cast ${spell.name} again today. Use a slot.`, 'item');
}

export function spendCharge(deed: Deed, spell: WayfarerSpell): void {
  const item = itemOf(deed, spell);
  if (item && !item.entry.freeSpellIds?.includes(spell.id)) deed.ship.spent.push(chargeOf(item, spell.id));
}

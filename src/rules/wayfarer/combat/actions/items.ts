import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import type { ShipItem } from '../../ship/design';
import { itemNamed } from '../../ship/items';
import { addStatus, refresh } from '../model/figures';
import type { WayfarerShip } from '../model/ship';
import { LUCKY_ROLL } from '../model/used-items';
import { refusal } from '../refusal';
import { isLucky } from '../spells/reactions';
import { crewAction, type Deed } from './actor';
import { boost, likelyRecipients, recipientsOf, recipientsRefusal } from './recipients';

const RULE = 'Magic Items';

const usable = ({ design }: WayfarerShip): ShipItem[] =>
  design.items.filter(
    ({ working, activation, boon }) => working > 0 && (activation ?? boon?.inspires ?? boon?.luckyRoll),
  );

const itemOf = ({ ship, command: { item = '' } }: Deed): ShipItem | undefined => itemNamed(usable(ship), item);

interface Use {
  refuse(deed: Deed, item: ShipItem): Refusal | undefined;
  apply(deed: Deed, item: ShipItem): void;
}

const drum: Use = {
  refuse: (deed, { entry }) =>
    deed.person.bardicDie
      ? recipientsRefusal(deed, 1, entry.source)
      : refusal(entry.source, 'Name a character who has a bardicDie.', 'character'),
  apply: (deed) =>
    boost(deed.ship, recipientsOf(deed, 1), { id: 'inspired', amount: deed.person.bardicDie, rounds: 1 }),
};

const figurehead: Use = {
  refuse: (deed, { entry }) =>
    isLucky(deed.ship)
      ? recipientsRefusal(deed, 1, entry.source)
      : refusal(entry.source, 'The figurehead is spent for 72 hours.', 'item'),
  apply(deed) {
    deed.ship.spent.push(LUCKY_ROLL);
    boost(deed.ship, recipientsOf(deed, 1), { id: 'helped' });
  },
};

/** What must rest afterwards wakes once a fight. What need not, such as an anchor, goes on and off at will. */
const woken: Use = {
  refuse({ battle, ship, command }, { key, entry, activation }) {
    if (activation?.notInFlow && battle.inFlow)
      return refusal(entry.source, `${entry.name} does not work in the Phlogiston.`, 'item');
    if (command.recipients)
      return refusal(entry.source, `${entry.name} serves the whole ship. Leave recipients out.`, 'recipients');
    const used =
      activation?.rechargeHours !== undefined && (ship.spent.includes(key) || ship.activeItems.includes(key));
    return used
      ? refusal(entry.source, `${entry.name} has been woken already, and must rest afterwards.`, 'item')
      : undefined;
  },
  apply({ ship }, { key, activation }) {
    const awake = ship.activeItems.includes(key);
    ship.activeItems = awake ? ship.activeItems.filter((one) => one !== key) : [...ship.activeItems, key];
    if (activation?.rechargeHours !== undefined) ship.spent.push(key);
    if (!awake && activation?.minutes) addStatus(ship, { id: 'item-awake', on: key, rounds: activation.minutes });
    refresh(ship);
  },
};

function useOf({ activation, boon }: ShipItem): Use {
  if (activation) return woken;
  return boon?.inspires ? drum : figurehead;
}

export const useItem = crewAction({
  takes: ['item', 'recipients'],
  // A command word is an ordinary action, of which a minute holds many.
  free: (deed) => !itemOf(deed)?.boon?.inspires,
  offers: (_battle, ship) =>
    usable(ship).map(({ key, entry, activation }) => ({
      label: `${ship.activeItems.includes(key) ? 'Stop using' : 'Use'} ${entry.name}${key === entry.id ? '' : ` (${key})`}`,
      item: key,
      recipients: activation ? undefined : likelyRecipients(ship).slice(0, 1),
    })),
  refuse(deed) {
    const item = itemOf(deed);
    if (item) return useOf(item).refuse(deed, item);
    const keys = usable(deed.ship).map(({ key }) => key);
    return refusal(
      RULE,
      keys.length > 0 ? `Name one of: ${keys.join(', ')}.` : 'The ship has no item to use in a battle.',
      'item',
    );
  },
  apply(deed) {
    const { ship, person, ctx } = deed;
    const item = itemOf(deed);
    if (!item) return;
    useOf(item).apply(deed, item);
    narrator(ctx, ship)?.add({
      kind: 'item',
      rule: item.entry.source,
      text: `${person.name} on ${ship.name} uses ${item.entry.name}.`,
      detail: item.form?.summary ?? item.entry.summary,
    });
  },
});

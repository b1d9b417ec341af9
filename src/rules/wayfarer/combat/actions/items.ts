import type { Refusal } from '../../../core/encounter/combat';
import { looseKey } from '../../../core/ids';
import type { ShipItem } from '../../ship/ship';
import { addStatus, type Fighter, refresh } from '../model/fighter';
import { log } from '../model/log';
import { isLucky, LUCKY_ROLL } from '../spells/reactions';
import { crewAction, type Deed, likelyRecipients, recipientsRefusal, refusal } from './actor';

const RULE = 'Magic Items';

const usable = ({ design }: Fighter): ShipItem[] =>
  design.items.filter(
    ({ working, activation, boon }) => working > 0 && (activation ?? boon?.inspires ?? boon?.luckyRoll),
  );

const itemOf = ({ ship, command: { item = '' } }: Deed): ShipItem | undefined =>
  usable(ship).find(({ key, entry }) => [key, entry.id, entry.name].some((name) => looseKey(name) === looseKey(item)));

interface Use {
  refuse(deed: Deed, item: ShipItem): Refusal | undefined;
  apply(deed: Deed, item: ShipItem): void;
}

const drum: Use = {
  refuse: ({ ship, command, person }, { entry }) =>
    person.bardicDie
      ? recipientsRefusal(ship, command, 1, entry.source)
      : refusal(entry.source, 'Name a character who has a bardicDie.', 'character'),
  apply: ({ ship, command, person }) =>
    addStatus(ship, { id: 'inspired', on: command.recipients?.[0], amount: person.bardicDie, rounds: 1 }),
};

const figurehead: Use = {
  refuse: ({ ship, command }, { entry }) =>
    isLucky(ship)
      ? recipientsRefusal(ship, command, 1, entry.source)
      : refusal(entry.source, 'The figurehead is spent for 72 hours.', 'item'),
  apply({ ship, command }) {
    ship.spent.push(LUCKY_ROLL);
    addStatus(ship, { id: 'helped', on: command.recipients?.[0] });
  },
};

/** What must rest afterwards wakes once a fight. What need not, such as an anchor, goes on and off at will. */
const woken: Use = {
  refuse({ ship, command }, { key, entry, activation }) {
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

const useOf = ({ activation, boon }: ShipItem): Use => (activation ? woken : boon?.inspires ? drum : figurehead);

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
    log(ship, ctx)?.add(
      'item',
      item.entry.source,
      `${person.name} on ${ship.name} uses ${item.entry.name}.`,
      item.form?.summary ?? item.entry.summary,
    );
  },
});

import {
  Anchor,
  Crosshair,
  DoorOpen,
  Gavel,
  Hourglass,
  type LucideIcon,
  Navigation,
  Sparkles,
  User,
  Users,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AnyBook } from '../../books/books';
import { Citation } from '../../compendium/citation';
import { SelectField } from '../../ui/field';
import { inWords } from '../../ui/format';
import { type Order, peopleOn } from '../table';
import { OrderButton } from './order-button';
import type { Helm } from './use-helm';

type Group = Order['group'];

const GROUPS: Record<Group, { title: string; Icon: LucideIcon }> = {
  'game-master': { title: 'Ruling', Icon: Gavel },
  attack: { title: 'Attack', Icon: Crosshair },
  move: { title: 'Move', Icon: Navigation },
  boarding: { title: 'Boarding', Icon: Anchor },
  crew: { title: 'Crew', Icon: Users },
  personal: { title: 'In person', Icon: User },
  magic: { title: 'Magic', Icon: Sparkles },
  turn: { title: 'Turn', Icon: Hourglass },
  leave: { title: 'Leave', Icon: DoorOpen },
};

/** With no more orders than this, all are listed at once. Otherwise one group is. */
const FEW = 8;

interface Props {
  book: AnyBook;
  helm: Helm;
  orders: Order[];
}

/** The orders of one action, which share their explanation. */
function Action({ book, helm, orders }: Props) {
  const [first] = orders;
  if (!first) return null;
  if (orders.length === 1)
    return (
      <OrderButton
        order={first}
        summary={first.summary === `${first.label}.` ? undefined : first.summary}
        helm={helm}
      />
    );
  const entry = book.untyped.catalog.find('actions', first.command.action);
  return (
    <div className="order-action">
      <p>
        <b>{entry?.name ?? inWords(first.command.action)}.</b> {first.summary}{' '}
        {entry && <Citation book={book.id} rule={entry.source} />}
      </p>
      {orders.map((order, index) => (
        <OrderButton key={index} order={order} helm={helm} />
      ))}
    </div>
  );
}

/** Where several people could act, one person's orders at a time. */
function GroupBody({ book, helm, orders }: Props) {
  const people = [...new Set(orders.flatMap(({ command }) => command.character ?? []))];
  const [chosen, choose] = useState<string>();
  const person = people.find((key) => key === chosen) ?? people[0];
  const isSplit = people.length > 1 && orders.length > FEW;
  const shown = orders.filter(({ command }) => !isSplit || (command.character ?? person) === person);
  const nameOf = (key: string) => peopleOn(helm.ship).find((one) => one.key === key)?.name ?? inWords(key);
  const choices = people.map((value) => ({ value, label: nameOf(value) }));
  return (
    <div className="stack tight">
      {isSplit && <SelectField label="Who acts" value={person ?? ''} choices={choices} onChange={choose} />}
      {[...Map.groupBy(shown, ({ command }) => command.action)].map(([action, alike]) => (
        <Action key={action} book={book} helm={helm} orders={alike} />
      ))}
    </div>
  );
}

/** `moving` is the board's moves, as a control at the top of the moves' group. */
export function OrderGroups({ book, helm, orders, moving }: Props & { moving: ReactNode }) {
  const [chosen, choose] = useState<Group>();
  const byGroup = Map.groupBy(orders, ({ group }) => group);
  const groups = (Object.keys(GROUPS) as Group[]).filter((group) => byGroup.has(group) || (group === 'move' && moving));
  const shown = groups.find((group) => group === chosen) ?? groups[0];
  const isSplit = orders.length > FEW && groups.length > 1;
  const titleOf = (group: Group) => {
    const { title, Icon } = GROUPS[group];
    return (
      <>
        <Icon /> {title}
      </>
    );
  };
  return (
    <>
      {isSplit && (
        <div className="order-kinds" role="group" aria-label="Kinds of order">
          {groups.map((group) => (
            <button key={group} type="button" aria-pressed={group === shown} onClick={() => choose(group)}>
              {titleOf(group)}
            </button>
          ))}
        </div>
      )}
      {groups
        .filter((group) => !isSplit || group === shown)
        .map((group) => (
          <section key={group} className="order-group stack tight">
            <h3 className={isSplit ? 'visually-hidden' : undefined}>{titleOf(group)}</h3>
            {group === 'move' && moving}
            <GroupBody book={book} helm={helm} orders={byGroup.get(group) ?? []} />
          </section>
        ))}
    </>
  );
}

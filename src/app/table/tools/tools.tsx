import { MenuItemCheckbox } from '@ariakit/react';
import { Anchor, History, PencilLine, Ship, SlidersHorizontal, Square, SquareCheck, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AnyBook } from '../../books/books';
import { IconButton } from '../../ui/button';
import { Menu, MenuItem } from '../../ui/menu';
import { useDiceChoice } from '../orders/own-dice';
import type { Sending } from '../orders/use-sending';
import { canReplay } from '../playback/replayed';
import type { Table } from '../table';
import { AdjustDialog } from './adjust-dialog';
import { BoardingDialog, deckFightIn } from './boarding-dialog';
import { OtherOrderDialog } from './other-order-dialog';
import { ReinforceDialog } from './reinforce-dialog';

const isRuling = ({ isGameMaster }: Table) => isGameMaster;

const TOOLS = [
  {
    name: 'Another order',
    Icon: PencilLine,
    Form: OtherOrderDialog,
    isOffered: ({ options }: Table) => options.length > 0,
  },
  { name: 'Report the deck fight', Icon: Anchor, Form: BoardingDialog, isOffered: deckFightIn },
  { name: 'Adjust a ship', Icon: SlidersHorizontal, Form: AdjustDialog, isOffered: isRuling },
  { name: 'Reinforcements', Icon: Ship, Form: ReinforceDialog, isOffered: isRuling },
];

interface ToolsProps {
  book: AnyBook;
  table: Table;
  sending: Sending;
  onReplay(): void;
  /** More items for the menu. */
  children: ReactNode;
}

export function Tools({ book, table, sending, onReplay, children }: ToolsProps) {
  const { moves, isGameMaster, allowsOwnDice, events } = table;
  const { rollsOwn } = useDiceChoice();
  const [open, setOpen] = useState<(typeof TOOLS)[number]>();
  const undo = moves?.undo;
  return (
    <>
      {canReplay(events) && <IconButton label="Step through the battle" icon={<History />} onClick={onReplay} />}
      {isGameMaster && moves && (
        <IconButton label="Undo" icon={<Undo2 />} disabled={!undo} onClick={() => undo && sending.run(undo)} />
      )}
      {(moves || children) && (
        <Menu label="Tools">
          {moves && allowsOwnDice && (
            <MenuItemCheckbox
              name="own-dice"
              checked={rollsOwn}
              onChange={() => useDiceChoice.setState({ rollsOwn: !rollsOwn })}
              hideOnClick
            >
              {rollsOwn ? <SquareCheck /> : <Square />} Roll my own dice
            </MenuItemCheckbox>
          )}
          {TOOLS.filter(({ isOffered }) => moves && !table.state.outcome && isOffered(table)).map((tool) => (
            <MenuItem key={tool.name} onClick={() => setOpen(tool)}>
              <tool.Icon /> {tool.name}
            </MenuItem>
          ))}
          {children}
        </Menu>
      )}
      {open && <open.Form book={book} table={table} onClose={() => setOpen(undefined)} />}
    </>
  );
}

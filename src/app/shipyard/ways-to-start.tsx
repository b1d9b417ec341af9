import { ClipboardPaste, FileUp, Sailboat, Ship as ShipIcon } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { AnyBook, Ship } from '../books/books';
import { entriesOf } from '../books/catalog';
import { EntryPicker } from '../forms/entry-picker';
import type { KeptCampaign } from '../kept/records';
import { Dialog } from '../ui/dialog';
import { ImportDialog } from './sharing/import-dialog';
import { ShipOffer } from './ship-offer';
import { bodyKindsOf, keepShip, readyShips, withBody } from './ships';

const WAYS = [
  { way: 'hull', Icon: Sailboat, name: 'A bare hull', text: 'Fit it out yourself.' },
  { way: 'ready', Icon: ShipIcon, name: 'A finished ship', text: 'Armed, crewed and ready to change.' },
  { way: 'file', Icon: FileUp, name: 'A file', text: 'From Foundry, 5etools or a spreadsheet.' },
  { way: 'paste', Icon: ClipboardPaste, name: 'A stat block', text: 'Paste it as text.' },
] as const;

export function WaysToStart({ book, campaign }: { book: AnyBook; campaign?: KeptCampaign }) {
  const navigate = useNavigate();
  const [way, setWay] = useState<(typeof WAYS)[number]['way']>();
  const close = () => setWay(undefined);
  const begin = (name: string, ship: Ship) =>
    navigate(keepShip({ book: book.id, name, ship, campaignId: campaign?.id }));
  const kinds = bodyKindsOf(book).filter((kind) => kind !== 'sample-ships');
  const printed = () =>
    entriesOf(book, 'sample-ships').map(({ id, name }) => ({ name, ship: withBody({}, 'sample-ships', id) }));
  return (
    <div className="ways">
      {WAYS.map(({ way, Icon, name, text }) => (
        <button
          key={way}
          type="button"
          className="card stack tight"
          onClick={() => (way === 'hull' && kinds.length === 0 ? begin('Airship', {}) : setWay(way))}
        >
          <Icon />
          <strong>{name}</strong>
          <span className="muted small">{text}</span>
        </button>
      ))}
      {way === 'hull' && (
        <EntryPicker
          book={book}
          title="Choose a hull"
          kinds={kinds}
          onPick={({ id, name }, kind) => begin(name, withBody({}, kind, id))}
          onClose={close}
        />
      )}
      {way === 'ready' && (
        <Dialog title="Choose a ship" onClose={close}>
          <div>
            {[...printed(), ...readyShips(book)].map((one, index) => (
              <ShipOffer key={index} book={book} {...one} onPick={() => begin(one.name, one.ship)} />
            ))}
          </div>
        </Dialog>
      )}
      {(way === 'file' || way === 'paste') && (
        <ImportDialog book={book} campaign={campaign} from={way} onClose={close} />
      )}
    </div>
  );
}

import './editor.css';
import { ScrollText, Undo2, Wrench } from 'lucide-react';
import { useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link, useParams } from 'react-router';
import { attempt } from '../../books/attempt';
import { type AnyBook, BOOKS, type Ship } from '../../books/books';
import { Citation } from '../../compendium/citation';
import { type Fault, faultsOf, FormProvider, showField } from '../../forms/form-context';
import { labelOf } from '../../forms/labels';
import { keptCampaigns, type KeptShip, keptShips } from '../../kept/records';
import { WithCampaignBook } from '../../server/campaign-book';
import { Button, ButtonLink, IconButton } from '../../ui/button';
import { Page, useTitle } from '../../ui/page';
import { Legality, SheetView } from '../sheet/sheet-view';
import { bodyOf, nameOf, summaryOf } from '../ships';
import { Actions } from './actions';
import { forecast } from './forecast';
import { Sections } from './sections';
import { afterEdit, withWeaponsListed } from './standard-weapons';
import { useHistory } from './use-history';

/** "Weapons › 2 › Count". */
const placeOf = (path: string): string =>
  path
    .split('/')
    .slice(1)
    .map((name) => (/^\d+$/.test(name) ? Number(name) + 1 : labelOf({ name })))
    .join(' › ');

function FaultList({ book, faults, onShow }: { book: AnyBook; faults: Fault[]; onShow(path: string): void }) {
  return faults.map(({ path, message, rule }, index) => (
    <p key={index} className="notice bad small">
      {path && (
        <button type="button" className="link" onClick={() => onShow(path)}>
          {placeOf(path)}
        </button>
      )}{' '}
      {message} {rule && <Citation book={book.id} rule={rule} />}
    </p>
  ));
}

function Workbench({ book, kept }: { book: AnyBook; kept: KeptShip }) {
  const { ship } = kept;
  const [showsSheet, setShowsSheet] = useState(false);
  const campaign = keptCampaigns.useOne(kept.campaignId);
  const save = (change: Partial<KeptShip>) =>
    keptShips.save({ ...kept, ...change, record: kept.record && { ...kept.record, isBehind: true } });
  const history = useHistory(ship, (changed) => save({ ship: changed }));
  const { answer: sheet, problem } = useMemo(() => attempt(() => book.sheet({ ship })), [book, ship]);
  const listed = useMemo(() => withWeaponsListed(book, ship), [book, ship]);
  const faults =
    sheet?.problems.map((one) => ({ ...one, path: one.path.replace(/^\/ship/, '') })) ?? faultsOf(problem, '/ship');
  const show = (path: string) => {
    flushSync(() => setShowsSheet(false));
    showField(path);
  };
  const turnOver = () => {
    setShowsSheet(!showsSheet);
    scrollTo(0, 0);
  };
  useTitle(nameOf(kept));

  return (
    <div className="page workbench" data-shows={showsSheet ? 'sheet' : 'form'}>
      <header className="row spread no-print">
        <div className="workbench-name">
          <p className="eyebrow">
            <Link to="/shipyard">Shipyard</Link> · {BOOKS[book.id].name}
            {campaign && (
              <>
                {' · '}
                <Link to={`/campaigns/${campaign.id}`}>{campaign.name}</Link>
              </>
            )}
          </p>
          <h1 className="visually-hidden">{nameOf(kept)}</h1>
          <input
            aria-label="The ship's name"
            placeholder="Name your ship"
            maxLength={100}
            value={kept.name}
            onChange={({ target }) => save({ name: target.value })}
          />
          {kept.record?.isBehind && <span className="badge warn">Not yet saved to the campaign</span>}
        </div>
        <Actions kept={kept} isReady={sheet !== undefined} />
      </header>
      <div className="workbench-bar no-print">
        <div role="status">
          <Legality sheet={sheet} /> <span className="small">{sheet && summaryOf(sheet)}</span>
        </div>
        <IconButton label="Undo" icon={<Undo2 />} disabled={!history.canUndo} onClick={history.undo} />
        <Button icon={showsSheet ? <Wrench /> : <ScrollText />} onClick={turnOver}>
          {showsSheet ? 'Build' : 'Sheet'}
        </Button>
      </div>
      <div className="stack workbench-form no-print">
        <FormProvider<Ship>
          {...{ book, faults }}
          value={listed}
          onChange={(edited) => history.change(afterEdit(book, ship, edited))}
          forecast={(edited, id) => forecast(book, sheet, afterEdit(book, ship, edited), id)}
        >
          <Sections book={book} />
        </FormProvider>
      </div>
      <section className="card stack workbench-sheet" aria-label="Sheet">
        <div className="row spread">
          <div>
            <p className="eyebrow">{bodyOf(book, ship)?.entry.name ?? BOOKS[book.id].name}</p>
            <h2>{nameOf(kept)}</h2>
          </div>
          <div className="row">
            <Legality sheet={sheet} />
            <Button
              variant="quiet"
              className="no-print"
              icon={<Undo2 />}
              disabled={!history.canUndo}
              onClick={history.undo}
            >
              Undo
            </Button>
          </div>
        </div>
        <FaultList {...{ book, faults }} onShow={show} />
        {sheet ? (
          <SheetView {...{ book, sheet, ship }} />
        ) : (
          <p className="muted">The sheet returns once this is mended or undone.</p>
        )}
      </section>
    </div>
  );
}

export function Editor() {
  const kept = keptShips.useOne(useParams().id);
  const campaign = keptCampaigns.useOne(kept?.campaignId);
  if (!kept) {
    const lead = 'It was deleted, or is kept in another browser. To pass a ship on, use its Share button.';
    return (
      <Page
        title="This ship is not here"
        lead={lead}
        actions={<ButtonLink to="/shipyard">Go to the shipyard</ButtonLink>}
        narrow
      />
    );
  }
  return (
    <WithCampaignBook id={kept.book} campaign={campaign}>
      {(book) => <Workbench key={kept.id} book={book} kept={kept} />}
    </WithCampaignBook>
  );
}

import { Plus, Trash2 } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { BOOK_IDS, type BookId, BOOKS, loadBook, type Setup } from '../../books/books';
import { newId } from '../../kept/kept';
import { keptCampaigns, type SoloBattle, soloBattles } from '../../kept/records';
import { useMutation } from '@tanstack/react-query';
import { Button, ButtonLink, IconButton } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { counted } from '../../ui/format';
import { Failure } from '../../ui/loaded';
import { Page } from '../../ui/page';

const NAMES = ['Kestrel', 'Black Gull'];

/** The book's own example, with the first ship for the person and the rest for the autopilot. */
async function skirmishIn(book: BookId): Promise<SoloBattle> {
  const { examples } = (await loadBook(book)).untyped.ruleset.combat;
  const example = examples[1] ?? examples[0];
  const ships = (example?.ships ?? []).map((entrant, at) => ({ ...entrant, name: NAMES[at] }));
  const setup = { ships, rangeFt: example?.rangeFt, autopilot: ships.slice(1).map(({ key }) => key) } as Setup;
  return { id: newId(), book, name: NAMES.join(' against '), setup };
}

async function remove({ id, name }: SoloBattle): Promise<void> {
  if (await confirm({ title: `Delete ${name}?`, text: 'It is kept nowhere else.', action: 'Delete the battle' }))
    soloBattles.remove(id);
}

export function SoloList() {
  const battles = soloBattles.useAll();
  const hasCampaigns = keptCampaigns.useAll().length > 0;
  const navigate = useNavigate();
  const skirmish = useMutation({
    mutationFn: skirmishIn,
    onSuccess(battle) {
      soloBattles.save(battle);
      return navigate(battle.id);
    },
  });
  return (
    <Page
      title="The table"
      lead="Solo battles run in this browser, and are kept here. They need no campaign."
      actions={
        <ButtonLink to="/prepare" variant="primary" icon={<Plus />}>
          Prepare a battle
        </ButtonLink>
      }
      narrow
    >
      {battles.length > 0 && (
        <ul className="plain stack tight" aria-label="Your battles">
          {battles.map((battle) => (
            <li key={battle.id} className="card with-button">
              <div>
                <h2>
                  <Link to={battle.id}>{battle.name}</Link>
                </h2>
                <p className="muted">
                  {BOOKS[battle.book].name} · {counted(battle.setup.ships.length, 'ship')} ·{' '}
                  {counted(battle.moves?.length ?? 0, 'move')} played
                </p>
              </div>
              <IconButton label={`Delete ${battle.name}`} icon={<Trash2 />} onClick={() => void remove(battle)} />
            </li>
          ))}
        </ul>
      )}
      <section className="card stack">
        <h2>A quick skirmish</h2>
        <p>Two ships, ready to fight. You have one and the autopilot has the other. Pick the book.</p>
        <div className="row">
          {BOOK_IDS.map((id) => (
            <Button key={id} busy={skirmish.isPending && skirmish.variables === id} onClick={() => skirmish.mutate(id)}>
              {BOOKS[id].name}
            </Button>
          ))}
        </div>
        {skirmish.error && <Failure error={skirmish.error} onRetry={() => location.reload()} />}
      </section>
      {hasCampaigns && (
        <p className="muted">
          Battles with friends are in <Link to="/campaigns">your campaigns</Link>.
        </p>
      )}
    </Page>
  );
}

import './campaign.css';
import { useMutation } from '@tanstack/react-query';
import { Plus, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Client } from 'skyhelm-client';
import { Problem } from 'skyhelm-rules';
import { BOOK_IDS, type BookId, BOOKS } from '../books/books';
import { keptCampaigns } from '../kept/records';
import { patientClient } from '../server/client';
import { Button } from '../ui/button';
import { Field, SelectField, TextField } from '../ui/field';
import { FormDialog } from '../ui/form-dialog';
import { errorAt } from '../ui/messages';
import { Page } from '../ui/page';
import { ROLE_NAMES } from './roles';

interface FoundingProps {
  title: string;
  action: string;
  found(client: Client): ReturnType<Client['createCampaign']>;
  onClose(): void;
  children(error: unknown): ReactNode;
}

/** Makes a campaign and keeps its key. A server that is open to others asks for its admin key first. */
function FoundingDialog({ found, children, ...dialog }: FoundingProps) {
  const navigate = useNavigate();
  const [adminKey, setAdminKey] = useState<string>();
  const isLockedOut = (error: unknown) =>
    error instanceof Problem && ['unauthorized', 'forbidden'].includes(error.code);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => found(patientClient(adminKey || undefined)),
    onError: (refusal) => isLockedOut(refusal) && setAdminKey(adminKey ?? ''),
    onSuccess({ id, name, ruleset, gmKey = '' }) {
      keptCampaigns.save({ id, name, book: ruleset as BookId, key: gmKey, role: 'gm', isKeyUnsaved: true });
      return navigate(id);
    },
  });
  return (
    <FormDialog {...dialog} onSubmit={mutate} busy={isPending} error={error}>
      {children(error)}
      {adminKey !== undefined && (
        <TextField
          label="The server's admin key"
          type="password"
          error={
            isLockedOut(error)
              ? 'This server needs the ADMIN_KEY that it was started with. Ask whoever runs it.'
              : undefined
          }
          value={adminKey}
          onChange={setAdminKey}
          autoFocus
        />
      )}
    </FormDialog>
  );
}

function CreateDialog({ onClose }: { onClose(): void }) {
  const [name, setName] = useState('');
  const [ruleset, setRuleset] = useState<BookId>('wayfarer');
  const books = BOOK_IDS.map((value) => ({
    value,
    label: `${BOOKS[value].name} (${BOOKS[value].realm.toLowerCase()})`,
  }));
  return (
    <FoundingDialog
      title="A new campaign"
      action="Create"
      found={(client) => client.createCampaign({ name, ruleset })}
      onClose={onClose}
    >
      {(error) => (
        <>
          <TextField label="Name" value={name} onChange={setName} error={errorAt(error, '/name')} required autoFocus />
          <SelectField<BookId>
            label="Rulebook"
            hint={BOOKS[ruleset].blurb}
            value={ruleset}
            choices={books}
            onChange={setRuleset}
          />
        </>
      )}
    </FoundingDialog>
  );
}

function RestoreDialog({ onClose }: { onClose(): void }) {
  const [file, setFile] = useState<File>();
  return (
    <FoundingDialog
      title="Restore a backup"
      action="Restore"
      found={(client) => client.importCampaign(file ?? '')}
      onClose={onClose}
    >
      {() => (
        <Field label="Backup file" hint="It becomes a new campaign, with a new key. Players need new invitations.">
          {(control) => (
            <input
              {...control}
              type="file"
              accept=".json"
              required
              onChange={({ target }) => setFile(target.files?.[0])}
            />
          )}
        </Field>
      )}
    </FoundingDialog>
  );
}

const STEPS = [
  ['Create it', 'You become its game master. There are no accounts: a link holds your key.'],
  ['Add the ship', 'It keeps its damage, its purse and its log from one evening to the next.'],
  ['Invite the players', 'Each gets a link to a character and a station, and plays from their own screen.'],
];

export function CampaignList() {
  const campaigns = keptCampaigns.useAll();
  const [dialog, setDialog] = useState<'create' | 'restore'>();
  const close = () => setDialog(undefined);
  const actions = (
    <>
      <Button variant="primary" icon={<Plus />} onClick={() => setDialog('create')}>
        New campaign
      </Button>
      <Button icon={<Upload />} onClick={() => setDialog('restore')}>
        Restore a backup
      </Button>
    </>
  );
  return (
    <Page title="Campaigns" lead="A party's ships, battles and voyages, kept on this server." actions={actions}>
      {campaigns.length > 0 ? (
        <div className="grid">
          {campaigns.map(({ id, name, book, role }) => (
            <Link key={id} to={id} className="card stack tight">
              <h2>{name}</h2>
              <p className="muted">
                {BOOKS[book].name} · {ROLE_NAMES[role]}
              </p>
            </Link>
          ))}
        </div>
      ) : (
        <ol className="plain campaign-intro">
          {STEPS.map(([title, text], index) => (
            <li key={title} className="card stack tight">
              <p className="eyebrow">Step {index + 1}</p>
              <h2>{title}</h2>
              <p className="muted">{text}</p>
            </li>
          ))}
        </ol>
      )}
      <p className="muted">
        Joining a friend's campaign, or your own from another browser? Open the link that you were sent or that you
        saved.
      </p>
      {dialog === 'create' && <CreateDialog onClose={close} />}
      {dialog === 'restore' && <RestoreDialog onClose={close} />}
    </Page>
  );
}

import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { entryFields, SINGULAR } from 'skyhelm-rules/forms';
import type { AnyBook } from '../../books/books';
import { entriesOf } from '../../books/catalog';
import { headlineOf } from '../../compendium/figures';
import { EntryPicker } from '../../forms/entry-picker';
import { GroupFields } from '../../forms/fields';
import { faultsOf, FormProvider } from '../../forms/form-context';
import { IconButton } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { CheckField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { capitalized } from '../../ui/format';
import { Menu, MenuItem } from '../../ui/menu';
import { freeId } from '../ids';
import { type Membership, useChange } from '../membership';
import { ChangeFailure, Section } from '../section';

/** Each kind, by its name in the client's methods. */
const SHELVES = {
  hulls: 'Hull',
  weapons: 'Weapon',
  ammunition: 'Ammunition',
  helms: 'Helm',
  modifications: 'Modification',
  equipment: 'Equipment',
  spells: 'Spell',
  'magic-items': 'MagicItem',
  creatures: 'Creature',
  'sample-ships': 'SampleShip',
  tables: 'Table',
} as const;

type Shelf = keyof typeof SHELVES;

/** The server sets these, or the dialog has a control of its own. */
const NOT_ASKED = ['id', 'ruleset', 'source', 'provenance', 'hidden'];

interface Draft {
  kind: Shelf;
  /** Left out for a new entry. */
  id?: string;
  entry: { name?: string; hidden?: boolean };
}

function EntryDialog({
  book,
  member,
  draft,
  onClose,
}: {
  book: AnyBook;
  member: Membership;
  draft: Draft;
  onClose(): void;
}) {
  const { kind } = draft;
  const [entry, setEntry] = useState(draft.entry);
  const put = member.api[`putHomebrew${SHELVES[kind]}`] as (id: string, entry: object) => Promise<unknown>;
  const taken = entriesOf(book, kind).map(({ id }) => id);
  const { mutate, isPending, error } = useChange(
    member,
    () => put(draft.id ?? freeId(entry.name ?? '', taken), entry),
    onClose,
  );
  // What the entry has is in view, and the rest of the book's fields are folded away.
  const fields = entryFields(book, kind)
    .filter(({ name }) => !NOT_ASKED.includes(name))
    .map((field) => ({ ...field, required: field.required || (field.name in draft.entry && !field.fields) }));
  return (
    <FormDialog
      title={`Your own ${SINGULAR[kind]}`}
      action="Save"
      onSubmit={mutate}
      busy={isPending}
      {...{ error, onClose }}
      wide
    >
      <CheckField
        label="Hidden from players"
        value={entry.hidden ?? false}
        onChange={(hidden) => setEntry({ ...entry, hidden })}
      />
      <FormProvider book={book} value={entry} onChange={(value) => setEntry(value ?? {})} faults={faultsOf(error)}>
        <GroupFields fields={fields} path="" />
      </FormProvider>
    </FormDialog>
  );
}

export function Homebrew({ book, member }: { book: AnyBook; member: Membership }) {
  const [picking, setPicking] = useState<Shelf>();
  const [draft, setDraft] = useState<Draft>();
  const kinds = (Object.keys(SHELVES) as Shelf[]).filter((kind) => entriesOf(book, kind).length > 0);
  const isOurs = (kind: Shelf, id: string) => book.untyped.homebrew[kind]?.some((entry) => entry.id === id);
  const own = kinds.flatMap((kind) =>
    entriesOf(book, kind).flatMap((entry) => (isOurs(kind, entry.id) ? { kind, entry } : [])),
  );
  const removal = useChange(member, async ({ kind, entry: { id, name } }: (typeof own)[number]) => {
    if (await confirm({ title: `Delete ${name}?`, text: 'It is kept nowhere else.', action: 'Delete it' }))
      await member.api[`deleteHomebrew${SHELVES[kind]}`](id);
  });
  const copy = (kind: Shelf, model: { name: string }) => {
    const entry = Object.fromEntries(Object.entries(model).filter(([name]) => !NOT_ASKED.includes(name)));
    setDraft({ kind, entry: { ...entry, name: `${model.name} (ours)` } });
  };
  const adding = member.isGameMaster && (
    <Menu label="New entry" icon={<Plus />}>
      {kinds.map((kind) => (
        <MenuItem key={kind} onClick={() => setPicking(kind)}>
          {capitalized(SINGULAR[kind])}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <Section title="Homebrew" actions={adding}>
      <ChangeFailure of={removal} />
      <ul className="plain stack tight">
        {own.length === 0 && (
          <li className="campaign-empty">
            Hulls, weapons and spells of your own work here as printed ones do. Each starts as a copy of one.
          </li>
        )}
        {own.map(({ kind, entry }) => (
          <li key={`${kind} ${entry.id}`} className="card campaign-item">
            <div>
              <h3>{entry.name}</h3>
              <p className="muted">
                {[capitalized(SINGULAR[kind]), ...headlineOf(entry)].join(' · ')}{' '}
                {entry.hidden && <span className="badge warn">Hidden</span>}
              </p>
            </div>
            {member.isGameMaster && (
              <>
                <IconButton
                  label={`Edit ${entry.name}`}
                  icon={<Pencil />}
                  onClick={() => setDraft({ kind, id: entry.id, entry })}
                />
                <IconButton
                  label={`Delete ${entry.name}`}
                  icon={<Trash2 />}
                  onClick={() => removal.mutate({ kind, entry })}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {picking && (
        <EntryPicker
          book={book}
          title="Start from"
          kinds={[picking]}
          onPick={(model) => copy(picking, model)}
          onClose={() => setPicking(undefined)}
        />
      )}
      {draft && <EntryDialog {...{ book, member, draft }} onClose={() => setDraft(undefined)} />}
    </Section>
  );
}

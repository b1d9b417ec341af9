import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { AnyBook } from '../../books/books';
import { withLabels } from '../../forms/labels';
import type { KeptCampaign } from '../../kept/records';
import { clientFor } from '../../server/client';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field, TextArea } from '../../ui/field';
import { counted } from '../../ui/format';
import { Failure, Waiting } from '../../ui/loaded';
import { keepShip } from '../ships';
import { Warnings } from '../../ui/warnings';

const EXAMPLE = '## Sea Hag\n**Armor Class** 15\n**Hit Points** 300 (damage threshold 15)\n…';

/** A file says what it is by its name, and JSON by what it holds. */
async function formatOf(source: File | string) {
  const text = (typeof source === 'string' ? source : await source.text()).trim();
  if (/^\{|^\[\s*\{/.test(text)) return /"(vehicle|_meta)"\s*:/.test(text) ? '5etools' : 'foundry';
  return typeof source !== 'string' && /\.[ct]sv$/i.test(source.name) ? 'csv' : 'markdown';
}

interface ImportDialogProps {
  book: AnyBook;
  campaign?: KeptCampaign;
  from: 'file' | 'paste';
  onClose(): void;
}

export function ImportDialog({ book, campaign, from, onClose }: ImportDialogProps) {
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const reading = useMutation({
    mutationFn: async (source: File | string) =>
      clientFor(campaign).importShips(await formatOf(source), source, { ruleset: book.id, campaignId: campaign?.id }),
  });
  const ships = reading.data?.ships;
  const keep = () => {
    const routes = (ships ?? []).map(({ name, ship }) =>
      keepShip({ book: book.id, name, ship, campaignId: campaign?.id }),
    );
    onClose();
    if (routes.length === 1) void navigate(routes.join());
  };
  const actions = ships ? (
    <Button variant="primary" onClick={keep}>
      Keep {ships.length === 1 ? 'this ship' : counted(ships.length, 'ship')}
    </Button>
  ) : (
    from === 'paste' && (
      <Button variant="primary" disabled={!text.trim()} busy={reading.isPending} onClick={() => reading.mutate(text)}>
        Read it
      </Button>
    )
  );
  const retype = (typed: string) => {
    setText(typed);
    reading.reset();
  };
  return (
    <Dialog title={from === 'file' ? 'Open a file' : 'Paste a stat block'} onClose={onClose} actions={actions}>
      {from === 'paste' ? (
        <TextArea label="Stat block" rows={9} placeholder={EXAMPLE} value={text} onChange={retype} />
      ) : (
        <Field
          label="File"
          hint="A Foundry vehicle or 5etools homebrew (.json), a spreadsheet (.csv) or a stat block (.md)."
        >
          {(control) => (
            <input
              {...control}
              type="file"
              accept=".json,.csv,.tsv,.md,.txt"
              onChange={({ target }) => target.files?.[0] && reading.mutate(target.files[0])}
            />
          )}
        </Field>
      )}
      {reading.isPending && <Waiting what="the ships" />}
      {reading.isError && <Failure error={reading.error} onRetry={() => reading.mutate(reading.variables)} />}
      {ships?.map(({ name, warnings }, index) => (
        <section key={index} className="stack tight">
          <h3>{name}</h3>
          {warnings.length > 0 ? (
            <Warnings warnings={warnings.map(withLabels)} />
          ) : (
            <p className="muted">All of it was read.</p>
          )}
        </section>
      ))}
    </Dialog>
  );
}

import { useState } from 'react';
import type { Campaign } from 'skyhelm-client';
import type { AnyBook, AnyTypes } from '../../books/books';
import { type HouseRule, HouseRulesForm } from '../../forms/house-rules';
import { keptCampaigns } from '../../kept/records';
import { WithCampaignBook } from '../../server/campaign-book';
import { Button } from '../../ui/button';
import { NumberField, SelectField, TextField } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { errorAt } from '../../ui/messages';
import { toast } from '../../ui/toast';
import { type Membership, useCampaignRecord, useChange, useMembership } from '../membership';
import { ChangeFailure, Section } from '../section';
import { Homebrew } from './homebrew';

const DICE = [
  { value: 'own', label: 'Players may roll their own' },
  { value: 'server', label: 'The server rolls for players' },
] as const;

interface Changes {
  name?: string;
  day?: number;
  playerDice?: 'own' | 'server';
  houseRules?: HouseRule[];
}

function Settings({ book, member, record }: { book: AnyBook; member: Membership; record: Campaign<AnyTypes> }) {
  const [changes, setChanges] = useState<Changes>({});
  const { name, day, playerDice = 'own', houseRules = [] } = { ...record, ...changes };
  const set = (field: keyof Changes) => (value: unknown) => setChanges({ ...changes, [field]: value });
  const save = useChange(
    member,
    () => member.api.changeCampaign(changes),
    (saved) => {
      keptCampaigns.save({ ...member.kept, name: saved.name });
      toast('Saved. Battles that have begun keep the rules that they began with.');
    },
  );
  const isChanged = Object.entries(changes).some(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(record, field)),
  );
  return (
    <Section title="House rules">
      <fieldset className="stack" disabled={!member.isGameMaster} aria-label="House rules">
        {member.isGameMaster && (
          <div className="with-button">
            <TextField
              label="Campaign's name"
              value={name}
              onChange={set('name')}
              error={errorAt(save.error, '/name')}
            />
            <NumberField label="Day" step="any" value={day} onChange={set('day')} error={errorAt(save.error, '/day')} />
          </div>
        )}
        <SelectField label="Dice" value={playerDice} choices={DICE} onChange={set('playerDice')} />
        <HouseRulesForm book={book} value={houseRules} onChange={set('houseRules')} />
      </fieldset>
      {isChanged && (
        <div className="card stack tight campaign-unsaved">
          <ChangeFailure of={save} />
          <div className="row">
            <Button variant="primary" busy={save.isPending} onClick={() => save.mutate()}>
              Save the changes
            </Button>
            <Button onClick={() => setChanges({})}>Discard</Button>
          </div>
        </div>
      )}
    </Section>
  );
}

export function Rules() {
  const member = useMembership();
  const campaign = useCampaignRecord(member);
  return (
    <WithCampaignBook id={member.kept.book} campaign={member.kept}>
      {(book) => (
        <div className="campaign-columns">
          <Homebrew book={book} member={member} />
          <Loaded query={campaign} what="the campaign">
            {(record) => <Settings {...{ book, member, record }} />}
          </Loaded>
        </div>
      )}
    </WithCampaignBook>
  );
}

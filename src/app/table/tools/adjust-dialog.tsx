import { useState } from 'react';
import { faultsOf } from '../../forms/form-context';
import { CheckField, NumberField, SelectField, TextField } from '../../ui/field';
import { errorAt } from '../../ui/messages';
import { peopleOn, shipIn } from '../table';
import { CommandDialog, shipChoices, type ToolProps } from './command-dialog';

interface Changes {
  damage?: number;
  hp?: number;
  fallFt?: number;
  crewLoss?: number;
  conditions?: string;
  side?: string;
  reveal?: boolean;
  note?: string;
}

/** What happened at the table, outside the rules. */
export function AdjustDialog({ table, onClose }: ToolProps) {
  const { state } = table;
  const [{ ship: key, character }, setSubject] = useState({ ship: state.ships[0]?.key ?? '', character: '' });
  const [changes, setChanges] = useState<Changes>({});
  const set = (field: keyof Changes) => (value: unknown) => setChanges({ ...changes, [field]: value });
  const choose = (subject: { ship: string; character: string }) => {
    setSubject(subject);
    setChanges({ note: changes.note });
  };
  const ship = shipIn(state, key);
  const people = peopleOn(ship);
  const subject = people.find((person) => person.key === character) ?? ship;
  const command = {
    ...changes,
    ship: key,
    action: 'adjust',
    character: character || undefined,
    damage: changes.damage === undefined ? undefined : [{ amount: changes.damage }],
    conditions: changes.conditions
      ?.split(',')
      .map((name) => name.trim())
      .filter(Boolean),
    note: changes.note || undefined,
  };
  const sides = [...new Set(state.ships.map(({ side }) => side))].map((side) => ({ value: side, label: side }));
  const whom = [
    { value: '', label: 'The ship itself' },
    ...people.map(({ key: value, name = value }) => ({ value, label: name })),
  ];
  return (
    <CommandDialog {...{ table, command, onClose }} title="Adjust a ship" action="Apply">
      {(error) => (
        <>
          <div className="grid table-fields">
            <SelectField
              label="Ship"
              value={key}
              choices={shipChoices(table)}
              onChange={(value) => choose({ ship: value, character: '' })}
            />
            {people.length > 0 && (
              <SelectField
                label="Who"
                value={character}
                choices={whom}
                onChange={(value) => choose({ ship: key, character: value })}
              />
            )}
            <NumberField
              label="Deal damage"
              value={changes.damage}
              onChange={set('damage')}
              error={errorAt(error, '/damage/0/amount')}
            />
            <NumberField
              label="Set hit points"
              placeholder={`Now ${subject?.hp}`}
              value={changes.hp}
              onChange={set('hp')}
              error={errorAt(error, '/hp')}
            />
            {character && (
              <NumberField
                label="Falls, in feet"
                value={changes.fallFt}
                onChange={set('fallFt')}
                error={errorAt(error, '/fallFt')}
              />
            )}
            {!character && ship?.crew !== undefined && (
              <NumberField
                label="Crew lost"
                value={changes.crewLoss}
                onChange={set('crewLoss')}
                error={errorAt(error, '/crewLoss')}
              />
            )}
            {!character && (
              <SelectField
                label="Side"
                value={changes.side ?? ship?.side ?? ''}
                choices={sides}
                onChange={set('side')}
              />
            )}
          </div>
          <TextField
            label="Conditions"
            hint="All that hold from now on, with commas between."
            value={changes.conditions ?? subject?.conditions?.join(', ') ?? ''}
            onChange={set('conditions')}
            error={faultsOf(error).find(({ path }) => path.startsWith('/conditions'))?.message}
          />
          {!character && (
            <CheckField
              label="The other sides see its figures"
              value={changes.reveal ?? Boolean(ship?.revealedTo?.length)}
              onChange={set('reveal')}
            />
          )}
          <TextField
            label="Note for the log"
            hint="Other sides never see it."
            value={changes.note ?? ''}
            onChange={set('note')}
          />
        </>
      )}
    </CommandDialog>
  );
}

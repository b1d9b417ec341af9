import { useState } from 'react';
import { NumberField, SelectField } from '../../ui/field';
import { type Command, peopleOn, shipIn, type Table } from '../table';
import { CommandDialog, type ToolProps } from './command-dialog';

/** A deck fight that waits for the game master. */
export const deckFightIn = ({ options }: Table): Command | undefined =>
  options.find(({ command }) => command.action === 'resolve-boarding')?.command;

/** Reports a deck fight that was played with ordinary 5e rules. */
export function BoardingDialog({ table, onClose }: ToolProps) {
  const [{ ship = '', target } = {}] = useState(() => deckFightIn(table));
  const ships = [ship, target].flatMap((key) => shipIn(table.state, key) ?? []);
  const [captured, setCaptured] = useState('');
  const [figures, setFigures] = useState<Record<string, number | undefined>>({});
  const field = (...keys: string[]) => {
    const id = JSON.stringify(keys);
    return { value: figures[id], onChange: (value?: number) => setFigures({ ...figures, [id]: value }) };
  };
  const losses = ships.map(({ key }) => ({ ship: key, count: field(key).value })).filter(({ count }) => count);
  const characters = ships
    .flatMap((one) => peopleOn(one).map(({ key }) => ({ ship: one.key, key, hp: field(one.key, key).value })))
    .filter(({ hp }) => hp !== undefined);
  const command = {
    ...{ ship, target, action: 'resolve-boarding', captured: captured || undefined },
    ...(losses.length > 0 && { losses }),
    ...(characters.length > 0 && { characters }),
  };
  const outcomes = [
    { value: '', label: 'Undecided' },
    ...ships.map(({ key, name }) => ({ value: key, label: `${name} is taken` })),
  ];
  return (
    <CommandDialog {...{ table, command, onClose }} title="Report the deck fight" action="Report">
      {() => (
        <>
          <SelectField label="How it ended" value={captured} choices={outcomes} onChange={setCaptured} />
          {ships.map((one) => (
            <div key={one.key} className="grid table-fields">
              {one.crew !== undefined && (
                <NumberField label={`Hands that ${one.name} lost`} min={0} {...field(one.key)} />
              )}
              {peopleOn(one).map(({ key, name = key, hp }) => (
                <NumberField
                  key={key}
                  label={`Hit points of ${name}`}
                  min={0}
                  placeholder={`Was ${hp}`}
                  {...field(one.key, key)}
                />
              ))}
            </div>
          ))}
        </>
      )}
    </CommandDialog>
  );
}

import { Copy, Hammer, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { useNavigate } from 'react-router';
import { requestFields } from 'skyhelm-rules/forms';
import { attempt } from '../../books/attempt';
import { Fields } from '../../forms/fields';
import { Fold } from '../../forms/fold';
import { Faults, faultsOf, usePart } from '../../forms/form-context';
import { isWithin, withValueAt } from '../../forms/pointer';
import { newId } from '../../kept/kept';
import { keptShips } from '../../kept/records';
import { Legality } from '../../shipyard/sheet/sheet-view';
import { describe, nameOf } from '../../shipyard/ships';
import { IconButton } from '../../ui/button';
import { CheckField, SelectField, TextField } from '../../ui/field';
import { inWords } from '../../ui/format';
import type { Bench } from '../bench';
import { type Entrant, MOST_SHIPS, sidesOf, withAutopilot, withOnly, withShip } from '../plan';

const SET_ELSEWHERE = ['key', 'side', 'name', 'ship', 'shipId'];

export function EntrantRow({ book, campaign, plan, onChange, entrant }: Bench & { entrant: Entrant }) {
  const navigate = useNavigate();
  const { key, ship, keptId, recordId } = entrant;
  const name = nameOf(entrant);
  const path = `/ships/${plan.ships.indexOf(entrant)}`;
  const { faults } = usePart(path).form;
  const { houseRules } = plan;
  const { answer: sheet, problem } = useMemo(
    () => attempt(() => book.sheet({ ship, houseRules, trace: false })),
    [book, ship, houseRules],
  );
  const fields = requestFields(book, 'encounter').find((field) => field.name === 'ships')?.fields ?? [];
  const set = (field: string) => (value: string) => onChange(withValueAt(plan, `${path}/${field}`, value));

  function edit() {
    if (recordId) return navigate(`/shipyard/campaign/${campaign?.id}/${recordId}`);
    const id = keptId ?? newId();
    if (!keptId) keptShips.save({ id, book: book.id, name, ship, campaignId: campaign?.id });
    set('keptId')(id);
    return navigate(`/shipyard/${id}`);
  }
  const copy = () => onChange(withShip(plan, { ...entrant, recordId: undefined, position: undefined } as Entrant));
  const isAutopiloted = plan.autopilot?.includes(key) ?? false;

  return (
    <div className="form-row stack tight" role="group" aria-label={name} data-path={path}>
      <div className="form-row-head entrant-head">
        <div>
          <strong>{name}</strong> {!sheet?.legal && <Legality sheet={sheet} />}
        </div>
        <IconButton label={`Open ${name} in the shipyard`} icon={<Hammer />} onClick={edit} />
        <IconButton
          label={`Add another ${name}`}
          icon={<Copy />}
          disabled={plan.ships.length >= MOST_SHIPS}
          onClick={copy}
        />
        <IconButton
          label={`Remove ${name}`}
          icon={<Trash2 />}
          onClick={() => onChange(withOnly(plan, (one) => one !== entrant))}
        />
      </div>
      <p className="field-note">{describe(book, ship, sheet)}</p>
      {(sheet?.problems ?? faultsOf(problem)).map(({ message }, index) => (
        <p key={index} className="notice bad small">
          {message}
        </p>
      ))}
      <Faults path={path} />
      <Fold
        label={`${isAutopiloted ? 'On autopilot' : 'Played by hand'} · name, side and tactics`}
        isNeeded={faults.some((fault) => isWithin(fault.path, path) && !isWithin(fault.path, `${path}/ship`))}
      >
        <CheckField
          label="The autopilot plays it"
          value={isAutopiloted}
          onChange={(isOn) => onChange(withAutopilot(plan, key, isOn))}
        />
        <div className="form-grid">
          <TextField label="Name" maxLength={100} value={entrant.name} onChange={set('name')} />
          <SelectField
            label="Side"
            choices={sidesOf(plan).map((side) => ({ value: side, label: inWords(side) }))}
            value={entrant.side}
            onChange={set('side')}
          />
        </div>
        <Fields fields={fields.filter((field) => !SET_ELSEWHERE.includes(field.name))} path={path} />
      </Fold>
    </div>
  );
}

import { PencilRuler, Replace } from 'lucide-react';
import { type FormField, shipFields } from 'skyhelm-rules/forms';
import type { AnyBook, Ship } from '../../books/books';
import { headlineOf } from '../../compendium/figures';
import { editableIn } from '../../forms/blank';
import { Fields, GroupFields, Nested } from '../../forms/fields';
import { Faults, usePart } from '../../forms/form-context';
import { hintOf } from '../../forms/labels';
import { PickButton } from '../../forms/pick-button';
import { Button } from '../../ui/button';
import { BODY_FIELDS, bodyKindsOf, bodyOf, withBody, withoutBody } from '../ships';

/** Each section begins with its chief field. A field that none names is a detail of the hull. */
const SECTIONS = [
  { title: 'Helm', names: ['helm', 'backupHelm'] },
  { title: 'Weapons', names: ['weapons', 'ammunition'] },
  { title: 'Modifications', names: ['modifications'] },
  { title: 'Pilot', names: ['pilot', 'coPilots'] },
  { title: 'Crew', names: ['crew', 'dailyWorks'] },
  { title: 'Characters', names: ['characters'] },
  { title: 'Equipment', names: ['equipment', 'magicItems', 'cargo'] },
  { title: 'Damage', names: ['condition'] },
];
const PLACED = new Set(['shipId', ...BODY_FIELDS, ...SECTIONS.flatMap(({ names }) => names)]);

function sectionsOf(book: AnyBook) {
  const fields = shipFields(book);
  return SECTIONS.flatMap(({ title, names }) => {
    const [chief, ...others] = names.flatMap((name) => fields.filter((field) => field.name === name));
    return chief ? { title, chief, others } : [];
  });
}

/** A printed hull's figures, as the start of a hull of one's own. */
function copyOfHull(custom: FormField, printed: object | undefined): object {
  const figures = editableIn(custom).map(({ name }) => [name, printed && Reflect.get(printed, name)]);
  return { name: 'My own', ...Object.fromEntries(figures.filter(([, value]) => value !== undefined)) };
}

function Hull() {
  const { form, value: ship = {} } = usePart<Ship>('');
  const { book } = form;
  const fields = shipFields(book);
  const body = bodyOf(book, ship);
  const kinds = bodyKindsOf(book);
  const custom = fields.find(({ name }) => name.startsWith('custom') && name in ship);
  const customHull = fields.find(({ name }) => name === 'customHull');
  const customize = (field: FormField) =>
    form.onChange({ customHull: copyOfHull(field, body?.entry), ...withoutBody(ship) });
  return (
    <>
      {body && (
        <div className="stack tight">
          <p>
            <strong>{body.entry.name}.</strong> {body.entry.summary}
          </p>
          <p className="muted small">{headlineOf(body.entry).join(' · ')}</p>
        </div>
      )}
      {BODY_FIELDS.map((name) => (
        <Faults key={name} path={`/${name}`} />
      ))}
      {custom && <GroupFields fields={editableIn(custom)} path={`/${custom.name}`} />}
      {kinds.length > 0 && (
        <div className="row">
          <PickButton
            title="Choose a hull"
            kinds={kinds}
            valueWith={(id, kind) => withBody(ship, kind, id)}
            icon={<Replace />}
          >
            Change hull
          </PickButton>
          {customHull && body?.kind === 'hulls' && (
            <Button variant="quiet" icon={<PencilRuler />} onClick={() => customize(customHull)}>
              Change its figures
            </Button>
          )}
        </div>
      )}
      <GroupFields
        fields={fields.filter(({ name }) => !PLACED.has(name))}
        path=""
        most={kinds.length > 0 ? 0 : undefined}
      />
    </>
  );
}

export function Sections({ book }: { book: AnyBook }) {
  const { value: ship = {} } = usePart<Ship>('');
  const body = bodyOf(book, ship);
  const hasFixedWeapons = body && body.kind !== 'hulls' && !ship.weapons?.length;
  return (
    <>
      <section className="card stack" data-path="/hull" aria-label="Hull">
        <h2>Hull</h2>
        <Hull />
      </section>
      {sectionsOf(book).map(({ title, chief, others }) => (
        <section key={title} className="card stack" aria-label={title}>
          <div>
            <h2>{title}</h2>
            <p className="muted small">{chief.name === 'weapons' ? undefined : hintOf(chief)}</p>
          </div>
          {chief.name === 'weapons' && hasFixedWeapons ? (
            <p className="muted">Its attacks are part of its stat block, and the sheet lists them.</p>
          ) : (
            <Nested field={chief} path={`/${chief.name}`} />
          )}
          <Fields fields={others} path="" />
        </section>
      ))}
    </>
  );
}

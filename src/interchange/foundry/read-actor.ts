import { decodeHTML } from 'entities';
import { jsonFrom } from '../../platform/http/uploaded-file';
import { ABILITIES } from '../../rules/core/catalog/figures';
import { isRecord } from '../../rules/core/objects';
import { invalidRequest } from '../../rules/core/problem';
import { entriesOf, type Entry, entryOf } from '../importing/entries';
import { FigureReader } from '../importing/figure-reader';
import { at, countAt, listAt, numberAt, textAt } from '../importing/loose-json';
import { diceIn, LONGEST_PROSE } from '../importing/prose';
import { quoted, type Warnings } from '../importing/warnings';
import type { Book } from '../ships/book';
import { damageTypesIn, type Figure } from '../ships/figures';
import type { OutlineWeapon, Reading } from '../ships/outline';

/** Where `system` keeps each figure, and then its unit. The newest shape is first. */
const PLACES: readonly [Figure, value: string, unit?: string][] = [
  ['ac', 'attributes.ac.flat'],
  ['ac', 'attributes.ac.value'],
  ['hp', 'attributes.hp.max'],
  ['damageThreshold', 'attributes.hp.dt'],
  ['cargoTons', 'attributes.capacity.cargo.value', 'attributes.capacity.cargo.units'],
  ['cargoTons', 'attributes.capacity.cargo'],
  ['costGp', 'attributes.price.value', 'attributes.price.denomination'],
  ['crewMax', 'crew.max'],
  ['passengers', 'passengers.max'],
  ['lengthFt', 'traits.keel.value', 'traits.keel.units'],
  ['beamFt', 'traits.beam.value', 'traits.beam.units'],
  ...['air', 'water', 'land'].flatMap((mode): [Figure, string, string][] => [
    ['speedMph', `attributes.travel.speeds.${mode}`, 'attributes.travel.units'],
    ['speedMph', `attributes.travel.${mode}`, 'attributes.travel.units'],
  ]),
  ...ABILITIES.map((ability): [Figure, string] => [ability, `abilities.${ability}.value`]),
];

/** Before version 10, Foundry called `system` `data`. */
const systemOf = (document: unknown): unknown => at(document, 'system') ?? at(document, 'data');

const proseOf = (html = ''): string =>
  decodeHTML(
    html
      .slice(0, LONGEST_PROSE)
      .replace(/<\/(p|li|tr|div|h\d)>|<br\s?\/?>/gi, '\n')
      .replace(/<[^<>]*>/g, ' '),
  );

/** Older vehicles keep a travel speed as movement in miles, and size and crew as text. */
function readOlderShapes(system: unknown, reader: FigureReader): void {
  const units = textAt(system, 'attributes.movement.units');
  for (const mode of ['fly', 'swim', 'walk']) {
    const speed = numberAt(system, `attributes.movement.${mode}`);
    if (speed && (units === 'mi' || units === 'km')) reader.take('speedMph', speed, units === 'mi' ? 'mph' : 'kph');
    else if (speed) reader.warnings.leaveOut(`a ${mode} speed of ${speed} a round`);
  }
  reader.takeDimensions(
    textAt(system, 'traits.dimensions')
      ?.slice(0, 200)
      .split(/by|x|×/i) ?? [],
  );
  reader.takeProse(textAt(system, 'attributes.capacity.creature') ?? '');
}

function diceOf(part: unknown): string | undefined {
  if (at(part, 'custom.enabled') === true) return diceIn(textAt(part, 'custom.formula'));
  const sides = numberAt(part, 'denomination');
  return sides ? `${numberAt(part, 'number') ?? 1}d${sides}` : undefined;
}

function weaponOf(item: unknown): OutlineWeapon {
  const system = systemOf(item);
  const activities = at(system, 'activities');
  const [activity] = isRecord(activities) ? Object.values(activities) : [];
  const damage =
    diceOf(at(system, 'damage.base')) ??
    diceOf(at(activity, 'damage.parts.0')) ??
    diceIn(textAt(system, 'damage.parts.0.0'));
  const numbers = [
    ...['damage.base.bonus', 'range.value', 'range.long', 'armor.value', 'hp.max', 'crew.max'].map((path) =>
      numberAt(system, path),
    ),
    numberAt(activity, 'attack.bonus'),
  ];
  return {
    name: textAt(item, 'name') ?? '',
    count: countAt(system, 'quantity'),
    key: textAt(item, 'flags.skyhelm.key'),
    damage,
    figures: numbers.map((value) => value ?? 0).join(),
    currentHp: numberAt(system, 'hp.value'),
  };
}

/** Older ships keep their hull as a piece of equipment. Anything else that is not a weapon has no place. */
function readOtherItem(item: unknown, reader: FigureReader): void {
  const name = textAt(item, 'name') ?? '';
  if (name.toLowerCase() !== 'hull') return reader.warnings.leaveOut(`the item ${quoted(name)}`);
  reader.take('ac', at(systemOf(item), 'armor.value'));
  reader.take('hp', at(systemOf(item), 'hp.max'));
  reader.take('damageThreshold', at(systemOf(item), 'hp.dt'));
}

export function readActor(actor: unknown, warnings: Warnings): Reading {
  const system = systemOf(actor);
  const type = textAt(actor, 'type');
  if (type !== 'vehicle') {
    throw invalidRequest(`This is not a Foundry vehicle: its "type" is ${type ? quoted(type) : 'missing'}.`, '/type');
  }
  if (!isRecord(system))
    throw invalidRequest('This Foundry vehicle has no "system", where its figures are.', '/system');

  const design = at(actor, 'flags.skyhelm');
  const reader = new FigureReader(warnings);
  for (const [figure, path, unitPath] of PLACES) {
    const value = at(system, path);
    const isGroup = isRecord(value) && path.endsWith('cargo');
    if (!isGroup) reader.take(figure, value, unitPath && textAt(system, unitPath));
  }
  const items = listAt(actor, 'items');
  for (const item of items) if (textAt(item, 'type') !== 'weapon') readOtherItem(item, reader);
  readOlderShapes(system, reader);
  // Our own biography repeats the fields, and goes stale when they are edited.
  if (design === undefined) reader.takeProse(proseOf(textAt(system, 'details.biography.value')));
  reader.take('damageThreshold', 0);

  for (const effect of listAt(actor, 'effects')) {
    warnings.leaveOut(`the effect ${quoted(textAt(effect, 'name') ?? textAt(effect, 'label') ?? '')}`);
  }
  if (['crew.value.0', 'passengers.value.0', 'cargo.crew.0', 'cargo.passengers.0'].some((path) => at(system, path))) {
    warnings.leaveOut('the people aboard');
  }
  if (numberAt(system, 'attributes.hp.temp')) warnings.leaveOut('temporary hit points');

  const outline = {
    figures: reader.figures,
    defenses: {
      immunities: damageTypesIn(at(system, 'traits.di.value')),
      resistances: damageTypesIn(at(system, 'traits.dr.value')),
      vulnerabilities: damageTypesIn(at(system, 'traits.dv.value')),
    },
    currentHp: numberAt(system, 'attributes.hp.value'),
    weapons: items.filter((item) => textAt(item, 'type') === 'weapon').map(weaponOf),
  };
  return { name: textAt(actor, 'name'), outline, design };
}

/** One actor, as Export Data writes it, or a list of them. */
export function readActors(text: string, book: Book): Entry[] {
  const file = jsonFrom(text);
  if (Array.isArray(file)) return entriesOf(file, '', readActor, book);
  return [entryOf(file, '', readActor, book)];
}

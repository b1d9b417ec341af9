import { jsonFrom } from '../../platform/http/uploaded-file';
import { ABILITIES } from '../../rules/core/catalog/figures';
import { isRecord } from '../../rules/core/objects';
import { invalidRequest } from '../../rules/core/problem';
import { entriesOf, type Entry, entryOf } from '../importing/entries';
import { FigureReader } from '../importing/figure-reader';
import { at, countAt, listAt, numberAt, textAt } from '../importing/loose-json';
import { diceIn } from '../importing/prose';
import { quoted, type Warnings } from '../importing/warnings';
import type { Book } from '../ships/book';
import { damageTypesIn, type Figure } from '../ships/figures';
import type { OutlineWeapon, Reading } from '../ships/outline';
import { unescapeEntry } from './entry-text';

const POUNDS_TYPE = 'INFWAR';
const SHIP_TYPES = ['SHIP', 'SPELLJAMMER', 'ELEMENTAL_AIRSHIP'];

/** Ships keep their figures in `hull`. War machines, objects and creatures each have other places. */
const PLACES: readonly [Figure, ...paths: string[]][] = [
  ['ac', 'hull.ac', 'ac.0.ac', 'ac.0', 'ac.ac', 'ac'],
  ['hp', 'hull.hp', 'hp.hp', 'hp.average', 'hp'],
  ['damageThreshold', 'hull.dt', 'hp.dt'],
  ['crewMin', 'capCrew'],
  ['passengers', 'capPassenger', 'capCreature'],
  ['speedMph', 'pace.fly', 'pace.swim', 'pace.walk', 'pace'],
  ...ABILITIES.map((ability): [Figure, string] => [ability, ability]),
];

/** Parts that no book has a place for. */
const OTHER_PARTS = ['control', 'movement', 'trait', 'other', 'action', 'actionStation', 'reaction'];

function weaponOf(station: unknown): OutlineWeapon {
  const prose = JSON.stringify([at(station, 'action'), at(station, 'entries')]);
  const [, tagged] = /\{@(?:damage|dice) ([^}]{1,40})\}/.exec(prose) ?? [];
  const [aim] = /\{@hit [^}]{1,9}\}[^"]{0,60}?(?=Hit:|")/.exec(prose) ?? [];
  return {
    name: unescapeEntry(textAt(station, 'name') ?? ''),
    count: countAt(station, 'count'),
    damage: diceIn(tagged ?? prose),
    figures: [aim, ...['ac', 'hp', 'crew'].map((path) => numberAt(station, path))].join(),
  };
}

function warnOfOtherParts(vehicle: unknown, warnings: Warnings): void {
  for (const part of OTHER_PARTS) {
    for (const entry of listAt(vehicle, part)) {
      const name = textAt(entry, 'name');
      if (name !== 'Rules') warnings.leaveOut(name ? `the ${part} ${quoted(name)}` : `its ${part} entries`);
    }
  }
  if (at(vehicle, 'speed') !== undefined) warnings.leaveOut('its speed in feet a round');
}

export function readVehicle(vehicle: unknown, warnings: Warnings): Reading {
  const name = textAt(vehicle, 'name');
  if (name === undefined) throw invalidRequest('A 5etools vehicle needs a "name".', '/name');
  const type = textAt(vehicle, 'vehicleType') ?? 'SHIP';
  if (!SHIP_TYPES.includes(type)) warnings.add(`This vehicle is of type ${quoted(type)}, and is read as a ship.`);
  const copied = textAt(vehicle, '_copy.name');
  if (copied) warnings.add(`It is a copy of ${quoted(copied)}. Only the figures that it states itself are read.`);

  const reader = new FigureReader(warnings);
  for (const [figure, ...paths] of PLACES) {
    reader.take(
      figure,
      paths.map((path) => at(vehicle, path)).find((value) => value !== undefined),
    );
  }
  reader.take('cargoTons', at(vehicle, 'capCargo'), type === POUNDS_TYPE ? 'lb' : 'tons');
  reader.take('costGp', at(vehicle, 'cost'), 'cp');
  reader.take('damageThreshold', 0);
  reader.takeDimensions(listAt(vehicle, 'dimensions'));
  warnOfOtherParts(vehicle, warnings);

  const typesAt = (path: string) => (at(vehicle, path) === undefined ? undefined : damageTypesIn(at(vehicle, path)));
  const outline = {
    figures: reader.figures,
    defenses: { immunities: typesAt('immune'), resistances: typesAt('resist'), vulnerabilities: typesAt('vulnerable') },
    weapons: [...listAt(vehicle, 'weapon'), ...listAt(vehicle, 'station')].map(weaponOf),
  };
  return { name: unescapeEntry(name), outline, design: at(vehicle, 'foundryFlags.skyhelm') };
}

/** A homebrew file, its `vehicle` list alone, or one vehicle as the site copies it. */
export function readHomebrew(text: string, book: Book): Entry[] {
  const file = jsonFrom(text);
  if (Array.isArray(file)) return entriesOf(file, '', readVehicle, book);
  if (isRecord(file) && 'vehicleType' in file) return [entryOf(file, '', readVehicle, book)];
  // The first files called the list `ship`.
  const key = at(file, 'vehicle') === undefined ? 'ship' : 'vehicle';
  const vehicles = at(file, key);
  if (!Array.isArray(vehicles)) throw invalidRequest('This 5etools file has no "vehicle" list.', '/vehicle');
  return entriesOf(vehicles, `/${key}`, readVehicle, book);
}

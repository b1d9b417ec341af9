import { ENTRY_NOTES } from '../../rules/core/catalog/entries';
import { looseKey } from '../../rules/core/ids';
import { memoized } from '../../rules/core/objects';
import type { Ruleset } from '../../rules/core/ruleset';
import { hullFiguresIn } from '../../rules/core/ship/custom-hull';
import { RULESETS } from '../../rules/registry';
import { inUnitOf } from '../importing/quantity';
import { type Column, columnsOf } from './columns';

/** Columns that are not a hull's figures. `crew` and `dimensions` may hold two figures, as in 8/20. */
const OWN_COLUMNS = ['name', 'hull', 'id', 'ruleset', 'ship', 'crew', 'dimensions'];

/** What the books and their readers call each column, besides its field's name and label. */
const LABELS: Record<string, string> = {
  name: 'ship name, hull name, vessel, vehicle, ship type',
  ac: 'armor class, armour class, hull ac',
  hp: 'hit points, hull points, hull hp, max hp',
  damageThreshold: 'dt, threshold, dmg threshold',
  tonnage: 'tons',
  cargoTons: 'cargo, cargo capacity, cargo space, standard cargo',
  crewMin: 'min crew, minimum crew, crew minimum, crew required',
  crewMax: 'max crew, maximum crew, crew maximum',
  crew: 'crew min max, min max crew, crew size',
  lengthFt: 'length, keel, keel length',
  beamFt: 'beam, width, beam width, beam length',
  dimensions: 'keel beam, length beam',
  costGp: 'cost, price, base cost, hull cost',
  armament: 'weapons, standard armament',
  mounts: 'weapon mounts',
  sailingSpeedMph: 'speed, sailing speed',
  travelSpeedMph: 'speed, travel speed, travel pace',
  maxSpeedFt: 'max speed, maximum speed',
  accelerationFt: 'acceleration',
  maneuverabilityPoints: 'mp, maneuverability',
  movementRating: 'mr',
  material: 'hull material, frame',
  helmId: 'helm, power type, control device',
  landingSurface: 'landing',
  shipSize: 'size',
  saveBonus: 'save, base save',
  ramDice: 'ramming damage',
  immunities: 'damage immunities',
  resistances: 'damage resistances',
  'abilities.str': 'str, strength',
  'abilities.dex': 'dex, dexterity',
  'abilities.con': 'con, constitution',
};

export interface Header {
  name: string;
  /** Left out for a column that holds no figure of this book's hulls. */
  field?: Column['field'];
  /** The unit that the header names, as in "Cost (sp)". */
  unit?: string;
}

function hullColumnsOf({ ship }: Ruleset): readonly Column[] {
  const shape = hullFiguresIn(ship);
  return shape ? columnsOf(shape).filter(({ name }) => name !== 'name') : [];
}

/** Later entries win, so that other books' columns are known without hiding this one's. */
const headersOf = memoized((ruleset: Ruleset) => {
  const headers: Header[] = [
    ...RULESETS.flatMap(hullColumnsOf).map(({ name }) => ({ name })),
    ...[...ENTRY_NOTES, ...OWN_COLUMNS].map((name) => ({ name })),
    ...hullColumnsOf(ruleset),
  ];
  const spellingsOf = ({ name, field }: Header): string[] => {
    const [, stem, unit = ''] = /^(.+)(Gp|Ft|Tons|Mph)$/.exec(name) ?? [];
    const labels = [stem, name.includes('.') ? undefined : field?.label, ...(LABELS[name]?.split(', ') ?? [])];
    return [name, ...labels.flatMap((label) => (label ? [label, label + unit] : []))];
  };
  return new Map(headers.flatMap((header) => spellingsOf(header).map((text) => [looseKey(text), header] as const)));
});

export function headerNamed(text: string, ruleset: Ruleset): Header | undefined {
  const headers = headersOf(ruleset);
  const short = text.slice(0, 100);
  const [, label = '', unit = ''] = /^(.*)[([](?:in )?(.*?)\.?[)\]]$/.exec(short) ?? [];
  const known = headers.get(looseKey(short));
  const measured = headers.get(looseKey(label));
  return known ?? (measured && inUnitOf(measured.name, 1, unit) !== undefined ? { ...measured, unit } : undefined);
}

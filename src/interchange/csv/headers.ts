import { ENTRY_NOTES, hullFiguresIn, looseKey, memoized, type Ruleset } from '../../rules/core';
import { RULESETS } from '../../rules/registry';
import { inUnitOf } from '../importing/quantity';
import { type Stat, statNamed } from '../importing/stat-text';
import { type Column, columnsOf } from './columns';

/** Columns that say which ship a row is. */
export const NAMING = ['name', 'hull', 'id', 'ruleset', 'ship'];

/** What the books and their readers call the columns that are not stats, besides a field's name and label. */
const LABELS: Record<string, string> = {
  name: 'ship name, hull name, vessel, vehicle, ship type',
  armament: 'standard armament',
  mounts: 'weapon mounts',
  maxSpeedFt: 'max speed, maximum speed',
  accelerationFt: 'acceleration',
  maneuverabilityPoints: 'mp, maneuverability',
  movementRating: 'mr',
  material: 'hull material, frame',
  helmId: 'helm, power type, control device',
  landingSurface: 'landing',
  saveBonus: 'save, base save',
  ramDice: 'ramming damage',
};

export interface Header {
  name: string;
  /** For a column that any book can take. */
  stat?: Stat;
  /** For a field of this book's hulls. */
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
    ...[...ENTRY_NOTES, ...NAMING].map((name) => ({ name })),
    ...hullColumnsOf(ruleset),
  ];
  const spellingsOf = ({ name, field }: Header): string[] => {
    const [, stem, unit = ''] = /^(.+)(Gp|Ft|Tons|Mph)$/.exec(name) ?? [];
    const labels = [stem, name.includes('.') ? undefined : field?.label, ...(LABELS[name]?.split(', ') ?? [])];
    return [name, ...labels.flatMap((label) => (label ? [label, label + unit] : []))];
  };
  return new Map(headers.flatMap((header) => spellingsOf(header).map((text) => [looseKey(text), header] as const)));
});

/** The field that a unit is measured against, for the stats that are not named after one. */
const MEASURED_AS: Partial<Record<Stat, string[]>> = {
  speed: ['speedMph', 'speedFt'],
  pace: ['speedMph'],
  dimensions: ['lengthFt'],
};

function statHeader(text: string): Header | undefined {
  const { stat, unit } = statNamed(text) ?? {};
  const isUnit = stat && (!unit || (MEASURED_AS[stat] ?? [stat]).some((name) => inUnitOf(name, 1, unit) !== undefined));
  return isUnit ? { name: stat, stat, unit } : undefined;
}

export function headerNamed(text: string, ruleset: Ruleset): Header | undefined {
  const headers = headersOf(ruleset);
  const short = text.slice(0, 100);
  const [, label = '', unit = ''] = /^(.*)[([](?:in )?(.*?)\.?[)\]]$/.exec(short) ?? [];
  const measured = headers.get(looseKey(label));
  const inUnit = measured && inUnitOf(measured.name, 1, unit) !== undefined ? { ...measured, unit } : undefined;
  const known = headers.get(looseKey(short)) ?? inUnit;
  if (known?.field && ['armament', 'shipSize'].includes(known.name)) return known;
  // A hull's `cargoTons` or `abilities.dex` is a stat under another name.
  const stat = statHeader(short) ?? (known && statHeader(known.name.replace(/^abilities\.|(?<!Speed)(Ft|Gp)$/, '')));
  return stat ? { ...stat, unit: stat.unit ?? known?.unit } : known;
}

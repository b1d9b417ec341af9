import { dataTable } from '../../core/catalog/catalog';
import { Table } from '../../core/catalog/entries';
import { eventTables } from '../../core/log/world-data';
import { AMMUNITION } from './ammunition';
import { WEAPONS } from './weapons';

export const TABLES = dataTable(Table, [
  {
    id: 'siege-weapons',
    name: 'Siege Weapons',
    summary: "The six engines. Each weapon's entry says which of its figures are printed.",
    source: 'Siege Weapons',
    provenance: 'reconstructed',
    columns: ['Weapon', 'Damage', 'Range (ft.)', 'Crew', 'ROF', 'AC', 'HP', 'Damage Threshold', 'Cost'],
    rows: WEAPONS.rows.map(({ id, name, damage = [], rangeFt, crew, roundsPerShot, ac, hp, ...weapon }) => ({
      id,
      cells: [
        name,
        damage.map(({ printedAverage, dice, type }) => `${printedAverage} (${dice}) ${type}`).join(),
        `${rangeFt?.normal}/${rangeFt?.long}`,
        ...[crew, `1/${roundsPerShot}`, ac, hp, weapon.damageThreshold, `${weapon.costGp} gp`].map(String),
      ],
    })),
  },
  {
    id: 'special-siege-engine-ammunition',
    name: 'Special Siege Engine Ammunition',
    summary: 'The price and weight of one special shot.',
    source: 'Special Siege Engine Ammunition',
    provenance: 'printed',
    columns: ['Ammunition', 'Cost', 'Weight'],
    rows: AMMUNITION.rows.map(({ id, name, costGp, weightLb }) => ({
      id,
      cells: [name, `${costGp} gp`, `${weightLb} lb`],
    })),
  },
  ...eventTables('Skyship Speed'),
]);

import type { Row, Table } from '../../core/catalog/entries';
import { eventTables } from '../../core/log/world-data';
import { HEADINGS } from './headings';
import { TIERS } from './shapes';

/** The far edge of each tier but the last. */
export const TIER_EDGES_FT = [0, 500, 1000, 1500];

export const TABLES: Row<Table>[] = [
  {
    id: 'range-tiers',
    name: 'Range Tiers',
    summary: 'The five bands of distance between two ships. Adjacent ships can ram, tether and board.',
    source: HEADINGS.distance,
    provenance: 'printed',
    columns: ['Tier', 'Up to (ft)'],
    rows: TIERS.map((id, tier) => ({ id, cells: [id, String(TIER_EDGES_FT[tier] ?? 'any distance')] })),
  },
  ...eventTables(HEADINGS.movement),
];

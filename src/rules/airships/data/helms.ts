import type { Row } from '../../core/catalog/entries';
import { HEADINGS } from './headings';
import { type AirshipHelm, HELM_SKILLS } from './shapes';

const printed = { source: HEADINGS.power, provenance: 'printed' } as const;
const elemental = { ...printed, helmSkills: [...HELM_SKILLS] };

export const HELMS: Row<AirshipHelm>[] = [
  {
    id: 'air-helm',
    name: 'Air Helm',
    summary: 'A bound air elemental. Sails double its speed, and a crew that tends them helps it slip away.',
    ...elemental,
    cruiseSpeedMph: 20,
    riggedSpeedMph: 40,
    evadesWithRigging: true,
  },
  {
    id: 'fire-helm',
    name: 'Fire Helm',
    summary: 'A bound fire elemental. It has no use for sails, and cannot go in a ship of wood.',
    ...elemental,
    cruiseSpeedMph: 30,
    burnsWood: true,
    leftToGameMaster: 'What else aboard catches fire.',
  },
  {
    id: 'water-helm',
    name: 'Water Helm',
    summary: 'A bound water elemental. It is twice as fast afloat, and dives for any time with the ship dry and aired.',
    ...elemental,
    cruiseSpeedMph: 20,
    surfaceSpeedMph: 40,
    submergedSpeedMph: 20,
  },
  {
    id: 'necrodrive',
    name: 'Necrodrive',
    summary:
      'A core that feeds on a regenerating creature or on a run of victims. With nobody at its disk the ship hovers.',
    ...printed,
    necrotic: true,
    helmSkills: ['navigation'],
    exhaustionOnActivation: 1,
    leftToGameMaster: 'The harm done by a breached core, and the creatures that feed it.',
  },
];

import type { Row } from '../../core/catalog/entries';
import { HEADINGS } from './headings';
import type { AirshipEquipment } from './shapes';

const printed = { source: HEADINGS.power, provenance: 'printed' } as const;

export const EQUIPMENT: Row<AirshipEquipment>[] = [
  {
    id: 'sail-rigging',
    name: 'Sail Rigging',
    summary: 'Masts and sails, which only an air helm gains by.',
    ...printed,
    givesRigging: true,
  },
  {
    id: 'control-disk',
    name: 'Control Disk',
    summary: 'Steers a necrodrive, and comes with one. Taking it up costs a level of exhaustion.',
    ...printed,
    leftToGameMaster: 'Who holds it. Report an unheld disk with helm.controlled.',
  },
];

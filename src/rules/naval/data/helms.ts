import type { Row } from '../../core/catalog/entries';
import type { NavalHelm } from './entry.shapes';
import { HEADINGS } from './headings';
import { fromPlayersGuide } from './sources';

const DEVICE = { source: HEADINGS.control, provenance: 'borrowed' } as const;
const FIGURES = {
  ac: 10,
  hp: 25,
  damageThreshold: 5,
  figureSources: [fromPlayersGuide('ac', 'hp', 'damageThreshold')],
};
const WHEN_DAMAGED = 'At half its hit points sailing checks have disadvantage, and at 0 nobody can steer.';

export const HELMS: Row<NavalHelm>[] = [
  {
    id: 'oars',
    name: 'Oars',
    summary: 'A small boat is steered with the oars that drive it, so a hit on its helm is a hit on its oars.',
    ...DEVICE,
    device: 'oars',
    steersByOars: true,
  },
  {
    id: 'steering-wheel',
    name: 'Steering Wheel',
    summary: `A wheel that works the rudder through cables. ${WHEN_DAMAGED}`,
    ...DEVICE,
    device: 'steering-wheel',
    ...FIGURES,
  },
  {
    id: 'tiller',
    name: 'Tiller',
    summary: `A lever fixed to the rudder. ${WHEN_DAMAGED}`,
    ...DEVICE,
    device: 'tiller',
    ...FIGURES,
  },
];

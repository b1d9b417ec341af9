import type { Row } from '../../core/catalog/entries';
import type { NavalPropulsion } from './entry.shapes';
import { HEADINGS } from './headings';
import { fromConversion, fromPlayersGuide } from './sources';

const MEANS = { category: 'propulsion', source: HEADINGS.propulsion, provenance: 'printed' } as const;

export const PROPULSION: Row<NavalPropulsion>[] = [
  {
    id: 'current',
    name: 'Current',
    summary: 'Moving water carries a ship its own way at its own speed, which can reach 120 feet a round.',
    ...MEANS,
    sailingSkills: ['wisdom'],
    accelerationFt: 30,
    figureSources: [fromConversion('sailingSkills', 'accelerationFt')],
  },
  {
    id: 'muscle',
    name: 'Muscle',
    summary: 'Rowers drive a ship in any direction. Broken oars halve its speed, and with none left it cannot row.',
    ...MEANS,
    sailingSkills: ['persuasion', 'intimidation', 'animal-handling', 'wisdom'],
    part: 'oars',
    ac: 12,
    hpEach: 10,
    damageThreshold: 5,
    replacementGp: 2,
    figureSources: [fromPlayersGuide('ac', 'hpEach', 'damageThreshold', 'replacementGp')],
  },
  {
    id: 'wind',
    name: 'Wind',
    summary: 'Sails drive a ship twice as fast downwind and not at all upwind. Broken sails halve its speed.',
    ...MEANS,
    sailingSkills: ['wisdom'],
    part: 'rigging',
    ac: 6,
    hpEach: 4,
    vulnerabilities: ['acid', 'fire'],
    figureSources: [fromPlayersGuide('ac', 'hpEach', 'vulnerabilities')],
  },
];

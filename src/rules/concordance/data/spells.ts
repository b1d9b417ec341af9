import type { Row } from '../../core/catalog/entries';
import { Flag } from '../../core/shapes/fields';
import { withCommonSpells } from '../../core/spells/catalog';
import { CastableSpell } from '../../core/spells/spell.shapes';

export class ConcordanceSpell extends CastableSpell {
  @Flag("Whether it mends the caster's ship by 1d10, and 1d10 more for each slot level.") mendsShip?: boolean;
  @Flag("Whether it mends the caster's ship by 1d8, once an hour.") patchesShip?: boolean;
  @Flag('Whether it sets a wooden hull alight.') ignites?: boolean;
  @Flag('Whether it destroys material, which no spell then mends.') disintegrates?: boolean;
}

const NEW_SPELLS: Row<ConcordanceSpell>[] = [
  {
    id: 'create-portal',
    name: 'Create Portal',
    summary: 'Opens a way through a crystal shell. If it ends early, a d10 decides the fate of a ship in passage.',
    source: 'Create Portal',
    provenance: 'printed',
    level: 5,
    school: 'transmutation',
    castingTime: '1 action',
    range: '500 feet',
    reachFt: 500,
    sustainRounds: 100,
    leftToGameMaster: 'In a battle, where the shell is.',
    components: 'V, S, M (wire wound on amber worth 50 gp, used up)',
    duration: '10 minutes',
    concentration: true,
  },
  {
    id: 'locate-portal',
    name: 'Locate Portal',
    summary: 'Within 100 miles of a crystal shell, gives the bearing and distance of its nearest portal.',
    source: 'Locate Portal',
    provenance: 'printed',
    level: 2,
    school: 'divination',
    castingTime: '1 minute',
    range: 'Self',
    reachFt: 0,
    components: 'V, S, M (a conch shell)',
    duration: 'Instantaneous',
    ritual: true,
  },
  {
    id: 'repair-vessel',
    name: 'Repair Vessel',
    aliases: ['Reair Vessel'],
    summary:
      'Restores 2d10 hit points to a vessel that still has some, and 1d10 more for each higher slot level. It cannot replace what was burnt, dissolved or disintegrated.',
    source: 'Repair Vessel',
    provenance: 'printed',
    level: 1,
    school: 'transmutation',
    castingTime: '1 action',
    range: 'Touch',
    reachFt: 0,
    components: 'V, S, M (a mended ceramic pot)',
    duration: 'Instantaneous',
    mendsShip: true,
  },
];

/** What the book adds to a common spell. */
const onShips = (name: string, source: string, summary: string, more: Partial<ConcordanceSpell>) => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  summary,
  source,
  provenance: 'reconstructed' as const,
  ...more,
});

/** Fireball is the book's example. The others set things alight by their own text. */
const KINDLING = [
  'Burning Hands',
  'Delayed Blast Fireball',
  'Fire Bolt',
  'Fire Storm',
  'Fireball',
  'Flaming Sphere',
  'Lightning Bolt',
  'Meteor Swarm',
];

export const SPELLS: Row<ConcordanceSpell>[] = withCommonSpells<Row<ConcordanceSpell>>(
  [
    ...NEW_SPELLS,
    onShips('Mending', 'Repairs', 'Restores 1d8 hit points to a ship, once an hour.', {
      patchesShip: true,
      leftToGameMaster: undefined,
    }),
    onShips('Disintegrate', 'Repair Vessel', 'No spell mends what it takes from a hull.', { disintegrates: true }),
    ...KINDLING.map((name) => onShips(name, 'Fire', 'It sets a wooden hull alight.', { ignites: true })),
  ],
  'Short-Range Combat',
);

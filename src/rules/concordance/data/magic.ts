import { MagicItem, type Row, Spell } from '../../core/catalog/entries';
import { Flag, Id, Int } from '../../core/shapes/fields';

export class ConcordanceSpell extends Spell {
  @Flag("Whether it mends the caster's ship by 1d10, and 1d10 more for each slot level.") mendsShip?: boolean;
}

export const SPELLS: Row<ConcordanceSpell>[] = [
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
    components: 'V, S, M (a mended ceramic pot)',
    duration: 'Instantaneous',
    mendsShip: true,
  },
];

export class ConcordanceMagicItem extends MagicItem {
  @Id('The helm that it serves as.', { kind: 'helms', follow: 'helm' }) helmId?: string;
  @Id('The spell that it casts.', { kind: 'spells', follow: 'spell' }) spellId?: string;
  @Int('The hours before it can cast again.', { max: 1000 }) rechargeHours?: number;
  @Flag('Whether it opens a crystal shell, so that no portal need be sought.') opensShells?: boolean;
}

const wondrous = (name: string, rarity: string, summary: string, more: Partial<ConcordanceMagicItem>) => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  summary,
  source: name,
  provenance: 'printed' as const,
  category: 'wondrous item',
  rarity,
  attunement: false,
  ...more,
});

export const MAGIC_ITEMS: Row<ConcordanceMagicItem>[] = [
  wondrous('Crown of the Stars', 'legendary', 'A helm to wear. It powers a ship that has no other helm running.', {
    attunement: true,
    helmId: 'crown-of-the-stars',
  }),
  wondrous('Passage Device', 'very rare', 'Casts create portal once in 12 hours.', {
    spellId: 'create-portal',
    rechargeHours: 12,
    opensShells: true,
  }),
  wondrous('Portal Locator', 'uncommon', 'Casts locate portal once in 12 hours.', {
    spellId: 'locate-portal',
    rechargeHours: 12,
  }),
  wondrous(
    'Planetary Locator',
    'uncommon',
    'Maps the bodies of class B and up in an orderly sphere. It is blind in the Flow.',
    {
      leftToGameMaster: 'What the map shows.',
    },
  ),
];

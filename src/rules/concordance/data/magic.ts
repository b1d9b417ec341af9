import { MagicItem, type Row } from '../../core/catalog/entries';
import { Flag, Id, Int } from '../../core/shapes/fields';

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

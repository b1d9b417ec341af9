import type { DamageType } from '../../core/catalog/figures';
import { withCommonSpells } from '../../core/spells/catalog';
import {
  alias,
  avoid,
  causes,
  cone,
  type Figures,
  focus,
  half,
  INDIRECT,
  left,
  line,
  LIVING,
  RANGED,
  RIDER,
  spell,
  sphere,
  up,
} from '../../core/spells/spell-rows';
import { POWERCAST_RULINGS } from './powercast-rulings';
import type { SpellRow } from './ship-spells';

const HEADING = 'Powercast and Space Rulings';
const ELEMENTS: DamageType[] = ['fire', 'acid', 'cold', 'lightning', 'thunder'];
const SMITE: Figures = { ...focus(), ...RIDER, endsOnHit: true };
const AT_SHIP_SCALE = left('Its effect on a person, unless it is powercast.');

/** The figures of the spells that the book rules on and SRD 5.1 lacks. */
// prettier-ignore
const BEYOND_SRD = [
  spell('Binding Ice', 2, 'Self', '3d8 cold', cone(30), half('con'), up('1d8'), LIVING, alias("Rime's Binding Ice")),
  spell('Caustic Brew', 1, 'Self', '2d4 acid', focus(), line(30), avoid('dex'), up('2d4'), INDIRECT, AT_SHIP_SCALE, alias("Tasha's Caustic Brew")),
  spell('Chromatic Orb', 1, 90, '3d8 fire', RANGED, up('1d8'), LIVING),
  spell("Dragon's Breath", 2, 'Touch', '3d6', focus(), cone(15), half('dex'), up('1d6'), INDIRECT),
  spell('Elemental Bane', 4, 90, '2d6 fire', focus(), avoid('con'), INDIRECT, AT_SHIP_SCALE, { targetsPerLevel: 1, spreadFt: 30 }),
  spell('Ensnaring Strike', 1, 'Self', '1d6 piercing', focus(), avoid('str'), up('1d6'), INDIRECT, AT_SHIP_SCALE),
  spell('Gravity Sinkhole', 4, 120, '5d10 force', sphere(20), half('con'), up('1d10'), LIVING),
  spell('Hex', 1, 90, '1d6 necrotic', focus(60), RIDER),
  spell('Immolation', 5, 90, '8d6 fire', focus(), half('dex'), LIVING),
  spell('Lightning Lure', 0, 15, '1d8 lightning', avoid('str'), up('1d8'), LIVING),
  spell('Mind Sliver', 0, 60, '1d6 psychic', avoid('int'), up('1d6'), LIVING),
  spell('Psychic Lance', 4, 120, '7d6 psychic', half('int'), up('1d6'), LIVING, causes('incapacitated', 1), alias("Raulothim's Psychic Lance")),
  spell('Sapping Sting', 0, 30, '1d4 necrotic', avoid('con'), up('1d4'), LIVING, causes('prone', 1)),
  spell('Silvery Barbs', 1, 60, '', AT_SHIP_SCALE),
  spell('Thunderous Smite', 1, 'Self', '2d6 thunder', SMITE),
  spell('Vortex Warp', 2, 90, '', avoid('con'), AT_SHIP_SCALE),
  spell('Wither and Bloom', 2, 60, '2d6 necrotic', sphere(10), half('con'), up('1d6'), LIVING, left('The hit die that a friend may spend.')),
  spell('Wrathful Smite', 1, 'Self', '1d6 psychic', SMITE),
].map((row) => ({ ...row, source: HEADING }));

// prettier-ignore
const CASTING_TIMES = {
  '1 minute': ['contact-other-plane', 'dream', 'geas', 'symbol', 'magnificent-mansion', 'teleportation-circle', 'tiny-hut'],
  '10 minutes': ['forbiddance', 'fabricate', 'guards-and-wards', 'mirage-arcane', 'private-sanctum', 'scrying'],
  '1 hour': ['glyph-of-warding'],
};

/** The figures that only this book has a use for. */
const ADDED: Record<string, Partial<SpellRow>> = {
  'chromatic-orb': { damageChoices: [...ELEMENTS, 'poison'] },
  'elemental-bane': { damageChoices: ELEMENTS },
  'gust-of-wind': { ...line(60), reachFt: 60 },
  mending: { mendingDice: '1d8' },
  ...Object.fromEntries(
    Object.entries(CASTING_TIMES).flatMap(([castingTime, ids]) => ids.map((id) => [id, { castingTime }])),
  ),
};

/** Every spell that the book does not print, each with any ruling that the book has on it. */
export const COMMON_SPELLS: readonly SpellRow[] = withCommonSpells(BEYOND_SRD, HEADING).map((row) => {
  const powercastRuling = POWERCAST_RULINGS.find(({ name }) => name === row.name);
  return { ...row, ...ADDED[row.id], ...(powercastRuling && { powercastRuling }) };
});

import { dataTable } from '../../core/catalog/catalog';
import type { Row } from '../../core/catalog/entries';
import { Choice, Flag, Int, Text } from '../../core/shapes/fields';
import { withCommonSpells } from '../../core/spells/catalog';
import { CastableSpell } from '../../core/spells/spell.shapes';

const IGNITIONS = ['yes', 'no', 'on-fumbled-save', 'if-anchored'] as const;
const ANCHORINGS = ['always', 'never', 'if-anchored', 'with-concentration'] as const;

export class SkyshipsSpell extends CastableSpell {
  @Choice('Whether it can set a ship on fire.', 'SpellIgnition', IGNITIONS) ignition?: (typeof IGNITIONS)[number];
  @Choice('Whether its effect travels with a ship.', 'SpellAnchoring', ANCHORINGS)
  anchoring?: (typeof ANCHORINGS)[number];
  @Flag('Whether it works outside any envelope of air.') worksInVacuum?: boolean;
  @Flag('Whether it shelters creatures from vacuum.') vacuumShelter?: boolean;
  @Flag('Whether it does anything to a ship afloat or in flight.') affectsShips?: boolean;
  @Flag('Whether it gives a burning ship another save, and ices the deck.') dousesFires?: boolean;
  @Flag('Whether a ship that runs into it takes ramming damage.') blocksShips?: boolean;
  @Flag('Whether reaching a ship needs line of sight, or scrying just before.') needsSight?: boolean;
  @Flag('Whether it makes materials for repairs.') makesMaterials?: boolean;
  @Int('The longest ship that it works on.', { max: 10_000 }) maxShipLengthFt?: number;
  @Text('Force damage to a ship for each level of the caster.', { max: 40 }) dicePerCasterLevel?: string;
  @Int("The subject's save bonus when space lies between it and the caster.", { max: 20 }) spaceSaveBonus?: number;
  @Int("The subject's save bonus when it is in another system.", { max: 20 }) otherSystemSaveBonus?: number;
}

type Figures = Partial<Row<SkyshipsSpell>>;

/** The book rules on several spells at once. */
const notes = (names: string, summary: string, figures: Figures): Row<SkyshipsSpell>[] =>
  names.split(', ').map((name) => ({
    id: name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-'),
    name,
    summary,
    source: 'Magic in space',
    provenance: 'printed',
    category: 'ship-note',
    ...figures,
  }));

const SPELL_ROWS: Row<SkyshipsSpell>[] = [
  {
    id: 'survive-space',
    name: 'Survive Space',
    summary: 'A willing creature needs no air, takes no harm from vacuum or its cold, and can still cast aloud.',
    source: 'A new Spell',
    provenance: 'printed',
    category: 'new',
    level: 3,
    school: 'abjuration',
    castingTime: '1 action',
    range: 'Touch',
    components: 'V, S',
    duration: 'Up to 1 hour',
    concentration: true,
    worksInVacuum: true,
    vacuumShelter: true,
  },
  ...notes('Animate Objects', 'It animates no ship longer than 15 feet.', { maxShipLengthFt: 15 }),
  ...notes(
    'Burning Hands, Delayed Blast Fireball, Fireball, Fire Bolt, Flame Blade, Flaming Sphere, Fire Shield, Meteor Swarm, Produce Flame',
    'A ship that it burns must save or catch fire.',
    { ignition: 'yes' },
  ),
  ...notes(
    'Call Lightning, Chain Lightning, Lightning Arrow, Lightning Bolt, Scorching Ray, Storm of Vengeance',
    'It never sets a ship alight.',
    { ignition: 'no' },
  ),
  ...notes('Cloudkill, Fog Cloud, Stinking Cloud, Control Winds', "It needs air, such as a helm's bubble.", {
    worksInVacuum: false,
  }),
  ...notes(
    'Dimension Door, Teleport, Teleportation Circle',
    'To arrive aboard a ship the caster must see it, or have scried it a moment before.',
    { needsSight: true },
  ),
  ...notes('Disintegrate', 'A ship takes 2d6 for each caster level, up to 40d6.', { dicePerCasterLevel: '2d6' }),
  ...notes('Earthquake', 'Away from solid ground it does nothing.', { affectsShips: false, worksInVacuum: false }),
  ...notes('Fabricate', 'What it makes will serve for repairs.', { makesMaterials: true }),
  ...notes('Fire Storm, Flame Strike', 'A ship catches fire only on a natural 1 on its save.', {
    ignition: 'on-fumbled-save',
  }),
  ...notes(
    "Forcecage, Otiluke's Resilient Sphere, Wall of Force",
    'Anchored to a ship it goes along. Otherwise it stays put, and a ship that hits it takes ramming damage.',
    { anchoring: 'if-anchored', blocksShips: true },
  ),
  ...notes('Gaseous Form', 'The creature keeps pace with a ship. It cannot be cast on one in vacuum.', {
    anchoring: 'always',
    worksInVacuum: false,
  }),
  ...notes("Globe of Invulnerability, Leomund's Tiny Hut, Wall of Ice", 'It travels with the ship.', {
    anchoring: 'always',
  }),
  ...notes("Guards and Wards, Mordenkainen's Private Sanctum", 'A ship is a fit place to ward.', {
    affectsShips: true,
  }),
  ...notes('Ice Storm, Sleet Storm', 'It is left behind, but ices the deck and gives another save against fires.', {
    anchoring: 'never',
    dousesFires: true,
  }),
  ...notes('Incendiary Cloud', 'It needs air and can start fires. The caster must steer it to keep up with a ship.', {
    ignition: 'yes',
    anchoring: 'with-concentration',
    worksInVacuum: false,
  }),
  ...notes('Mirage Arcana', 'It treats a ship as a structure.', { aliases: ['Mirage Arcane'], affectsShips: true }),
  ...notes(
    "Mordenkainen's Magnificent Mansion, Rope Trick",
    'A moving ship leaves the entrance behind. The space inside is safe from vacuum.',
    { anchoring: 'never', worksInVacuum: true, vacuumShelter: true },
  ),
  ...notes('Prismatic Spray', 'It works in vacuum. A ship in it catches fire only on a natural 1 on its save.', {
    ignition: 'on-fumbled-save',
    worksInVacuum: true,
  }),
  ...notes('Prismatic Wall', 'It works in vacuum and can be anchored. A ship crossing it burns only on a natural 1.', {
    ignition: 'on-fumbled-save',
    anchoring: 'if-anchored',
    worksInVacuum: true,
  }),
  ...notes('Reverse Gravity', 'In space it makes gravity, in a direction that the caster picks.', {
    worksInVacuum: true,
  }),
  ...notes('Scrying', 'The subject saves at +2 across space, and at +5 from another system.', {
    spaceSaveBonus: 2,
    otherSystemSaveBonus: 5,
  }),
  ...notes('Wall of Fire', 'It needs air. Only when cast on deck does it travel with a ship and start fires.', {
    ignition: 'if-anchored',
    anchoring: 'if-anchored',
    worksInVacuum: false,
  }),
  ...notes('Wind Wall', 'It needs air, and travels with a ship that it is anchored to.', {
    anchoring: 'if-anchored',
    worksInVacuum: false,
  }),
];

export const SPELLS = dataTable(
  SkyshipsSpell,
  withCommonSpells(SPELL_ROWS, 'Magic in space').map((row) =>
    row.level === undefined
      ? { ...row, leftToGameMaster: 'Its usual effect. The caster declares any damage and save.' }
      : row,
  ),
);

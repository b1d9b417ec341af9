import { dataTable } from '../../core/catalog/catalog';
import { Hull, type Row } from '../../core/catalog/entries';
import { DAMAGE_TYPES, type DamageType } from '../../core/catalog/figures';
import { Choice, Decimal, Flag, Int } from '../../core/shapes/fields';

export class SkyshipsHull extends Hull {
  @Decimal('Speed under sail, before the pilot and the helm.', { max: 100 }) sailingSpeedMph?: number;
  @Int('Room for people who do not work the ship.', { max: 100_000 }) passengers?: number;
  @Int('Hit points of the sails and rigging. Left out, they equal the hull points.', { min: 1 })
  cripplingPoints?: number;
  @Int('Hull and crippling points under the house rule caravel-hp.', { min: 1 }) alternateHp?: number;
  @Flag('Whether it has sails.', { default: true }) hasSails?: boolean;
  @Choice('Damage that it halves.', 'DamageType', DAMAGE_TYPES, { list: 13 }) resistances?: DamageType[];
  @Choice('Damage that it ignores.', 'DamageType', DAMAGE_TYPES, { list: 13 }) immunities?: DamageType[];
  @Choice('Damage that dry rigging takes twice over, whatever its threshold.', 'DamageType', DAMAGE_TYPES, { list: 13 })
  riggingVulnerabilities?: DamageType[];
}

/** The one printed hull. Other hulls take from it whatever they leave out. */
export const CARAVEL = {
  id: 'caravel',
  name: 'Caravel',
  summary: 'A dependable ocean-going sailing ship, and the usual body for a skyship.',
  source: 'Caravel',
  provenance: 'printed',
  costGp: 10_000,
  ac: 15,
  hp: 50,
  cripplingPoints: 50,
  alternateHp: 300,
  damageThreshold: 15,
  cargoTons: 100,
  crewMin: 20,
  passengers: 20,
  lengthFt: 70,
  beamFt: 20,
  sailingSpeedMph: 2,
  hasSails: true,
  mounts: [
    { size: 'light', count: 3 },
    { size: 'heavy', count: 1 },
  ],
  resistances: ['piercing'],
  immunities: ['cold', 'necrotic', 'poison', 'psychic'],
  riggingVulnerabilities: ['fire', 'acid'],
  figureSources: [
    { fields: ['alternateHp'], provenance: 'borrowed', note: 'The SRD sailing ship, which the book says this is.' },
  ],
} satisfies Row<SkyshipsHull>;

type Figures = [costGp: number, mph: number, crewMin: number, ac: number, hp: number];

function borrowed(
  id: string,
  name: string,
  summary: string,
  [costGp, sailingSpeedMph, crewMin, ac, hp]: Figures,
  more: Partial<Row<SkyshipsHull>>,
): Row<SkyshipsHull> {
  const figures = { costGp, sailingSpeedMph, crewMin, ac, hp, ...more };
  const note = 'SRD 5.2.1, Airborne and Waterborne Vehicles (CC BY 4.0). It gives no length or mounts.';
  return {
    id,
    name,
    summary,
    source: 'Types of Skyships',
    provenance: 'borrowed',
    cripplingPoints: hp,
    ...figures,
    figureSources: [{ fields: Object.keys(figures), provenance: 'borrowed', note }],
  };
}

export const HULLS = dataTable(SkyshipsHull, [
  CARAVEL,
  borrowed('galley', 'Galley', 'A large, fast hull that needs a very large crew.', [30_000, 4, 80, 15, 500], {
    cargoTons: 150,
    damageThreshold: 20,
  }),
  borrowed('keelboat', 'Keelboat', 'A river boat that one sailor can handle.', [3000, 1, 1, 15, 100], {
    passengers: 6,
    cargoTons: 0.5,
    damageThreshold: 10,
  }),
  borrowed('longship', 'Longship', 'A raider with room for many fighters.', [10_000, 3, 40, 15, 300], {
    passengers: 150,
    cargoTons: 10,
    damageThreshold: 15,
  }),
  borrowed(
    'rowboat',
    'Rowboat',
    'A boat without sails, so it flies slowly and cannot maneuver.',
    [50, 1.5, 1, 11, 50],
    {
      passengers: 3,
      lengthFt: 10,
      mounts: [],
      hasSails: false,
    },
  ),
  borrowed('sailing-ship', 'Sailing Ship', 'The caravel with its usual 300 hit points.', [10_000, 2, 20, 15, 300], {
    passengers: 20,
    cargoTons: 100,
    damageThreshold: 15,
  }),
  borrowed('warship', 'Warship', 'A heavy hull built for battle.', [25_000, 2.5, 60, 15, 500], {
    passengers: 60,
    cargoTons: 200,
    damageThreshold: 20,
  }),
]);

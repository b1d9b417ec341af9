import type { Row } from '../../core/catalog/entries';
import type { Mount } from '../../core/catalog/figures';
import { HULL_FIGURES, type HullFigures } from './hull-figures';
import { idFrom } from './ids';
import type { WayfarerHull } from './shapes/hull';

type HullRow = Row<WayfarerHull>;
type Extras = Partial<HullRow> & { note?: string };

const mounts = (light: number, heavy: number): Mount[] =>
  [
    { size: 'light', count: light },
    { size: 'heavy', count: heavy },
  ].filter(({ count }) => count > 0);

const EYESTALKS = { helmId: 'orbus', armament: [{ id: 'eyestalk-cannon', count: 3 }] };

/** What the book says beside a stat block. */
const EXTRAS: Record<string, Extras> = {
  coaster: { note: 'It is the caravel refitted for war.' },
  cog: { note: 'It is the caravel enlarged for trade.' },
  catamaran: { abilities: { str: 11, dex: 18, con: 10, int: 0, wis: 0, cha: 0 } },
  clipper: { lightWeaponsPerSide: 12, note: 'Its light weapons sit behind ports, twelve to a side.' },
  longship: { note: 'The crew figures are printed in reverse: calculations use a minimum of 4 and a maximum of 12.' },
  xebec: { ramFumbleUpTo: 2, printedModifiers: { dex: 2 }, note: 'A passenger ship, too frail to ram safely.' },
  dragonfly: { printedModifiers: { str: 4 } },
  locust: { ownDrive: true, note: 'A rudder of propulsion drives it.' },
  wreckboat: { invisible: true, renewsAir: true, note: 'It is always invisible, in a bubble of fresh air.' },
  lamprey: { aliases: ['Lamprey'] },
  tradesman: { aliases: ['Tradesman', 'Fish Ship', 'Flying Fish Ship'] },
  triop: { enclosed: true, actionIds: ['wavy'], note: 'It has no open deck, and its fins allow the Wavy action.' },
  'spine-ship': { aliases: ['Spine Ship', 'Porcupine Ship'] },
  angelship: { printedModifiers: { str: 3 } },
  eagleship: { printedModifiers: { str: 3 } },
  coneship: { printedModifiers: { str: 3 } },
  bombard: {
    printedModifiers: { str: 2 },
    armament: [{ id: 'bombard', count: 1 }],
    shotTons: 10,
    note: 'It is built around one great gun, and its hold is sized for the 10-ton balls.',
  },
  iambus: { playable: true, heightFt: 150, note: 'It is shaped like an instrument, and a bard can fly it by playing.' },
  'tyrant-scout': { helmId: 'orbus', armament: [{ id: 'dart-shot', count: 1 }] },
  'tyrant-ship': EYESTALKS,
  'mother-ship': {
    ...EYESTALKS,
    figureSources: [
      { fields: ['armament'], provenance: 'reconstructed', note: "The example tyrant ship's weapons." },
      {
        fields: ['antimagicConeHexes'],
        provenance: 'reconstructed',
        note: "A beholder's 150 ft, at the tenfold scale of ship spells.",
      },
    ],
    antimagicConeHexes: 15,
    note: 'With its crew aboard it is one great beholder, and casts an antimagic cone ahead.',
  },
  nautiloid: { leftToGameMaster: 'Its lair action in a deck fight: a DC 15 Constitution save or a 30 ft teleport.' },
  'kobold-arrow': { note: "A dragon's kobolds often fit a projector that copies its breath." },
};

/** Where the printed name is misspelt, or is two names. */
const IDS: Partial<Record<string, string>> = {
  Lampry: 'lamprey',
  'Fish Ship (Tradesman)': 'tradesman',
  'Spine Ship (Porcupine Ship)': 'spine-ship',
};

function printedHull(category: string, figures: HullFigures): HullRow {
  const [name, str, dex, con, ac, material, movementRating, hp, damageThreshold, ...rest] = figures;
  const [tonnage, cargoTons, light, heavy, costGp, lengthFt, beamFt, crewMin, crewMax] = rest;
  const id = IDS[name] ?? idFrom(name);
  const { note, ...extras } = EXTRAS[id] ?? {};
  const summary = `A ${tonnage}-ton ${category} ship with ${hp} hit points and Movement Rating ${movementRating}.`;
  return {
    id,
    name,
    summary: note ? `${summary} ${note}` : summary,
    source: name,
    provenance: 'printed',
    category,
    abilities: { str, dex, con },
    ac,
    ...(material && { material }),
    movementRating,
    hp,
    damageThreshold,
    tonnage,
    cargoTons,
    armament: [],
    mounts: mounts(light, heavy),
    ...(costGp && { costGp }),
    lengthFt,
    ...(beamFt && { beamFt }),
    crewMin,
    crewMax,
    ...extras,
  };
}

const PRINTED = Object.entries(HULL_FIGURES).flatMap(([category, rows]) =>
  rows.map((figures) => printedHull(category, figures)),
);

type Variant = [base: string, name: string, summary: string, changes: Partial<HullRow>, dex?: number];

const LIGHTENED = { ac: 11, material: 'thin-wood', movementRating: 8 };

// prettier-ignore
const VARIANTS: readonly Variant[] = [
  ['damselfly', 'Heavy Damselfly', 'A damselfly with thicker armor.', { ac: 22 }],
  ['wasp', 'Bee Class', 'A wasp with a second gun deck in place of its legs.', { mounts: mounts(0, 3) }],
  ['wasp', 'Bumble Bee', 'A wasp with a great hold in place of its legs.', { cargoTons: 60 }],
  ['wasp', 'Fleet Footed', 'A wasp lightened for speed.', LIGHTENED, 26],
  ['flitter', 'Wild Flitter', 'A flitter gone to seed.', { ac: 11, movementRating: 0, costGp: 5000 }, 10],
  ['mosquito', 'Gnat', 'A mosquito lightened for speed.', LIGHTENED, 26],
  ['mosquito', 'Stinger', 'A mosquito that trades cargo for weapons.', { cargoTons: 5, mounts: mounts(2, 0) }],
  ['triop', 'Space Triop', 'A triop with twice the weapons, which cannot land on water.', { mounts: mounts(6, 0) }],
];

const variantsOf = (base: HullRow): HullRow[] =>
  VARIANTS.filter(([baseId]) => baseId === base.id).map(([baseHullId, name, summary, changes, dex]) => ({
    ...base,
    id: idFrom(name),
    name,
    summary,
    provenance: 'reconstructed',
    baseHullId,
    ...changes,
    ...(dex && { abilities: { ...base.abilities, dex } }),
  }));

const SUMMONED: readonly HullRow[] = [
  {
    id: 'summoned-smalljammer',
    name: 'Summoned Smalljammer',
    summary: "The boat of Summon Smalljammer, shown at 4th level. Its Movement Rating is the caster's modifier.",
    source: 'Summoned Smalljammer',
    provenance: 'printed',
    category: 'summoned',
    abilities: { str: 11, dex: 8, con: 11 },
    ac: 11,
    hp: 50,
    damageThreshold: 5,
    tonnage: 4,
    cargoTons: 1,
    armament: [],
    mounts: [],
    costGp: 0,
    crewMin: 1,
    crewMax: 10,
    ownDrive: true,
    summoning: {
      level: 4,
      acPerLevel: 1,
      hpPerLevel: 10,
      tonsPerLevel: 1,
      crewPerLevel: 5,
      movementFromCaster: true,
      days: 1,
    },
  },
  {
    id: 'summoned-spelljammer',
    name: 'Summoned Spelljammer',
    summary: 'The ship of Conjure Spelljammer, shown at 7th level, with a major helm and a phantom crew.',
    source: 'Summoned Spelljammer',
    provenance: 'printed',
    category: 'summoned',
    abilities: { str: 16, dex: 16, con: 16 },
    ac: 17,
    movementRating: 3,
    hp: 300,
    damageThreshold: 15,
    tonnage: 70,
    cargoTons: 7,
    armament: [],
    mounts: mounts(3, 3),
    crewMin: 0,
    crewMax: 49,
    helmId: 'major-helm',
    selfSufficient: true,
    summoning: {
      level: 7,
      acPerLevel: 1,
      hpPerLevel: 50,
      thresholdPerLevel: 5,
      tonsPerLevel: 10,
      cargoTonsPerLevel: 1,
      crewPerLevel: 7,
      days: 7,
      shotsPerWeapon: 20,
    },
  },
];

export const HULLS: readonly HullRow[] = [...PRINTED, ...PRINTED.flatMap(variantsOf), ...SUMMONED];

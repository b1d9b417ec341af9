import type { Row, Table } from '../../core/catalog/entries';
import type { TableRow } from '../../core/catalog/figures';
import { inWords } from '../../core/ids';
import { eventTables } from '../../core/log/world-data';
import { AMMUNITION } from './ammunition';
import { CREW_QUALITIES, CREW_STATUS } from './crews';
import { EQUIPMENT } from './equipment';
import { GRAVITY_WELL_MINUTES, PLANET_CLASSES, type Weather, WEATHER, WEATHER_IDS } from './flight';
import { type ConcordanceHelm, type HelmFuel, HELMS } from './helms';
import { WEAPONS } from './weapons';

export const CRITICAL_ROWS = [
  { upTo: 1, id: 'loss-of-50-hit-points', text: 'Loss of 50 Hit Points' },
  { upTo: 4, id: 'deck-crew-casualty', text: 'Deck Crew Casualty' },
  { upTo: 5, id: 'interior-crew-casualty', text: 'Interior Crew Casualty' },
  { upTo: 8, id: 'ship-shaken', text: 'Ship Shaken' },
  { upTo: 10, id: 'ship-weapon-damaged', text: 'Ship Weapon Damaged' },
  { upTo: 12, id: 'hull-holed', text: 'Hull Holed' },
  { upTo: 14, id: 'loss-of-sr', text: 'Loss of SR' },
  { upTo: 16, id: 'maneuverability-loss', text: 'Maneuverability Loss' },
  { upTo: 18, id: 'loss-of-100-hit-points', text: 'Loss of 100 Hit Points' },
  { upTo: 19, id: 'fire', text: 'Fire' },
  { upTo: 20, id: 'spelljammer-shock', text: 'Spelljammer Shock' },
] as const;
export type CriticalId = (typeof CRITICAL_ROWS)[number]['id'];

export const PORTAL_ROWS = [
  { upTo: 5, id: 'closes-ahead', text: 'It shuts ahead of the ship, which must turn away or crash into the shell.' },
  { upTo: 6, id: 'cut-in-half', text: 'It shuts on the ship and cuts it in two, leaving it at 0 hit points.' },
  { upTo: 10, id: 'closes-behind', text: 'It shuts once the ship is through.' },
] as const;

export const BEARINGS = ['ahead', 'ahead-starboard', 'astern-starboard', 'astern', 'astern-port', 'ahead-port'];

type Cell = string | number | undefined;
const row = (id: string | undefined, ...cells: Cell[]): TableRow => ({
  ...(id && { id }),
  cells: cells.map((cell) => String(cell ?? '—')),
});

const rolled = (rows: readonly { upTo: number; id: string; text: string }[]): TableRow[] =>
  rows.map(({ upTo, id, text }, index) => ({ id, from: (rows[index - 1]?.upTo ?? 0) + 1, upTo, cells: [text] }));

function table(name: string, summary: string, columns: string[], rows: TableRow[], more?: Partial<Table>): Row<Table> {
  const id = name.toLowerCase().replace(/[':]/g, '').replaceAll(' ', '-');
  return { id, name, summary, source: name, provenance: 'printed', columns, rows, ...more };
}

const signed = (value: number, unit = ''): Cell => (value === 0 ? undefined : `${value > 0 ? '+' : ''}${value}${unit}`);

const FUEL_UNITS: Record<HelmFuel, string> = {
  'spell-slots': ' slot levels',
  'innate-spells': ' helms activated',
  dwarves: ' dwarves at work',
  orbi: ' orbi',
  'magic-items': ' items',
  life: 'd8 hit points',
  none: '',
};

function ratingTable(helm: Row<ConcordanceHelm>): Row<Table> {
  const { name, fuel = 'none', ratingBands = [], itemWeeks, boostMinutes } = helm;
  const best = Math.max(...ratingBands.map((band) => band.shipRatingMax));
  const ratings = fuel === 'none' ? [best] : Array.from({ length: best }, (_, index) => index + 1);
  const columns = itemWeeks?.map(({ weeks }) => `SR 2 for ${weeks} weeks`) ?? ratings.map((rating) => `SR ${rating}`);
  const price = (rating: number, costs?: number[]): Cell => {
    const cost = costs?.[rating - 1];
    if (!costs) return helm.topSpeedMph ? 'Fuel varies' : 'No cost';
    return cost && `${rating > 1 && boostMinutes ? '+' : ''}${cost}${FUEL_UNITS[fuel]}`;
  };
  const rows = ratingBands.map(({ minTons, maxTons, costs }) => {
    const cells = itemWeeks?.map(({ rarity }) => `1 ${rarity} item`) ?? ratings.map((rating) => price(rating, costs));
    return row(undefined, `${minTons}–${maxTons}`, ...cells);
  });
  const summary = `What each Ship's Rating costs, by tonnage, with this power source: ${name}.`;
  return table(`Spelljamming Ship's Ratings: ${name}`, summary, ['Tonnage', ...columns], rows, { source: helm.source });
}

const weaponRows = WEAPONS.map(({ damage: [damage] = [], rangeFt, crewActions: actions, ...weapon }) =>
  row(
    weapon.id,
    weapon.name,
    weapon.costGp ?? `${weapon.costGpPerTon} a ton`,
    signed(weapon.attackBonus ?? 0),
    damage && `${damage.dice} ${damage.type}`,
    rangeFt && `${rangeFt.normal}/${rangeFt.long}`,
    weapon.rangeHexes,
    actions && `${actions.load}/${actions.aim}/${actions.fire}`,
    weapon.ac,
    weapon.hp,
    weapon.targeted ? 'Targeted' : weapon.radiusFt && `Radius ${weapon.radiusFt}`,
    weapon.tonnage,
  ),
);

const shotRows = (source: string, blanks: (weightLb?: number) => Cell[]) =>
  AMMUNITION.filter((shot) => shot.source === source).map((shot) =>
    row(shot.id, `${shot.name} (${shot.shotsPerPurchase})`, shot.costGp, ...blanks(shot.purchaseWeightLb)),
  );

const firearmRows = EQUIPMENT.filter((item) => item.damage).map((item) => {
  const { misfire, rangeFt, reloadShots, scatterFt, twoHanded, damage: [damage] = [] } = item;
  const properties = [
    misfire && `misfire ${misfire}`,
    rangeFt && `range ${rangeFt.normal}/${rangeFt.long}`,
    scatterFt && 'scatter',
    reloadShots && `reload ${reloadShots}`,
    twoHanded && 'two-handed',
  ].filter(Boolean);
  const hit = misfire && `${damage?.dice} ${damage?.type}`;
  return row(item.id, item.name, item.costGp, hit, item.weightLb, properties.join(', ') || undefined);
});

const weatherRows = WEATHER_IDS.map((id) => {
  const { timePercent, speedPercent, grounds }: Weather = WEATHER[id];
  const changes = [timePercent, speedPercent].map((percent) => (grounds ? 'Not possible' : signed(percent, '%')));
  return row(id, inWords(id), ...changes);
});

export const TABLES: Row<Table>[] = [
  table('Create Portal', 'What befalls a ship when its portal ends early.', ['Result'], rolled(PORTAL_ROWS), {
    dice: '1d10',
  }),
  table(
    "Ships' Weapons",
    'Every ship weapon and its ammunition.',
    ['Name', 'Cost (gp)', 'Attack', 'Damage', 'Air range (ft)', 'Hexes', 'L/A/F', 'AC', 'HP', 'Properties', 'Tonnage'],
    [...shotRows("Ships' Weapons", () => Array.from({ length: 9 })), ...weaponRows],
  ),
  table(
    'New Weapons',
    'Firearms, their bullets and their powder.',
    ['Name', 'Cost (gp)', 'Damage', 'Weight (lb)', 'Properties'],
    [...firearmRows, ...shotRows('New Weapons', (weightLb) => [undefined, weightLb, undefined])],
  ),
  table(
    'Crew Status and Wages',
    "A sailor's pay for a month.",
    ['Status', 'Wage (gp)'],
    CREW_QUALITIES.map((id) => row(id, inWords(id), CREW_STATUS[id].wageGp)),
  ),
  table(
    'Crew Status Effects',
    'What status does to initiative and morale.',
    ['Status', 'Initiative', 'Morale'],
    CREW_QUALITIES.map((id) => row(id, inWords(id), signed(CREW_STATUS[id].initiative), CREW_STATUS[id].morale)),
  ),
  table(
    'Gravity Well Escape Time',
    'The time between the surface and open wildspace.',
    ['Planet class', 'Minutes'],
    PLANET_CLASSES.map((size) => row(undefined, size, GRAVITY_WELL_MINUTES[size])),
  ),
  table(
    'Atmospheric Effects on Flight Times',
    'How weather slows a takeoff, a landing or a flight.',
    ['Condition', 'Time', 'Speed'],
    weatherRows,
  ),
  table('Ship Critical Hits', 'What a critical hit does to a ship.', ['Result'], rolled(CRITICAL_ROWS), {
    dice: '1d20',
  }),
  table(
    'Encounter Appearance Direction',
    'Where another ship appears.',
    ['Direction'],
    rolled(BEARINGS.map((id, index) => ({ id, upTo: index + 1, text: inWords(id) }))),
    { dice: '1d6' },
  ),
  ...HELMS.map(ratingTable),
  ...eventTables('Calculating Travel Times in Wildspace'),
];

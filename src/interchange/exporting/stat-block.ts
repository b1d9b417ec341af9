// A ship in the order and wording of a printed stat block. Each format gives it its own markup.
import { PART_FIELDS, printedBodyOf, type Values } from '../../rules/conversion';
import { ABILITIES, abilityModifier, counted, inWords, listed, type Mount, signed } from '../../rules/core';
import { attackText, type Markup, weaponFiguresText, withCommas } from './attack-text';
import { countedWeapons, type ExportedShip, sizeOf } from './exported-ship';

export type Line = [label: string, text: string];

export interface StatBlock {
  /** "Gargantuan vehicle (130 ft. by 30 ft.), galleon". */
  subtitle: string;
  defenses: Line[];
  /** Empty in a book that gives ships none. */
  abilities: Line[];
  details: Line[];
  traits: Line[];
  fittings: Line[];
}

/** How a sentence words each of a sheet's figures. `#` is the figure, and `±` is the figure with its sign. */
type Phrases = Record<string, string>;

const SPEEDS: Phrases = {
  combatSpeedFt: '# ft.',
  maxSpeedFt: '# ft.',
  tacticalSpeedFt: '# ft.',
  shipRatingMax: "Ship's Rating up to #",
};
const MEANS: Phrases = { windSpeedFt: 'sails # ft.', downwindSpeedFt: '# ft. downwind', muscleSpeedFt: 'oars # ft.' };
const PACES: Phrases = {
  travelSpeedMph: '# miles per hour',
  cruiseSpeedMph: '# miles per hour',
  airSpeedMph: '# mph in air',
  waterSpeedMph: '# mph on water',
  tacticalSpeedMph: '# mph in space',
};

/** Each trait is one sentence: its start, and the phrases that may follow. */
const TRAITS: readonly [name: string, start: string, Phrases][] = [
  [
    'Handling',
    'The ship has',
    {
      movementRating: 'a Movement Rating of #',
      helmRating: 'a Helm Rating of #',
      maneuverabilityPoints: '# maneuverability points',
      freeTurns: '# free turns',
      accelerationFt: 'an acceleration of # ft.',
      maneuverBonus: '± to maneuvers',
      pilotCheckBonus: "± to its pilot's checks",
      sailingBonus: '± to sailing checks',
      upperHandBonus: '± to gain the upper hand',
      saveBonus: '± to saving throws',
      initiativeBonus: '± to initiative',
    },
  ],
  ['Steering', 'Its pilot steers with', { helmSkill: 'the # skill' }],
  ['Ramming', 'A ram deals', { ramDice: '# damage', kineticEnergyPerHex: '# kinetic energy for each hex of its run' }],
  [
    'Parts',
    'It has',
    {
      cripplingPoints: '# crippling points',
      riggingHp: '# hit points of rigging',
      oarsHp: '# hit points of oars',
      helmHp: '# hit points in its helm',
    },
  ],
  ['Holes', 'It is wrecked by', { holeLimit: '# holes' }],
  [
    'Hands',
    'It has',
    {
      crewCount: '# hands aboard',
      crewQuality: 'a crew of # quality',
      crewLevel: 'a crew level of #',
      weaponCrew: '# posts at its weapons',
    },
  ],
];

function phrased(stats: Values, phrases: Phrases): string[] {
  return Object.entries(phrases).flatMap(([stat, phrase]) => {
    const value = stats[stat];
    if (!value) return [];
    const filled = phrase
      .replace('#', () => (typeof value === 'number' ? withCommas(value) : String(value)))
      .replace('±', signed(Number(value)));
    return value === 1 ? filled.replace(/(?<=^1 (?:\w+ )?(?:hand|hole|post|point|turn|mile))s/, '') : filled;
  });
}

const filled = (lines: readonly [string, string | false | 0 | undefined][]): Line[] =>
  lines.flatMap(([label, text]): Line[] => (text ? [[label, text]] : []));

const sentence = (text: string): string => (text.endsWith('.') ? text : `${text}.`);

function speedText({ sheet: { stats }, figures }: ExportedShip): string {
  const { speedHexes } = stats;
  if (typeof speedHexes === 'number') return `${counted(speedHexes, 'hex', 'hexes')} (${figures.speedFt} ft.)`;
  const means = phrased(stats, MEANS).join(', ');
  const inFeet = stats.shipRatingMax ? ` (${figures.speedFt} ft. in space)` : '';
  return `${phrased(stats, SPEEDS).join(', ') || '0 ft.'}${inFeet}${means && `; ${means}`}`;
}

function detailsOf({ sheet, figures, defenses }: ExportedShip): Line[] {
  const { crewMin, crewMax, passengers, cargoTons, tonnage, costGp } = figures;
  const crew =
    crewMin === undefined
      ? undefined
      : passengers === undefined && crewMax
        ? `${crewMin} to ${crewMax} crew`
        : `${crewMin} crew`;
  const unpriced =
    sheet.cost.unpriced.length > 0
      ? ` (${listed(sheet.cost.unpriced.map((id) => inWords(id).toLowerCase()))} not included)`
      : '';
  return filled([
    ['Creature Capacity', [crew, passengers && counted(passengers, 'passenger')].filter(Boolean).join(', ')],
    ['Cargo Capacity', cargoTons !== undefined && counted(Math.max(0, cargoTons), 'ton')],
    ['Tonnage', tonnage && counted(tonnage, 'ton')],
    ['Travel Pace', phrased(sheet.stats, PACES).join('; ')],
    ['Damage Immunities', defenses.immunities?.join(', ')],
    ['Damage Resistances', defenses.resistances?.join(', ')],
    ['Cost', costGp !== undefined && `${withCommas(costGp)} gp${unpriced}`],
  ]);
}

function traitsOf({ sheet: { stats }, ship }: ExportedShip): Line[] {
  const mounts = ((stats.mounts ?? []) as Mount[])
    .filter(({ count }) => count > 0)
    .map(({ size, count }) => counted(count, `${size} weapon`));
  const people = ship.characters?.map(({ key, name = key }) => name) ?? [];
  const goods = ship.cargo?.map(({ name = 'goods', tons }) => `${counted(tons, 'ton')} of ${name}`) ?? [];
  const all: [string, string, string[]][] = [
    ...TRAITS.map(([name, start, phrases]): [string, string, string[]] => [name, start, phrased(stats, phrases)]),
    ['Mounts', 'It has places for', mounts],
    ['Aboard', 'It carries', [...people, ...goods]],
  ];
  return filled(
    all.map(([name, start, phrases]) => [name, phrases.length > 0 && sentence(`${start} ${listed(phrases)}`)]),
  );
}

/** The helm, modifications and gear that the ship names, each with what it does. */
function fittingsOf({ book, ship }: ExportedShip): Line[] {
  return Object.entries(PART_FIELDS).flatMap(([field, kind]) => {
    const chosen = [(ship as Values)[field] ?? []].flat() as { id: string; count?: number; option?: string }[];
    return chosen.map(({ id, count = 1, option }): Line => {
      const { name, summary } = book.catalog.get(kind, id);
      return [`${name}${option ? `, ${option}` : ''}${count === 1 ? '' : ` (${count})`}`, summary];
    });
  });
}

export function statBlockOf(exported: ExportedShip): StatBlock {
  const { book, name, ship, sheet, figures } = exported;
  const { ac, hp = 0, damageThreshold, lengthFt, beamFt } = figures;
  const { material, currentHp = hp } = sheet.stats;
  const hull = printedBodyOf(ship, book)?.name;
  const measures = [lengthFt, beamFt].flatMap((feet) => (feet ? `${feet} ft.` : [])).join(' by ');
  return {
    subtitle: `${inWords(sizeOf(exported))} vehicle${lengthFt ? ` (${measures})` : ''}${hull && hull !== name ? `, ${hull.toLowerCase()}` : ''}`,
    defenses: filled([
      [
        'Armor Class',
        ac !== undefined && `${ac}${typeof material === 'string' ? ` (${material.replaceAll('-', ' ')})` : ''}`,
      ],
      ['Hit Points', currentHp < hp ? `${withCommas(currentHp)} of ${withCommas(hp)}` : withCommas(hp)],
      ['Damage Threshold', damageThreshold && String(damageThreshold)],
      ['Speed', speedText(exported)],
    ]),
    abilities: filled(
      ABILITIES.map((ability) => {
        const score = figures[ability];
        return [ability.toUpperCase(), score !== undefined && `${score} (${signed(abilityModifier(score))})`];
      }),
    ),
    details: detailsOf(exported),
    traits: traitsOf(exported),
    fittings: fittingsOf(exported),
  };
}

/** Each kind of weapon: its name as plain text, and its paragraph in the format's markup. */
export const weaponEntriesOf = (exported: ExportedShip, markup: Markup): Line[] =>
  countedWeapons(exported).map((weapon) => {
    const { name, count, summary } = weapon;
    const text = [attackText(weapon, markup), weaponFiguresText(weapon), markup.words(summary)];
    return [`${name}${count > 1 ? ` (${count})` : ''}`, text.filter(Boolean).join(' ')];
  });

/** For a format that has the block only as a description. */
export function linesOf(exported: ExportedShip): Line[] {
  const { defenses, details, traits, fittings } = statBlockOf(exported);
  return [...defenses, ...details, ...traits, ...fittings];
}

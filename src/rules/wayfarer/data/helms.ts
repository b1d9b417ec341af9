import { Helm, type Row } from '../../core/catalog/entries';
import { Choice, Flag, Gold, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';
import { printed } from './ids';

const RATING_SCALES = ['minor', 'major', 'none'] as const;
export type RatingScale = (typeof RATING_SCALES)[number];

const LEVEL_SOURCES = [
  'pilot',
  'lowest-seat',
  'highest-psion',
  'monks',
  'average',
  'workers',
  'roll-each-round',
  'roll-each-fight',
  'hit-dice',
  'captain',
] as const;
export type LevelSource = (typeof LEVEL_SOURCES)[number];

const STUNT_PAYMENTS = ['slots', 'hit-points', 'hit-dice'] as const;
type StuntPayment = (typeof STUNT_PAYMENTS)[number];

@Named('HelmRatingGrade', 'One grade of a helm that comes in several.')
class HelmRatingGrade {
  @Id('The value of `option`.', { required: true }) id!: string;
  @Choice('How a level becomes a rating.', 'RatingScale', RATING_SCALES, { required: true }) ratingScale!: RatingScale;
  @Gold('The price.') costGp?: number;
}

export class WayfarerHelm extends Helm {
  @Text('Rarity.') rarity?: string;
  @Choice('How a level becomes a rating.', 'RatingScale', RATING_SCALES) ratingScale?: RatingScale;
  @Nested('Its grades. The first is the default.', HelmRatingGrade, { list: 20 }) ratingGrades?: HelmRatingGrade[];
  @Choice('Where its Full Caster Level comes from.', 'LevelSource', LEVEL_SOURCES) levelSource?: LevelSource;
  @Int('How many may feed it at once.', { min: 1, max: 100 }) seats?: number;
  @Flag('Whether each seat is a helm of its own, bought apart.') pricedPerSeat?: boolean;
  @Flag('Whether a full set of seats doubles spelljamming pace.') doublesPaceWhenFull?: boolean;
  @Int('Its level outside combat, where combat rolls one.', { max: 20 }) cruisingLevel?: number;
  @Int('The workers that give one level.', { min: 1, max: 1000 }) workersPerLevel?: number;
  @Flag('Whether it runs all day, with no shifts.') runsAllDay?: boolean;
  @Flag('Whether it has no caster, so that Spelljammer Shock stops it with no save.') casterless?: boolean;
  @Choice('What pays for stunts.', 'StuntPayment', STUNT_PAYMENTS) stuntPayment?: StuntPayment;
  @Int("What an hour of flight takes from its pilot's hit point maximum.", { max: 100 }) maxHpPerHour?: number;
  @Int('The hit dice that a day of flight takes from its captive.', { max: 100 }) hitDicePerDay?: number;
  @Gold('The materials that it burns in a year.') upkeepGpPerYear?: number;
}

const helm = (name: string, summary: string, figures: Partial<WayfarerHelm>): Row<WayfarerHelm> => ({
  ...printed(name, summary),
  levelSource: 'pilot',
  stuntPayment: 'slots',
  ...figures,
});

const graded = (minorGp: number, majorGp: number): Partial<WayfarerHelm> => ({
  costGp: minorGp,
  options: ['minor', 'major'],
  ratingGrades: [
    { id: 'minor', ratingScale: 'minor', costGp: minorGp },
    { id: 'major', ratingScale: 'major', costGp: majorGp },
  ],
});

const MINOR = { rarity: 'legendary', ratingScale: 'minor' } as const;
const MAJOR = { rarity: 'legendary', ratingScale: 'major' } as const;
const MACHINE = { runsAllDay: true, casterless: true };

export const HELMS: readonly Row<WayfarerHelm>[] = [
  helm('Minor Helm', "The commonest helm. Its rating is the proficiency bonus of the pilot's level.", {
    ...MINOR,
    costGp: 125_000,
  }),
  helm('Major Helm', "Its rating is half the pilot's level, and never less than a minor helm's.", {
    ...MAJOR,
    costGp: 250_000,
  }),
  helm('Tinkered Helm', 'A machine that needs no caster. A d20 sets its level each round.', {
    ...MINOR,
    ...MACHINE,
    aliases: ['Gnome Helm'],
    costGp: 50_000,
    levelSource: 'roll-each-round',
    cruisingLevel: 10,
  }),
  helm('Lifejammer Helm', "Burns its pilot's life. One d20 is its level and its toll in a fight.", {
    ...MINOR,
    aliases: ['Lifejammer'],
    costGp: 80_000,
    levelSource: 'roll-each-fight',
    cruisingLevel: 1,
    runsAllDay: true,
    stuntPayment: 'hit-points',
    maxHpPerHour: 1,
    leftToGameMaster: 'Restoring the lost hit point maximum, which takes a restoration spell.',
  }),
  helm('Series Helm', "Linked seats of one grade: the weakest caster's level, plus 1 for each other.", {
    ...MINOR,
    ...graded(75_000, 100_000),
    levelSource: 'lowest-seat',
    seats: 20,
    pricedPerSeat: true,
    leftToGameMaster: 'A struggle between casters who want different courses.',
  }),
  helm('Ki Helm', 'Counts monk levels in full, and gains a level for each other monk who touches it.', {
    ...MINOR,
    ...graded(175_000, 300_000),
    levelSource: 'monks',
    seats: 20,
    figureSources: [{ fields: ['costGp'], provenance: 'reconstructed', note: "The plain helm's price plus 50,000." }],
  }),
  helm('Grand Helm', 'Seats four and averages their levels. With all four it cruises twice as fast.', {
    ...MAJOR,
    rarity: 'artifact',
    levelSource: 'average',
    seats: 4,
    doublesPaceWhenFull: true,
    leftToGameMaster: 'A struggle between casters who want different courses.',
  }),
  helm('Pool Helm', "A brine pool: the strongest psion's level, plus 1 for each other psion.", {
    ...MAJOR,
    costGp: 500_000,
    levelSource: 'highest-psion',
    seats: 20,
  }),
  helm('Forge Helm', 'A workshop whose labor drives the ship: one level for every 25 workers.', {
    ...MINOR,
    ...MACHINE,
    aliases: ['Artiforge'],
    costGp: 500_000,
    levelSource: 'workers',
    workersPerLevel: 25,
    upkeepGpPerYear: 100_000,
  }),
  helm('Death Helm', 'Drains a captive, whose remaining hit dice are its level, by one die a day.', {
    ...MAJOR,
    levelSource: 'hit-dice',
    runsAllDay: true,
    stuntPayment: 'hit-dice',
    hitDicePerDay: 1,
    leftToGameMaster: 'A willing user, for whom it is a lifejammer helm: build the ship with that helm.',
  }),
  helm('Orbus', "A beholder-kin bred to act as a helm. The game master rates it by its captain's might.", {
    ratingScale: 'none',
    levelSource: 'captain',
    runsAllDay: true,
    leftToGameMaster: 'Its rating, given as `helm.rating`. Only beholders can command one.',
  }),
];

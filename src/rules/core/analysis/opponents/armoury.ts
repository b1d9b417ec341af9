import { trialSheets, unlessRefused } from '../../calculations/fittings';
import type { Sheet } from '../../calculations/sheet.shapes';
import type { Entry, Weapon } from '../../catalog/entries';
import type { Context } from '../../context';
import { meanOf, parseDice } from '../../dice/expression';
import { bestOf, sumOf } from '../../numbers';
import { unknownId } from '../../problem';
import { fieldNamed } from '../../shapes/shape';
import { BODY_FIELDS, type ShipSpec } from '../../ship/ship.shapes';
import type { Playable } from '../arena';
import { isOvercrowded } from '../refit/outfitter';
import { crewGrades, fieldsUnder } from '../refit/price-list';
import { type Picker, pickOne } from './names';

const WEAPON_COUNTS = [1, 2, 3, 4, 6, 8, 11, 15, 20, 28];
const WEAPONS_TRIED = 6;
const HP_OF_A_HAND = 10;

/** Beside the median of the book's weapons: one that deals less is only a second weapon, and a dearer one is a rarity. */
const LEAST_DAMAGE = 0.5;
const MOST_COST = 10;

/**
 * From a green crew to a crack one. `place` is how far up the book's own grades of crew it stands. `berths` is the
 * share of the spare ones that it fills, in a book where crews decide a fight.
 */
const SKILLS = [
  { level: 3, checkBonus: 2, place: 0.25, berths: 0.2, worth: 1 },
  { level: 7, checkBonus: 4, place: 0.5, berths: 0.5, worth: 1.3 },
  { level: 12, checkBonus: 7, place: 0.75, berths: 1, worth: 1.6 },
];

type Skill = (typeof SKILLS)[number];

/** What an enemy is built on: a hull to arm, or a creature or ship that comes whole. */
export interface Body {
  /** Empty for a ship that is of no named kind. */
  name: string;
  spec: ShipSpec;
  /** A first guess at its strength beside other bodies. */
  size: number;
  isCreature: boolean;
  comesWhole: boolean;
}

/** One legal way to arm and crew a body. `worth` is a first guess at its strength beside the body's other loadouts. */
export interface Loadout {
  spec: ShipSpec;
  hp: number;
  /** None, where they are not counted or are in groups. */
  hands: number;
  worth: number;
}

type BodyEntry = Entry & { category?: string; size?: string; creatureType?: string; multiattacks?: unknown };

/** Books also list people, small beasts and conjured hulls, which nobody meets as a ship. */
const isAtLarge = ({ provenance, category, size = '', creatureType }: BodyEntry): boolean =>
  provenance === 'homebrew' ||
  (category !== 'summoned' && creatureType !== 'humanoid' && !(creatureType && /tiny|small|medium/i.test(size)));

const damageOf = ({ damage = [] }: Weapon): number => sumOf(damage, ({ dice }) => meanOf(parseDice(dice)));

const costOf = ({ costGp = 0 }: Weapon): number => costGp;

const medianOf = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** Builds legal enemies from a book's catalog. */
export class Armoury {
  private readonly trySheet: (spec: ShipSpec) => Sheet | undefined;
  /** Whether fewer hands weaken a ship more than a damaged hull does. */
  readonly crewsDecide: boolean;

  constructor(
    private readonly book: Playable,
    private readonly ctx: Context,
    private readonly pick: Picker,
  ) {
    const sheetOf = trialSheets(book.calculations.sheet, ctx);
    this.trySheet = (spec) => unlessRefused(sheetOf(spec));
    this.crewsDecide = (book.combat.crewWorth ?? 0) > 0.5;
  }

  sizeOf(spec: ShipSpec): number {
    const { hp = 1, crewCount } = this.trySheet(spec)?.stats ?? {};
    return this.crewsDecide && crewCount ? HP_OF_A_HAND * crewCount : hp;
  }

  /** Those that are named, or all that a party might meet. A book without hulls has one plain ship. */
  bodies(names: readonly string[] | undefined, designs: readonly ShipSpec[] = []): Body[] {
    const { catalog } = this.ctx;
    const fields = BODY_FIELDS.filter(([field]) => fieldNamed(this.book.ship, field));
    const all = fields.flatMap(([field, kind]) => catalog.list(kind).map((entry) => ({ field, kind, entry })));
    const named = names?.map((name, index) => {
      const found = all.find(({ kind, entry }) => catalog.find(kind, name) === entry);
      if (found) return found;
      throw unknownId(
        `${catalog.ruleset} hull`,
        name,
        all.map(({ entry }) => entry.id),
        `/hulls/${index}`,
      );
    });
    const given = designs.map((spec) => {
      const entry = fields.map(([field, kind]) => catalog.find(kind, spec[field] ?? '')).find(Boolean);
      return this.body(entry, spec, true);
    });
    if (!named && given.length > 0) return given;
    if (all.length === 0) return [this.body(undefined, {}, false)];
    const chosen = named ?? all.filter(({ entry }) => isAtLarge(entry));
    return [...given, ...chosen.map(({ field, entry }) => this.body(entry, { [field]: entry.id }, field !== 'hull'))];
  }

  /** Weakest first, as far as can be guessed. None, for a body that cannot be armed within the rules. */
  loadouts({ spec, comesWhole }: Body, isFeeble = false): Loadout[] {
    if (comesWhole) return this.legal(spec, 1);
    const knack = this.pick(4) - 2;
    const skills = SKILLS.map((one) => ({ ...one, level: one.level + knack, checkBonus: one.checkBonus + knack }));
    for (let tries = 0; tries < WEAPONS_TRIED; tries++) {
      const main = isFeeble ? this.someWeapon(0, damageOf, 5) : this.someWeapon(LEAST_DAMAGE);
      const loadouts = main ? this.armedWith(spec, main, this.someWeapon(0), skills) : [];
      if (main && loadouts.length > 0)
        return [...loadouts, ...this.heavierThan(loadouts, spec, main, skills)].sort((a, b) => a.worth - b.worth);
    }
    return this.legal(spec, 1);
  }

  /** Whether the ship is still legal with a single hand. */
  mayLoseHands({ spec, hands }: Loadout): boolean {
    return hands > 1 && Boolean(this.trySheet({ ...spec, crew: { ...spec.crew, count: 1 } })?.legal);
  }

  private body(entry: BodyEntry | undefined, spec: ShipSpec, comesWhole: boolean): Body {
    const { customCreature, customHull } = spec as Record<string, { name?: string } | undefined>;
    const name = (entry ?? customCreature ?? customHull)?.name?.replace(/^Example | \(.*/, '') ?? '';
    // A book may print a dragon among its ships, but only a monster has multiattacks.
    const isCreature = Boolean(spec.creature ?? customCreature ?? entry?.multiattacks);
    return { name, spec, size: this.sizeOf(spec), isCreature, comesWhole };
  }

  /** Pirates and navies carry guns that can be bought. */
  private usualWeapons(leastDamage: number): Weapon[] {
    const all = this.ctx.catalog.list('weapons').filter(({ id }) => !/\bram\b/.test(id));
    const ranged = all.filter(({ damage, rangeFt, rangeHexes }) => damage?.length && (rangeFt?.normal ?? rangeHexes));
    const priced = ranged.filter(costOf);
    const usual = [priced, ranged, all].find((weapons) => weapons.length > 0) ?? [];
    const [least, most] = [leastDamage * medianOf(usual.map(damageOf)), MOST_COST * medianOf(usual.map(costOf))];
    return usual.filter((weapon) => damageOf(weapon) >= least && costOf(weapon) <= most);
  }

  /** The least of a few, so that the cheaper ones come more often. */
  private someWeapon(leastDamage: number, measure = costOf, among = 2): Weapon | undefined {
    const usual = this.usualWeapons(leastDamage);
    const drawn = Array.from({ length: among }, () => pickOne(usual, this.pick) ?? []).flat();
    return bestOf(drawn, (weapon) => -measure(weapon));
  }

  /** Stronger loadouts on a harder-hitting weapon, so that a ship with few mounts need not bring company. */
  private heavierThan(loadouts: readonly Loadout[], hull: ShipSpec, main: Weapon, skills: Skill[]): Loadout[] {
    const most = Math.max(...loadouts.map(({ worth }) => worth));
    const heavier = this.usualWeapons(0).filter((weapon) => damageOf(weapon) > damageOf(main));
    for (let tries = 0; tries < WEAPONS_TRIED && !this.crewsDecide; tries++) {
      const [weapon] = heavier.splice(this.pick(heavier.length || 1), 1);
      if (!weapon) break;
      const stronger = this.armedWith(hull, weapon, main, skills)
        .map((one) => ({ ...one, worth: (one.worth * damageOf(weapon)) / (damageOf(main) || 1) }))
        .filter(({ worth }) => worth > most);
      if (stronger.length > 0) return stronger;
    }
    return [];
  }

  private armedWith(hull: ShipSpec, main: Weapon, second: Weapon | undefined, skills: Skill[]): Loadout[] {
    const loadouts: Loadout[] = [];
    for (const count of WEAPON_COUNTS) {
      const others = second && second !== main ? Math.floor(count / 3) : 0;
      const plain = [{ id: main.id, count }];
      const mixed = others > 0 && [
        { id: main.id, count: count - others },
        { id: second?.id, count: others },
      ];
      const crewed = (weapons: ShipSpec['weapons']) =>
        skills.flatMap((skill) => this.manned({ ...hull, weapons, ...this.people(skill) }, count, skill));
      const found = mixed ? crewed(mixed) : [];
      if (found.length === 0) found.push(...crewed(plain));
      if (found.length === 0) break;
      loadouts.push(...found);
    }
    return loadouts;
  }

  private manned(spec: ShipSpec, weapons: number, { berths, worth }: Skill): Loadout[] {
    const { crewCount, crewMax = 0 } = (this.crewsDecide && this.trySheet(spec)?.stats) || {};
    if (!crewCount) return this.legal(spec, weapons * worth);
    const count = crewCount + Math.round(berths * Math.max(0, crewMax - crewCount));
    return this.legal({ ...spec, crew: { ...spec.crew, count } }, count * worth);
  }

  private people({ level, checkBonus, place }: Skill): ShipSpec {
    const known = fieldsUnder(this.book.ship, 'pilot').map(({ name }) => name);
    const pilot = Object.fromEntries(Object.entries({ level, checkBonus }).filter(([name]) => known.includes(name)));
    const grades = crewGrades(this.book.ship).slice(0, 5);
    const grade = grades[Math.round(place * (grades.length - 1))];
    return grade ? { pilot, crew: { [grade.field]: grade.value } } : { pilot };
  }

  private legal(spec: ShipSpec, worth: number): Loadout[] {
    const sheet = this.trySheet(spec);
    if (!sheet?.legal || isOvercrowded(sheet) || (sheet.weapons.length === 0 && !('customCreature' in spec))) return [];
    const { hp, crewCount = 0 } = sheet.stats;
    return [{ spec, hp, hands: spec.crew && 'groups' in spec.crew ? 0 : crewCount, worth }];
  }
}

import { trialSheets, unlessRefused } from '../../calculations/fittings';
import type { Sheet } from '../../calculations/sheet.shapes';
import type { Weapon } from '../../catalog/entries';
import type { Context } from '../../context';
import { unknownId } from '../../problem';
import { fieldNamed } from '../../shapes/shape';
import { BODY_FIELDS, type ShipSpec } from '../../ship/ship.shapes';
import type { Playable } from '../arena';
import { isOvercrowded } from '../refit/outfitter';
import { crewGrades, fieldsUnder } from '../refit/price-list';
import { type Picker, pickOne } from './names';

const WEAPON_COUNTS = [1, 2, 3, 4, 6, 8, 11, 15, 20, 28];
const WEAPONS_TRIED = 6;

/** From a green crew to a crack one. `place` is how far up the book's own grades of crew it stands. */
const SKILLS = [
  { level: 3, checkBonus: 2, place: 0.25, worth: 1 },
  { level: 7, checkBonus: 4, place: 0.5, worth: 1.3 },
  { level: 12, checkBonus: 7, place: 0.75, worth: 1.6 },
];

/** What an enemy is built on: a hull to arm, or a creature or ship that comes whole. */
export interface Body {
  name: string;
  spec: ShipSpec;
  hp: number;
  isCreature: boolean;
  comesWhole: boolean;
}

/** One legal way to arm and crew a body. `worth` is a first guess at its strength beside the body's other loadouts. */
export interface Loadout {
  spec: ShipSpec;
  hp: number;
  worth: number;
}

/** Builds legal enemies from a book's catalog. */
export class Armoury {
  private readonly trySheet: (spec: ShipSpec) => Sheet | undefined;

  constructor(
    private readonly book: Playable,
    private readonly ctx: Context,
    private readonly pick: Picker,
  ) {
    const sheetOf = trialSheets(book.calculations.sheet, ctx);
    this.trySheet = (spec) => unlessRefused(sheetOf(spec));
  }

  hpOf(spec: ShipSpec): number {
    return this.trySheet(spec)?.stats.hp ?? 1;
  }

  /** Those that are named, or all that the book has. A book without hulls has one plain ship. */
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
      return this.body(entry?.name ?? 'Ship', spec, true);
    });
    if (!named && given.length > 0) return given;
    if (all.length === 0) return [this.body('Ship', {}, false)];
    return [
      ...given,
      ...(named ?? all).map(({ field, entry }) => this.body(entry.name, { [field]: entry.id }, field !== 'hull')),
    ];
  }

  /** None, for a body that cannot be armed within the rules. */
  loadouts({ spec, comesWhole }: Body): Loadout[] {
    if (comesWhole) return this.legal(spec, 1);
    for (let tries = 0; tries < WEAPONS_TRIED; tries++) {
      const [main, second] = [this.someWeapon(), this.someWeapon()];
      const loadouts = main ? this.armedWith(spec, main, second) : [];
      if (loadouts.length > 0) return loadouts;
    }
    return this.legal(spec, 1);
  }

  private body(name: string, spec: ShipSpec, comesWhole: boolean): Body {
    return { name, spec, hp: this.hpOf(spec), isCreature: spec.creature !== undefined, comesWhole };
  }

  /** Pirates and navies carry guns that can be bought, and the cheaper ones more often. */
  private someWeapon(): Weapon | undefined {
    const all = this.ctx.catalog.list('weapons').filter(({ id }) => !/\bram\b/.test(id));
    const ranged = all.filter(({ damage, rangeFt, rangeHexes }) => damage?.length && (rangeFt?.normal ?? rangeHexes));
    const priced = ranged.filter(({ costGp }) => costGp);
    const usual = [priced, ranged, all].find((weapons) => weapons.length > 0) ?? [];
    const [one, other] = [pickOne(usual, this.pick), pickOne(usual, this.pick)];
    return (other?.costGp ?? 0) < (one?.costGp ?? 0) ? other : one;
  }

  private armedWith(hull: ShipSpec, main: Weapon, second: Weapon | undefined): Loadout[] {
    const loadouts: Loadout[] = [];
    for (const count of WEAPON_COUNTS) {
      const others = second && second !== main ? Math.floor(count / 3) : 0;
      const plain = [{ id: main.id, count }];
      const mixed = others > 0 && [
        { id: main.id, count: count - others },
        { id: second?.id, count: others },
      ];
      const crewed = (weapons: ShipSpec['weapons']) =>
        SKILLS.flatMap((skill) => this.legal({ ...hull, weapons, ...this.people(skill) }, count * skill.worth));
      const found = mixed ? crewed(mixed) : [];
      if (found.length === 0) found.push(...crewed(plain));
      if (found.length === 0) break;
      loadouts.push(...found);
    }
    return loadouts;
  }

  private people({ level, checkBonus, place }: (typeof SKILLS)[number]): ShipSpec {
    const known = fieldsUnder(this.book.ship, 'pilot').map(({ name }) => name);
    const pilot = Object.fromEntries(Object.entries({ level, checkBonus }).filter(([name]) => known.includes(name)));
    const grades = crewGrades(this.book.ship).slice(0, 5);
    const grade = grades[Math.round(place * (grades.length - 1))];
    return grade ? { pilot, crew: { [grade.field]: grade.value } } : { pilot };
  }

  private legal(spec: ShipSpec, worth: number): Loadout[] {
    const sheet = this.trySheet(spec);
    return sheet?.legal && sheet.weapons.length > 0 && !isOvercrowded(sheet)
      ? [{ spec, hp: sheet.stats.hp, worth }]
      : [];
  }
}

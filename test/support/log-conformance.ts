import fc from 'fast-check';
import { Problem } from '../../src/rules/core/problem';
import { fieldNamed } from '../../src/rules/core/shapes/shape';
import { rulesetNamed } from '../../src/rules/registry';
import { homebrewConformance } from './homebrew-conformance';
import { calculate } from './rules';
import { logged } from './ships-log';

type Json = Record<string, unknown>;

/** What the properties must be told of a book. */
export interface LogFacts {
  /** Ships beside every hull with every helm, which are tried by themselves. */
  ships: Json[];
  /** A plain ship that can do all that follows, with a counted crew where the book has crews. */
  ship: Json;
  /** Lists of legs. Legs with `miles` are also split by distance. */
  routes: Json[][];
  /** The fields of each kind of repair that works on `hullDamage` until it is done. */
  repairs: Json[];
  /** The fields of each repair by spell or by a single try, for so many points. */
  limitedRepairs: ((points: number) => Json)[];
  /** Conditions in which `ship` is past any repair. */
  wrecks: Json[];
  /** Conditions that last only rounds or hours. No field of them is left after a month. */
  passing: Json[];
  /** The field of the condition that counts dead hands, where the crew's own count does not fall. */
  deadField?: string;
  /** Ships whose means end after so many `days` of this leg, which is longer than that. */
  limited?: { ship: Json; leg: Json; days: number }[];
  /** Refits after which no field of the ship's condition is left, since each described a replaced part. */
  replaced?: { ship: Json; refit: Json }[];
}

const RUNS = 40;
const port = (days) => ({ kind: 'port', days });
const voyage = (...legs) => ({ kind: 'voyage', legs });

/** Nothing where the rules refuse it: not every hull can do everything with every helm. */
function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** `holds` answers false for a case that it could not try, and a third of them must be tried. */
function forAll(arbitrary, holds) {
  let tried = 0;
  fc.assert(
    fc.property(arbitrary, (value) => void (tried += Number(holds(value) !== false))),
    { seed: 14, numRuns: RUNS },
  );
  expect(tried).toBeGreaterThanOrEqual(RUNS / 3);
}

/** All that a game master sees of a ship's record. */
const record = ({ spec, day, balanceGp, airDaysLeft, wagesDueDay, wagesDueGp }) => ({
  spec,
  day,
  balanceGp,
  airDaysLeft,
  wagesDueDay,
  wagesDueGp,
});

/** Matches a value to within the last decimal that the record shows. */
function nearly(value, name = '') {
  if (typeof value === 'number') return expect.closeTo(value, name.endsWith('Gp') ? 1.5 : 5);
  if (Array.isArray(value)) return value.map((item) => nearly(item));
  if (typeof value !== 'object' || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, nearly(item, key)]));
}

const expectSame = (split, whole) => expect(record(split)).toEqual(nearly(record(whole)));

const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 7 });
const shares = (total, parts) => parts.map((part) => (total * part) / parts.reduce((a, b) => a + b));

/** What every book must hold to between battles. */
export function logConformance(id, facts: LogFacts) {
  const ruleset = rulesetNamed(id);
  const ids = (kind) => ruleset.catalog.list(kind).map((entry) => entry.id);
  const sheetOf = (ship) => calculate(id, 'sheet', { ship, trace: false, dice: { mode: 'average' } });
  const hpOf = (spec) => spec.condition?.hp ?? sheetOf(spec).stats.hp;
  const hurt = (ship, condition) => ({ ...ship, condition: { ...ship.condition, ...condition } });
  const log = (ship, ...entries) => logged(id, ship, ...entries);

  const hulls = fieldNamed(ruleset.ship, 'hull') ? ids('hulls').map((hull) => ({ hull })) : [{}];
  const helms = [{}, ...ids('helms').map((helm) => ({ helm: { id: helm } }))];
  const anyShip = fc
    .oneof(
      fc.constantFrom(facts.ship, ...facts.ships),
      fc.tuple(fc.constantFrom(...hulls), fc.constantFrom(...helms)).map(([hull, helm]) => ({ ...hull, ...helm })),
    )
    .filter((ship) => unlessRefused(() => sheetOf(ship)) !== undefined);
  const anyRoute = fc.constantFrom(...facts.routes);
  const anyRepair = fc.constantFrom(...facts.repairs).map((fields) => ({ kind: 'repair', ...fields }));
  /** With from 55 to 90 in a hundred of its hit points. */
  const damagedShip = fc
    .tuple(anyShip, fc.integer({ min: 55, max: 90 }))
    .map(([ship, share]) => hurt(ship, { hp: Math.floor((sheetOf(ship).stats.hp * share) / 100) }))
    .filter((ship) => hpOf(ship) > 0);

  /** Sails these entries up to the first that stops short or is refused, as a game master would. */
  function sailed(ship, entries) {
    const done = unlessRefused(() => log(ship, ...entries));
    if (done && !done.entries.slice(0, -1).some((entry) => entry.stopped)) return done;
    return entries.length > 1 ? sailed(ship, entries.slice(0, -1)) : undefined;
  }

  describe('splitting changes nothing', () => {
    it('in a voyage that is cut into legs and distances', () => {
      forAll(fc.tuple(anyShip, anyRoute, weights), ([ship, route, parts]) => {
        const whole = unlessRefused(() => log(ship, voyage(...route)));
        if (!whole) return false;
        const cut = (leg) => (leg.miles ? shares(leg.miles, parts).map((miles) => ({ ...leg, miles })) : [leg]);
        for (const legs of [route, route.flatMap(cut)]) {
          const entries = legs.map((leg) => voyage(leg));
          expectSame(sailed(ship, entries), whole);
        }
      });
    });

    it('in a voyage that is sailed some days at a time', () => {
      forAll(fc.tuple(anyShip, anyRoute, weights), ([ship, route, parts]) => {
        const whole = unlessRefused(() => log(ship, voyage(...route)));
        if (!whole || whole.day < 0.001) return false;
        const [first, ...later] = shares(whole.day, parts).slice(0, -1);
        const entries = [{ ...voyage(...route), days: first }, ...later.map((days) => ({ kind: 'voyage', days }))];
        const split = log(ship, ...entries, { kind: 'voyage' });
        expect(split.entries[0].days).toBeCloseTo(first, 5);
        expectSame(split, whole);
      });
    });

    it('in a stay in port, and in the voyage after it', () => {
      forAll(fc.tuple(anyShip, fc.integer({ min: 1, max: 90 }), weights, anyRoute), ([ship, days, parts, route]) => {
        const stays = shares(days, parts).map(port);
        const split = log(ship, ...stays);
        expect(split.day).toBe(days);
        expectSame(split, log(ship, port(days)));
        const whole = unlessRefused(() => log(ship, voyage(...route), port(days), voyage(...route)));
        if (whole) expectSame(log(ship, voyage(...route), ...stays, voyage(...route)), whole);
      });
    });

    it('in a repair', () => {
      forAll(fc.tuple(damagedShip, anyRepair, weights), ([ship, repair, parts]) => {
        const lost = sheetOf(ship).stats.hp - hpOf(ship);
        const points = shares(lost, parts).map(Math.floor).filter(Boolean);
        const whole = unlessRefused(() => log(ship, { ...repair, hullDamage: points.reduce((a, b) => a + b, 0) }));
        if (!whole || points.length === 0) return false;
        expectSame(log(ship, ...points.map((hullDamage) => ({ ...repair, hullDamage }))), whole);
      });
    });

    it('in a repair by spell, or by a single try', () => {
      const fewPoints = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 3 });
      const anyKind = fc.constantFrom(...facts.limitedRepairs);
      forAll(fc.tuple(damagedShip, anyKind, fewPoints), ([ship, fieldsFor, parts]) => {
        const repair = (hullDamage) => ({ kind: 'repair', hullDamage, ...fieldsFor(hullDamage) });
        const points = parts.reduce((a, b) => a + b);
        const whole = points <= sheetOf(ship).stats.hp - hpOf(ship) && unlessRefused(() => log(ship, repair(points)));
        if (!whole) return false;
        expect(hpOf(whole.spec)).toBeGreaterThan(hpOf(ship));
        expectSame(sailed(ship, parts.map(repair)), whole);
      });
    });
  });

  describe('a repair', () => {
    it('mends only the points that are asked for', () => {
      forAll(fc.tuple(damagedShip, anyRepair), ([ship, repair]) => {
        const mended = unlessRefused(() => log(ship, { ...repair, hullDamage: 1 }));
        if (!mended) return false;
        expect([hpOf(mended.spec), mended.entries[0].restoredHp]).toEqual([hpOf(ship) + 1, 1]);
        expect(mended.day > 0 || mended.balanceGp < 0).toBe(true);
      });
    });

    it('says what it paid for when the record shows no damage', () => {
      const repair = { kind: 'repair', ...facts.repairs[0], hullDamage: 2 };
      const warnings = (ship) => (log(ship, repair).entries[0].warnings ?? []).join();
      expect(warnings(facts.ship)).toContain('takes 2 points as lost');
      expect(warnings(hurt(facts.ship, { hp: hpOf(facts.ship) - 2 }))).not.toContain('as lost');
    });

    if (facts.wrecks.length > 0)
      it.each(facts.wrecks)('never raises a wreck with %j, and nor does a refit', (condition) => {
        const wreck = hurt(facts.ship, condition);
        const entries = [
          ...facts.repairs.flatMap((fields) =>
            [{}, { hullDamage: 1 }].map((more) => ({ kind: 'repair', ...fields, ...more })),
          ),
          ...facts.routes.map((route) => voyage(...route)),
        ];
        for (const entry of entries) {
          expect(() => log(wreck, entry)).toThrow(Problem);
          expect(() => log(wreck, { kind: 'refit', ship: facts.ship }, entry)).toThrow(Problem);
        }
      });
  });

  describe('time', () => {
    const spending = [port(30), ...facts.routes.map((route) => voyage(...route))];

    if (facts.passing.length > 0) {
      it.each(facts.passing)('ends %j', (condition) => {
        for (const entry of spending) {
          const after = unlessRefused(() => log(hurt(facts.ship, condition), entry));
          if (entry.kind === 'voyage' && !(after?.day >= 1)) continue;
          const { hp, ...passing } = condition;
          for (const [name, value] of Object.entries(passing)) expect(after.spec.condition?.[name]).not.toEqual(value);
          if (hp === 0) expect(hpOf(after.spec)).toBe(0);
        }
      });
    }

    if (facts.deadField) {
      it('pays, feeds and gives air to the living alone', () => {
        const { deadField = '' } = facts;
        forAll(
          fc.tuple(anyShip, fc.integer({ min: 1, max: 9 }), fc.constantFrom(...spending)),
          ([ship, dead, entry]) => {
            const living = (sheetOf(ship).stats.crewCount ?? 0) + 2;
            const manned = (count) => ({ ...ship, crew: { ...ship.crew, count } });
            const few = unlessRefused(() => log(manned(living), entry));
            if (!few) return false;
            const bereaved = log(hurt(manned(living + dead), { [deadField]: dead }), entry);
            expectSame({ ...bereaved, spec: {} }, { ...few, spec: {} });
          },
        );
      });
    }

    if (facts.limited) {
      it.each(facts.limited)('stops a ship where its means end, after $days days', ({ ship, leg, days }) => {
        const { day, entries } = log(ship, voyage(leg, leg));
        expect(day).toBeCloseTo(days, 5);
        expect(entries[0]).toMatchObject({ stopped: { leg: 0 }, legs: [{ unfinished: true }] });
        expect(entries[0].warnings.join()).toContain(entries[0].stopped.reason);
        expect(() => log(ship, voyage(leg), voyage(leg))).toThrow(Problem);
        const short = { ...leg, miles: Number(leg.miles) / 37 };
        expect(sailed(ship, Array(37).fill(voyage(short))).day).toBeCloseTo(days, 5);
      });
    }
  });

  describe('a refit', () => {
    it('keeps the share of damage, and hires nobody, there and back', () => {
      forAll(fc.tuple(damagedShip, anyShip), ([ship, { crew, condition, ...other }]) => {
        const { crew: oldCrew, condition: oldCondition, ...build } = ship;
        const refits = [other, build].map((next) => ({ kind: 'refit', ship: next }));
        const back = unlessRefused(() => log(ship, ...refits));
        if (!back) return false;
        const there = log(ship, refits[0]).spec;
        const [was, now] = [ship, there].map((spec) => sheetOf(spec).stats);
        expect(Math.abs(hpOf(there) - (hpOf(ship) / was.hp) * now.hp)).toBeLessThanOrEqual(0.5 + 1e-9);
        expect(now.crewCount).toBe(was.crewCount);
        expect(hpOf(back.spec)).toBe(hpOf(ship));
      });
    });

    if (facts.replaced) {
      it.each(facts.replaced)('leaves $ship.condition behind with the old part', ({ ship, refit }) => {
        expect(log(ship, { kind: 'refit', ...refit }).spec.condition).toBeUndefined();
      });
    }
  });

  it('writes records that build, with no whole figure fixed and no floating-point noise', () => {
    const anyEntry = fc.oneof(
      fc.integer({ min: 1, max: 100 }).map((sevenths) => port(sevenths / 7)),
      anyRoute.map((route) =>
        voyage(...route.map((leg) => (leg.miles ? { ...leg, miles: Number(leg.miles) / 3 } : leg))),
      ),
      anyRepair,
      anyShip.map(({ condition, ...ship }) => ({ kind: 'refit', ship })),
    );
    const ailing = fc.tuple(damagedShip, fc.constantFrom({}, ...facts.passing)).map(([ship, more]) => hurt(ship, more));
    forAll(fc.tuple(ailing, fc.array(anyEntry, { maxLength: 5 }), fc.nat(999)), ([ship, wanted, seed]) => {
      if (!unlessRefused(() => sheetOf(ship))) return false;
      const entries = [];
      for (const entry of wanted.map((one) => ({ ...one, dice: { seed: `${seed}` } }))) {
        const written = unlessRefused(() => log(ship, ...entries, entry));
        if (!written) continue;
        entries.push(entry);
        expect(written.spec.condition?.hp).not.toBe(sheetOf(written.spec).stats.hp);
        const shown = JSON.stringify([record(written), written.entries.at(-1)]);
        expect(shown.match(/.{0,60}(\d\.\d{7,}|Gp":-?\d+\.\d{3,})/)?.[0]).toBeUndefined();
      }
      return entries.length > 0;
    });
  });

  homebrewConformance(id, facts.ship);
}

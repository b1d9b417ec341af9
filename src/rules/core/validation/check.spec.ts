import fc from 'fast-check';
import { answerMismatches } from '../../../../test/support/answers';
import { calculationIn, rulesetNamed } from '../../registry';
import { Problem } from '../problem';
import { Choice, Flag, Id, Int, Json, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';
import { checkShape, checkVariant } from './check';

@Named('TestOar', 'An oar.')
class Oar {
  @Id('Its wood.', { required: true }) wood!: string;
  @Int('How many.', { min: 1, max: 10 }) count?: number;
}

class RiverOar extends Oar {
  @Flag('Whether it is a pole.') pole?: boolean;
}

@Named('TestBoat', 'A boat.')
class Boat {
  @Text('Its name.', { required: true, max: 10 }) name!: string;
  @Nested('Its oars.', Oar, { list: 3 }) oars?: Oar[];
  @Choice('Its rig.', 'TestRig', ['lug']) rig?: string;
  @Json('Anything.') notes?: unknown;
}

class RiverBoat extends Boat {
  @Nested('Its oars.', RiverOar, { list: 5 }) declare oars?: RiverOar[];
  @Choice('Its rig.', 'TestRig', ['lug', 'gaff']) declare rig?: string;
}

const FLOW = { ruleset: 'naval', ship: { hull: 'galley' }, legs: [{ kind: 'flow' }] };

function refusal(check) {
  try {
    check();
  } catch (error) {
    if (error instanceof Problem) return { code: error.code, ...error.details };
    throw error;
  }
  throw new Error('It was accepted.');
}

describe('checkShape', () => {
  it('gives a good value back, with what any book allows in nested shapes', () => {
    const boat = { name: 'Wren 🐦', oars: [{ wood: 'ash', pole: true }], notes: [1, { a: null }] };
    expect(checkShape(Boat, boat)).toBe(boat);
  });

  it.each([
    [[], '', 'The value must be an object.'],
    [{}, '/name', '"name" is required.'],
    [{ name: null }, '/name', '"name" must be text.'],
    [{ name: 'a'.repeat(11) }, '/name', '"name" must have at most 10 characters.'],
    [{ name: 'a', rig: 3 }, '/rig', '"rig" must be text.'],
    [{ name: 'a', oars: [[]] }, '/oars/0', '"oars[0]" must be an object.'],
    [{ name: 'a', oars: [{ wood: 'ash', count: 1.5 }] }, '/oars/0/count', '"oars[0].count" must be a whole number.'],
    [{ name: 'a', oars: [{ wood: 'ash', count: 11 }] }, '/oars/0/count', '"oars[0].count" must be at most 10.'],
    [{ name: 'a', oras: [] }, '/oras', '"oras" is not a known field. Did you mean "oars"?'],
    [{ name: 'a\0' }, '/name', '"name" must not hold NUL or a lone surrogate.'],
    [{ name: 'a', notes: { a: ['\ud800'] } }, '/notes/a/0', '"notes.a[0]" must not hold NUL or a lone surrogate.'],
    [JSON.parse('{"name":"a","__proto__":{}}'), '/__proto__', '"__proto__" is not a known field.'],
    [{ name: 'a', notes: { constructor: 1 } }, '/notes/constructor', '"notes.constructor" may not be used as a key.'],
  ])('refuses %j', (value, path, message) => {
    expect(refusal(() => checkShape(Boat, value))).toMatchObject({
      code: 'invalid-request',
      errors: [{ path, message }],
    });
  });

  it('caps the depth of free JSON', () => {
    const notes = JSON.parse('['.repeat(5000) + ']'.repeat(5000));
    expect(refusal(() => checkShape(Boat, { name: 'a', notes })).errors[0].message).toMatch(/more than 32 levels/);
  });

  it('caps the number of errors', () => {
    const extras = Object.fromEntries(Array.from({ length: 100_000 }, (_, index) => [`extra${index}`, 0]));
    expect(refusal(() => checkShape(Boat, { name: 'a', ...extras })).errors).toHaveLength(20);
  });

  it('names only the first fault of an object with very many', () => {
    const { errors } = refusal(() => checkShape(Boat, { name: 'a', oars: Array(100_000).fill(0) }));
    expect(errors).toEqual([{ path: '/oars', message: '"oars" must have at most 3 items.' }]);
  });

  it('meets any JSON with a problem that has errors', () => {
    const check = (oars) => expect(refusal(() => checkShape(Boat, { oars })).errors.length).toBeGreaterThan(0);
    fc.assert(fc.property(fc.jsonValue(), check), { seed: 1 });
  });
});

describe('checkVariant', () => {
  const inAirships = (ship) => refusal(() => checkVariant(rulesetNamed('airships').ship, ship, 'airships'));

  it("accepts a book's own fields", () => {
    const boat = { name: 'a', rig: 'gaff', oars: [{ wood: 'ash', pole: true }] };
    expect(checkVariant(RiverBoat, boat, 'river')).toBe(boat);
  });

  it("calls another book's field not-in-ruleset", () => {
    expect(inAirships({ sampleShip: 'a', weapons: [{ id: 'ram', broadside: 'port' }] })).toEqual({
      code: 'not-in-ruleset',
      errors: [
        { path: '/sampleShip', message: '"sampleShip" has no use in airships.' },
        { path: '/weapons/0/broadside', message: '"weapons[0].broadside" has no use in airships.' },
      ],
    });
  });

  it("calls another book's choice not-in-ruleset", () => {
    const travel = () => checkVariant(calculationIn(rulesetNamed('naval'), 'travel').request, FLOW, 'naval');
    expect(refusal(travel)).toMatchObject({ code: 'not-in-ruleset', errors: [{ path: '/legs/0/kind' }] });
  });

  it('calls what no book allows invalid, even beside a foreign field', () => {
    expect(inAirships({ sampleShip: 'a', keel: 1 })).toMatchObject({
      code: 'invalid-request',
      errors: [{ path: '/keel' }],
    });
  });

  it("calls a breach of the book's own bounds invalid", () => {
    const oars = Array(4).fill({ wood: 'ash' });
    expect(refusal(() => checkVariant(Boat, { name: 'a', oars }, 'sea')).code).toBe('invalid-request');
  });
});

describe('answerMismatches', () => {
  it('ignores bounds and undefined fields', () => {
    const boat = { name: 'a'.repeat(50), oars: [{ wood: 'ash', count: -4 }], rig: undefined, keel: undefined };
    expect(answerMismatches(Boat, boat)).toEqual([]);
  });

  it('names missing, unknown and mistyped fields', () => {
    expect(answerMismatches(Boat, { mast: 1, oars: [{ wood: 'ash', count: NaN }] })).toEqual([
      '"name" is required.',
      '"mast" is not a known field.',
      '"oars[0].count" must be a whole number.',
    ]);
  });
});

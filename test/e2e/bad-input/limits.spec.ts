import { rulesetNamed } from '../../../src/rules/registry';
import { useSmallServer } from './small-server';

const MIB = 1024 * 1024;
const LINES = 'limit of 200000 rolls, trace lines, events and options';

const times = <T>(count: number, item: (n: number) => T) => Array.from({ length: count }, (_, n) => item(n));
const aliases = (count: number, field: string) => times(count, (n) => `a${n}: ${field}`).join(' ');

const SHIP = { ruleset: 'wayfarer', ship: { hull: 'wasp' } };

/** Ships that cannot sink each other in time, with the longest names in the widest letters. */
function endless(count: number, ruleset = 'wayfarer', refit = {}) {
  const ship = { ...rulesetNamed(ruleset).combat.examples[0].ships[0].ship, ...refit };
  const name = (n, length) => `${n}`.padEnd(length, '船');
  const ships = times(count, (n) => ({ key: name(n, 60), name: name(n, 200), side: name(n % 2, 60), ship }));
  return { ruleset, ships, dice: { mode: 'min' }, maxRounds: 300 };
}
/** Enough shots to fill an answer before the battle is called a stalemate. */
const BROADSIDES = { weapons: [{ id: 'light-ballista', count: 12 }], crew: { count: 80 } };
const played = (setup) => ({ ...setup, autopilot: setup.ships.map(({ key }) => key) });
const seeded = (count: number) => ({ ...endless(count), dice: { seed: 'a' } });
const batchOf = (count, name, body) => ({ requests: times(count, () => ({ name, body })) });
const notes = (count) => times(count, () => ({ ship: 'a', action: 'adjust', note: 'Note' }));
const NOTED = { ruleset: 'wayfarer', ships: ['a', 'b'].map((key) => ({ key, side: key, ship: SHIP.ship })) };
const weapons = [{ id: 'heavy-ballista', count: 200 }];
const ARMED = {
  ...NOTED,
  ships: times(50, (n) => ({ key: `${n}`, side: `${n % 2}`, ship: { hull: 'wasp', weapons } })),
};
const VOLLEY = {
  ruleset: 'wayfarer',
  attacker: { hull: 'wasp', weapons },
  target: { customHull: { hp: 5000 } },
  weapon: 'heavy-ballista',
  count: 200,
  rangeFt: 300,
};

const server = useSmallServer();

describe('under a heap of 1 GB, a refusal names the limit', () => {
  it.each([
    ['the body', 'sheet', { ...SHIP, pad: 'x'.repeat(MIB) }, '1 MiB'],
    ['a batch', 'batch', batchOf(201, 'sheet', SHIP), '200'],
    ['legs', 'travel', { ...SHIP, legs: times(101, () => ({ kind: 'takeoff' })) }, '100'],
    ['ships', 'encounter', endless(51), '50'],
    ['commands', 'encounter', { ...NOTED, commands: notes(5001) }, '5000'],
    ['runs', 'simulation', { ...seeded(2), runs: 10_001 }, '10000'],
    [
      'alternatives',
      'simulation',
      { ...seeded(2), vary: { path: '/maxRounds', values: times(21, (n) => n + 1) } },
      '20',
    ],
    ['runs × ships', 'simulation', { ...seeded(50), runs: 10_000 }, 'work budget'],
    [
      'runs × ships × vary',
      'simulation',
      { ...seeded(20), runs: 10_000, vary: { path: '/maxRounds', values: times(20, (n) => n + 99) } },
      'work budget',
    ],
    [
      'advice × ships',
      'refit-advice',
      { ...seeded(50), runs: 10_000, ship: seeded(1).ships[0].key, budgetGp: 1e9 },
      'work budget',
    ],
    ['ships × rounds × long names', 'encounter', played(endless(50, 'skyships', BROADSIDES)), LINES],
    ['batch × ships × weapons', 'batch', batchOf(50, 'encounter', ARMED), LINES],
    ['shots × hit points', 'attack-odds', VOLLEY, 'work budget of 10000000'],
    ['batch × ships × rounds', 'batch', batchOf(100, 'encounter', played(endless(4))), LINES],
    ['batch × runs', 'batch', batchOf(200, 'simulation', { ...seeded(2), runs: 10_000 }), 'work budget'],
  ])('of %s', async (_, name, body, limit) => {
    const { status, text } = await server.http.post(`/v1/calculations/${name}`).send(body);
    expect(text.slice(0, 500).replaceAll(',0', '0')).toContain(limit);
    expect([400, 413]).toContain(status);
  });

  it('of an import', async () => {
    const sent = server.http
      .post('/v1/imports/csv?ruleset=naval')
      .type('text/csv')
      .set('content-length', 20 * MIB + 1);
    expect((await sent.expect(413)).body.detail).toContain('20 MiB');
  });

  it("of a campaign's ships, given ten million", async () => {
    const head =
      '"format":"skyhelm-campaign","formatVersion":1,"name":"a","ruleset":"naval","houseRules":[],"homebrew":[]';
    const file = `{${head},"encounters":[],"ships":[${'0,'.repeat(10_000_000)}0]}`;
    const { body } = await server.http.post('/v1/campaigns/import').type('json').send(file).expect(400);
    expect(body.detail).toContain('at most 2000 items');
  });

  const encounters = (count, fields) =>
    `query ($input: EncounterRequest!) { ${aliases(count, `encounter(input: $input) { ${fields} }`)} }`;

  it.each([
    ['tokens', `{ ${'__typename '.repeat(15_001)} }`, undefined, '15000 tokens'],
    ['aliases', `{ ${aliases(201, 'rulesets { total }')} }`, undefined, 'Aliases limit of 200'],
    ['the length of an alias', encounters(1, `events { ${'x'.repeat(100_000)}: id }`), undefined, '64 characters'],
    ['aliases × ships × rounds', encounters(200, 'events { text }'), played(endless(4)), LINES],
    ['aliases × commands', encounters(200, 'events { text }'), { ...NOTED, commands: notes(5000) }, '8 MiB of input'],
    ['copies of a field × events', encounters(1, `events { ${aliases(16, 'text')} }`), played(endless(10)), LINES],
  ])('of %s in GraphQL', async (_, query, input, limit) => {
    const { text } = await server.http.post('/graphql').send({ query, variables: { input } });
    expect(text.length).toBeLessThan(80 * MIB);
    expect(JSON.parse(text).errors?.[0].message).toContain(limit);
  });

  it('and the server is none the worse', () => server.http.get('/health').expect(200));
});

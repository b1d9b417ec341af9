import { request as httpRequest } from 'node:http';
import { WorkerPool } from '../../../src/workers/worker-pool';
import { rulesetNamed } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { DUEL, fleetsOf } from '../../support/duels';
import { eventually } from '../../support/eventually';
import { calculate } from '../../support/rules';

const api = useApp({ WORKERS: '3', WORK_QUEUE: '1' });
const post = (name, body) => api.http.post(`/v1/calculations/${name}`).send(body);
const sent = jest.spyOn(WorkerPool.prototype, 'run');
const sharesPlayed = () => sent.mock.calls.filter(([name]) => name === 'play').length;

const SHORT_BATTLE = { ...DUEL, autopilot: ['a', 'b'] };
const LONG_STUDY = { ...fleetsOf(6), runs: 10_000 };

beforeEach(() => sent.mockClear());

describe('worker threads', () => {
  it('split a simulation, and answer as one thread does', async () => {
    const body = { ...DUEL, runs: 1000, vary: { path: '/ships/1/tactics', values: ['flee'] } };
    expect((await post('simulation', body).expect(200)).body).toEqual(calculate('airships', 'simulation', body));
    expect(sharesPlayed()).toBeGreaterThanOrEqual(3);
  });

  it('are not troubled with a short encounter', async () => {
    await post('encounter', SHORT_BATTLE).expect(200);
    expect(sent).not.toHaveBeenCalled();
  });

  it('take over a long encounter, on the seed that the server picked', async () => {
    const { dice, ...setup } = fleetsOf(50);
    const battle = { ...setup, autopilot: setup.ships.map(({ key }) => key) };
    const { body } = await post('encounter', battle).expect(200);
    expect(sent).toHaveBeenCalledTimes(1);
    expect(body).toEqual(calculate('airships', 'encounter', { ...battle, dice: { seed: body.seed } }));
  });

  it('play a battle of 50 ships and 199 duels in one batch', async () => {
    const battleOf = (count, hull) => {
      const { ships } = rulesetNamed('skyships').combat.examples[0];
      const ship = { ...ships[0].ship, hull };
      const fleet = Array.from({ length: count }, (_, index) => ({ ...ships[index % 2], key: `s${index}`, ship }));
      const body = { ruleset: 'skyships', ships: fleet, autopilot: fleet.map(({ key }) => key), dice: { seed: 'a' } };
      return { name: 'encounter', body };
    };
    const { body } = await post('batch', {
      requests: [battleOf(50, 'warship'), ...Array(199).fill(battleOf(2, 'caravel'))],
    }).expect(200);
    expect(body.results.map((result) => result.body.state.status)).toEqual(Array(200).fill('ended'));
  });

  it('play out a long battle of 50 of the best-armed printed hull', async () => {
    const ship = { hull: 'dwarven-citadel' };
    const ships = Array.from({ length: 50 }, (_, index) => ({ key: `s${index}`, side: `t${index % 2}`, ship }));
    const battle = { ruleset: 'concordance', ships, autopilot: ships.map(({ key }) => key), dice: { seed: 'b' } };
    const { body } = await post('encounter', { ...battle, trace: false }).expect(200);
    expect(body.state.status).toBe('ended');
  });

  it("give the odds of a citadel's broadside and of 199 single shots in one batch", async () => {
    const ships = { attacker: { hull: 'dwarven-citadel' }, target: { hull: 'hammership' } };
    const oddsOf = (count) => ({
      name: 'attack-odds',
      body: { ruleset: 'concordance', ...ships, weapon: 'heavy-catapult', count, rangeFt: 300 },
    });
    const { body } = await post('batch', { requests: [oddsOf(5), ...Array(199).fill(oddsOf(1))] }).expect(200);
    expect(body.results.map(({ status }) => status)).toEqual(Array(200).fill(200));
  });

  it("use a campaign's ships and homebrew", async () => {
    const { id, gmKey, gm, addShip } = await newCampaign(api, { ruleset: 'airships' });
    const {
      id: _,
      ruleset,
      source,
      provenance,
      aliases,
      ...ballista
    } = (await api.http.get('/v1/rulesets/airships/weapons/ballista')).body;
    await gm.put('/homebrew/weapons/arbalest', { ...ballista, name: 'Arbalest' }).expect(201);
    const stored = await addShip({ weapons: [{ id: 'arbalest' }], condition: { hp: 6 } });
    const against = (entrant) => ({
      ...DUEL,
      runs: 500,
      ships: [{ key: 'a', side: 'party', ...entrant }, DUEL.ships[1]],
    });
    const { body } = await post('simulation', { ...against({ shipId: stored.id }), campaignId: id })
      .auth(gmKey, { type: 'bearer' })
      .expect(200);
    const printed = against({ ship: { weapons: [{ id: 'ballista' }], condition: { hp: 6 } } });
    expect(body.outcomes).toEqual(calculate('airships', 'simulation', printed).outcomes);
  });

  it.each([
    [['high'], '/ships/0/ship/pilot/checkBonus', 400, '/vary/values/0'],
    [[{}, { level: 3 }], '/ships/0/ship/pilot', 422, '/vary/values/1/level'],
    [['abc'], '/ships/0/shipId', 400, '/vary/values/0'],
    [[null], '/ships', 400, '/vary/values/0'],
  ])("check the alternatives %j at %s against the book's shapes", async (values, path, status, faulty) => {
    const { body } = await post('simulation', { ...DUEL, vary: { path, values } }).expect(status);
    expect(body.errors[0].path).toBe(faulty);
  });
});

describe('work past the budget', () => {
  it('is refused before any share is played, and points to jobs', async () => {
    const { body } = await post('simulation', { ...fleetsOf(50), runs: 10_000 }).expect(413);
    expect(body.detail).toContain('/v1/campaigns/{id}/jobs');
    expect(sharesPlayed()).toBe(0);
  });

  it('is refused as soon where a batch adds up to it', async () => {
    await post('batch', { requests: Array(200).fill({ name: 'simulation', body: LONG_STUDY }) }).expect(413);
    expect(sharesPlayed()).toBe(0);
  });

  it('is refused as soon where aliases add up to it', async () => {
    const aliases = Array.from({ length: 20 }, (_, index) => `s${index}: simulation(input: $input) { runs }`);
    const { errors } = await api.graphql(`query($input: SimulationRequest!) { ${aliases.join(' ')} }`, {
      input: LONG_STUDY,
    });
    expect(errors[0].extensions.code).toBe('too-large');
    expect(sharesPlayed()).toBe(0);
  });
});

it('answers 503 while the queue is full, serves the rest meanwhile, and stops when the client goes away', async () => {
  const client = httpRequest(`${api.url}/v1/calculations/simulation`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
  });
  client.on('error', () => {}).end(JSON.stringify(LONG_STUDY));
  await eventually(() => expect(sharesPlayed()).toBeGreaterThan(0));

  const refused = await post('simulation', DUEL).expect(503).expect('retry-after', '5');
  expect(refused.body.code).toBe('unavailable');
  await post('encounter', SHORT_BATTLE).expect(200);
  await api.http.get('/v1/rulesets/airships/weapons').expect(200);

  client.destroy();
  await eventually(() => post('simulation', { ...DUEL, runs: 1 }).expect(200));
  const pieces = sent.mock.calls.flatMap(([, order]) => order.pieces ?? []);
  expect(Math.max(...pieces.map(({ to }) => to))).toBeLessThan(LONG_STUDY.runs);
});

import { rulesetNamed } from '../../src/rules/registry';
import { newCampaign, type TestCampaign } from './campaign';
import type { Client } from './client';
import { begin } from './encounter';

/** Sends `count` of the offered commands, the same ones whenever the offer is the same. Gives every answer. */
export async function playOn({ gm }: Pick<TestCampaign, 'gm'>, path: string, count: number) {
  const answers = [(await gm.get(path).expect(200)).body];
  while (answers.length <= count && answers.at(-1).state.status === 'active') {
    const offered = answers.at(-1).options.filter(({ command }) => command.action !== 'resolve-boarding');
    const { command } = answers.length % 2 === 0 ? offered.at(-1) : offered[0];
    answers.push((await gm.post(`${path}/commands`, { command }).expect(200)).body);
  }
  return answers;
}

/** A house rule, a homebrew weapon, two ships, a log, a finished battle and an unfinished one. */
export async function sampleCampaign(api: Client, rulesetId: string) {
  const { catalog, combat } = rulesetNamed(rulesetId);
  const ruling = catalog.list('rulings').find(({ options }) => options);
  const houseRules = [{ id: ruling.id, value: ruling.options.at(-1) }];
  const campaign = await newCampaign(api, { name: `A ${rulesetId} campaign`, ruleset: rulesetId, houseRules });
  const { gm, addShip } = campaign;

  const [setup] = combat.examples;
  const [ours, theirs] = setup.ships;
  const [first, ...others] =
    ours.ship.weapons ?? catalog.get('hulls', ours.ship.hull).armament.map(({ id, count }) => ({ id, count }));
  const { id: _id, aliases: _aliases, ...weapon } = catalog.get('weapons', first.id);
  await gm.put('/homebrew/weapons/old-faithful', { ...weapon, name: 'Old Faithful' }).expect(201);
  const { id: shipId } = await addShip({ ...ours.ship, weapons: [{ ...first, id: 'old-faithful' }, ...others] });
  const { id: spareId } = await addShip(theirs.ship, 'Spare');
  const battle = (shipId, seed) => ({
    ...setup,
    ships: [{ ...ours, ship: undefined, shipId }, theirs],
    dice: { seed },
  });

  await gm.post(`${(await begin(campaign, battle(spareId, 'skirmish'))).path}/finish`).expect(200);
  for (const id of [shipId, spareId]) {
    await gm.post(`/ships/${id}/log`, { kind: 'money', amountGp: 5000, note: 'A patron' }).expect(201);
    await gm.post(`/ships/${id}/log`, { kind: 'port', days: 10, dice: { seed: 'port' } }).expect(201);
  }
  const { path } = await begin(campaign, { name: 'Tonight', ...battle(shipId, 'tonight') });
  await playOn(campaign, path, 4);
  return { ...campaign, path };
}

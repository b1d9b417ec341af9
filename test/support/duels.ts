import { rulesetNamed } from '../../src/rules/registry';
import type { TestCampaign } from './campaign';
import { eventually } from './eventually';

/** Two equal airships, whose battles are short. */
export const DUEL = { ruleset: 'airships', ...rulesetNamed('airships').combat.examples[0], dice: { seed: 'duel' } };

export const fleetsOf = (count: number) => ({
  ...DUEL,
  ships: Array.from({ length: count }, (_, index) => ({ ...DUEL.ships[index % 2], key: `s${index}` })),
});

/** The job, once it has this status. */
export const jobWhen = (gm: TestCampaign['gm'], id: string, status: string) =>
  eventually(async () => {
    const { body } = await gm.get(`/jobs/${id}`).expect(200);
    expect({ status: body.status, problem: body.problem }).toMatchObject({ status });
    return body;
  });

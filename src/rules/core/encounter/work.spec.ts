import { calculationIn, RULESETS } from '../../registry';
import { Budget } from '../budget';

it.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))(
  'counts more work for a round of %s with many weapons than with one',
  (id, ruleset) => {
    const workWith = (count) => {
      const [setup] = ruleset.combat.examples;
      const weapons = [{ id: ruleset.catalog.list('weapons')[0].id, count }];
      const ships = setup.ships.map((entrant) => ({ ...entrant, ship: { ...entrant.ship, weapons } }));
      const budget = new Budget();
      const request = { ruleset: id, ships, autopilot: ['a', 'b'], maxRounds: 1, dice: { mode: 'min' } };
      calculationIn(ruleset, 'encounter').run(request, { budget, newSeed: () => '' });
      return budget.spent.work;
    };
    // A round has at least three steps, and 199 more weapons add 19.9 units to each, and 398 to building a ship.
    expect(workWith(200) - workWith(1)).toBeGreaterThan(50 + 2 * 398);
  },
);

import { at, NORTH, table } from '../../../../../test/support/naval-table';
import { quietContext } from '../../../../../test/support/rules';
import { Encounter } from '../../../core/encounter/encounter';
import { buildDesigns } from '../../../core/encounter/muster';
import { rulesetNamed } from '../../../registry';

const naval = rulesetNamed('naval');

function outcomes(ship, tactics, runs) {
  const ships = [
    { key: 'a', side: 'a', ship, tactics },
    { key: 'b', side: 'b', ship },
  ];
  const setup = { ships, autopilot: ['a', 'b'] };
  return Array.from({ length: runs }, (_, run) => {
    const ctx = quietContext(naval, `${run}`);
    return Encounter.start(naval.combat, setup, buildDesigns(naval.combat, setup, ctx), ctx).battle.outcome;
  });
}

it('settles nine in ten duels of unarmed hulls by ramming', () => {
  const all = naval.catalog.list('hulls').flatMap(({ id }) => outcomes({ hull: id }, 'destroy', 5));
  expect(all.filter(({ winner }) => winner).length).toBeGreaterThanOrEqual(0.9 * all.length);
});

it.each([
  ['board', 'boarded'],
  ['flee', 'escaped'],
])('ends most battles as the tactic %s intends', (tactics, intended) => {
  const ship = { hull: 'junk', weapons: [{ id: 'light-ballista', count: 2 }] };
  expect(outcomes(ship, tactics, 10).filter(({ reason }) => reason === intended).length).toBeGreaterThan(5);
});

it('fights a fire', () => {
  const game = table([at(0, 0, NORTH, { hull: 'junk', condition: { onFire: true } }), at(9, 0, NORTH, 'junk')], {
    autopilot: ['a'],
  });
  expect(game.ship('a')).toMatchObject({ hp: 900, conditions: [] });
});

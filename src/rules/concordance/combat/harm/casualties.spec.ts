import { calc, duel } from '../../../../../test/support/concordance';
import { quietContext, rolls } from '../../../../../test/support/rules';
import { Budget } from '../../../core/budget';
import { Encounter } from '../../../core/encounter/encounter';
import { EventLog } from '../../../core/encounter/events';
import { buildDesigns } from '../../../core/encounter/muster';
import { rulesetNamed } from '../../../registry';

describe('concordance casualties', () => {
  // 200 − 81 is under half of 240, and 5 on the table is an Interior Crew Casualty. One mage, 7 crew and the helmsman make a d9.
  // The one sailor nearby saves on a 10.
  const struck = (lot) =>
    calc('damage', {
      target: { hull: 'wasp', characters: [{ key: 'mage', name: 'The mage' }] },
      targetHp: 200,
      damage: [{ amount: 81 }],
      dice: rolls({ 20: [5, 10], 9: [lot], 100: lot === 1 ? [] : [100] }),
    });

  it('fall by lot on a named character or a sailor', () => {
    expect([struck(1).condition.crewLost, struck(2).condition.crewLost]).toEqual([undefined, 1]);
    expect(struck(1).effects[1]).toMatchObject({ amount: 81, text: expect.stringContaining('The mage') });
  });

  it('keep their damage out of the public log', () => {
    const ruleset = rulesetNamed('concordance');
    const armed = { hull: 'dromond' };
    const setup = { ...duel({ a: armed, b: { hull: 'neogi-deathspider' }, hexes: 1 }), autopilot: ['a', 'b'] };
    const events = new EventLog([], new Budget());
    for (const seed of 'abcdefgh') {
      const ctx = { ...quietContext(ruleset, seed), events };
      Encounter.start(ruleset.combat, setup, buildDesigns(ruleset.combat, setup, ctx), ctx);
    }
    expect(events.events.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['crew-save', 'deck-crew-casualty']));
    expect(events.events.filter(({ text }) => /\d (fire )?damage/.test(text))).toEqual([]);
  });
});

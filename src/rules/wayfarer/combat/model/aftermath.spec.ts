import { a, FIRE, galleon } from '../../../../../test/support/wayfarer-battle';
import { quietContext } from '../../../../../test/support/rules';
import { Encounter } from '../../../core/encounter/encounter';
import { buildDesigns } from '../../../core/encounter/muster';
import { wayfarer } from '../../ruleset';

describe('a ship after a battle', () => {
  it('has spent its shot and wood', () => {
    const spec = galleon({
      weapons: [{ id: 'heavy-ballista', count: 2, shots: 5 }],
      ammunition: [{ id: 'shrapnel-shot', count: 3 }],
      equipment: [{ id: 'days-use-of-wood' }],
    });
    const ships = [
      { key: 'a', side: 'party', ship: spec },
      { key: 'b', side: 'pirates', ship: galleon() },
    ];
    const setup = { ships, rangeFt: 300, autopilot: ['b'] };
    const ctx = quietContext(wayfarer, 'stores');
    const encounter = Encounter.start(wayfarer.combat, setup, buildDesigns(wayfarer.combat, setup, ctx), ctx);
    const commands = [
      a('load', { count: 1, ammunition: 'shrapnel-shot' }),
      a('load'),
      a('nail-down'),
      a('end-turn'),
      FIRE,
    ];
    for (const command of commands) encounter.play(command);
    expect(wayfarer.combat.shipAfter(encounter.battle.ships[0], spec, ctx)).toMatchObject({
      weapons: [{ shots: 5 }, { shots: 4 }],
      ammunition: [{ count: 2 }],
      equipment: [{ id: 'quick-use-wood', count: 4 }],
    });
  });
});

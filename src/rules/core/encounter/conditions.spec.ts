import { ConditionTable } from './conditions';
import { RoundClock } from './round-clock';
import { startTimer } from './timers';

function scene(more = {}) {
  const ship = { timers: [], fire: false, blaze: false, hp: 10, burns: 0, stings: 0, markers: [] };
  const battle = { ships: [ship] };
  const rules = {
    rule: 'Damage',
    timersOf: () => ship.timers,
    conditions: {
      'on-fire': {
        isOn: () => ship.fire || ship.blaze,
        set: () => (ship.fire = true),
        clear: () => (ship.fire = ship.blaze = false),
        fromNextRound: true,
        onTurnStart: () => ship.burns++,
      },
      blazing: { isOn: () => ship.blaze, set: () => (ship.blaze = true), implies: 'on-fire' },
      broken: { isOn: () => ship.hp < 5 },
      stunned: { rounds: 1, onExpiry: () => startTimer(ship.timers, 'dazed', 1) },
      dazed: {},
      stung: { hidden: true, onTurnEnd: () => ship.stings++ },
      shielded: { untilTurnStart: true },
    },
    ...more,
  };
  const [table, clock, ctx] = [new ConditionTable(rules), new RoundClock(rules), {} as never];
  return {
    ship,
    shown: () => table.shown(battle, ship, ctx),
    set: (...names) => table.setConditions(battle, ship, names, ctx),
    refuse: (...names) => table.refuse(battle, ship, names, ctx),
    turn() {
      clock.startTurn(battle, ship, ctx);
      clock.endTurn(battle, ship, ctx);
    },
    endRound: () => clock.endRound(battle),
  };
}

describe('the table of conditions', () => {
  it('sets what is listed, in any spelling, and clears the rest', () => {
    const { set, shown } = scene();
    set('Dazed', 'On Fire');
    expect(shown()).toEqual(['on-fire', 'dazed']);
    set('shielded');
    expect(shown()).toEqual(['shielded']);
  });

  it('shows the wider condition without setting it separately', () => {
    const { set, shown, ship } = scene();
    set('blazing');
    expect([shown(), ship.fire]).toEqual([['on-fire', 'blazing'], false]);
  });

  it('takes a derived condition back only from a ship that has it', () => {
    const { refuse, ship } = scene();
    expect(refuse('broken')).toMatchObject({ rule: 'Damage', field: 'conditions' });
    ship.hp = 4;
    expect(refuse('broken')).toBeUndefined();
  });

  it('refuses an unknown or hidden name, unless the book keeps markers', () => {
    expect(() => scene().refuse('stung')).toThrow('stung');
    const { set, shown } = scene({ markersOf: (ship) => ship.markers });
    set('cursed', 'dazed', 'cursed');
    expect(shown()).toEqual(['dazed', 'cursed']);
  });
});

describe('the round clock', () => {
  it.each(['before', 'after'])('first burns in the next round a ship that acts %s it is set alight', (when) => {
    const { set, turn, endRound, ship } = scene();
    if (when === 'before') turn();
    set('on-fire');
    if (when === 'after') turn();
    endRound();
    expect(ship.burns).toBe(0);
    turn();
    expect([ship.burns, ship.timers]).toEqual([1, []]);
  });

  it('gives what follows an expired condition a whole turn of its own', () => {
    const { set, turn, shown } = scene();
    set('stunned', 'shielded');
    turn();
    expect(shown()).toEqual(['dazed']);
    turn();
    expect(shown()).toEqual([]);
  });

  it('runs stacked timers each for its own rounds', () => {
    const { turn, ship } = scene();
    ship.timers.push({ id: 'stung', rounds: 1 }, { id: 'stung', rounds: 3 });
    for (let round = 0; round < 5; round++) turn();
    expect(ship.stings).toBe(4);
  });
});

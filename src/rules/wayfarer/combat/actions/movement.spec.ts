import {
  a,
  aboard,
  ahead,
  armed,
  b,
  barred,
  END_ROUND,
  fight,
  galleon,
} from '../../../../../test/support/wayfarer-battle';

const RAM = a('ramming', { target: 'b', path: ahead(3) });

describe('movement', () => {
  it('hex-facing: costs 1 Speed for a hex or a face', () => {
    const path = ['forward', 'right', ...ahead(4)];
    expect(fight({}, [a('move', { path })]).a).toMatchObject({ position: { q: 4, r: -5 }, facing: 1 });
    expect(barred({}, [a('move', { path }), a('move', { path: ['left'] })])).toMatchObject({
      rule: 'hex-facing',
      path: '/commands/1/path',
    });
  });

  it('wheel-rudder: turns for free as often as the Dexterity modifier', () => {
    const scene = { a: galleon({ modifications: [{ id: 'wheel-rudder' }] }) };
    expect(fight(scene, [a('move', { path: ['left', 'left', ...ahead(6)] })]).a.position).toEqual({ q: -6, r: 6 });
    expect(barred(scene, [a('move', { path: ['left', 'left', 'left', ...ahead(6)] })]).rule).toBe('hex-facing');
  });

  it('wavy: adds 4 Speed for two turns, and punishes a turn once', () => {
    const scene = { a: { hull: 'triop', pilot: { level: 9 } } };
    expect([1, 2].map((rounds) => fight(scene, [a('wavy'), ...Array(rounds).fill(END_ROUND)]).a.speedHexes)).toEqual([
      11, 7,
    ]);
    const kinds = fight(scene, [
      a('wavy'),
      a('move', { path: ['left'] }),
      END_ROUND,
      a('move', { path: ['left'] }),
      END_ROUND,
    ]).events.map(({ kind }) => kind);
    expect(kinds.filter((kind) => kind === 'ship-shaken' || kind === 'spelljammer-shock')).toHaveLength(2);
    expect(barred({}, [a('wavy')]).rule).toBe('Wavy');
  });

  it("start-and-escape: lets a ship go from 20 hexes beyond every enemy's reach", () => {
    expect(barred({ b: armed('light-ballista'), rangeFt: 2700 }, [a('flee')]).rule).toBe('start-and-escape');
    expect(fight({ b: armed('light-ballista'), rangeFt: 2800 }, [a('flee')]).state.outcome).toEqual({
      winner: 'pirates',
      reason: 'escaped',
    });
  });
});

describe('ramming and grappling', () => {
  it('ram-run: needs three straight hexes in this turn', () => {
    const scene = { a: armed('blunt-ram') };
    expect(fight(scene, [a('move', { path: ahead(1) }), { ...RAM, path: ahead(2) }]).b.hp).toBe(393);
    expect(barred(scene, [a('move', { path: ahead(1) }), END_ROUND, { ...RAM, path: ahead(2) }]).rule).toBe('ram-run');
  });

  it('stops on a hit, and flies the plotted path on a miss', () => {
    const after = (roll) =>
      fight({ a: armed('blunt-ram') }, [{ ...RAM, missPath: ahead(2) }], { 20: [roll] }).a.position.r;
    expect([after(7), after(6)]).toEqual([-3, -5]);
  });

  it('carries on after a hit with blades', () => {
    const after = fight({ a: armed('slashing-blades') }, [
      a('shearing-or-claws', { target: 'b', path: ahead(3), missPath: ahead(2) }),
    ]);
    expect([after.b.hp, after.a.position.r]).toEqual([393, -5]);
  });

  it('grapple: holds both ships until a Strength check beats 10 + 3 for each 25 tons', () => {
    const scene = { a: armed('grappling-ram') };
    expect(fight(scene, [RAM])).toMatchObject({
      a: { speedHexes: 0 },
      b: { speedHexes: 0 },
      state: { links: [{ ships: ['a', 'b'], kind: 'grappled' }] },
    });
    const escape = (roll) => fight(scene, [RAM, a('end-turn'), b('escape-grapple')], { 20: [10, roll] }).b.speedHexes;
    expect([escape(10), escape(11)]).toEqual([0, 6]);
    expect(fight(scene, [RAM, a('release-grapple')]).b.speedHexes).toBe(6);
    expect(fight(scene, [{ ...RAM, option: 'no-grapple' }]).state.links).toEqual([]);
  });

  it('crushes with claws as each turn of the victim starts', () => {
    const scene = { a: armed('claws'), b: { hull: 'triop' }, rangeFt: 0 };
    expect(fight(scene, [a('shearing-or-claws', { target: 'b' }), a('end-turn')]).b.hp).toBe(300 - 6 - 6);
  });

  it('boarding: needs one hex, and takes the result from the table', () => {
    const board = a('board', { target: 'b' });
    expect(barred({}, [board]).rule).toBe('boarding');
    const report = a('resolve-boarding', { captured: 'b', losses: [{ ship: 'a', count: 4 }] });
    expect(fight({ rangeFt: 0 }, [board, report])).toMatchObject({
      a: { crew: 36 },
      state: { outcome: { winner: 'party', reason: 'captured' } },
    });
  });

  it('has boarders cut open netting first', () => {
    const scene = { b: galleon({ modifications: [{ id: 'open-netting' }] }), rangeFt: 0 };
    expect(fight(scene, [a('board', { target: 'b' })]).b.conditions).toEqual(['net-cut']);
  });
});

describe('stunts', () => {
  const slotsOf = ({ a: ship }) => aboard(ship, 'pilot').spellSlots.slice(0, 3);
  const monk = {
    a: galleon({ characters: [{ key: 'monk', isPilot: true, spellSlots: [], points: 5 }, { key: 'kit' }] }),
  };

  it.each([
    ['tactical-regroup', {}, { position: { r: 3 }, facing: 0 }, [3, 3, 3]],
    ['catch-the-wind', {}, { position: { r: -3 } }, [4, 0, 3]],
    ['turn-in-place', { facing: 3 }, { facing: 3 }, [4, 1, 3]],
    ['barrel-roll', {}, { conditions: ['barrel-roll'] }, [4, 1, 3]],
    ['break-free', {}, { conditions: ['break-free'] }, [4, 2, 3]],
  ])('performs %s for its printed slots, and no Speed', (option, fields, ship, slots) => {
    const after = fight({}, [a('stunt', { option, ...fields })]);
    expect(after.a).toMatchObject(ship);
    expect([slotsOf(after), after.state.turn.remaining[0].count]).toEqual([slots, 6]);
  });

  it('gives half cover until the next turn with a barrel roll', () => {
    const scene = { b: armed('heavy-ballista') };
    const shot = [a('end-turn'), b('fire', { target: 'a' })];
    expect(fight(scene, [a('barrel-roll'), shot], { 20: [9] }).a.hp).toBe(400);
    expect(fight(scene, [a('barrel-roll'), END_ROUND, shot], { 20: [9] }).a.hp).toBe(382);
  });

  it('action-budget: allows one helm action a turn', () => {
    expect(barred({}, [a('barrel-roll'), a('break-free')]).rule).toBe('action-budget');
  });

  it('stunt-costs: takes 2 points for a slot, and Help takes 2 off', () => {
    expect(aboard(fight(monk, [a('barrel-roll')]).a, 'monk').points).toBe(1);
    expect(barred(monk, [a('catch-the-wind')]).rule).toBe('stunt-costs');
    expect(
      aboard(fight(monk, [a('help', { character: 'kit', option: 'stunt' }), a('catch-the-wind')]).a, 'monk').points,
    ).toBe(1);
  });

  it('stunt-costs: takes dice of life on a lifejammer, and hit dice on a death helm', () => {
    const drained = fight({ a: galleon({ helm: { id: 'lifejammer-helm' }, pilot: { hp: 50 } }) }, [a('barrel-roll')]);
    expect(aboard(drained.a, 'pilot').hp).toBe(50 - 10 - 9);
    expect(fight({ a: galleon({ helm: { id: 'death-helm', hitDice: 14 } }) }, [a('barrel-roll')]).a.speedHexes).toBe(
      2 + 6,
    );
  });

  it('gives a Mercane Touched pilot one free stunt', () => {
    expect(
      slotsOf(fight({ a: galleon({ pilot: { level: 9, feats: ['mercane-touched'] } }) }, [a('barrel-roll')])),
    ).toEqual([4, 3, 3]);
  });
});

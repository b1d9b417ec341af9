import { calculate, houseRule, refusal, rolls } from '../../../../test/support/rules';
import {
  a,
  aboard,
  ahead,
  armed,
  b,
  barred,
  END_ROUND,
  fight,
  FIRE,
  galleon,
  timer,
} from '../../../../test/support/wayfarer-battle';

const entrants = (...ships) => ships.map((ship, at) => ({ key: 'abc'[at], side: `side-${at}`, ship }));
const critical = (row, d20s = []) => ({ 20: [20, ...d20s], 10: [7, 7, 7, 7, 7, 7, row] });

describe('the start of a battle', () => {
  it('initiative: breaks a tie by Dexterity, then by the order of the setup', () => {
    const ships = entrants({ hull: 'galleon' }, { hull: 'wasp' }, { hull: 'hammership' });
    expect(calculate('wayfarer', 'encounter', { ships, dice: rolls({ 20: [13, 10, 13] }) }).state.turn.order).toEqual([
      'b',
      'a',
      'c',
    ]);
  });

  it('start-and-escape: starts one hex beyond the longest range', () => {
    expect(fight({ a: armed('heavy-ballista'), rangeFt: undefined }).b).toMatchObject({
      position: { q: 0, r: -13 },
      facing: 3,
    });
  });

  it('takes positions for every ship or for none', () => {
    const [first, second] = entrants(galleon(), galleon());
    const ships = [{ ...first, position: { q: 2, r: 1 }, facing: 4 }, second];
    expect(refusal('wayfarer', 'encounter', { ships })).toMatchObject({
      code: 'invalid-request',
      path: '/ships/1/position',
    });
  });

  it('start-loaded: leaves weapons unloaded, unless they were upkept', () => {
    const weapons = [{ id: 'light-ballista' }];
    const { a: plain, b: upkept } = fight({
      a: galleon({ weapons }),
      b: galleon({ weapons, dailyWorks: ['upkeep-weapons'] }),
    });
    expect([plain.weapons[0].loaded, upkept.weapons[0].loaded]).toEqual([false, true]);
  });

  it('lifejammer: one d20 sets the level and drains the pilot', () => {
    const ship = fight({ a: galleon({ helm: { id: 'lifejammer-helm' }, pilot: { hp: 50 } }) }, [], { 20: [17] }).a;
    expect([ship.speedHexes, aboard(ship, 'pilot').hp]).toEqual([2 + 6, 33]);
  });

  it('tinkered-helm: rolls each round, stalls on a 1, and may break until it is repaired', () => {
    const scene = { a: galleon({ helm: { id: 'tinkered-helm' } }) };
    expect(fight(scene, [], { 20: [13] }).a.speedHexes).toBe(2 + 5);
    expect(fight(scene, END_ROUND, { 20: [1, 5], 4: [2] }).a.speedHexes).toBe(2 + 3);
    expect(fight(scene, END_ROUND, { 20: [1], 4: [1] }).a.speedHexes).toBe(0);
    expect(fight(scene, [a('repair-helm'), END_ROUND], { 20: [1, 9], 4: [1] }).a.speedHexes).toBe(2 + 4);
  });
});

describe('timers', () => {
  const scene = { a: armed('heavy-ballista'), b: armed('light-ballista') };

  it.each([
    ['1d4', 400 - 7],
    ['1d6', 400 - 10],
    ['none', 400],
  ])('fire-damage: three fires under %s leave %i hit points', (value, hp) => {
    expect(fight({ a: galleon({ condition: { fires: 3 } }), ...houseRule('fire-damage', value) }).a.hp).toBe(hp);
  });

  it("timed-repairs: restores rigging and weapons after 1d4 of the ship's turns", () => {
    const speeds = [1, 2].map(
      (rounds) => fight(scene, [FIRE, ...Array(rounds).fill(END_ROUND)], critical(6)).b.speedHexes,
    );
    const out = [1, 2].map(
      (rounds) => fight(scene, [FIRE, ...Array(rounds).fill(END_ROUND)], critical(7)).b.weapons[0].disabled,
    );
    expect([speeds, out]).toEqual([
      [4, 6],
      [true, undefined],
    ]);
  });

  it('hex-facing: Spun! turns two faces, the way that the attacker picks', () => {
    expect(fight(scene, [{ ...FIRE, spin: 'left' }], critical(9)).b.facing).toBe(1);
  });

  it('spelljammer-shock: drifts as far as it last moved, until a caster takes the helm', () => {
    const crewed = {
      a: armed('heavy-ballista'),
      b: galleon({ characters: [{ key: 'sage', casterLevel: 1 }] }),
      rangeFt: 600,
    };
    const commands = [a('end-turn'), b('move', { path: ahead(2) }), b('end-turn'), FIRE, a('end-turn')];
    expect(fight(crewed, commands, critical(10, [1])).b).toMatchObject({ position: { r: -2 }, speedHexes: 0 });
    expect(fight(crewed, [...commands, b('take-helm', { character: 'sage' })], critical(10, [1])).b.speedHexes).toBe(
      2 + 2,
    );
  });

  it('ship-shaken: wastes the action of one who fell and fails a DC 10 check', () => {
    const crewed = { a: armed('heavy-ballista'), b: galleon({ characters: [{ key: 'kit' }] }) };
    const commands = [FIRE, a('end-turn'), b('bracing', { character: 'kit' })];
    expect([9, 10].map((check) => fight(crewed, commands, critical(2, [12, check])).b.damageThreshold)).toEqual([
      15, 20,
    ]);
  });

  it("special-shot: burns as the victim's turn starts, until it is scraped off", () => {
    const acid = { a: armed('water-cannon', { ammunition: [{ id: 'acid-shot' }] }, { loaded: false }), rangeFt: 100 };
    const commands = [
      a('load', { ammunition: 'acid-shot' }),
      END_ROUND,
      FIRE,
      END_ROUND,
      a('end-turn'),
      b('clear'),
      b('end-turn'),
      END_ROUND,
    ];
    expect(fight(acid, commands).b).toMatchObject({ hp: 400 - 3 * 15, conditions: [] });
  });

  it("shocks past the threshold as the turn of a super sweeper's victim ends", () => {
    expect(fight({ a: armed('super-sweeper'), rangeFt: 100 }, [FIRE, END_ROUND]).b.hp).toBe(400 - (38 + 27 - 15) - 11);
  });

  it('takes one ship action for each started 10 tons to scrub off waste', () => {
    const waste = {
      a: armed('water-cannon', { ammunition: [{ id: 'waste-shot' }] }, { loaded: false }),
      b: galleon({ crew: { count: 20, hp: 50 } }),
      rangeFt: 100,
    };
    const commands = [a('load', { ammunition: 'waste-shot' }), END_ROUND, FIRE, a('end-turn')];
    expect(timer(fight(waste, [...commands, b('clear')]).b, 'fouled').amount).toBe(3);
    expect(barred(waste, [...commands, b('bracing')]).message).toContain('sickened');
  });

  it('force-cannons: sends one roll at every ship in the blast, and breaks up one that is not mended', () => {
    const blast = { a: armed('force-cannons'), c: galleon(), rangeFt: 1500 };
    const commands = [FIRE, a('end-turn'), b('quick-fix'), b('end-turn'), { ship: 'c', action: 'end-turn' }];
    const after = fight(blast, commands, { 20: [5, 1, 1] });
    expect([after.b.hp, after.b.out, after.c.out]).toEqual([400 - (104 - 15), undefined, 'destroyed']);
  });

  it("mine: hunts the nearest ship on its firer's next turn", () => {
    const mined = {
      a: armed('heavy-mangonel', { ammunition: [{ id: 'spelljamming-mine' }] }, { loaded: false }),
      rangeFt: 500,
    };
    const laid = [
      a('load', { ammunition: 'spelljamming-mine' }),
      END_ROUND,
      FIRE,
      a('end-turn'),
      b('move', { path: ['left', ...ahead(4)] }),
      b('end-turn'),
    ];
    expect(fight(mined, laid, { 20: [2] }).state.hazards).toEqual([{ kind: 'mine', position: { q: 3, r: -5 } }]);
    expect(fight(mined, [...laid, END_ROUND], { 20: [2] })).toMatchObject({
      b: { hp: 400 - 53 },
      state: { hazards: [] },
    });
  });
});

describe('a scripted battle', () => {
  it('works out as the book has it, round by round', () => {
    const scene = {
      // Speed 2 + 4 = 6. At 50 tons the ram deals 8d10.
      a: {
        hull: 'hammership',
        pilot: { level: 9, spellAttackBonus: 8 },
        crew: { count: 30 },
        weapons: [{ id: 'light-cannon' }, { id: 'piercing-ram' }],
      },
      // AC 15, 250 hit points, threshold 15, Speed 5 + 2 = 7.
      b: { hull: 'wasp', crew: { count: 18 }, weapons: [{ id: 'heavy-mangonel' }] },
      rangeFt: 1200,
    };
    const rounds = [
      // Both load. The hammership closes from 12 hexes to 9, and the wasp to 5.
      [
        a('load'),
        a('move', { path: ahead(3) }),
        a('end-turn'),
        b('load'),
        b('move', { path: ahead(4) }),
        b('end-turn'),
      ],
      // 7 + 8 hits: 44 − 15 = 29 and a hole. The wasp patches it, and its 20 deals 44 − 15 = 29 and starts 5 fires.
      [FIRE, a('end-turn'), b('quick-fix'), b('fire', { target: 'a' }), b('end-turn')],
      // The fires burn for 5d4 = 12, and 2 are doused. Five straight hexes, then 12 + 8 hits: 44 − 15 = 29 and a hole.
      [a('quick-fix'), a('ramming', { target: 'b', path: ahead(5) }), a('end-turn'), b('bracing'), b('end-turn')],
    ];
    const dice = { 20: [7, 20, 12], 10: [5, 6, 5, 6, 5, 6, 5, 6, 5, 6, 5, 6, 5, 6, 5, 6, 1] };
    const after = (count) =>
      fight(scene, rounds.slice(0, count).flat(), count === 1 ? {} : { ...dice, 20: dice[20].slice(0, count) });
    expect(after(1)).toMatchObject({ a: { position: { r: -3 } }, b: { position: { r: -8 } } });
    expect(after(2)).toMatchObject({ a: { hp: 400 - 29 - 12, fires: 5 }, b: { hp: 221, holes: 0 } });
    // Round 4 opens with the 3 fires that are left: 3d4 = 7.
    expect(after(3)).toMatchObject({
      state: { round: 4 },
      a: { hp: 359 - 7, fires: 3, position: { q: 0, r: -8 } },
      b: { hp: 192, holes: 1, damageThreshold: 20 },
    });
  });
});

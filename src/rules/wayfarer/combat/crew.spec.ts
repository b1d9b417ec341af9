import { calculate, houseRule, rolls } from '../../../../test/support/rules';
import {
  a,
  ahead,
  armed,
  b,
  barred,
  END_ROUND,
  fight,
  FIRE,
  galleon,
  recordsAfter,
} from '../../../../test/support/wayfarer-battle';

const VIPER = { hull: 'vipership', pilot: { level: 9 } };
const MAGE = { characters: [{ key: 'mage', level: 9, casterLevel: 9, spellSaveDc: 30 }] };
const loadedWith = (id) => armed('water-cannon', { ammunition: [{ id }] }, { loaded: false });
const WASTE = [a('load', { ammunition: 'waste-shot' }), END_ROUND, FIRE, a('end-turn')];

describe('the pilot is a person, and not a hand', () => {
  it('takes Interior Crew Damage on their own hit points', () => {
    // 6d10 of 42 is 27 past the threshold, and half of that is 13.
    const dice = { 20: [20], 10: [7, 7, 7, 7, 7, 7, 5] };
    const after = fight({ a: armed('heavy-ballista'), b: VIPER }, [FIRE], dice);
    expect(after).toMatchObject({ state: { status: 'active' }, b: { crew: 1, aboard: [{ hp: 59 - 13 }] } });
  });

  it('flies on at half Speed when waste shot has felled every hand', () => {
    const after = fight({ a: loadedWith('waste-shot'), rangeFt: 100 }, WASTE);
    expect(after).toMatchObject({
      state: { status: 'active' },
      b: { crew: 1, speedHexes: 3, aboard: [{ hp: 59 - 21 }] },
    });
  });

  it('is the last to be lost, and then counts among the dead', () => {
    expect(fight({}, [b('adjust', { crewLoss: 39 })]).b.out).toBeUndefined();
    expect(fight({}, [b('adjust', { crewLoss: 40 })]).b).toMatchObject({ out: 'crewless', crew: 0 });
    expect(recordsAfter({}, [b('adjust', { crewLoss: 40 })]).b.condition.crewLoss).toBe(40);
  });
});

describe('hands who cannot work', () => {
  const hold = [a('powercast', { character: 'mage', spell: 'hold-person', target: 'b' }), a('end-turn')];

  it('leave a ship under Hold Person at half Speed, and its pilot without an action', () => {
    expect(fight({ a: galleon(MAGE) }, hold).b.speedHexes).toBe(3);
    expect(barred({ a: galleon(MAGE) }, [hold, b('barrel-roll')]).message).toContain('paralyzed');
  });

  it('leave a fouled ship at half Speed in a turn when they fail their save', () => {
    const scene = {
      a: loadedWith('waste-shot'),
      b: galleon({ crew: { count: 20, hp: 50, saveBonus: 4 } }),
      rangeFt: 100,
    };
    const hardy = { ...scene, b: galleon({ crew: { count: 20, hp: 50, saveBonus: 5 } }) };
    expect([scene, hardy].map((one) => fight(one, WASTE).b.speedHexes)).toEqual([3, 6]);
  });

  it('stay cured by antitoxin', () => {
    const scene = { a: armed('heavy-ballista', { characters: [{ key: 'bo' }] }) };
    const commands = [
      a('adjust', { conditions: ['ringing'] }),
      a('antitoxin', { recipients: ['bo'] }),
      END_ROUND,
      END_ROUND,
    ];
    expect(fight(scene, [...commands, { ...FIRE, character: 'bo' }], { 20: [15] }).b.hp).toBe(382);
  });
});

it('casualties: keeps a wound, so that two light blows fell a hand', () => {
  const claw = a('shearing-or-claws', { target: 'b', aim: 'crew' });
  const crew = (commands, d10s) => fight({ a: armed('claws'), rangeFt: 0 }, commands, { 10: d10s }).b.crew;
  expect([crew([claw], [3, 3]), crew([claw, END_ROUND, claw], [3, 3, 3, 3])]).toEqual([40, 39]);
});

describe('station-crew', () => {
  const gunboat = { a: { ...VIPER, crew: { count: 4 }, weapons: [{ id: 'heavy-ballista', loaded: true }] } };

  it('keeps a hand from working a station and a weapon in one round', () => {
    expect(barred(gunboat, [a('bracing'), FIRE]).rule).toBe('weapon-crew');
    expect(barred(gunboat, [FIRE, a('bracing')]).rule).toBe('station-crew');
    expect(barred({ a: VIPER }, [a('bracing')]).rule).toBe('station-crew');
  });

  it('borrows from the rigging, but not under spare', () => {
    const scene = { a: galleon({ crew: { count: 20 } }) };
    expect(fight(scene, [a('bracing')]).a.damageThreshold).toBe(20);
    expect(barred({ ...scene, ...houseRule('station-crew', 'spare') }, [a('bracing')]).rule).toBe('station-crew');
  });
});

describe('called-shots', () => {
  const attacker = {
    hull: 'hammership',
    pilot: { level: 9, spellAttackBonus: 8 },
    weapons: [{ id: 'slashing-blades' }],
  };
  const slash = (more) =>
    calculate('wayfarer', 'attack', {
      attacker,
      target: galleon(),
      weapon: 'slashing-blades',
      aim: 'crew',
      dice: rolls({}, 'average'),
      ...more,
    });

  it("deals the blades' whole 8d10 to one hand", () => {
    expect(slash({})).toMatchObject({
      damageRolled: 44,
      damageDealt: 0,
      effects: [{ amount: 44 }, {}],
      condition: { crewLoss: 1 },
    });
  });

  it('can pick out a character on deck, but not the pilot', () => {
    const target = galleon({ characters: [{ key: 'mate', hp: 60 }] });
    expect(slash({ target, targetCharacter: 'mate' }).effects[1]).toMatchObject({ id: 'character-hurt', amount: 44 });
    expect(() => slash({ target, targetCharacter: 'pilot' })).toThrow('No such person');
  });

  it('deals Deck Crew Damage under critical', () => {
    expect(slash(houseRule('called-shots', 'critical')).condition.crewLoss).toBe(5);
  });

  it('keeps a weapon that was shot to pieces from firing in the turn that it is fixed', () => {
    const scene = { a: armed('heavy-ballista', { condition: { weapons: [{ key: 'heavy-ballista-1', hp: 0 }] } }) };
    expect(barred(scene, [a('quick-fix'), FIRE]).rule).toBe('aim-required');
    expect(fight(scene, [a('quick-fix'), END_ROUND, FIRE]).b.hp).toBe(382);
  });
});

describe('at close quarters', () => {
  it('ram-run: leaves no steering after a miss', () => {
    const commands = [a('ramming', { target: 'b', path: ahead(3) }), a('move', { path: ['left'] })];
    expect(barred({ a: armed('blunt-ram') }, commands, { 20: [2] }).rule).toBe('Rams');
  });

  it('grapple: lets claws hold one ship at a time', () => {
    const position = { q: 0, r: 0 };
    const seize = (target) => a('shearing-or-claws', { target });
    const next = [
      a('end-turn'),
      b('end-turn'),
      { ship: 'c', action: 'adjust', position },
      { ship: 'c', action: 'end-turn' },
    ];
    expect(barred({ a: armed('claws'), c: galleon(), rangeFt: 0 }, [seize('b'), next, seize('c')]).rule).toBe(
      'grapple',
    );
  });

  it('says so when flying apart ends a deck fight', () => {
    const { events, state } = fight({ rangeFt: 0 }, [a('board', { target: 'b' }), a('move', { path: ahead(1) })]);
    expect([state.links, events.filter(({ kind }) => kind === 'parted').length]).toEqual([[], 1]);
  });

  it('gives no cover from netting that has been cut', () => {
    const scene = {
      a: armed('heavy-ballista'),
      b: armed('heavy-mangonel', { modifications: [{ id: 'open-netting' }] }),
    };
    const shot = { ...FIRE, aim: 'weapon' };
    const hp = (commands) => fight(scene, commands, { 20: [8] }).b.weapons[0].hp;
    expect([hp([shot]), hp([b('adjust', { conditions: ['net-cut'] }), shot])]).toEqual([140, 140 - 33]);
  });
});

describe("a battle's record", () => {
  it('leaves out the hit points of a whole ship', () => {
    expect(recordsAfter({}, []).a.condition.hp).toBeUndefined();
  });

  it('keeps a burst gun as scrap in the next battle', () => {
    const { a: ship } = recordsAfter({ a: armed('giff-gun') }, [FIRE]);
    expect(barred({ a: ship }, [a('quick-fix', { option: 'weapon' })]).rule).toBe('Quick Fix');
  });

  it('lets a statue rest its 24 hours before it is woken again', () => {
    const wake = a('use-item', { item: 'old-pirate-with-pipe' });
    const { a: ship } = recordsAfter(
      { a: galleon({ magicItems: [{ id: 'salt-statue', option: 'old-pirate-with-pipe' }] }) },
      [wake],
    );
    const after = (days) => ({ a: { ...ship, condition: calculate('wayfarer', 'upkeep', { ship, days }).condition } });
    expect(barred(after(0.5), [wake]).rule).toBe('Salt Statue');
    expect(fight(after(2), [wake]).a.timers).toMatchObject([{ id: 'item-awake' }]);
  });

  it("keeps a trident's spent charges and a lyre's spells for a day", () => {
    const magicItems = [{ id: 'trident-of-the-phlogiston' }, { id: 'lyre-of-the-stars' }];
    const cast = (spell, item) => a('cast', { character: 'mage', spell, item, target: 'b' });
    const purify = cast('purify-or-contaminate-air', 'lyre-of-the-stars');
    const commands = [cast('softwood', 'trident-of-the-phlogiston'), END_ROUND, purify];
    const { a: ship } = recordsAfter({ a: galleon({ ...MAGE, magicItems }), rangeFt: 0 }, commands);
    expect(ship.condition.usedItems).toMatchObject([{ charges: 1 }, { spellIds: ['purify-or-contaminate-air'] }]);
    const after = (days) => ({ ...ship, condition: calculate('wayfarer', 'upkeep', { ship, days }).condition });
    expect(barred({ a: after(0.5), rangeFt: 0 }, [purify]).rule).toBe('Lyre of the Stars');
    expect(after(1).condition.usedItems).toBeUndefined();
  });

  it('keeps the share of the air that is used when hands die', () => {
    const scene = { a: galleon({ condition: { airUsedDays: 60 } }) };
    expect(recordsAfter(scene, [a('adjust', { crewLoss: 20 })]).a.condition.airUsedDays).toBe(120);
  });
});

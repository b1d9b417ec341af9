import {
  a,
  aboard,
  armed,
  b,
  barred,
  END_ROUND,
  fight,
  FIRE,
  galleon,
} from '../../../../../test/support/wayfarer-battle';

const WOOD = { equipment: [{ id: 'quick-use-wood', count: 2 }] };
const kit = (more = {}) => ({ characters: [{ key: 'kit', level: 5, abilities: { wis: 16 }, ...more }, { key: 'bo' }] });
const KIT = { character: 'kit' };
const GUN = { recipients: ['heavy-ballista-1'] };

describe('action-budget', () => {
  it('gives each character and each station one action a round', () => {
    const scene = { a: galleon(kit()) };
    expect(barred(scene, [a('bracing', KIT), a('hail', { ...KIT, target: 'b' })]).path).toBe('/commands/1/character');
    expect(barred(scene, [a('bracing', KIT), a('bracing', { character: 'bo' })]).message).toContain('engineering');
    expect(fight(scene, [a('bracing', KIT), END_ROUND, a('bracing', KIT)]).a.damageThreshold).toBe(20);
  });

  it('keeps the pilot at the helm, unless a helm of spelljamming helms frees them', () => {
    const brace = [a('bracing', { character: 'pilot' })];
    expect(barred({}, brace).rule).toBe('Helmsman Actions');
    expect(fight({ a: galleon({ magicItems: [{ id: 'helm-of-spelljamming-helms' }] }) }, brace).a.damageThreshold).toBe(
      20,
    );
  });

  it('gives a Ship Worker one listed action on top', () => {
    const scene = { a: armed('heavy-ballista', kit({ feats: ['ship-worker'] })) };
    const commands = [a('train-aim', KIT), a('train-aim', KIT), FIRE];
    expect(fight(scene, commands, { 20: [18], 10: [1, 1, 1, 1, 1, 1, 3] }).b.holes).toBe(1);
  });

  it('unnamed-hands: gives them one action that needs no station', () => {
    expect(barred({}, [a('help', { option: 'stunt' }), a('help', { option: 'stunt' })]).rule).toBe('unnamed-hands');
  });
});

describe('engineering', () => {
  it('rolls a d12 for each point of Constitution in one Rush Job a fight', () => {
    const scene = { a: galleon({ ...WOOD, ...kit({ tools: ['carpenters-tools'] }), condition: { hp: 300 } }) };
    expect(fight(scene, [a('rush-job', KIT)]).a).toMatchObject({ hp: 300 + 26 + 5 + 3, woodLb: 10 });
    expect(barred(scene, [a('rush-job'), END_ROUND, a('rush-job')]).rule).toBe('engineering');
    expect(barred({}, [a('rush-job')]).rule).toBe('Buying');
  });

  it('nails down 4d6 and twice a carpenter level, which does not stack', () => {
    const scene = { a: galleon({ ...WOOD, ...kit({ tools: ['carpenters-tools'] }) }) };
    expect(fight(scene, [a('nail-down', KIT), END_ROUND, a('nail-down')]).a.tempHp).toBe(14 + 10);
  });

  it('braces until the end of the next turn', () => {
    expect(
      [1, 2].map((rounds) => fight({}, [a('bracing'), ...Array(rounds).fill(END_ROUND)]).a.damageThreshold),
    ).toEqual([20, 15]);
  });

  it('fixes one thing with Quick Fix, and one more with Help', () => {
    const condition = { holes: 3, speedLoss: 2, weapons: [{ key: 'heavy-ballista-1', disabled: true }] };
    const scene = { a: armed('heavy-ballista', { condition }) };
    expect(fight(scene, [a('help', { option: 'quick-fix' }), a('quick-fix', { option: 'hole' })]).a.holes).toBe(1);
    expect(fight(scene, [a('quick-fix', { option: 'rigging' })]).a.speedHexes).toBe(6);
    expect(fight(scene, [a('quick-fix', { option: 'weapon' })]).a.weapons[0].ready).toBe(true);
    expect(barred(scene, [a('quick-fix', { option: 'fire' })]).rule).toBe('Quick Fix');
  });
});

describe('kitchen', () => {
  const cook = { a: armed('heavy-ballista', kit({ tools: ['cooks-utensils'] })) };

  it('adds a cookie to a roll that falls short', () => {
    expect(fight(cook, [a('fortunate-cookies', GUN), FIRE], { 20: [6] }).b.hp).toBe(382);
  });

  it('serves one cookie untrained, and a modifier of them trained', () => {
    const recipients = ['kit', 'bo', 'pilot'];
    expect(barred(cook, [a('fortunate-cookies', { recipients })]).rule).toBe('kitchen');
    expect(fight(cook, [a('fortunate-cookies', { ...KIT, recipients })]).a.timers).toHaveLength(3);
  });

  it('gives 1d10 + level + proficiency + modifier with trained noodles', () => {
    expect(aboard(fight(cook, [a('hearty-noodles', { ...KIT, recipients: ['bo'] })]).a, 'bo').tempHp).toBe(
      5 + 5 + 3 + 3,
    );
  });

  it('frees a weapon crew from ringing with antitoxin', () => {
    const commands = [a('antitoxin', { ...KIT, recipients: ['bo'] }), a('adjust', { conditions: ['ringing'] })];
    expect(fight(cook, [commands, { ...FIRE, character: 'bo' }]).b.hp).toBe(382);
    expect(fight(cook, [commands, FIRE]).b.hp).toBe(400);
  });
});

describe('other actions', () => {
  it('help: gives a weapon advantage', () => {
    expect(fight({ a: armed('heavy-ballista') }, [a('help', GUN), FIRE], { 20: [2, 15] }).b.hp).toBe(382);
  });

  it('casualties: raises the fallen with Mass Stabilize, but not the dead', () => {
    const after = (die) => {
      const dice = { 20: [20], 10: [die, die, die, die, die, die, 4] };
      return fight(
        { a: armed('heavy-ballista') },
        [FIRE, a('end-turn'), ...(die < 8 ? [b('mass-stabilize')] : [])],
        dice,
      ).b.crew;
    };
    // Half of 42 takes a hand of 11 to −10. Half of 48 takes one to −13.
    expect([after(7), after(8)]).toEqual([40, 35]);
  });

  it("reveals a ship's figures through a spyglass", () => {
    expect(fight({}, [a('spyglass', { target: 'b' })]).b.revealedTo).toEqual(['party']);
    expect(fight({}, [a('spyglass', { target: 'b', option: 'size' })]).events.at(-1).text).toContain('40 tons');
  });

  it('logs a hail as it was written', () => {
    const message = 'Heave to. the fleet is near';
    expect(fight({}, [a('hail', { target: 'b', message })]).events.at(-1).text).toContain(message);
  });

  it('gives siege weapons advantage with Empowered Crew', () => {
    const scene = { a: armed('heavy-ballista', kit({ feats: ['oath-of-the-stars'] })) };
    expect(fight(scene, [a('empowered-crew', KIT), FIRE], { 20: [2, 15] }).b.hp).toBe(382);
  });

  it('applies what the game master adjusts, at any time', () => {
    const changes = {
      damage: [{ amount: 25, type: 'fire' }],
      crewLoss: 21,
      conditions: ['burning'],
      position: { q: 7, r: 7 },
    };
    expect(fight({}, [b('adjust', changes)]).b).toMatchObject({
      hp: 390,
      crew: 19,
      speedHexes: 3,
      fires: 1,
      position: { q: 7, r: 7 },
    });
    expect(fight({}, [b('adjust', { hp: 0 })]).state.outcome.winner).toBe('party');
  });
});

describe('magic items', () => {
  const carrying = (...magicItems) => ({ a: armed('heavy-ballista', { ...kit({ bardicDie: 8 }), magicItems }) });

  it('wakes a statue once, for its printed time', () => {
    const scene = carrying({ id: 'salt-statue', option: 'old-pirate-with-pipe' });
    const wake = a('use-item', { item: 'old-pirate-with-pipe' });
    expect(fight(scene, [wake, FIRE], { 20: [7] }).b.hp).toBe(382);
    expect(fight(scene, [wake, ...Array(10).fill(END_ROUND), FIRE], { 20: [7] }).b.hp).toBe(400);
    expect(barred(scene, [wake, wake]).rule).toBe('Salt Statue');
  });

  it('drops and raises an anchor', () => {
    const anchor = a('use-item', { item: 'anchor-of-staying' });
    expect(
      [[anchor], [anchor, anchor]].map(
        (commands) => fight(carrying({ id: 'anchor-of-staying' }), commands).a.speedHexes,
      ),
    ).toEqual([0, 6]);
  });

  it('adds a bardic die with the military drum', () => {
    const commands = [a('use-item', { ...KIT, item: 'the-military-drum', ...GUN }), FIRE];
    expect(fight(carrying({ id: 'the-military-drum' }), commands, { 20: [2], 8: [6] }).b.hp).toBe(382);
  });

  it('lets a helmeted figurehead replace a hit', () => {
    const scene = {
      a: armed('heavy-ballista'),
      b: galleon({ magicItems: [{ id: 'figureheads', option: 'helmeted' }] }),
    };
    expect(fight(scene, [FIRE, b('react')], { 20: [20, 3] }).b.hp).toBe(400);
  });
});

import { ask, caravel } from '../../../../../test/support/skyships';

/** One round of `a` on autopilot, which moves first, against an idle `b`. */
const round = (ship, rangeFt, { tactics = undefined, skill = undefined, commands = [], target = caravel() } = {}) =>
  ask('encounter', {
    ships: [
      { key: 'a', side: 'x', tactics, skill, ship },
      { key: 'b', side: 'y', ship: target },
    ],
    rangeFt,
    commands,
    autopilot: ['a'],
    dice: { mode: 'average' },
  }).events.filter((event) => event.ship === 'a');

const texts = (events, kind) => events.filter((event) => event.kind === kind).map(({ text }) => text);
const gunboat = (id, more = {}) => caravel({ weapons: [{ id }], crew: { count: 24, handlers: 20 }, ...more });

describe('the skyship autopilot', () => {
  it('readies a shot that its move will bring into normal range', () => {
    const events = round(gunboat('heavy-mangonel'), 250);
    expect(events.map(({ kind }) => kind).slice(-4)).toEqual(['ready', 'check', 'move', 'attack']);
    expect(texts(events, 'attack')[0]).not.toContain('disadvantage');
  });

  it('saves a slow engine for the range that it will soon reach', () => {
    expect(texts(round(gunboat('heavy-mangonel'), 300), 'attack')).toEqual([]);
    expect(texts(round(gunboat('heavy-mangonel'), 600), 'attack')).toHaveLength(1);
  });

  it.each([
    ['chain-shot', "(Chain Shot) misses b's rigging"],
    ['smoke-shot', "(Smoke Shot) misses b's hull"],
  ])('covers its flight with %s', (id, text) => {
    const events = round(gunboat('heavy-mangonel', { ammunition: [{ id }] }), 150, { tactics: 'flee' });
    expect(texts(events, 'attack')[0]).toContain(text);
  });

  it('shoots fire arrows at the sails of a ship that runs', () => {
    const [run, end] = ['back-off', 'end-turn'].map((action) => ({ ship: 'b', action }));
    const commands = [run, end, run, end];
    const events = round(caravel({ crew: { count: 40 } }), 90, {
      commands,
      skill: 'green',
      target: caravel({ crew: { count: 40 } }),
    });
    expect(texts(events, 'attack').join()).toContain("fire arrows misses b's rigging");
  });

  it('gives what can be tried only once to whoever is best at it', () => {
    const characters = [{ key: 'bard', abilities: { cha: 18 } }, { key: 'cook' }];
    const [first, second] = texts(round(caravel({ characters }), 600, { skill: 'green' }), 'personal-action');
    expect([first, second]).toEqual([
      expect.stringMatching(/^bard .* Boost Morale/),
      expect.stringMatching(/^cook .* Look Alive/),
    ]);
  });
});

describe('a veteran', () => {
  it('bursts liquid ice on the deck, which a green captain leaves unused', () => {
    const ship = gunboat('heavy-mangonel', { ammunition: [{ id: 'liquid-ice' }] });
    expect(texts(round(ship, 190), 'attack').join()).toContain("(Liquid Ice) misses b's crew");
    expect(texts(round(ship, 190, { skill: 'green' }), 'attack').join()).not.toContain('Liquid Ice');
  });

  it('leaves personal actions to named characters, as the book does on non-player ships', () => {
    expect(texts(round(caravel(), 600), 'personal-action')).toEqual([]);
    expect(texts(round(caravel({ characters: [{ key: 'pilot' }] }), 600), 'personal-action')).toHaveLength(1);
  });

  it('gives ground, with every hand at a bow, to a ship that comes on under sail', () => {
    const commands = ['close', 'end-turn'].map((action) => ({ ship: 'b', action }));
    expect(texts(round(caravel(), 300, { commands }), 'declare').at(-1)).toBe('a declares Back off against b.');
  });

  it('does not crawl toward a ship that is in bowshot already', () => {
    const events = round(caravel({ crew: { count: 5 } }), 60);
    expect(texts(events, 'declare')).toEqual(['a is left to drift.']);
    expect(texts(events, 'attack')).toHaveLength(1);
  });

  it('shoots a small crew down, and does not take its archers from their bows to board', () => {
    const events = round({ hull: 'warship', crew: { count: 70 } }, 40, { target: { hull: 'keelboat' } });
    expect(texts(events, 'attack').join()).toContain("a's volley");
    expect(texts(events, 'assign-crew').join()).toMatch(/leaves (nobody|30) at the sails/);
  });

  it('saves a slow engine when the range is about to close', () => {
    const ship = gunboat('heavy-ballista');
    expect(texts(round(ship, 280), 'attack').join()).not.toContain('ballista');
    expect(texts(round(ship, 280, { skill: 'green' }), 'attack').join()).toContain('ballista');
  });

  it('wastes no fire arrows on the sails of a ship that only drifts away', () => {
    const commands = [{ action: 'assign-crew', handlers: 0 }, { action: 'back-off' }, { action: 'end-turn' }];
    const events = round(caravel({ crew: { count: 40 } }), 90, {
      commands: commands.map((one) => ({ ship: 'b', ...one })),
    });
    expect(texts(events, 'prepare')).toEqual([]);
  });

  it('names only the engines that are ready', () => {
    const condition = { weapons: [{ key: 'heavy-ballista-2', hp: 0 }] };
    const events = round(caravel({ weapons: [{ id: 'heavy-ballista', count: 2 }], condition }), 100);
    expect(texts(events, 'attack').join()).toContain('heavy ballista');
    expect(texts(events, 'hold-fire')).toEqual([]);
  });

  it('stays to finish a hulk whose archers are in bowshot, while the other enemy is far off', () => {
    const hulk = caravel({ condition: { hp: 0, crippledHelm: true } });
    const { events } = ask('encounter', {
      ships: [
        { key: 'hulk', side: 'y', ship: hulk },
        { key: 'far', side: 'y', ship: caravel() },
        { key: 'a', side: 'x', ship: caravel() },
      ],
      rangeFt: 330,
      commands: [
        { ship: 'hulk', action: 'close' },
        { ship: 'hulk', action: 'end-turn' },
        { ship: 'far', action: 'end-turn' },
      ],
      autopilot: ['a'],
      dice: { mode: 'average' },
    });
    expect(events.findLast(({ kind }) => kind === 'declare')).toMatchObject({ ship: 'a', target: 'hulk' });
  });
});

it('has a creature that is too small to ram come aboard', () => {
  const events = round({ customCreature: { size: 'large', abilities: { dex: 20 } } }, 10);
  expect(texts(events, 'board')).toEqual(['a boards b. It is 1 against 10.']);
});

import { calculate, refusal, rolls } from '../../../../../test/support/rules';
import { logged } from '../../../../../test/support/ships-log';

const log = (ship, ...entries) => logged('wayfarer', ship, ...entries.flat());
const times = (count, entry) => Array(count).fill(entry);
const voyage = (millions, more = {}) => ({ kind: 'voyage', legs: [{ kind: 'space', miles: millions * 1e6, ...more }] });
const port = (days, dice?) => ({ kind: 'port', days, dice });
const GALLEON = { hull: 'galleon', crew: { count: 30 } };
const AVERAGE = { mode: 'average' };

describe('helm-shifts', () => {
  it('rests the pilot between voyages as within one', () => {
    // 72 hours at the helm are nine shifts, with eight rests of 16 hours.
    expect(log(GALLEON, times(10, voyage(30))).day).toBeCloseTo((72 + 8 * 16) / 24, 5);
  });
});

describe("a helm's toll", () => {
  const lifejammer = { hull: 'wasp', helm: { id: 'lifejammer-helm' }, pilot: { hp: 10 } };

  it('adds up over short voyages', () => {
    // 2.5 million miles are 36 minutes, and 50 million half a day.
    expect(log(lifejammer, times(10, voyage(2.5))).spec.condition.pilotMaxHpLost).toBe(6);
    const captive = { hull: 'wasp', helm: { id: 'death-helm', hitDice: 9 } };
    expect(log(captive, times(6, voyage(50))).spec.condition.hitDiceLost).toBe(3);
  });

  it('stops the ship when its pilot dies, and for good', () => {
    const { entries, spec } = log(lifejammer, voyage(10_000));
    expect([entries[0].legs[0].minutes, spec.condition.pilotMaxHpLost]).toEqual([600, 10]);
    expect(() => log(spec, voyage(1))).toThrow('pilot is dead');
    expect(calculate('wayfarer', 'sheet', { ship: spec }).stats.speedHexes).toBe(0);
    expect(calculate('wayfarer', 'power', { ship: lifejammer, minutes: 6000 }).maxHpLost).toBe(10);
  });

  it('slows a ship in the air as its captive weakens', () => {
    // Level 12 is rating 6 and level 11 rating 5, so a day at Speed 11 is 300 miles and half a day at 10 is 136.36.
    const ship = { hull: 'wasp', helm: { id: 'death-helm', hitDice: 12 } };
    const legs = [{ kind: 'air', miles: 300 + (10 * 100 * 720) / 5280 }];
    expect(calculate('wayfarer', 'travel', { ship, legs }).totalMinutes).toBeCloseTo(1440 + 720, 4);
  });
});

describe('Direction', () => {
  const ship = { ...GALLEON, dailyWorks: ['direction'] };
  const stage = { ...voyage(800, { shifts: 3 }), dice: AVERAGE };

  it('saves its 2d4 days once in a voyage, and again after a stay', () => {
    expect(log(ship, times(5, stage)).day).toBe(40 - 5);
    expect(log(ship, stage, port(1), stage).day).toBe(3 + 1 + 3);
  });
});

describe('what lasts a set time', () => {
  it('fades Nail Down after a day of short stays', () => {
    const ship = { ...GALLEON, condition: { tempHp: 14 } };
    expect([3, 4].map((stays) => log(ship, times(stays, port(0.25))).spec.condition?.tempHp)).toEqual([14, undefined]);
  });

  it("counts the bosun's servants for their 16 hours only", () => {
    const item = 'bosuns-unseen-whistle';
    const ship = {
      hull: 'galleon',
      crew: { count: 5 },
      magicItems: [{ id: item }],
      condition: { activeItems: [item] },
    };
    // Two thirds of the way at full pace, and the last third at half.
    expect(log(ship, voyage(100, { shifts: 3 })).entries[0].legs[0].minutes).toBe(960 + 960);
  });

  it('ends a summoned ship in port too, but not a figurine', () => {
    expect(() => log({ hull: 'summoned-smalljammer' }, port(1), voyage(1))).toThrow('spell');
    const { ship } = calculate('wayfarer', 'summon-ship', { magicItem: 'boat-figurine' });
    expect(log(ship, port(1), voyage(300)).day).toBe(4);
  });

  it("keeps a figurehead's extra air across entries", () => {
    const ship = { ...GALLEON, crew: { count: 40 }, magicItems: [{ id: 'figureheads', option: 'full-bodied' }] };
    const month = { ...voyage(3000, { shifts: 3 }), dice: rolls({ 12: [7] }) };
    expect(log(ship, month, voyage(1000, { shifts: 3 })).airDaysLeft).toBe(120 + 7 - 10);
  });
});

describe('after-the-battle', () => {
  it('lets fires do their harm until they are doused', () => {
    // Three fires deal 9 and two are doused. The last deals 4.
    const dice = rolls({ 4: [4, 3, 2, 2, 4, 1] });
    expect(log({ ...GALLEON, condition: { fires: 3 } }, port(30, dice)).spec.condition).toEqual({ hp: 400 - 13 });
  });

  it('burns away a ship with nobody aboard', () => {
    expect(log({ ...GALLEON, condition: { fires: 1, crewLoss: 30 } }, port(1)).spec.condition.hp).toBe(0);
  });

  it('mends a tinkered helm before the ship sets out', () => {
    const ship = { ...GALLEON, helm: { id: 'tinkered-helm' }, condition: { helmBroken: true } };
    expect(log(ship, voyage(100)).day).toBe(1);
  });
});

describe('the dead', () => {
  it('draw no pay, eat nothing and leave their air', () => {
    const ship = { ...GALLEON, condition: { crewLoss: 10 } };
    expect(calculate('wayfarer', 'upkeep', { ship, days: 1 })).toMatchObject({ wagesGp: 40, foodGp: 10, airDays: 240 });
  });

  it('work no forge', () => {
    const ship = { ...GALLEON, helm: { id: 'forge-helm' }, condition: { crewLoss: 6 } };
    expect(calculate('wayfarer', 'sheet', { ship }).stats.speedHexes).toBe(0);
  });
});

describe('repairs in the log', () => {
  const hurt = (more = {}) => ({ ...GALLEON, ...more, condition: { hp: 100 } });
  const shoring = { kind: 'repair', method: 'underway', maxDays: 1, dice: AVERAGE };

  it('mend only the points that were asked for', () => {
    const { spec, entries } = log({ ...GALLEON, condition: { hp: 100, holes: 2 } }, { kind: 'repair', hullDamage: 1 });
    expect([spec.condition, entries[0].repairGp]).toEqual([{ hp: 101, holes: 2 }, 20]);
  });

  it("carry what a day's shoring up could still mend to the next entry, unless other time passes", () => {
    // A check of 10 gives 2d12 = 13 points, for a day and 55 gp of wood.
    const point = { kind: 'repair', method: 'underway', hullDamage: 1 };
    const { spec, day, entries } = log(hurt(), ...Array(14).fill(point));
    expect([spec.condition.hp, day]).toEqual([114, 2]);
    expect(entries.map(({ repairGp }) => repairGp)).toEqual([55, ...Array(12).fill(0), 55]);
    expect(log(hurt(), point, port(1), point).entries[2].repairGp).toBe(55);
    const ownWood = { ...point, materials: 'none' };
    expect(log(hurt({ equipment: [{ id: 'days-use-of-wood' }] }), ownWood, ownWood).spec.condition.hp).toBe(102);
  });

  it('leave the weapons alone when the hull is named', () => {
    const weapons = [{ key: 'light-ballista-1', hp: 30 }];
    const ship = { ...GALLEON, weapons: [{ id: 'light-ballista' }], condition: { hp: 399, weapons } };
    const { spec, entries } = log(ship, { kind: 'repair', hullDamage: 1 });
    expect([spec.condition, entries[0].repairGp]).toEqual([{ weapons }, 20]);
  });

  it('use up the wood aboard', () => {
    const ship = hurt({ equipment: [{ id: 'days-use-of-wood' }] });
    const { spec, entries } = log(ship, shoring, shoring);
    expect([spec.equipment, entries.map(({ repairGp }) => repairGp)]).toEqual([[], [0, 55]]);
    expect(() => log(ship, times(2, { ...shoring, materials: 'none' }))).toThrow('0 lb are aboard');
  });

  it('keep what is left of the wood that was bought', () => {
    const ship = hurt({ equipment: [{ id: 'quick-use-wood', count: 3 }] });
    expect(log(ship, shoring).spec.equipment).toEqual([{ id: 'quick-use-wood', count: 3 }]);
  });

  it('charge a day for holes in a hull that lacks no points', () => {
    const { spec, entries } = log({ ...GALLEON, condition: { holes: 4 } }, { kind: 'repair' });
    expect([spec.condition, entries[0].days, entries[0].repairGp]).toEqual([undefined, 1, 20]);
  });

  it("do not lend a cheap gang's spare hours to a dear one", () => {
    const cheap = { kind: 'repair', hullDamage: 1, workers: [{ skill: 'expert' }] };
    const dear = { kind: 'repair', workers: [{ count: 100, skill: 'expert' }] };
    expect(log(hurt(), cheap, dear).entries.map(({ repairGp }) => repairGp)).toEqual([50, 5000]);
  });

  it('leave a burst gun as scrap', () => {
    const weapons = [{ key: 'giff-gun-1', hp: 0, ruined: true }];
    const ship = { ...GALLEON, weapons: [{ id: 'giff-gun' }], condition: { weapons } };
    expect(log(ship, { kind: 'repair' }, port(1)).spec.condition).toEqual({ weapons });
  });

  it.each(['shipyard', 'underway', 'rebuild'])('raise no wreck by the method %s', (method) => {
    expect(refusal('wayfarer', 'repair', { ship: { ...GALLEON, condition: { hp: 0 } }, method }).rule).toBe(
      'hull-holed',
    );
  });
});

describe('a refit', () => {
  it('keeps the share of the air that is used', () => {
    // Thirty breathe a galleon's air for 160 days and a hammership's for 240.
    const { spec } = log({ ...GALLEON, condition: { airUsedDays: 80 } }, { kind: 'refit', hull: 'hammership' });
    expect(spec.condition.airUsedDays).toBe(120);
  });

  it("leaves a lifejammer's toll with its pilot", () => {
    const ship = { ...GALLEON, helm: { id: 'lifejammer-helm' }, pilot: { hp: 40 }, condition: { pilotMaxHpLost: 9 } };
    expect(log(ship, { kind: 'refit', helm: { id: 'minor-helm' } }).spec.condition).toEqual({ pilotMaxHpLost: 9 });
    const relieved = { hull: 'galleon', helm: ship.helm, pilot: { hp: 55 } };
    expect(log(ship, { kind: 'refit', ship: relieved }).spec.condition).toBeUndefined();
  });
});

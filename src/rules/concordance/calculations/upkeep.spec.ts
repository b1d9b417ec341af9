import { calc, refused } from '../../../../test/support/concordance';
import { houseRule, rolls } from '../../../../test/support/rules';

const powered = (id, more = {}) => ({ hull: 'wasp', helm: { id, ...more } });

describe('concordance repair', () => {
  const repair = (more) => calc('repair', { ship: { hull: 'galleon' }, ...more });

  it('takes two worker-days a point below half, with 50 workers at most', () => {
    expect(repair({ hullDamage: 400, workers: [{ count: 20 }] })).toMatchObject({ days: 26, costGp: 508 * 20 });
    expect(repair({ hullDamage: 100, workers: [{ count: 100 }] })).toMatchObject({ days: 2, costGp: 2000 });
  });

  it('mends weapons and sheared rigging at the normal rate', () => {
    const condition = { shearedPoints: 2, weapons: [{ key: 'heavy-ballista-1', hp: 60 }] };
    expect(repair({ ship: { hull: 'wasp', condition } })).toMatchObject({
      restoredHp: 0,
      costGp: 240,
      condition: { hp: 240 },
    });
  });

  it('takes a person-week a point under way, and needs one skilled worker for five', () => {
    const underway = (count) =>
      repair({ hullDamage: 42, method: 'underway', workers: [{ count }, { count: 1, skill: 'skilled' }] });
    expect(underway(5)).toMatchObject({ days: 49, costGp: 420 });
    expect([underway(5).condition.unskilledHp, underway(6).condition.unskilledHp]).toEqual([undefined, 42]);
  });

  it('heals (slot level + 1)d10 with repair vessel, but not what has burnt', () => {
    const cast = (lostMaterialHp) =>
      repair({
        ship: { hull: 'galleon', condition: { hp: 500, lostMaterialHp } },
        method: 'repair-vessel',
        slotLevel: 3,
        dice: { mode: 'max' },
      });
    expect([cast(0).restoredHp, cast(80).restoredHp]).toEqual([40, 5]);
  });

  it('heals 1d8 an hour with mending', () => {
    expect(repair({ hullDamage: 99, method: 'mending', casts: 6, dice: { mode: 'max' } })).toMatchObject({
      restoredHp: 48,
      days: 0.25,
    });
  });

  it('cannot raise a wreck', () => {
    expect(refused('repair', { ship: { hull: 'wasp' }, hullDamage: 240 }).rule).toBe('yard-repair');
  });
});

describe('concordance upkeep', () => {
  it('pays each month that is begun, and counts air by size', () => {
    const groups = [
      { count: 4, quality: 'green', size: 'small' },
      { count: 3, quality: 'crack', size: 'large' },
    ];
    const ship = { hull: 'wasp', crew: { groups }, weapons: [{ id: 'heavy-ballista', specialist: true }] };
    const monthly = 4 * 2 + 3 * 6 + 6;
    expect(calc('upkeep', { ship, days: 281, dice: rolls({ 4: [1] }) })).toMatchObject({
      wagesGp: monthly * 11,
      advanceGp: monthly * 2,
      airDays: (16 * 5 * 28) / 8,
      airQuality: 'fouled',
    });
  });
});

describe('concordance power', () => {
  const power = (ship, shipRating, minutes, more = {}) => calc('power', { ship, shipRating, minutes, ...more });

  it('buys an hour with a slot level, and pays each boost in full', () => {
    expect(power({ hull: 'mosquito' }, 1, 180).slotLevels).toBe(3);
    expect(power({ hull: 'mosquito' }, 3, 10).slotLevels).toBe(1 + 2);
    expect(power({ hull: 'hammership' }, 4, 21).slotLevels).toBe(1 + 3 * 8);
    expect(refused('power', { ship: { hull: 'hammership' }, shipRating: 5 }).code).toBe('not-allowed');
  });

  it('spends an innate spell for each series helm', () => {
    expect(power(powered('series-helm', { count: 3 }), 3, 10)).toMatchObject({ innateSpells: 3, helms: 3 });
  });

  it('works a forge in two shifts, for 10,000 gp a full month', () => {
    expect(power({ hull: 'dwarven-citadel' }, 2, 57 * 1440)).toMatchObject({
      dwarves: 400,
      forgeTons: 8,
      incomeGp: 20_000,
    });
  });

  it('burns a very rare item for 16 weeks, and blows up on 25 with a second', () => {
    expect(power(powered('furnace'), 2, 16 * 7 * 1440, { itemRarity: 'very rare' }).items).toBe(1);
    const boosted = (roll) => power(powered('furnace'), 3, 60, { dice: rolls({ 100: [roll] }, 'max') });
    expect(boosted(26)).toMatchObject({ items: 2, exploded: false });
    expect(boosted(25).condition).toMatchObject({ hp: 140, helmDestroyed: true, crewLost: 7 });
  });

  it('refuses at once a lifejammer run of more dice than one roll may have', () => {
    expect(refused('power', { ship: powered('lifejammer'), minutes: 1_000_000 }).code).toBe('too-large');
  });

  it('drains 1d8 a day in a lifejammer, with a DC 12 save, and more for a boost', () => {
    const dice = rolls({ 8: [3, 6], 20: [12, 11] });
    expect(power(powered('lifejammer'), 1, 2880, { dice })).toMatchObject({
      hitPoints: 9,
      recoveredHp: 4,
      victimFallsOnDay: 2,
    });
    expect(power(powered('lifejammer'), 3, 10, { dice: { mode: 'max' } }).hitPoints).toBe((1 + 6) * 8);
  });
});

describe('concordance crew status', () => {
  const status = (crew, more = {}) => calc('crew-status', { ship: { hull: 'wasp', crew }, ...more });
  const mixed = (counts) => ({ groups: Object.entries(counts).map(([quality, count]) => ({ quality, count })) });

  it('rates a new crew by its majority', () => {
    expect(status(mixed({ trained: 1, average: 6, green: 3 })).quality).toBe('average');
    expect(status(mixed({ trained: 2, green: 8 })).quality).toBe('green');
  });

  it('adds up days of travel, and needs the Flow and a battle for later steps', () => {
    const after = (quality, service) => status({ quality, service: { travelDays: 2 } }, { service }).crew;
    expect(after('green', { travelDays: 2 }).service.travelDays).toBe(4);
    expect(after('green', { travelDays: 26 }).quality).toBe('average');
    expect([0, 1].map((flowTrips) => after('average', { travelDays: 54, flowTrips }).quality)).toEqual([
      'average',
      'trained',
    ]);
    expect([0, 1].map((battles) => after('trained', { travelDays: 82, flowTrips: 1, battles }).quality)).toEqual([
      'trained',
      'crack',
    ]);
  });

  it('keeps its status with a fifth of the old hands, but not a crack one', () => {
    expect([8, 9].map((replaced) => status({ count: 10, quality: 'trained' }, { replaced }).quality)).toEqual([
      'trained',
      'green',
    ]);
    expect([5, 6].map((replaced) => status({ count: 10, quality: 'crack' }, { replaced }).quality)).toEqual([
      'crack',
      'trained',
    ]);
    expect(status({ quality: 'crack' }, { newCaptainOrShip: true }).quality).toBe('trained');
  });
});

describe('concordance ports, portals and pursuit', () => {
  it('has an item on 10, and else a rumor on 35 after three weeks', () => {
    expect(calc('outfitting', { dice: rolls({ 100: [10] }) }).available).toBe(true);
    expect(calc('outfitting', { weeks: 3, dice: rolls({ 100: [11, 35] }) })).toMatchObject({
      rumorPercent: 35,
      rumor: true,
    });
  });

  it('finds 3d10 trained sailors and 1d10 specialists', () => {
    const dice = rolls({ 10: [1, 2, 3, 3], 100: [6, 5, 6, 1, 5] });
    expect(calc('hiring', { dice })).toMatchObject({ trainedSailors: 6, specialists: 3, weaponKinds: [1, 2, 3] });
  });

  it('cuts a ship in half when its portal ends on a 6', () => {
    const ending = (face) =>
      calc('portal', { ship: { hull: 'wasp' }, createPortal: true, endsEarly: true, dice: rolls({ 10: [face] }) });
    expect([5, 6, 7].map(ending)).toMatchObject([{ through: false }, { condition: { hp: 0 } }, { through: true }]);
  });

  it('follows two rounds late at DC 17, and not at all after 20', () => {
    expect(calc('pursuit', { delayRounds: 2, dice: rolls({ 20: [17] }) })).toMatchObject({
      followed: true,
      dc: 17,
      arrivalDelayRounds: 2,
    });
    expect(calc('pursuit', { delayRounds: 21 })).toMatchObject({ followed: false, rolls: [] });
  });

  it('stops for a one-ton decoy only with capture-tonnage at 1', () => {
    const stop = (more = {}) => calc('pursuit', { decoyTons: 1, dice: { mode: 'max' }, ...more }).decoyHexes;
    expect([stop(), stop(houseRule('capture-tonnage', '10'))]).toEqual([20, undefined]);
  });
});

describe('concordance gear', () => {
  it('misfires a musket on 2, and breaks it on a failed DC 10 repair', () => {
    const request = { firearm: 'musket', targets: [{ ac: 1 }], repairBonus: 0, dice: rolls({ 20: [2, 9] }) };
    expect(calc('firearm', request)).toMatchObject({
      misfired: true,
      result: 'broken',
      repairCostGp: 250,
      shotsLoaded: 0,
    });
  });

  it('scatters one roll over a cone, doubled when adjacent', () => {
    const targets = [{ ac: 12, rangeFt: 5 }, { ac: 12, rangeFt: 30 }, { ac: 13 }];
    expect(
      calc('firearm', { firearm: 'scattergun', targets, dice: rolls({ 20: [12], 8: [5] }) }).damageByTarget,
    ).toEqual([10, 5, 0]);
  });

  it('blows up a keg for 7d6, halved at DC 12', () => {
    const request = { container: 'gunpowder-keg', saveBonuses: [0, 0], dice: rolls({ 20: [11, 12] }, 'max') };
    expect(calc('powder-blast', request).damageByTarget).toEqual([42, 21]);
  });

  it('sets up a collapsible life boat in 2d4 minutes', () => {
    expect(calc('life-boat', { lifeBoat: 'small-collapsible-life-boat', dice: { mode: 'max' } })).toMatchObject({
      seats: 2,
      setupMinutes: 8,
    });
  });
});

it('shares concordance repairs under way to the day', () => {
  const days = (hullDamage, count) =>
    calc('repair', { ship: { hull: 'galleon' }, hullDamage, method: 'underway', workers: [{ count }] }).days;
  expect([days(10, 14), days(13, 12)]).toEqual([5, 8]);
});

import fc from 'fast-check';
import { calculate, refusal, rolls } from '../../../../../test/support/rules';

const run = (name, body) => calculate('wayfarer', name, body);
const MILLION = 1_000_000;
const space = (millions, more = {}) => ({ kind: 'space', miles: millions * MILLION, ...more });
const wasp = (fields = {}) => ({ hull: 'wasp', ...fields });

describe('travel', () => {
  const fly = (ship, legs, dice?) => run('travel', { ship, legs, dice });

  it('moves 800 ft a minute at Speed 8', () => {
    expect(fly({ hull: 'tradesman', pilot: { level: 9 } }, [{ kind: 'tactical', miles: 5 }]).totalMinutes).toBe(33);
  });

  it('rests between shifts, and not after the last', () => {
    expect(fly(wasp(), [space(100)]).elapsedDays).toBeCloseTo((24 + 2 * 16) / 24, 5);
    expect(fly(wasp(), [space(100, { shifts: 2 })]).elapsedDays).toBeCloseTo((24 + 8) / 24, 5);
    expect(fly(wasp(), [space(100, { shifts: 5 })]).elapsedDays).toBe(1);
    expect(fly(wasp({ helm: { id: 'tinkered-helm' } }), [space(350)]).elapsedDays).toBe(3.5);
  });

  it('takes as long however a distance is cut into legs', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 6 }), (parts) => {
        const whole = fly(wasp(), [space(parts.reduce((a, b) => a + b))]);
        expect(
          fly(
            wasp(),
            parts.map((part) => space(part)),
          ).elapsedDays,
        ).toBeCloseTo(whole.elapsedDays, 6);
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  it('names the saves for a longer day', () => {
    expect(fly(wasp(), [space(100, { hoursPerDay: 11 })]).legs[0].exhaustionDcs).toEqual([11, 12, 13]);
  });

  it('halves the pace for a short crew and doubles it for a full grand helm', () => {
    const grand = (others) => wasp({ helm: { id: 'grand-helm' }, coPilots: Array(others).fill({}) });
    expect(fly(wasp({ crew: { count: 7 } }), [space(100)]).totalMinutes).toBe(2880);
    expect(fly(grand(2), [space(100)]).totalMinutes).toBe(1440);
    expect(fly(grand(3), [space(100)]).totalMinutes).toBe(720);
  });

  it('lets Direction cut 2d4 days, down to 2', () => {
    const ship = wasp({ dailyWorks: ['direction'] });
    const dice = rolls({ 4: [2, 3] });
    expect(fly(ship, [space(1000, { shifts: 3 })], dice)).toMatchObject({ daysSaved: 5, elapsedDays: 5 });
    expect(fly(ship, [space(400, { shifts: 3 })], dice)).toMatchObject({ daysSaved: 2, elapsedDays: 2 });
  });

  it("takes a lifejammer's and a death helm's toll", () => {
    expect(fly(wasp({ helm: { id: 'lifejammer-helm' } }), [space(50)]).condition).toEqual({ pilotMaxHpLost: 12 });
    expect(fly(wasp({ helm: { id: 'death-helm', hitDice: 9 } }), [space(300)]).condition).toEqual({ hitDiceLost: 3 });
  });

  it('refuses an anchored or wrecked ship', () => {
    const anchored = { magicItems: [{ id: 'anchor-of-staying' }], condition: { activeItems: ['anchor-of-staying'] } };
    for (const fields of [anchored, { condition: { holes: 5 } }]) {
      expect(refusal('wayfarer', 'travel', { ship: wasp(fields), legs: [space(1)] }).rule).toBe('speed-floor');
    }
  });
});

describe('power', () => {
  it('pays for stunts in slots, the first free for the Mercane Touched', () => {
    const stunts = ['catch-the-wind', 'barrel-roll', 'tactical-regroup'];
    expect(run('power', { ship: wasp(), stunts }).slotLevels).toBe(6 + 4 + 1);
    expect(run('power', { ship: wasp({ pilot: { feats: ['mercane-touched'] } }), stunts }).slotLevels).toBe(4 + 1);
  });

  it("takes a lifejammer's hours, its roll and its stunts from the pilot's maximum", () => {
    const body = {
      ship: wasp({ helm: { id: 'lifejammer-helm' } }),
      minutes: 180,
      inFight: true,
      stunts: ['barrel-roll'],
    };
    expect(run('power', { ...body, dice: rolls({ 20: [13], 8: [4, 5] }) })).toMatchObject({
      helmRating: 5,
      maxHpLost: 3 + 13 + 9,
    });
  });

  it("takes a death helm's days and stunts from the captive's hit dice", () => {
    const body = { ship: wasp({ helm: { id: 'death-helm', hitDice: 12 } }), minutes: 2880, stunts: ['break-free'] };
    expect(run('power', body)).toMatchObject({ hitDiceLost: 2 + 3, slotLevels: 0 });
  });

  it('breaks a tinkered helm on a 1 and a 1', () => {
    const body = { ship: wasp({ helm: { id: 'tinkered-helm' } }), inFight: true, dice: rolls({ 20: [1], 4: [1] }) };
    expect(run('power', body)).toMatchObject({ stalled: true, condition: { helmBroken: true } });
  });

  it('calls for a save for each hour past the eighth', () => {
    const body = { ship: wasp({ pilot: { conSaveBonus: 2 } }), minutes: 660, dice: rolls({ 20: [9, 9, 11] }) };
    expect(run('power', body).exhaustionLevels).toBe(1);
  });
});

describe('upkeep', () => {
  const keep = (fields, days, more = {}) =>
    run('upkeep', { ship: { hull: 'galleon', crew: { count: 40 }, ...fields }, days, ...more });

  it('pays and feeds the crew, and buys the tea that is not aboard', () => {
    const fields = { dailyWorks: ['chillgreen-leaf-tea'], equipment: [{ id: 'chillgreen-leaf', count: 4 }] };
    expect(keep(fields, 10)).toMatchObject({ wagesGp: 800, foodGp: 200, suppliesGp: 206, totalGp: 1006, airDays: 120 });
  });

  it('counts passengers as mouths and lungs only', () => {
    const crew = {
      groups: [{ count: 20 }, { count: 10, passengers: true }, { count: 2, breathless: true, dailyWageGp: 5 }],
    };
    expect(keep({ crew }, 1)).toMatchObject({ wagesGp: 50, foodGp: 16, airDays: 160 });
  });

  it('needs no air for a wadaven', () => {
    expect(keep({ crew: { count: 21 }, characters: [{ key: 'w', feats: ['wadaven'] }] }, 1).airDays).toBe(240);
  });

  it('feeds the crew from a barrel and the forge from the purse', () => {
    const fields = { helm: { id: 'forge-helm' }, magicItems: [{ id: 'neverending-barrel', option: 'rations' }] };
    expect(keep(fields, 73)).toMatchObject({ foodGp: 0, helmGp: 20_000 });
  });

  it('fouls the air, and purifies it to the start of the better grade', () => {
    expect(keep({ condition: { airUsedDays: 100 } }, 30).airQuality).toBe('foul');
    expect(keep({}, 300).airQuality).toBe('deadly');
    expect(keep({}, 300, { purifications: 1 })).toMatchObject({ airQuality: 'foul', condition: { airUsedDays: 120 } });
    expect(keep({}, 10, { contaminations: 1 }).condition.airUsedDays).toBe(130);
  });

  it('renews the air with a full-bodied figurehead, or with Natural Fog', () => {
    const figurehead = { magicItems: [{ id: 'figureheads', option: 'full-bodied' }] };
    expect(keep(figurehead, 50, { dice: rolls({ 12: [7] }) }).freshDaysLeft).toBe(120 + 7 - 20);
    const huwaerti = (level) => ({ characters: [{ key: 'h', level, feats: ['huwaerti'] }] });
    expect(keep(huwaerti(4), 10, { fogCasts: 3 }).freshDaysLeft).toBe(113);
    expect(() => keep(huwaerti(3), 10, { fogCasts: 3 })).toThrow('level 4');
  });
});

describe('daily works', () => {
  const ship = wasp({ characters: [{ key: 'a', level: 9, abilities: { wis: 13, cha: 14 } }, { key: 'b' }] });
  const work = (character, id) => ({ character, work: id });

  it('begin on the third day', () => {
    const works = [work('a', 'ship-therapist'), work('b', 'create-ammunition')];
    expect(run('daily-works', { ship, days: 2, works }).dailyWorks).toEqual([]);
    expect(run('daily-works', { ship, days: 10, works }).works).toMatchObject([{ monthlyUses: 2 }, { shotsMade: 8 }]);
  });

  it.each([
    [[work('b', 'ship-therapist')]],
    [[work('a', 'direction')]],
    [[work('a', 'load')]],
    [[work('a', 'rigorous-cleaning'), work('a', 'upkeep-weapons')]],
  ])('refuse %j', (works) =>
    expect(refusal('wayfarer', 'daily-works', { ship, days: 5, works }).code).toBe('not-allowed'),
  );
});

describe('hazards of space', () => {
  it('spares a creature that makes DC 18, and times the sickness of one that does not', () => {
    const sicken = (dice) => run('space-sickness', { constitution: 14, dice: rolls(dice) });
    expect(sicken({ 20: [16] }).saved).toBe(true);
    expect(sicken({ 20: [15], 6: [2] })).toMatchObject({ sickness: 'disorientation', relapseDays: 16 });
    expect(sicken({ 20: [15], 6: [5] })).toMatchObject({ relapseDays: 28, endingSave: { ability: 'wis', dc: 15 } });
  });

  it.each([
    [100, 'A'],
    [7900, 'B'],
    [10_001, 'C'],
    [10_000_001, 'F'],
  ])('puts a body %i miles across in class %s', (diameterMiles, sizeClass) => {
    expect(run('celestial-size', { diameterMiles }).sizeClass).toBe(sizeClass);
  });

  it('throws everyone aboard when the anchor drops at speed', () => {
    const ship = wasp({ crew: { count: 3 }, characters: [{ key: 'mate' }], magicItems: [{ id: 'anchor-of-staying' }] });
    expect(run('sudden-stop', { ship, dice: rolls({ 10: [5, 5, 5], 20: [12, 11, 12] }) })).toMatchObject({
      thrown: [
        { damage: 7, prone: false },
        { key: 'pilot', damage: 7 },
      ],
      crewLoss: 1,
    });
  });
});

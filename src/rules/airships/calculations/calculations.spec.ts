import { calculate, houseRule, refusal, rolls } from '../../../../test/support/rules';

const run = (name, body) => calculate('airships', name, body);
const refused = (name, body) => refusal('airships', name, body);
const armed = (...ids) => ({ weapons: ids.map((id) => ({ id })) });
const battery = {
  weapons: [
    { id: 'ballista', count: 2 },
    { id: 'catapult', count: 2 },
  ],
};
const necrodrive = (more = {}) => ({ helm: { id: 'necrodrive', ...more } });

describe('an airship sheet', () => {
  it.each([
    [{}, 20],
    [{ equipment: [{ id: 'Sail Rigging' }] }, 40],
    [{ helm: { id: 'fire-helm' }, equipment: [{ id: 'sail-rigging' }] }, 30],
    [{ helm: { id: 'water-helm' }, waterborne: true }, 40],
    [necrodrive(), 30],
    [necrodrive({ core: 'breached' }), 30],
    [necrodrive({ lifeForce: 'none' }), 0],
    [necrodrive({ controlled: false }), 0],
  ])('gives %j a cruise speed of %i mph', (ship, mph) => expect(run('sheet', { ship }).stats.cruiseSpeedMph).toBe(mph));

  it('follows the house rule necrodrive-speed', () => {
    expect(run('sheet', { ship: necrodrive(), ...houseRule('necrodrive-speed', '20') }).stats.cruiseSpeedMph).toBe(20);
  });

  it('lists every problem of an illegal build, and prices nothing as free', () => {
    const sheet = run('sheet', {
      ship: { helm: { id: 'fire-helm' }, wooden: true, ...armed('blunt-ram', 'blunt-ram') },
    });
    expect(sheet.problems.map(({ code }) => code)).toEqual(['too-many-rams', 'wooden-ship']);
    expect(sheet.cost).toEqual({ totalGp: 0, lines: [], unpriced: ['fire-helm', 'blunt-ram'] });
  });

  it('takes 3 damage as −3 on maneuvers, from the best skill that the helm allows', () => {
    const ship = { pilot: { checkBonus: 2, skillBonuses: { persuasion: 7 } }, condition: { hp: 7 } };
    expect(run('sheet', { ship }).stats).toMatchObject({ helmSkill: 'persuasion', maneuverBonus: 4 });
    expect(run('sheet', { ship: { ...ship, ...necrodrive() } }).stats).toMatchObject({
      helmSkill: 'navigation',
      maneuverBonus: -1,
    });
  });
});

describe('airship travel', () => {
  const legs = [{ kind: 'air', miles: 480 }];

  it('runs a trained elemental all day, and a necrodrive or wild elemental for 8 hours', () => {
    expect(run('travel', { ship: {}, legs })).toMatchObject({ totalMinutes: 1440, elapsedDays: 1 });
    expect(run('travel', { ship: necrodrive(), legs })).toMatchObject({ totalMinutes: 960, elapsedDays: 2 });
    expect(run('travel', { ship: { helm: { id: 'air-helm', temper: 'wild' } }, legs }).elapsedDays).toBe(3);
  });

  it('lets only a water helm submerge, at 20 mph', () => {
    const dive = [{ kind: 'water', miles: 10, submerged: true }];
    expect(run('travel', { ship: { helm: { id: 'water-helm' } }, legs: dive }).totalMinutes).toBe(30);
    expect(refused('travel', { ship: {}, legs: dive })).toMatchObject({
      code: 'not-allowed',
      path: '/legs/0/submerged',
    });
  });
});

describe('airship attacks', () => {
  const shot = { attacker: battery, target: {}, weapon: 'ballista', tier: 'long' };
  const ram = { attacker: armed('piercing-ram'), target: {}, weapon: 'piercing-ram', rangeFt: 0 };
  const chances = (body) => run('attack-odds', body).distribution.map(({ chance }) => chance);

  it('deals 1d4 with 2 ballistas and 2 catapults at long range', () => {
    expect(chances({ ...shot, volley: true })).toEqual([0.25, 0.25, 0.25, 0.25]);
  });

  it('refuses several weapons that are not a volley', () => {
    expect(refused('attack', { ...shot, count: 2, volley: false }).path).toBe('/volley');
  });

  it('follows the house rule volley-dice', () => {
    expect(chances({ ...shot, volley: true, ...houseRule('volley-dice', 'per-weapon') })).toEqual(
      [1, 4, 6, 4, 1].map((ways) => ways / 16),
    );
  });

  it('keeps the worse of two volleys at disadvantage', () => {
    expect(chances({ ...shot, count: 4, advantage: 'disadvantage' })).toEqual([7, 5, 3, 1].map((ways) => ways / 16));
  });

  it('needs the gunner to roll higher than the pilot', () => {
    expect(run('attack', { ...shot, dice: rolls({ 20: [12, 12] }) }).hit).toBe(false);
    expect(run('attack', { ...shot, targetHp: 9, dice: rolls({ 20: [12, 12] }) })).toMatchObject({
      hit: true,
      targetHp: 8,
    });
  });

  it('hits a creature on its AC, for 2d20', () => {
    const answer = run('attack', {
      ...shot,
      aim: 'crew',
      targetAc: 15,
      gunnerBonus: 3,
      dice: rolls({ 20: [12, 7, 19] }),
    });
    expect(answer).toMatchObject({ hit: true, damageDealt: 26, condition: { hp: 10 } });
  });

  it('locks with a piercing ram, and hurts a ship that rams bare', () => {
    expect(run('attack', { ...ram, dice: rolls({ 20: [11, 10], 2: [2] }) })).toMatchObject({
      damageDealt: 2,
      effects: [{ id: 'locked' }],
    });
    expect(run('attack', { ...ram, weapon: 'ram', dice: rolls({ 20: [11, 10], 4: [3, 1] }) })).toMatchObject({
      damageDealt: 3,
      attackerDamage: 1,
    });
  });

  it('follows the house rule opposed-tie', () => {
    const stronger = { ...ram, attacker: { ...ram.attacker, pilot: { checkBonus: 1 } } };
    const chanceWith = (value) => run('attack-odds', { ...stronger, ...houseRule('opposed-tie', value) }).hitChance;
    // At +1, 210 of the 400 pairs win and 19 tie.
    expect(chanceWith('no-change')).toBeCloseTo(210 / 400, 9);
    expect(chanceWith('reroll')).toBeCloseTo(210 / 381, 9);
    expect(chanceWith('higher-bonus')).toBeCloseTo(229 / 400, 9);
  });

  it('follows the house rule ten-point-limit', () => {
    const downed = (amount, value) =>
      run('damage', { target: {}, damage: [{ amount }], ...houseRule('ten-point-limit', value) }).effects.length > 0;
    expect([
      downed(10, 'downed-at-10'),
      downed(10, 'downed-above-10'),
      downed(11, 'downed-above-10'),
      downed(50, 'no-limit'),
    ]).toEqual([true, false, true, false]);
  });

  it('puts an edge in the nearer tier', () => {
    const at = (rangeFt) => run('range-tier', { ship: battery, rangeFt });
    expect([0, 500, 501, 1500, 1501].map((feet) => at(feet).tier)).toEqual([
      'adjacent',
      'close',
      'long',
      'far',
      'out-of-range',
    ]);
    expect(at(1200).weaponsInRange).toEqual(['catapult-1', 'catapult-2']);
  });
});

describe('keeping an airship', () => {
  const wreck = { ...armed('piercing-ram'), condition: { hp: 6, disabled: true, lostRams: ['piercing-ram'] } };

  it('repairs 1 a day, which recovers the ship, and restores a ram only when whole', () => {
    expect(run('repair', { ship: wreck, days: 1 }).condition).toEqual({ hp: 7, lostRams: ['piercing-ram'] });
    expect(run('repair', { ship: wreck })).toMatchObject({ days: 4, restoredHp: 4 });
    expect(run('repair', { ship: wreck, method: 'magic', magicHp: 9 }).condition).toEqual({ hp: 10 });
  });

  it('repairs nothing without materials, or once downed', () => {
    expect(refused('repair', { ship: wreck, materials: 'none' }).rule).toBe('repair');
    expect(refused('repair', { ship: {}, hullDamage: 10 }).rule).toBe('repair');
  });

  it('kills at the sixth level of exhaustion from a necrodrive', () => {
    expect(run('power', { ship: necrodrive(), activations: 2, exhaustionLevels: 4 })).toMatchObject({
      exhaustionLevels: 6,
      pilotDies: true,
    });
  });

  it('disables a ship on a task check below 0, and not on 0', () => {
    const check = (face) =>
      run('task-check', { ship: { condition: { hp: 6 } }, dice: rolls({ 20: [face] }) }).condition.disabled;
    expect([check(3), check(4)]).toEqual([true, undefined]);
  });

  it('has a self-piloting elemental roll at disadvantage', () => {
    const ship = { helm: { id: 'air-helm', selfPiloting: true } };
    expect(run('task-check', { ship, dice: rolls({ 20: [18, 14] }) })).toMatchObject({ total: 14, success: false });
  });
});

import { calculate, refusal, rolls } from '../../../../../test/support/rules';

const run = (name, body) => calculate('wayfarer', name, body);

describe('PowerCast', () => {
  it("sends the book's Lightning Bolt 10 hexes with a 4th-level slot", () => {
    expect(run('powercast', { spell: 'Lightning Bolt', level: 3, areaFt: 100 })).toMatchObject({
      slotLevel: 4,
      castingMinutes: 1,
      areaHexes: 10,
      maxTons: 300,
    });
  });

  it("spreads the book's Burning Hands 150 ft, which reaches one hex", () => {
    expect(run('powercast', { spell: 'Burning Hands', level: 2, areaFt: 15 })).toMatchObject({
      slotLevel: 3,
      areaFt: 150,
      areaHexes: 1,
    });
  });

  it('charges a 1st-level slot for a cantrip, and adds the listed ruling', () => {
    expect(run('powercast', { spell: 'Fire Bolt' })).toMatchObject({
      slotLevel: 1,
      maxTons: 100,
      powercastRuling: { hitEffects: [{ fires: 1 }] },
    });
  });

  it.each([
    [1, 1],
    [10, 10],
    [600, 60],
  ])('turns %i rounds into %i minutes', (durationRounds, durationMinutes) => {
    expect(run('powercast', { level: 1, durationRounds }).durationMinutes).toBe(durationMinutes);
  });

  it.each([
    [{ spell: 'Mage Hand' }, '/spell'],
    [{ spell: 'create-portal' }, '/spell'],
    [{ level: 9 }, '/level'],
    [{ spell: 'fireball', level: 2 }, '/level'],
    [{ level: 1, targetTons: 101 }, '/targetTons'],
    [{ level: 1, oneAction: false }, '/oneAction'],
  ])('refuses %j', (body, path) => {
    expect(refusal('wayfarer', 'powercast', body)).toMatchObject({ code: 'not-allowed', path });
  });
});

describe("A Ship's Spellbook", () => {
  it('takes 2 days and 100 gp a level, and 2 hours and 50 gp more for every class', () => {
    expect(run('spellbook', { spell: 'shockwave' })).toMatchObject({ days: 6, costGp: 300 });
    expect(run('spellbook', { spell: 'shockwave', forAllClasses: true })).toMatchObject({ extraHours: 6, costGp: 450 });
    expect(run('spellbook', { spell: 'shockwave', savant: true })).toMatchObject({ days: 3, costGp: 150 });
  });
});

describe('summoned ships', () => {
  it.each([
    [{ magicItem: 'boat-figurine' }, { ac: 12, hp: 60, tonnage: 5, crewMin: 1, crewMax: 15, helmRating: 0 }],
    [{ magicItem: 'bottled-ship' }, { ac: 17, hp: 300, damageThreshold: 15, tonnage: 70, cargoTons: 7, crewMax: 49 }],
    [
      { spell: 'conjure-spelljammer', spellLevel: 9 },
      { ac: 19, hp: 400, damageThreshold: 25, tonnage: 90, crewMax: 63 },
    ],
    [
      { spell: 'summon-smalljammer', spellcastingModifier: 4 },
      { movementRating: 4, speedHexes: 4 },
    ],
  ])('%j has %j', (body, stats) => {
    const answer = run('summon-ship', body);
    expect(answer.stats).toMatchObject(stats);
    expect(run('sheet', { ship: answer.ship }).stats).toEqual(answer.stats);
  });

  it('need a slot of the level of the spell', () => {
    expect(refusal('wayfarer', 'summon-ship', { spell: 'conjure-spelljammer', spellLevel: 6 }).path).toBe(
      '/spellLevel',
    );
  });
});

describe('Death Helm', () => {
  it('holds a captive until a failed DC 20 save or a DC 25 escape', () => {
    const struggle = (d20s) => run('death-helm', { conSaveBonus: 5, strSaveBonus: 6, dice: rolls({ 20: d20s }) });
    expect(struggle([15, 18, 14])).toMatchObject({ fate: 'subdued', turns: 2 });
    expect(struggle([15, 19])).toMatchObject({ fate: 'escaped', turns: 1 });
  });
});

describe('closing a portal', () => {
  const close = (dice, more = {}) =>
    run('close-portal', { target: { hull: 'galleon' }, dice: rolls(dice, 'average'), ...more });

  it('shuts a ship out on 1 to 5 when it is dispelled', () => {
    expect([5, 6].map((roll) => close({ 10: [roll] }, { dispelled: true }).portalResult)).toEqual([
      'shut-out',
      'through',
    ]);
  });

  it('gives the ship its save with disadvantage outside ship combat', () => {
    expect(close({ 20: [13] }, { inShipCombat: true }).portalResult).toBe('saved');
    expect(close({ 20: [13, 12], 10: [5] }).portalResult).toBe('shut-at-the-brink');
  });

  it('slices a ship for 10d8 less its threshold, and shocks the pilot', () => {
    expect(close({ 20: [1, 1], 10: [7] })).toMatchObject({
      damageDealt: 45 - 15,
      targetHp: 370,
      effects: [{ id: 'spelljammer-shock', rounds: 2 }],
    });
  });

  it('breaks up a ship that it cuts in two', () => {
    expect(close({ 20: [1, 1], 10: [8] })).toMatchObject({ portalResult: 'cut-in-two', condition: { hp: 0 } });
  });

  it('needs an Arcana check against a portal of 8th level', () => {
    expect(close({ 20: [12] }, { portalLevel: 8, portalDc: 18, arcanaBonus: 5 }).portalResult).toBe('still-open');
  });
});

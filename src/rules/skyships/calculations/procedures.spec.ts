import { houseRule, rolls } from '../../../../test/support/rules';
import { armedWith, ask, caravel, refused } from '../../../../test/support/skyships';

const ship = caravel();
const max = { dice: { mode: 'max' } };

describe('skyships repairs', () => {
  it('field-repair: gives back at most 6 of the printed 12 points, and 1 of 1', () => {
    const underway = (lost) => ask('repair', { ship, method: 'underway', ...lost, ...max });
    expect(underway({ hullDamage: 12 })).toMatchObject({ restoredHp: 6, days: 4, condition: { hp: 44 } });
    expect(underway({ hullDamage: 1 }).restoredHp).toBe(1);
    expect(underway({ hullDamage: 12, riggingDamage: 20 }).restoredHp).toBe(18);
  });

  it('needs the minimum crew and calm weather', () => {
    const request = { ship, method: 'underway', hullDamage: 5 };
    expect(refused('repair', { ...request, ship: caravel({ crew: { count: 19 } }) }).rule).toBe('Repairing Damage');
    expect(refused('repair', { ...request, storm: true }).path).toBe('/storm');
    expect(refused('repair', { ship, method: 'patch', hullDamage: 50, storm: true }).path).toBe('/storm');
  });

  it('yard-repair: costs 150 gp a point, at 3 a day, and ends a crippled helm', () => {
    const answer = ask('repair', { ship: caravel({ condition: { hp: 0, cripplingPoints: 48, crippledHelm: true } }) });
    expect([answer.costGp, answer.days, answer.condition]).toEqual([7800, 18, { hp: 50 }]);
  });

  it('patch: needs 12, or 9 with good direction, and leaves the helm crippled', () => {
    const patch = (...d20) =>
      ask('repair', { ship: caravel({ condition: { hp: 0 } }), method: 'patch', dice: rolls({ 20: d20 }) }).condition;
    expect([patch(15, 9), patch(14, 11)]).toEqual([{ hp: 1, crippledHelm: true }, { hp: 0 }]);
  });
});

describe('a skyship crew', () => {
  it('crew-pay: draws no wage, and splits one share to the copper', () => {
    expect(ask('upkeep', { ship, days: 30 })).not.toHaveProperty('wagesGp');
    expect(ask('treasure-shares', { ship, treasureGp: 1000, playerCharacters: 2 })).toMatchObject({
      shareGp: 333.33,
      perSailorGp: 16.66,
      leftOverGp: 0.14,
    });
  });

  it('crew-level: is half the party average, from 1 to 4', () => {
    expect(
      [[1], [5, 6], [6, 6], [20]].map((partyLevels) => ask('crew-status', { ship, partyLevels }).crewLevel),
    ).toEqual([1, 2, 3, 4]);
  });

  it('complement: is two watches, or one and the engine crews', () => {
    expect(ask('crew-status', { ship })).toMatchObject({ complement: 40, vacancies: 20, skeletonCrew: 10 });
    expect(ask('crew-status', { ship: armedWith('heavy-ballista', 2, { hull: 'keelboat' }) }).complement).toBe(7);
  });

  it('recovery: brings back half or a quarter, and nobody under a dead helm', () => {
    const recover = (won, more = {}) =>
      ask('crew-recovery', { ship: caravel({ condition: { crewDamage: 110, ...more } }), won });
    expect(recover(true)).toMatchObject({ restoredHp: 55, revived: 5 });
    expect(recover(false)).toMatchObject({ restoredHp: 27, revived: 3 });
    expect(recover(true, { poweredDown: true }).revived).toBe(0);
  });

  it("earns the experience of a foe's challenge rating", () => {
    expect(ask('experience', { challengeRatings: [2, 0.5], playerCharacters: 4 })).toMatchObject({
      totalXp: 550,
      xpEach: 137,
    });
  });

  it('overboard: a railing adds 5 to the save', () => {
    const pushed = (situation) => ask('footing', { situation, dice: rolls({ 20: [5] }) }).overboard;
    expect([pushed('pushed-at-railing'), pushed('pushed-at-open-edge')]).toEqual([false, true]);
  });
});

describe('a skyship helm', () => {
  it('grows its bubble 5 feet a minute, to the printed 300 in an hour', () => {
    expect(ask('power', { ship, minutes: 59 })).toMatchObject({ active: false, bubbleFt: 295, minutesToActive: 1 });
    expect(ask('power', { ship, minutes: 60 })).toMatchObject({ active: true, bubbleFt: 300 });
  });

  it('needs as long to start again as it ran down', () => {
    expect(ask('power', { ship, minutes: 20, disengaged: true })).toMatchObject({ bubbleFt: 200, minutesToActive: 20 });
    expect(ask('power', { ship, minutes: 20, poweredDownMinutes: 20 }).active).toBe(true);
  });

  it('pilot-lost: stays with its pilot on a tie, or while touched', () => {
    const takeover = (...d20) => ask('helm-takeover', { ship, dice: rolls({ 20: d20 }) }).success;
    expect([takeover(10, 10), takeover(11, 10)]).toEqual([false, true]);
    expect(refused('helm-takeover', { ship, pilotInContact: true }).rule).toBe('Activating a Helm');
  });

  it('makes its pilot save at DC 10 to concentrate', () => {
    const holds = (roll) =>
      ask('pilot-concentration', { ship: caravel({ pilot: { conSaveBonus: 2 } }), dice: rolls({ 20: [roll] }) })
        .success;
    expect([holds(7), holds(8)]).toEqual([false, true]);
  });
});

describe('vacuum', () => {
  it('chills on each failed save, and exhausts on every third', () => {
    const answer = ask('vacuum-exposure', {
      hp: 30,
      rounds: 4,
      metalArmor: true,
      dice: rolls({ 20: [9, 10, 9, 9], 6: [6, 5, 4] }),
    });
    expect(answer).toMatchObject({ hp: 15, exhaustion: 1, dead: false });
  });

  it('takes the breath after a minute and one more for each point of bonus, and never leaves anyone stable', () => {
    const dice = rolls({ 20: [2, 2, 20, 2, 2, 2] });
    expect(ask('vacuum-exposure', { hp: 30, conModifier: 2, coldResistant: true, dice })).toMatchObject({
      rounds: 36,
      dead: true,
    });
  });

  it('counts cold at 0 hit points as a failed death save', () => {
    expect(ask('vacuum-exposure', { hp: 0, rounds: 1, dice: rolls({ 20: [2, 15], 4: [1] }) }).deathSaveFailures).toBe(
      1,
    );
  });

  it('does nothing under survive space', () => {
    expect(ask('vacuum-exposure', { hp: 5, spell: 'Survive Space' })).toMatchObject({ hp: 5, rolls: [] });
  });
});

describe('a fire aboard a skyship', () => {
  it('burning: grows by 2 before dry rigging doubles it', () => {
    const burning = caravel({ condition: { riggingFire: { damage: 3 } } });
    expect(ask('burning', { ship: burning, dice: rolls({ 20: [7, 7, 8] }) })).toMatchObject({
      rounds: 3,
      riggingDamage: 10 + 14,
      onFire: false,
    });
  });

  it('fire-spread: takes one roll, in the fifth round', () => {
    const spread = (d100) =>
      ask('burning', {
        ship: caravel({ condition: { hullFire: { damage: 1 } } }),
        rounds: 5,
        dice: rolls({ 100: [d100] }, 'min'),
      });
    expect(spread(50)).toMatchObject({ hullDamage: 3 + 5 + 7 + 9 + 11, riggingDamage: 2 * (9 + 11) });
    expect(spread(51).riggingDamage).toBe(0);
  });
});

describe('a skyship chase', () => {
  const slow = caravel({ modifications: [{ id: 'armor-plating' }] });
  const chase = (more) => ask('chase', { pursuer: ship, quarry: slow, dice: { mode: 'average' }, ...more });

  it('covers the printed 1, 5 and 10 miles a round at sailing speed 2', () => {
    expect(['water', 'air', 'tactical'].map((speedMode) => chase({ speedMode }).quarryMilesPerRound)).toEqual([
      1, 5, 10,
    ]);
  });

  it('chase-distance: may use true time or sailing speed', () => {
    expect(chase(houseRule('chase-distance', 'real-time')).quarryMilesPerRound).toBeCloseTo(5 / 3, 6);
    expect(chase(houseRule('chase-distance', 'sailing-tenth')).quarryMilesPerRound).toBe(0.2);
  });

  it('ends at 600 feet, or past 100 miles', () => {
    expect(chase({ miles: 12 })).toMatchObject({ outcome: 'caught', rounds: 3, rangeFt: 600 });
    expect(chase({ pursuer: slow, quarry: ship, miles: 90 })).toMatchObject({ outcome: 'escaped', rounds: 3 });
  });

  it('never tells of a gap below the 600 feet at which combat opens', () => {
    // The quarry opens 1 mile to 11, and the pursuer covers 15.
    expect(chase({ miles: 1 }).trace.map(({ text }) => text)).toContain(
      "Pursuer's range to Quarry goes from 11 miles to 600 feet.",
    );
  });

  it('needs no checks when both ships close', () => {
    expect(chase({ miles: 60, quarryMove: 'close' })).toMatchObject({ outcome: 'caught', rounds: 3, rolls: [] });
  });

  it('chase-round: lets a ship cruise away only if the gap holds at 32,000 feet', () => {
    expect(chase({ miles: 27, switchMode: true })).toMatchObject({ outcome: 'escaped', rounds: 4 });
    expect(chase({ miles: 26, switchMode: true }).outcome).toBe('caught');
  });
});

import fc from 'fast-check';
import { calc } from '../../../../test/support/concordance';

/**
 * The mean loss of a hull with no threshold, crew, helm or MP under shots of 1d10 that hit on 2 to 19, worked backwards
 * from the book's table with every weapon's hit points kept. Of the faces that always stand, one takes 50, two take 100
 * and seven take nothing. Two more strike a weapon while there is one.
 */
function meanLoss(maxHp: number, startHp: number, startWeapons: number[], shots: number): number {
  const known = new Map<string, number>();
  const lose = (amount, left, hp, weapons, due, blow) => {
    const after = Math.max(0, hp - amount);
    return hp - after + from(left, after, weapons, due + Number(hp * 2 >= maxHp && after * 2 < maxHp), blow);
  };
  const critical = (left, hp, weapons, due, blow) => {
    const taking = (amount, after = weapons) => lose(amount, left, hp, after, due - 1, blow);
    const others = taking(50) + 2 * taking(100) + 7 * taking(0);
    if (weapons.length === 0) return others / 10;
    const struck = weapons.map((_, lot) =>
      weapons.map((one, at) => one - (at === lot ? blow : 0)).filter((one) => one > 0),
    );
    return (others + (2 * struck.reduce((sum, after) => sum + taking(0, after), 0)) / weapons.length) / 12;
  };
  const shot = (left, hp, weapons) => {
    let sum = 0;
    for (let blow = 1; blow <= 10; blow++) {
      sum += 18 * lose(blow, left - 1, hp, weapons, 0, blow) + lose(blow, left - 1, hp, weapons, 1, blow);
    }
    return (sum / 10 + from(left - 1, hp, weapons, 0, 0)) / 20;
  };
  function from(left, hp, weapons, due, blow) {
    if (hp === 0 || left + due === 0) return 0;
    const key = `${left} ${hp} ${weapons} ${due && [due, blow]}`;
    if (!known.has(key)) known.set(key, due > 0 ? critical(left, hp, weapons, due, blow) : shot(left, hp, weapons));
    return known.get(key);
  }
  return from(shots, startHp, startWeapons, 0, 0);
}

const volley = (targetHp: number, weapons: number[], count: number) => ({
  attacker: { hull: 'galleon', weapons: [{ id: 'light-ballista', count }] },
  target: {
    customHull: { hp: 600, ac: 10, damageThreshold: 0 },
    crew: { count: 0 },
    weapons: weapons.map(() => ({ id: 'light-ballista' })),
    condition: {
      helmDestroyed: true,
      weapons: weapons.map((hp, index) => ({ key: `light-ballista-${index + 1}`, hp })),
    },
  },
  targetHp,
  weapon: 'light-ballista',
  count,
  gunnerBonus: 10,
  rangeFt: 300,
});

describe('the odds of a concordance volley', () => {
  it.each([
    ['a weapon that only several shots wear out', [12], 3],
    ['the loss of three weapons', [2, 3, 4], 4],
  ])('follow %s', (_, weapons, count) => {
    const { expectedDamage, warnings } = calc('attack-odds', volley(310, weapons, count));
    expect(expectedDamage).toBeCloseTo(meanLoss(600, 310, weapons, count), 9);
    expect(warnings.join()).not.toContain('exact mean');
  });

  it('are exact for any short volley', () => {
    const hp = fc.integer({ min: 280, max: 430 });
    const armament = fc.array(fc.integer({ min: 1, max: 16 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(hp, armament, fc.integer({ min: 1, max: 3 }), (targetHp, weapons, count) => {
        const { expectedDamage } = calc('attack-odds', volley(targetHp, weapons, count));
        expect(expectedDamage).toBeCloseTo(meanLoss(600, targetHp, weapons, count), 9);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it.each([[[11]], [[1, 1, 1]]])('stay within their warning in a long one, at weapons of %j hit points', (weapons) => {
    const { expectedDamage, warnings } = calc('attack-odds', volley(320, weapons, 6));
    const [, bound] = /within (\S+) of the exact mean/.exec(warnings.join());
    expect(Math.abs(expectedDamage - meanLoss(600, 320, weapons, 6))).toBeLessThan(Number(bound));
    expect(Number(bound)).toBeLessThan(0.1);
  });

  it('carry no warning where the target cannot be disarmed, and play never does', () => {
    expect(calc('attack-odds', volley(320, [30, 30, 30], 6)).warnings.join()).not.toContain('exact mean');
    expect(calc('attack', { ...volley(320, [11], 6), dice: { seed: 'a' } }).warnings.join()).not.toContain(
      'exact mean',
    );
  });
});

import { a, aboard, armed, b, barred, fight, FIRE, galleon, timer } from '../../../../../test/support/wayfarer-battle';
import { calculate } from '../../../../../test/support/rules';

describe('commands with only target, weapon and path', () => {
  const gunship = { a: armed('heavy-ballista') };

  it('helps the named weapon, or else the first', () => {
    // With advantage the 8 counts: 8 + 7 meets AC 15, and 33 - 15 = 18.
    for (const fields of [{}, { weapon: 'Heavy Ballista' }])
      expect(fight(gunship, [a('help', fields), FIRE], { 20: [2, 8] }).b.hp).toBe(382);
    expect(barred(gunship, [a('help', { weapon: 'light-cannon' })]).path).toBe('/commands/0/weapon');
  });

  it("gives a ram's cookie to the pilot who rolls for it", () => {
    // 5 + 8 + 2 meets AC 15, and 22 - 15 = 7.
    const commands = [a('fortunate-cookies', { weapon: 'blunt-ram' }), a('ramming', { target: 'b' })];
    expect(fight({ a: armed('blunt-ram') }, commands, { 20: [5] }).b.hp).toBe(393);
  });

  it('serves noodles and antitoxin to the first aboard', () => {
    expect(aboard(fight({}, [a('hearty-noodles')]).a, 'pilot').tempHp).toBe(5 + 2);
    expect(timer(fight({}, [a('antitoxin')]).a, 'cured').on).toBe('pilot');
  });

  it('aims and fires at will at one target', () => {
    expect(fight(gunship, [a('aim', { target: 'b' })]).a.weapons[0].aimed).toBe(true);
    const after = fight({ ...gunship, c: galleon() }, [a('fire-at-will', { target: 'c' })]);
    expect([after.b.hp, after.c.hp]).toEqual([400, 382]);
  });

  it('ram-run: flies straight at a target ahead, which must still be three hexes off', () => {
    const rammer = { a: armed('blunt-ram'), b: armed('blunt-ram') };
    expect(fight(rammer, [a('end-turn'), b('ramming', { target: 'a' })]).b.position).toEqual({ q: 0, r: 0 });
    expect(barred({ ...rammer, rangeFt: 200 }, [a('ramming', { target: 'b' })]).rule).toBe('ram-run');
  });

  it("takes a stat block's weapon by its printed name", () => {
    const body = { attacker: { sampleShip: 'lunar-arrow' }, target: galleon(), weapon: 'Alchemist Projector' };
    expect(calculate('wayfarer', 'attack', { ...body, dice: { mode: 'average' } }).damageDealt).toBe(27 - 15);
  });
});

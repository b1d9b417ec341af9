import {
  a,
  aboard,
  armed,
  b,
  barred,
  END_ROUND,
  fight,
  galleon,
  timer,
} from '../../../../../test/support/wayfarer-battle';

/** DC 16, and a full caster's slots: 4, 3, 3, 3, 2 and 1. */
const mage = (...reactions) => ({
  characters: [{ key: 'mage', level: 11, casterLevel: 11, spellcastingModifier: 4, reactions }],
});
const powercast = (spell) => a('powercast', { character: 'mage', spell, target: 'b' });
const cast = (spell, fields = {}) => a('cast-spell', { character: 'mage', spell, ...fields });
const slotsOf = (ship) => aboard(ship, 'mage').spellSlots.slice(0, 6);

describe('Counterspell against a spell of the usual size', () => {
  const scene = { a: galleon(mage()), b: galleon(mage('counterspell')), rangeFt: 0 };

  it('stops it, and both slots are spent', () => {
    const after = fight(scene, [cast('fireball'), b('react')]);
    expect([after.b.hp, slotsOf(after.a), slotsOf(after.b)]).toEqual([400, [4, 3, 2, 3, 2, 1], [4, 3, 3, 2, 2, 1]]);
    expect(fight(scene, [cast('fireball'), b('pass')]).b.hp).toBe(400 - (28 - 15));
  });

  it('needs a check against one that is upcast', () => {
    // DC 10 + 5, at +4. The spell's 10d6 are 35.
    const hp = (roll) => fight(scene, [cast('fireball', { slotLevel: 5 }), b('react')], { 20: [roll] }).b.hp;
    expect([hp(11), hp(10)]).toEqual([400, 400 - (35 - 15)]);
  });

  it('must see the caster', () => {
    expect(fight({ ...scene, rangeFt: 100 }, [cast('fireball')]).state.pending).toBeUndefined();
  });

  it('leaves nothing that could strike again for no slot', () => {
    const again = [cast('call-lightning'), b('react'), END_ROUND, cast('call-lightning'), b('pass')];
    expect(slotsOf(fight(scene, again).a)[2]).toBe(1);
  });
});

describe("a reaction to one person's attack", () => {
  const defended = (...reactions) => ({
    a: galleon(mage()),
    b: galleon({ characters: [{ ...mage(...reactions).characters[0], hp: 50, ac: 12 }] }),
    rangeFt: 0,
  });
  const bolt = cast('fire-bolt', { attackBonus: 5, damage: [{ amount: 40, type: 'force' }] });
  const shot = a('personal-attack', {
    character: 'mage',
    targetCharacter: 'mage',
    attackBonus: 5,
    damage: [{ amount: 10 }],
  });

  it("is a powercast Shield for the hull, which makes the galleon's AC 20", () => {
    const after = (roll, answer) => fight(defended('shield'), [bolt, b(answer)], { 20: [roll] }).b;
    expect([after(14, 'pass').hp, after(14, 'react').hp, after(15, 'react').hp]).toEqual([375, 400, 375]);
    expect(slotsOf(after(14, 'react'))).toEqual([4, 2, 3, 3, 2, 1]);
    expect(fight(defended('shield'), [bolt], { 20: [9] }).state.pending).toBeUndefined();
  });

  it("is a character's own Shield for a 1st-level slot, on top of AC 12 and half cover", () => {
    const after = (roll) => fight(defended('shield'), [shot, b('react')], { 20: [roll] }).b;
    expect([13, 14].map((roll) => aboard(after(roll), 'mage').hp)).toEqual([50, 40]);
    expect([slotsOf(after(13)), after(13).ac]).toEqual([[3, 3, 3, 3, 2, 1], 15]);
  });

  it('is Silvery Barbs, after which the worse d20 counts', () => {
    const after = (command, second) => fight(defended('silvery-barbs'), [command, b('react')], { 20: [20, second] }).b;
    expect([after(bolt, 9).hp, after(bolt, 10).hp]).toEqual([400, 375]);
    expect([8, 9].map((second) => aboard(after(shot, second), 'mage').hp)).toEqual([50, 40]);
  });
});

describe('Silvery Barbs', () => {
  it('rerolls the check that escapes a grapple', () => {
    // DC 10 + 3, at +2.
    const scene = { a: armed('grappling-ram', mage('silvery-barbs')) };
    const escape = [a('ramming', { target: 'b' }), a('end-turn'), b('escape-grapple'), a('react')];
    const links = (second) => fight(scene, escape, { 20: [15, 11, second] }).state.links.length;
    expect([links(10), links(11)]).toEqual([1, 0]);
  });

  it('rerolls the save that would end a spell', () => {
    const commands = [powercast('hold-person'), END_ROUND, a('react')];
    expect(fight({ a: galleon(mage('silvery-barbs')) }, commands, { 20: [2, 20, 2] }).b.conditions).toEqual(['held']);
  });

  it('cannot undo a legendary resistance', () => {
    const scene = { a: galleon(mage('silvery-barbs')), b: { creature: 'secondary-marauder' } };
    const { state, events } = fight(scene, [powercast('fireball')], { 20: [1] });
    expect([events.some(({ kind }) => kind === 'legendary-resistance'), state.pending]).toEqual([true, undefined]);
  });

  it("rerolls a Counterspell's check", () => {
    const scene = { a: galleon(mage('silvery-barbs')), b: galleon(mage('counterspell')), rangeFt: 0 };
    const commands = [cast('fireball', { slotLevel: 5 }), b('react'), a('react')];
    expect(fight(scene, commands, { 20: [20, 2, 2] }).b.hp).toBe(400 - (35 - 15));
  });
});

it("Mind Sliver lasts until its caster's next turn ends", () => {
  const lasts = (...more) =>
    timer(fight({ a: galleon(mage()) }, [powercast('mind-sliver'), ...more]).b, 'slivered') !== undefined;
  expect([lasts(a('end-turn')), lasts(END_ROUND), lasts(END_ROUND, a('end-turn'))]).toEqual([true, true, false]);
});

it('speed-floor: a ship that cannot move is told what stops it', () => {
  const commands = [powercast('dispel-magic'), a('end-turn'), b('move', { path: ['forward'] })];
  expect(JSON.stringify(barred({ a: galleon(mage()) }, commands))).toContain('while it is helm-disabled');
});

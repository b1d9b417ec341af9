import { houseRule } from '../../../../../test/support/rules';
import { a, armed, b, barred, END_ROUND, fight, FIRE, galleon } from '../../../../../test/support/wayfarer-battle';

const ballista = (more = {}) => ({ a: galleon({ weapons: [{ id: 'heavy-ballista' }], ...more }) });
const withShot = (id) => ({ ...ballista({ magicItems: [{ id }] }), b: armed('heavy-ballista') });
const shoot = (ammunition) => [a('load', { ammunition }), END_ROUND, FIRE, a('end-turn')];

describe('siege actions', () => {
  it('takes one siege action a round for each weapon, and names the command at fault', () => {
    expect(barred(ballista(), [a('load'), FIRE])).toMatchObject({ rule: 'aim-required', path: '/commands/1/weapon' });
    expect(barred(ballista(), [FIRE]).rule).toBe('Load');
    expect(fight(ballista(), [a('load'), END_ROUND, FIRE])).toMatchObject({
      a: { weapons: [{ loaded: false }] },
      b: { hp: 382 },
    });
  });

  it('gives advantage for aiming', () => {
    expect(fight({ a: armed('heavy-ballista') }, [a('aim'), END_ROUND, FIRE], { 20: [2, 15] }).b.hp).toBe(382);
  });

  it('aim-required: required bars an unaimed shot', () => {
    const scene = { a: armed('heavy-ballista'), ...houseRule('aim-required', 'required') };
    expect(barred(scene, [FIRE]).rule).toBe('aim-required');
    expect(fight(scene, [a('aim'), END_ROUND, FIRE]).b.hp).toBe(382);
  });

  it('lets a Siege Master aim one weapon for free', () => {
    const scene = { a: armed('heavy-ballista', { characters: [{ key: 'ace', feats: ['siege-master'] }] }) };
    expect(fight(scene, [a('aim', { character: 'ace' }), FIRE], { 20: [2, 15] }).b.hp).toBe(382);
  });

  it('works all like weapons with one command, while hands last', () => {
    const scene = { a: armed('heavy-ballista', { crew: { count: 26 } }, { count: 3 }) };
    expect(fight(scene, [FIRE]).b.hp).toBe(400 - 2 * 18);
    expect(barred(scene, [FIRE, FIRE]).code).toBe('not-allowed');
  });

  it('counts plain and special shot', () => {
    const scene = { a: armed('heavy-ballista', {}, { shots: 1 }) };
    expect(barred(scene, [FIRE, END_ROUND, a('load')]).message).toContain('no plain shot');
    expect(barred(ballista(), [a('load', { ammunition: 'warp-shot' })]).path).toBe('/commands/0/ammunition');
    expect(fight({ ...ballista(), entrant: { madeShots: 1 } }, shoot('made-shot')).b.hp).toBe(400 - 7);
  });

  it('giff-gun: is set up before it is loaded', () => {
    const scene = { a: galleon({ weapons: [{ id: 'giff-gun' }] }) };
    expect(barred(scene, [a('load')]).rule).toBe('giff-gun');
    expect(fight(scene, [a('set-up'), END_ROUND, a('load'), END_ROUND, FIRE])).toMatchObject({
      a: { weapons: [{ disabled: true }] },
      b: { hp: 349 },
    });
  });

  it('fire-at-will: attacks each target at disadvantage, with special shot for the first only', () => {
    const scene = { ...ballista({ magicItems: [{ id: 'spark-shot' }] }), c: galleon() };
    const commands = [
      a('load', { ammunition: 'spark-shot' }),
      END_ROUND,
      { ship: 'c', action: 'end-turn' },
      a('fire-at-will', { targets: ['b', 'c'] }),
    ];
    expect(fight(scene, commands, { 20: [19, 9, 19, 8] })).toMatchObject({
      b: { hp: 372, fires: 5 },
      c: { hp: 382, fires: 0 },
    });
    expect(fight(scene, commands, { 20: [19, 7, 7, 19] })).toMatchObject({ b: { hp: 400 }, c: { hp: 400 } });
  });

  it('clipper-sides: fires light weapons only to their own side', () => {
    const scene = {
      a: { hull: 'clipper', pilot: { level: 9 }, weapons: [{ id: 'light-ballista', count: 2, loaded: true }] },
    };
    expect(barred(scene, [FIRE]).rule).toBe('clipper-sides');
    expect(fight(scene, [a('move', { path: ['right'] }), FIRE]).a.weapons.map(({ loaded }) => loaded)).toEqual([
      false,
      true,
    ]);
  });

  it('beholder-weapons: fires every round with no loading', () => {
    expect(fight({ a: { hull: 'tyrant-ship' } }, [FIRE, END_ROUND, FIRE]).b.hp).toBe(400 - 6 * 20);
  });

  it('blinds a ship with dust shot', () => {
    const commands = shoot('dust-shot');
    expect(fight(withShot('dust-shot'), [...commands, b('fire', { target: 'a' })]).a.hp).toBe(400);
    expect(barred(withShot('dust-shot'), [...commands, b('train-aim')]).rule).toBe('Dust-Shot');
  });

  it('makes a crew that is deafened by ring shot pass a DC 15 check', () => {
    const after = (check) =>
      fight(withShot('ring-shot'), [...shoot('ring-shot'), b('fire', { target: 'a' })], { 20: [10, check] }).a.hp;
    expect([after(14), after(15)]).toEqual([400, 382]);
  });

  it('snow-shot: deals 1d4 to everyone aboard in each of ten 6-second rounds, or once', () => {
    // 10d4 is 25, which fells every hand of 11 hit points and leaves the pilot 34 of 59.
    expect(fight(withShot('snow-shot'), shoot('snow-shot')).b).toMatchObject({ crew: 1, aboard: [{ hp: 34 }] });
    const once = { ...withShot('snow-shot'), ...houseRule('snow-shot', 'once') };
    expect(fight(once, shoot('snow-shot')).b).toMatchObject({ crew: 40, aboard: [{ hp: 57 }] });
    const frail = { ...once, b: galleon({ crew: { count: 20, hp: 2 }, pilot: { hp: 2 } }) };
    expect(fight(frail, shoot('snow-shot')).b.out).toBe('crewless');
  });

  it('says why a weapon is left out of a volley', () => {
    const weapons = [
      { id: 'heavy-ballista', loaded: true },
      { id: 'light-cannon', loaded: true },
    ];
    const held = fight({ a: galleon({ weapons }) }, [FIRE]).events.filter(({ kind }) => kind === 'held-fire');
    expect(held).toMatchObject([{ rule: 'range', text: expect.stringContaining('light-cannon-1') }]);
  });
});

describe('sample-figures', () => {
  const scene = { a: { sampleShip: 'ancient-lunar-dragon' }, b: armed('heavy-ballista') };
  const breath = a('fire', { weapon: 'cold-breath', target: 'b' });

  it('has the lunar dragon breathe and phase, icing weapons until they are cleared', () => {
    const commands = [breath, a('phase'), a('end-turn')];
    expect(barred(scene, [...commands, b('fire', { target: 'a' })]).message).toContain('iced');
    // 54 − 15 to the galleon. Its 6d10 of 60 is halved to 30, less 20.
    const after = fight(scene, [...commands, b('clear'), b('fire', { target: 'a' })], {
      20: [1, 15],
      10: [10, 10, 10, 10, 10, 10],
    });
    expect([after.b.hp, after.a.hp]).toEqual([361, 297 - 10]);
  });

  it('keeps a stat block to one multiattack a turn', () => {
    const close = { ...scene, rangeFt: 0 };
    expect(barred(close, [breath, a('fire', { weapon: 'tail', target: 'b' })]).rule).toBe('sample-figures');
    const rake = ['shearing-back', 'tail'].map((weapon) => a('fire', { weapon, target: 'b' }));
    expect(fight(close, rake).b).toMatchObject({ hp: 400 - (36 - 15) - 15, holes: 1 });
  });
});

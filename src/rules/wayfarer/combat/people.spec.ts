import { asPlayer } from '../../players';
import {
  a,
  aboard,
  armed,
  b,
  barred,
  END_ROUND,
  fight,
  FIRE,
  galleon,
  recordsAfter,
} from '../../../../test/support/wayfarer-battle';
import { wayfarer } from '..';

const MATE = { key: 'mate', level: 5, hp: 30 };
const MAGE = { key: 'mage', level: 5, hp: 20, spellcastingModifier: 3, spellSlots: [2, 2] };
const crewed = (...characters) => galleon({ characters });
const wound = (amount) => a('adjust', { character: 'mate', damage: [{ amount }] });

describe('people', () => {
  const scene = { a: crewed(MATE, MAGE) };

  it('the fallen make a death save as each turn ends, and the record keeps a death', () => {
    const commands = [wound(30), END_ROUND, END_ROUND, END_ROUND];
    expect(recordsAfter(scene, commands, { 20: [9, 9, 9] }).a.characters[0]).toMatchObject({ hp: 0, dead: true });
    expect(fight(scene, commands, { 20: [9, 9, 10] }).a.characters[0].conditions).toContain('dying');
  });

  it('Mass Stabilize raises the dying with 1 hit point', () => {
    const [mate] = fight(scene, [wound(30), END_ROUND, a('mass-stabilize')], { 20: [9] }).a.characters;
    expect(mate).toMatchObject({ hp: 1, conditions: [] });
  });

  it('Hearty Noodles soak a wound first', () => {
    const after = fight(scene, [a('hearty-noodles', { recipients: ['mate'] }), wound(10)]).a;
    expect(aboard(after, 'mate').hp).toBe(30 - (10 - (5 + 2)));
  });

  it('wounds and spent slots go into the next battle', () => {
    const { a: ship } = recordsAfter(scene, [wound(12), a('powercast', { character: 'mage', spell: 'magic-missile' })]);
    expect(fight({ a: ship }).a.characters).toMatchObject([{ hp: 18, maxHp: 30 }, { spellSlots: [2, 1] }]);
  });

  it('a record cannot hold more hit points than the maximum', () => {
    expect(() => wayfarer.sheet({ ship: crewed({ ...MATE, maxHp: 29 }) })).toThrow(/more than maxHp/);
  });

  it('a pilot who is stunned cannot fly', () => {
    const stunned = a('adjust', { character: 'mate', conditions: ['stunned'] });
    expect(fight({ a: crewed({ ...MATE, isPilot: true }) }, [stunned]).a.speedHexes).toBe(0);
  });

  it('Helmsman Actions: the pilot casts nothing', () => {
    const bolt = a('cast-spell', { character: 'mage', spell: 'fire-bolt' });
    expect(barred({ a: crewed({ ...MAGE, isPilot: true }), rangeFt: 100 }, [bolt]).rule).toBe('Helmsman Actions');
  });

  it('Mending Repair: restores 1d8 and the modifier, once an hour', () => {
    const mend = a('cast-spell', { character: 'mage', spell: 'mending' });
    const hurt = { a: galleon({ characters: [MAGE], condition: { hp: 100 } }) };
    expect(fight(hurt, [mend]).a.hp).toBe(100 + 4 + 3);
    expect(barred(hurt, [mend, END_ROUND, mend]).rule).toBe('Mending Repair');
  });

  it('stations: each is offered more than the end of its turn', () => {
    const characters = ['captain', 'helm', 'guns', 'deck'].map((station) => ({
      ...MAGE,
      key: station,
      stations: [station],
      isPilot: station === 'helm',
    }));
    const ships = [armed('heavy-ballista', { characters }), galleon()].map((ship, at) => ({
      key: 'ab'[at],
      side: 'ab'[at],
      ship,
    }));
    const game = wayfarer.start({ ships, rangeFt: 300, dice: { mode: 'max' } });
    const offered = (character) =>
      asPlayer(game, { ship: 'a', character })
        .options()
        .map(({ command }) => command.action);
    expect(offered('captain')).toContain('spyglass');
    expect(offered('helm')).toContain('move');
    expect(offered('guns')).toContain('fire');
    expect(offered('deck')).toEqual(expect.arrayContaining(['powercast', 'personal-attack', 'bracing']));
  });
});

describe('boarding', () => {
  const scene = { a: crewed(MATE), b: crewed({ key: 'hero', level: 12, hp: 100 }), rangeFt: 0 };
  const BOARD = a('board', { target: 'b' });

  it('waits for the table, which reports the characters too', () => {
    expect(fight(scene, [BOARD]).state.outcome).toBeUndefined();
    const report = a('resolve-boarding', { captured: 'b', characters: [{ ship: 'b', key: 'hero', hp: 0 }] });
    expect(fight(scene, [BOARD, report])).toMatchObject({
      state: { outcome: { winner: 'party' } },
      b: { characters: [{ hp: 0 }] },
    });
  });

  it('quick-deck-fight: three boarders do not take a dragon', () => {
    const skiff = { a: galleon({ crew: { count: 4 } }), b: { sampleShip: 'ancient-lunar-dragon' }, rangeFt: 0 };
    expect(fight(skiff, [BOARD, a('resolve-boarding', { roll: true })]).state.outcome.winner).toBe('pirates');
  });
});

describe('what a battle leaves', () => {
  it('after-the-battle: hands who are down come round, and the dead do not', () => {
    const archer = (dice) => ({
      key: 'archer',
      attacks: [{ name: 'Bow', attackBonus: 9, damage: [{ dice }], rangeFt: { normal: 500 } }],
    });
    const lost = (dice) => {
      const args = [{ a: crewed(archer(dice)) }, [a('personal-attack', { character: 'archer' })]] as const;
      return [40 - fight(...args).b.crew, recordsAfter(...args).b.condition.crewLoss];
    };
    expect([lost('21'), lost('22')]).toEqual([
      [1, undefined],
      [1, 1],
    ]);
  });

  it('Upkeep Weapons: a weapon shrugs off one critical, and not the one in the next battle', () => {
    const kept = armed('heavy-ballista', { dailyWorks: ['upkeep-weapons'] });
    const dice = { 20: [20], 10: [1, 1, 1, 1, 1, 1, 7] };
    const against = (ship) => [{ a: armed('heavy-ballista'), b: ship }, [FIRE], dice] as const;
    const record = recordsAfter(...against(kept)).b;
    expect(record.condition.spentUpkeep).toEqual([{ key: 'heavy-ballista-1', minutes: 0 }]);
    expect([kept, record].map((ship) => fight(...against(ship)).b.weapons[0].disabled)).toEqual([undefined, true]);
  });

  it('Create Ammunition: made shot comes from the record, and what is fired is gone', () => {
    const stocked = { a: galleon({ weapons: [{ id: 'heavy-ballista' }], condition: { madeShots: 3 } }) };
    const commands = [a('load', { ammunition: 'made-shot' }), a('end-turn'), b('end-turn'), FIRE];
    expect(recordsAfter(stocked, commands).a.condition.madeShots).toBe(2);
  });
});

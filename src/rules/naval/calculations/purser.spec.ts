import { rolls } from '../../../../test/support/rules';
import { logged } from '../../../../test/support/ships-log';

const log = (ship, ...entries) => logged('naval', ship, ...entries);
const junk = (condition, more = {}) => ({ hull: 'junk', condition, ...more });
const sail = (more = {}) => ({ kind: 'voyage', legs: [{ kind: 'water', miles: 48, ...more }] });

describe("a naval ship's log", () => {
  it('mends 1 point when 1 is asked for, in one check at 10 gp', () => {
    const { spec, entries } = log(junk({ hp: 100 }), { kind: 'repair', hullDamage: 1 });
    expect([spec.condition, entries[0].repairGp]).toEqual([{ hp: 101 }, 10]);
  });

  it.each([
    ['riggingDamage', { hp: 100, riggingHp: 11 }],
    ['hullDamage', { hp: 101, riggingHp: 10 }],
  ])('mends only the part that %s names', (field, condition) => {
    const { spec, entries } = log(junk({ hp: 100, riggingHp: 10 }), { kind: 'repair', [field]: 1 });
    expect([spec.condition, entries[0].repairGp]).toEqual([condition, 10]);
  });

  it('lets only those aboard work at sea', () => {
    const repair = { kind: 'repair', method: 'underway', workers: [{ count: 12 }] };
    expect(() => log(junk({ hp: 100 }), repair)).toThrow('Only 11 are aboard');
  });

  it('burns a ship for 2d6 a round until its crew saves against DC 15, 16 and so on', () => {
    const { spec } = log(junk({ onFire: true }), {
      kind: 'port',
      days: 30,
      dice: rolls({ 20: [8, 9, 11], 6: [1, 2, 3, 4] }),
    });
    expect(spec.condition).toEqual({ hp: 900 - 10 });
  });

  it('writes down a ship that burns to the waterline before it can sail', () => {
    const { spec, day, entries } = log(junk({ hp: 5, onFire: true }), {
      ...sail(),
      dice: rolls({ 20: [1], 6: [3, 3] }),
    });
    expect([spec.condition, day, entries[0].legs]).toEqual([{ hp: 0, sinkingRounds: 0 }, 0, []]);
  });

  it('lets magic save a sinking ship at once, and not after a stay in port', () => {
    const [sinking, spell] = [junk({ hp: 0, sinkingRounds: 3 }), { kind: 'repair', method: 'magic', magicHp: 20 }];
    expect(log(sinking, spell).spec.condition).toEqual({ hp: 20 });
    expect(() => log(sinking, { kind: 'port', days: 30 }, spell)).toThrow('past repair');
  });

  it.each([junk({ pilotless: true }), junk({ helmHp: 0 }), junk({}, { crew: { count: 4 } })])(
    'takes a ship that cannot be piloted only where a current does: %j',
    (ship) => {
      expect(() => log(ship, sail())).toThrow('cannot be piloted');
      expect(log(ship, sail({ currentMph: 1 })).day).toBe(2);
    },
  );

  it('keeps the share of the sails in a refit, and hires nobody for a larger hull', () => {
    const { spec } = log({ hull: 'ships-boat', condition: { riggingHp: 32 } }, { kind: 'refit', hull: 'junk' });
    expect(spec).toEqual({ hull: 'junk', crew: { count: 4 }, condition: { riggingHp: 288 } });
  });

  it('builds a keel only into a new hull', () => {
    const refit = { kind: 'refit', modifications: [{ id: 'extended-keel' }] };
    expect(() => log(junk({}), refit)).toThrow('only be built into a new ship');
    expect(log(junk({}), { ...refit, hull: 'sailing-ship' }).spec.modifications).toHaveLength(1);
  });

  it('shows thirds of a day and of a gold piece rounded, and adds them up whole', () => {
    const third = { kind: 'port', days: 1 / 3 };
    const { day, balanceGp, entries } = log(junk({}), third, third, third);
    expect(entries.map(({ days, wagesGp }) => [days, wagesGp])).toEqual([
      [0.333333, 6.67],
      [0.333333, 6.66],
      [0.333333, 6.67],
    ]);
    expect([day, balanceGp]).toEqual([1, -20]);
  });
});

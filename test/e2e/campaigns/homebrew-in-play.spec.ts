import { HOMEBREW_KINDS } from '../../../src/rules/core/book/homebrew';
import { fieldsOf } from '../../../src/rules/core/shapes/shape';
import { RULESETS } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';

const api = useApp();

const namesKind = (field, kind) =>
  field.kind === kind || (field.shape && fieldsOf(field.shape).some((one) => one.name === 'id' && one.kind === kind));

/** Each kind that a book's ships can name, with the field that names it. */
const FITTINGS = RULESETS.flatMap((book) =>
  HOMEBREW_KINDS.flatMap((kind) => {
    const field = fieldsOf(book.ship).find((one) => namesKind(one, kind));
    return field && book.catalog.list(kind).length > 0 ? [{ book, kind, field }] : [];
  }),
);

async function tableFor(book) {
  const { id: campaignId, gmKey, gm } = await newCampaign(api, { ruleset: book.id });
  return {
    /** Stores a printed entry again as the homebrew `ours`. */
    async copy(kind, { id: _id, aliases: _aliases, ...entry }, changes = {}) {
      await gm.put(`/homebrew/${kind}/ours`, { ...entry, name: 'Ours', ...changes }).expect(201);
    },
    async calculate(name, body) {
      const request = { ruleset: book.id, campaignId, dice: { seed: 'twins' }, trace: false, ...body };
      const answer = await api.http.post(`/v1/calculations/${name}`).auth(gmKey, { type: 'bearer' }).send(request);
      expect(answer.body.detail).toBeUndefined();
      return answer.body;
    },
  };
}

describe('homebrew in play', () => {
  it('mends a concordance ship with a homebrew spell', async () => {
    const { copy, calculate } = await tableFor({ id: 'concordance' });
    await copy('spells', { id: 'ours', aliases: [], mendsShip: true });
    const ships = ['a', 'b'].map((key) => ({ key, side: key, ship: { hull: 'wasp', condition: { hp: 200 } } }));
    const setup = { ships, dice: { mode: 'max' } };
    const [ship] = (await calculate('encounter', setup)).state.turn.waitingOn;
    const commands = [{ ship, action: 'cast-spell', spell: 'ours', slotLevel: 2 }];
    const { state } = await calculate('encounter', { ...setup, commands });
    expect(state.ships.find(({ key }) => key === ship).hp).toBe(200 + 3 * 10);
  });

  it.each(RULESETS.filter(({ catalog }) => catalog.list('hulls').length > 0))(
    'counts 1 of a standard $id weapon that has no count',
    async (book) => {
      const { copy, calculate } = await tableFor(book);
      const hull = { id: 'ours', aliases: [], ac: 15, hp: 200, armament: [{ id: 'light-ballista' }] };
      await copy('hulls', hull);
      const { id: _id, aliases: _aliases, ...customHull } = hull;
      for (const ship of [{ hull: 'ours' }, { customHull }]) {
        expect((await calculate('sheet', { ship })).weapons).toMatchObject([{ id: 'light-ballista' }]);
      }
    },
  );

  it.each(FITTINGS)('gives a copy of one of the $book.id $kind the same sheet, battle and odds', async (fitting) => {
    const { book, kind, field } = fitting;
    const { copy, calculate } = await tableFor(book);
    const [setup] = book.combat.examples;
    const [ours, theirs] = setup.ships;
    const inUse = [ours.ship[field.name]].flat()[0];
    const printed = book.catalog.find(kind, inUse?.id ?? inUse ?? '') ?? book.catalog.list(kind).at(-1);
    await copy(kind, printed);

    async function resultsWith(id) {
      const choice = field.shape ? { option: printed.options?.[0]?.id, ...inUse, id } : id;
      const base = ['creature', 'sampleShip'].includes(field.name) ? {} : ours.ship;
      const ship = { ...base, [field.name]: field.list ? [choice] : choice };
      const battle = { ...setup, ships: [{ ...ours, ship }, theirs], maxRounds: 15 };
      const { stats, cost } = await calculate('sheet', { ship });
      const { state, rolls } = await calculate('encounter', { ...battle, autopilot: [ours.key, theirs.key] });
      const { sides, meanRounds } = await calculate('simulation', { ...battle, runs: 5 });
      const results = [stats, cost.totalGp, state.ships.map(({ hp }) => hp), rolls.map(({ value }) => value), sides];
      return JSON.stringify([results, meanRounds]).replaceAll('"ours"', `"${printed.id}"`);
    }
    expect(await resultsWith('ours')).toBe(await resultsWith(printed.id));
  });

  it.each(RULESETS)("lets a stronger weapon's figures decide $id simulations", async (book) => {
    const { copy, calculate } = await tableFor(book);
    const [setup] = book.combat.examples;
    const [ours, theirs] = setup.ships;
    const [first, ...others] =
      ours.ship.weapons ?? (await calculate('sheet', { ship: ours.ship })).weapons.map(({ id }) => ({ id }));
    await copy('weapons', book.catalog.get('weapons', first.id), { damage: [{ dice: '200d10', type: 'force' }] });
    const ship = { ...ours.ship, weapons: [{ ...first, id: 'ours' }, ...others] };
    const even = await calculate('simulation', { ...setup, runs: 30 });
    const uneven = await calculate('simulation', { ...setup, ships: [{ ...ours, ship }, theirs], runs: 30 });
    expect(uneven.sides[0].winRate).toBeGreaterThan(even.sides[0].winRate);
  });

  it('casts a homebrew ship spell by its own figures', async () => {
    const book = RULESETS.find(({ id }) => id === 'wayfarer');
    const { copy, calculate } = await tableFor(book);
    await copy('spells', book.catalog.get('spells', 'shockwave'), { damage: [{ dice: '10d10', type: 'force' }] });
    const characters = [{ key: 'mage', level: 11, casterLevel: 11, spellcastingModifier: 4 }];
    const { state } = await calculate('encounter', {
      ships: [
        { key: 'a', side: 'party', ship: { hull: 'galleon', characters, pilot: { checkBonus: 20 } } },
        { key: 'b', side: 'pirates', ship: { hull: 'galleon' } },
      ],
      rangeFt: 100,
      commands: [{ ship: 'a', action: 'cast', character: 'mage', spell: 'ours' }],
      dice: { mode: 'average' },
    });
    // A galleon's damage threshold comes off the average of 10d10.
    expect(state.ships[1].maxHp - state.ships[1].hp).toBe(55 - 15);
  });
});

import fc from 'fast-check';
import { calculate, houseRule, refusal } from '../../../../../test/support/rules';
import { CATALOG } from '../../data/catalog';

const sheet = (ship, more = {}) => calculate('wayfarer', 'sheet', { ship, ...more });
const galleon = (fields, more = {}) => sheet({ hull: 'galleon', ...fields }, more);
const refused = (ship) => refusal('wayfarer', 'sheet', { ship });
const codes = (answer) => answer.problems.map(({ code }) => code);
const classes = (levels) => ({ classes: Object.entries(levels).map(([name, level]) => ({ class: name, level })) });
const levels = (...each) => each.map((level) => ({ level }));
const item = (id, option?, more = {}) => ({ id, option, ...more });

describe('Speed', () => {
  it("adds the Helm Rating to the tradesman's printed Movement Rating of 4", () => {
    const { stats, cost } = sheet({ hull: 'Flying Fish Ship', pilot: { level: 9 } });
    expect(stats).toMatchObject({ movementRating: 4, helmRating: 4, speedHexes: 8, initiativeBonus: 4 });
    expect(cost.totalGp).toBe(20_000 + 125_000);
  });

  it.each([
    ['printed', 2],
    ['dex-modifier', -1],
  ])('mr-vs-dex %s gives the coaster Movement Rating %i', (value, rating) => {
    expect(sheet({ hull: 'coaster' }, houseRule('mr-vs-dex', value)).stats.movementRating).toBe(rating);
  });

  it('never drops below 1 before a short crew halves it', () => {
    expect(sheet({ hull: 'wreckboat' }).stats.speedHexes).toBe(1);
    expect(galleon({ condition: { speedLoss: 9 } }).stats.speedHexes).toBe(1);
    expect(galleon({ condition: { speedLoss: 9, crewLoss: 1 } }).stats.speedHexes).toBe(0);
  });

  it('keeps full Speed on half the crew with Training Upkeep, or with unseen servants', () => {
    const crew = { count: 10 };
    const whistle = { magicItems: [item('bosuns-unseen-whistle')] };
    expect(galleon({ crew }).stats.speedHexes).toBe(2);
    expect(galleon({ crew, dailyWorks: ['training-upkeep'] }).stats.speedHexes).toBe(4);
    expect(galleon({ crew, ...whistle }).stats.speedHexes).toBe(2);
    expect(galleon({ crew, ...whistle, condition: { activeItems: ['bosuns-unseen-whistle'] } }).stats.speedHexes).toBe(
      4,
    );
  });

  it('doubles for a bard on an iambus, who needs no helm', () => {
    const { stats, cost } = sheet({ hull: 'iambus', pilot: classes({ bard: 12 }) });
    expect(stats.speedHexes).toBe((2 + 6) * 2);
    expect(cost).toMatchObject({ totalGp: 0, unpriced: ['iambus'] });
  });

  it("turns the longship's crew figures the right way round", () => {
    expect(CATALOG.get('hulls', 'longship')).toMatchObject({ crewMin: 12, crewMax: 4 });
    expect(sheet({ hull: 'longship' }).stats).toMatchObject({ crewMin: 4, crewMax: 12 });
  });
});

describe('Full Caster Level', () => {
  it.each([
    [classes({ wizard: 9, paladin: 5 }), 11],
    [classes({ druid: 3, 'Eldritch Knight': 8, monk: 7 }), 6],
    [classes({ 'psi-warrior': 10 }), 6],
    [classes({ monk: 1 }), 1],
    [{ ...classes({ fighter: 9 }), feats: ['rastpeedes'] }, 1],
    [{ level: 5, feats: ['mercane-touched'] }, 15],
    [{ level: 9, feats: ['mercane-touched'] }, 20],
  ])('of %j is %i', (pilot, level) => {
    expect(galleon({ pilot }).stats.casterLevel).toBe(level);
  });

  it('leaves a helm unpowered under someone with no magic', () => {
    const answer = galleon({ pilot: classes({ fighter: 9 }) });
    expect([answer.stats.speedHexes, codes(answer)]).toEqual([0, ['helm-unpowered']]);
  });

  it('gives a Chosen Helmsman total level, on a major helm or a minor chair', () => {
    const pilot = { ...classes({ fighter: 14 }), chosenHelmsman: true };
    expect(galleon({ pilot, helm: { id: 'minor-helm' } }).stats.helmRating).toBe(7);
    expect(galleon({ pilot })).toMatchObject({ stats: { helmRating: 5 }, cost: { totalGp: 30_000 } });
  });
});

describe('Helms', () => {
  it.each([
    [{ id: 'major-helm' }, { level: 3 }, [], 2, 250_000],
    [{ id: 'major-helm' }, { level: 17 }, [], 8, 250_000],
    [{ id: 'tinkered-helm' }, { level: 20 }, [], 4, 50_000],
    [{ id: 'lifejammer-helm' }, { level: 20 }, [], 2, 80_000],
    [{ id: 'series-helm', option: 'major', count: 3 }, { level: 15 }, levels(10, 13), 6, 300_000],
    [
      { id: 'ki-helm', option: 'major' },
      classes({ monk: 11 }),
      [classes({ monk: 1 }), classes({ bard: 9 })],
      6,
      300_000,
    ],
    [{ id: 'grand-helm' }, { level: 20 }, levels(10, 10, 11), 6, 0],
    [{ id: 'pool-helm' }, classes({ soulknife: 12 }), levels(3, 3), 7, 500_000],
    [{ id: 'forge-helm', workerCount: 249 }, {}, [], 4, 500_000],
    [{ id: 'death-helm', hitDice: 30 }, {}, [], 10, 0],
    [{ id: 'orbus', rating: 3 }, {}, [], 3, 0],
  ])('rate and price %j', (helm, pilot, coPilots, helmRating, helmGp) => {
    expect(galleon({ helm, pilot, coPilots })).toMatchObject({
      legal: true,
      stats: { helmRating },
      cost: { totalGp: 30_000 + helmGp },
    });
  });

  it('seat only so many', () => {
    expect(codes(galleon({ coPilots: levels(5) }))).toEqual(['too-many-pilots']);
  });

  it('give way to a rudder, which sets Dexterity 12 and has no rating', () => {
    const { stats } = sheet({ hull: 'wasp', magicItems: [item('rudder-of-propulsion')] });
    expect(stats).toMatchObject({ abilities: { dex: 12 }, movementRating: 1, helmRating: 0, speedHexes: 1 });
  });
});

describe('Ship Weapons', () => {
  it.each([
    ['galleon', { 'light-ballista': 3 }, []],
    ['galleon', { 'light-ballista': 3, 'giff-gun': 2, 'blunt-ram': 1, claws: 1 }, []],
    ['galleon', { 'light-ballista': 3, 'heavy-ballista': 1 }, ['too-many-light-weapons']],
    ['dragonfly', { 'force-cannons': 1 }, ['too-many-heavy-weapons']],
    ['galleon', { 'blunt-ram': 1, tentacles: 1 }, ['too-many-rams']],
    ['caravel', { 'slashing-blades': 1 }, ['overloaded']],
    ['galleon', { bombard: 1 }, ['weapon-does-not-fit']],
    ['bombard', { bombard: 1, 'light-cannon': 2 }, []],
  ])('on a %s, %j gives %j', (hull, counts, problems) => {
    const weapons = Object.entries(counts).map(([id, count]) => ({ id, count }));
    expect(codes(sheet({ hull, weapons }))).toEqual(problems);
  });

  it('price a ram at half the hull and take its weight from cargo', () => {
    expect(galleon({ weapons: [{ id: 'piercing-ram' }], cargo: [{ tons: 4 }] })).toMatchObject({
      stats: { cargoTons: 11, tonnage: 40 },
      cost: { totalGp: 30_000 + 125_000 + 15_000 },
    });
  });

  it("stow the bombard's 10-ton shot as cargo", () => {
    expect(sheet({ hull: 'bombard', weapons: [{ id: 'bombard', shots: 7 }] }).stats.cargoTons).toBe(30);
  });

  it.each([
    ['after-first-25', '8d10'],
    ['every-25', '12d10'],
  ])('ram-dice %s gives 50 tons %s', (value, dice) => {
    const { weapons } = sheet({ hull: 'hammership', weapons: [{ id: 'blunt-ram' }] }, houseRule('ram-dice', value));
    expect(weapons[0].damage[0].dice).toBe(dice);
  });

  it.each([
    ['sidebar', 27 + 8 + 4],
    ['one-each', 27 + 2],
  ])('weapon-crew %s needs %i hands', (value, count) => {
    const ship = { hull: 'mammoth-ship', weapons: [{ id: 'heavy-cannon' }, { id: 'claws' }] };
    expect(sheet(ship, houseRule('weapon-crew', value)).stats.crewCount).toBe(count);
  });

  it("share a clipper's light weapons between its sides", () => {
    const clipper = (weapon) => sheet({ hull: 'clipper', weapons: [{ id: 'light-ballista', count: 24, ...weapon }] });
    expect(clipper({}).weapons.filter(({ broadside }) => broadside === 'port')).toHaveLength(12);
    expect(codes(clipper({ broadside: 'port' }))).toEqual(['side-overfilled']);
  });
});

describe('Extra Modifications', () => {
  const fitted = (...modifications) => galleon({ modifications });

  it('count both kinds of plating against Movement Rating', () => {
    const plated = fitted({ id: 'armor-plating', count: 2 }, { id: 'armor-plating', option: 'threshold', count: 2 });
    expect(plated).toMatchObject({ legal: true, stats: { hp: 480, damageThreshold: 25, movementRating: -1 } });
    expect(codes(fitted({ id: 'armor-plating', count: 3 }))).toEqual(['too-many-uses']);
  });

  it('apply a new material first, wherever it is listed', () => {
    const { stats } = fitted({ id: 'stripped-hull', count: 3 }, { id: 'material-improvements', option: 'metal' });
    expect(stats).toMatchObject({ ac: 17, abilities: { str: 19 }, movementRating: 5 });
  });

  it('double the crew on the third rigging, and give a wheel-rudder its turns', () => {
    const { stats, cost } = fitted({ id: 'improved-rigging', count: 3 }, { id: 'wheel-rudder', costGp: 500 });
    expect(stats).toMatchObject({ crewMin: 40, movementRating: 5, freeTurns: 2 });
    expect(cost).toMatchObject({ totalGp: 155_500, unpriced: ['improved-rigging'] });
  });
});

describe('Magic Items', () => {
  it('stack cabin boys under one attunement, once woken', () => {
    const boys = item('salt-statue', 'cabin-boy-with-rope', { count: 2 });
    const magicItems = [item('figureheads', 'armless'), boys, boys, item('vane-of-location')];
    expect(galleon({ magicItems })).toMatchObject({ legal: true, stats: { movementRating: 3 } });
    const { stats } = galleon({ magicItems, condition: { activeItems: ['cabin-boy-with-rope'] } });
    expect(stats).toMatchObject({ abilities: { dex: 24 }, movementRating: 7, initiativeBonus: 7 });
  });

  it('give nothing for a second figurehead or a fourth attunement', () => {
    const armored = item('figureheads', 'armored-2');
    expect(galleon({ magicItems: [armored] }).stats.ac).toBe(17);
    expect(galleon({ magicItems: [item('figureheads'), armored] })).toMatchObject({
      problems: [{ code: 'one-per-ship' }],
      stats: { ac: 15 },
    });
    expect(galleon({ magicItems: [item('vane-of-location', undefined, { count: 3 }), armored] })).toMatchObject({
      problems: [{ code: 'too-many-attunements', path: '/ship/magicItems/1' }],
      stats: { ac: 15 },
    });
  });

  it('enchant the named weapon, and enlarge the hold', () => {
    const { weapons, stats, problems } = galleon({
      weapons: [{ id: 'light-ballista', count: 2 }],
      magicItems: [
        item('magic-siege-weapon', 'plus-2', { weapon: 'light-ballista-2' }),
        item('hold-of-holding'),
        item('magic-ram'),
      ],
    });
    expect(weapons.map(({ attackBonus }) => attackBonus)).toEqual([5, 7]);
    expect(stats.cargoTons).toBe(35);
    expect(problems).toMatchObject([{ code: 'nothing-to-enchant' }]);
  });
});

describe('stat blocks and custom hulls', () => {
  it.each([
    ['lunar-arrow', { ac: 19, hp: 50, damageThreshold: 15, speedHexes: 10, crewCount: 5 }],
    ['blazing-arrow', { damageThreshold: 15, speedHexes: 10, tonnage: 3 }],
    ['ancient-lunar-dragon', { ac: 18, hp: 297, damageThreshold: 20, speedHexes: 7, initiativeBonus: 1 }],
    ['example-tyrant-scout', { hp: 200, speedHexes: 5, tonnage: 14 }],
    ['example-tyrant-ship', { hp: 300, speedHexes: 4, tonnage: 38, crewCount: 9 }],
  ])('%s keeps its printed figures', (sampleShip, stats) => {
    expect(sheet({ sampleShip })).toMatchObject({ legal: true, warnings: [], stats });
  });

  it('turns every creature into a legal ship with weapons', () => {
    for (const { id, hp } of CATALOG.list('creatures')) {
      expect(sheet({ creature: id })).toMatchObject({
        legal: true,
        stats: { hp },
        weapons: expect.arrayContaining([expect.anything()]),
      });
    }
    expect(sheet({ creature: 'omnivore-spirit-warrior' }).stats).toMatchObject({ speedHexes: 12, tonnage: 2 });
  });

  it('fills in what a custom hull leaves out, and says so', () => {
    const { stats, trace } = sheet({ customHull: { hp: 70, abilities: { dex: 16 } } });
    expect(stats).toMatchObject({ hp: 70, ac: 15, movementRating: 3, speedHexes: 5 });
    expect(trace.map(({ text }) => text)).toContain('With no ac given, it is 15.');
  });
});

describe('refusals', () => {
  it.each([
    [{}, 'invalid-request', '/ship/hull'],
    [{ hull: 'wasp', sampleShip: 'lunar-arrow' }, 'invalid-request', '/ship/sampleShip'],
    [{ hull: 'wasp', pilot: classes({ wizzard: 3 }) }, 'unknown-id', '/ship/pilot/classes/0/class'],
    [{ hull: 'wasp', helm: { id: 'minor-helm', hitDice: 3 } }, 'not-allowed', '/ship/helm/hitDice'],
    [{ customHull: { helmId: 'wheel' } }, 'unknown-id', '/ship/customHull/helmId'],
    [{ hull: 'wasp', characters: [{ key: 'a', feats: ['lucky'] }] }, 'unknown-id', '/ship/characters/0/feats/0'],
    [{ hull: 'wasp', spellLevel: 5 }, 'not-allowed', '/ship/spellLevel'],
    [{ hull: 'wasp', condition: { hp: 251 } }, 'invalid-request', '/ship/condition/hp'],
    [{ hull: 'wasp', condition: { activeItems: ['weaponmaster'] } }, 'unknown-id', '/ship/condition/activeItems/0'],
    [{ hull: 'wasp', crew: { count: 3, groups: [{ count: 2 }] } }, 'invalid-request', '/ship/crew/count'],
  ])('%j is %s at %s', (ship, code, path) => {
    expect(refused(ship)).toMatchObject({ code, path });
  });
});

it('gives any mix of catalog entries a sheet whose figures are in bounds and whose bill adds up', () => {
  const idOf = (kind) => fc.constantFrom(...CATALOG.list(kind).map(({ id }) => id));
  const some = (kind) =>
    fc.array(fc.record({ id: idOf(kind), count: fc.integer({ min: 1, max: 4 }) }), { maxLength: 4 });
  const ships = fc.record({
    hull: idOf('hulls'),
    helm: fc.record({ id: idOf('helms') }),
    pilot: fc.record({ level: fc.integer({ min: 0, max: 30 }) }),
    weapons: some('weapons'),
    modifications: some('modifications'),
    magicItems: some('magic-items'),
  });
  fc.assert(
    fc.property(ships, (ship) => {
      const { legal, problems, stats, budgets, cost } = sheet(ship);
      expect(legal).toBe(problems.length === 0);
      expect(Math.min(stats.speedHexes, stats.cargoTons, stats.helmRating)).toBeGreaterThanOrEqual(0);
      expect(legal && budgets.some(({ id, used, max }) => id !== 'crew' && used > max)).toBe(false);
      expect(cost.lines.reduce((sum, { costGp }) => sum + costGp, 0)).toBe(cost.totalGp);
    }),
    { seed: 7, numRuns: 300 },
  );
});

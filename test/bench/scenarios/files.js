const { call, FRESH } = require('../harness/connection');
const { againstBare, growthRow, repeat, timeOf } = require('../harness/load');
const { fleetOf, RULESETS } = require('../harness/requests');

const FORMATS = ['foundry', '5etools', 'csv', 'markdown', 'html'];

const rowOf = (n) =>
  `Hull ${n},${10 + (n % 9)},${100 + (n % 400)},${10 + (n % 60)},${5 + (n % 20)},${2 + (n % 10)},${1000 + n}`;

const importOf = (count) => ({
  path: '/v1/imports/csv?ruleset=wayfarer',
  file: ['name,ac,hp,tonnage,cargoTons,crewMin,costGp', ...repeat(count, rowOf)].join('\n'),
});

const blockOf = (n) => `## Hull ${n}
*Gargantuan vehicle (${60 + (n % 90)} ft. by 20 ft.)*
- **Armor Class** ${10 + (n % 9)}
- **Hit Points** ${100 + (n % 400)} (damage threshold 10)
### Actions
***Deck Guns (2).*** *Ranged Weapon Attack:* +5 to hit, range 200/800 ft., one target. *Hit:* 18 (4d8) fire damage.
`;

const blocksOf = (count) => ({
  path: '/v1/imports/markdown?ruleset=wayfarer',
  file: repeat(count, blockOf).join('\n'),
});

const importing = (what, fileOf) => async (rig, name) => {
  const server = await rig.server();
  const timeFor = async (count, times) => {
    const { ships } = (await call(server, fileOf(count))).json();
    if (ships.length !== count) throw new Error(`${ships.length} of ${count} hulls were imported.`);
    return timeOf(server, fileOf(count), times);
  };
  const [usual, large] = [await timeFor(2000, 3), await timeFor(20_000, 1)];
  return [
    { name, value: usual / 1000, unit: 's', most: 2 },
    growthRow(`Importing ${what}, 20,000 against 2,000`, large, usual),
  ];
};

const exportOf = (format, ruleset) => ({
  path: `/v1/exports/${format}`,
  body: { ruleset, name: `Ship ${FRESH}`, ship: fleetOf(ruleset)[0].ship },
});

const importsOf = (format) => (server) =>
  Promise.all(
    RULESETS.map(async ({ id }) => ({
      path: `/v1/imports/${format}?ruleset=${id}`,
      body: (await call(server, exportOf(format, id))).json(),
    })),
  );

module.exports = {
  'Importing 2,000 hulls': importing('hulls', importOf),
  'Importing 2,000 stat blocks': importing('stat blocks', blocksOf),
  'Importing a Foundry actor': againstBare(importsOf('foundry'), undefined, 0.5),
  'Importing a 5etools vehicle': againstBare(importsOf('5etools'), undefined, 0.5),
  'Exporting a ship, in each format': againstBare(
    () => FORMATS.flatMap((format) => RULESETS.map(({ id }) => exportOf(format, id))),
    undefined,
    0.5,
  ),
};

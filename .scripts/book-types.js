// Turns one book's shapes, catalog and actions into the TypeScript types that the packages publish.
const { KINDS, SINGULAR } = require('../src/rules/core/catalog/kinds');
const { calculationsOf } = require('../src/rules/core/book/book');
const { BoardPlace, EVENT_KINDS, EventData } = require('../src/rules/core/encounter/event-data');
const { EncounterEvent } = require('../src/rules/core/encounter/events');
const { camelCase, pascalCase } = require('../src/rules/core/ids');
const { defineShape, fieldNamed, fieldsOf, pick, shapeAt, titleOf } = require('../src/rules/core/shapes/shape');
const { comment, Declarations, literals } = require('./declarations');

const SERVICE_FIELDS = ['ruleset', 'campaignId'];

const idTypeOf = (kind) => `${pascalCase(SINGULAR[kind])}Id`;

function addCommands(types, { command, actions }) {
  types.add('CommandFields', `export interface CommandFields ${types.body(command)}`);
  const takes = { ...actions, react: { takes: ['character', 'reaction'] }, pass: { takes: ['character'] } };
  // Any command of a station may say who gives it.
  const fieldsTaken = ({ takes, gameMaster }) =>
    [...new Set(['ship', ...takes, ...(gameMaster ? [] : ['character'])])].filter((name) => fieldNamed(command, name));
  const members = Object.entries(takes).map(
    ([id, action]) => `\n  | ({ action: '${id}' } & Pick<CommandFields, ${literals(fieldsTaken(action))}>)`,
  );
  types.add('Command', `${comment(titleOf(command).description)}export type Command =${members.join('')};`);
}

/** One member for each kind that has fields of its own, and one for all other kinds. */
function addEvents(types) {
  const fields = (shape, keep) => defineShape(fieldsOf(shape).filter(keep));
  const dataWith = ({ has, mayHave }) =>
    defineShape(
      fieldsOf(EventData)
        .filter(({ name }) => [...has, ...mayHave, 'changes', 'ranges'].includes(name))
        // A field that is not open may have been cut.
        .map((field) => ({ ...field, required: field.open && has.includes(field.name) })),
    );
  const common = types.of(
    fields(EncounterEvent, ({ name }) => name !== 'kind' && name !== 'data'),
    'EventFields',
  );
  const member = (kind, data, name) => `\n  | (${common} & { kind: ${kind}; data: ${types.of(dataWith(data), name)} })`;
  const members = Object.entries(EVENT_KINDS).map(([kind, data]) =>
    member(`'${kind}'`, data, `${pascalCase(kind)}Data`),
  );
  const other = member(`IdOtherThan<${literals(Object.keys(EVENT_KINDS))}>`, { has: [], mayHave: [] }, 'OtherData');
  const about = `${titleOf(EncounterEvent).description} One that an earlier version stored has no \`data\`.`;
  types.add('EncounterEvent', `${comment(about)}export type EncounterEvent =${members.join('')}${other};`);
}

function calculationLine(types, { name, request, answer, calculation }) {
  const fields = fieldsOf(request).filter((field) => !SERVICE_FIELDS.includes(field.name));
  const body = types.of(defineShape(fields), titleOf(request).name);
  const call = `{ request: ${body}; answer: ${types.of(answer)} }`;
  return `${comment(calculation.summary, '    ')}    ${camelCase(name)}: ${call};\n`;
}

/** Each declaration by its name. `own` names the calculations of the book's own entry, which are listed apart. */
module.exports = function bookTypes(ruleset, own) {
  const { catalog, combat } = ruleset;
  const position = shapeAt(shapeAt(combat.state, 'ships'), 'position');
  const types = new Declarations({
    fieldsOf,
    idType: idTypeOf,
    given(shape) {
      if (shape === combat.command) return 'Command';
      if (shape === EncounterEvent) return 'EncounterEvent';
      return shape === BoardPlace ? types.of(position ?? pick(BoardPlace, 'rangeFt', 'tier')) : undefined;
    },
  });
  for (const kind of KINDS) {
    const ids = catalog.list(kind).map(({ id }) => id);
    // `string & {}` admits homebrew, and still lets an editor complete the printed ids.
    types.add(
      idTypeOf(kind),
      `export type ${idTypeOf(kind)} = ${ids.length ? `${literals(ids)} | (string & {})` : 'string'};`,
    );
  }
  const ship = types.of(ruleset.ship);
  const state = types.of(combat.state);
  addCommands(types, combat);
  addEvents(types);
  const calculations = [...calculationsOf(ruleset).values()];
  const lines = (isOwn) =>
    calculations.flatMap((one) => (own.includes(one.name) === isOwn ? calculationLine(types, one) : [])).join('');
  const entries = KINDS.map(
    (kind) => `    '${kind}': { id: ${idTypeOf(kind)}; entry: ${types.of(catalog.shapeOf(kind))} };\n`,
  );
  const whole = `export interface ${pascalCase(ruleset.id)}Types {
  id: '${ruleset.id}';
  ship: ${ship};
  entrant: ${types.of(shapeAt(combat.setup, 'ships'))};
  command: Command;
  state: ${state};
  event: EncounterEvent;
  option: Option;
  reachable: ${combat.grid ? 'Reachable' : 'never'};
  calculations: {\n${lines(true)}  };
  extras: {\n${lines(false)}  };
  catalog: {\n${entries.join('')}  };
}`;
  return types.texts.set(`${pascalCase(ruleset.id)}Types`, whole);
};

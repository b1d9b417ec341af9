import type { Catalog } from '../catalog/catalog';
import { COMMAND_GROUPS, type CommandGroup } from '../catalog/entries';
import type { Context } from '../context';
import { looseKey } from '../ids';
import { memoized } from '../objects';
import { notAllowed, unknownId } from '../problem';
import { Choice, Decimal, Nested, Text } from '../shapes/fields';
import { Named, type Shape } from '../shapes/shape';
import { listed } from '../words';
import { type Battle, type Combatant, hiddenFrom } from './battle';
import type { Action, Combat } from './combat';
import { stillToFinish } from './party-turn';
import type { BareCommand } from './setup.shapes';
import { dutyOf, type ShipEntrant } from './stations';

@Named('OptionOdds', "An attack's odds, with each of its shots taken against the target as it stands now.")
export class OptionOdds {
  @Decimal('The chance of at least one hit, criticals included.', { required: true }) hitChance!: number;
  @Decimal('The chance of at least one critical hit.', { required: true }) criticalChance!: number;
  @Decimal("For a ship's ranged weapons: the mean of what the aimed part loses.") expectedDamage?: number;
  @Choice(
    "With no attack roll: what `hitChance` is of, the target's failing a save or the ship's winning a check.",
    'OddsRoll',
    ['save', 'check'] as const,
  )
  decidedBy?: 'save' | 'check';
}

export interface Option {
  label: string;
  group: CommandGroup;
  summary: string;
  command: BareCommand;
  odds?: OptionOdds;
}

export function optionOf<C extends BareCommand>(command: Shape<C>): Shape<Option> {
  @Named('Option', 'Something that may be done now.')
  class BookOption {
    @Text('The command in words.', { required: true }) label!: string;
    @Choice('Where a menu lists it.', 'CommandGroup', COMMAND_GROUPS, { required: true }) group!: CommandGroup;
    @Text('What it does, in a line.', { required: true, max: 2000 }) summary!: string;
    @Nested('Ready to send.', command, { required: true }) command!: C;
    @Nested('For an attack on a ship whose figures you may see.', OptionOdds) odds?: OptionOdds;
  }
  return BookOption;
}

export const ANSWERS = ['react', 'pass'];

/** An action's id, from any spelling of it or of its printed name. */
export function actionId(combat: Combat, name: string, { catalog }: Pick<Context, 'catalog'>): string {
  if (Object.hasOwn(combat.actions, name)) return name;
  const known = [...Object.keys(combat.actions), ...ANSWERS];
  const entry = catalog.find('actions', name);
  const id = known.find((one) => one === entry?.id || looseKey(one) === looseKey(name));
  if (id) return id;
  if (entry)
    throw notAllowed(entry.source, `${entry.name} is not a command in a battle. See options for what is.`, '/action');
  throw unknownId(`${catalog.ruleset} action`, name, known, '/action');
}

/** For a command whose action is an id. */
export function actionOf({ actions }: Combat, { action }: BareCommand): Action {
  const found = actions[action];
  if (!found) throw new Error(`There is no action ${action}.`);
  return found;
}

export const fieldsInWords = (fields: object, between: string): string =>
  Object.entries(fields)
    .map(([name, value]) => `${name} ${valueInWords(value)}`)
    .join(between);

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueInWords).join(', ') || 'none';
  return value && typeof value === 'object' ? `(${fieldsInWords(value, ', ')})` : String(value);
}

export function refuseUnread(command: BareCommand, id: string, takes: readonly string[], rule: string): void {
  for (const field in command) {
    if (field === 'ship' || field === 'action' || takes.includes(field)) continue;
    const instead = takes.length > 0 ? `It takes ${listed(takes)}.` : 'Send it with ship and action alone.';
    throw notAllowed(rule, `${id} has no use for ${field}. ${instead}`, `/${field}`);
  }
}

export function refuseOutOfTurn(combat: Combat, battle: Battle, ship: Combatant): void {
  const awaited = combat.waitingOn(battle);
  if (awaited.includes(ship)) return;
  const why = ship.out === undefined ? 'cannot act now' : `is out of the battle (${ship.out})`;
  const instead = `Send a command for ${listed(
    awaited.map(({ key }) => key),
    'or',
  )}.`;
  throw notAllowed(combat.turnRule, `${ship.key} ${why}. ${instead}`, '/ship');
}

/** The entries that the player of a ship knows of, or names in a command. */
export type KnownCatalog = (ship: Combatant, command?: BareCommand) => Catalog;

export const asSeenBy = (ship: Combatant, catalog: Catalog, ctx: Context): Context => ({
  ...ctx,
  catalog,
  hides: hiddenFrom(ship),
});

/** A candidate's fields, less its label and those that it leaves undefined. */
export function commandOf(ship: Combatant, action: string, candidate: Record<string, unknown>): BareCommand {
  const command: BareCommand & Record<string, unknown> = { ship: ship.key, action };
  for (const field in candidate) {
    if (field !== 'label' && candidate[field] !== undefined) command[field] = candidate[field];
  }
  return command;
}

const offeringActionsOf = memoized(({ actions }: Combat) =>
  Object.entries(actions).filter(([, action]) => action.candidates),
);

/** For working out what a ship may do, which nobody is told of. */
export const contextFor = (ship: Combatant, ctx: Context, forPlayer?: KnownCatalog): Context => ({
  ...(forPlayer ? asSeenBy(ship, forPlayer(ship), ctx) : ctx),
  trace: undefined,
  events: undefined,
});

export function optionFor(label: string, command: BareCommand, catalog: Catalog): Option {
  const { group = 'crew', summary = label } = dutyOf(catalog, command.action);
  return { label, group, summary, command };
}

const DONE = "Say that you are done. The ship's turn ends when all its players are.";

/** A ship's candidates, less those that the rules refuse. `ctx` comes from `contextFor`. */
export function optionsOf(
  combat: Combat,
  battle: Battle,
  ship: Combatant,
  entrant: ShipEntrant | undefined,
  ctx: Context,
) {
  const options: Option[] = [];
  for (const [id, action] of offeringActionsOf(combat)) {
    for (const candidate of action.candidates?.(battle, ship, ctx) ?? []) {
      const command = commandOf(ship, id, candidate);
      if (!action.refuse?.(battle, ship, command, ctx)) options.push(optionFor(candidate.label, command, ctx.catalog));
    }
  }
  for (const { key: character, name = character } of stillToFinish(battle, ship, entrant)) {
    const command = commandOf(ship, 'end-turn', { character });
    options.push({ label: `${name} is done`, group: 'turn', summary: DONE, command });
  }
  ctx.budget.addLines(options.length);
  return options;
}

import { canonicalJson } from '../canonical-json';
import type { Catalog } from '../catalog/catalog';
import type { Context } from '../context';
import type { Roll } from '../dice/dice.shapes';
import { inWords } from '../ids';
import { notAllowed, oneOf, Problem } from '../problem';
import { listed } from '../words';
import { type Battle, type Combatant, shipNamed } from './battle';
import type { Action, Combat } from './combat';
import { commandOf, fieldsInWords, type Option, optionFor, refuseUnread } from './commands';
import type { Happening } from './events';
import type { BareCommand } from './setup.shapes';
import type { Question } from './state.shapes';

/** A command or, without one, an automatic phase, with what it has gathered so far. */
export interface Step {
  command?: BareCommand;
  /** The dice and the answers so far, on which the step runs again. A pass is null. */
  rolls: Roll[];
  answers: readonly (string | null)[];
  /** The leave that a player's command needs before it runs at all. */
  leave?: Question[];
  /** Whether a player sent the command. */
  byPlayer?: boolean;
  /** The players' own dice that the step has yet to use. */
  dice?: Roll[];
}

/** A step that waits. If it has `leave`, `question` asks for some, and `leave` is what it needs after that. */
export interface Pending extends Step {
  question: Question;
}

export type Answer = BareCommand & { reaction?: string; character?: string };

export function mustAnswerFirst({ rule, ship, gameMaster }: Question, path: string) {
  return notAllowed(rule, `${gameMaster ? 'The game master' : ship} must first answer with react or pass.`, path);
}

export const onlyGameMaster = (): Problem =>
  new Problem('forbidden', 'Only the game master may answer this.', { path: '/action' });

export function verdictOn(battle: Battle, { ship, gameMaster, rule }: Question, given: boolean): Happening {
  const who = gameMaster ? 'The game master' : shipNamed(battle, ship, '').name;
  return { ship, kind: given ? 'agreed' : 'refused', rule, text: `${who} ${given ? 'agrees' : 'refuses'}.` };
}

/** The id of the choice, or null for a pass. The game master's own answer may name any ship. */
export function choiceIn(answer: Answer, { rule, choices = [], ship, character, gameMaster }: Question): string | null {
  const { action } = answer;
  refuseUnread(answer, action, action === 'react' ? ['character', 'reaction'] : ['character'], rule);
  if (!gameMaster && answer.ship !== ship) throw notAllowed(rule, `The reaction is for ${ship} to decide.`, '/ship');
  if (!gameMaster && (answer.character ?? character) !== character)
    throw notAllowed(rule, `The reaction is for ${character ?? ship} to decide.`, '/character');
  const ids = choices.map((choice) => choice.id);
  return action === 'pass' ? null : oneOf('reaction', answer.reaction ?? ids[0] ?? '', ids, '/reaction');
}

export function answersTo({ question, leave }: Pending, catalog: Catalog): Option[] {
  const { ship, character, choices = [] } = question;
  const who = character === undefined ? { ship } : { ship, character };
  const option = (label: string, answer: Omit<Answer, 'ship'>) => optionFor(label, { ...who, ...answer }, catalog);
  // Leave is given in one way only, and a book without reactions has no `reaction` field.
  const reactions = choices.map(({ id, label }) => option(label, { action: 'react', ...(!leave && { reaction: id }) }));
  return [...reactions, option(leave ? 'Refuse' : 'Do not react', { action: 'pass' })];
}

const plain = (name: string): string => inWords(name).toLowerCase();

/** The figures that an option comes with are the book's own. */
function isOffered(action: Action, battle: Battle, ship: Combatant, command: BareCommand, ctx: Context): boolean {
  const sent = canonicalJson(command);
  const candidates = [...(action.candidates?.(battle, ship, ctx) ?? [])];
  return candidates.some((candidate) => canonicalJson(commandOf(ship, command.action, candidate)) === sent);
}

/** What a player's command must wait for: the game master's leave for figures of its own, and another ship's consent. */
export function leaveNeeded(
  { declared, turnRule: rule }: Combat,
  action: Action,
  battle: Battle,
  ship: Combatant,
  command: BareCommand,
  ctx: Context,
): Question[] {
  const questions: Question[] = [];
  const { ship: _key, action: id, ...fields } = command;
  const figures = Object.entries(fields).flatMap(([name, value]) =>
    declared.includes(name) && value !== false ? [name] : [],
  );
  if (figures.length > 0 && !isOffered(action, battle, ship, command, ctx)) {
    const text = `${ship.name} declares ${listed(figures.map(plain))} for ${plain(id)}, which the game master must allow.`;
    const given = Object.fromEntries(Object.entries(fields).map(([name, value]) => [plain(name), value]));
    const choices = [{ id: 'allow', label: `Allow ${plain(id)}: ${fieldsInWords(given, '; ')}` }];
    questions.push({ ship: ship.key, gameMaster: true, text, rule, choices });
  }
  const other = action.consentOf?.(battle, ship, command);
  if (other) {
    const text = `${ship.name} asks ${other.name} to agree to ${id}.`;
    questions.push({ ship: other.key, text, rule, choices: [{ id: 'agree', label: `Agree to ${id}` }] });
  }
  return questions;
}

import type { DiceChoice } from '../dice/dice.shapes';
import { GivenSource, rollerOf } from '../dice/given-source';
import type { PlayContext } from '../play-context';
import { Problem } from '../problem';
import type { Battlefield } from './battlefield';
import { Encounter } from './encounter';
import { warnOfFlaws } from './muster';
import type { BareCommand } from './setup.shapes';

export interface Opening {
  kind: 'start';
  commands?: BareCommand[];
  dice?: DiceChoice;
}

export interface CommandMove {
  kind: 'command';
  command: BareCommand;
  dice?: DiceChoice;
  /** For end-turn: the characters aboard who have a player. Left out, all who have a station. */
  players?: readonly string[];
}

/** One thing that is done to a battle once it has begun. */
export type Move =
  | CommandMove
  | { kind: 'autopilot'; ship: string; enabled: boolean }
  | { kind: 'undo'; toVersion: number }
  | { kind: 'finish' }
  | { kind: 'look' };

/** Problems point into the command at `path`, but those with the dice point beside it. */
export function playAt(path: string, play: () => void): void {
  try {
    play();
  } catch (error) {
    throw error instanceof Problem && !error.details.errors[0]?.path.startsWith('/dice') ? error.under(path) : error;
  }
}

function ownDice(choice: DiceChoice = {}): GivenSource | undefined {
  const roller = rollerOf(choice);
  return (choice.rolls ?? roller) && new GivenSource(choice.rolls ?? [], roller, 'own');
}

export function begin(field: Battlefield, { commands, dice = {} }: Opening, ctx: PlayContext): Encounter {
  const given = dice.rolls && new GivenSource(dice.rolls, rollerOf(dice) && ctx.dice.source, 'own');
  if (given) ctx.dice.source = given;
  const { designs, warnings } = field.ships(ctx.budget);
  for (const warning of warnings) ctx.warnings.add(warning);
  warnOfFlaws(field.combat, field.setup.ships, ctx);
  const encounter = Encounter.start(field.combat, field.setup, designs, ctx);
  commands?.forEach((command, index) => playAt(`/commands/${index}`, () => encounter.play(command)));
  given?.refuseLeftOvers();
  return encounter;
}

/** As the game master. */
export function make(encounter: Encounter, move: Move): void {
  const { combat, ctx } = encounter;
  const rule = combat.turnRule;
  switch (move.kind) {
    case 'command':
      playAt('/command', () => encounter.play(move.command, ownDice(move.dice), move.players));
      break;
    case 'autopilot':
      encounter.switchAutopilot(move.ship, move.enabled);
      break;
    case 'undo': {
      const { toVersion } = move;
      const text = `The game master rewinds the battle to version ${toVersion}.`;
      ctx.events?.add({ kind: 'undone', rule, text, data: { toVersion } });
      encounter.tellAll('last');
      break;
    }
    case 'finish':
      encounter.callOff();
      ctx.events?.add({ kind: 'finished', rule, text: 'The game master finishes the encounter.' });
  }
}

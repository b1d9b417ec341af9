// A player sees only what the ship's side sees. So nothing hidden decides whether their command is refused, their rolls
// serve only that ship, and figures of their own wait for the game master.
import { withoutGuesses } from '../catalog/known-homebrew';
import { refuseImpossible } from '../dice/given-source';
import { askForDice, spareDice } from './ask-for-dice';
import type { Combatant } from './battle';
import type { Battlefield } from './battlefield';
import { actionOf, ANSWERS, asSeenBy } from './commands';
import type { Encounter } from './encounter';
import { knownCatalogIn } from './known-catalog';
import { type CommandMove, playAt } from './move';
import { leaveNeeded, onlyGameMaster } from './pending';

export const DICE_DROPPED = 'Some of your rolls turned out not to be needed, and were dropped.';

/** Answers false where the command only said that somebody is done, and so had no use for dice. */
function run(field: Battlefield, encounter: Encounter, ship: Combatant, move: CommandMove): boolean {
  const { combat, battle, stepper, ctx } = encounter;
  const rolls = move.dice?.rolls;
  const seen = asSeenBy(ship, knownCatalogIn(field)(ship, move.command), ctx);
  const party = encounter.partyOf(ship, move.players);
  encounter.check(ship, move.command, seen);
  const command = party.commandDue(move.command);
  if (!command) return false;
  const action = actionOf(combat, command);
  const dice = rolls ? askForDice(combat, battle, action, command, rolls, seen) : [];
  const leave = leaveNeeded(combat, action, battle, ship, command, seen);
  if (!party.clearFor(command)) return false;
  stepper.carryOn(
    { command, byPlayer: true, leave, dice, rolls: [], answers: [] },
    withoutGuesses(command, ctx.catalog, seen.catalog),
  );
  return true;
}

function play(field: Battlefield, encounter: Encounter, move: CommandMove): void {
  const { stepper, ctx } = encounter;
  const { ship, command } = encounter.read(move.command);
  const rolls = move.dice?.rolls ?? [];
  const battleDice = ctx.dice.source;
  refuseImpossible(rolls);
  let isRun = true;
  if (ANSWERS.includes(command.action)) {
    if (encounter.question?.gameMaster) throw onlyGameMaster();
    stepper.answer(command, spareDice(rolls, ship));
  } else isRun = run(field, encounter, ship, { ...move, command });
  const { playersDice } = stepper;
  encounter.settle(battleDice);
  const isDropped = isRun
    ? playersDice?.unused.some((roll) => roll.ship === ship.key) && !encounter.question
    : rolls.length > 0;
  if (isDropped || rolls.some((roll) => (roll.ship ?? ship.key) !== ship.key)) ctx.warnings.add(DICE_DROPPED);
}

export const makeForPlayer = (field: Battlefield, encounter: Encounter, move: CommandMove): void =>
  playAt('/command', () => play(field, encounter, move));

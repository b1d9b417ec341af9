import { type D20Roll, d20Text, rollD20 } from '../../../core/dice/d20';
import { netAdvantage } from '../../../core/dice/dice';
import { isRunning } from '../../../core/encounter/timers';
import { inWords } from '../../../core/ids';
import { narrator } from '../../../core/narrator';
import type { SkyshipsContext } from '../../ship/context';
import { checksAtDisadvantage, failsChecks, whyHelpless, maneuverBonus } from '../../ship/handling';
import { type SkyshipsShip, spendRally } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';

export const SHAKEN_PENALTY = 4;

export const pilotingBonus = (ship: SkyshipsShip): number =>
  maneuverBonus(ship) + ship.checkBonus - (isRunning(ship.state.timers, 'shaken') ? SHAKEN_PENALTY : 0);

function rollManeuver(
  ship: SkyshipsShip,
  reason: string,
  extra: number,
  favoured: boolean,
  ctx: SkyshipsContext,
): D20Roll {
  const advantage = netAdvantage(favoured, ship.pilotHindered > 0 || checksAtDisadvantage(ship));
  return rollD20(ctx.dice.of(ship), reason, pilotingBonus(ship) + extra, advantage);
}

interface Result {
  success: boolean;
  /** Negative on a failure, except that a tied contest is lost by 0. */
  margin: number;
  /** 0 where nothing was rolled. */
  natural: number;
}

const AUTOMATIC_FAILURE: Result = { success: false, margin: -1, natural: 0 };
const AUTOMATIC_WIN: Result = { success: true, margin: 1, natural: 0 };

/** With `naturals`, a 20 succeeds and a 1 fails whatever the DC. `against` is the ship whose AC is the DC. */
export function check(
  ship: SkyshipsShip,
  command: SkyshipsCommand,
  bookDc: number,
  naturals: boolean,
  ctx: SkyshipsContext,
  against?: SkyshipsShip,
): Result {
  const { dc = bookDc, action } = command;
  const roll = failsChecks(ship) ? undefined : rollManeuver(ship, 'maneuver check', 0, spendRally(ship, command), ctx);
  const margin = roll ? roll.total - dc : -1;
  const natural = roll?.natural ?? 0;
  const success = naturals && (natural === 20 || natural === 1) ? natural === 20 : margin >= 0;
  narrator(ctx, ship)?.add({
    kind: 'check',
    rule: 'maneuver-check',
    text: `${ship.name} ${success ? 'passes' : 'fails'} its ${inWords(action)} check.`,
    detail: roll
      ? `The roll is ${d20Text(roll)} against DC ${dc}.`
      : `It fails without a roll, since ${whyHelpless(ship)}.`,
    target: against?.key,
  });
  return { success, margin, natural };
}

export function contest(
  ship: SkyshipsShip,
  other: SkyshipsShip,
  command: SkyshipsCommand,
  ctx: SkyshipsContext,
): Result {
  const told = narrator(ctx, ship);
  if (failsChecks(ship) || failsChecks(other)) {
    const result = failsChecks(ship) ? AUTOMATIC_FAILURE : AUTOMATIC_WIN;
    const loser = result.success ? other : ship;
    told?.add({
      kind: 'contest',
      rule: 'maneuver-check',
      text: `${loser.name} cannot maneuver, and loses the contest.`,
      target: other.key,
    });
    return result;
  }
  const mine = rollManeuver(ship, 'maneuver contest', ship.design.contestBonus, spendRally(ship, command), ctx);
  const theirs = rollManeuver(other, 'answer to a maneuver contest', other.design.contestBonus, false, ctx);
  const margin = mine.total - theirs.total;
  told?.add({
    kind: 'contest',
    rule: 'maneuver-check',
    text: `${ship.name} ${margin > 0 ? 'wins' : 'loses'} its ${inWords(command.action)} contest with ${other.name}.`,
    detail: `The rolls are ${d20Text(mine)} against ${d20Text(theirs)}.`,
    target: other.key,
  });
  return { success: margin > 0, margin, natural: mine.natural };
}

import { type Check, d20Text, rollCheck } from '../../../core/dice/d20';
import { startTimer } from '../../../core/encounter/timers';
import { narrator } from '../../../core/narrator';
import type { SkyshipsContext } from '../../ship/context';
import { pilotOf, type SkyshipsShipState } from '../../ship/state';
import type { Mark } from './damage';

const SHOCK_DC = 15;
const DEATH_SAVE_DC = 10;

/** A ship's own save. With nobody aboard there is no roll, and it fails. */
export function shipSave(
  ship: SkyshipsShipState,
  reason: string,
  dc: number,
  ctx: SkyshipsContext,
  extra = 0,
): Check | undefined {
  const { state } = ship;
  return state.standing > 0
    ? rollCheck(ctx.dice.of(ship), reason, state.crewLevel + state.defence + extra, dc)
    : undefined;
}

export const saveText = (save: Check | undefined, dc: number): string =>
  save ? `The save is ${d20Text(save)} against DC ${dc}.` : 'A ship without a crew cannot save.';

/** The save that follows a critical hit, and that a paralyzed pilot tries again. */
export function saveAgainstShock(ship: SkyshipsShipState, ctx: SkyshipsContext): void {
  const save = rollCheck(ctx.dice.of(ship), 'save against pilot shock', pilotOf(ship).conSaveBonus, SHOCK_DC);
  const still = ship.state.pilotState === 'paralyzed' ? 'still ' : '';
  ship.state.pilotState = save.success ? 'steering' : 'paralyzed';
  const told = narrator(ctx, ship);
  if (save.success)
    told?.add({
      kind: 'save',
      rule: 'Pilot Shock',
      text: `${ship.name}'s pilot masters the shock.`,
      detail: saveText(save, SHOCK_DC),
    });
  else {
    const text = `${ship.name}'s pilot is ${still}paralyzed by shock.`;
    told?.effect({ id: 'pilot-shock', text, dc: SHOCK_DC }, { rule: 'Pilot Shock', detail: saveText(save, SHOCK_DC) });
  }
}

/** Call it after a critical hit that cost the part at least a point. */
export function shockPilot({ ship, aim }: Mark, ctx: SkyshipsContext): void {
  const felt = (aim === 'hull' || aim === 'rigging') && !ship.design.body.monster;
  if (!ctx.inPlay || !felt || ship.state.pilotState !== 'steering') return;
  startTimer(ship.state.timers, 'pilot-paralyzed');
  saveAgainstShock(ship, ctx);
}

/** The roll that a ship at 0 hull points makes each round. */
export function deathSave(ship: SkyshipsShipState, ctx: SkyshipsContext): void {
  const { state, name } = ship;
  const roll = ctx.dice.d20('death save');
  if (roll >= DEATH_SAVE_DC) state.deathSuccesses++;
  else state.deathFailures++;
  state.crippledHelm = roll === 20 || state.deathSuccesses >= 3;
  state.poweredDown ||= state.deathFailures >= 3;
  narrator(ctx, ship)?.add({
    kind: 'death-save',
    rule: 'zero-hull',
    text: `${name} ${roll >= DEATH_SAVE_DC ? 'passes' : 'fails'} a death save${state.crippledHelm ? ', and is stable with a crippled helm' : ''}.`,
    detail: `The roll is ${roll}: ${state.deathSuccesses} passed and ${state.deathFailures} failed.`,
  });
}

import type { Ctx } from '../context';
import type { Fire, Vessel } from '../ship/vessel';
import { applyDamage, damageThrough, type Mark, markOn, partName } from './damage';
import { narrator } from './narrator';
import { saveText, shipSave } from './saves';
import { type HarmTally, isBurning, land } from './tally';

const FIRE_DC = 10;
const SPREAD_ROUND = 5;
const SPREAD_PERCENT = 50;

export const FIRES = [
  { field: 'hullFire', part: 'hull', other: 'rigging' },
  { field: 'riggingFire', part: 'rigging', other: 'hull' },
] as const;
type Seat = (typeof FIRES)[number];

const burning = (mark: Mark, amount: number, ctx: Ctx): number =>
  damageThrough(mark, [{ amount, type: 'fire' }], 'burning', ctx);

/** The step after fire damage: the part may catch, and then burns at once for 1d6 or a spell's ongoing damage. */
export function ignite(mark: Mark, tally: HarmTally, ctx: Ctx, ongoingDamage = 0): undefined {
  const { vessel, aim } = mark;
  const { ignition } = tally;
  tally.ignition = 'none';
  if (ignition === 'none' || tally.burning || (aim !== 'hull' && aim !== 'rigging') || vessel.design.body.monster)
    return;
  const save = ignition === 'certain' ? undefined : shipSave(vessel, 'save against catching fire', FIRE_DC, ctx);
  if (save?.success) {
    narrator(vessel, ctx)?.tell(
      'save',
      'Incendiary Attack',
      `${partName(mark)} does not catch.`,
      saveText(save, FIRE_DC),
    );
    return;
  }
  const damage = Math.max(ctx.dice.sum(1, 6, 'damage on catching fire'), ongoingDamage);
  tally.burning = true;
  if (ctx.inPlay) vessel.state[aim === 'hull' ? 'hullFire' : 'riggingFire'] = { damage, rounds: 1, spread: false };
  narrator(vessel, ctx)?.effect(
    { id: 'on-fire', text: `${partName(mark)} catches fire.`, amount: damage },
    'Incendiary Attack',
    `${ignition === 'certain' ? 'There is no save.' : saveText(save, FIRE_DC)} It burns for ${damage}.`,
  );
  land(mark, tally, burning(mark, damage, ctx), ctx);
}

/** True if the fire is out. */
function savesAgainst(vessel: Vessel, { field, part }: Seat, ctx: Ctx): boolean {
  const save = shipSave(vessel, 'save against burning', FIRE_DC, ctx);
  if (save?.success) vessel.state[field] = undefined;
  narrator(vessel, ctx)?.tell(
    save?.success ? 'fire-out' : 'burning',
    'burning',
    `The fire in ${vessel.name}'s ${part} ${save?.success ? 'goes out' : 'burns on'}.`,
    saveText(save, FIRE_DC),
  );
  return save?.success ?? false;
}

function maySpread(vessel: Vessel, fire: Fire, { other }: Seat, ctx: Ctx): void {
  if (fire.rounds !== SPREAD_ROUND || fire.spread || isBurning(vessel.state, other)) return;
  const roll = ctx.dice.sum(1, 100, 'spread of fire');
  fire.spread = roll <= SPREAD_PERCENT;
  const text = `The fire ${fire.spread ? 'spreads' : 'does not spread'} to ${vessel.name}'s ${other}.`;
  narrator(vessel, ctx)?.tell(fire.spread ? 'fire-spreads' : 'burning', 'fire-spread', text, `The d100 is ${roll}.`);
}

export const isOnFire = ({ state }: Vessel): boolean => state.hullFire !== undefined || state.riggingFire !== undefined;

/** One round of every fire aboard. */
export function burn(vessel: Vessel, ctx: Ctx): void {
  for (const seat of FIRES) {
    const fire = vessel.state[seat.field];
    if (!fire || savesAgainst(vessel, seat, ctx)) continue;
    fire.rounds++;
    fire.damage += 2;
    maySpread(vessel, fire, seat, ctx);
    for (const part of fire.spread ? [seat.part, seat.other] : [seat.part]) {
      const mark = markOn(vessel, part);
      applyDamage(mark, burning(mark, fire.damage, ctx), ctx);
    }
  }
}

/** An extra save against each fire, whose failure costs nothing. */
export function douse(vessel: Vessel, ctx: Ctx): void {
  for (const seat of FIRES) if (vessel.state[seat.field]) savesAgainst(vessel, seat, ctx);
}

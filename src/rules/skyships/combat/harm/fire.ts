import { startTimer } from '../../../core/encounter/timers';
import { narrator } from '../../../core/narrator';
import type { SkyshipsContext } from '../../ship/context';
import { MOST_FIRE } from '../../ship/ship.shapes';
import type { Fire, SkyshipsShipState } from '../../ship/state';
import { applyDamage, type Mark, markOn, partName } from './damage';
import { damageThrough } from './defences';
import { saveText, shipSave } from './saves';
import { type HarmTally, isBurning, land } from './tally';

const FIRE_DC = 10;
export const SPREAD_ROUND = 5;
const SPREAD_PERCENT = 50;

export const HULL_FIRE = { id: 'hull-on-fire', field: 'hullFire', part: 'hull', other: 'rigging' } as const;
export const RIGGING_FIRE = { id: 'rigging-on-fire', field: 'riggingFire', part: 'rigging', other: 'hull' } as const;
export const FIRES = [HULL_FIRE, RIGGING_FIRE] as const;

/** Where a fire began. */
export type Seat = (typeof FIRES)[number];

export function lightFire({ state }: SkyshipsShipState, { id, field }: Seat, damage: number): void {
  state[field] = { damage, rounds: 1, spread: false };
  startTimer(state.timers, id);
}

const burning = (mark: Mark, amount: number, ctx: SkyshipsContext): number =>
  damageThrough(mark, [{ amount, type: 'fire' }], 'burning', ctx);

/** The step after fire damage: the part may catch, and then burns at once for 1d6 or a spell's ongoing damage. */
export function ignite(mark: Mark, tally: HarmTally, ctx: SkyshipsContext, ongoingDamage = 0): undefined {
  const { ship, aim } = mark;
  const { ignition } = tally;
  tally.ignition = 'none';
  if (ignition === 'none' || tally.burning || (aim !== 'hull' && aim !== 'rigging') || ship.design.body.monster) return;
  const save = ignition === 'certain' ? undefined : shipSave(ship, 'save against catching fire', FIRE_DC, ctx);
  if (save?.success) {
    narrator(ctx, ship)?.add({
      kind: 'save',
      rule: 'Incendiary Attack',
      text: `${partName(mark)} does not catch.`,
      detail: saveText(save, FIRE_DC),
    });
    return;
  }
  const damage = Math.max(ctx.dice.sum(1, 6, 'damage on catching fire'), ongoingDamage);
  tally.burning = true;
  if (ctx.inPlay) lightFire(ship, aim === 'hull' ? HULL_FIRE : RIGGING_FIRE, damage);
  narrator(ctx, ship)?.effect(
    { id: 'on-fire', text: `${partName(mark)} catches fire.`, amount: damage },
    {
      rule: 'Incendiary Attack',
      detail: `${ignition === 'certain' ? 'There is no save.' : saveText(save, FIRE_DC)} It burns for ${damage}.`,
    },
  );
  land(mark, tally, burning(mark, damage, ctx), ctx);
}

/** True if the fire is out. */
function savesAgainst(ship: SkyshipsShipState, { field, part }: Seat, ctx: SkyshipsContext): boolean {
  const save = shipSave(ship, 'save against burning', FIRE_DC, ctx);
  if (save?.success) ship.state[field] = undefined;
  narrator(ctx, ship)?.add({
    kind: save?.success ? 'fire-out' : 'burning',
    rule: 'burning',
    text: `The fire in ${ship.name}'s ${part} ${save?.success ? 'goes out' : 'burns on'}.`,
    detail: saveText(save, FIRE_DC),
  });
  return save?.success ?? false;
}

function maySpread(ship: SkyshipsShipState, fire: Fire, { other }: Seat, ctx: SkyshipsContext): void {
  if (fire.rounds !== SPREAD_ROUND || fire.spread || isBurning(ship.state, other)) return;
  const roll = ctx.dice.sum(1, 100, 'spread of fire');
  fire.spread = roll <= SPREAD_PERCENT;
  const text = `The fire ${fire.spread ? 'spreads' : 'does not spread'} to ${ship.name}'s ${other}.`;
  narrator(ctx, ship)?.add({
    kind: fire.spread ? 'fire-spreads' : 'burning',
    rule: 'fire-spread',
    text,
    detail: `The d100 is ${roll}.`,
  });
}

export const isOnFire = ({ state }: SkyshipsShipState): boolean =>
  state.hullFire !== undefined || state.riggingFire !== undefined;

/** One round of the fire that began there, if there is one. */
export function burnAt(ship: SkyshipsShipState, seat: Seat, ctx: SkyshipsContext): void {
  const fire = ship.state[seat.field];
  if (!fire || savesAgainst(ship, seat, ctx)) return;
  fire.rounds = Math.min(MOST_FIRE, fire.rounds + 1);
  fire.damage = Math.min(MOST_FIRE, fire.damage + 2);
  maySpread(ship, fire, seat, ctx);
  for (const part of fire.spread ? [seat.part, seat.other] : [seat.part]) {
    const mark = markOn(ship, part);
    applyDamage(mark, burning(mark, fire.damage, ctx), ctx);
  }
}

/** One round of every fire aboard. */
export function burn(ship: SkyshipsShipState, ctx: SkyshipsContext): void {
  for (const seat of FIRES) burnAt(ship, seat, ctx);
}

/** An extra save against each fire, whose failure costs nothing. */
export function douse(ship: SkyshipsShipState, ctx: SkyshipsContext): void {
  for (const seat of FIRES) if (ship.state[seat.field]) savesAgainst(ship, seat, ctx);
}

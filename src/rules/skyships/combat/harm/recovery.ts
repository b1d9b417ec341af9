import { narrator } from '../../../core/narrator';
import { counted } from '../../../core/words';
import type { SkyshipsContext } from '../../ship/context';
import type { SpeedMode } from '../../ship/handling';
import { muster, type SkyshipsShipState } from '../../ship/state';

/** After a battle some of the fallen turn out to live. Gives the hit points that come back. */
export function recoverCasualties(
  ship: SkyshipsShipState,
  lostHp: number,
  won: boolean,
  ctx: SkyshipsContext,
  where: SpeedMode = 'tactical',
): number {
  const { design, state, name } = ship;
  const told = narrator(ctx, ship);
  // A dead helm dooms the fallen unless the ship floats.
  if (state.poweredDown && (where !== 'water' || state.hp === 0)) {
    told?.add({
      kind: 'recovery',
      rule: 'Recovering Casualties',
      text: `With its helm dead, none of ${name}'s fallen recover.`,
    });
    return 0;
  }
  const percent = won ? 50 : 25;
  const recovered = Math.floor((lostHp * percent) / 100);
  const before = state.standing;
  state.crewDamage -= recovered;
  muster(design, state);
  told?.add({
    kind: 'recovery',
    rule: 'recovery',
    text: `${name} tends its casualties.`,
    detail: `${percent}% of ${lostHp} lost hit points is ${recovered}, which brings back ${state.standing > before ? counted(state.standing - before, 'hand') : 'nobody'}.`,
  });
  return recovered;
}

import { isEnemy, knockOut } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { FEET_PER_MILE } from '../../../core/units';
import { counted } from '../../../core/words';
import type { SkyshipsContext } from '../../ship/context';
import { CLEARANCE_FT, type SpeedMode } from '../../ship/handling';
import { modeChangeRounds, refuseDrive } from '../../ship/modes';
import {
  COMBAT_RANGE_FT,
  levelFt,
  rangeFt,
  setLevelFt,
  type SkyshipsBattle,
  type SkyshipsShip,
  unitOf,
} from '../battle';
import { speedFt } from './motion';

const RULE = 'Evasion and Pursuit';
const OUT_OF_SIGHT_FT = 100 * FEET_PER_MILE;

const FASTER = { water: 'air', air: 'tactical', tactical: 'cruising' } as const satisfies Record<SpeedMode, string>;

/** The range to the nearest enemy. A gap that has passed 0 in a chase stays negative. */
function clearanceFt(battle: SkyshipsBattle, ship: SkyshipsShip): number {
  let least = Infinity;
  for (const other of battle.ships) {
    if (isEnemy(ship, other))
      least = Math.min(least, levelFt(battle, ship, other) < 0 ? 0 : rangeFt(battle, ship, other));
  }
  return least;
}

export function refuseSwitch(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): Refusal | undefined {
  const drive = FASTER[ship.speedMode];
  const field = 'switchMode';
  if (!battle.chasing)
    return { rule: RULE, message: 'A helm changes mode only in a chase. Back off past 600 feet.', field };
  if (ship.switchRounds > 0)
    return { rule: 'mode-change', message: 'The helm is already switching. Leave switchMode out.', field };
  if (drive === 'cruising' && clearanceFt(battle, ship) < CLEARANCE_FT) {
    return { rule: 'chase-round', message: 'Cruising needs 32,000 feet of clear space. Open the gap first.', field };
  }
  for (const member of unitOf(battle, ship)) {
    const refusal = refuseDrive(member, drive, ctx);
    if (refusal) return { ...refusal, field };
  }
  return undefined;
}

export function beginSwitch(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): void {
  const drive = FASTER[ship.speedMode];
  const climb = drive === 'tactical' ? Math.ceil(CLEARANCE_FT / speedFt(battle, ship, ctx)) : 0;
  const rounds = modeChangeRounds(drive, ctx);
  ship.switchRounds = climb + rounds;
  narrator(ctx, ship)?.add({
    kind: 'switch',
    rule: 'mode-change',
    text: `${ship.name} starts to switch to the ${drive} mode.`,
    detail: `It takes 1d8 = ${counted(rounds, 'round')}${climb > 0 ? `, after ${climb} to climb out of the air` : ''}.`,
  });
}

/** True if the ship has reached cruising speed. */
function goOnSwitching(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): boolean {
  if (ship.switchRounds === 0 || --ship.switchRounds > 0) return false;
  const drive = FASTER[ship.speedMode];
  const blocked = drive === 'cruising' && clearanceFt(battle, ship) < CLEARANCE_FT;
  const text = blocked ? 'is too close to an enemy to cruise' : `is now in the ${drive} mode`;
  narrator(ctx, ship)?.add({ kind: 'switch', rule: 'chase-round', text: `${ship.name} ${text}.` });
  if (drive === 'cruising') return !blocked;
  for (const member of unitOf(battle, ship)) member.speedMode = drive;
  return false;
}

function changePhase(battle: SkyshipsBattle, chasing: boolean, ctx: SkyshipsContext): void {
  battle.chasing = chasing;
  for (const ship of battle.ships) {
    ship.switchRounds = 0;
    ship.lastChangeFt = Math.sign(ship.lastChangeFt) * speedFt(battle, ship, ctx) || 0;
  }
  const text = chasing
    ? 'The bubbles part, and the battle becomes a chase.'
    : 'The bubbles join, and combat opens at 600 feet.';
  ctx.events?.add({ kind: chasing ? 'chase' : 'combat', rule: chasing ? 'move-timing' : 'chase-round', text });
  if (!ctx.events) ctx.trace?.add(RULE, text);
}

function anyInContact(battle: SkyshipsBattle): boolean {
  for (const ship of battle.ships)
    if (ship.out === undefined && clearanceFt(battle, ship) <= COMBAT_RANGE_FT) return true;
  return false;
}

/** As a round ends: combat may become a chase, and a chase may end in combat or in an escape. */
export function measureGaps(battle: SkyshipsBattle, ctx: SkyshipsContext): void {
  const contact = anyInContact(battle);
  if (!battle.chasing) {
    if (!contact) changePhase(battle, true, ctx);
    return;
  }
  if (contact) {
    for (const a of battle.ships) {
      for (const b of battle.ships) {
        if (!isEnemy(a, b) || (levelFt(battle, a, b) >= 0 && rangeFt(battle, a, b) > COMBAT_RANGE_FT)) continue;
        setLevelFt(battle, a, b, Math.sqrt(Math.max(0, COMBAT_RANGE_FT ** 2 - (a.heightFt - b.heightFt) ** 2)));
      }
    }
    changePhase(battle, false, ctx);
    return;
  }
  const gone = battle.ships.filter(
    (ship) =>
      ship.out === undefined &&
      (goOnSwitching(battle, ship, ctx) || (ship.lastChangeFt > 0 && clearanceFt(battle, ship) > OUT_OF_SIGHT_FT)),
  );
  for (const ship of gone.flatMap((lead) => unitOf(battle, lead))) knockOut(battle, ship, 'escaped', RULE, ctx);
}

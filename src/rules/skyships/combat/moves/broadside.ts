import { isEnemy } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { inStock } from '../../../core/ship/totals';
import type { SkyshipsContext } from '../../ship/context';
import type { SiegeEngine } from '../../ship/design';
import { engineAt } from '../../ship/state';
import type { BroadsideCheck } from '../attacks/aiming';
import { refuseBowRange } from '../attacks/archery';
import { inRange } from '../attacks/siege';
import { refuseAngle, STEEP_DEGREES } from '../attacks/strike';
import { angleTo, rangeFt, type Readied, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import { ammunitionOf, fireEngine, isReady, loose } from '../firing';
import { markOn } from '../harm/damage';
import { inDeckFight } from '../holds';
import { check } from './checks';
import type { Maneuver } from './maneuvers';

const FEWEST_ENGINES = 2;

function bearing(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  { engines }: Readied,
): SiegeEngine[] {
  const range = rangeFt(battle, ship, target);
  if (angleTo(battle, ship, target) > STEEP_DEGREES) return [];
  return ship.design.engines.filter((engine) => engines.includes(engine.index) && inRange(engine, range));
}

function release(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  readied: Readied,
  ctx: SkyshipsContext,
  broadside?: BroadsideCheck,
): void {
  const { command, archers, fiery } = readied;
  const target = battle.ships[readied.target];
  if (!target || !isEnemy(ship, target) || inDeckFight(battle, ship, target)) return;
  const ammunition = ammunitionOf(command, ctx);
  const engines = bearing(battle, ship, target, readied);
  for (const engine of engines) {
    const loaded = !ammunition || inStock(ship.state.shots, ammunition.id) > 0;
    if (loaded && engineAt(ship.state, engine.index).hp > 0)
      fireEngine(battle, ship, engine, target, command, ctx, broadside);
  }
  if (archers > 0 && angleTo(battle, ship, target) < 90 && !refuseBowRange(ship, fiery, rangeFt(battle, ship, target)))
    loose(battle, ship, archers, fiery, target, command, ctx);
  else if (engines.length === 0) {
    narrator(ctx, ship)?.add({
      kind: 'hold-fire',
      rule: 'Skyship Ready Action',
      text: `${ship.name}'s readied attack is out of range, and is held.`,
    });
  }
}

export function releaseReadied(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): void {
  if (ship.readied.length === 0) return;
  for (const readied of ship.readied) release(battle, ship, readied, ctx);
  ship.readied = [];
}

/** What was readied at the target; if no engine was, every loaded one, at the hull. */
function battery(ship: SkyshipsShip, target: SkyshipsShip): Readied[] {
  const readied = ship.readied.filter((one) => one.target === target.index && one.engines.length > 0);
  if (readied.length > 0 || ship.state.braced) return readied;
  const engines = ship.design.engines.filter((engine) => isReady(ship, engine));
  const command = { ship: ship.key, action: 'broadside' };
  return [{ command, target: target.index, engines: engines.map(({ index }) => index), archers: 0, fiery: false }];
}

const linedUp = (
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  shots: readonly Readied[],
): boolean => shots.flatMap((readied) => bearing(battle, ship, target, readied)).length >= FEWEST_ENGINES;

export function refuseBroadside(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip): Refusal | undefined {
  if (linedUp(battle, ship, target, battery(ship, target))) return refuseAngle(markOn(target, 'hull'), true, {});
  return {
    rule: 'broadside',
    message: 'A broadside needs two engines that are loaded and in range. Close, or wait for them.',
  };
}

export const broadside: Maneuver = (battle, ship, target, command, ctx) => {
  const shots = battery(ship, target);
  ship.lastChangeFt = 0;
  if (!linedUp(battle, ship, target, shots)) {
    narrator(ctx, ship)?.add({
      kind: 'check',
      rule: 'broadside',
      text: `${ship.name} has too few engines left for a broadside.`,
    });
    return;
  }
  const { success } = check(ship, command, 15, false, ctx);
  ship.readied = ship.readied.filter((one) => !shots.includes(one));
  if (success || !command.holdFire)
    for (const readied of shots) release(battle, ship, readied, ctx, success ? 'passed' : 'failed');
};

import { sumOf } from '../../core/numbers';
import { inStock } from '../../core/ship/totals';
import type { NavalAmmunition } from '../data/entry.shapes';
import { cycleRounds, type EngineKind, isUsualShot, type SiegeEngine, stockFor } from '../ship/engines';
import { spareHands } from '../ship/stats';
import { isMasked } from './attacks/shot';
import type { NavalBattle, NavalShip } from './battle';
import { ARC, ARCS_FROM } from './sailing/grid';

export const isStanding = (ship: NavalShip, { index }: SiegeEngine): boolean => (ship.engineHp[index] ?? 0) > 0;

export const isLoaded = (battle: NavalBattle, ship: NavalShip, engine: SiegeEngine): boolean =>
  (ship.readyRound[engine.index] ?? 0) <= battle.round && isStanding(ship, engine);

export function hasLoaded(battle: NavalBattle, ship: NavalShip): boolean {
  for (const engine of ship.design.engines) if (isLoaded(battle, ship, engine)) return true;
  return false;
}

/** The hands left over from working the ship, which takes none in a turn that it spends at rest. */
const handsOffDuty = ({ turn }: NavalBattle, ship: NavalShip): number =>
  ship.speedFt > 0 || turn.crewWorked ? spareHands(ship) : ship.crew;

/** Those of them who are neither reloading nor helping the pilot. */
export function freeHands(battle: NavalBattle, ship: NavalShip): number {
  let hands = handsOffDuty(battle, ship) - (battle.turn.handHelps ? 1 : 0);
  for (const engine of ship.design.engines) {
    if ((ship.readyRound[engine.index] ?? 0) > battle.round && isStanding(ship, engine))
      hands -= ship.reloadHands[engine.index] ?? 0;
  }
  return Math.max(0, hands);
}

/** The usual shot is unlimited unless the ship lists it. Any other must be listed. */
export function shotsLeft({ stock, design }: NavalShip, kind: EngineKind, shot: NavalAmmunition | undefined): number {
  const rows = design.ammunition.length === 0 ? design.ammunition : stockFor(design.ammunition, kind, shot);
  if (rows.length === 0) return !shot || isUsualShot(kind, shot) ? Infinity : 0;
  return sumOf([...new Set(rows.map(({ entry }) => entry.id))], (id) => inStock(stock, id));
}

/** Of these engines, those of one kind that can fire into the arcs now: no more than `most`, nor than there are hands for. */
export function readyEngines(
  battle: NavalBattle,
  ship: NavalShip,
  engines: readonly SiegeEngine[],
  kind: EngineKind,
  arcs: number,
  most: number,
): SiegeEngine[] {
  const ready: SiegeEngine[] = [];
  for (const engine of engines) {
    if (
      engine.kind === kind &&
      isLoaded(battle, ship, engine) &&
      ARCS_FROM[engine.place] & arcs &&
      !isMasked(ship, engine)
    )
      ready.push(engine);
  }
  if (ready.length === 0) return ready;
  const manned = kind.crew === 0 ? Infinity : Math.ceil(freeHands(battle, ship) / kind.crew);
  const allowed = Math.min(most, manned);
  return allowed < ready.length ? ready.slice(0, allowed) : ready;
}

/** The same for a broadside, from whichever side has more. */
export function readyBroadside(
  battle: NavalBattle,
  ship: NavalShip,
  engines: readonly SiegeEngine[],
  kind: EngineKind,
  arcs: number,
  most: number,
): SiegeEngine[] {
  const port = arcs & ARC.port ? readyEngines(battle, ship, engines, kind, ARC.port, most) : [];
  const starboard = arcs & ARC.starboard ? readyEngines(battle, ship, engines, kind, ARC.starboard, most) : [];
  return starboard.length > port.length ? starboard : port;
}

/** Spends the shot, and sets as many hands to reloading each engine as can be spared. */
export function discharge(
  battle: NavalBattle,
  ship: NavalShip,
  engines: readonly SiegeEngine[],
  ammunition: NavalAmmunition | undefined,
): void {
  let free = freeHands(battle, ship);
  for (const { index, kind } of engines) {
    const hands = Math.min(free, kind.crew);
    free -= hands;
    ship.handsBusy += hands;
    ship.reloadHands[index] = hands;
    ship.readyRound[index] = battle.round + cycleRounds(kind, hands);
    if (ship.design.ammunition.length === 0) continue;
    const drawn = stockFor(ship.design.ammunition, kind, ammunition).find(
      ({ entry }) => inStock(ship.stock, entry.id) > 0,
    );
    if (drawn) ship.stock[drawn.entry.id] = inStock(ship.stock, drawn.entry.id) - 1;
  }
}

/** Nobody both sails and reloads: an engine whose hands have gone to work the ship loses the round. */
export function stallReloading(battle: NavalBattle, ship: NavalShip): void {
  let hands = handsOffDuty(battle, ship);
  if (hands >= ship.design.engineCrew) return;
  for (const engine of ship.design.engines) {
    const { index } = engine;
    const readyRound = ship.readyRound[index] ?? 0;
    const reloading = ship.reloadHands[index] ?? 0;
    if (readyRound <= battle.round || reloading === 0 || !isStanding(ship, engine)) continue;
    if (hands <= 0) ship.readyRound[index] = readyRound + 1;
    hands -= reloading;
  }
}

import { chanceToPass } from '../../../core/captains/estimates';
import type { NavalContext } from '../../data/catalog';
import type { NavalAmmunition } from '../../data/entry.shapes';
import { SQUARE_FT } from '../../data/terms';
import { canFire, type EngineKind, payloadOf } from '../../ship/engines';
import { hasHelm } from '../../ship/stats';
import { inRange } from '../attacks/shot';
import { readyBroadside, readyEngines, shotsLeft } from '../batteries';
import type { NavalBattle, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { isRefusal, markOn } from '../harm/mark';
import { arcsHolding, distance } from '../sailing/grid';
import { hullDamageOf, type Matchup } from './appraisal';
import { bestAim, type ShotAim } from './strategy';

const SHOT_AIMS: readonly ShotAim[] = ['hull', 'helm', 'weapon', 'crew'];
/** What a fire costs a ship in all: some rounds of burning, and the turns spent on it. */
const WORTH_OF_A_FIRE = 35;
/** Below this much hull damage a hit, an engine does better against people. */
const WORTHWHILE_DAMAGE = 1;

/** What a volley of so many does to a hull, the chance of a fire included. */
function volleyWorth(
  kind: EngineKind,
  shot: NavalAmmunition | undefined,
  count: number,
  target: NavalShip,
  { seen }: Matchup,
): number {
  const payload = shot?.damage ? payloadOf(shot.damage) : kind.payload;
  const damage = count * hullDamageOf(payload, seen, shot?.ignoresThreshold ? 0 : undefined);
  const mayCatch = !target.onFire && !target.design.creature && payload.some(({ type }) => type === 'fire');
  return damage + (mayCatch ? WORTH_OF_A_FIRE * (1 - chanceToPass(seen.hull.saveBonus, damage)) : 0);
}

/** Special shot where it is worth more against the hull than the usual kind, or where that has run out. */
function bestShot(ship: NavalShip, kind: EngineKind, count: number, aim: ShotAim, target: NavalShip, matchup: Matchup) {
  const hasUsual = shotsLeft(ship, kind, undefined) > 0;
  if (hasUsual && aim !== 'hull') return undefined;
  let best: NavalAmmunition | undefined;
  let most = hasUsual ? volleyWorth(kind, undefined, count, target, matchup) : 0;
  for (const { entry } of ship.design.ammunition) {
    if (!entry.damage || !canFire(kind, entry) || shotsLeft(ship, kind, entry) === 0) continue;
    const worth = volleyWorth(kind, entry, count, target, matchup);
    if (worth > most) [best, most] = [entry, worth];
  }
  return best;
}

function aimFor(
  battle: NavalBattle,
  ship: NavalShip,
  target: NavalShip,
  matchup: Matchup,
  kind: EngineKind,
  ctx: NavalContext,
): ShotAim {
  if (target.design.creature) return 'hull';
  const ordered =
    ship.stance && SHOT_AIMS.find((aim) => aim === ship.stance?.aim && (aim !== 'helm' || hasHelm(target)));
  let aim = ordered ?? (ship.skill === 'green' ? 'hull' : bestAim(battle, ship, target, matchup));
  if (aim === 'hull' && hullDamageOf(kind.payload, matchup.seen) < WORTHWHILE_DAMAGE) aim = 'crew';
  return aim === 'hull' || ctx.hides(target) || !isRefusal(markOn(target, { aim }, ctx)) ? aim : 'hull';
}

/** The next volley that bears. With `mayClose`, shots at small marks wait for the move to shorten a long range. */
export function chooseShot(
  battle: NavalBattle,
  ship: NavalShip,
  target: NavalShip,
  matchup: Matchup,
  mayClose: boolean,
  ctx: NavalContext,
): NavalCommand | undefined {
  const { kinds, engines, ammunition } = ship.design;
  const rangeFt = distance(ship, target) * SQUARE_FT;
  const arcs = arcsHolding(ship, target);
  for (const kind of kinds) {
    if (kind.payload.length === 0 || !inRange(kind, rangeFt)) continue;
    const bearing = readyEngines(battle, ship, engines, kind, arcs, Infinity).length;
    if (bearing === 0) continue;
    const aim = aimFor(battle, ship, target, matchup, kind, ctx);
    if (mayClose && aim !== 'hull' && rangeFt > kind.normalFt && rangeFt <= kind.normalFt + ship.speedFt + SQUARE_FT)
      continue;
    const shot = ammunition.length > 0 ? bestShot(ship, kind, bearing, aim, target, matchup) : undefined;
    const shots = shotsLeft(ship, kind, shot);
    if (shots === 0) continue;
    const together =
      aim === 'hull' &&
      bearing > 1 &&
      !kind.entry.save &&
      !kind.natural &&
      readyBroadside(battle, ship, engines, kind, arcs, shots).length > 1;
    return {
      ship: ship.key,
      action: together ? 'broadside' : 'attack',
      target: target.key,
      weapon: kind.entry.id,
      ammunition: shot?.id,
      aim: aim === 'hull' ? undefined : aim,
    };
  }
  return undefined;
}

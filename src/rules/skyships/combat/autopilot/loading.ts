import { meanOf } from '../../../core/dice/expression';
import { wantsToFlee } from '../../../core/encounter/battle';
import { sumOf } from '../../../core/numbers';
import { inStock } from '../../../core/ship/totals';
import type { SkyshipsAmmunition } from '../../data/ammunition';
import type { SkyshipsContext } from '../../ship/context';
import { damageRolls, type SiegeEngine } from '../../ship/design';
import { crewState } from '../../ship/state';
import { fitsEngine } from '../attacks/siege';
import { deckShareWithin } from '../attacks/splash';
import type { SkyshipsShip } from '../battle';
import { type Part, PARTS } from '../harm/damage';
import { isBurning } from '../harm/tally';
import { hullDamageOf, matchupOf } from './appraisal';
import { Exchange } from './exchange';
import type { Foe } from './foe';

/** Below this much hull damage a hit, a green captain turns an engine on the crew. */
const WORTHWHILE_DAMAGE = 2;
/** What a fire deals before it is put out. */
const BURNING = 7;
/** Dear shot is kept unless it does this many times what plain shot would. */
const WORTH_THE_PRICE = 1.3;

/** Where an engine is aimed, and with what if not plain shot. */
interface Load {
  aim: Part;
  shot?: SkyshipsAmmunition;
}

/** Sails are worth shooting at when either ship is running from the other. A step back for a ram is not running, and a veteran sees that a drift is not. */
export function wantsSailsDown(ship: SkyshipsShip, foe: Foe): boolean {
  if (foe.design.body.monster || foe.isHelpless) return false;
  const { lastChangeFt, rammed, index } = foe.ship;
  const seeksRun = rammed === ship.index || ship.rammed === index;
  const drifts = ship.skill !== 'green' && crewState(foe.ship) === 'undercrewed';
  const isRunning = lastChangeFt > 0 && !seeksRun && !drifts;
  return wantsToFlee(ship, ship.state.hp) || ship.stance?.aim === 'rigging' || isRunning;
}

/** The uses of special shot that need no sums. */
function plainUseFor({ ignites, riggingMultiplier = 1, smokeFt }: SkyshipsAmmunition, ship: SkyshipsShip, foe: Foe) {
  const { state } = foe.ship;
  if (ignites) return ship.skill !== 'green' || foe.isHulk || isBurning(state, 'hull') ? undefined : 'hull';
  if (riggingMultiplier > 1) return wantsSailsDown(ship, foe) ? 'rigging' : undefined;
  return smokeFt && !state.smoke && wantsToFlee(ship, ship.state.hp) ? 'hull' : undefined;
}

/** What special shot is worth at the hull and at the crew. On deck it splashes, and fire burns the hull as well. */
function worthOfShot(
  shot: SkyshipsAmmunition,
  engine: SiegeEngine,
  foe: Foe,
  exchange: Exchange,
  ctx: SkyshipsContext,
) {
  const { damage, structureDamage, rollMultiplier = 1, creaturesOnly, ignoresThreshold, ignites, splashFt } = shot;
  const rolls = damage ? damageRolls(damage) : engine.damage;
  const mean = rollMultiplier * sumOf(rolls, ({ dice }) => meanOf(dice));
  const { design, standing, ship } = foe;
  const struck = structureDamage ? damageRolls(structureDamage) : rolls;
  const blow = ignoresThreshold ? mean : rollMultiplier * hullDamageOf(struck, design, ctx);
  const burning = ignites && !design.body.monster && !isBurning(ship.state, 'hull') ? BURNING : 0;
  const toHull = (creaturesOnly && !design.body.monster ? 0 : blow + burning) * exchange.hullWorth;
  const splash = splashFt && standing > 0 ? (standing * deckShareWithin(design.body, splashFt) * mean) / 2 : 0;
  return {
    hull: toHull * exchange.hullChance,
    crew: standing === 0 ? 0 : ((mean + splash) * exchange.crewWorth + (ignites ? toHull : 0)) * exchange.crewChance,
  };
}

function greenAim(ship: SkyshipsShip, { index }: SiegeEngine, foe: Foe, ctx: SkyshipsContext): Part {
  const damage = matchupOf(ship, foe, ctx).hullDamage[index] ?? 0;
  return foe.isHulk || damage < WORTHWHILE_DAMAGE ? 'crew' : 'hull';
}

/** `isSure` is for a shot at normal range, the only kind that is worth special shot. */
export function chooseLoad(
  ship: SkyshipsShip,
  engine: SiegeEngine,
  foe: Foe,
  isSure: boolean,
  ctx: SkyshipsContext,
): Load {
  const exchange = ship.skill === 'green' ? undefined : new Exchange(ship, foe, ctx);
  const atHull = exchange?.atHull(engine.index) ?? 0;
  const atCrew = exchange?.atCrew(engine.index) ?? 0;
  const ordered = ship.stance && PARTS.find((part) => part === ship.stance?.aim && part !== 'weapon');
  const usual = exchange ? (atCrew > atHull ? 'crew' : 'hull') : greenAim(ship, engine, foe, ctx);
  let aim = ordered ?? (ship.tactics === 'board' ? 'crew' : usual);
  if (foe.standing === 0 && (aim === 'crew' || foe.isHulk)) aim = foe.isHulk ? 'helm' : 'hull';
  const isBarred = aim !== 'rigging' && ctx.houseRules.is('siege-crew-target', 'forbidden');
  const load: Load = { aim: isBarred || foe.design.body.monster ? 'hull' : aim };
  if (!isSure) return load;
  let most = WORTH_THE_PRICE * Math.max(atHull, atCrew);
  for (const { entry: shot } of ship.design.ammunition) {
    if (inStock(ship.state.shots, shot.id) === 0 || !fitsEngine(shot, engine)) continue;
    const use = plainUseFor(shot, ship, foe);
    if (use) return { aim: use, shot };
    if (!exchange) continue;
    const { hull, crew } = worthOfShot(shot, engine, foe, exchange, ctx);
    if (Math.max(hull, crew) <= most) continue;
    most = Math.max(hull, crew);
    Object.assign(load, { aim: crew > hull ? 'crew' : 'hull', shot });
  }
  return load;
}

import type { PlannedShots, Refusal } from '../../core/encounter/combat';
import { narrator } from '../../core/narrator';
import { extended } from '../../core/objects';
import { weaponsNamed } from '../../core/ship/fittings';
import { inStock } from '../../core/ship/totals';
import { counted } from '../../core/words';
import type { SkyshipsAmmunition } from '../data/ammunition';
import type { SkyshipsContext } from '../ship/context';
import type { SiegeEngine } from '../ship/design';
import { isCrewStunned } from '../ship/handling';
import { engineAt } from '../ship/state';
import type { BroadsideCheck, Circumstances } from './attacks/aiming';
import { volley } from './attacks/archery';
import { NO_ENGINE, type Shot, SHOT_STEPS, stepsFor } from './attacks/shot';
import { refuseAmmunition, refuseRange, siegeShot } from './attacks/siege';
import { planned, play } from './attacks/strike';
import { angleTo, rangeFt, type SkyshipsBattle, type SkyshipsShip, spendRally, unitOf } from './battle';
import type { SkyshipsCommand } from './battle.shapes';
import { partHp } from './harm/damage';
import { aimedPartOf, orHull } from './harm/hit';
import { tallyFor } from './harm/tally';

export function isReady({ state }: SkyshipsShip, { index, crew }: SiegeEngine): boolean {
  const { hp, disabled, hands, wait, idle, spent } = engineAt(state, index);
  return hp > 0 && !disabled && (hands > 0 || crew === 0) && wait === 0 && idle === 0 && !spent;
}

/** As a turn begins. An engine is loaded only by the hands who stay at it, and at half the pace by too few. */
export function workEngines(ship: SkyshipsShip, rounds: number): void {
  for (const { index, crew } of ship.design.engines) {
    const engine = engineAt(ship.state, index);
    engine.idle = Math.max(0, engine.idle - rounds);
    engine.attackBonus = engine.damageBonus = 0;
    engine.spent = false;
    if (engine.wait === 0 || (crew > 0 && (engine.hands === 0 || isCrewStunned(ship)))) continue;
    const shortHanded = engine.hands < crew;
    if (shortHanded !== engine.shortHanded) engine.wait = shortHanded ? 2 * engine.wait : Math.ceil(engine.wait / 2);
    engine.shortHanded = shortHanded;
    engine.wait = Math.max(0, engine.wait - rounds);
  }
}

/** The command, with the angle to a creature at least as steep as their heights make it. */
export function angled(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  command: SkyshipsCommand,
): SkyshipsCommand {
  const angleDegrees = angleTo(battle, ship, target);
  return angleDegrees > (command.angleDegrees ?? 0) ? extended(command, { angleDegrees }) : command;
}

function refuseUnready(ship: SkyshipsShip, engine: SiegeEngine): Refusal | undefined {
  if (isReady(ship, engine)) return undefined;
  const state = engineAt(ship.state, engine.index);
  const refusal = (message: string): Refusal => ({
    rule: 'rate-of-fire',
    message: `${engine.key} ${message}`,
    field: 'weapon',
  });
  if (state.hp === 0 || state.disabled) return refusal('is out of action. Repair it first.');
  if (state.spent) return refusal('has been used this turn. Fire another, or end the turn.');
  const rounds = Math.max(state.wait, state.idle);
  return refusal(
    rounds > 0
      ? `is ready in ${counted(rounds, 'round')}. Fire another, or end the turn.`
      : 'has no crew. Free some sailors with assign-crew.',
  );
}

export const enginesNamed = (
  { design }: SkyshipsShip,
  weapon: string | undefined,
  ctx: SkyshipsContext,
): readonly SiegeEngine[] =>
  weapon === undefined ? design.engines : weaponsNamed(design.engines, weapon, ctx.catalog, '/weapon');

export const ammunitionOf = ({ ammunition }: SkyshipsCommand, ctx: SkyshipsContext): SkyshipsAmmunition | undefined =>
  ammunition === undefined ? undefined : ctx.catalog.get('ammunition', ammunition, '/ammunition');

/** A readied shot has no range until the move is done. */
export const refuseEngine = (
  ship: SkyshipsShip,
  engine: SiegeEngine,
  ammunition: SkyshipsAmmunition | undefined,
  range: number | undefined,
): Refusal | undefined =>
  refuseUnready(ship, engine) ??
  refuseAmmunition(ammunition, engine) ??
  (range === undefined ? undefined : refuseRange(engine, range));

/** The engines that a command works: those named that can shoot, as far as its count and the shot go. */
export function enginesFor(
  ship: SkyshipsShip,
  command: SkyshipsCommand,
  range: number | undefined,
  ctx: SkyshipsContext,
): SiegeEngine[] {
  const ammunition = ammunitionOf(command, ctx);
  const most = Math.min(command.count ?? Infinity, ammunition ? inStock(ship.state.shots, ammunition.id) : Infinity);
  const engines: SiegeEngine[] = [];
  for (const engine of enginesNamed(ship, command.weapon, ctx)) {
    if (engines.length < most && isReady(ship, engine) && !refuseEngine(ship, engine, ammunition, range))
      engines.push(engine);
  }
  return engines;
}

/** Says why an engine that the command names is not among those that shoot. */
export function tellHeldFire(
  ship: SkyshipsShip,
  command: SkyshipsCommand,
  firing: readonly SiegeEngine[],
  range: number | undefined,
  ctx: SkyshipsContext,
): void {
  if (firing.length === command.count) return;
  const ammunition = ammunitionOf(command, ctx);
  for (const engine of enginesNamed(ship, command.weapon, ctx)) {
    if (firing.includes(engine) || engineAt(ship.state, engine.index).spent) continue;
    const { rule = 'special-shot', message = 'The shot has run out.' } =
      refuseEngine(ship, engine, ammunition, range) ?? {};
    // The rest of a refusal says what to send instead.
    const [why] = message.split(/(?<=\.) /);
    narrator(ctx, ship)?.add({
      kind: 'hold-fire',
      rule,
      text: `One of ${ship.name}'s engines does not shoot.`,
      detail: `${engine.key}: ${why?.replace(`${engine.key} `, 'it ')}`,
    });
  }
}

export const isEvading = (battle: SkyshipsBattle, ship: SkyshipsShip): boolean =>
  (ship.unit === undefined ? ship : unitOf(battle, ship)[0])?.move?.command.action === 'evade';

/** Whether this attack has advantage from Spot Weakness or Rally, which it then uses up. */
export function spendAdvantage(
  ship: SkyshipsShip,
  target: SkyshipsShip,
  engine: number,
  command: SkyshipsCommand,
): boolean {
  const { spotted } = ship;
  if (spotted?.target !== target.index || (spotted.engine !== NO_ENGINE && spotted.engine !== engine))
    return spendRally(ship, command);
  ship.spotted = undefined;
  return true;
}

function circumstances(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  engine: number,
  command: SkyshipsCommand,
  broadside?: BroadsideCheck,
): Circumstances {
  return {
    rangeFt: rangeFt(battle, ship, target),
    favoured: spendAdvantage(ship, target, engine, command),
    hindered: isEvading(battle, ship) || (engine !== NO_ENGINE && ship.enginesHindered > 0),
    broadside,
  };
}

/** Spends the engine and its shot. */
export function aimEngine(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  engine: SiegeEngine,
  target: SkyshipsShip,
  command: SkyshipsCommand,
  ctx: SkyshipsContext,
  broadside?: BroadsideCheck,
): Shot {
  const state = engineAt(ship.state, engine.index);
  const { shots } = ship.state;
  const ammunition = ammunitionOf(command, ctx);
  if (ammunition) shots[ammunition.id] = inStock(shots, ammunition.id) - 1;
  state.spent = ship.attacked = true;
  state.shortHanded = state.hands < engine.crew;
  state.wait = engine.roundsPerShot * (state.shortHanded ? 2 : 1);
  const now = circumstances(battle, ship, target, engine.index, command, broadside);
  const mark = orHull(aimedPartOf(target, command, 'hull', ctx));
  return siegeShot(ship, engine, ammunition, mark, angled(battle, ship, target, command), now, ctx);
}

export const fireEngine = (
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  engine: SiegeEngine,
  target: SkyshipsShip,
  command: SkyshipsCommand,
  ctx: SkyshipsContext,
  broadside?: BroadsideCheck,
): void => void play(aimEngine(battle, ship, engine, target, command, ctx, broadside), SHOT_STEPS, ctx);

export function aimVolley(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  archers: number,
  fiery: boolean,
  target: SkyshipsShip,
  command: SkyshipsCommand,
  ctx: SkyshipsContext,
): Shot {
  const mark = orHull(aimedPartOf(target, command, fiery ? 'hull' : 'crew', ctx));
  const now = circumstances(battle, ship, target, NO_ENGINE, command);
  return volley(ship, fiery, archers, mark, angled(battle, ship, target, command), now, ctx);
}

export const loose = (
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  archers: number,
  fiery: boolean,
  target: SkyshipsShip,
  command: SkyshipsCommand,
  ctx: SkyshipsContext,
): void => void play(aimVolley(battle, ship, archers, fiery, target, command, ctx), SHOT_STEPS, ctx);

/** Shots at one part, for an option's odds. A splash among the crew can fall in too many ways. */
export const plannedShots = (shots: readonly Shot[]): PlannedShots | undefined =>
  shots.some(({ ammunition, mark }) => ammunition?.splashFt && mark.aim === 'crew')
    ? undefined
    : {
        hp: shots[0] ? partHp(shots[0].mark) : 0,
        shots: shots.map((shot) => ({
          like: JSON.stringify({
            ...shot,
            attacker: undefined,
            engine: undefined,
            ammunition: shot.ammunition?.id,
            mark: shot.mark.aim,
          }),
          plan: () => ({ tally: tallyFor(shot.mark), steps: planned(shot, stepsFor(shot)) }),
        })),
      };

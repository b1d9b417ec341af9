import { isRunning } from '../../core/encounter/timers';
import { modifierOf } from '../../core/people/person';
import { canAct } from '../../core/people/vitals';
import { plus, signed } from '../../core/words';
import type { SkyshipsContext } from './context';
import { crewState, pilotOf, type SkyshipsShipState } from './state';

export const SPEED_MODES = ['water', 'air', 'tactical'] as const;
export type SpeedMode = (typeof SPEED_MODES)[number];

const MODE_MULTIPLIER: Record<SpeedMode, number> = { water: 5, air: 25, tactical: 50 };
export const FEET_PER_MPH = 20;
/** Where a planet's air ends, and the clear space that cruising needs. */
export const CLEARANCE_FT = 32_000;
const CRIPPLED_SPEED_FT = 10;

export const isCrippled = ({ design, state }: SkyshipsShipState): boolean =>
  !design.body.monster && (state.hp === 0 || state.crippledHelm);

/** At 0 hull points and not yet stable. */
export const isFoundering = (ship: SkyshipsShipState): boolean => isCrippled(ship) && !ship.state.crippledHelm;

export const isPowered = (ship: SkyshipsShipState): boolean => !ship.state.poweredDown && pilotOf(ship).level > 0;

/** Why the ship is held to 1 mph and fails every check, if it is. */
export function adrift(ship: SkyshipsShipState): string | undefined {
  const { body } = ship.design;
  if (body.monster) return undefined;
  if (!body.hasSails) return 'it has no sails';
  if (ship.state.cripplingPoints === 0) return 'its rigging is gone';
  return crewState(ship) === 'undercrewed' ? 'it has less than a skeleton crew' : undefined;
}

export const isCrewStunned = ({ state }: SkyshipsShipState): boolean => isRunning(state.timers, 'crew-stunned');

export const isCrewProne = ({ state }: SkyshipsShipState): boolean => isRunning(state.timers, 'crew-prone');

export function canSteer({ state, vitals }: SkyshipsShipState): boolean {
  const pilot = vitals[state.pilot];
  return state.pilotState === 'steering' && pilot !== undefined && canAct(pilot);
}

/** Why the ship fails every maneuver check, if it does. */
export function whyHelpless(ship: SkyshipsShipState): string | undefined {
  if (isCrippled(ship)) return 'it is crippled';
  if (!canSteer(ship)) return 'its pilot cannot steer';
  return adrift(ship) ?? (isCrewStunned(ship) ? 'its crew is stunned' : undefined);
}

export const failsChecks = (ship: SkyshipsShipState): boolean => whyHelpless(ship) !== undefined;

export const checksAtDisadvantage = (ship: SkyshipsShipState): boolean =>
  crewState(ship) === 'skeleton' || 2 * ship.state.cripplingPoints < ship.design.body.cripplingPoints;

export function maneuverBonus(ship: SkyshipsShipState): number {
  const { design, state } = ship;
  return design.body.monster?.dex ?? pilotOf(ship).pilotingBonus + state.crewLevel + design.checkBonus;
}

export function traceManeuverBonus(ship: SkyshipsShipState, { trace }: SkyshipsContext): void {
  const { design, state } = ship;
  if (design.body.monster) return;
  trace?.add(
    'maneuver-check',
    `The maneuver bonus is ${signed(pilotOf(ship).pilotingBonus)} for the pilot${plus(state.crewLevel)} for the crew${plus(design.checkBonus)} for the ship = ${signed(maneuverBonus(ship))}.`,
  );
}

const pilotMph = (ship: SkyshipsShipState): number =>
  Math.ceil(pilotOf(ship).level / ship.design.helm.pilotLevelsPerMph);

const lowerSailsMph = ({ design, state }: SkyshipsShipState, mode: SpeedMode): number =>
  mode === 'water' || state.lowerSailsStowed || state.lowerSailsLost ? 0 : design.deployedMph;

/** Sailing speed under the helm, of which every other speed is a multiple. `bonusMph` comes from actions and checks. */
export function sailingMph(ship: SkyshipsShipState, mode: SpeedMode, bonusMph = 0): number {
  const { design, state } = ship;
  if (design.body.monster) return Math.max(0, design.body.monster.speedFt / FEET_PER_MPH + bonusMph);
  if (isCrippled(ship) || adrift(ship)) return 1;
  const mph = Math.max(1, design.speedMph + pilotMph(ship) + lowerSailsMph(ship, mode) + bonusMph);
  return state.keptBack !== undefined && crewState(ship) === 'skeleton' ? mph / 2 : mph;
}

export const modeMph = (ship: SkyshipsShipState, mode: SpeedMode, bonusMph = 0): number =>
  sailingMph(ship, mode, bonusMph) * MODE_MULTIPLIER[mode];

export const combatSpeedFt = (ship: SkyshipsShipState, mode: SpeedMode, bonusMph = 0): number =>
  isCrippled(ship) ? CRIPPLED_SPEED_FT : sailingMph(ship, mode, bonusMph) * FEET_PER_MPH;

/** The ship's own speed, with no helm. */
export const ownMph = (ship: SkyshipsShipState): number => (adrift(ship) ? 1 : ship.design.speedMph);

export function traceSpeed(ship: SkyshipsShipState, { trace }: SkyshipsContext): void {
  if (!trace || ship.design.body.monster) return;
  const why = adrift(ship);
  if (!isPowered(ship)) trace.add('Activating a Helm', 'The helm is not active, so the ship can only sail.');
  else if (isCrippled(ship)) trace.add('Crippled helm Condition', 'A crippled helm has fixed, low speeds.');
  else if (why) trace.add('undercrewed', `Sailing speed is 1 mph, since ${why}.`);
  else {
    const sails = lowerSailsMph(ship, 'air');
    const lower = sails ? `${plus(sails)} for lower sails, off the water,` : '';
    const pilot = `${pilotMph(ship)} for a level ${pilotOf(ship).level} pilot`;
    const total = sailingMph(ship, 'air');
    trace.add('sailing-speed', `Sailing speed is ${ship.design.speedMph} + ${pilot}${lower} = ${total} mph.`);
  }
}

export const initiativeBonus = (ship: SkyshipsShipState): number =>
  ship.design.body.monster?.dex ?? modifierOf(pilotOf(ship), 'dex') + ship.state.crewLevel;

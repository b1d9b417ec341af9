import { plus, signed } from '../../core/words';
import type { Ctx } from '../context';
import { modifierOf } from './people';
import { crewState, pilotOf, type Vessel } from './vessel';

export const SPEED_MODES = ['water', 'air', 'tactical'] as const;
export type SpeedMode = (typeof SPEED_MODES)[number];

const MODE_MULTIPLIER: Record<SpeedMode, number> = { water: 5, air: 25, tactical: 50 };
export const FEET_PER_MPH = 20;
/** Where a planet's air ends, and the clear space that cruising needs. */
export const CLEARANCE_FT = 32_000;
const CRIPPLED_SPEED_FT = 10;

export const isCrippled = ({ design, state }: Vessel): boolean =>
  !design.body.monster && (state.hp === 0 || state.crippledHelm);

export const isPowered = (vessel: Vessel): boolean => !vessel.state.poweredDown && pilotOf(vessel).level > 0;

/** Why the ship is held to 1 mph and fails every check, if it is. */
export function adrift(vessel: Vessel): string | undefined {
  const { body } = vessel.design;
  if (body.monster) return undefined;
  if (!body.hasSails) return 'it has no sails';
  if (vessel.state.cripplingPoints === 0) return 'its rigging is gone';
  return crewState(vessel) === 'undercrewed' ? 'it has less than a skeleton crew' : undefined;
}

export const failsChecks = (vessel: Vessel): boolean =>
  isCrippled(vessel) || vessel.state.pilotState !== 'steering' || adrift(vessel) !== undefined;

export const checksAtDisadvantage = (vessel: Vessel): boolean =>
  crewState(vessel) === 'skeleton' || 2 * vessel.state.cripplingPoints < vessel.design.body.cripplingPoints;

export function maneuverBonus(vessel: Vessel): number {
  const { design, state } = vessel;
  return design.body.monster?.dex ?? pilotOf(vessel).pilotingBonus + state.crewLevel + design.checkBonus;
}

export function traceManeuverBonus(vessel: Vessel, { trace }: Ctx): void {
  const { design, state } = vessel;
  if (design.body.monster) return;
  trace?.add(
    'maneuver-check',
    `The maneuver bonus is ${signed(pilotOf(vessel).pilotingBonus)} for the pilot${plus(state.crewLevel)} for the crew${plus(design.checkBonus)} for the ship = ${signed(maneuverBonus(vessel))}.`,
  );
}

const pilotMph = (vessel: Vessel): number => Math.ceil(pilotOf(vessel).level / vessel.design.helm.pilotLevelsPerMph);

const lowerSailsMph = ({ design, state }: Vessel, mode: SpeedMode): number =>
  mode === 'water' || state.lowerSailsStowed ? 0 : design.deployedMph;

/** Sailing speed under the helm, of which every other speed is a multiple. `bonusMph` comes from actions and checks. */
export function sailingMph(vessel: Vessel, mode: SpeedMode, bonusMph = 0): number {
  const { design, state } = vessel;
  if (design.body.monster) return Math.max(0, design.body.monster.speedFt / FEET_PER_MPH + bonusMph);
  if (isCrippled(vessel) || adrift(vessel)) return 1;
  const mph = Math.max(1, design.speedMph + pilotMph(vessel) + lowerSailsMph(vessel, mode) + bonusMph);
  return state.keptBack !== undefined && crewState(vessel) === 'skeleton' ? mph / 2 : mph;
}

export const modeMph = (vessel: Vessel, mode: SpeedMode, bonusMph = 0): number =>
  sailingMph(vessel, mode, bonusMph) * MODE_MULTIPLIER[mode];

export const combatSpeedFt = (vessel: Vessel, mode: SpeedMode, bonusMph = 0): number =>
  isCrippled(vessel) ? CRIPPLED_SPEED_FT : sailingMph(vessel, mode, bonusMph) * FEET_PER_MPH;

/** The ship's own speed, with no helm. */
export const ownMph = (vessel: Vessel): number => (adrift(vessel) ? 1 : vessel.design.speedMph);

export function traceSpeed(vessel: Vessel, { trace }: Ctx): void {
  if (!trace || vessel.design.body.monster) return;
  const why = adrift(vessel);
  if (!isPowered(vessel)) trace.add('Activating a Helm', 'The helm is not active, so the ship can only sail.');
  else if (isCrippled(vessel)) trace.add('Crippled helm Condition', 'A crippled helm has fixed, low speeds.');
  else if (why) trace.add('undercrewed', `Sailing speed is 1 mph, since ${why}.`);
  else {
    const sails = lowerSailsMph(vessel, 'air');
    const lower = sails ? `${plus(sails)} for lower sails, off the water,` : '';
    const pilot = `${pilotMph(vessel)} for a level ${pilotOf(vessel).level} pilot`;
    const total = sailingMph(vessel, 'air');
    trace.add('sailing-speed', `Sailing speed is ${vessel.design.speedMph} + ${pilot}${lower} = ${total} mph.`);
  }
}

export const initiativeBonus = (vessel: Vessel): number =>
  vessel.design.body.monster?.dex ?? modifierOf(pilotOf(vessel), 'dex') + vessel.state.crewLevel;

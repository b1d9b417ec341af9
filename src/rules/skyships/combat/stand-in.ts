import type { StandIn } from '../../core/encounter/combat';
import { isFoundering } from '../ship/handling';
import type { SkyshipsEngine } from './battle';

export const standIn: StandIn<SkyshipsEngine> = {
  spec: () => ({ customHull: { ac: 1, hp: 100_000, damageThreshold: 0 } }),
  visible(ship, { state }) {
    const { heightFt, speedMode, matching, rammed, lastChangeFt, lastTarget } = ship;
    const { smoke, timers, crippledHelm, pilotState, cripplingPoints } = ship.state;
    const seen = { smoke, timers: timers.map((timer) => ({ ...timer })), crippledHelm, pilotState };
    const hp = isFoundering(ship) ? 0 : state.hp;
    const rigging = cripplingPoints === 0 && !ship.design.body.monster ? 0 : state.cripplingPoints;
    const pose = { heightFt, speedMode, matching, rammed, lastChangeFt, lastTarget };
    return { ...pose, state: { ...state, ...seen, hp, cripplingPoints: rigging } };
  },
  weaken: ({ state }) => void (state.crewAc = 1),
};

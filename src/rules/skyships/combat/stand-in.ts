import type { StandIn } from '../../core/encounter/combat';
import type { SkyshipsEngine } from './battle';

export const standIn: StandIn<SkyshipsEngine> = {
  spec: () => ({ customHull: { ac: 1, hp: 100_000, damageThreshold: 0 } }),
  visible: ({ heightFt, speedMode, matching, rammed, state: { smoke, timers } }, { state }) => ({
    heightFt,
    speedMode,
    matching,
    rammed,
    state: { ...state, smoke, timers: timers.map((timer) => ({ ...timer })) },
  }),
  weaken: ({ state }) => void (state.crewAc = 1),
};

import type { StandIn } from '../../core/encounter/combat';
import { isFoundering } from '../ship/handling';
import { skeletonOf } from '../ship/crew';
import { crewState, muster } from '../ship/state';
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
  liken(guess, ship, viewer) {
    const { design, state } = guess;
    const { crewMin, monster } = design.body;
    if (monster || viewer.design.body.monster) return;
    state.handlersWanted = { full: crewMin, skeleton: skeletonOf(crewMin), undercrewed: 0 }[crewState(ship)];
    state.crewLevel = viewer.state.crewLevel;
    state.ballad = viewer.state.ballad;
    guess.nextTry = { ...viewer.nextTry };
    state.engines.forEach((engine, index) => (engine.wait = viewer.state.engines[index]?.wait ?? 0));
    muster(design, state);
  },
  weaken: ({ state }) => void (state.crewAc = 1),
};

import { extended } from '../../core/objects';
import { conditionView } from '../ship/condition';
import { afterLosses } from '../ship/crew';
import { recover } from '../ship/recovery';
import type { ConcordanceSpec } from '../ship/ship.shapes';
import type { Condition } from '../ship/state';
import { crewOf, withVictimsDrained } from '../ship/stats';
import type { ConcordanceShip } from './battle';

/** Damage, the dead and spent shot last. What passes within hours does not, nor a fire that the crew can put out. */
export function shipAfter(ship: ConcordanceShip, spec: ConcordanceSpec): ConcordanceSpec {
  const { design } = ship;
  const { hp, crewLost, fireDice } = ship.condition;
  const condition: Condition = {
    ...ship.condition,
    crewLost: 0,
    fireDice: hp > 0 && fireDice !== undefined && fireDice >= crewOf(ship) ? fireDice : undefined,
    ratingLossRounds: [],
    maneuverLossRounds: [],
    helmStoppedRounds: [],
  };
  recover(condition, Infinity);
  const after = withVictimsDrained(spec, ship.drainedHp);
  after.condition = conditionView({ design, condition });
  if (hp === design.hull.hp) after.condition.hp = undefined;
  if (crewLost) after.crew = afterLosses(spec.crew, design.crew, crewOf(ship));
  after.ammunition &&= after.ammunition.map((line, index) => extended(line, { count: ship.shots[index] }));
  return after;
}

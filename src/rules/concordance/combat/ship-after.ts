import { extended } from '../../core/objects';
import { withCharactersAfter } from '../../core/people/records';
import { conditionView } from '../ship/condition';
import { afterLosses } from '../ship/crew';
import { copyOf, recover } from '../ship/recovery';
import type { ConcordanceSpec } from '../ship/ship.shapes';
import { crewOf, withFuelSpent } from '../ship/stats';
import type { ConcordanceShip } from './battle';

/** Damage, the dead, spent shot and the characters' wounds last. What passes within hours does not, nor a fire that the crew can put out. */
export function shipAfter(ship: ConcordanceShip, spec: ConcordanceSpec): ConcordanceSpec {
  const { design, condition, vitals } = ship;
  const { hp, crewLost, fireDice } = condition;
  const later = copyOf({ design, condition, vitals });
  later.condition.crewLost = 0;
  if (hp === 0 || (fireDice ?? 0) < crewOf(ship)) later.condition.fireDice = undefined;
  later.condition.ratingLossRounds = [];
  later.condition.maneuverLossRounds = [];
  later.condition.helmStoppedRounds = [];
  recover(later, Infinity);
  const lasting = conditionView(later);
  if (hp === design.hull.hp) lasting.hp = undefined;
  const after: ConcordanceSpec = extended(withCharactersAfter(withFuelSpent(spec, ship), ship), { condition: lasting });
  if (crewLost) after.crew = afterLosses(spec.crew, design.crew, crewOf(ship));
  after.ammunition &&= after.ammunition.map((line, index) => extended(line, { count: ship.shots[index] }));
  return after;
}

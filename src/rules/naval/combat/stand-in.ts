import type { StandIn } from '../../core/encounter/combat';
import { clamp } from '../../core/numbers';
import { mapped } from '../../core/objects';
import { DRIVES } from '../data/terms';
import { isBroken, partBroken } from '../ship/stats';
import { matchupOf } from './autopilot/appraisal';
import type { NavalEngine, NavalShip } from './battle';

/** Hit points for the double that give it the conditions that the ship shows. */
function harmSeen(ship: NavalShip, double: NavalShip): Partial<NavalShip> {
  const { parts } = double.design;
  const half = Math.ceil(parts.hull.hp / 2);
  const seen: Partial<NavalShip> = {
    hull: isBroken(ship) ? Math.min(double.hull, Math.ceil(half / 2)) : Math.max(double.hull, half),
  };
  for (const part of [...DRIVES, 'helm'] as const)
    if (partBroken(ship, part)) seen[part] = ship[part] === 0 ? 0 : Math.floor(parts[part].hp / 2);
  return seen;
}

export const standIn: StandIn<NavalEngine> = {
  spec: () => ({ customHull: { ac: 1, hp: 100_000, damageThreshold: 0 }, crew: { ac: 0 } }),
  visible(ship, double) {
    const { x, y, facing, squares, speedFt, out, firedIn, shotsTaken } = ship;
    const seen = { x, y, facing, squares, speedFt, firedIn, shotsTaken: shotsTaken && { ...shotsTaken } };
    const gone = out === 'sunk' || out === 'destroyed';
    return { ...seen, ...(gone ? { hull: 0, sinkingRounds: 0 } : harmSeen(ship, double)) };
  },
  // The viewer's own wounds say little here, since each captain chooses which part to shoot at.
  liken(guess, ship, viewer, ctx) {
    if (guess.design.hull.id === viewer.design.hull.id) guess.design = viewer.design;
    const { parts, engines, crew } = guess.design;
    const { shots } = matchupOf(viewer, ship, ctx);
    const { weapon = 0, crew: atCrew = 0 } = ship.shotsTaken ?? {};
    for (const part of [...DRIVES, 'helm'] as const) if (!partBroken(ship, part)) guess[part] = parts[part].hp;
    guess.engineHp = mapped(engines, ({ kind }, at) =>
      Math.ceil(kind.hp * clamp(at + 1 - weapon / shots.engine, 0, 1)),
    );
    guess.crew = Math.max(Math.min(1, crew), crew - Math.round(atCrew / shots.sailor));
  },
  // That DC is the total of an enemy's check.
  forget: (_battle, viewer) => void (viewer.boundDc = 0),
};

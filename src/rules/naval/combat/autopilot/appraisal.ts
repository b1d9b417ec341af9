import { chanceToHit, designsBySight, knownBySight, meanPast, varianceOf } from '../../../core/captains/estimates';
import { meanOf } from '../../../core/dice/expression';
import { clamp, sumOf } from '../../../core/numbers';
import { mapped, memoized } from '../../../core/objects';
import type { NavalContext } from '../../data/catalog';
import { COVER_AC } from '../../data/tables';
import { build, type NavalDesign } from '../../ship/design';
import { cycleRounds, type EngineKind, type Payload } from '../../ship/engines';
import { SAILOR } from '../harm/mark';

const SEA_MONSTER = { customHull: { squares: 1, ac: 18, hp: 200 } };
const USUAL_ENGINE = { ac: 15, hp: 50, threshold: 5 };
export const ON_DECK = COVER_AC.deck ?? 0;

/** A printed hull or creature is known by sight, and any other only by its length. */
export const designSeen = designsBySight<NavalDesign, NavalContext>(({ creature, hull: { id, squares } }, ctx) => {
  const known = knownBySight(ctx.catalog, creature ? 'creatures' : 'hulls', id);
  if (creature) return build(known ? { creature: known } : SEA_MONSTER, ctx);
  return build(known ? { hull: known } : { customHull: { squares } }, ctx);
});

/** What one hit takes off a hull. */
export function hullDamageOf(
  payload: readonly Payload[],
  { creature, parts }: NavalDesign,
  threshold = parts.hull.threshold,
) {
  const mean = sumOf(payload, ({ dice, type }) =>
    type && creature?.immunities.includes(type) ? 0 : meanOf(dice) - (type === 'fire' ? 0 : (creature?.reduction ?? 0)),
  );
  return meanPast(
    threshold,
    mean,
    sumOf(payload, ({ dice }) => varianceOf(dice)),
  );
}

/** The shots that it takes to wreck something. Half of the last hit is wasted. */
function shotsToWreck({ payload, entry, attackBonus }: EngineKind, ac: number, hp: number, threshold: number): number {
  const mean = sumOf(payload, ({ dice }) => meanOf(dice));
  const hit = meanPast(
    threshold,
    mean,
    sumOf(payload, ({ dice }) => varianceOf(dice)),
  );
  return Math.max(1, hp / hit + 0.5) / (entry.save ? 0.75 : chanceToHit(attackBonus, ac));
}

/** One ship's weapons against what it sees of an enemy, which it takes to be armed and piloted like itself. */
export interface Matchup {
  seen: NavalDesign;
  /** For each engine, the hull damage that it deals a round. */
  firepower: number[];
  main: EngineKind | undefined;
  engines: number;
  crew: number;
  /** The shots of the main kind that it takes to sink the hull, and to wreck the helm, an engine and a sailor. */
  shots: { hull: number; helm: number; engine: number; sailor: number };
}

function appraise(own: NavalDesign, seen: NavalDesign): Matchup {
  const { hull, helm, oars } = seen.parts;
  const ac = hull.ac + own.pilot.modifier;
  const damageOf = ({ payload, entry, attackBonus }: EngineKind) =>
    payload.length === 0 ? 0 : hullDamageOf(payload, seen) * (entry.save ? 0.75 : chanceToHit(attackBonus, ac));
  const firepower = mapped(own.engines, ({ kind }) => damageOf(kind) / cycleRounds(kind, kind.crew));
  let main: EngineKind | undefined;
  let most = 0;
  for (const kind of own.kinds) {
    const total = sumOf(own.engines, (engine) => (engine.kind === kind ? (firepower[engine.index] ?? 0) : 0));
    if (total > most) [main, most] = [kind, total];
  }
  const mounts = sumOf(seen.hull.given.mounts ?? [], ({ count }) => count);
  const engines = seen.engines.length || clamp(own.engines.length, 1, Math.max(1, mounts));
  const steering = seen.helm.steersByOars ? oars : helm;
  const wreck = (partAc: number, hp: number, threshold: number) =>
    main ? shotsToWreck(main, partAc, hp, threshold) : Infinity;
  return {
    seen,
    firepower,
    main,
    engines,
    crew: seen.crew + (seen.engines.length > 0 ? 0 : Math.min(own.engineCrew, 3 * engines)),
    shots: {
      hull: main ? hull.hp / damageOf(main) : Infinity,
      helm: wreck(steering.ac, steering.hp, steering.threshold),
      engine: wreck(
        USUAL_ENGINE.ac + ON_DECK,
        main?.size === 'huge' ? main.hp : USUAL_ENGINE.hp,
        USUAL_ENGINE.threshold,
      ),
      sailor: wreck(SAILOR.ac + ON_DECK, SAILOR.hp, 0) / (main?.entry.burstFt ? Math.ceil(main.entry.burstFt / 5) : 1),
    },
  };
}

const matchups = memoized((own: NavalDesign) => memoized((seen: NavalDesign) => appraise(own, seen)));

export const matchupOf = (ship: { design: NavalDesign }, target: { design: NavalDesign }, ctx: NavalContext): Matchup =>
  matchups(ship.design)(designSeen(target, ctx));

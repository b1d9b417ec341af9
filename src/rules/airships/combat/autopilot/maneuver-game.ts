import type { Stance } from '../../../core/captains/stance';
import { clamp } from '../../../core/numbers';
import { ADJACENT, OUT_OF_RANGE } from '../../ship/tiers';
import type { Maneuver } from '../battle';
import { USUAL_RAM } from '../sightings';
import { BETTER, chanceToBeat, chanceToStall, type Estimate, meanHits, WORSE } from './estimate';

/** A score of 1 is worth this lead in hit points, and about as much as firing three times as hard as the enemy. */
const POINTS_PER_SCORE = 5;
const POSITION_WEIGHT = 0.7;
const COST_OF_IDLING = 0.5;
const COST_PER_TIER = 0.2;
const STANCE_PER_TIER = 0.6;
const COST_OF_STALLING = 0.5;
/** Keeps the logarithms finite, for a ship that is harmless. */
const LEAST = 0.4;
const SOLVER_ROUNDS = 24;
const MOST_REMEMBERED = 10_000;

const STEPS: Partial<Record<Maneuver, number>> = { 'close-in': -1, 'gain-distance': 1 };

/** What a ship deals in a round of steady fighting at a tier. A ram lands about every second time. */
export const rateOf = ({ engines, ram, helpless }: Estimate, tier: number): number =>
  meanHits(engines[tier] ?? 0, helpless ? WORSE : 0) + (tier === ADJACENT && !helpless ? ram / 2 : 0);

/** What it is worth to end a round at each tier: the fire there, and the way on to a better one. */
function tierScores(own: Estimate, foe: Estimate, range: Stance['range']): number[] {
  const lean = range ? STANCE_PER_TIER * (range === 'far' ? 1 : -1) : 0;
  const plain = own.engines.map((_, tier) => {
    const rate = rateOf(own, tier);
    return rate > 0 ? Math.log((rate + LEAST) / (rateOf(foe, tier) + LEAST)) + lean * tier : -Infinity;
  });
  return plain.map((here, tier) => {
    const best = Math.max(...plain.map((there, other) => there - COST_PER_TIER * Math.abs(other - tier)));
    if (best === -Infinity) return -COST_PER_TIER * tier;
    // A ship that cannot fire has all the fight before it, so that keeping away gains it nothing.
    const armed = plain.slice(0, tier).findLast(Number.isFinite) ?? best;
    const idle = armed - COST_OF_IDLING;
    return (POSITION_WEIGHT * ((here === -Infinity ? idle : here) + best)) / 2;
  });
}

function maneuversOf({ helpless }: Estimate, tier: number): (Maneuver | undefined)[] {
  if (helpless) return [undefined];
  return ['attack', tier === ADJACENT ? 'ram' : 'close-in', 'gain-distance'];
}

function leftAfter(
  ship: Estimate,
  did: Maneuver | undefined,
  other: Estimate,
  suffered: Maneuver | undefined,
  tier: number,
): number {
  const mode = suffered !== 'attack' ? WORSE : did === 'attack' ? BETTER : 0;
  const rams = (suffered === 'ram' ? other.ram || USUAL_RAM : 0) + (did === 'ram' && !ship.ram ? USUAL_RAM : 0);
  return Math.max(0, ship.left - meanHits(other.engines[tier] ?? 0, mode) - rams);
}

/** A captain who means to win neither backs out of its own range nor holds a tier from which it cannot fire. */
function ownManeuvers(own: Estimate, tier: number): (Maneuver | undefined)[] {
  const reach = own.engines.findLastIndex((count) => count > 0);
  return maneuversOf(own, tier).filter((maneuver) =>
    maneuver === 'gain-distance' ? tier < reach : maneuver !== 'attack' || own.engines[tier],
  );
}

/** The score of each of the ship's maneuvers against each of its enemy's. */
function payoffs(own: Estimate, foe: Estimate, now: number, range: Stance['range']): number[][] {
  const scores = tierScores(own, foe, range);

  /** The round in which just these maneuvers take place. */
  function outcome(ours: Maneuver | undefined, theirs: Maneuver | undefined): number {
    const tier = clamp(now + (STEPS[ours ?? 'ram'] ?? 0) + (STEPS[theirs ?? 'ram'] ?? 0), ADJACENT, OUT_OF_RANGE);
    const left = leftAfter(own, ours, foe, theirs, tier);
    const lead = (left - leftAfter(foe, theirs, own, ours, tier)) / POINTS_PER_SCORE;
    // A ship that is behind but afloat alongside can stake all on an even deck fight.
    return (tier === ADJACENT && left > 0 ? Math.max(lead / 4, lead) : lead) + (scores[tier] ?? 0);
  }

  const [wins, loses] = [chanceToBeat(own.bonus - foe.bonus), chanceToBeat(foe.bonus - own.bonus)];
  const stalls = COST_OF_STALLING * (chanceToStall(foe.bonus) - chanceToStall(own.bonus));
  const contested = (ours: Maneuver | undefined, theirs: Maneuver) =>
    wins * outcome(ours, undefined) +
    loses * outcome(undefined, theirs) +
    (1 - wins - loses) * outcome(undefined, undefined) +
    stalls;
  return ownManeuvers(own, now).map((ours) =>
    maneuversOf(foe, now).map((theirs) =>
      !theirs || theirs === ours ? outcome(ours, theirs) : contested(ours, theirs),
    ),
  );
}

function placeOfMost(totals: readonly number[]): number {
  let place = 0;
  for (let at = 1; at < totals.length; at++) if ((totals[at] ?? 0) > (totals[place] ?? 0)) place = at;
  return place;
}

/**
 * Both captains choose at once, so the best play may be a mixture. Fictitious play finds it: each in turn answers all
 * that the other has done so far. The list holds each maneuver as often as it should be chosen.
 */
function solve(own: Estimate, foe: Estimate, tier: number, range: Stance['range']): Maneuver[] {
  const table = payoffs(own, foe, tier, range);
  const maneuvers = ownManeuvers(own, tier);
  const ours = table.map((row) => row[0] ?? 0);
  const theirs = (table[0] ?? []).map(() => 0);
  const mixture: Maneuver[] = [];
  while (mixture.length < SOLVER_ROUNDS) {
    const row = placeOfMost(ours);
    for (let at = 0; at < theirs.length; at++) theirs[at] = (theirs[at] ?? 0) - (table[row]?.[at] ?? 0);
    const column = placeOfMost(theirs);
    for (let at = 0; at < ours.length; at++) ours[at] = (ours[at] ?? 0) + (table[at]?.[column] ?? 0);
    mixture.push(maneuvers[row] ?? 'attack');
  }
  return mixture;
}

interface Solution {
  own: Estimate;
  foe: Estimate;
  tier: number;
  range: Stance['range'];
  mixture: Maneuver[];
}

const solved = new Map<number, Solution>();

function hashOf({ left, bonus, engines, ram, helpless }: Estimate, seed: number): number {
  let hash = Math.imul(seed, 1_000_003) + ((left * 61 + bonus) * 37 + 4 * ram + Number(helpless));
  for (const count of engines) hash = (Math.imul(hash, 131) + count) | 0;
  return hash;
}

function isSame(one: Estimate, other: Estimate): boolean {
  for (let tier = ADJACENT; tier <= OUT_OF_RANGE; tier++) if (one.engines[tier] !== other.engines[tier]) return false;
  return (
    one.left === other.left && one.bonus === other.bonus && one.ram === other.ram && one.helpless === other.helpless
  );
}

/** A simulation meets the same few situations again and again. */
export function bestMixture(own: Estimate, foe: Estimate, tier: number, range: Stance['range']): Maneuver[] {
  if (tier === OUT_OF_RANGE) return ['close-in'];
  const hash = hashOf(foe, hashOf(own, tier + (range ? 8 * range.length : 0)));
  const known = solved.get(hash);
  if (known?.tier === tier && known.range === range && isSame(known.own, own) && isSame(known.foe, foe))
    return known.mixture;
  if (solved.size >= MOST_REMEMBERED) solved.clear();
  const mixture = solve(own, foe, tier, range);
  solved.set(hash, { own, foe, tier, range, mixture });
  return mixture;
}

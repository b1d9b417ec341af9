import { sumOf } from '../../../core/numbers';
import type { ConcordanceContext } from '../../data/catalog';
import { SAILOR_HP } from '../../ship/crew';
import { EMPTY, stockFor } from '../../ship/magazine';
import { crewOf, shipRating } from '../../ship/stats';
import type { ConcordanceBattle, ConcordanceShip } from '../battle';
import { appraise, type Foe, mayBeArmed } from './foe';
import { type Matchup, matchupOf, RAMS_A_ROUND, ramWorth } from './matchup';

/** A character counts for so many sailors for each sailor's worth of hit points. */
const CHARACTER_WEIGHT = 1.5;
const SINKING = 1 / 3;

/** What a captain has before it, as it chooses one command. */
export interface Situation {
  battle: ConcordanceBattle;
  ship: ConcordanceShip;
  foe: Foe;
  matchup: Matchup;
  ctx: ConcordanceContext;
}

export function situationOf(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  enemy: ConcordanceShip,
  ctx: ConcordanceContext,
): Situation {
  const foe = appraise(ship, enemy, ctx);
  return { battle, ship, foe, matchup: matchupOf(ship.design, foe.design, mayBeArmed(foe)), ctx };
}

export const isWeakened = ({ condition, design }: ConcordanceShip): boolean => condition.hp * 2 <= design.hull.hp;

/** What the weapons that can still shoot do to one part in a round, as a share of it. */
export function gunfireOn({ ship, matchup }: Situation, part: 'hull' | 'crew'): number {
  const { design, condition, shots } = ship;
  let share = 0;
  for (const weapon of design.weapons) {
    const { index } = weapon;
    if (condition.weaponHp[index] && stockFor(design, shots, weapon) !== EMPTY)
      share += matchup.shots[index]?.[part] ?? 0;
  }
  return crewOf(ship) > 0 ? share : 0;
}

export function roundsToSink(situation: Situation): number {
  const { ship, foe, matchup } = situation;
  const ramming = ship.design.ram ? RAMS_A_ROUND * ramWorth(matchup, shipRating(ship), isWeakened(ship)) : 0;
  return foe.hp / foe.design.hull.hp / (gunfireOn(situation, 'hull') + ramming);
}

const charactersWeight = ({ design, vitals }: ConcordanceShip): number =>
  design.spec.characters
    ? CHARACTER_WEIGHT *
      sumOf(design.people, (person) => (person.named ? (vitals[design.people.indexOf(person)]?.hp ?? 0) : 0))
    : 0;

/** Its own people against the enemy's, by their hit points. */
export function deckOdds({ ship, foe }: Situation): number {
  const own = (crewOf(ship) - ship.firefighters) * ship.design.crew.sailorHp + charactersWeight(ship);
  const theirs = foe.known ? foe.crew * foe.design.crew.sailorHp + charactersWeight(foe.ship) : foe.crew * SAILOR_HP;
  return own && own / theirs;
}

/** Whether a ship that cannot win should run: it never had a weapon against an enemy that has, or it is being sunk. */
export const shouldRun = ({ ship: { design, condition }, foe }: Situation): boolean =>
  design.weapons.length === 0
    ? foe.design.weapons.length > 0 || condition.hp < design.hull.hp || condition.crewLost > 0
    : condition.hp < SINKING * design.hull.hp;

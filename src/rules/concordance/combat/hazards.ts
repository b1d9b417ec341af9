import { knockOut } from '../../core/encounter/battle';
import { shipInTurn } from '../../core/encounter/turn-order';
import { type Hex, hexDistance } from '../../core/geometry/hex';
import { charactersOf, hasDefenders } from '../../core/people/vitals';
import { hurt } from '../../core/people/wounds';
import { ROUNDS_PER_MINUTE } from '../../core/units';
import type { ConcordanceContext } from '../data/catalog';
import { loseCrew, peltCrew } from './harm/casualties';
import { AFTERMATH } from './harm/criticals';
import { crewOf } from '../ship/stats';
import { suffer } from './aftermath';
import type { ConcordanceBattle, ConcordanceShip, ConcordanceAction } from './battle';
import { crewAboard, trimTeams } from './gunnery/teams';
import { burnForARound } from './harm/fire';

/** The radius of the three jettisons grows with their d10s. */
const JETTISON_FT_PER_DIE = 5;
/** A minute of held breath, and one round more. */
const ROUNDS_WITHOUT_AIR = ROUNDS_PER_MINUTE + 1;

export const inDebris = ({ wrecks }: ConcordanceBattle, hex: Hex): boolean =>
  wrecks.length > 0 && wrecks.some((wreck) => hexDistance(wreck, hex) <= 1);

/** A burning field starts one fire a turn, however many of its hexes are crossed. */
export function enterDebris(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  if (battle.turn.singed || !battle.wrecks.some((wreck) => wreck.burning && hexDistance(wreck, ship) <= 1)) return;
  battle.turn.singed = true;
  suffer(battle, ship, ctx, (effects) => AFTERMATH.fire(ship, 0, effects, ctx));
}

/** Each hex of debris strikes like a light, medium or heavy jettison, by the hexes moved in the whole turn. */
export function weatherDebris(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  hexes: number,
  speed: number,
  ctx: ConcordanceContext,
): void {
  const dice = Math.min(3, Math.floor(speed / 2));
  for (let hex = 0; hex < hexes && dice > 0 && (crewOf(ship) > 0 || hasDefenders(ship)); hex++) {
    const damage = ctx.dice.of(ship).sum(dice, 10, 'debris');
    suffer(battle, ship, ctx, (effects) => peltCrew(ship, dice * JETTISON_FT_PER_DIE, damage, 'debris', effects, ctx));
  }
}

/** At the start of the ship's turn. Those who put the fire out have done their work for that turn. */
export function burn(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  const needed = firefightersNeeded(ship);
  if (suffer(battle, ship, ctx, (effects) => burnForARound(ship, ship.firefighters + ship.helpers.fire, effects, ctx)))
    return;
  ship.handsUsed += needed;
  ship.firefighters = 0;
}

export function breathe(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  if (++ship.deadlyAirRounds <= ROUNDS_WITHOUT_AIR) return;
  suffer(battle, ship, ctx, (effects) => loseCrew(ship, crewOf(ship), effects, ctx));
  for (const member of charactersOf(ship)) hurt(member, member.vitals.hp, ctx);
  knockOut(battle, ship, 'suffocated', 'air-quality', ctx);
}

/** The people who would put the fire out at the start of the next turn, or all that there are. */
export const firefightersNeeded = (ship: ConcordanceShip): number =>
  ship.condition.fireDice === undefined
    ? 0
    : Math.min(crewAboard(ship), Math.max(0, ship.condition.fireDice + 1 - ship.helpers.fire));

export const fightFire: ConcordanceAction = {
  takes: ['crew'],
  anyTime: true,
  candidates: (_battle, ship) =>
    firefightersNeeded(ship) > ship.firefighters
      ? [{ label: `Send ${firefightersNeeded(ship)} to fight the fire` }]
      : [],
  refuse(_battle, ship, { crew = 0 }) {
    if (ship.condition.fireDice === undefined || ship.out !== undefined)
      return { rule: 'Fire', message: `${ship.name} has no fire to fight. Keep the crew at its posts.` };
    return crew > crewAboard(ship)
      ? {
          rule: 'Fire',
          message: `${ship.name} has ${crewAboard(ship)} crew aboard. Send that many or fewer.`,
          field: 'crew',
        }
      : undefined;
  },
  apply(battle, ship, { crew = firefightersNeeded(ship) }, ctx) {
    if (shipInTurn(battle) === ship) ship.handsUsed += Math.max(0, ship.firefighters - crew);
    ship.firefighters = crew;
    trimTeams(ship);
    ctx.events?.add({
      ship: ship.key,
      kind: 'crew',
      rule: 'Fire',
      text: `${ship.name} sends ${ship.firefighters} to fight the fire.`,
    });
  },
};

import { knockOut } from '../../core/encounter/battle';
import { type Hex, hexDistance } from '../../core/geometry/hex';
import { ROUNDS_PER_MINUTE } from '../../core/units';
import type { ConcordanceContext } from '../data/catalog';
import { loseCrew, peltCrew } from './harm/casualties';
import { AFTERMATH } from './harm/criticals';
import { AIR_QUALITIES } from '../ship/ship.shapes';
import { crewOf } from '../ship/stats';
import { hurt, suffer } from './aftermath';
import type { ConcordanceBattle, ConcordanceShip, ConcordanceAction } from './battle';
import { trimTeams } from './gunnery/teams';

const AIR_MARKS = [0.1, 0.4];
/** A minute of held breath, and one round more. */
const ROUNDS_WITHOUT_AIR = ROUNDS_PER_MINUTE + 1;

export const inDebris = ({ wrecks }: ConcordanceBattle, hex: Hex): boolean =>
  wrecks.length > 0 && wrecks.some((wreck) => hexDistance(wreck, hex) <= 1);

export function enterDebris(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  if (
    !battle.wrecks.some((wreck) => wreck.burning && hexDistance(wreck, ship) <= 1) ||
    ship.condition.fireDice !== undefined
  )
    return;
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
  for (let hex = 0; hex < hexes && dice > 0 && crewOf(ship) > 0; hex++) {
    suffer(battle, ship, ctx, (effects) =>
      peltCrew(ship, crewOf(ship), ctx.dice.sum(dice, 10, 'debris'), 'debris', effects, ctx),
    );
  }
}

export function foulAir(ship: ConcordanceShip, fireDamage: number, ctx: ConcordanceContext): void {
  const { condition, design } = ship;
  const before = condition.fireDamage;
  condition.fireDamage += fireDamage;
  for (const mark of AIR_MARKS) {
    if (before / design.hull.hp >= mark || condition.fireDamage / design.hull.hp < mark) continue;
    condition.airQuality = AIR_QUALITIES[AIR_QUALITIES.indexOf(condition.airQuality) + 1] ?? 'deadly';
    ctx.events?.add({
      ship: ship.key,
      kind: 'air',
      rule: 'Fire',
      text: `Smoke leaves the air of ${ship.name} ${condition.airQuality}.`,
    });
  }
}

/** At the start of the ship's turn a fire gains a die, and loses one to each firefighter. */
export function burn(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  const { condition } = ship;
  if (condition.fireDice === undefined) return;
  const dice = condition.fireDice + 1 - ship.firefighters;
  if (dice <= 0) {
    condition.fireDice = undefined;
    ship.firefighters = 0;
    ctx.events?.add({
      ship: ship.key,
      kind: 'fire-out',
      rule: 'fire',
      text: `The fire aboard ${ship.name} is put out.`,
    });
    return;
  }
  condition.fireDice = dice;
  const amount = ctx.dice.sum(dice, condition.fireDieSides, 'fire');
  ctx.events?.add({
    ship: ship.key,
    kind: 'fire',
    rule: 'fire',
    text: `The fire aboard ${ship.name} burns for ${dice}d${condition.fireDieSides}.`,
  });
  foulAir(ship, Math.min(amount, hurt(battle, ship, [{ amount, type: 'fire' }], ctx)), ctx);
}

export function breathe(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): void {
  ship.deadlyAirRounds = ship.condition.airQuality === 'deadly' ? ship.deadlyAirRounds + 1 : 0;
  if (ship.deadlyAirRounds <= ROUNDS_WITHOUT_AIR) return;
  suffer(battle, ship, ctx, (effects) => loseCrew(ship, crewOf(ship), effects, ctx));
  knockOut(battle, ship, 'suffocated', 'air-quality', ctx);
}

/** The people who would put the fire out at the start of the next turn, or all that there are. */
export const firefightersNeeded = (ship: ConcordanceShip): number =>
  ship.condition.fireDice === undefined ? 0 : Math.min(crewOf(ship), ship.condition.fireDice + 1);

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
    return crew > crewOf(ship)
      ? { rule: 'Fire', message: `${ship.name} has ${crewOf(ship)} crew. Send that many or fewer.`, field: 'crew' }
      : undefined;
  },
  apply(_battle, ship, { crew }, ctx) {
    ship.firefighters = crew ?? firefightersNeeded(ship);
    trimTeams(ship);
    ctx.events?.add({
      ship: ship.key,
      kind: 'crew',
      rule: 'Fire',
      text: `${ship.name} sends ${ship.firefighters} to fight the fire.`,
    });
  },
};

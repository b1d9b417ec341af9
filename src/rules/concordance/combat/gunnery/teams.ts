import { shipInTurn } from '../../../core/encounter/turn-order';
import { mapped } from '../../../core/objects';
import { weaponsNamed } from '../../../core/ship/fittings';
import type { ConcordanceContext } from '../../data/catalog';
import type { MountedWeapon } from '../../ship/armament';
import type { ConcordanceDesign } from '../../ship/state';
import { crewOf, isMostlyProne, maneuverability } from '../../ship/stats';
import type { ConcordanceBattle, ConcordanceShip, ConcordanceAction } from '../battle';

const RULE = 'Effects of Crew Losses on Ship Performance';

/** The rigging is manned first, and then each weapon in turn. */
export function firstTeams({ hull, weapons }: ConcordanceDesign, crew: number): number[] {
  let spare = Math.max(0, crew - hull.crewMin);
  return mapped(weapons, (weapon) => {
    const team = Math.min(spare, weapon.crew);
    spare -= team;
    return team;
  });
}

export const crewAboard = (ship: ConcordanceShip): number => crewOf(ship) - ship.boarders;

/** Those with no post at a weapon, at a fire or on another deck. */
export function unassigned(ship: ConcordanceShip): number {
  let hands = crewAboard(ship) - ship.firefighters;
  for (const team of ship.teams) hands -= team;
  return hands;
}

/** Those on the rigging now. */
export const sailorsOf = (ship: ConcordanceShip): number => Math.max(0, unassigned(ship) - ship.handsUsed);

export const pointsOf = (ship: ConcordanceShip): number =>
  maneuverability(ship, sailorsOf(ship) + ship.helpers.rigging);

/** The sailors who can take up other work this turn: all but the fewest who could have given the MP that it has spent. */
export function freeHands(battle: ConcordanceBattle, ship: ConcordanceShip): number {
  const sailors = sailorsOf(ship);
  const { pointsSpent } = battle.turn;
  if (pointsSpent === 0 || shipInTurn(battle) !== ship) return sailors;
  let needed = 0;
  while (needed < sailors && maneuverability(ship, needed + ship.helpers.rigging) < pointsSpent) needed++;
  return sailors - needed;
}

/** A crew gets up in its own turn. Before that it fights from where it fell. */
export const answersProne = (battle: ConcordanceBattle, ship: ConcordanceShip): boolean =>
  isMostlyProne(ship) && shipInTurn(battle) !== ship;

export const armorClass = ({ setting }: ConcordanceBattle, ship: ConcordanceShip): number =>
  ship.design.hull.ac - (setting === 'air' && ship.hovering ? pointsOf(ship) : 0);

/** Once the sailors are gone, losses and parties come out of the last teams. */
export function trimTeams(ship: ConcordanceShip): void {
  ship.boarders = Math.min(ship.boarders, crewOf(ship));
  ship.firefighters = Math.min(ship.firefighters, crewAboard(ship));
  let short = -unassigned(ship);
  for (let index = ship.teams.length - 1; short > 0 && index >= 0; index--) {
    const team = ship.teams[index] ?? 0;
    ship.teams[index] = Math.max(0, team - short);
    short -= team;
  }
  ship.handsUsed = Math.min(ship.handsUsed, unassigned(ship));
}

/** A specialist stands in for one missing member. */
function handsAt({ teams, helpers }: ConcordanceShip, { index, specialist, crew }: MountedWeapon): number {
  let team = teams[index] ?? 0;
  for (const helped of helpers.weapons) if (helped === index) team++;
  return specialist && team > 0 ? Math.min(crew, team + 1) : team;
}

export function actionsPerShot(ship: ConcordanceShip, weapon: MountedWeapon, ctx: ConcordanceContext): number {
  const missing = weapon.crew - handsAt(ship, weapon);
  return missing > 0 && ctx.houseRules.is('weapon-crew-shortage', 'extra-actions')
    ? weapon.crew + missing
    : weapon.crew;
}

export const actionsNeeded = (ship: ConcordanceShip, weapon: MountedWeapon, ctx: ConcordanceContext): number =>
  Math.max(0, actionsPerShot(ship, weapon, ctx) - (ship.progress[weapon.index] ?? 0));

/** Each team gives its actions for the round to a weapon that is not yet ready. */
export function workWeapons(ship: ConcordanceShip, ctx: ConcordanceContext): void {
  for (const weapon of ship.design.weapons) {
    const work = actionsNeeded(ship, weapon, ctx) > 0 ? handsAt(ship, weapon) : 0;
    ship.worked[weapon.index] = work;
    ship.progress[weapon.index] = (ship.progress[weapon.index] ?? 0) + work;
  }
}

/** Hands who leave a weapon take this turn's work with them, unless it has fired: then their turn is spent. */
function setTeam({ round }: ConcordanceBattle, ship: ConcordanceShip, weapon: MountedWeapon, team: number): void {
  const { index } = weapon;
  const leaving = (ship.teams[index] ?? 0) - team;
  ship.teams[index] = team;
  if (leaving <= 0) return;
  if (ship.firedRound[index] === round) {
    ship.handsUsed += leaving;
    return;
  }
  const undone = Math.max(0, (ship.worked[index] ?? 0) - handsAt(ship, weapon));
  ship.worked[index] = (ship.worked[index] ?? 0) - undone;
  ship.progress[index] = (ship.progress[index] ?? 0) - undone;
}

export const assignCrew: ConcordanceAction = {
  takes: ['weapon', 'crew'],
  *candidates(battle, ship) {
    const short = ship.design.weapons.filter(
      ({ crew, index }) => (ship.teams[index] ?? 0) < crew && ship.condition.weaponHp[index],
    );
    for (const { key, index, crew } of short.slice(0, 6)) {
      const team = ship.teams[index] ?? 0;
      const more = Math.min(crew - team, freeHands(battle, ship));
      if (more > 0) yield { label: `Move ${more} from the rigging to ${key}`, weapon: key, crew: team + more };
    }
  },
  refuse(battle, ship, { weapon, crew }, ctx) {
    const weapons = weapon === undefined ? [] : weaponsNamed(ship.design.weapons, weapon, ctx.catalog, '/weapon');
    if (weapons.length === 0) return { rule: RULE, message: `Name a weapon that ${ship.name} has.`, field: 'weapon' };
    let more = 0;
    for (const { index, crew: full, key } of weapons) {
      if ((crew ?? full) > full)
        return { rule: RULE, message: `A full team for ${key} is ${full}. Assign that many or fewer.`, field: 'crew' };
      const joining = (crew ?? full) - (ship.teams[index] ?? 0);
      if (joining > 0 || ship.firedRound[index] !== battle.round) more += joining;
    }
    if (more <= freeHands(battle, ship)) return undefined;
    return {
      rule: RULE,
      message: `Only ${freeHands(battle, ship)} can be spared from the rigging this turn. Take hands off a weapon that has not fired.`,
      field: 'crew',
    };
  },
  apply(battle, ship, { weapon = '', crew }, ctx) {
    for (const named of weaponsNamed(ship.design.weapons, weapon, ctx.catalog, '/weapon'))
      setTeam(battle, ship, named, crew ?? named.crew);
    ctx.events?.add({
      ship: ship.key,
      kind: 'crew',
      rule: RULE,
      text: `${ship.name} changes the team at a weapon.`,
      detail: `${weapon} has a team of ${crew ?? 'full strength'}, and ${sailorsOf(ship)} are on the rigging.`,
    });
  },
};

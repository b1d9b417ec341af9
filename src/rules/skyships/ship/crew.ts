import { type DiceExpression, parseDice } from '../../core/dice/expression';
import { sumOf } from '../../core/numbers';
import { extended, mapped } from '../../core/objects';
import { invalidRequest } from '../../core/problem';
import { MOST_CREW } from '../../core/ship/ship.shapes';
import type { SkyshipsContext } from './context';
import { CREW_ROLES, type CrewRole, type SkyshipsCrew } from './ship.shapes';

const SAILOR = { level: 2, ac: 12, hp: 11, dice: '1d6', normalFt: 80, longFt: 320 };

interface Squad {
  role: CrewRole;
  count: number;
  level: number;
  ac: number;
  hp: number;
  /** Its place in `crew.groups`, or -1 for the ordinary sailors. */
  group: number;
}

/** Casualties come in a fixed order, so one number, the hit points that the pool has lost, says who is left. */
export interface Roster {
  /** In the order in which they fall. */
  squads: readonly Squad[];
  count: number;
  sailors: number;
  poolHp: number;
  level: number;
  saveBonus: number;
  melee: DiceExpression;
  bow: DiceExpression;
  bowNormalFt: number;
  bowLongFt: number;
}

const sailorsIn = (squad: Squad): number => (squad.role === 'sailors' ? squad.count : 0);

function squadsOf(crew: SkyshipsCrew, needed: number): Squad[] {
  const { level = SAILOR.level, ac = SAILOR.ac, hp = SAILOR.hp, groups = [] } = crew;
  const squads = mapped(groups, (one, group): Squad => {
    const { role = 'sailors', count } = one;
    return { role, count, level: one.level ?? level, ac: one.ac ?? ac, hp: one.hp ?? hp, group };
  });
  const grouped = sumOf(squads, ({ count }) => count);
  const count = crew.count ?? grouped + (squads.some(({ role }) => role === 'sailors') ? 0 : needed);
  if (count < grouped) throw invalidRequest(`The groups hold ${grouped}, more than count.`, '/crew/count');
  if (count > MOST_CREW) throw invalidRequest(`A crew may be at most ${MOST_CREW}.`, '/crew');
  squads.push({ role: 'sailors', count: count - grouped, level, ac, hp, group: -1 });
  return squads.sort((a, b) => a.hp - b.hp || CREW_ROLES.indexOf(a.role) - CREW_ROLES.indexOf(b.role));
}

/** `needed` is the crew of the ship and its engines, which is the default. */
export function rosterOf(crew: SkyshipsCrew, needed: number, ctx: SkyshipsContext): Roster {
  const squads = squadsOf(crew, needed);
  const sailors = sumOf(squads, sailorsIn);
  const levels = sumOf(squads, (squad) => sailorsIn(squad) * squad.level);
  const level = sailors > 0 ? Math.floor(levels / sailors) : (crew.level ?? SAILOR.level);
  if (crew.count === undefined) ctx.trace?.add('The Skyship Crew', `By default the ship has ${sailors} sailors.`);
  if (crew.level === undefined) ctx.trace?.add('Crew Level', `By default the crew is level ${level}.`);
  if (crew.hp === undefined || crew.ac === undefined) {
    ctx.trace?.add(
      'sailor-stats',
      'Where no figure is given, a sailor has AC 12, 11 hit points and 1d6 with sword or bow.',
    );
  }
  const bowNormalFt = crew.bowRangeFt?.normal ?? SAILOR.normalFt;
  return {
    squads,
    count: sumOf(squads, ({ count }) => count),
    sailors,
    poolHp: sumOf(squads, ({ count, hp }) => count * hp),
    level,
    saveBonus: crew.saveBonus ?? 0,
    melee: parseDice(crew.meleeDice ?? SAILOR.dice, '/crew/meleeDice'),
    bow: parseDice(crew.bowDice ?? SAILOR.dice, '/crew/bowDice'),
    bowNormalFt,
    bowLongFt: crew.bowRangeFt?.long ?? 4 * bowNormalFt,
  };
}

interface Survivors {
  standing: number;
  sailors: number;
  /** Their average, rounded down. */
  ac: number;
  /** The full hit points of the next to fall, and how many of them are gone. */
  frontHp: number;
  wound: number;
}

/** `eachSquad` hears how many of every squad still stand. */
export function survivors(crew: Roster, damage: number, eachSquad?: (squad: Squad, left: number) => void): Survivors {
  const found = { standing: 0, sailors: 0, ac: 0, frontHp: 0, wound: 0 };
  let unspent = damage;
  for (const squad of crew.squads) {
    const fallen = Math.min(squad.count, Math.floor(unspent / squad.hp));
    const left = squad.count - fallen;
    unspent -= fallen * squad.hp;
    if (left > 0 && found.standing === 0) {
      found.frontHp = squad.hp;
      found.wound = unspent;
      unspent = 0;
    }
    found.standing += left;
    found.ac += left * squad.ac;
    if (squad.role === 'sailors') found.sailors += left;
    eachSquad?.(squad, left);
  }
  found.ac = found.standing > 0 ? Math.floor(found.ac / found.standing) : SAILOR.ac;
  return found;
}

/** The hit points left to the next `count` to fall. */
export function hpOfNext(crew: Roster, damage: number, count: number): number {
  let wanted = count;
  let hp = 0;
  const { wound } = survivors(crew, damage, (squad, left) => {
    const taken = Math.min(wanted, left);
    wanted -= taken;
    hp += taken * squad.hp;
  });
  return Math.max(0, hp - wound);
}

/** The crew without its dead. */
export function crewAfter(spec: SkyshipsCrew | undefined, crew: Roster, damage: number): SkyshipsCrew {
  const groups = spec?.groups?.map((group) => ({ ...group }));
  const { standing } = survivors(crew, damage, ({ group }, left) => {
    const listed = groups?.[group];
    if (listed) listed.count = left;
  });
  return extended(spec, { count: standing, groups });
}

export const skeletonOf = (crewMin: number): number => Math.ceil(crewMin / 2);

export function archerLimit(lengthFt: number): number {
  if (lengthFt < 20) return 5;
  if (lengthFt < 60) return 20;
  return lengthFt <= 100 ? 30 : 40;
}

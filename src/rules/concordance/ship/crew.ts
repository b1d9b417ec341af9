import { sumOf, tidy } from '../../core/numbers';
import { extended } from '../../core/objects';
import { invalidRequest, oneOf } from '../../core/problem';
import { MOST_CREW } from '../../core/ship/ship.shapes';
import type { ConcordanceContext } from '../data/catalog';
import { AIR_LOAD, CREW_QUALITIES, type CrewQuality } from '../data/crews';
import type { ConcordanceCrew } from './ship.shapes';

const SAILOR_AC = 12;
export const SAILOR_HP = 11;

const SIZES = Object.keys(AIR_LOAD) as (keyof typeof AIR_LOAD)[];

interface Hands {
  count: number;
  quality: CrewQuality;
}

export interface Company extends Hands {
  groups: readonly (Hands & { airLoad: number })[];
  sailorAc: number;
  sailorHp: number;
  saveBonus: number;
  moraleBonus: number;
}

/** The highest status that more than half the crew meets or beats. */
export function ratingOf(groups: readonly Hands[]): CrewQuality {
  const total = sumOf(groups, ({ count }) => count);
  const meeting = (rank: number) =>
    sumOf(groups, ({ count, quality }) => (CREW_QUALITIES.indexOf(quality) >= rank ? count : 0));
  return CREW_QUALITIES.findLast((_, rank) => meeting(rank) * 2 > total) ?? 'average';
}

export function companyOf(crew: ConcordanceCrew = {}, needed: number, ctx: ConcordanceContext): Company {
  const usual = crew.quality ?? 'average';
  const groups = (crew.groups ?? []).map(({ count, quality = usual, size = 'medium' }, index) => ({
    count,
    quality,
    airLoad: AIR_LOAD[oneOf('size', size, SIZES, `/crew/groups/${index}/size`)],
  }));
  const grouped = sumOf(groups, ({ count }) => count);
  const count = crew.count ?? (crew.groups ? grouped : Math.min(needed, MOST_CREW));
  if (count < grouped)
    throw invalidRequest(`The groups hold ${grouped}, more than the count of ${count}.`, '/crew/count');
  if (count > MOST_CREW) throw invalidRequest(`A crew may number at most ${MOST_CREW}.`, '/crew/groups');
  if (count > grouped) groups.push({ count: count - grouped, quality: usual, airLoad: AIR_LOAD.medium });
  const quality = crew.quality ?? ratingOf(groups);
  if (crew.count === undefined && !crew.groups)
    ctx.trace?.add('Crews', `No crew is counted, so there are ${count}: enough for the ship and its weapons.`);
  if (!crew.quality) ctx.trace?.add('crew-rating', `No status is given for the crew, which rates as ${quality}.`);
  const { sailorAc = SAILOR_AC, sailorHp = SAILOR_HP, saveBonus = 0, moraleBonus = 0 } = crew;
  return { count, quality, groups, sailorAc, sailorHp, saveBonus, moraleBonus };
}

/** The first `count` of some groups: losses fall on the last. */
export function survivors<Group extends { count: number }>(groups: readonly Group[], count: number): Group[] {
  let room = count;
  return groups.map((group) => {
    const kept = Math.min(group.count, room);
    room -= kept;
    return { ...group, count: kept };
  });
}

/** A share that is stored has been rounded. */
const SHARE_SLACK = 1e-5;

/** The survivors keep the crew's status, but a crack crew slips to trained once its losses add up to over half. */
export function afterLosses(crew: ConcordanceCrew | undefined, before: Company, count: number): ConcordanceCrew {
  const after: ConcordanceCrew = extended(crew, { count, groups: crew?.groups && survivors(crew.groups, count) });
  if (before.quality === 'crack' && count < before.count) {
    const lostShare = tidy(1 - ((1 - (crew?.lostShare ?? 0)) * count) / before.count);
    if (lostShare > 0.5 + SHARE_SLACK)
      return { ...after, quality: 'trained', service: undefined, lostShare: undefined };
    after.lostShare = lostShare;
  }
  return after.groups && !after.quality ? { ...after, quality: before.quality } : after;
}

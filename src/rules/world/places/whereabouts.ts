import type { Course } from '../../core/log/course.shapes';
import type { Atlas } from './atlas';

export interface Whereabouts {
  placeId?: string;
  course?: Course;
}

/** As far as an atlas knows them: a course that touches a place which is not in it is left out whole. */
export function whereaboutsIn(atlas: Atlas, { placeId, course }: Whereabouts): Whereabouts {
  const isKnown = (id: string | undefined) => id === undefined || atlas.at(id) !== undefined;
  const touched = course
    ? [course.from, course.to, ...[...course.sailed, ...course.ahead].map(({ within }) => within)]
    : [];
  return { placeId: atlas.at(placeId)?.id, course: touched.every(isKnown) ? course : undefined };
}

/** For a ledger: the ship is at this place, and any voyage is over. */
export const mooredAt = (placeId: string) => ({ placeId, course: undefined, underWay: undefined, draws: undefined });

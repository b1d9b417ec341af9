import type { Ledger } from '../../core/log/ledger';
import type { Atlas } from '../places/atlas';
import { nameOf, type Place } from '../places/place.shapes';
import type { Origin } from './navigator';
import { type Handling, LEG_CHOICES } from './route.shapes';
import { fixOf } from './way';

export const originAt = (place: Place, atlas: Atlas): Origin => ({ ...fixOf(place, atlas), name: nameOf(place) });

/** Where a ship's log has it. Nothing, if that is nowhere in the atlas. */
export function originOf({ placeId, course }: Ledger, atlas: Atlas): Origin | undefined {
  const place = atlas.at(placeId);
  if (place) return originAt(place, atlas);
  const [track] = course?.ahead ?? [];
  if (!track || (track.within !== undefined && !atlas.at(track.within))) return undefined;
  return { medium: track.medium, within: track.within, position: track.start, name: "the ship's position" };
}

/** The choices among the fields of a request, or of a leg. */
export const handlingIn = (fields: object): Handling =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => name === 'by' || name in LEG_CHOICES));

import { atPath } from '../../core/problem';
import type { Ctx } from '../data/catalog';
import { type Airship, build } from './build';
import type { Helmsman } from './helmsman';
import type { AirshipSpec } from './ship.shapes';
import type { Status } from './status';

/** A ship under way, in a battle or in a single calculation. */
export interface Vessel {
  name: string;
  design: Airship;
  status: Status;
  pilot: Helmsman;
}

/** The ship in one field of a request. Problems point into that field. */
export function vesselAt(field: string, spec: AirshipSpec, ctx: Ctx): Vessel {
  const design = atPath(`/${field}`, () => build(spec, ctx));
  return { name: `The ${field}`, design, status: design.status, pilot: design.pilot };
}

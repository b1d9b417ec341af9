import { atPath } from '../../core/problem';
import type { AirshipsContext } from '../data/catalog';
import { type AirshipsDesign, build } from './build';
import type { Helmsman } from './helmsman';
import type { AirshipsSpec } from './ship.shapes';
import type { Status } from './status';

/** A ship under way, in a battle or in a single calculation. */
export interface AirshipsShipState {
  name: string;
  design: AirshipsDesign;
  status: Status;
  pilot: Helmsman;
}

/** The ship in one field of a request. Problems point into that field. */
export function shipAt(field: string, spec: AirshipsSpec, ctx: AirshipsContext): AirshipsShipState {
  const design = atPath(`/${field}`, () => build(spec, ctx));
  return { name: `The ${field}`, design, status: design.status, pilot: design.pilot };
}

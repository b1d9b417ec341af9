import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import type { AirshipsDesign } from './build';

export const TACTICAL_SPEED_FT = 500;

const WORKING_DAY_HOURS = 8;

export function cruiseSpeedMph(
  { helm: { entry }, rigged }: AirshipsDesign,
  afloat: boolean,
  ctx: AirshipsContext,
): number {
  if (afloat && entry.surfaceSpeedMph !== undefined) {
    ctx.trace?.add(HEADINGS.power, `${entry.name} makes ${entry.surfaceSpeedMph} mph on water.`);
    return entry.surfaceSpeedMph;
  }
  if (rigged && entry.riggedSpeedMph !== undefined) {
    ctx.trace?.add(HEADINGS.power, `${entry.name} makes ${entry.riggedSpeedMph} mph with sail rigging.`);
    return entry.riggedSpeedMph;
  }
  const mph = entry.cruiseSpeedMph ?? Number(ctx.houseRules.get('necrodrive-speed'));
  ctx.trace?.add(
    entry.cruiseSpeedMph === undefined ? 'necrodrive-speed' : HEADINGS.power,
    `${entry.name} makes ${mph} mph.`,
  );
  return mph;
}

/** Only a trained elemental lets its helmsman rest under way. */
export const restsAtHelm = ({ helm, status }: AirshipsDesign): boolean => !helm.entry.necrotic && !status.wild;

export const hoursUnderWay = (design: AirshipsDesign): number => (restsAtHelm(design) ? 24 : WORKING_DAY_HOURS);

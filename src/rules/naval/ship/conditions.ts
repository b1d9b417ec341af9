import type { NavalShipState } from './state';
import { isBroken, isDestroyed, isSinking, partBroken } from './stats';

type Test = (ship: NavalShipState) => boolean;

/** Nothing else is said of a ship that has gone down. */
const afloat = (test: Test) => ({ isOn: (ship: NavalShipState) => !isDestroyed(ship) && test(ship) });

const broken = (part: 'rigging' | 'oars' | 'helm') => afloat((ship) => partBroken(ship, part) && ship[part] > 0);
const destroyed = (part: 'rigging' | 'oars' | 'helm') => afloat((ship) => partBroken(ship, part) && ship[part] === 0);

/** The conditions that need no map to tell. */
export const SHIP_CONDITIONS = {
  broken: afloat(isBroken),
  sinking: afloat(isSinking),
  'on-fire': afloat(({ onFire }) => onFire),
  'rigging-broken': broken('rigging'),
  'rigging-destroyed': destroyed('rigging'),
  'oars-broken': broken('oars'),
  'oars-destroyed': destroyed('oars'),
  'helm-broken': broken('helm'),
  'helm-destroyed': destroyed('helm'),
  pilotless: afloat(({ piloted }) => !piloted),
  destroyed: { isOn: isDestroyed },
};

const ALL = Object.entries(SHIP_CONDITIONS).map(([id, { isOn }]) => ({ id, isOn }));

export function conditionsOf(ship: NavalShipState): string[] {
  const ids: string[] = [];
  for (const { id, isOn } of ALL) if (isOn(ship)) ids.push(id);
  return ids;
}

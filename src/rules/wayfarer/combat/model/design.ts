import { extended } from '../../../core/objects';
import type { Ctx } from '../../context';
import type { WayfarerWeapon, WeaponKind } from '../../data/weapons';
import { build } from '../../ship/build';
import type { Ship, ShipWeapon } from '../../ship/ship';
import type { WayfarerSpec } from '../../ship/spec';
import { type Blow, meanDamage, plainBlow } from './blow';
import { coPilotsOf, peopleOf, type Person } from './people';
import { type Stock, stocksOf } from './shots';

export const HEX_FT = 100;

/** A weapon, with what an attack needs worked out once. */
export interface Arm extends ShipWeapon {
  kind: WeaponKind;
  blow: Blow;
  meanDamage: number;
  /** A target at or under this is too close. It is below 0 where there is no minimum. */
  minFt: number;
  normalFt: number;
  longFt: number;
}

/** A built ship, ready to fight. */
export interface Design extends Ship {
  arms: readonly Arm[];
  /** Each kind of siege weapon aboard, once. */
  siegeKinds: readonly WayfarerWeapon[];
  /** The keys of the siege weapons, then of the people: whom a bonus goes to when a command names nobody. */
  likelyRecipients: readonly string[];
  people: readonly Person[];
  /** The others on a shared helm. */
  coPilots: readonly Person[];
  stocks: readonly Stock[];
  /** How far its longest weapon reaches. */
  reachHexes: number;
}

function armOf(weapon: ShipWeapon): Arm {
  const { weaponKind = 'siege', rangeFt = {}, rangeHexes = 0 } = weapon.entry;
  const { min = -1, normal = rangeFt.long ?? rangeHexes * HEX_FT, long = normal } = rangeFt;
  const blow = plainBlow(weapon);
  return extended(weapon, {
    kind: weaponKind,
    blow,
    meanDamage: meanDamage(blow),
    minFt: min || -1,
    normalFt: normal,
    longFt: long,
  });
}

export function designOf(spec: WayfarerSpec, ctx: Ctx): Design {
  const ship = build(spec, ctx);
  const arms = ship.weapons.map(armOf);
  const reachHexes = Math.floor(Math.max(0, ...arms.map(({ longFt }) => longFt)) / HEX_FT);
  const siege = arms.filter(({ kind }) => kind === 'siege');
  const people = peopleOf(ship, ctx);
  return Object.assign(ship, {
    arms,
    siegeKinds: [...new Set(siege.map(({ entry }) => entry))],
    likelyRecipients: [...siege, ...people].map(({ key }) => key),
    people,
    coPilots: coPilotsOf(ship, ctx),
    stocks: stocksOf(ship),
    reachHexes,
  });
}

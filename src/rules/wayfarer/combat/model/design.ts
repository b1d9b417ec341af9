import { sumOf } from '../../../core/numbers';
import type { WayfarerContext } from '../../data/context';
import { HEX_FT } from '../../data/units';
import type { WayfarerWeapon, WeaponKind } from '../../data/weapons';
import { build } from '../../ship/build';
import type { ShipWeapon, WayfarerDesign } from '../../ship/design';
import type { WayfarerSpec } from '../../ship/spec';
import { type Blow, meanDamage, plainBlow } from './blow';
import { coPilotsOf, peopleOf, type Person } from './people';
import { type Stock, stocksOf } from './shots';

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
export interface BattleDesign extends WayfarerDesign {
  arms: readonly Arm[];
  /** Each kind of siege weapon aboard, once. */
  siegeKinds: readonly WayfarerWeapon[];

  people: readonly Person[];
  /** The others on a shared helm. */
  coPilots: readonly Person[];
  stocks: readonly Stock[];
  /** How far its longest weapon reaches. */
  reachHexes: number;
  /** The hands that all its weapons need. */
  weaponCrew: number;
}

/** Whether a weapon has this key or id. With no name, any will do. */
export const answersTo = ({ key, entry }: Arm, name: string | undefined): boolean =>
  name === undefined || name === key || name === entry.id;

/** Adds to the weapon itself, which nothing but its own design holds. */
function armOf(weapon: ShipWeapon): Arm {
  const { weaponKind = 'siege', rangeFt = {}, rangeHexes = 0 } = weapon.entry;
  const { min = -1, normal = rangeFt.long ?? rangeHexes * HEX_FT, long = normal } = rangeFt;
  const blow = plainBlow(weapon);
  return Object.assign(weapon, {
    kind: weaponKind,
    blow,
    meanDamage: meanDamage(blow),
    minFt: min || -1,
    normalFt: normal,
    longFt: long,
  });
}

export function designOf(spec: WayfarerSpec, ctx: WayfarerContext): BattleDesign {
  const design = build(spec, ctx);
  const arms = design.weapons.map(armOf);
  const reachHexes = Math.floor(Math.max(0, ...arms.map(({ longFt }) => longFt)) / HEX_FT);
  return Object.assign(design, {
    arms,
    siegeKinds: [...new Set(arms.filter(({ kind }) => kind === 'siege').map(({ entry }) => entry))],
    people: peopleOf(design, ctx),
    coPilots: coPilotsOf(design, ctx),
    stocks: stocksOf(design),
    reachHexes,
    weaponCrew: sumOf(arms, ({ crew }) => crew),
  });
}

import type { AttackStep, Tally } from '../../core/attack-plan';
import type { Advantage } from '../../core/dice/dice';
import type { PlannedShots } from '../../core/encounter/combat';
import type { AirshipsContext } from '../data/catalog';
import type { Weapon } from '../ship/build';
import { hpOf } from '../ship/status';
import { type AirshipsShip, tierBetween } from './battle';
import { aimedShotHits, rollShipDamage, volleyHits } from './gunnery';

type Step = AttackStep<Tally & { due: number }, AirshipsContext>;

/** Until another maneuver is chosen, the odds are those of a ship whose attack maneuver succeeds. */
const modeOf = ({ orders }: AirshipsShip): Advantage =>
  (orders.maneuver ?? 'attack') === 'attack' ? undefined : 'disadvantage';

function planned(target: AirshipsShip, weapons: readonly Weapon[], like: string, fire: Step): PlannedShots {
  const hp = hpOf(target.status);
  const land: Step = (tally, ctx) => {
    const weapon = weapons[tally.due - 1];
    if (!weapon) return undefined;
    tally.hit = true;
    tally.due--;
    tally.damageDealt = Math.min(hp, tally.damageDealt + rollShipDamage(weapon, ctx));
    return 'again';
  };
  const plan = () => ({ tally: { hit: false, critical: false, damageDealt: 0, due: 0 }, steps: [fire, land] });
  return { hp, shots: [{ like: [like, ...weapons.map(({ key }) => key)].join(), plan }] };
}

export function aimedShotOdds(ship: AirshipsShip, target: AirshipsShip, weapon: Weapon, barrage: number) {
  if (!weapon.tiers.includes(tierBetween(ship, target))) return undefined;
  return planned(target, [weapon], `${barrage} ${modeOf(ship)}`, (tally, ctx) => {
    tally.due = Number(aimedShotHits(barrage, modeOf(ship), target, ctx));
  });
}

export function volleyOdds(ship: AirshipsShip, target: AirshipsShip) {
  const { shots, holdsFire, worksRigging } = ship.orders;
  const inRange = ship.design.enginesAt[tierBetween(ship, target)] ?? [];
  const weapons = inRange.filter(({ key }) => !shots.some(({ weapon }) => weapon === key));
  if (weapons.length === 0 || holdsFire || worksRigging) return undefined;
  return planned(target, weapons, `${modeOf(ship)}`, (tally, ctx) => {
    tally.due = volleyHits(weapons.length, modeOf(ship), ctx);
  });
}

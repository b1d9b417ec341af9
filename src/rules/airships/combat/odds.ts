import type { AttackStep, Tally } from '../../core/attack-plan';
import type { Advantage } from '../../core/dice/dice';
import type { PlannedShots } from '../../core/encounter/combat';
import { sumOf } from '../../core/numbers';
import { chanceOfFace, FACES } from '../../core/odds/every-path';
import { chanceThat } from '../../core/odds/hit-probe';
import type { AirshipsContext } from '../data/catalog';
import type { Weapon } from '../ship/build';
import { helmAdvantage, whyHelpless } from '../ship/piloting';
import { hpOf } from '../ship/status';
import { type AirshipsShip, tierBetween } from './battle';
import { aimedShotHits, rollShipDamage, volleyHits } from './gunnery';

type Step = AttackStep<Tally & { due: number }, AirshipsContext>;

/** Until another maneuver is chosen, the odds are those of a ship whose attack maneuver succeeds. */
export const modeOf = ({ orders }: AirshipsShip): Advantage =>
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

/** The chance that a maneuver wins its contest, if the target chooses another. A total below 0 disables either ship. */
export function contestChance(ship: AirshipsShip, target: AirshipsShip, { houseRules }: AirshipsContext): number {
  if (whyHelpless(target)) return 1;
  const [own, theirs] = [ship.pilot.bonus - ship.status.damage, target.pilot.bonus - target.status.damage];
  const chanceOf = (holds: (lead: number) => boolean) =>
    sumOf(FACES, (face) => {
      if (face + own < 0) return 0;
      const against = chanceThat((other) => holds(face + own - other - theirs), helmAdvantage(target));
      return chanceOfFace(face, helmAdvantage(ship)) * against;
    });
  const [wins, ties] = [chanceOf((lead) => lead > 0), chanceOf((lead) => lead === 0)];
  if (houseRules.is('opposed-tie', 'reroll')) return wins / (1 - ties);
  return houseRules.is('opposed-tie', 'higher-bonus') && own > theirs ? wins + ties : wins;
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

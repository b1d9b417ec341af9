import type { Advantage } from '../../../core/dice/dice';
import { narrator } from '../../../core/narrator';
import type { ConcordanceContext } from '../../data/catalog';
import type { RamFigures } from '../../data/weapons';
import type { MountedWeapon } from '../../ship/armament';
import type { ConcordanceShipState } from '../../ship/state';
import { maneuverability, shipRating } from '../../ship/stats';
import { report } from './narration';
import { Volley } from './shots';
import { blowSteps } from './steps';
import type { Assault, Step, Strike } from './strike';

const HP_PER_DIE = 25;
const MOST_SHEARED = 2;

/** How one ram or shear is made. */
export interface Charge {
  bonus: number;
  ac: number;
  advantage?: Advantage;
}

export const byHitPoints = (ctx: ConcordanceContext): boolean => ctx.houseRules.is('ram-damage', 'hit-points');

/** What builds the damage: kinetic energy, or under the house rule dice for the hull's size. */
export function impetus(ship: ConcordanceShipState, straightHexes: number, ctx: ConcordanceContext): number {
  const { hp, kineticEnergyPerHex } = ship.design.hull;
  const perHex = byHitPoints(ctx) ? Math.max(1, Math.floor(hp / HP_PER_DIE)) : kineticEnergyPerHex;
  return perHex * Math.min(straightHexes, shipRating(ship));
}

/** A ram may not strike a ship of a tenth of its tonnage or less, nor of more than three times it. */
export function withinRamSize(
  ship: Pick<ConcordanceShipState, 'design'>,
  { grapples }: RamFigures,
  target: Pick<ConcordanceShipState, 'design'>,
): boolean {
  const own = ship.design.hull.tonnage;
  const other = target.design.hull.tonnage;
  return other <= own * 3 && (Boolean(grapples) || other * 10 > own);
}

export function ramDice(
  ship: ConcordanceShipState,
  ram: RamFigures,
  energy: number,
  ctx: ConcordanceContext,
): { count: number; sides: number } {
  if (byHitPoints(ctx)) return { count: ram.die ? energy : 2, sides: 10 };
  const weakened = ship.condition.hp * 2 <= ship.design.hull.hp;
  return { count: ram.die ? energy : 0, sides: (weakened ? ram.weakenedDie : undefined) ?? ram.die ?? 1 };
}

/** What a run builds and a hit then deals, in words. */
export function ramText(ship: ConcordanceShipState, ram: RamFigures, energy: number, ctx: ConcordanceContext): string {
  const { count, sides } = ramDice(ship, ram, energy, ctx);
  if (count === 0) return 'A hit deals no damage.';
  return `${byHitPoints(ctx) ? "By the hull's hit points" : `With ${energy} kinetic energy`}, a hit deals ${count}d${sides}.`;
}

function locks(
  ship: ConcordanceShipState,
  { lockPercentPerTon = 0 }: RamFigures,
  target: ConcordanceShipState,
  ctx: ConcordanceContext,
): boolean {
  if (lockPercentPerTon === 0) return false;
  const percent = byHitPoints(ctx)
    ? 2 * Math.floor(ship.design.hull.hp / HP_PER_DIE)
    : lockPercentPerTon * target.design.hull.tonnage;
  const roll = percent >= 100 ? 0 : ctx.dice.of(ship).sum(1, 100, 'the ram locking');
  const text = `The ram ${roll <= percent ? 'sticks' : 'slides clear'}.`;
  const detail = `The chance is ${Math.min(100, percent)}%${roll === 0 ? '' : `, and the d100 is ${roll}`}.`;
  narrator(ctx)?.add({ ship: ship.key, target: target.key, kind: 'check', rule: 'ram-lock', text, detail });
  return roll <= percent;
}

/** The effects of a ram that holds its target. */
export const HOLDS = ['locked', 'grappled'];

export function ramAssault(
  ship: ConcordanceShipState,
  weapon: MountedWeapon,
  energy: number,
  strike: Strike,
  { bonus, ac, advantage }: Charge,
  ctx: ConcordanceContext,
): Assault {
  const { target, tally, effects } = strike;
  const ram = weapon.ram ?? {};
  const { count, sides } = ramDice(ship, ram, energy, ctx);
  const criticals = ram.criticals ?? (count > 0 && ram.grapples ? ['ship-shaken' as const] : []);
  const { name } = weapon.entry;
  // A ram that does no harm scores no critical hit either.
  const shot = { name, bonus, advantage, damage: [], scoresCriticals: count > 0 };
  const impact: Step = (now, ctx) => {
    const type = ram.damageType ?? 'bludgeoning';
    if (count > 0)
      strike.harm(
        now,
        [{ amount: ctx.dice.of(ship).sum(count, sides, `${name} damage`), type }],
        ctx,
        weapon.entry.ignoresThreshold,
      );
    for (const id of criticals) {
      if (id !== 'random') strike.inflict(id, now, ctx);
      else {
        now.criticalsDue++;
        const text = `The ${name} adds a random critical hit.`;
        narrator(ctx)?.add({ ship: target.key, kind: 'critical', rule: 'Ram Types', text });
      }
    }
  };
  const outlook = { criticals: 1 + criticals.filter((id) => id === 'random').length, heaviestBlow: count * sides };
  return {
    tally,
    steps: blowSteps(new Volley(ship, strike, ac), shot, { ...outlook, wear: 'followed' }, impact),
    settle(ctx) {
      strike.settle(ctx);
      if (!tally.hit || target.condition.hp === 0 || !(ram.grapples || locks(ship, ram, target, ctx))) return;
      const text = `The ram of ${ship.name} holds ${target.name} fast.`;
      report(target, effects, { id: ram.grapples ? 'grappled' : 'locked', text, dc: ram.separateDc }, 'Ram Types', ctx);
    },
  };
}

const canBeSheared = (ship: ConcordanceShipState, points = maneuverability(ship)): boolean =>
  ship.condition.shearedPoints < MOST_SHEARED && points > 0;

export function shearAssault(ship: ConcordanceShipState, strike: Strike, { bonus, ac, advantage }: Charge): Assault {
  const { target, tally, effects } = strike;
  const shot = { name: 'shearing pass', bonus, advantage, damage: [], scoresCriticals: true };
  return {
    tally,
    steps: blowSteps(
      new Volley(ship, strike, ac),
      shot,
      { criticals: 1, heaviestBlow: 0, wear: 'followed' },
      () => undefined,
    ),
    settle(ctx) {
      if (tally.hit && canBeSheared(target)) {
        target.condition.shearedPoints++;
        const text = `${target.name} loses 1 MP with its rigging.`;
        report(target, effects, { id: 'sheared', text, amount: 1 }, 'Shearing Attacks', ctx);
      } else if (tally.hit) {
        const text = `Shearing can take no more MP from ${target.name}.`;
        narrator(ctx, target)?.add({ kind: 'no-effect', rule: 'Shearing Attacks', text });
      }
      strike.settle(ctx);
    },
  };
}

import type { Damage } from '../../../core/calculations/attack.shapes';
import type { Refusal } from '../../../core/encounter/combat';
import { weaponsCalled, weaponsNamed } from '../../../core/ship/fittings';
import type { SkyshipsContext } from '../../ship/context';
import type { SkyshipsShipState } from '../../ship/state';
import { type Mark, markOn, type Part } from './damage';
import { damageThrough } from './defences';
import { ignite } from './fire';
import { shockPilot } from './saves';
import { type HarmTally, land, tallyFor } from './tally';

export const hasFire = (hit: readonly Damage[]): boolean =>
  hit.some(({ amount, type }) => type === 'fire' && amount > 0);

/** The part that a request names, or else the `usual` one. Of like engines, the first that is not yet wrecked. */
export function aimedPartOf(
  ship: SkyshipsShipState,
  choice: { aim?: Part; targetWeapon?: string },
  usual: Part,
  ctx: SkyshipsContext,
): Mark {
  const { aim = ship.design.body.monster ? 'hull' : usual, targetWeapon } = choice;
  if (aim !== 'weapon') return markOn(ship, aim);
  const { engines } = ship.design;
  const named = targetWeapon === undefined ? engines : weaponsCalled(engines, targetWeapon, ctx.catalog);
  const engine = named.find(({ index }) => ship.state.engines[index]?.hp) ?? named[0];
  return markOn(ship, aim, engine?.index ?? -1);
}

/** A player who aims at an engine that a hidden ship turns out to lack strikes its hull. */
export const orHull = (mark: Mark): Mark => (mark.engine < 0 ? markOn(mark.ship, 'hull') : mark);

export function refuseMark(
  { ship, aim, engine }: Mark,
  targetWeapon: string | undefined,
  ctx: SkyshipsContext,
): Refusal | undefined {
  if (ship.design.body.monster && aim !== 'hull') {
    return { rule: 'Monsters in Combat', message: `A creature has no ${aim}. Leave aim out.`, field: 'aim' };
  }
  if (targetWeapon !== undefined && aim !== 'weapon') {
    return { rule: 'Attacks', message: 'targetWeapon goes with the aim weapon. Leave it out.', field: 'targetWeapon' };
  }
  if (engine >= 0 || ctx.hides(ship)) return undefined;
  if (targetWeapon !== undefined) weaponsNamed(ship.design.engines, targetWeapon, ctx.catalog, '/targetWeapon');
  return { rule: 'Attacks', message: `${ship.name} has no such engine. Aim at another part.`, field: 'aim' };
}

interface HitOptions {
  critical?: boolean;
  ignoresThreshold?: boolean;
  /** Left out, any fire damage calls for the usual save. */
  ignition?: HarmTally['ignition'];
  ongoingDamage?: number;
}

/** One hit whose damage is already known, with all that follows from it. Gives what the part lost. */
export function takeHit(mark: Mark, hit: readonly Damage[], options: HitOptions, ctx: SkyshipsContext): number {
  const tally = tallyFor(mark);
  const through = damageThrough(mark, hit, options.ignoresThreshold ? 'ignores-threshold' : 'attack', ctx);
  if (land(mark, tally, through, ctx) === 0) return 0;
  if (options.critical) shockPilot(mark, ctx);
  if (hasFire(hit)) tally.ignition = options.ignition ?? 'on-failed-save';
  ignite(mark, tally, ctx, options.ongoingDamage);
  return tally.damageDealt;
}

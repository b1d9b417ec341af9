import { weaponsNamed } from '../../../core/ship/fittings';
import { listed } from '../../../core/words';
import type { NavalContext } from '../../data/catalog';
import type { NavalAmmunition } from '../../data/entry.shapes';
import type { EngineKind, SiegeEngine } from '../../ship/engines';
import { isMasked } from '../attacks/shot';
import { isLoaded, shotsLeft } from '../batteries';
import type { NavalBattle, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { ARCS_FROM, arcsHolding } from '../sailing/grid';

interface Firing {
  target: NavalShip;
  kind: EngineKind;
  engines: readonly SiegeEngine[];
  ammunition: NavalAmmunition | undefined;
}

function whyUnfired(ship: NavalShip, engine: SiegeEngine, { target, kind, engines, ammunition }: Firing): string {
  if (engine.kind !== kind) return 'of another kind';
  if (!(ARCS_FROM[engine.place] & arcsHolding(ship, target))) return 'not bearing';
  if (isMasked(ship, engine)) return 'blocked by the oars';
  return shotsLeft(ship, kind, ammunition) <= engines.length ? 'without shot' : 'without hands or on the other side';
}

/** Says which loaded engines a person's command leaves out, and why. It is logged even for none, or it would give them away. */
export function reportUnfired(
  battle: NavalBattle,
  ship: NavalShip,
  firing: Firing,
  { weapon, count }: NavalCommand,
  ctx: NavalContext,
): void {
  if (!ctx.events || ship.autopilot || ship.design.creature) return;
  const { engines } = ship.design;
  const counts = new Map<string, number>();
  for (const engine of weapon === undefined ? engines : weaponsNamed(engines, weapon, ctx.catalog, '/weapon')) {
    if (firing.engines.includes(engine) || engine.kind.payload.length === 0 || !isLoaded(battle, ship, engine))
      continue;
    const why = count === firing.engines.length ? 'held back' : whyUnfired(ship, engine, firing);
    counts.set(why, (counts.get(why) ?? 0) + 1);
  }
  const silent = listed([...counts].map(([why, number]) => `${number} ${why}`));
  ctx.events.add({
    ship: ship.key,
    kind: 'ready',
    rule: 'reload',
    text: `${ship.name} makes ready to fire.`,
    detail: silent ? `Loaded engines that stay silent: ${silent}.` : 'No loaded engine stays silent.',
    private: true,
  });
}

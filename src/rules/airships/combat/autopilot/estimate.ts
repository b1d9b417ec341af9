import { clamp } from '../../../core/numbers';
import { mapped, memoized } from '../../../core/objects';
import type { AirshipsContext } from '../../data/catalog';
import type { AirshipsDesign } from '../../ship/build';
import { whyHelpless } from '../../ship/piloting';
import { downedAt } from '../../ship/status';
import { ADJACENT, CLOSE, FAR, LONG } from '../../ship/tiers';
import type { AirshipsShip } from '../battle';
import { batteringRam, meanDamage } from '../ramming';
import { UNSEEN, USUAL_RAM } from '../sightings';

/** Stands for a ship's endurance at a table where none is ever downed. */
const MOST_LEFT = 30;

/** The figures that a captain reckons with, of its own ship or of an enemy. */
export interface Estimate {
  /** The damage that would down it. */
  left: number;
  /** Its pilot's bonus and navigation, each less its damage. */
  bonus: number;
  dodge: number;
  /** By tier, the weapons that it can fire. */
  engines: number[];
  /** The mean damage of a ram that it can use round after round, or 0. */
  ram: number;
  helpless: boolean;
}

const enginesOf = memoized((design: AirshipsDesign): number[] => mapped(design.enginesAt, ({ length }) => length));

/** Ballistas show at close range, catapults at far, and both at long. What has not shown is taken to be like `own`. */
function enginesSeen({ seen: { engines } }: AirshipsShip, own: number[]): number[] {
  const long = engines[LONG] ?? UNSEEN;
  const ownNear = own[CLOSE] ?? 0;
  const ownFar = own[FAR] ?? 0;
  let near = Math.max(engines[ADJACENT] ?? UNSEEN, engines[CLOSE] ?? UNSEEN);
  let far = engines[FAR] ?? UNSEEN;
  if (long !== UNSEEN && near === UNSEEN)
    near = far === UNSEEN ? Math.round((long * ownNear) / (ownNear + ownFar || 1)) : Math.max(0, long - far);
  if (near === UNSEEN) near = ownNear;
  if (far === UNSEEN) far = long === UNSEEN ? ownFar : Math.max(0, long - near);
  return [near, near, long === UNSEEN ? near + far : long, far, 0];
}

/** A hidden ship is taken to have come to the fight flown, armed and worn like the viewer's, until it shows otherwise. */
export function estimateOf(ship: AirshipsShip, viewer: AirshipsShip, ctx: AirshipsContext): Estimate {
  const hidden = ctx.hides(ship);
  const model = hidden ? viewer : ship;
  const damage = hidden ? viewer.design.status.damage + Math.round(ship.seen.damage) : ship.status.damage;
  const ram = model.design.rams.length > 0 ? batteringRam(model) : undefined;
  return {
    left: clamp(downedAt(ctx) - damage, 1, MOST_LEFT),
    bonus: model.pilot.bonus - damage,
    dodge: model.pilot.navigation - damage,
    engines: hidden ? enginesSeen(ship, enginesOf(viewer.design)) : enginesOf(ship.design),
    ram: hidden && ship.seen.rams ? USUAL_RAM : ram ? meanDamage(ram) : 0,
    helpless: whyHelpless(ship) !== undefined,
  };
}

export const WORSE = -1;
export const BETTER = 1;

/** The mean hits of a volley that is rolled once (0), or twice for the `BETTER` or the `WORSE`. */
export function meanHits(weapons: number, mode: number): number {
  if (weapons <= 1) return weapons * (0.5 + mode / 4);
  return (weapons + 1) / 2 + (mode * (weapons * weapons - 1)) / (6 * weapons);
}

/** The chance that such a volley has at least this many hits. */
export function chanceOfHits(least: number, weapons: number, mode: number): number {
  const once = least <= 0 ? 1 : least > weapons ? 0 : weapons === 1 ? 0.5 : (weapons + 1 - Math.ceil(least)) / weapons;
  return once + mode * once * (1 - once);
}

/** The chance that one d20 beats another, with this much more bonus. */
export function chanceToBeat(lead: number): number {
  const gap = clamp(lead > 0 ? 20 - lead : 19 + lead, 0, 19);
  const tail = (gap * (gap + 1)) / 800;
  return lead > 0 ? 1 - tail : tail;
}

/** The chance that a check with this bonus totals less than 0, which disables the ship. */
export const chanceToStall = (bonus: number): number => clamp((-bonus - 1) / 20, 0, 1);

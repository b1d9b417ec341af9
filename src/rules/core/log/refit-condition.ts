import type { Sheet } from '../calculations/sheet.shapes';
import { canonicalJson } from '../canonical-json';
import { clamp } from '../numbers';
import { carriedOver } from '../ship/carried-over';
import type { ShipCondition, ShipSpec, WeaponCondition } from '../ship/ship.shapes';
import type { Clock } from './clock';

/** A build with its sheet when whole. */
export interface Build {
  spec: ShipSpec;
  sheet: Sheet;
}

type Condition = ShipCondition & Record<string, unknown> & { weapons?: WeaponCondition[] };

/** No refit destroys a part or brings one back. */
const pointsAt = (share: number, full: number): number => (share === 0 ? 0 : clamp(Math.round(share * full), 1, full));

/** The exact share is kept, so that a refit to a small hull and back neither heals nor harms. */
function sameShare(clock: Clock, name: string, points: number, was: number, full: number): number {
  if (was === full) return points;
  const kept = clock.carry.get(`share-of-${name}`);
  const share = kept > 0 && pointsAt(kept, was) === points ? kept : points / was;
  clock.carry.set(`share-of-${name}`, share);
  return pointsAt(share, full);
}

function dropReplacedParts(clock: Clock, condition: Condition, before: ShipSpec, after: ShipSpec): void {
  const partsOf = (spec: ShipSpec) =>
    clock.ruleset.purser?.parts?.({ ...spec, condition: undefined }, clock.quiet) ?? {};
  const now = partsOf(after);
  for (const [name, { identity, state }] of Object.entries(partsOf(before))) {
    if (canonicalJson(identity) === canonicalJson(now[name]?.identity)) continue;
    for (const field of state) condition[field] = undefined;
    clock.carry.forget(name);
  }
}

function keptWeapons(weapons: readonly WeaponCondition[], before: Sheet, after: Sheet): WeaponCondition[] {
  return weapons.flatMap((weapon) => {
    const [was, now] = [before, after].map((sheet) => sheet.weapons.find(({ key }) => key === weapon.key));
    if (!now || now.id !== was?.id) return [];
    return [weapon.hp && was.hp && now.hp ? { ...weapon, hp: pointsAt(weapon.hp / was.hp, now.hp) } : weapon];
  });
}

/** Damage keeps its share, and what was wrong with a part leaves the ship with that part. */
export function conditionAfterRefit(clock: Clock, old: ShipCondition, before: Build, after: Build): ShipCondition {
  const condition: Condition = { ...old };
  const [was, now] = [clock.poolsOf(before.spec), clock.poolsOf(after.spec)];
  dropReplacedParts(clock, condition, before.spec, after.spec);
  const rescale = (field: string, pool: string) => {
    const points = condition[field];
    const [from, to] = [was[pool], now[pool]];
    if (typeof points === 'number')
      condition[field] = from && to ? sameShare(clock, field, points, from, to) : undefined;
  };
  for (const pool of Object.keys(was)) rescale(pool, pool);
  for (const field of clock.ruleset.purser?.hullShares ?? []) rescale(field, 'hp');
  condition.weapons &&= keptWeapons(condition.weapons, before.sheet, after.sheet);
  return condition;
}

/** An edit corrects the record, so each part keeps its points, as far as it can have them. Replaced parts are whole. */
export function conditionAfterEdit(clock: Clock, old: ShipCondition, before: ShipSpec, after: Build): ShipCondition {
  const condition: Condition = { ...carriedOver(old, after.sheet) };
  dropReplacedParts(clock, condition, before, after.spec);
  for (const [field, full] of Object.entries(clock.poolsOf(after.spec))) {
    const points = condition[field];
    if (typeof points === 'number' && points >= full) condition[field] = undefined;
  }
  return condition;
}

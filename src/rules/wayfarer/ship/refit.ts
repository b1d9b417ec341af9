import { sumOf } from '../../core/numbers';
import type { Fitting } from '../../core/ship/fittings';
import type { WayfarerContext } from '../data/context';
import type { HullChange, WayfarerModification } from '../data/modifications';
import type { Body } from './design';

type Fitted = Fitting<WayfarerModification>;

const changeOf = ({ entry, option }: Fitted): HullChange =>
  entry.changes?.find(({ id }) => id === undefined || id === option) ?? {};

/** How often a modification is fitted, over all its lines and options. */
export const usesOf = (fitted: readonly Fitted[], entry: WayfarerModification): number =>
  sumOf(fitted, (one) => (one.entry === entry ? one.count : 0));

function rebuild(body: Body, { material, materialScore, minThreshold = 0 }: HullChange, ctx: WayfarerContext): void {
  if (materialScore === undefined) return;
  body.material = material;
  body.ac = body.str = materialScore;
  body.damageThreshold = Math.max(body.damageThreshold, minThreshold);
  ctx.trace?.add(
    'material',
    `Rebuilt in ${material}, it has AC and Strength ${materialScore} and threshold ${body.damageThreshold}.`,
  );
}

function improve(body: Body, change: HullChange, count: number): void {
  body.hp += count * Math.floor((change.hpPerTon ?? 0) * body.tonnage);
  body.damageThreshold += count * (change.thresholdBonus ?? 0);
  body.movementRating += count * (change.movementBonus ?? 0);
  body.shoringWoodLb = Math.max(body.shoringWoodLb, change.shoringWoodLb ?? 0);
  body.deckCover ||= change.deckCover === true;
  body.turnsFreely ||= change.freeTurns === true;
}

function payForRepeats(body: Body, entry: WayfarerModification, repeats: number): void {
  body.movementRating += repeats * (entry.movementPerRepeat ?? 0);
  body.ac += repeats * (entry.acPerRepeat ?? 0);
  body.crewMin = Math.ceil(body.crewMin * (1 + repeats * (entry.crewSharePerRepeat ?? 0)));
}

const TRACED = [
  ['hp', 'hit points'],
  ['damageThreshold', 'threshold'],
  ['movementRating', 'Movement Rating'],
  ['ac', 'AC'],
  ['crewMin', 'minimum crew'],
] as const;

function changesText(before: Body, after: Body): string {
  const changed = TRACED.filter(([field]) => before[field] !== after[field]);
  return changed.map(([field, name]) => `${name} ${before[field]} becomes ${after[field]}`).join(', ');
}

/** Applies the modifications to the body, a new material first. */
export function refit(body: Body, fitted: readonly Fitted[], ctx: WayfarerContext): void {
  for (const one of fitted) rebuild(body, changeOf(one), ctx);
  for (const entry of new Set(fitted.map((one) => one.entry))) {
    const before = ctx.trace ? { ...body } : body;
    for (const one of fitted) if (one.entry === entry) improve(body, changeOf(one), one.count);
    const uses = usesOf(fitted, entry);
    payForRepeats(body, entry, uses - 1);
    ctx.trace?.add(entry.source, `${entry.name} × ${uses}: ${changesText(before, body) || 'fitted'}.`);
  }
}

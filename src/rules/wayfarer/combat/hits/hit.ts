import type { Hex } from '../../../core/geometry/hex';
import type { SPINS } from '../../data/aims';
import type { WayfarerContext } from '../../data/context';
import type { HitEffect } from '../../data/effects';
import type { Blow } from '../model/blow';
import type { WayfarerBattle, WayfarerShip } from '../model/ship';

/** What the attacker decides about a hit. */
export interface Choices {
  option?: string;
  spin?: (typeof SPINS)[number];
  targetCharacter?: string;
  /** The middle of a spell's area, towards which it pulls. */
  centre?: Hex;
  splashCrew?: number;
  splashCharacters?: readonly string[];
}

/** A blow that has landed, as its effects see it. */
export interface Hit {
  battle: WayfarerBattle;
  attacker: WayfarerShip;
  target: WayfarerShip;
  blow: Blow;
  choices: Choices;
  /** A siege weapon dealt it, so netting gives cover. */
  siege: boolean;
  /** A caster's save DC, which stands in for printed ones, and the tag to concentrate under. */
  spell: { dc: number; caster: string } | undefined;
  rolled: number;
  /** What passed the threshold. */
  through: number;
}

const NO_BLOW: Blow = { name: '', rule: '', parts: [], magicBonus: 0, hitEffects: [], missEffects: [] };

/** For an effect that comes with no attack. */
export const bareHit = (
  battle: WayfarerBattle,
  attacker: WayfarerShip,
  target: WayfarerShip,
  rule: string,
  spell?: Hit['spell'],
): Hit => ({
  battle,
  attacker,
  target,
  blow: { ...NO_BLOW, name: rule, rule },
  choices: {},
  siege: false,
  spell,
  rolled: 0,
  through: 0,
});

/** A lot among what `ship` has aboard. */
export function pickAtRandom<T>(
  ship: WayfarerShip,
  items: readonly T[],
  reason: string,
  ctx: WayfarerContext,
): T | undefined {
  return items[items.length > 1 ? ctx.dice.of(ship, 'secret').sum(1, items.length, reason) - 1 : 0];
}

/** The hit, under the heading that an effect comes from. */
export function citing<H extends Hit>(hit: H, effect: HitEffect): H {
  const { shot } = hit.blow;
  return shot?.hitEffects?.includes(effect) ? { ...hit, blow: { ...hit.blow, rule: shot.source } } : hit;
}

export type Handler = (hit: Hit, effect: HitEffect, ctx: WayfarerContext) => void;

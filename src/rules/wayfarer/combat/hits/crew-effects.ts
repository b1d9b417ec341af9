import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import { counted } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import type { HitEffect } from '../../data/effects';
import { handsOnDeck, handsStanding, handsWithin, peopleAboard, peopleOnDeck } from '../model/hands';
import { isCreature, personOf, seated } from '../model/ship';
import { blastCrew, hurtHands, hurtPerson } from './casualties';
import { nettingCover, splashed } from './criticals';
import { rollAll, takeHit } from './damage';
import type { Handler, Hit } from './hit';
import { dcOf, shrugsOff } from './saves';

/** For a splash that prints no radius: that of a critical hit on the crew. */
const USUAL_SPLASH_FT = 10;

const amountOf = (hit: Hit, { damage }: HitEffect, ctx: WayfarerContext): number =>
  damage ? sumOf(rollAll(damage, `${hit.blow.name} damage to the crew`, ctx), ({ amount }) => amount) : hit.rolled;

export const splash: Handler = (hit, effect, ctx) => {
  const { battle, target, choices, blow } = hit;
  const { hands: named, souls } = splashed(hit);
  const counts =
    (choices.splashCrew ?? choices.splashCharacters) === undefined && ctx.houseRules.is('splash', 'by-deck');
  const hands = counts ? handsWithin(target, effect.radiusFt ?? USUAL_SPLASH_FT) : named;
  if (hands + souls.length === 0)
    return ctx.trace?.add('splash', 'Nobody is near the impact, so the splash hurts nobody.');
  const damage = amountOf(hit, effect, ctx);
  const dc = dcOf(hit, effect);
  narrator(ctx, target)?.add({
    kind: 'splash',
    rule: 'splash',
    text: `The shot bursts among the crew of ${target.name}.`,
    detail: `${counted(hands + souls.length, 'creature')} near it must save at DC ${dc} against ${damage} damage.`,
  });
  blastCrew(
    battle,
    target,
    { hands, souls, damage, save: effect.save, dc, cover: nettingCover(hit), rule: blow.rule },
    ctx,
  );
};

/** A creature has no crew, and takes such damage itself. */
function hurtBody(hit: Hit, effect: HitEffect, ctx: WayfarerContext): void {
  const saved = shrugsOff(hit, effect, ctx);
  if (saved && effect.save?.onSuccess !== 'half') return;
  takeHit(hit.battle, hit.target, rollAll(effect.damage ?? [], `${hit.blow.name} damage`, ctx), hit.blow, ctx, saved);
}

export const hurtAllAboard: Handler = (hit, effect, ctx) => {
  const { battle, target } = hit;
  if (isCreature(target)) return hurtBody(hit, effect, ctx);
  const { rule } = hit.blow;
  const damage = amountOf(hit, effect, ctx);
  const dc = dcOf(hit, effect);
  narrator(ctx, target)?.effect(
    { id: 'crew-damage', amount: damage, dc, text: `Everyone aboard ${target.name} is caught.` },
    { rule, detail: `Each faces ${damage} damage.` },
  );
  const [hands, souls] = [handsStanding(target), peopleAboard(target)];
  blastCrew(battle, target, { hands, souls, damage, save: effect.save, dc, cover: 0, rule }, ctx);
};

export const hurtPilot: Handler = (hit, effect, ctx) => {
  if (isCreature(hit.target)) return hurtBody(hit, { ...effect, save: undefined }, ctx);
  const damage = amountOf(hit, effect, ctx);
  // Spelljammer Shock that follows is saved against this damage.
  hit.through = Math.max(hit.through, damage);
  hurtPerson(hit.battle, hit.target, seated(hit.target), damage, hit.blow.rule, ctx);
};

/** The whole blow falls on the character who is aimed at, or else on a hand, or else on whoever is on deck. */
export const hurtOne: Handler = (hit, effect, ctx) => {
  const { battle, target, blow, choices } = hit;
  const rule = 'called-shots';
  const exposed = peopleOnDeck(target);
  const named = exposed.find((soul) => personOf(target, soul).key === choices.targetCharacter);
  const soul = named ?? (handsOnDeck(target) > 0 ? undefined : exposed[0]);
  if (!soul && handsOnDeck(target) === 0)
    return narrator(ctx, target)?.add({ kind: 'no-effect', rule, text: `Nobody is on the deck of ${target.name}.` });
  const damage = amountOf(hit, effect, ctx) + (effect.damage ? blow.magicBonus : 0);
  if (effect.damage) hit.rolled += damage;
  narrator(ctx, target)?.effect(
    { id: 'deck-crew-damage', amount: damage, text: `${blow.name} strikes someone on the deck of ${target.name}.` },
    { rule, detail: `They take ${damage}.` },
  );
  if (soul) hurtPerson(battle, target, soul, damage, rule, ctx);
  else hurtHands(battle, target, [damage], rule, ctx);
};

import { rollTable } from '../../../core/dice/dice';
import { turned } from '../../../core/geometry/hex';
import { narrator } from '../../../core/narrator';
import { extended } from '../../../core/objects';
import { counted } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import type { CriticalId, HitEffect } from '../../data/effects';
import { creatureOf } from '../model/creature';
import { addStatus } from '../model/figures';
import { charactersOf, handsStanding, peopleAboard, peopleOnDeck } from '../model/hands';
import { armOf, type Gun, isCreature, isPiloted, isWorking, personOf, type WayfarerShip } from '../model/ship';
import { HALF_COVER } from '../model/space';
import { has } from '../model/statuses';
import { blastCrew, handSaves, hurtHands, hurtPerson } from './casualties';
import { destroy } from './damage';
import { type Hit, pickAtRandom } from './hit';
import { personTest } from './saves';
import { shock } from './shock';

const RULE = 'Critical Hit Table';
const SHAKEN_DC = 13;
const SPLASH_DC = 10;
const SPUN_FACES = 2;
const MOST_COUNTED = 10_000;

/** What a weapon, a spell or a row of the table changes about a result. */
type Variation = Pick<HitEffect, 'fires' | 'crewDc' | 'entangles'> & { speedDie?: number };

interface Critical {
  possible(ship: WayfarerShip): boolean;
  apply(hit: Hit, variation: Variation, ctx: WayfarerContext): void;
}

export const breakableGuns = (ship: WayfarerShip): Gun[] =>
  ship.guns.filter((gun) => isWorking(gun) && armOf(ship, gun).hp !== undefined);

export const nettingCover = ({ siege, target }: Hit): number =>
  siege && target.design.body.deckCover && !has(target, 'net-cut') ? HALF_COVER : 0;

export const splashed = ({ target, choices }: Hit) => ({
  hands: choices.splashCrew ?? 0,
  souls: target.vitals.filter((soul) => choices.splashCharacters?.includes(personOf(target, soul).key)),
});

function startFires({ target }: Hit, { fires }: Variation, ctx: WayfarerContext): void {
  const amount = fires ?? ctx.dice.of(target).sum(2, 4, 'fires started');
  target.fires = Math.min(MOST_COUNTED, target.fires + amount);
  narrator(ctx, target)?.effect(
    { id: 'fire', amount, text: `Fire! ${target.name} catches fire in ${counted(amount, 'place')}.` },
    { rule: RULE },
  );
}

function shake({ target, spell }: Hit, _: Variation, ctx: WayfarerContext): void {
  const dc = spell?.dc ?? SHAKEN_DC;
  narrator(ctx, target)?.effect(
    { id: 'ship-shaken', dc, text: `Ship Shaken! Everyone aboard ${target.name} but the pilot may fall.` },
    { rule: RULE },
  );
  for (const soul of charactersOf(target)) {
    const person = personOf(target, soul);
    if (soul.at === target.seat || soul.hp === 0 || person.talent.seaLegs) continue;
    const kept = personTest(
      target,
      person,
      { kind: 'save', ability: 'dex', dc, rule: 'ship-shaken', against: 'falling' },
      ctx,
    );
    if (!kept) addStatus(target, { id: 'shaken', on: person.key, rounds: 1 });
  }
}

function hole({ battle, target }: Hit, _: Variation, ctx: WayfarerContext): void {
  if (target.out === 'destroyed') return;
  const { holeLimit } = target.design;
  target.holes = Math.min(MOST_COUNTED, target.holes + 1);
  narrator(ctx, target)?.effect(
    { id: 'hull-holed', text: `Hull Holed! ${target.name} has a new hole.` },
    { rule: 'hull-holed', detail: `That is ${target.holes} of the ${holeLimit} that break it.` },
  );
  if (target.holes >= holeLimit) destroy(battle, target, 'hull-holed', 'is holed too often', ctx);
}

function entangle({ target }: Hit, hands: number, dc: number, cover: number, ctx: WayfarerContext): void {
  const amount = handSaves(target, hands, dc, cover, ctx).filter((saved) => !saved).length;
  if (amount === 0) return;
  addStatus(target, { id: 'entangled', amount }, true);
  narrator(ctx, target)?.effect(
    { id: 'entangled', amount, dc, text: `The chain ties up crew on ${target.name}.` },
    { rule: 'Gnomish Sweeper', detail: `${counted(amount, 'hand')} failed a DC ${dc} save.` },
  );
}

function strikeCrew(hit: Hit, { crewDc, entangles }: Variation, onDeck: boolean, ctx: WayfarerContext): void {
  const { battle, target } = hit;
  const struck = ctx.dice.of(target).sum(2, 4, 'creatures struck');
  const half = Math.floor((onDeck ? hit.rolled : hit.through) / 2);
  const damage = Math.max(half, ctx.dice.of(target).sum(2, 10, 'crew damage'));
  narrator(ctx, target)?.effect(
    {
      id: onDeck ? 'deck-crew-damage' : 'interior-crew-damage',
      amount: damage,
      text: `${onDeck ? 'Deck' : 'Interior'} Crew Damage! ${counted(struck, 'creature')} aboard ${target.name} are struck.`,
    },
    {
      rule: 'crew-damage',
      detail: `Each takes ${damage}, the higher of 2d10 and half the damage ${onDeck ? 'rolled' : 'dealt'} (${half}).`,
    },
  );
  const exposed = onDeck ? peopleOnDeck(target) : peopleAboard(target);
  const unlucky = exposed.length > 0 && ctx.dice.of(target, 'secret').sum(1, 4, 'whether a character is struck') === 1;
  const chosen = unlucky ? pickAtRandom(target, exposed, 'the character struck', ctx) : undefined;
  const hands = Math.min(handsStanding(target), chosen ? struck - 1 : struck);
  // Where there are too few hands, the rest of the blow falls on the others.
  const souls = [...(chosen ? [chosen] : []), ...exposed.filter((soul) => soul !== chosen)].slice(0, struck - hands);
  const before = target.crewLoss;
  hurtHands(battle, target, new Array<number>(hands).fill(damage), 'crew-damage', ctx);
  for (const soul of souls) hurtPerson(battle, target, soul, damage, 'crew-damage', ctx);
  const dc = crewDc ?? hit.spell?.dc ?? SPLASH_DC;
  const cover = onDeck ? nettingCover(hit) : 0;
  if (entangles) entangle(hit, hands - (target.crewLoss - before), dc, cover, ctx);
  const save = { ability: 'dex', onSuccess: onDeck ? 'half' : 'none' } as const;
  blastCrew(battle, target, extended(splashed(hit), { damage, save, dc, cover, rule: 'crew-damage' }), ctx);
}

function shearRigging({ target }: Hit, { speedDie = 4 }: Variation, ctx: WayfarerContext): void {
  const amount = ctx.dice.of(target).sum(1, speedDie, 'Speed lost');
  const rounds = ctx.dice.of(target).sum(1, 4, 'rounds to mend the rigging');
  addStatus(target, { id: 'rigging-sheared', amount, rounds }, true);
  narrator(ctx, target)?.effect(
    { id: 'rigging-sheared', amount, rounds, text: `Rigging Sheared! ${target.name} slows.` },
    { rule: 'timed-repairs', detail: `It loses ${amount} Speed for ${counted(rounds, 'round')}.` },
  );
}

function damageWeapon({ target }: Hit, _: Variation, ctx: WayfarerContext): void {
  const gun = pickAtRandom(target, breakableGuns(target), 'the weapon damaged', ctx);
  if (!gun) return;
  const { key } = armOf(target, gun);
  if (gun.upkept) {
    gun.upkept = false;
    return narrator(ctx, target)?.effect(
      { id: 'weapon-spared', weapon: key, text: `A well-kept weapon on ${target.name} shrugs off the hit.` },
      { rule: 'Upkeep Weapons' },
    );
  }
  const rounds = ctx.dice.of(target).sum(1, 4, 'rounds to mend the weapon');
  gun.disabled = true;
  addStatus(target, { id: 'weapon-damaged', on: key, rounds });
  narrator(ctx, target)?.effect(
    { id: 'weapon-damaged', weapon: key, rounds, text: `Ship Weapon Damaged! ${target.name} loses a weapon.` },
    { rule: 'timed-repairs', detail: `${key} is out for ${counted(rounds, 'round')}.` },
  );
}

function spin({ target, choices: { spin: way = 'right' } }: Hit, _: Variation, ctx: WayfarerContext): void {
  target.facing = turned(target.facing, way === 'left' ? -SPUN_FACES : SPUN_FACES);
  target.turn.straightHexes = 0;
  narrator(ctx, target)?.effect(
    { id: 'spun', text: `Spun! ${target.name} is turned two faces to the ${way}.` },
    { rule: 'hex-facing' },
  );
}

const always = (): boolean => true;
const hasCrew = (ship: WayfarerShip): boolean => handsStanding(ship) > 0 || peopleAboard(ship).length > 0;
const hasDeckCrew = (ship: WayfarerShip): boolean =>
  ship.design.hull.enclosed ? hasCrew(ship) : handsStanding(ship) > 0 || peopleOnDeck(ship).length > 0;

const CRITICALS: Record<CriticalId, Critical> = {
  fire: { possible: ({ design }) => !design.immunities.includes('fire'), apply: startFires },
  'ship-shaken': { possible: always, apply: shake },
  'hull-holed': { possible: (ship) => !creatureOf(ship), apply: hole },
  'deck-crew-damage': {
    possible: hasDeckCrew,
    apply: (hit, how, ctx) => strikeCrew(hit, how, !hit.target.design.hull.enclosed, ctx),
  },
  'interior-crew-damage': { possible: hasCrew, apply: (hit, how, ctx) => strikeCrew(hit, how, false, ctx) },
  'rigging-sheared': {
    possible: ({ speed, design }) => speed > 1 && (design.statBlock?.crewCount ?? design.body.crewMin) > 1,
    apply: shearRigging,
  },
  'weapon-damaged': { possible: (ship) => breakableGuns(ship).length > 0, apply: damageWeapon },
  spun: { possible: always, apply: spin },
  'spelljammer-shock': {
    possible: (ship) => isPiloted(ship) && !isCreature(ship) && !has(ship, 'helm-disabled'),
    apply: (hit, _how, ctx) => shock(hit, ctx),
  },
};

const TABLE = rollTable<Variation & { id: CriticalId }>(10, [
  { upTo: 1, id: 'fire' },
  { upTo: 2, id: 'ship-shaken' },
  { upTo: 3, id: 'hull-holed' },
  { upTo: 4, id: 'deck-crew-damage' },
  { upTo: 5, id: 'interior-crew-damage' },
  { upTo: 6, id: 'rigging-sheared' },
  { upTo: 7, id: 'weapon-damaged' },
  { upTo: 8, id: 'rigging-sheared', speedDie: 6 },
  { upTo: 9, id: 'spun' },
  { upTo: 10, id: 'spelljammer-shock' },
]);

/** A result that a weapon or a spell names. One that cannot happen is dropped. */
export function dealCritical(hit: Hit, id: CriticalId, variation: Variation, ctx: WayfarerContext): void {
  if (CRITICALS[id].possible(hit.target)) CRITICALS[id].apply(hit, variation, ctx);
  else
    narrator(ctx, hit.target)?.add({
      kind: 'no-effect',
      rule: 'criticals',
      text: `${hit.target.name} cannot suffer ${id}, so it is dropped.`,
    });
}

export function rollCritical(hit: Hit, ctx: WayfarerContext): void {
  const row = ctx.dice
    .of(hit.target)
    .table(TABLE, 'the critical hit table', ({ id }) => CRITICALS[id].possible(hit.target));
  if (row) CRITICALS[row.id].apply(hit, row, ctx);
}

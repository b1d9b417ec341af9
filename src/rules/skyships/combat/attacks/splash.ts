import { rollCheck } from '../../../core/dice/d20';
import { startTimer } from '../../../core/encounter/timers';
import { inWords } from '../../../core/ids';
import { narrator } from '../../../core/narrator';
import { lotAboard } from '../../../core/people/caught';
import { charactersOf, type Member, PERSON_CONDITIONS } from '../../../core/people/vitals';
import { afflict as afflictPerson, hurt, rollSave } from '../../../core/people/wounds';
import type { SkyshipsAmmunition } from '../../data/ammunition';
import { CARAVEL } from '../../data/hulls';
import type { SkyshipsContext } from '../../ship/context';
import { survivors } from '../../ship/crew';
import { muster, type SkyshipsShipState } from '../../ship/state';
import { applyDamage, type Mark, markOn } from '../harm/damage';
import { saveText } from '../harm/saves';

const RULE = 'Special Siege Engine Ammunition';
/** For homebrew shot that gives none. */
const USUAL_DC = 20;
const SQUARE_FT = 5;
export const INNER_RING_FT = 5;

/** Who is caught in a splash. */
export interface Rings {
  /** The creatures within 5 feet of where it lands, and those in the rest of it. */
  innerRing: number;
  outerRing: number;
  /** No one creature takes more than this. */
  creatureHp: number;
}

export const landsOnDeck = ({ ship, aim }: Mark): boolean =>
  aim !== 'hull' && aim !== 'rigging' && !ship.design.body.monster;

/** A hull that gives no beam has a caravel's proportions. */
export const beamOf = ({ lengthFt, beamFt }: { lengthFt: number; beamFt?: number }): number =>
  beamFt ?? (lengthFt * CARAVEL.beamFt) / CARAVEL.lengthFt;

/** The share of a deck that lies this near to one square. */
export function deckShareWithin(body: { lengthFt: number; beamFt?: number }, radiusFt: number): number {
  const acrossFt = SQUARE_FT + 2 * radiusFt;
  return Math.min(1, acrossFt / body.lengthFt) * Math.min(1, acrossFt / beamOf(body));
}

/** How many of the crew stand this near to one square, when they are spread evenly over the deck. */
export function crewWithin({ design, state }: SkyshipsShipState, radiusFt: number): number {
  const squares = (1 + (2 * radiusFt) / SQUARE_FT) ** 2;
  return Math.min(squares, Math.round(state.standing * deckShareWithin(design.body, radiusFt)));
}

/** A hand who is frozen in place or alight does no work in the ship's next turn. */
export function hinderHand({ design, state }: SkyshipsShipState, alight: boolean): void {
  state.handsHindered++;
  if (alight) state.handsAlight++;
  startTimer(state.timers, 'hands-hindered', 1);
  muster(design, state);
}

export function freeHands({ design, state }: SkyshipsShipState): void {
  state.handsHindered = state.handsAlight = 0;
  muster(design, state);
}

export function burnHands(ship: SkyshipsShipState, ctx: SkyshipsContext): void {
  const alight = Math.min(ship.state.handsAlight, ship.state.standing);
  if (alight === 0) return;
  const amount = ctx.dice.of(ship, 'secret').sum(alight, 4, 'burning sailors');
  const text = `Burning sailors aboard ${ship.name} beat out the flames.`;
  narrator(ctx, ship)?.add({ kind: 'burning', rule: 'splash', text, detail: `They take ${alight}d4 = ${amount}.` });
  applyDamage(markOn(ship, 'crew'), amount, ctx);
}

/** The save of one creature that the shot strikes. `survives` is true of a hand whom the damage leaves standing. */
export function afflict(
  ship: SkyshipsShipState,
  { save, inflicts, name }: SkyshipsAmmunition,
  survives: boolean,
  ctx: SkyshipsContext,
): void {
  if (!save || !inflicts) return;
  const { dc = USUAL_DC, ability } = save;
  const { crew, body } = ship.design;
  const bonus = ability === 'dex' && body.monster ? body.monster.dex : crew.saveBonus;
  const roll = rollCheck(ctx.dice.of(ship, 'secret'), `save against ${name}`, bonus, dc);
  const told = narrator(ctx, ship);
  if (roll.success) {
    const text = `A creature struck by ${name} escapes the worst.`;
    return told?.add({ kind: 'save', rule: RULE, text, detail: saveText(roll, dc) });
  }
  const alight = inflicts === 'on-fire';
  if (survives && (alight || inflicts === 'restrained')) hinderHand(ship, alight);
  const text = `A creature struck by ${name} fails its save: ${inWords(inflicts).toLowerCase()}.`;
  told?.effect({ id: alight ? 'creature-on-fire' : inflicts, text, dc }, { rule: RULE, detail: saveText(roll, dc) });
}

/** What one hand, who has `creatureHp`, takes of a splash that rolled this much. */
export function splashOne(
  ship: SkyshipsShipState,
  ammunition: SkyshipsAmmunition,
  rolled: number,
  inner: boolean,
  creatureHp: number,
  ctx: SkyshipsContext,
): number {
  if (inner) {
    if (ctx.inPlay) afflict(ship, ammunition, rolled < creatureHp, ctx);
    return Math.min(rolled, creatureHp);
  }
  const dc = ammunition.splashSave?.dc ?? USUAL_DC;
  const save = rollCheck(
    ctx.dice.of(ship, 'secret'),
    `save against the splash of ${ammunition.name}`,
    ship.design.crew.saveBonus,
    dc,
  );

  return save.success ? 0 : Math.min(Math.floor(rolled / 2), creatureHp);
}

/** What all who are caught take between them. It is told once, so that the log does not count the crew aloud. */
export function splashAll(
  ship: SkyshipsShipState,
  ammunition: SkyshipsAmmunition,
  rolled: number,
  rings: Rings,
  ctx: SkyshipsContext,
): number {
  const { innerRing, outerRing, creatureHp } = rings;
  let total = 0;
  for (let count = 0; count < innerRing + outerRing; count++)
    total += splashOne(ship, ammunition, rolled, count < innerRing, creatureHp, ctx);
  narrator(ctx, ship)?.add({
    kind: 'splash',
    rule: 'splash',
    text: `The ${ammunition.name} splashes ${ship.name}'s crew.`,
    detail: `${innerRing} within 5 feet take it in full, and ${outerRing} farther off take half or, on a save, nothing: ${total} in all.`,
  });
  return total;
}

/** A named character's save against what the shot inflicts. One who catches fire burns once, as a sailor does. */
export function afflictCharacter(
  member: Member,
  { save, inflicts, name }: SkyshipsAmmunition,
  ctx: SkyshipsContext,
): void {
  if (!save || !inflicts || member.vitals.dead) return;
  if (rollSave(member, { ability: save.ability, dc: save.dc ?? USUAL_DC }, name, ctx)) return;
  if (inflicts === 'on-fire') hurt(member, ctx.dice.of(member.ship, 'secret').sum(1, 4, 'burning clothes'), ctx);
  else if (PERSON_CONDITIONS.includes(inflicts)) afflictPerson(member, { id: inflicts, rounds: 1 }, ctx);
}

/** Each named character stands somewhere on deck by lot, and so may be in either ring. `struck` has taken the hit itself. */
export function splashCharacters(
  ship: SkyshipsShipState,
  ammunition: SkyshipsAmmunition,
  rolled: number,
  ctx: SkyshipsContext,
  struck?: Member,
): void {
  const { splashFt, splashSave, name } = ammunition;
  if (!splashFt) return;
  const [inner, outer] = [
    deckShareWithin(ship.design.body, INNER_RING_FT),
    deckShareWithin(ship.design.body, splashFt),
  ];
  const save = { ability: splashSave?.ability ?? 'dex', dc: splashSave?.dc ?? USUAL_DC };
  for (const member of charactersOf(ship)) {
    if (member.vitals.dead || member.vitals === struck?.vitals) continue;
    const lot = lotAboard(ship, ctx);
    if (lot <= 100 * inner) {
      hurt(member, rolled, ctx);
      afflictCharacter(member, ammunition, ctx);
    } else if (lot <= 100 * outer && !rollSave(member, save, `the splash of ${name}`, ctx))
      hurt(member, Math.floor(rolled / 2), ctx);
  }
}

/** After a mishap the engine's `hands` are in the inner ring. */
export function splashOwnCrew(
  ship: SkyshipsShipState,
  ammunition: SkyshipsAmmunition,
  rolled: number,
  hands: number,
  ctx: SkyshipsContext,
): void {
  if (!ammunition.splashFt) return;
  const creatureHp = survivors(ship.design.crew, ship.state.crewDamage).frontHp;
  const outerRing = Math.max(0, crewWithin(ship, ammunition.splashFt) - hands);
  applyDamage(
    markOn(ship, 'crew'),
    splashAll(ship, ammunition, rolled, { innerRing: hands, outerRing, creatureHp }, ctx),
    ctx,
  );
  splashCharacters(ship, ammunition, rolled, ctx);
}

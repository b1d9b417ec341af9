import type { Damage } from '../../../core/calculations/attack.shapes';
import { rollCheck } from '../../../core/dice/d20';
import { netAdvantage } from '../../../core/dice/dice';
import { parseDice, rollDice } from '../../../core/dice/expression';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import type { SkyshipsSpell } from '../../data/spells';
import type { SkyshipsContext } from '../../ship/context';
import type { SkyshipsShipState } from '../../ship/state';
import type { Mark } from '../harm/damage';
import { douse } from '../harm/fire';
import { takeHit } from '../harm/hit';
import { saveText, shipSave } from '../harm/saves';
import { type HarmTally, tallyFor } from '../harm/tally';
import type { Casting } from './attack.shapes';
import { ramMph } from './ram';
import { isFlesh } from './shot';
import { acOf, coverOf, RIGGING_PENALTY, rollToHit, type Stance, strikeAt } from './strike';

const RULE = 'Magic in space';
const HIGHEST_COUNTED_LEVEL = 20;

/** Who casts, and what the moment adds. */
interface Caster {
  ship: SkyshipsShipState;
  level: number | undefined;
  favoured: boolean;
  hindered: boolean;
  /** The target's speed, should it run into a barrier. */
  targetSpeedFt: number;
}

export const spellOf = ({ spell }: Casting, { catalog }: SkyshipsContext): SkyshipsSpell | undefined =>
  spell === undefined ? undefined : catalog.find('spells', spell);

const isTooLong = ({ ship }: Mark, spell: SkyshipsSpell | undefined): boolean =>
  ship.design.body.lengthFt > (spell?.maxShipLengthFt ?? Infinity);

export function refuseCasting(mark: Mark, casting: Casting, ctx: SkyshipsContext): Refusal | undefined {
  const spell = spellOf(casting, ctx);
  const refusal = (field: string, message: string): Refusal => ({ rule: RULE, message, field });
  if (casting.spell === undefined && !casting.damage?.length) return refusal('spell', 'Give a spell, or its damage.');
  if (casting.save && casting.save.dc === undefined)
    return refusal('save', "Give the save's dc, which is the caster's.");
  if (casting.collides && (!spell?.blocksShips || casting.anchored)) {
    return refusal(
      'collides',
      'A ship runs only into a barrier of force that is not anchored to it. Leave collides out.',
    );
  }
  if (!spell) return undefined;
  if (casting.inVacuum && spell.worksInVacuum === false)
    return refusal('inVacuum', `${spell.name} needs air. Cast it inside a bubble.`);
  if (spell.ignition && casting.startsFires !== undefined) {
    return refusal('startsFires', `The book says whether ${spell.name} starts fires. Leave startsFires out.`);
  }
  if (ctx.hides(mark.ship) || !isTooLong(mark, spell)) return undefined;
  return refusal(
    'spell',
    `${spell.name} works on a ship of at most ${spell.maxShipLengthFt} feet. Pick a smaller target.`,
  );
}

function damageOf(
  mark: Mark,
  spell: SkyshipsSpell | undefined,
  casting: Casting,
  caster: Caster,
  ctx: SkyshipsContext,
): Damage[] {
  if (casting.collides) {
    const amount = ctx.dice
      .of(mark.ship, 'secret')
      .sum(ramMph(mark.ship, caster.targetSpeedFt, ctx), 6, 'damage from hitting a barrier');
    return [{ amount, type: 'bludgeoning' }];
  }
  if (casting.damage || !spell?.dicePerCasterLevel || isFlesh(mark)) return casting.damage ?? [];
  const level = Math.min(HIGHEST_COUNTED_LEVEL, casting.casterLevel ?? caster.level ?? 1);
  const amount = rollDice(ctx.dice, parseDice(spell.dicePerCasterLevel), `${spell.name} damage`, level);
  ctx.trace?.add('spells', `${spell.name} rolls ${spell.dicePerCasterLevel} for each of ${level} levels: ${amount}.`);
  return [{ amount, type: 'force' }];
}

/** Where the book has no note, a spell lights fires only if its caster says so, and a plain attack unless told not to. */
function startsFires(spell: SkyshipsSpell | undefined, casting: Casting): boolean {
  if (!spell?.ignition) return casting.startsFires ?? casting.spell === undefined;
  return spell.ignition === 'yes' || (spell.ignition === 'if-anchored' && casting.anchored === true);
}

function ignitionOf(spell: SkyshipsSpell | undefined, casting: Casting, fumbled: boolean): HarmTally['ignition'] {
  if (spell?.ignition === 'on-fumbled-save') return fumbled ? 'certain' : 'none';
  return startsFires(spell, casting) ? 'on-failed-save' : 'none';
}

function blowOf(
  mark: Mark,
  label: string,
  bonus: number,
  stance: Stance,
  caster: Caster,
  ctx: SkyshipsContext,
): HarmTally['blow'] {
  const { ship: attacker, favoured, hindered } = caster;
  const tally = tallyFor(mark);
  const advantage = netAdvantage(favoured, hindered || attacker.state.smoke || mark.ship.state.smoke);
  const penalty = mark.aim === 'rigging' ? RIGGING_PENALTY : 0;
  rollToHit(
    strikeAt(attacker, mark, label, RULE, bonus - penalty, acOf(mark, false, stance, ctx), advantage),
    tally,
    ctx,
  );
  return tally.blow;
}

/** `cover` helps a Dexterity save only. */
function rollSave(
  mark: Mark,
  label: string,
  { ability, dc = 0 }: NonNullable<Casting['save']>,
  cover: number,
  ctx: SkyshipsContext,
) {
  const { ship } = mark;
  const { body, crew } = ship.design;
  const reason = `save against ${label}`;
  const dodge = ability === 'dex' ? (body.monster?.dex ?? 0) + cover : 0;
  if (ability === 'dex' && cover > 0) ctx.trace?.add('cover', `Cover adds ${cover} to the Dexterity save.`);
  const own = body.monster ? ship.state.defence : crew.saveBonus;
  const save = isFlesh(mark)
    ? rollCheck(ctx.dice.of(ship), reason, own + dodge, dc)
    : shipSave(ship, reason, dc, ctx, dodge);
  const text = `${ship.name} ${save?.success ? 'saves' : 'fails to save'} against ${label}.`;
  narrator(ctx, ship)?.add({ kind: 'save', rule: 'ship-saves', text, detail: saveText(save, dc) });
  return save;
}

/** Adds what the book says about ships to a spell whose damage and save the player gives. Gives what the part lost. */
export function cast(mark: Mark, casting: Casting & Stance, caster: Caster, ctx: SkyshipsContext): number {
  const { ship } = mark;
  const spell = spellOf(casting, ctx);
  const label = spell?.name ?? casting.spell ?? 'attack';
  if (spell?.affectsShips === false || isTooLong(mark, spell) || (casting.save?.ability === 'wis' && !isFlesh(mark))) {
    narrator(ctx, ship)?.effect(
      { id: 'no-effect', text: `${label} does nothing to ${ship.name}.` },
      { rule: 'ship-saves' },
    );
    return 0;
  }
  if (spell) ctx.trace?.add(spell.source, `${spell.name}: ${spell.summary}`);
  if (spell?.dousesFires) {
    narrator(ctx, ship)?.effect({ id: 'icy-deck', text: `${ship.name}'s deck is icy.` }, { rule: RULE });
    douse(ship, ctx);
  }
  const blow =
    casting.attackBonus === undefined ? 'hit' : blowOf(mark, label, casting.attackBonus, casting, caster, ctx);
  if (blow === 'none') return 0;
  const cover = caster.ship === ship ? 0 : coverOf(mark, false, casting);
  const save = casting.save && rollSave(mark, label, casting.save, cover, ctx);
  if (save?.success && casting.save?.onSuccess === 'none') return 0;
  const full = damageOf(mark, spell, casting, caster, ctx);
  const hit = save?.success ? full.map(({ amount, type }) => ({ amount: Math.floor(amount / 2), type })) : full;
  const { ongoingDamage, ignoresThreshold } = casting;
  const ignition = ignitionOf(spell, casting, save?.natural === 1);
  return takeHit(mark, hit, { critical: blow === 'critical', ignition, ongoingDamage, ignoresThreshold }, ctx);
}

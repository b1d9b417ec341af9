import type { Damage } from '../../../core/calculations/attack.shapes';
import { rollCheck } from '../../../core/dice/d20';
import { parseDice, rollDice } from '../../../core/dice/expression';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import type { Blow } from '../../../core/people/people-rules';
import type { Save } from '../../../core/people/personal-attack';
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
  /** The target's speed, should it run into a barrier. */
  targetSpeedFt: number;
}

const spellOf = ({ spell }: Casting, { catalog }: SkyshipsContext): SkyshipsSpell | undefined =>
  spell === undefined ? undefined : catalog.find('spells', spell);

const isTooLong = ({ ship }: Mark, spell: SkyshipsSpell | undefined): boolean =>
  ship.design.body.lengthFt > (spell?.maxShipLengthFt ?? Infinity);

export function refuseCasting(mark: Mark, casting: Casting, ctx: SkyshipsContext): Refusal | undefined {
  const spell = spellOf(casting, ctx);
  const refusal = (field: string, message: string): Refusal => ({ rule: RULE, message, field });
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
  blow: Blow,
  critical: boolean,
  casting: Casting,
  caster: Caster,
  ctx: SkyshipsContext,
): Damage[] {
  const spell: SkyshipsSpell | undefined = blow.spell;
  if (casting.collides) {
    const amount = ctx.dice
      .of(mark.ship, 'secret')
      .sum(ramMph(mark.ship, caster.targetSpeedFt, ctx), 6, 'damage from hitting a barrier');
    return [{ amount, type: 'bludgeoning' }];
  }
  if (casting.damage || casting.damageDice || !spell?.dicePerCasterLevel || isFlesh(mark)) return blow.roll(critical);
  const level = Math.min(HIGHEST_COUNTED_LEVEL, casting.casterLevel ?? blow.level);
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
  { name: label, attackBonus: bonus, advantage }: Blow,
  stance: Stance,
  attacker: SkyshipsShipState,
  ctx: SkyshipsContext,
): HarmTally['blow'] {
  if (bonus === undefined) return 'hit';
  const tally = tallyFor(mark);
  const penalty = mark.aim === 'rigging' ? RIGGING_PENALTY : 0;
  rollToHit(
    strikeAt(attacker, mark, label, RULE, bonus - penalty, acOf(mark, false, stance, ctx), advantage),
    tally,
    ctx,
  );
  return tally.blow;
}

/** `cover` helps a Dexterity save only. */
function rollSave(mark: Mark, label: string, { ability, dc }: Save, cover: number, ctx: SkyshipsContext) {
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

/** Adds what the book says about ships to one blow of a spell or hand weapon. Gives what the part lost. */
export function strikeWithSpell(
  mark: Mark,
  blow: Blow,
  casting: Casting & Stance,
  caster: Caster,
  ctx: SkyshipsContext,
): number {
  const { ship } = mark;
  const spell: SkyshipsSpell | undefined = blow.spell;
  const label = blow.name;
  if (spell?.affectsShips === false || isTooLong(mark, spell) || (blow.save?.ability === 'wis' && !isFlesh(mark))) {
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
  const result = blowOf(mark, blow, casting, caster.ship, ctx);
  if (result === 'none') return 0;
  const critical = result === 'critical';
  const cover = caster.ship === ship ? 0 : coverOf(mark, false, casting);
  const save = blow.save && rollSave(mark, label, blow.save, cover, ctx);
  if (save?.success && blow.save?.onSuccess === 'none') return 0;
  const full = damageOf(mark, blow, critical, casting, caster, ctx);
  const hit = save?.success ? full.map(({ amount, type }) => ({ amount: Math.floor(amount / 2), type })) : full;
  const { ongoingDamage, ignoresThreshold } = casting;
  const ignition = ignitionOf(spell, casting, save?.natural === 1);
  return takeHit(mark, hit, { critical, ignition, ongoingDamage, ignoresThreshold }, ctx);
}

import { damageAnswer, damageInput, Effect } from '../../core/calculations/attack.shapes';
import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { netAdvantage } from '../../core/dice/dice';
import { extended } from '../../core/objects';
import type { Blow } from '../../core/people/people-rules';
import { rollDamage } from '../../core/people/personal-attack';
import { notAllowed } from '../../core/problem';
import { insist } from '../../core/refusal';
import { Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { combine, omit, pick } from '../../core/shapes/shape';
import { hasFigures, spellAttackOf, spellNamed } from '../../core/spells/spell-figures';
import { Aiming, Casting, PartChoice } from '../combat/attacks/attack.shapes';
import { isFlesh } from '../combat/attacks/shot';
import { refuseCasting, strikeWithSpell } from '../combat/attacks/spell';
import type { Mark } from '../combat/harm/damage';
import { burn, isOnFire } from '../combat/harm/fire';
import { takeHit } from '../combat/harm/hit';
import { LONGEST_FIRE } from '../combat/harm/settling';
import type { SkyshipsSpell } from '../data/spells';
import type { SkyshipsContext } from '../ship/context';
import { combatSpeedFt } from '../ship/handling';
import { SkyshipsCondition, SkyshipsSpec } from '../ship/ship.shapes';
import { conditionOf, shipIn } from '../ship/state';
import { BARE_CARAVEL } from './examples';
import { aftermath, markIn } from './target';

const Struck = omit(damageInput(SkyshipsSpec), 'aim');
const DamageAnswer = damageAnswer(SkyshipsCondition, Effect);

class DamageInput extends combine(combine(Struck, PartChoice), pick(Casting, 'ignoresThreshold')) {
  @Flag('Whether the hit was critical, and so may shock the pilot.') critical?: boolean;
}

export const damage = calculation({
  summary: 'What one hit does to a part of a ship.',
  input: DamageInput,
  answer: DamageAnswer,
  examples: [
    { target: BARE_CARAVEL, damage: [{ amount: 21, type: 'piercing' }] },
    { target: BARE_CARAVEL, aim: 'rigging', damage: [{ amount: 6, type: 'fire' }] },
  ],
  run(request, ctx: SkyshipsContext) {
    const mark = markIn(request, ctx);
    return aftermath(mark, takeHit(mark, request.damage, request, ctx));
  },
});

class SpellAnswer extends DamageAnswer {
  @Id('The spell, where the book has a note on it.', { kind: 'spells' }) spell?: string;
  @Flag('Whether its effect travels with the ship, where the book says.') movesWithShip?: boolean;
}

/** There is no caster here, so the only attack bonus and DC are the request's. */
function blowIn(request: Casting, mark: Mark, ctx: SkyshipsContext) {
  const { attackBonus, save, slotLevel, casterLevel: level = 1 } = request;
  const rule = 'Magic in space';
  const declared = request.damage?.length || request.damageDice?.length;
  if (request.spell === undefined && !declared) throw notAllowed(rule, 'Give a spell, or its damage.', '/spell');
  if (save && save.dc === undefined) throw notAllowed(rule, "Give the save's dc, which is the caster's.", '/save');
  const spell: SkyshipsSpell | undefined =
    request.spell === undefined ? undefined : spellNamed(request.spell, hasFigures(request), ctx);
  if (slotLevel !== undefined && slotLevel < (spell?.level ?? 0))
    throw notAllowed('casting', `It needs a slot of level ${spell?.level} or higher.`, '/slotLevel');
  if (spell?.creaturesOnly && !declared && !isFlesh(mark))
    throw notAllowed(rule, `${spell.name} harms only creatures. Aim it at the crew.`, '/aim');
  const attack = spellAttackOf(spell, { level, spellAttack: 0, spellDc: 0, spellModifier: 0 }, slotLevel, request);
  const blow: Blow = {
    name: attack.name,
    spell,
    level,
    attackBonus,
    advantage: netAdvantage(false, mark.ship.state.smoke),
    save: save && attack.save,
    melee: attack.melee,
    aimed: true,
    roll: (critical) => rollDamage(ctx.dice, attack, critical),
  };
  return { spell, blow, count: attack.darts ? attack.count : 1 };
}

export const spellOnShip = calculation({
  summary:
    'What a spell does to a ship, by its id or by its damage. It rolls an attack or a save only where one is given.',
  input: combine(combine(omit(Struck, 'damage'), pick(Aiming, 'aim', 'targetWeapon', 'inCastle')), Casting),
  answer: SpellAnswer,
  examples: [
    {
      target: BARE_CARAVEL,
      spell: 'fireball',
      damage: [{ amount: 28, type: 'fire' }],
      save: { ability: 'dex', dc: 15 },
    },
    { target: BARE_CARAVEL, spell: 'disintegrate', casterLevel: 11 },
  ],
  run(request, ctx: SkyshipsContext) {
    const mark = markIn(request, ctx);
    insist(refuseCasting(mark, request, ctx));
    const { spell, blow, count } = blowIn(request, mark, ctx);
    const caster = { ship: { ...mark.ship, name: 'Caster' }, targetSpeedFt: combatSpeedFt(mark.ship, 'tactical') };
    let lost = 0;
    for (let dart = 0; dart < count; dart++) lost += strikeWithSpell(mark, blow, request, caster, ctx);
    const moves = spell?.anchoring === 'if-anchored' ? (request.anchored ?? false) : spell?.anchoring === 'always';
    return extended(aftermath(mark, lost), { spell: spell?.id, movesWithShip: spell?.anchoring && moves });
  },
});

class BurningInput extends withShip(SkyshipsSpec) {
  @Int('The most rounds to play.', { min: 1, max: LONGEST_FIRE, default: LONGEST_FIRE }) rounds?: number;
}

class BurningAnswer {
  @Int('The rounds played.', { required: true }) rounds!: number;
  @Flag('Whether a fire still burns.', { required: true }) onFire!: boolean;
  @Int('Hull points lost.', { required: true }) hullDamage!: number;
  @Int('Crippling points lost.', { required: true }) riggingDamage!: number;
  @Nested("The ship's condition afterwards.", SkyshipsCondition, { required: true }) condition!: SkyshipsCondition;
}

export const burning = calculation({
  summary: "Plays a ship's fires round by round until they go out.",
  input: BurningInput,
  answer: BurningAnswer,
  examples: [{ ship: { ...BARE_CARAVEL, condition: { riggingFire: { damage: 4 } } } }],
  run({ ship: spec, rounds: most = LONGEST_FIRE }, ctx: SkyshipsContext) {
    const ship = shipIn('ship', spec, ctx);
    if (!isOnFire(ship))
      throw notAllowed('burning', 'The ship is not on fire. Give it a hullFire or a riggingFire.', '/ship/condition');
    const { hp, cripplingPoints } = ship.state;
    let rounds = 0;
    for (; rounds < most && isOnFire(ship); rounds++) burn(ship, ctx);
    return {
      rounds,
      onFire: isOnFire(ship),
      hullDamage: hp - ship.state.hp,
      riggingDamage: cripplingPoints - ship.state.cripplingPoints,
      condition: conditionOf(ship),
    };
  },
});

import { damageAnswer, damageInput, Effect } from '../../core/calculations/attack.shapes';
import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { notAllowed } from '../../core/problem';
import { insist } from '../../core/refusal';
import { Flag, Id, Int, Nested } from '../../core/shapes/fields';
import { combine, omit, pick } from '../../core/shapes/shape';
import { Aiming, Casting, PartChoice } from '../combat/attacks/attack.shapes';
import { cast, refuseCasting, spellOf } from '../combat/attacks/spell';
import { burn, isOnFire } from '../combat/harm/fire';
import { takeHit } from '../combat/harm/hit';
import { LONGEST_FIRE } from '../combat/harm/settling';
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

export const spellOnShip = calculation({
  summary: 'What a spell does to a ship, given its damage and save.',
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
    const spell = spellOf(request, ctx);
    const targetSpeedFt = combatSpeedFt(mark.ship, 'tactical');
    const ship = { ...mark.ship, name: 'Caster' };
    const lost = cast(mark, request, { ship, level: undefined, favoured: false, hindered: false, targetSpeedFt }, ctx);
    const moves = spell?.anchoring === 'if-anchored' ? (request.anchored ?? false) : spell?.anchoring === 'always';
    return { ...aftermath(mark, lost), spell: spell?.id, movesWithShip: spell?.anchoring && moves };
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

import type { DamageDice } from '../../../core/catalog/figures';
import type { Refusal } from '../../../core/encounter/combat';
import { damagePartsOf } from '../../../core/people/person';
import { Strikes } from '../../../core/people/strikes';
import { memberAt } from '../../../core/people/vitals';
import { heal } from '../../../core/people/wounds';
import type { HitEffect } from '../../data/effects';
import { PEOPLE, refuseDeck } from '../actions/people-rules';
import { rollAll } from '../hits/damage';
import { playStrike } from '../hits/strike';
import { type Blow, partsOf } from '../model/blow';
import { isCreature, type WayfarerShip } from '../model/ship';
import { flowBurns } from '../model/space';
import { refusal } from '../refusal';
import { spellStrike } from './casting';
import { aimsAtCrew, asDice, isHostile, type Powercast, RULE } from './powercast';
import { groundOf, targetsOf } from './powercast-aim';

/** The ruling's effects, with the dice of one that deals them round after round. What restrains a person holds a ship. */
export function effectsOf({ spell, ruling, dice, rounds }: Powercast): HitEffect[] {
  if (!ruling.hitEffects && spell?.inflicts === 'restrained')
    return [{ kind: 'status', status: 'ensnared', rounds: String(rounds), damage: [] }];
  const own = ruling.hitEffects ?? [];
  return ruling.damageLingers ? own.map((effect) => ({ ...effect, damage: dice })) : own;
}

export const pilotDamageOf = ({ ruling, dice }: Powercast): HitEffect[] =>
  ruling.hurtsPilot ? [{ kind: 'pilot-damage', damage: dice }] : [];

export const hullDiceOf = ({ ruling, dice }: Powercast): DamageDice[] =>
  ruling.hurtsPilot || ruling.damageLingers ? [] : dice;

export function blowOf(cast: Powercast): Blow {
  const { name, ruling, attack } = cast;
  const { failsWithoutPilot, ignoresThreshold, anyoneSaves } = ruling;
  return {
    name,
    rule: ruling.id ? RULE : 'PowerCast',
    parts: partsOf(hullDiceOf(cast), '/damageDice'),
    magicBonus: 0,
    magical: true,
    hitEffects: [...pilotDamageOf(cast), ...effectsOf(cast)],
    missEffects: [],
    save: attack.save,
    failsWithoutPilot,
    anyoneSaves,
    ignoresThreshold,
    neverMisses: attack.attackBonus === undefined,
    stoppedByShield: ruling.neverMisses,
  };
}

function strikeHull(cast: Powercast, target: WayfarerShip, blow: Blow): void {
  const { battle, ship, soul, spell, ruling, attack, person, ctx } = cast;
  const damage = spell?.flowDamage;
  const sparks: HitEffect[] = damage && flowBurns(battle, ship, target) ? [{ kind: 'extra-damage', damage }] : [];
  const strike = spellStrike(cast, target, {
    ...blow,
    hitEffects: [...blow.hitEffects, ...sparks],
    missEffects: sparks,
  });
  strike.choices.centre = groundOf(cast)?.centre;
  strike.bonus += (attack.attackBonus ?? person.spellAttack) - person.spellAttack;
  strike.advantage ||= ruling.advantageAgainstMetal === true && target.design.body.material === 'metal';
  playStrike(strike, ctx);
  if (spell?.drains && soul && strike.through > 0) heal(memberAt(ship, soul.at), Math.floor(strike.through / 2), ctx);
}

/** By the shared rules for people on deck, at ship scale. The hull is left to `strikeHull`. */
function strikeDeck(cast: Powercast, target: WayfarerShip, count: number): void {
  const { ship, soul, attack, area, dice } = cast;
  const scaled = { ...attack, damage: damagePartsOf(dice), area, count, normalFt: Infinity };
  const rules = { ...PEOPLE, strikeShip: () => undefined };
  new Strikes(rules, { ...cast, command: { ...cast.command, aim: 'crew' } }, memberAt(ship, soul?.at ?? 0), scaled).at([
    target,
  ]);
}

/** All that one casting catches face one roll of its damage. */
function rolledOnce(cast: Powercast): Powercast {
  const rolled = rollAll(cast.dice, `${cast.name} damage`, cast.ctx);
  return { ...cast, dice: rolled.map(asDice) };
}

export function refuseAttack(cast: Powercast): Refusal | undefined {
  const { name, ruling, spell, dice, command } = cast;
  if (command.targetCharacter !== undefined && command.aim === 'hull')
    return refusal('personal-attacks', 'targetCharacter goes with the aim crew. Leave aim out.', 'aim');
  const harmsPeople = !ruling.sparesCrew && !ruling.damageLingers && (dice.length > 0 || spell?.inflicts);
  if (aimsAtCrew(cast) && !harmsPeople)
    return refusal(RULE, `${name} does nothing to those aboard. Aim it at the ship.`, 'aim');
  return targetsOf(cast).flatMap((target) => refuseDeck(cast, target, 'hull') ?? [])[0];
}

/** `struck` has a ship once for each dart. */
export function attack(given: Powercast, struck: readonly WayfarerShip[]): void {
  if (!isHostile(given)) return;
  const ships = [...new Set(struck)];
  const isShared = given.attack.save && !given.ruling.damageLingers && (ships.length > 1 || aimsAtCrew(given));
  const cast = isShared ? rolledOnce(given) : given;
  const blow = blowOf(cast);
  for (const target of ships) {
    const darts = struck.filter((one) => one === target).length;
    const atCrew = aimsAtCrew(cast) && !isCreature(target);
    for (let nth = 0; nth < darts && target.out === undefined && (!atCrew || cast.area); nth++)
      strikeHull(cast, target, blow);
    if (!atCrew || target.out !== undefined || (cast.area && !targetsOf(cast).includes(target))) continue;
    strikeDeck(cast, target, cast.attack.darts ? darts : Math.floor(cast.attack.count / ships.length) || 1);
  }
}

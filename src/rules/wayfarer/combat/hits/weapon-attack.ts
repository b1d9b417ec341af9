import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { FEET_PER_MILE } from '../../../core/units';
import { listed } from '../../../core/words';
import type { WayfarerAim } from '../../data/aims';
import type { WayfarerContext } from '../../data/context';
import { critical, type HitEffect } from '../../data/effects';
import { RUN_HEXES } from '../../data/units';
import { type Blow, diceOf, effectChoices, partsOf } from '../model/blow';
import { ignoresSpell } from '../model/creature';
import { answersTo, type Arm, type BattleDesign } from '../model/design';
import { dropStatus, dropStatuses } from '../model/figures';
import { handsOnDeck, peopleOnDeck } from '../model/hands';
import type { Person } from '../model/people';
import { armOf, type Gun, hasHelm, personOf, pilotOf, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import type { Shot } from '../model/shots';
import { antimagicOn } from '../model/space';
import { has, statusOf } from '../model/statuses';
import { refusal } from '../refusal';
import { isHit, type Result, type Strike } from './attack-roll';
import { applyDamage, destroy } from './damage';
import type { Choices } from './hit';
import { takeHelp } from './saves';
import { asChosen, newStrike, withMarks } from './strike';

/** The fields of a command that say how any weapon strikes. */
export const AIM_FIELDS = [
  'aim',
  'targetWeapon',
  'targetCharacter',
  'option',
  'spin',
  'splashCrew',
  'splashCharacters',
] as const;

export interface AttackChoices extends Choices {
  aim?: WayfarerAim;
  targetWeapon?: string;
}

const TOO_CLOSE = refusal('range', "The target is at or under the weapon's minimum range. Open the distance first.");
const TOO_FAR = refusal('range', "The target is beyond the weapon's reach. Close the distance first.");
const TOO_HEAVY = refusal('shearing-size', 'The target is too heavy for this weapon. Use another.');
const NO_HELM = refusal('Helmseeker', 'That shot seeks a helm, and the target has none. Fire it at another ship.');
export const NO_RUN = refusal(
  'ram-run',
  `It needs ${RUN_HEXES} straight hexes this turn, ending in the target's hex. Make the run first.`,
);

/** The heaviest ship that the weapon can harm. */
export const mostTons = ({ body }: BattleDesign, { entry }: Arm): number =>
  entry.noHeavierTargets ? body.tonnage : (entry.maxTargetTons ?? Infinity);

/** What it is about the target itself that makes this attack useless. */
function futility(attacker: WayfarerShip, arm: Arm, target: WayfarerShip, shot?: Shot): Refusal | undefined {
  if (shot?.neverMisses && !hasHelm(target)) return NO_HELM;
  return target.design.body.tonnage > mostTons(attacker.design, arm) ? TOO_HEAVY : undefined;
}

/** A player may try such an attack on a hidden ship, and it comes to nothing. */
export function isInVain(
  attacker: WayfarerShip,
  arm: Arm,
  target: WayfarerShip,
  ctx: WayfarerContext,
  shot?: Shot,
): boolean {
  const rule = ctx.hides(target) ? futility(attacker, arm, target, shot)?.rule : undefined;
  if (rule === undefined) return false;
  const text = `The ${arm.entry.name} of ${attacker.name} can do nothing to ${target.name}.`;
  ctx.events?.add({ ship: attacker.key, target: target.key, kind: 'no-effect', rule, text });
  return true;
}

export function reachRefusal(
  attacker: WayfarerShip,
  arm: Arm,
  target: WayfarerShip,
  rangeFt: number,
  shot?: Shot,
  hidden = false,
): Refusal | undefined {
  if (rangeFt <= arm.minFt) return TOO_CLOSE;
  if (rangeFt > (shot?.rangeMiles ? shot.rangeMiles * FEET_PER_MILE : arm.longFt)) return TOO_FAR;
  return hidden ? undefined : futility(attacker, arm, target, shot);
}

const NOT_AT_CREW = refusal('called-shots', 'Set aim to crew, or leave targetCharacter out.', 'targetCharacter');
const NOT_ON_DECK = refusal('called-shots', 'No such person is on its deck. Aim at the hull.', 'targetCharacter');

const isOnDeck = (ship: WayfarerShip, key: string | undefined): boolean =>
  key === undefined
    ? handsOnDeck(ship) + peopleOnDeck(ship).length > 0
    : peopleOnDeck(ship).some((soul) => personOf(ship, soul).key === key);

export const needsRun = ({ kind }: Arm): boolean => kind === 'ram' || kind === 'blades';

/** The weapon that `targetWeapon` names by key or id, or else the first that has hit points left. */
export const gunAimedAt = (target: WayfarerShip, name: string | undefined): Gun | undefined =>
  target.guns.find((gun) => (gun.hp ?? 0) > 0 && answersTo(armOf(target, gun), name));

/** What is aimed at on a `hidden` ship is not checked: a shot at a weapon that it lacks strikes its hull. */
export function choicesRefusal(
  arm: Arm,
  blow: Blow,
  target: WayfarerShip,
  choices: AttackChoices,
  hidden = false,
): Refusal | undefined {
  const { aim = 'hull', targetWeapon, targetCharacter, option, splashCharacters } = choices;
  if ((aim === 'rigging' || aim === 'crew') && arm.kind !== 'blades' && arm.kind !== 'claws') {
    return refusal('called-shots', `Only blades and claws can pick out ${aim}. Aim at the hull or a weapon.`, 'aim');
  }
  if (aim === 'weapon' ? !hidden && !gunAimedAt(target, targetWeapon) : targetWeapon !== undefined) {
    return refusal(
      'called-shots',
      'Set aim to weapon, and name an unbroken weapon that the target has.',
      'targetWeapon',
    );
  }
  if (targetCharacter !== undefined && aim !== 'crew') return NOT_AT_CREW;
  if (aim === 'crew' && !hidden && !isOnDeck(target, targetCharacter)) return NOT_ON_DECK;
  if (!hidden && splashCharacters?.some((key) => !target.design.people.some((person) => person.key === key))) {
    return refusal('crew-damage', 'Name only characters who are aboard the target.', 'splashCharacters');
  }
  if (option === undefined || effectChoices(blow).includes(option)) return undefined;
  const instead = effectChoices(blow).length > 0 ? `Pick ${listed(effectChoices(blow), 'or')}.` : 'Leave option out.';
  return refusal('special-shot', `${blow.name} offers no such choice. ${instead}`, 'option');
}

/** What blades or claws do to rigging or crew, in place of their damage to the hull. */
function calledShot(blow: Blow, aim: 'rigging' | 'crew', ctx: WayfarerContext): Blow {
  const atCrew: HitEffect = ctx.houseRules.is('called-shots', 'critical')
    ? critical('deck-crew-damage')
    : { kind: 'one-creature', damage: diceOf(blow) };
  return { ...blow, parts: [], hitEffects: [aim === 'crew' ? atCrew : critical('rigging-sheared')] };
}

function withSmite(ship: WayfarerShip, key: string, blow: Blow, target: WayfarerShip): Blow {
  const smite = statusOf(ship, 'smite', key);
  return smite && !ignoresSpell(target, smite.rider?.level ?? 1)
    ? { ...blow, parts: [...blow.parts, ...partsOf(smite.damage)], rider: smite.rider }
    : blow;
}

/** A melee weapon with no bonus of its own uses that of whoever is at the helm now. */
export const mundaneBonus = ({ kind, entry }: Arm, pilot: Person): number =>
  entry.attackBonus ?? (kind === 'siege' ? 0 : pilot.spellAttack);

/** An attack with a weapon, with all that the attacker's state adds to it. It spends the weapon's aim and Help. */
export function weaponStrike(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  gun: Gun,
  target: WayfarerShip,
  given: Blow,
  choices: AttackChoices,
  director: Person,
  ctx: WayfarerContext,
): Strike {
  const blow = given.magical && antimagicOn(battle, ship) ? { ...given, magicBonus: 0, magical: false } : given;
  const arm = armOf(ship, gun);
  const { aim } = choices;
  const dealt = aim === 'rigging' || aim === 'crew' ? calledShot(blow, aim, ctx) : asChosen(blow, choices.option);
  const strike = newStrike(
    battle,
    ship,
    target,
    withMarks(ship, target, withSmite(ship, arm.key, dealt, target)),
    choices,
  );
  const siege = arm.kind === 'siege';
  const pilot = pilotOf(ship);
  strike.siege = siege;
  strike.by = siege ? arm.key : pilot.key;
  strike.bonus = mundaneBonus(arm, pilot) + blow.magicBonus + ship.attackBonus;
  strike.advantage = takeHelp(ship, strike.by) || gun.aimed || (siege && has(ship, 'empowered'));
  strike.disadvantage =
    !siege && (has(ship, 'frightened') || (has(target, 'break-free') && effectChoices(blow).includes('grapple')));
  if (siege || arm.kind === 'ram') strike.criticalFrom = Math.max(2, 20 - ship.turn.trainedAim);
  if (arm.kind === 'ram') strike.backfireUpTo = ship.design.hull.ramFumbleUpTo ?? 0;
  if (siege) strike.rerollsUpTo = director.talent.rerollsUpTo ?? 0;
  if (aim === 'weapon') strike.gun = gunAimedAt(target, choices.targetWeapon);
  gun.aimed = false;
  return strike;
}

/** What a rammer takes from a ship of `other` tons, before its threshold. */
export function recoilOf(ship: WayfarerShip, other: number, ctx: WayfarerContext): number {
  const own = ship.design.body.tonnage;
  const rule = ctx.houseRules.get('ram-heavier');
  if (rule === 'any-heavier') return other > own ? Math.floor(other) : 0;
  return other >= (rule === 'ten-tons' ? own + 10 : own * 10) ? Math.floor(other - own) : 0;
}

export const reappear = (ship: WayfarerShip): void => {
  if (has(ship, 'vanished')) dropStatuses(ship, ({ id }) => id === 'vanished');
};

/** What one attack does to the attacker. */
export function afterStrike(
  { battle, attacker, target }: Strike,
  gun: Gun,
  result: Result,
  ctx: WayfarerContext,
): void {
  const { key, kind, entry } = armOf(attacker, gun);
  const landed = isHit(result);
  reappear(attacker);
  if (landed && has(attacker, 'smite', key)) dropStatus(attacker, statusOf(attacker, 'smite', key));
  if (result === 'backfire') {
    gun.ruined = true;
    narrator(ctx, attacker)?.effect(
      { id: 'ram-destroyed', weapon: key, text: `The ram of ${attacker.name} is destroyed.` },
      { rule: 'ram-run' },
    );
  }
  if (kind !== 'ram' || !landed) return;
  attacker.turn.halted = true;
  const recoil = recoilOf(attacker, target.design.body.tonnage, ctx);
  if (recoil === 0) return;
  narrator(ctx, attacker)?.effect(
    { id: 'recoil', amount: recoil, text: `${attacker.name} recoils from a heavier ship.` },
    { rule: 'ram-heavier', detail: `The ${entry.name} deals it ${recoil}.` },
  );
  applyDamage(battle, attacker, recoil, { rule: 'ram-heavier' }, false, ctx);
}

/** What using a weapon does to it, once for all its targets. */
export function afterUse(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  gun: Gun,
  director: Person,
  ctx: WayfarerContext,
): void {
  const { key, entry } = armOf(ship, gun);
  if (entry.destroysAttacker) destroy(battle, ship, entry.source, 'explodes', ctx);
  if (!entry.bursts) return;
  const roll = ctx.dice.sum(1, 100, `whether the ${entry.name} holds`);
  gun.ruined = roll > director.level;
  const fate = gun.ruined ? 'bursts into scrap' : 'holds together';
  narrator(ctx, ship)?.effect(
    { id: gun.ruined ? 'weapon-burst' : 'weapon-held', weapon: key, text: `A ${entry.name} on ${ship.name} ${fate}.` },
    { rule: 'giff-gun', detail: `The d100 is ${roll} against level ${director.level}.` },
  );
}

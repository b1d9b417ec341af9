import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { FEET_PER_MILE } from '../../../core/units';
import { listed } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { critical } from '../../data/effects';
import { type Blow, effectChoices, partsOf } from '../model/blow';
import { answersTo, type Arm } from '../model/design';
import { dropStatus, dropStatuses } from '../model/figures';
import type { Person } from '../model/people';
import { armOf, type Gun, hasHelm, pilotOf, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import type { Shot } from '../model/shots';
import { has, statusOf } from '../model/statuses';
import { refusal } from '../refusal';
import { isHit, type Result, type Strike } from './attack-roll';
import { applyDamage, destroy } from './damage';
import type { Choices } from './hit';
import { takeHelp } from './saves';
import { asChosen, newStrike } from './strike';

export const WAYFARER_AIMS = ['hull', 'weapon', 'rigging', 'crew'] as const;
export type WayfarerAim = (typeof WAYFARER_AIMS)[number];

/** The fields of a command that say how any weapon strikes. */
export const ORDER_FIELDS = ['aim', 'targetWeapon', 'option', 'spin', 'splashCrew', 'splashCharacters'] as const;

export const RUN_HEXES = 3;
export interface AttackChoices extends Choices {
  aim?: WayfarerAim;
  targetWeapon?: string;
}

const TOO_CLOSE = refusal('range', "The target is at or under the weapon's minimum range. Open the distance first.");
const TOO_FAR = refusal('range', "The target is beyond the weapon's reach. Close the distance first.");
const TOO_HEAVY = refusal('shearing-size', 'This weapon cannot attack a ship heavier than its own. Use another.');
const NO_HELM = refusal('Helmseeker', 'That shot seeks a helm, and the target has none. Fire it at another ship.');
export const NO_RUN = refusal(
  'ram-run',
  `It needs ${RUN_HEXES} straight hexes this turn, ending in the target's hex. Make the run first.`,
);

/** What it is about the target itself that makes this attack useless. */
function futility(attacker: WayfarerShip, arm: Arm, target: WayfarerShip, shot?: Shot): Refusal | undefined {
  if (shot?.neverMisses && !hasHelm(target)) return NO_HELM;
  return arm.entry.noHeavierTargets && target.design.body.tonnage > attacker.design.body.tonnage
    ? TOO_HEAVY
    : undefined;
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
  const { aim = 'hull', targetWeapon, option, splashCharacters } = choices;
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
  if (!hidden && splashCharacters?.some((key) => !target.design.people.some((person) => person.key === key))) {
    return refusal('crew-damage', 'Name only characters who are aboard the target.', 'splashCharacters');
  }
  if (option === undefined || effectChoices(blow).includes(option)) return undefined;
  const instead = effectChoices(blow).length > 0 ? `Pick ${listed(effectChoices(blow), 'or')}.` : 'Leave option out.';
  return refusal('special-shot', `${blow.name} offers no such choice. ${instead}`, 'option');
}

const CALLED = { rigging: critical('rigging-sheared'), crew: critical('deck-crew-damage') };

function withSmite(ship: WayfarerShip, key: string, blow: Blow): Blow {
  const smite = statusOf(ship, 'smite', key);
  return smite ? { ...blow, parts: [...blow.parts, ...partsOf(smite.damage)], rider: smite.rider } : blow;
}

/** A melee weapon with no bonus of its own uses that of whoever is at the helm now. */
const mundaneBonus = ({ kind, entry }: Arm, pilot: Person): number =>
  entry.attackBonus ?? (kind === 'siege' ? 0 : pilot.spellAttack);

/** An attack with a weapon, with all that the attacker's state adds to it. It spends the weapon's aim and Help. */
export function weaponStrike(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  gun: Gun,
  target: WayfarerShip,
  blow: Blow,
  choices: AttackChoices,
  director: Person,
): Strike {
  const arm = armOf(ship, gun);
  const { aim } = choices;
  const dealt =
    aim === 'rigging' || aim === 'crew'
      ? { ...blow, parts: [], hitEffects: [CALLED[aim]] }
      : asChosen(blow, choices.option);
  const strike = newStrike(battle, ship, target, withSmite(ship, arm.key, dealt), choices);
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

/** What a rammer takes, before its threshold. */
export function recoilOf(ship: WayfarerShip, target: WayfarerShip, ctx: WayfarerContext): number {
  const own = ship.design.body.tonnage;
  const other = target.design.body.tonnage;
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
  const recoil = recoilOf(attacker, target, ctx);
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

import { d20Text, rollAttack } from '../../../core/dice/d20';
import type { Refusal } from '../../../core/encounter/combat';
import { canAct, memberAt } from '../../../core/people/vitals';
import { oneOf } from '../../../core/problem';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { checkText, combatDc, nextDc, sailingAdvantage, sailingRoll } from '../../ship/checks';
import { OWN_PILOT } from '../../ship/state';
import { hasHelm } from '../../ship/stats';
import { markSaves, verdict } from '../attacks/shot';
import { freeHands } from '../batteries';
import type { NavalBattle, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { takeStock } from '../casualties';
import { applyDamage, glancesOff } from '../harm/damage';
import { isRefusal, markOn } from '../harm/mark';
import { onTurn } from '../rounds';
import { distance } from '../sailing/grid';
import { refuseTarget, targetOf } from '../sea';

const RULE = 'pilot-action';

/** The named character's place in the list, or else `fallback`. */
function personIn({ design: { characters } }: NavalShip, { character }: NavalCommand, fallback: number): number {
  if (character === undefined) return fallback;
  const keys = characters.map(({ key }) => key);
  return keys.indexOf(oneOf('character aboard', character, keys, '/character'));
}

const nameOf = (ship: NavalShip, person: number): string =>
  ship.design.characters[person]?.name ?? `The pilot of ${ship.name}`;

const isPilot = (ship: NavalShip, person: number): boolean => person === ship.steersman || person === OWN_PILOT;

/** The design's `people` have the ship's own pilot last. */
export const placeOf = ({ design }: NavalShip, person: number): number =>
  person === OWN_PILOT ? design.characters.length : person;

export const steersmanAt = ({ design }: NavalShip, place: number): number =>
  place === design.characters.length ? OWN_PILOT : place;

function refuseFallen(ship: NavalShip, person: number): Refusal | undefined {
  if (canAct(memberAt(ship, placeOf(ship, person)).vitals)) return undefined;
  return { rule: 'people', field: 'character', message: `${nameOf(ship, person)} cannot act. Name another character.` };
}

export function refuseSecondAction({ turn }: NavalBattle, ship: NavalShip, person: number): Refusal | undefined {
  const fallen = refuseFallen(ship, person);
  if (fallen) return fallen;
  if (isPilot(ship, person) ? !turn.pilotActed : !(turn.characters & (1 << person))) return undefined;
  return {
    rule: RULE,
    field: 'character',
    message: `${nameOf(ship, person)} has acted this turn. Name another character.`,
  };
}

export function spendAction({ turn }: NavalBattle, ship: NavalShip, person: number): void {
  if (isPilot(ship, person)) turn.pilotActed = true;
  else turn.characters |= 1 << person;
}

/** Whether an attack is somebody's own weapon or spell, and not the ship's engines. */
export const isPersonal = ({ damage, character, attackBonus, save, dealtBy }: NavalCommand): boolean =>
  (damage ?? character ?? attackBonus ?? save ?? dealtBy) !== undefined;

export function refusePersonal(
  battle: NavalBattle,
  ship: NavalShip,
  command: NavalCommand,
  ctx: NavalContext,
): Refusal | undefined {
  const rule = HEADINGS.attacks;
  if (!command.damage)
    return {
      rule,
      field: 'damage',
      message: "A character's own attack needs its damage. To fire an engine, give just weapon and target.",
    };
  const stray = (['weapon', 'count', 'ammunition', 'targetCharacter'] as const).find(
    (field) => command[field] !== undefined,
  );
  if (stray)
    return { rule, field: stray, message: `${stray} is for engines. Leave it out of a character's own attack.` };
  if (command.save && command.save.dc === undefined) return { rule, field: 'save', message: "Give the save's dc." };
  const target = targetOf(battle, ship, command);
  if (command.dealtBy === 'melee-weapon' && distance(ship, target) > 1) {
    return { rule, field: 'target', message: 'A melee weapon reaches only an adjacent ship. Close first.' };
  }
  const mark = refuseTarget(ship, target) ?? markOn(target, command, ctx);
  return isRefusal(mark) ? mark : refuseSecondAction(battle, ship, personIn(ship, command, ship.steersman));
}

/** The table rolls the damage. The engine adds the ship's AC, save, threshold and fire. */
export function strikePersonally(battle: NavalBattle, ship: NavalShip, command: NavalCommand, ctx: NavalContext): void {
  const { damage = [], attackBonus, save, dealtBy, advantage } = command;
  const target = targetOf(battle, ship, command);
  const mark = markOn(target, command, ctx);
  if (isRefusal(mark)) return;
  const person = personIn(ship, command, ship.steersman);
  spendAction(battle, ship, person);
  const roll = attackBonus === undefined ? undefined : rollAttack(ctx.dice, 'attack', attackBonus, mark.ac, advantage);
  ctx.events?.add({
    ship: ship.key,
    target: target.key,
    kind: 'attack',
    rule: HEADINGS.attacks,
    text: `${nameOf(ship, person)} attacks the ${mark.part.name} of ${target.name}${roll ? `: ${verdict(roll)}` : ''}.`,
    detail: roll && `The attack is ${d20Text(roll)} against AC ${mark.ac}.`,
    data: { weapon: dealtBy ?? 'personal attack', hit: roll?.hit ?? true, critical: roll?.critical },
  });
  if (roll && !roll.hit) return;
  const saved = save !== undefined && markSaves(mark, save, ctx);
  if (saved && save.onSuccess === 'none') return;
  applyDamage(mark, damage, { halved: saved || glancesOff(mark, dealtBy) }, ctx);
  takeStock(battle, target, ctx);
}

export const help = onTurn({
  takes: ['character'],
  candidates: (_battle, { design }) => [
    { label: 'A spare hand helps the pilot' },
    ...design.characters.map(({ key, name }) => ({ label: `${name} helps the pilot`, character: key })),
  ],
  refuse(battle, ship, command) {
    if (battle.turn.helped || ship.helped)
      return { rule: RULE, message: 'The pilot already has the help of one ally. Sail on.' };
    if (command.character === undefined) {
      return freeHands(battle, ship) > 0
        ? undefined
        : { rule: 'crew-count', message: 'Every hand is at work. Name a character to help.' };
    }
    const person = personIn(ship, command, OWN_PILOT);
    if (person === ship.steersman)
      return {
        rule: RULE,
        field: 'character',
        message: 'A pilot needs somebody else to help. Name another character.',
      };
    return refuseSecondAction(battle, ship, person);
  },
  apply(battle, ship, command, ctx) {
    if (command.character !== undefined) spendAction(battle, ship, personIn(ship, command, OWN_PILOT));
    else {
      battle.turn.handHelps = true;
      ship.handsBusy++;
    }
    battle.turn.helped = ship.helped = true;
    ctx.events?.add({
      ship: ship.key,
      kind: 'help',
      rule: RULE,
      text: `The pilot of ${ship.name} has help with the next sailing check.`,
    });
  },
});

export const takeControl = onTurn({
  takes: ['character'],
  candidates: (_battle, { design }) => [
    { label: "The ship's own pilot takes the helm" },
    ...design.characters.map(({ key, name }) => ({ label: `${name} takes the helm`, character: key })),
  ],
  refuse(battle, ship, command) {
    const rule = HEADINGS.control;
    const person = personIn(ship, command, OWN_PILOT);
    if (!hasHelm(ship)) return { rule, message: 'The control device is destroyed, so nobody can steer. Repair it.' };
    if (ship.relief !== undefined || (ship.piloted && person === ship.steersman)) {
      return { rule, field: 'character', message: 'The helm is taken care of. Name another character next turn.' };
    }
    if (!(ship.design.characters[person]?.asPilot ?? ship.design.pilot).able) {
      return { rule, field: 'character', message: 'A pilot needs Intelligence 3 or more. Name another character.' };
    }
    return ship.piloted ? refuseFallen(ship, person) : refuseSecondAction(battle, ship, person);
  },
  apply(battle, ship, command, ctx) {
    const person = personIn(ship, command, OWN_PILOT);
    const seizing = ship.piloted ? undefined : { ...ship, piloted: true, steersman: person };
    const roll = seizing && sailingRoll(seizing, 0, sailingAdvantage(seizing, false), ctx);
    const dc = roll ? nextDc(ship, combatDc(ctx)) : 0;
    const success = !roll || roll.total >= dc;
    if (roll) spendAction(battle, ship, person);
    if (success) ship.relief = person;
    ctx.events?.add({
      ship: ship.key,
      kind: 'take-control',
      rule: HEADINGS.control,
      text: `${nameOf(ship, person)} ${success ? 'takes the helm, and steers from the next round' : 'fails to take the helm'}.`,
      detail: roll && checkText(roll, dc),
    });
  },
});

import type { Refusal } from '../encounter/combat';
import { counted } from '../words';
import type { PeopleEngine, PeopleRules, Scene } from './people-rules';
import type { PersonalAttack } from './personal-attack';
import { aimsAtPeople, targetsOf } from './strikes';
import { canAct, type Member, memberAt, memberNamed } from './vitals';

const RULE = 'personal-attacks';

export const actorOf = <E extends PeopleEngine>(rules: PeopleRules<E>, { ship, command }: Scene<E>): Member =>
  command.character === undefined
    ? memberAt(ship, rules.pilotOf(ship))
    : memberNamed(ship, command.character, '/character');

export function refuseActor<E extends PeopleEngine>(
  rules: PeopleRules<E>,
  scene: Scene<E>,
  { person, vitals, index }: Member,
): Refusal | undefined {
  if (canAct(vitals)) return rules.refuseAction(scene, index);
  return { rule: 'people', message: `${person.name} cannot act. Name another character.`, field: 'character' };
}

function refuseOne<E extends PeopleEngine>(
  rules: PeopleRules<E>,
  scene: Scene<E>,
  { name, reachFt }: PersonalAttack,
  target: E['ship'],
): Refusal | undefined {
  const { battle, ship, command, ctx } = scene;
  const field = command.targets ? 'targets' : 'target';
  if (target.out !== undefined)
    return { rule: RULE, message: `${target.name} is out of the battle. Name another ship.`, field };
  const refusal = rules.refuseTarget?.(scene, target);
  if (refusal) return refusal;
  if (target !== ship && rules.distanceFt(battle, ship, target) > reachFt)
    return { rule: RULE, message: `${name} reaches ${reachFt} feet. Close on ${target.name} first.`, field };
  if (command.targetCharacter === undefined || ctx.hides(target) || command.targets) return undefined;
  if (memberNamed(target, command.targetCharacter, '/targetCharacter').person.named) return undefined;
  return { rule: RULE, message: 'Only a named character can be picked out.', field: 'targetCharacter' };
}

/** Whether the attack can be aimed as the command says. */
export function refuseAim<E extends PeopleEngine>(
  rules: PeopleRules<E>,
  scene: Scene<E>,
  attack: PersonalAttack,
): Refusal | undefined {
  const { battle, command } = scene;
  const { name, count, spell } = attack;
  const refusal = (field: string, message: string): Refusal => ({ rule: RULE, message, field });
  const targets = targetsOf(rules, scene);
  const atPeople = aimsAtPeople(rules, command, attack);
  if (command.targets && (command.target ?? command.targetCharacter) !== undefined)
    return refusal('targets', 'Give targets alone, or one target.');
  if (targets.length > count) return refusal('targets', `${name} has ${counted(count, 'target')}. Name fewer.`);
  if (command.targetCharacter !== undefined && !atPeople)
    return refusal('aim', 'targetCharacter goes with the aim crew. Leave aim out.');
  const declared = command.damage ?? command.damageDice;
  const needsCreature = spell?.creaturesOnly && !rules.shipsAreCreatures && !declared;
  const [first] = targets;
  for (const target of targets) {
    const refused = refuseOne(rules, scene, attack, target);
    if (refused) return refused;
    if (needsCreature && !atPeople && rules.deckOf(target))
      return refusal('aim', `${name} harms only creatures. Aim it at the crew.`);
    const leapFt = first && target !== first ? (rules.apartFt ?? rules.distanceFt)(battle, first, target) : 0;
    if (leapFt > (spell?.spreadFt ?? Infinity))
      return refusal('targets', `The targets of ${name} must be within ${spell?.spreadFt} feet of the first.`);
  }
  return undefined;
}

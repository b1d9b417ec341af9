import type { Refusal } from '../encounter/combat';
import { narrator } from '../narrator';
import { actorOf, refuseActor, refuseAim } from '../people/aiming';
import type { PeopleEngine, PeopleRules, Scene } from '../people/people-rules';
import { type PersonalAttack, rollDamage, totalOf } from '../people/personal-attack';
import { Strikes, targetsOf } from '../people/strikes';
import { type Member, memberNamed } from '../people/vitals';
import { heal } from '../people/wounds';
import { listed } from '../words';
import { hasFigures, lowestSlot, spellAttackOf, spellNamed, spendSlot } from './spell-figures';

const RULE = 'casting';

interface Casting<E extends PeopleEngine> {
  /** With its target settled: a spell that helps is for the caster's own ship unless told otherwise. */
  scene: Scene<E>;
  caster: Member;
  attack: PersonalAttack;
  /** Left out where no slot will do. */
  slotLevel: number | undefined;
  /** Whether it takes no slot: a cantrip, a spell that strikes again, or figures that the table answers for. */
  free: boolean;
  again: boolean;
}

function castingOf<E extends PeopleEngine>(rules: PeopleRules<E>, scene: Scene<E>): Casting<E> {
  const { ship, command, ctx } = scene;
  const caster = actorOf(rules, scene);
  const { person, vitals } = caster;
  const spell = command.spell === undefined ? undefined : spellNamed(command.spell, hasFigures(command), ctx);
  const level = spell?.level ?? 0;
  const sustained = spell?.repeats && command.slotLevel === undefined ? vitals.sustained : undefined;
  const again = sustained !== undefined && sustained.spell === spell?.id;
  const { spellSlots, maxSpellSlots } = person.character;
  const uncounted = hasFigures(command) && !spellSlots && !maxSpellSlots;
  const slotLevel = again
    ? sustained.slotLevel
    : (command.slotLevel ?? (uncounted ? level : lowestSlot(vitals, level)));
  const attack = spellAttackOf(spell, person, slotLevel, command);
  const onCaster = spell?.reachFt === 0 && attack.damage.length === 0;
  const helps = (spell?.healing ?? spell?.onWeaponHit ?? onCaster) && command.target === undefined && !command.targets;
  const aimed = helps ? { ...scene, command: { ...command, target: ship.key } } : scene;
  return { scene: aimed, caster, attack, slotLevel, free: again || uncounted || slotLevel === 0, again };
}

function refuseSlot({ caster, attack, slotLevel, free }: Casting<PeopleEngine>): Refusal | undefined {
  const { name, spell } = attack;
  const level = spell?.level ?? 0;
  const refusal = (message: string): Refusal => ({ rule: RULE, message, field: 'slotLevel' });
  if (spell?.level === 0 && slotLevel) return refusal(`${name} is a cantrip, and takes no slot. Leave slotLevel out.`);
  if (slotLevel !== undefined && slotLevel < level) return refusal(`${name} needs a slot of level ${level} or higher.`);
  if (free || (slotLevel !== undefined && caster.vitals.slots[slotLevel - 1])) return undefined;
  return refusal(
    `${caster.person.name} has no slot of level ${slotLevel ?? `${level} or higher`} left. Cast another spell.`,
  );
}

function patientOf<E extends PeopleEngine>(rules: PeopleRules<E>, { scene, caster }: Casting<E>): Member {
  const [target = scene.ship] = targetsOf(rules, scene);
  return memberNamed(target, scene.command.targetCharacter ?? caster.person.key, '/targetCharacter');
}

function refuseHealing<E extends PeopleEngine>(rules: PeopleRules<E>, casting: Casting<E>): Refusal | undefined {
  const { scene } = casting;
  if (targetsOf(rules, scene).some(({ side }) => side !== scene.ship.side))
    return { rule: RULE, message: "Healing is for the caster's own side. Leave target out.", field: 'target' };
  const { person, vitals } = patientOf(rules, casting);
  const ails = vitals.hp < person.maxHp || vitals.conditions.some(({ untilHealed }) => untilHealed);
  if (!vitals.dead && ails) return undefined;
  const message = `${person.name} is ${vitals.dead ? 'dead' : 'unhurt'}. Name another targetCharacter.`;
  return { rule: RULE, message, field: 'targetCharacter' };
}

export function refuseSpell<E extends PeopleEngine>(rules: PeopleRules<E>, given: Scene<E>): Refusal | undefined {
  const { spell, damage, damageDice } = given.command;
  if (spell === undefined && !damage?.length && !damageDice?.length)
    return { rule: RULE, message: 'Give a spell, or its damage.', field: 'spell' };
  const casting = castingOf(rules, given);
  const { scene, caster, attack } = casting;
  return (
    refuseActor(rules, scene, caster) ??
    refuseSlot(casting) ??
    (attack.spell?.healing && refuseHealing(rules, casting)) ??
    refuseAim(rules, scene, attack)
  );
}

export function castSpell<E extends PeopleEngine>(rules: PeopleRules<E>, given: Scene<E>): void {
  const casting = castingOf(rules, given);
  const { scene, caster, attack, slotLevel = 0, free, again } = casting;
  const { battle, ship, ctx } = scene;
  const { spell } = attack;
  const targets = targetsOf(rules, scene);
  rules.spendAction(scene, caster.index);
  if (!free) spendSlot(caster.vitals, slotLevel);
  const who = rules.deckOf(ship) ? `${caster.person.name} of ${ship.name}` : ship.name;
  const what = scene.command.spell === undefined ? 'makes an attack' : `casts ${attack.name}`;
  narrator(ctx, ship)?.add({
    kind: 'spell',
    rule: RULE,
    target: targets[0]?.key,
    text: `${who} ${what} on ${listed([...new Set(targets.map(({ name }) => name))])}.`,
    detail:
      [!free && `It takes a slot of level ${slotLevel}.`, spell?.leftToGameMaster].filter(Boolean).join(' ') ||
      undefined,
  });
  if (scene.command.spell !== undefined && !again && rules.isCountered?.(scene, attack.name, slotLevel)) return;
  if (spell && !again && (spell.concentration || spell.repeats)) {
    const { id, sustainRounds: rounds = 10, concentration = false } = spell;
    caster.vitals.sustained = { spell: id, slotLevel, rounds, concentration };
  }
  if (spell?.healing) {
    heal(patientOf(rules, casting), totalOf(rollDamage(ctx.dice, attack, false)), ctx);
    rules.afterHarm?.(battle, targets[0] ?? ship, ctx);
  } else if (!spell?.onWeaponHit || hasFigures(scene.command)) new Strikes(rules, scene, caster, attack).at(targets);
}

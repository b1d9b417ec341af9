import { type Battle, shipNamed } from '../encounter/battle';
import type { Refusal } from '../encounter/combat';
import { oneOf } from '../problem';
import type { CrewedShip, PersonalCommand } from './people-rules';
import { type Crewed, type Member, memberNamed, PERSON_CONDITIONS } from './vitals';
import { afflict, hurt, setHp, stabilize } from './wounds';
import type { Context } from '../context';
import { totalOf } from './personal-attack';

const RULE = 'people';
const OF_THE_FALLEN = ['dying', 'stable', 'dead'];
const ADJUSTABLE = ['ship', 'action', 'note', 'character', 'hp', 'damage', 'conditions', 'spellSlots', 'fallFt'];
const MOST_FALL_DICE = 20;

const conditionsIn = ({ conditions }: PersonalCommand): string[] | undefined =>
  conditions?.map((name, at) =>
    oneOf('condition', name, [...PERSON_CONDITIONS, ...OF_THE_FALLEN], `/conditions/${at}`),
  );

function refuseHp({ person }: Member, hp: number, field: string): Refusal | undefined {
  if (hp <= person.maxHp) return undefined;
  return { rule: RULE, message: `${person.name} has at most ${person.maxHp} hit points.`, field };
}

export function refuseAdjustment(ship: Crewed, key: string, command: PersonalCommand): Refusal | undefined {
  const member = memberNamed(ship, key, '/character');
  const field = Object.keys(command).find((name) => !ADJUSTABLE.includes(name));
  if (field) return { rule: RULE, message: `${field} is the ship's. Adjust it without character.`, field };
  const conditions = conditionsIn(command) ?? [];
  const needsZero = conditions.includes('dead') ? (command.hp ?? 0) : (command.hp ?? member.vitals.hp);
  if (needsZero > 0 && conditions.some((id) => OF_THE_FALLEN.includes(id)))
    return { rule: RULE, message: 'Only somebody at 0 hit points is dying, stable or dead.', field: 'conditions' };
  return refuseHp(member, command.hp ?? 0, 'hp');
}

function fall(member: Member, feet: number, ctx: Context): void {
  const damage = ctx.dice.sum(Math.min(MOST_FALL_DICE, Math.floor(feet / 10)), 6, 'falling damage');
  hurt(member, damage, ctx);
  if (damage > 0) afflict(member, { id: 'prone', rounds: 1 }, ctx);
}

/** `adjust` with `character`. */
export function adjustCharacter(ship: Crewed, key: string, command: PersonalCommand, ctx: Context): void {
  const member = memberNamed(ship, key, '/character');
  const { vitals } = member;
  const conditions = conditionsIn(command);
  if (command.damage) hurt(member, totalOf(command.damage), ctx);
  if (command.fallFt) fall(member, command.fallFt, ctx);
  if (command.hp !== undefined) setHp(vitals, command.hp);
  if (command.spellSlots) vitals.slots = [...command.spellSlots];
  if (!conditions) return;
  if (conditions.includes('dead')) setHp(vitals, 0);
  if (conditions.includes('stable')) stabilize(vitals);
  if (conditions.includes('dying')) vitals.stable = false;
  if (conditions.some((id) => OF_THE_FALLEN.includes(id))) vitals.dead = conditions.includes('dead');
  // A view lists the fallen as unconscious, which must not outlast their healing when it is sent back.
  vitals.conditions = [...new Set(conditions)]
    .filter((id) => !OF_THE_FALLEN.includes(id) && !(id === 'unconscious' && vitals.hp === 0))
    .map((id) => vitals.conditions.find((held) => held.id === id) ?? { id });
}

/** The `characters` of a reported deck fight. */
const resultsIn = (battle: Battle<CrewedShip>, { characters = [] }: PersonalCommand) =>
  characters.map(({ ship, key, hp }, at) => ({
    member: memberNamed(shipNamed(battle, ship, `/characters/${at}/ship`), key, `/characters/${at}/key`),
    hp,
  }));

export const refuseResults = (battle: Battle<CrewedShip>, command: PersonalCommand): Refusal | undefined =>
  resultsIn(battle, command)
    .map(({ member, hp }) => refuseHp(member, hp, 'characters'))
    .find(Boolean);

/** The table has played their dying out, so those at 0 are stable. */
export function takeResults(battle: Battle<CrewedShip>, command: PersonalCommand): void {
  for (const { member, hp } of resultsIn(battle, command)) {
    setHp(member.vitals, hp);
    stabilize(member.vitals);
  }
}

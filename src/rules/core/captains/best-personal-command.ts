import { shipNamed } from '../encounter/battle';
import { sumOf } from '../numbers';
import type { PeopleEngine } from '../people/people-rules';
import { listedCommands, type OwnActions } from '../people/personal-actions';
import { meanDamage, type PersonalAttack, weaponsOf } from '../people/personal-attack';
import { memberNamed } from '../people/vitals';
import { areaSqFt } from '../spells/area';
import { spellAttackOf } from '../spells/spell-figures';
import { chanceToHit, chanceToPass, meanPast, varianceOf } from './estimates';

/** What a captain takes a ship to offer. Worth is in any one unit, for each hit point. */
export interface Prospect {
  hullAc: number;
  threshold: number;
  hullWorth: number;
  /** With their cover. */
  handAc: number;
  handHp: number;
  handWorth: number;
  handsPerSqFt: number;
}

const USUAL_SAVE_BONUS = 2;

function worthOf(attack: PersonalAttack, atPeople: boolean, prospect: Prospect): number {
  const { attackBonus, save, area, count, darts, damage, spell } = attack;
  const { hullAc, threshold, hullWorth, handAc, handHp, handWorth, handsPerSqFt } = prospect;
  const hit = attackBonus === undefined ? 1 : chanceToHit(attackBonus, atPeople ? handAc : hullAc);
  const saved = save ? chanceToPass(USUAL_SAVE_BONUS, save.dc) : 0;
  const variance = sumOf(damage, ({ dice }) => varianceOf(dice));
  const felt = (share: number) =>
    atPeople
      ? Math.min(handHp, share * meanDamage(attack))
      : meanPast(threshold, share * meanDamage(attack), share ** 2 * variance);
  const each = hit * ((1 - saved) * felt(1) + (save?.onSuccess === 'half' ? saved * felt(0.5) : 0));
  if (!atPeople) return each * (darts ? count : 1) * hullWorth;
  const caught = area ? Math.max(1, areaSqFt(area) * handsPerSqFt) : count;
  // A hand who loses a turn's work counts for one hit point.
  return (each + (spell?.stopsWork ? 1 - saved : 0)) * caught * handWorth;
}

/** Raising the fallen comes first, then a spell that adds to weapon hits, and then the attack that is worth most. */
export function bestPersonalCommand<E extends PeopleEngine>(
  actions: OwnActions<E>,
  battle: E['battle'],
  ship: E['ship'],
  ctx: E['ctx'],
  prospectOf: (target: E['ship']) => Prospect,
): E['command'] | undefined {
  const worthOfCommand = ({ character = '', target, targetCharacter, spell, weapon, aim }: E['command']): number => {
    if (targetCharacter !== undefined) return Infinity;
    const { person } = memberNamed(ship, character, '');
    if (target === undefined) return person.character.attacks ? Number.MAX_VALUE : 0;
    const attack =
      spell === undefined
        ? weaponsOf(person).find(({ name }) => name === weapon)
        : spellAttackOf(ctx.catalog.find('spells', spell), person);
    return attack ? worthOf(attack, aim === 'crew', prospectOf(shipNamed(battle, target, ''))) : 0;
  };
  let best: E['command'] | undefined;
  let most = 0;
  for (const command of listedCommands(actions, battle, ship, ctx)) {
    const worth = worthOfCommand(command);
    if (worth <= most || actions[command.action].refuse?.(battle, ship, command, ctx)) continue;
    best = command;
    most = worth;
  }
  return best;
}

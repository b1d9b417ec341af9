import type { Refusal } from '../../../core/encounter/combat';
import { charactersOf, memberNamed } from '../../../core/people/vitals';
import type { ConcordanceContext } from '../../data/catalog';
import { crewOf } from '../../ship/stats';
import { type ConcordanceShip, refuseTarget } from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';
import { aimedPart, isRefusal, type Part, personPart } from '../harm/parts';

type Aim = Pick<ConcordanceCommand, 'aim' | 'targetWeapon' | 'targetCharacter'>;

/** The character who is named or, once the sailors are gone, the first who stands. */
function personAimedAt(target: ConcordanceShip, { aim, targetCharacter }: Aim): Part | undefined {
  if (aim !== 'crew' || !target.design.spec.characters) return undefined;
  const characters = charactersOf(target);
  const member =
    characters.find(({ person }) => person.key === targetCharacter) ??
    (crewOf(target) === 0 ? characters.find(({ vitals }) => vitals.hp > 0) : undefined);
  return member && personPart(target, member);
}

function refusePerson(target: ConcordanceShip, command: Aim, ctx: ConcordanceContext): Refusal | undefined {
  const { aim, targetCharacter } = command;
  const refusal = (message: string) => ({
    rule: "Ships' Weapon Special Properties",
    message,
    field: 'targetCharacter',
  });
  if (targetCharacter === undefined) return undefined;
  if (aim !== 'crew') return refusal('targetCharacter needs aim crew.');
  return ctx.hides(target) || memberNamed(target, targetCharacter, '/targetCharacter').person.named
    ? undefined
    : refusal('Only a named character can be picked out.');
}

const aimedPartOf = (target: ConcordanceShip, command: Aim, ctx: ConcordanceContext) =>
  personAimedAt(target, command) ?? aimedPart(target, command.aim, command.targetWeapon, ctx);

/** Refuses a target that is no enemy, or that lacks the part that is aimed at. */
export function refuseMark(
  ship: ConcordanceShip,
  target: ConcordanceShip,
  command: Aim,
  ctx: ConcordanceContext,
): Refusal | undefined {
  const mark = refuseTarget(ship, target) ?? refusePerson(target, command, ctx) ?? aimedPartOf(target, command, ctx);
  return isRefusal(mark) ? mark : undefined;
}

/** The part that a command aims at, once `refuseMark` has let it pass. Nothing for the hull. */
export function partAimedAt(target: ConcordanceShip, command: Aim, ctx: ConcordanceContext): Part | undefined {
  const part = aimedPartOf(target, command, ctx);
  return isRefusal(part) ? undefined : part;
}

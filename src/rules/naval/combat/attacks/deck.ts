import type { Damage } from '../../../core/calculations/attack.shapes';
import type { Refusal } from '../../../core/encounter/combat';
import { sumOf } from '../../../core/numbers';
import { charactersCaught, firstStanding } from '../../../core/people/caught';
import { charactersOf, type Crewed, type Member, memberNamed } from '../../../core/people/vitals';
import { hurt, rollSave } from '../../../core/people/wounds';
import { areaSqFt } from '../../../core/spells/area';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { COVER_AC } from '../../data/tables';
import { SQUARE_FT } from '../../data/terms';
import type { NavalDesign } from '../../ship/design';
import type { EngineKind } from '../../ship/engines';
import type { NavalShipState } from '../../ship/state';
import { type Aiming, isRefusal, type Mark, markOn } from '../harm/mark';

/** Nothing for a creature. */
export function deckOf({ design: { creature, hull } }: { design: NavalDesign }) {
  const { lengthFt = hull.squares * SQUARE_FT, beamFt = SQUARE_FT } = hull.given;
  return creature ? undefined : { lengthFt, beamFt };
}

/** How many sailors an engine's area catches, and the square feet that it covers. */
export function areaOf({ entry: { burstFt, coneFt, lineFt } }: EngineKind, rangeFt: number) {
  if (burstFt) return { sailors: Math.ceil(burstFt / 5), sqFt: areaSqFt({ shape: 'sphere', sizeFt: burstFt }) };
  if (coneFt && rangeFt <= coneFt)
    return { sailors: Math.ceil(coneFt / 10), sqFt: areaSqFt({ shape: 'cone', sizeFt: coneFt }) };
  return lineFt ? { sailors: Math.ceil(lineFt / 30), sqFt: areaSqFt({ shape: 'line', sizeFt: lineFt }) } : undefined;
}

/** What an engine strikes in a battle: the character who is picked out, or one who is left with no sailors, or `markOn`. */
export function siegeMarkOn(
  ship: NavalShipState & Crewed,
  aiming: Aiming & { targetCharacter?: string },
  ctx: NavalContext,
): Mark | Refusal {
  const { targetCharacter: key, aim = key === undefined ? 'hull' : 'crew', targetWeapon, deckCover = 'deck' } = aiming;
  if (aim !== 'crew') {
    if (key === undefined) return markOn(ship, aiming, ctx);
    return { rule: HEADINGS.attacks, field: 'aim', message: 'targetCharacter goes with the aim crew. Leave aim out.' };
  }
  if (key !== undefined && !ctx.hides(ship) && !memberNamed(ship, key, '/targetCharacter').person.named)
    return { rule: HEADINGS.attacks, field: 'targetCharacter', message: 'Only a named character can be picked out.' };
  const chosen =
    key === undefined ? undefined : charactersOf(ship).find((one) => one.person.key === key && !one.vitals.dead);
  const member = chosen ?? (ship.crew === 0 ? firstStanding(ship) : undefined);
  const bonus = COVER_AC[deckCover];
  if (!member || bonus === undefined) return markOn(ship, { ...aiming, aim }, ctx);
  const hull = markOn(ship, { targetWeapon }, ctx);
  if (isRefusal(hull)) return hull;
  const { name, ac, maxHp } = member.person;
  const part = { name, ac, hp: maxHp, threshold: 0, vulnerabilities: [] };
  return { ship, aim, part, ac: ac + bonus, hp: member.vitals.hp, cover: deckCover, engine: -1, member };
}

/** After any save of their own. Gives the hit points lost. */
export function strikeCharacter(
  member: Member,
  { entry: { save, name } }: EngineKind,
  { cover }: Mark,
  damage: readonly Damage[],
  critical: boolean,
  ctx: NavalContext,
): number {
  const rolled = sumOf(damage, ({ amount }) => amount);
  const before = member.vitals.hp;
  const shelter = COVER_AC[cover === 'castle' ? cover : 'none'];
  const saved =
    save !== undefined && rollSave(member, { ability: save.ability, dc: save.dc ?? 15 }, name, ctx, shelter);
  const taken = !saved ? rolled : save.onSuccess === 'none' ? 0 : Math.floor(rolled / 2);
  if (ctx.inPlay) hurt(member, taken, ctx, critical);
  return Math.min(before, taken);
}

const isInBattle = (ship: NavalShipState): ship is NavalShipState & Crewed => 'vitals' in ship;

/** The characters besides the mark whom an area of so many square feet catches. */
export function charactersNear({ ship, member }: Mark, sqFt: number, ctx: NavalContext): Member[] {
  const deck = deckOf(ship);
  return deck && isInBattle(ship) ? charactersCaught(ship, sqFt / (deck.lengthFt * deck.beamFt), ctx, member) : [];
}

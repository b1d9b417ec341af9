import type { Aim } from '../../../core/calculations/attack.shapes';
import type { Refusal } from '../../../core/encounter/combat';
import { dropHands, woundHands } from '../../../core/people/hands';
import type { Member } from '../../../core/people/vitals';
import { weaponsCalled, weaponsNamed } from '../../../core/ship/fittings';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { COVER_AC } from '../../data/tables';
import type { Cover } from '../../data/terms';
import type { SiegeEngine } from '../../ship/engines';
import type { Part } from '../../ship/parts';
import type { NavalShipState } from '../../ship/state';
import { armorClass, isDestroyed } from '../../ship/stats';

export const SAILOR = { ac: 12, hp: 11 };

export function sailorOf({ design }: NavalShipState): typeof SAILOR {
  const { ac = SAILOR.ac, hp = SAILOR.hp } = design.spec.crew ?? {};
  return { ac, hp };
}

/** The one thing aboard a ship that a hit lands on. */
export interface Mark {
  ship: NavalShipState;
  aim: Aim;
  part: Part;
  /** With the pilot's modifier and any cover. */
  ac: number;
  hp: number;
  cover: Cover;
  /** Which engine, when the aim is `weapon`. */
  engine: number;
  /** The character who is struck, when the aim is `crew` and it is not a sailor. */
  member?: Member;
}

export interface Aiming {
  aim?: Aim;
  targetWeapon?: string;
  deckCover?: Cover;
}

const refusal = (field: string, message: string): Refusal => ({ rule: HEADINGS.attacks, message, field });

export function partMark(ship: NavalShipState, aim: Exclude<Aim, 'crew' | 'weapon'>): Mark {
  return {
    ship,
    aim,
    part: ship.design.parts[aim],
    ac: armorClass(ship, aim),
    hp: ship[aim],
    cover: 'none',
    engine: -1,
  };
}

function behindCover(
  ship: NavalShipState,
  aim: Aim,
  part: Part,
  hp: number,
  cover: Cover,
  engine: number,
): Mark | Refusal {
  const bonus = COVER_AC[cover];
  if (bonus === undefined)
    return refusal('aim', 'What is behind a port or hatch has total cover. Aim at something else.');
  return { ship, aim, part, ac: part.ac + bonus, hp, cover, engine };
}

function engineMark(ship: NavalShipState, { targetWeapon, deckCover }: Aiming, ctx: NavalContext): Mark | Refusal {
  const { engines } = ship.design;
  const find = ctx.hides(ship) ? weaponsCalled : weaponsNamed;
  const named = targetWeapon === undefined ? engines : find(engines, targetWeapon, ctx.catalog, '/targetWeapon');
  // The first that stands in the open, or else the first behind a port.
  let engine: SiegeEngine | undefined;
  for (const one of named) {
    if (!ship.engineHp[one.index] || one.kind.natural) continue;
    if (!engine || one.cover !== 'port') engine = one;
    if (one.cover !== 'port') break;
  }
  if (!engine) return refusal('aim', `${ship.name} has no such engine standing. Aim at something else.`);
  const { key, kind, entry, index, cover } = engine;
  const part = { name: key, ac: kind.ac, hp: kind.hp, threshold: entry.damageThreshold ?? 0, vulnerabilities: [] };
  return behindCover(ship, 'weapon', part, ship.engineHp[index] ?? 0, deckCover ?? cover, index);
}

function crewMark(ship: NavalShipState, { deckCover = 'deck' }: Aiming): Mark | Refusal {
  if (ship.crew === 0) return refusal('aim', `${ship.name} has no crew left. Aim at something else.`);
  const { ac, hp } = sailorOf(ship);
  return behindCover(
    ship,
    'crew',
    { name: 'sailor', ac, hp, threshold: 0, vulnerabilities: [] },
    ship.wounds[0] ?? hp,
    deckCover,
    -1,
  );
}

/** What an aim comes to on this ship, or why it cannot be hit. */
export function markOn(ship: NavalShipState, aiming: Aiming, ctx: NavalContext): Mark | Refusal {
  const { aim = 'hull' } = aiming;
  if (isDestroyed(ship)) return refusal('target', `${ship.name} has sunk, and nothing is left to hit.`);
  if (aiming.targetWeapon !== undefined && aim !== 'weapon')
    return refusal('targetWeapon', 'targetWeapon goes with the aim weapon.');
  if (aiming.deckCover !== undefined && aim !== 'weapon' && aim !== 'crew')
    return refusal('deckCover', 'Only occupants and engines have cover. Leave deckCover out.');
  const mark = markAimedAt(ship, aiming, ctx);
  // A player who aims at what a hidden ship turns out to lack strikes its hull.
  return isRefusal(mark) && ctx.hides(ship) ? partMark(ship, 'hull') : mark;
}

function markAimedAt(ship: NavalShipState, aiming: Aiming, ctx: NavalContext): Mark | Refusal {
  const { aim = 'hull' } = aiming;
  if (aim === 'weapon') return engineMark(ship, aiming, ctx);
  if (aim === 'crew') return crewMark(ship, aiming);
  const mark = partMark(ship, aim === 'helm' && ship.design.helm.steersByOars ? 'oars' : aim);
  return mark.part.hp > 0 ? mark : refusal('aim', `${ship.name} has no ${mark.part.name}. Aim at something else.`);
}

export const isRefusal = (result: object): result is Refusal => 'message' in result;

/** Each blow falls on a different sailor, the worst wounded first. Gives the number who fall. */
export function woundSailors(ship: NavalShipState, blows: readonly number[]): number {
  const fallen = woundHands(ship.wounds, { standing: ship.crew, hp: sailorOf(ship).hp }, blows);
  ship.crew -= fallen;
  return fallen;
}

/** Writes a mark's hit points back to its ship. `beside` are the blows that fall on other sailors at the same time. */
export function setHp(mark: Mark, hp: number, beside: readonly number[] = []): void {
  const { ship, aim } = mark;
  if (aim === 'weapon') ship.engineHp[mark.engine] = hp;
  else if (aim !== 'crew') ship[aim] = hp;
  else if (mark.hp > 0) woundSailors(ship, [mark.hp - hp, ...beside]);
  mark.hp = hp;
}

/** The wounded are the first to fall. */
export function loseHands(ship: NavalShipState, count: number): void {
  ship.crew -= dropHands(ship.wounds, ship.crew, count);
}

import { calculation } from '../../core/calculations/calculation';
import { MOST_DAYS, repairAnswer, repairInput, Workers } from '../../core/calculations/upkeep.shapes';
import { rollCheck } from '../../core/dice/d20';
import { sumOf } from '../../core/numbers';
import { invalidRequest, notAllowed, notInRuleset } from '../../core/problem';
import { Bonus, Choice, Int, Nested } from '../../core/shapes/fields';
import { pick } from '../../core/shapes/shape';
import { counted } from '../../core/words';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { PARTS } from '../data/terms';
import { type Mark, partMark, setHp } from '../combat/harm/mark';
import { driveOf } from '../ship/parts';
import { NavalCondition, NavalSpec } from '../ship/ship.shapes';
import { isDestroyed, isSinking } from '../ship/stats';
import { conditionAfter, type NavalShipState, shipAt } from '../ship/state';
import { MERCHANTMAN } from './examples';

const WORK = { dc: 10, onSuccess: 10, onFailure: 5, dayGp: 10 };
const METHODS = ['shipyard', 'underway', 'magic'] as const;

class Carpenters extends pick(Workers, 'count') {
  @Bonus("Their bonus with carpenter's tools.", { default: 0 }) checkBonus?: number;
}

class NavalRepairInput extends repairInput(NavalSpec) {
  @Int("The oars' lost hit points. Left out, as the ship's condition has them.") oarsDamage?: number;
  @Int("The lost hit points of the wheel or tiller. Left out, as the ship's condition has them.") helmDamage?: number;
  @Choice('How it is repaired.', 'RepairMethod', METHODS, { default: 'shipyard' }) method?: (typeof METHODS)[number];
  @Nested('Who does the work. Left out, the crew at +0.', Carpenters, { list: 20, minItems: 1 }) workers?: Carpenters[];
  @Int('With the method magic: the hit points that the spell restores.') magicHp?: number;
  @Int('Stop after this many days, done or not.', { min: 1, max: MOST_DAYS }) maxDays?: number;
}

class NavalRepair extends repairAnswer(NavalCondition) {
  @Int('Hit points restored to oars, helm and engines.') otherRestoredHp?: number;
  @Int('The days of work that were paid for, all workers together.') workerDays?: number;
}

function takeStatedDamage(ship: NavalShipState, input: NavalRepairInput): void {
  for (const id of PARTS) {
    const lost = input[`${id}Damage`];
    if (lost === undefined) continue;
    const { hp, name } = ship.design.parts[id];
    if (lost > hp)
      throw notAllowed(HEADINGS.repair, `There are only ${hp} hit points to lose in the ${name}.`, `/${id}Damage`);
    ship[id] = hp - lost;
  }
}

/** In the order that they are seen to. */
function damagedParts(ship: NavalShipState): Mark[] {
  const hull = partMark(ship, 'hull');
  const engines = ship.design.engines.map(({ key, index, kind }): Mark => {
    return {
      ...hull,
      aim: 'weapon',
      engine: index,
      hp: ship.engineHp[index] ?? 0,
      part: { ...hull.part, name: key, hp: kind.hp },
    };
  });
  return [...PARTS.map((id) => partMark(ship, id)), ...engines].filter(({ hp, part }) => hp < part.hp);
}

/** Gives what was left of `amount`. */
function restore(mark: Mark, amount: number): number {
  const used = Math.min(amount, mark.part.hp - mark.hp);
  setHp(mark, mark.hp + used);
  return amount - used;
}

function byMagic(ship: NavalShipState, { magicHp, workers, maxDays }: NavalRepairInput, ctx: NavalContext) {
  if (magicHp === undefined)
    throw invalidRequest('Give magicHp, the hit points that the spell restores. Mending restores none.', '/magicHp');
  if (workers ?? maxDays)
    throw notAllowed(
      'repair-scope',
      'Magic takes no workers and no days. Leave them out.',
      workers ? '/workers' : '/maxDays',
    );
  const unused = damagedParts(ship).reduce((left, mark) => restore(mark, left), magicHp);
  ctx.trace?.add('repair-scope', `Magic restores ${magicHp - unused} of its ${magicHp} hit points, the hull first.`);
  return { days: 0 };
}

function buyOars(ship: NavalShipState, ctx: NavalContext): number {
  const { hull, parts, equipment } = ship.design;
  if (ship.oars > 0 || hull.oars === 0) return 0;
  const { replacementGp = 0 } = driveOf('oars', equipment, ctx);
  ship.oars = parts.oars.hp;
  ctx.trace?.add(
    'repair-scope',
    `Destroyed oars are bought new: ${hull.oars} × ${replacementGp} = ${hull.oars * replacementGp} gp.`,
  );
  return hull.oars * replacementGp;
}

/** Each worker's bonus, day after day without end. */
function* shifts(workers: readonly Carpenters[]): Generator<number, never> {
  for (;;)
    for (const { count = 1, checkBonus = 0 } of workers)
      for (let worker = 0; worker < count; worker++) yield checkBonus;
}

function byHand(ship: NavalShipState, input: NavalRepairInput, ctx: NavalContext) {
  if (input.magicHp !== undefined) throw notAllowed('repair-scope', 'magicHp goes with the method magic.', '/magicHp');
  if (isSinking(ship))
    throw notAllowed('sinking-clock', 'A ship at 0 hit points is sinking, and only magic saves it.', '/method');
  const { workers = [{ count: Math.max(1, ship.crew) }], maxDays = Infinity } = input;
  const hands = sumOf(workers, ({ count = 1 }) => count);
  if (!input.workers)
    ctx.trace?.add('repair-scope', `No workers are given, so ${counted(hands, 'hand')} from aboard work at +0.`);
  const oarsGp = buyOars(ship, ctx);
  const bonuses = shifts(workers);
  let workerDays = 0;
  for (const mark of damagedParts(ship)) {
    const from = { hp: mark.hp, workerDays };
    for (; mark.hp < mark.part.hp && workerDays < maxDays * hands; workerDays++) {
      const { success } = rollCheck(ctx.dice, 'repair check', bonuses.next().value, WORK.dc);
      restore(mark, success ? WORK.onSuccess : WORK.onFailure);
    }
    ctx.trace?.add(
      HEADINGS.repair,
      `${counted(workerDays - from.workerDays, 'check')} at DC ${WORK.dc}, worth ${WORK.onSuccess} hp or ${WORK.onFailure} on a failure, bring the ${mark.part.name} from ${from.hp} to ${mark.hp}.`,
    );
  }
  const days = Math.ceil(workerDays / hands);
  const wagesGp = workerDays * WORK.dayGp;
  ctx.trace?.add(
    HEADINGS.repair,
    `${counted(workerDays, 'worker-day')} × ${WORK.dayGp} gp = ${wagesGp} gp, over ${counted(days, 'day')} for ${hands}.`,
  );
  return { days, workerDays, costGp: wagesGp + oarsGp };
}

const mainHp = (ship: NavalShipState): number => ship.hull + ship.rigging;
const otherHp = (ship: NavalShipState): number => ship.oars + ship.helm + sumOf(ship.engineHp, (hp) => hp);

export const repair = calculation({
  summary: 'The time and cost of a repair.',
  input: NavalRepairInput,
  answer: NavalRepair,
  examples: [
    {
      ship: MERCHANTMAN,
      hullDamage: 120,
      riggingDamage: 30,
      method: 'shipyard',
      workers: [{ count: 4, checkBonus: 3 }],
    },
  ],
  run(input, ctx: NavalContext) {
    if ((input.materials ?? 'bought') !== 'bought') {
      throw notInRuleset(
        'In this book materials are part of the daily price, so they are always bought.',
        '/materials',
      );
    }
    const ship = shipAt('ship', input.ship, ctx);
    if (isDestroyed(ship))
      throw notAllowed(HEADINGS.damage, 'A destroyed ship is past repair or salvage.', '/ship/condition');
    if (input.method === undefined)
      ctx.trace?.add('repair-scope', 'No method is given, so the work is done in a shipyard.');
    takeStatedDamage(ship, input);
    const before = { main: mainHp(ship), other: otherHp(ship) };
    const work = input.method === 'magic' ? byMagic(ship, input, ctx) : byHand(ship, input, ctx);
    return {
      restoredHp: mainHp(ship) - before.main,
      otherRestoredHp: otherHp(ship) - before.other || undefined,
      ...work,
      condition: conditionAfter(ship),
    };
  },
});

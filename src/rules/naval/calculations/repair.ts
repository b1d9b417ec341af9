import { calculation } from '../../core/calculations/calculation';
import { repairJob, workDays } from '../../core/calculations/repair';
import { MOST_DAYS, repairAnswer, repairInput, Workers } from '../../core/calculations/upkeep.shapes';
import { rollCheck } from '../../core/dice/d20';
import { carryOf } from '../../core/log/carry';
import { sumOf } from '../../core/numbers';
import { invalidRequest, notAllowed, notInRuleset } from '../../core/problem';
import { Bonus, Choice, Int, Nested } from '../../core/shapes/fields';
import { pick } from '../../core/shapes/shape';
import { counted } from '../../core/words';
import { playOut } from '../combat/harm/fire';
import { type Mark, partMark, setHp } from '../combat/harm/mark';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { type PartId, PARTS } from '../data/terms';
import { refuseCreature } from '../ship/creature';
import { driveOf } from '../ship/parts';
import { NavalCondition, NavalSpec } from '../ship/ship.shapes';
import { conditionAfter, type NavalShipState, shipAt } from '../ship/state';
import { isDestroyed, isSinking } from '../ship/stats';
import { MERCHANTMAN } from './examples';

const WORK = { dc: 10, onSuccess: 10, onFailure: 5, dayGp: 10 };
const METHODS = ['shipyard', 'underway', 'magic'] as const;

class Carpenters extends pick(Workers, 'count') {
  @Bonus("Their bonus with carpenter's tools.", { default: 0 }) checkBonus?: number;
}

class NavalRepairInput extends repairInput(NavalSpec) {
  @Int("The oars' lost hit points that are to be repaired. With no part named, all damage is.")
  oarsDamage?: number;
  @Int('The lost hit points of the wheel or tiller that are to be repaired.') helmDamage?: number;
  @Choice('How it is repaired.', 'RepairMethod', METHODS, { default: 'shipyard' }) method?: (typeof METHODS)[number];
  @Nested('Who does the work. Left out, the crew at +0.', Carpenters, { list: 20, minItems: 1 }) workers?: Carpenters[];
  @Int('With the method magic: the hit points that the spell restores.') magicHp?: number;
  @Int('Stop after this many days, done or not.', { min: 1, max: MOST_DAYS }) maxDays?: number;
}

class NavalRepair extends repairAnswer(NavalCondition) {
  @Int('Hit points restored to oars, helm and engines.') otherRestoredHp?: number;
  @Int('The days of work that were paid for, all workers together.') workerDays?: number;
}

/** A damaged part, and the hit points that it is to be brought up to. */
interface Job {
  mark: Mark;
  goal: number;
}

function partJob(ship: NavalShipState, id: PartId, input: NavalRepairInput, ctx: NavalContext): Job {
  const { hp: maxHp, name } = ship.design.parts[id];
  const field = `${id}Damage` as const;
  if ((input[field] ?? 0) > maxHp)
    throw notAllowed(HEADINGS.repair, `There are only ${maxHp} hit points to lose in the ${name}.`, `/${field}`);
  const { hp, points } = repairJob({ hp: ship[id], maxHp }, input[field], field, ctx);
  ship[id] = hp;
  return { mark: partMark(ship, id), goal: hp + points };
}

/** In the order that they are seen to. */
function jobsOn(ship: NavalShipState, input: NavalRepairInput, ctx: NavalContext): Job[] {
  const named = PARTS.filter((id) => input[`${id}Damage`] !== undefined);
  const hull = partMark(ship, 'hull');
  const engines = ship.design.engines.map(({ key, index, kind }): Job => {
    const part = { ...hull.part, name: key, hp: kind.hp };
    return { mark: { ...hull, aim: 'weapon', engine: index, hp: ship.engineHp[index] ?? 0, part }, goal: kind.hp };
  });
  const jobOn = (id: PartId) => partJob(ship, id, input, ctx);
  const jobs = named.length > 0 ? named.map(jobOn) : [...PARTS.map(jobOn), ...engines];
  return jobs.filter(({ mark, goal }) => mark.hp < goal);
}

/** Gives what was left of `amount`. */
function restore({ mark, goal }: Job, amount: number): number {
  const used = Math.min(amount, goal - mark.hp);
  setHp(mark, mark.hp + used);
  return amount - used;
}

function byMagic(jobs: readonly Job[], { magicHp, workers, maxDays }: NavalRepairInput, ctx: NavalContext) {
  if (magicHp === undefined)
    throw invalidRequest('Give magicHp, the hit points that the spell restores. Mending restores none.', '/magicHp');
  if (workers ?? maxDays)
    throw notAllowed(
      'repair-scope',
      'Magic takes no workers and no days. Leave them out.',
      workers ? '/workers' : '/maxDays',
    );
  const unused = jobs.reduce((left, job) => restore(job, left), magicHp);
  ctx.trace?.add('repair-scope', `Magic restores ${magicHp - unused} of its ${magicHp} hit points, the hull first.`);
  return { days: 0 };
}

/** Oars that are all destroyed are bought new, as many as make up the hit points asked for. */
function buyOars(job: Job, ctx: NavalContext): number {
  const { hull, parts, equipment } = job.mark.ship.design;
  const { replacementGp = 0 } = driveOf('oars', equipment, ctx);
  const oars = Math.ceil((job.goal * hull.oars) / parts.oars.hp);
  restore(job, job.goal);
  ctx.trace?.add(
    'repair-scope',
    `Destroyed oars are bought new: ${oars} × ${replacementGp} = ${oars * replacementGp} gp.`,
  );
  return oars * replacementGp;
}

function carpentersOf(ship: NavalShipState, { method, workers }: NavalRepairInput, ctx: NavalContext): number[] {
  const aboard = ship.crew + 1 + ship.design.characters.length;
  if (!workers) {
    const hands = Math.max(1, ship.crew);
    ctx.trace?.add('repair-scope', `No workers are given, so ${counted(hands, 'hand')} from aboard work at +0.`);
    return Array<number>(hands).fill(0);
  }
  if (method === 'underway' && sumOf(workers, ({ count = 1 }) => count) > aboard)
    throw notAllowed(
      'repair-scope',
      `Only ${aboard} are aboard to do the work. Give fewer, or go to a shipyard.`,
      '/workers',
    );
  return workers.flatMap(({ count = 1, checkBonus = 0 }) => Array<number>(count).fill(checkBonus));
}

/** The workers take turns. A repair that follows at once goes on with the next of them, and with the last check's spare points. */
function byHand(ship: NavalShipState, jobs: readonly Job[], input: NavalRepairInput, ctx: NavalContext) {
  if (input.magicHp !== undefined) throw notAllowed('repair-scope', 'magicHp goes with the method magic.', '/magicHp');
  if (isSinking(ship))
    throw notAllowed('sinking-clock', 'A ship at 0 hit points is sinking, and only magic saves it.', '/method');
  const bonuses = carpentersOf(ship, input, ctx);
  const hands = bonuses.length;
  const mostChecks = (input.maxDays ?? Infinity) * hands;
  const wreckedOars = jobs.find(({ mark }) => mark.aim === 'oars' && mark.hp === 0);
  const oarsGp = wreckedOars ? buyOars(wreckedOars, ctx) : 0;
  const carry = carryOf(ctx);
  const firstWorker = carry.get('next-carpenter');
  let workerDays = 0;
  for (const job of jobs) {
    if (job === wreckedOars) continue;
    const { mark } = job;
    const from = { hp: mark.hp, workerDays };
    let spare = mark.aim === 'weapon' ? 0 : restore(job, carry.get(`spare-${mark.aim}-points`));
    for (; mark.hp < job.goal && workerDays < mostChecks; workerDays++) {
      const { success } = rollCheck(
        ctx.dice,
        'repair check',
        bonuses[(firstWorker + workerDays) % hands] ?? 0,
        WORK.dc,
      );
      spare = restore(job, success ? WORK.onSuccess : WORK.onFailure);
    }
    carry.set(`spare-${mark.aim}-points`, mark.hp < mark.part.hp ? spare : 0, 'repair');
    ctx.trace?.add(
      HEADINGS.repair,
      `${counted(workerDays - from.workerDays, 'check')} at DC ${WORK.dc}, worth ${WORK.onSuccess} hp or ${WORK.onFailure} on a failure, bring the ${mark.part.name} from ${from.hp} to ${mark.hp}.`,
    );
  }
  carry.set('next-carpenter', (firstWorker + workerDays) % hands, 'repair');
  const days = workDays(workerDays / hands, ctx);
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
    refuseCreature(input.ship, 'repair');
    const ship = shipAt('ship', input.ship, ctx);
    if (isDestroyed(ship))
      throw notAllowed(HEADINGS.damage, 'A destroyed ship is past repair or salvage.', '/ship/condition');
    if (input.method === undefined)
      ctx.trace?.add('repair-scope', 'No method is given, so the work is done in a shipyard.');
    if (input.method !== 'magic' && !isSinking(ship)) playOut(ship, ctx);
    const jobs = jobsOn(ship, input, ctx);
    const before = { main: mainHp(ship), other: otherHp(ship) };
    const work = input.method === 'magic' ? byMagic(jobs, input, ctx) : byHand(ship, jobs, input, ctx);
    return {
      restoredHp: mainHp(ship) - before.main,
      otherRestoredHp: otherHp(ship) - before.other || undefined,
      ...work,
      condition: conditionAfter(ship),
    };
  },
});

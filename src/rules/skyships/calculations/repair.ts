import { calculation } from '../../core/calculations/calculation';
import { mendsEverything, repairJob, workDays } from '../../core/calculations/repair';
import { repairAnswer, repairInput } from '../../core/calculations/upkeep.shapes';
import { d20Text, rollCheck } from '../../core/dice/d20';
import { carryOf } from '../../core/log/carry';
import { extended } from '../../core/objects';
import { notAllowed } from '../../core/problem';
import { Bonus, Choice, Flag } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import { counted } from '../../core/words';
import { isOnFire } from '../combat/harm/fire';
import { settle } from '../combat/harm/settling';
import type { SkyshipsContext } from '../ship/context';
import { SkyshipsCondition, SkyshipsSpec } from '../ship/ship.shapes';
import { conditionOf, pilotOf, shipIn, type SkyshipsShipState } from '../ship/state';
import { BARE_CARAVEL } from './examples';

const METHODS = ['shipyard', 'underway', 'patch'] as const;
const RULE = 'Repairing Damage';
const YARD_GP_A_POINT = 150;
const YARD_POINTS_A_DAY = 3;
const PATCH_DC = 12;
const ADVICE_DC = 15;
const ADVICE_BONUS = 3;

class RepairInput extends omit(repairInput(SkyshipsSpec), 'materials') {
  @Choice('Who does the work: a yard, the crew, or the crew on a foundering hull.', 'RepairMethod', METHODS, {
    default: 'shipyard',
  })
  method?: (typeof METHODS)[number];
  @Bonus("For a patch: the Wisdom (vehicles) bonus of whoever directs it. Left out, the pilot's.") checkBonus?: number;
  @Flag('Whether there is a storm or a gale, in which a crew cannot repair.') storm?: boolean;
}

interface Points {
  hull: number;
  rigging: number;
}

type Work = Points & { days: number; costGp: number };
type Method = (ship: SkyshipsShipState, lost: Points, request: RepairInput, ctx: SkyshipsContext) => Work;

function needCrewAndCalm({ design, state }: SkyshipsShipState, storm: boolean | undefined): void {
  if (storm) throw notAllowed(RULE, 'A crew cannot repair in a storm. Wait for it to pass.', '/storm');
  const { crewMin } = design.body;
  if (state.sailors >= crewMin) return;
  throw notAllowed(RULE, `A crew of fewer than ${crewMin} cannot make repairs. Go to a shipyard.`, '/method');
}

const shipyard: Method = (_ship, { hull, rigging }, { storm }, ctx) => {
  const { trace } = ctx;
  if (storm) trace?.add(RULE, 'A docked ship is repaired in any weather.');
  const points = hull + rigging;
  const work = { hull, rigging, days: workDays(points / YARD_POINTS_A_DAY, ctx), costGp: points * YARD_GP_A_POINT };
  trace?.add(
    'yard-repair',
    `${hull} hull + ${rigging} crippling = ${points} points cost ${work.costGp} gp at 150 each, and take ${counted(work.days, 'day')} at 3 a day.`,
  );
  return work;
};

const CREW_POOLS = [
  { pool: 'hull', name: 'hull', sides: 6, points: 'hp', mark: 'hpAfterCrewRepair' },
  { pool: 'rigging', name: 'crippling', sides: 12, points: 'cripplingPoints', mark: 'cripplingPointsAfterCrewRepair' },
] as const;

/** One try covers both pools. What an entry leaves of it, in points or in a pool not yet rolled, serves one that follows at once. */
const underway: Method = (ship, lost, { storm }, ctx) => {
  needCrewAndCalm(ship, storm);
  const { design, state } = ship;
  const { dice, trace } = ctx;
  if (design.spec.condition?.hp === 0 && !state.crippledHelm)
    throw notAllowed('patch', 'A hull that has foundered needs a patch or a shipyard first.', '/method');
  const carry = carryOf(ctx);
  const pools = CREW_POOLS.map((one) => ({ ...one, fresh: Math.max(0, state[one.mark] - state[one.points]) }));
  const isNewTry = pools.some(
    ({ pool, fresh }) => lost[pool] > 0 && fresh > 0 && fresh !== carry.get(`untried-${pool}`),
  );
  const mended = { hull: 0, rigging: 0 };
  for (const { pool, name, sides, points, mark, fresh } of pools) {
    if (isNewTry || lost[pool] > 0) carry.set(`untried-${pool}`, lost[pool] > 0 ? 0 : fresh, 'repair');
    if (lost[pool] === 0) continue;
    let allowed = carry.get(`spare-${pool}-points`);
    if (fresh > 0) {
      const rolled = dice.sum(1, sides, `${name} points repaired`);
      trace?.add('field-repair', `1d${sides} = ${rolled} ${name} points, of the ${fresh} that were lost.`);
      allowed = Math.min(rolled, fresh);
    } else if (allowed > 0) trace?.add('field-repair', `${allowed} ${name} points are left of the same try.`);
    mended[pool] = Math.min(allowed, lost[pool]);
    carry.set(`spare-${pool}-points`, allowed - mended[pool], 'repair');
    if (mended[pool] > 0) state[mark] = state[points] + mended[pool];
  }
  if (mended.hull + mended.rigging === 0 && lost.hull + lost.rigging > 0)
    throw notAllowed('field-repair', 'The crew has had its one try at this damage. Go to a shipyard.', '/method');
  const days = isNewTry ? dice.sum(1, 4, 'days of repair') : 0;
  trace?.add('field-repair', `The crew works for ${counted(days, 'day')}, at no cost. The rest needs a yard.`);
  return extended(mended, { days, costGp: 0 });
};

const patch: Method = (ship, _lost, { checkBonus = pilotOf(ship).pilotingBonus, storm }, { dice, trace }) => {
  needCrewAndCalm(ship, storm);
  if (ship.state.hp > 0)
    throw notAllowed('patch', 'Only a hull at 0 points is patched. Repair it underway.', '/method');
  const advice = rollCheck(dice, 'Wisdom (vehicles) check to direct the patch', checkBonus, ADVICE_DC);
  trace?.add(
    'patch',
    `Directing the work is ${d20Text(advice)} against DC 15, which ${advice.success ? 'adds 3' : 'adds nothing'}.`,
  );
  const roll = rollCheck(dice, 'patch', advice.success ? ADVICE_BONUS : 0, PATCH_DC);
  trace?.add('patch', `The patch is ${d20Text(roll)} against 12, and ${roll.success ? 'holds' : 'fails for today'}.`);
  return { hull: roll.success ? 1 : 0, rigging: 0, days: 1, costGp: 0 };
};

const METHOD_RULES: Record<(typeof METHODS)[number], Method> = { shipyard, underway, patch };

/** The points to work on. A part that is whole is taken to have lost as many as the request says. */
function lostPoints(
  { design, state }: SkyshipsShipState,
  { hullDamage, riggingDamage }: RepairInput,
  ctx: SkyshipsContext,
): Points {
  const unnamed = mendsEverything(hullDamage, riggingDamage) ? undefined : 0;
  const hull = repairJob({ hp: state.hp, maxHp: design.hp }, hullDamage ?? unnamed, 'hullDamage', ctx);
  const rigging = repairJob(
    { hp: state.cripplingPoints, maxHp: design.body.cripplingPoints },
    riggingDamage ?? unnamed,
    'riggingDamage',
    ctx,
  );
  state.hp = hull.hp;
  state.cripplingPoints = rigging.hp;
  return { hull: hull.points, rigging: rigging.points };
}

export const repair = calculation({
  summary: 'Repairs in a shipyard, by the crew, or as a patch on a foundering hull.',
  input: RepairInput,
  answer: repairAnswer(SkyshipsCondition),
  examples: [
    { ship: BARE_CARAVEL, hullDamage: 12, riggingDamage: 8, method: 'shipyard' },
    { ship: BARE_CARAVEL, hullDamage: 12, method: 'underway' },
    { ship: { ...BARE_CARAVEL, condition: { hp: 0 } }, method: 'patch' },
  ],
  run(request, ctx: SkyshipsContext) {
    const ship = shipIn('ship', request.ship, ctx);
    const { state, design } = ship;
    if (design.body.monster) throw notAllowed(RULE, 'A creature heals by its own rules. Give a ship.', '/ship');
    const { method = 'shipyard' } = request;
    if (!request.method) ctx.trace?.add(RULE, 'By default a shipyard does the work.');
    if (request.checkBonus !== undefined && method !== 'patch') {
      throw notAllowed(RULE, 'Only a patch has a check. Leave checkBonus out.', '/checkBonus');
    }
    if (isOnFire(ship)) settle(ship, ctx);
    const { hull, rigging, days, costGp } = METHOD_RULES[method](ship, lostPoints(ship, request, ctx), request, ctx);
    state.hp += hull;
    state.cripplingPoints += rigging;
    if (days > 0) state.pilotState = 'steering';
    if (hull > 0) {
      state.crippledHelm = method === 'patch';
      state.poweredDown = state.helmHp === 0;
    }
    return { restoredHp: hull + rigging, days, costGp, condition: conditionOf(ship) };
  },
});

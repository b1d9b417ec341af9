import { calculation } from '../../../core/calculations/calculation';
import { journey, type Limit } from '../../../core/calculations/journey';
import { travelAnswer, travelInput } from '../../../core/calculations/travel';
import { carryOf } from '../../../core/log/carry';
import { notAllowed } from '../../../core/problem';
import { counted } from '../../../core/words';
import { crash } from '../../combat/harm/crash';
import { burnOut } from '../../combat/harm/fire';
import type { ConcordanceContext } from '../../data/catalog';
import { shipAt } from '../../ship/build';
import { conditionView } from '../../ship/condition';
import { fuelOver } from '../../ship/drive';
import { ConcordanceSpec } from '../../ship/ship.shapes';
import type { ConcordanceShipState } from '../../ship/state';
import { driveInUse, victimHpLeft } from '../../ship/stats';
import { HelmRun, ratingFor } from './helm-run';
import { Hop } from './hop';
import { isPlainCruise, ratingAsked, timeLeg, wellOf } from './legs';
import { ConcordanceLeg, ConcordanceLegTime } from './travel.shapes';

function limitOf(ship: ConcordanceShipState): Limit | undefined {
  if (ship.condition.hp === 0) return { rule: 'Breaking Up', reason: 'it has broken up' };
  return driveInUse(ship) ? undefined : { rule: 'Power Type', reason: 'it has no working power source' };
}

function landsSafely(
  { design, condition }: ConcordanceShipState,
  { surface }: ConcordanceLeg,
  ctx: ConcordanceContext,
): boolean {
  const suited = design.hull.landingSurface;
  if (suited === 'none') return false;
  if (surface === undefined || suited === 'land-and-water') return true;
  if (suited !== 'land-or-water') return suited === surface;
  condition.landsOn ??= ctx.dice.sum(1, 2, 'landing surface') === 1 ? 'land' : 'water';
  ctx.trace?.add('landing', `This hull suits ${condition.landsOn}.`);
  return condition.landsOn === surface;
}

function touchDown(
  ship: ConcordanceShipState,
  leg: ConcordanceLeg,
  time: ConcordanceLegTime,
  ctx: ConcordanceContext,
): void {
  const { condition, name } = ship;
  const safe = landsSafely(ship, leg, ctx);
  time.landsOn = condition.landsOn;
  if (safe) return;
  const before = condition.hp;
  ctx.trace?.add('landing', `${name} comes down where it does not belong, and crashes with no check.`);
  crash(ship, [], ctx);
  burnOut(ship, ctx);
  Object.assign(condition, { airQuality: 'fresh', fireDamage: 0 });
  time.crashDamage = before - condition.hp;
  time.condition = conditionView(ship);
  ctx.warnings.add(`${name} cannot land there, and crashes. It is left with ${condition.hp} hit points.`);
}

/** What the helm has taken on a leg, or has left. */
function noteFuel(
  ship: ConcordanceShipState,
  leg: ConcordanceLeg,
  time: ConcordanceLegTime,
  ctx: ConcordanceContext,
): void {
  const { design } = ship;
  for (const drive of new Set(design.drives)) {
    if (drive.victimHp !== undefined)
      time[drive === design.helm ? 'victimHp' : 'backupVictimHp'] = victimHpLeft(ship, drive);
  }
  const drive = driveInUse(ship);
  if (drive?.fuel !== 'spell-slots') return;
  const rating = ratingFor(ship, drive, ratingAsked(leg));
  time.slotLevels = fuelOver(drive, rating, time.minutes);
  if (time.slotLevels > 0)
    ctx.trace?.add('cruise-power', `Unbroken power at SR ${rating} takes ${counted(time.slotLevels, 'slot level')}.`);
}

export const travel = calculation({
  summary: 'How long a journey takes.',
  input: travelInput(ConcordanceSpec, ConcordanceLeg),
  answer: travelAnswer(ConcordanceLegTime),
  examples: [
    {
      ship: { hull: 'wasp' },
      legs: [
        { kind: 'takeoff', planetClass: 'E', weather: ['strong-winds'] },
        { kind: 'space', miles: 50_000_000 },
        { kind: 'landing', planetClass: 'D' },
      ],
    },
    {
      ship: { hull: 'galleon' },
      legs: [
        { kind: 'air', miles: 75 },
        { kind: 'flow', shellCrossings: 2 },
      ],
    },
  ],
  run({ ship: spec, legs }, ctx: ConcordanceContext) {
    const ship = shipAt('ship', spec, ctx);
    if (ship.condition.hp === 0)
      throw notAllowed('Breaking Up', `${ship.name} has broken up. Travel in another ship.`, '/ship/condition/hp');
    burnOut(ship, ctx);
    const carry = carryOf(ctx);
    const hop = new Hop(carry, ctx);
    const helm = new HelmRun(ship, carry, ctx);
    return journey(legs, (leg, index) => timeLeg(ship, leg, legs.slice(index + 1), hop, ctx), {
      ctx,
      limits: () => [limitOf(ship)],
      endure: (leg, minutes) => helm.run(minutes, ratingAsked(leg)),
      sailed(time, leg) {
        noteFuel(ship, leg, time, ctx);
        if (isPlainCruise(leg)) hop.flew(time.minutes);
        if (time.unfinished) return;
        if (leg.kind === 'takeoff') hop.begin(wellOf(leg, 'takeoff') ?? 0);
        if (leg.kind === 'landing' && !leg.berth) touchDown(ship, leg, time, ctx);
      },
    });
  },
});

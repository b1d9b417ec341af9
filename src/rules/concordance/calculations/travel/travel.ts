import { calculation } from '../../../core/calculations/calculation';
import { journey, type Limit } from '../../../core/calculations/journey';
import { travelAnswer, travelInput } from '../../../core/calculations/travel';
import { carryOf } from '../../../core/log/carry';
import { notAllowed } from '../../../core/problem';
import { counted } from '../../../core/words';
import { crash } from '../../combat/harm/crash';
import { burnOut } from '../../combat/harm/fire';
import { charactersAfter } from '../../combat/harm/people';
import type { ConcordanceContext } from '../../data/catalog';
import { shipAt } from '../../ship/build';
import { conditionView } from '../../ship/condition';
import { fuelOver } from '../../ship/drive';
import { ConcordanceSpec } from '../../ship/ship.shapes';
import type { ConcordanceShipState } from '../../ship/state';
import { driveInUse, itemsLeft, victimHpLeft } from '../../ship/stats';
import { Air } from './air';
import { HelmRun, OUT_OF_ITEMS, ratingFor } from './helm-run';
import { Hop } from './hop';
import { isPlainCruise, ratingAsked, timeLeg, wellOf } from './legs';
import { ConcordanceLeg, ConcordanceLegTime } from './travel.shapes';
import { countSpentSlots, countsSlots, hoursADay, slotLimit } from './watches';

function limitOf(ship: ConcordanceShipState, leg: ConcordanceLeg, helm: HelmRun): Limit | undefined {
  if (ship.condition.hp === 0) return { rule: 'Breaking Up', reason: 'it has broken up' };
  const drive = driveInUse(ship);
  if (!drive) return { rule: 'Power Type', reason: 'it has no working power source' };
  if (helm.isOutOfItems(drive)) return { rule: 'furnace', reason: OUT_OF_ITEMS };
  return slotLimit(ship, drive, ratingFor(ship, drive, ratingAsked(leg)));
}

function noteHarm(ship: ConcordanceShipState, time: ConcordanceLegTime): void {
  time.condition = conditionView(ship);
  time.characters = charactersAfter(ship);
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
  noteHarm(ship, time);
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
    if (drive.items !== undefined) time[drive === design.helm ? 'items' : 'backupItems'] = itemsLeft(ship, drive);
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
    const air = new Air(ship, ctx);
    const drive = driveInUse(ship);
    const hoursOn = (leg: ConcordanceLeg) =>
      Math.min(leg.hoursPerDay ?? 24, drive ? hoursADay(ship, drive, ratingFor(ship, drive, ratingAsked(leg))) : 24) ||
      24;
    const inShifts = drive && countsSlots(ship, drive);
    if (inShifts && legs[0]) countSpentSlots(ship, drive, ratingFor(ship, drive, ratingAsked(legs[0])), carry);
    return journey(legs, (leg, index) => timeLeg(ship, leg, legs.slice(index + 1), hop, ctx), {
      ctx,
      carry,
      limits: (leg) => [limitOf(ship, leg, helm), air.limit(leg)],
      limitOn: (leg, { minutes }) => air.limitWithin(leg, minutes / 60 / hoursOn(leg) + 1),
      shiftHours: inShifts ? hoursOn : undefined,
      endure: (leg, minutes) => helm.run(minutes, ratingAsked(leg)),
      sailed(time, leg) {
        noteFuel(ship, leg, time, ctx);
        air.breathe(time);
        if (helm.exploded) noteHarm(ship, time);
        if (isPlainCruise(leg)) hop.flew(time.minutes);
        if (time.unfinished) return;
        if (leg.kind === 'takeoff') hop.begin(wellOf(leg, 'takeoff') ?? 0);
        if (leg.kind === 'landing' && !leg.berth) touchDown(ship, leg, time, ctx);
      },
    });
  },
});

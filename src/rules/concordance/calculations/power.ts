import { Effect } from '../../core/calculations/attack.shapes';
import { calculation } from '../../core/calculations/calculation';
import { powerInput } from '../../core/calculations/upkeep.shapes';
import { rollCheck } from '../../core/dice/d20';
import { refuseHugeRoll } from '../../core/dice/play-dice';
import { notInRuleset } from '../../core/problem';
import { Bonus, Decimal, Flag, Gold, Id, Int, Nested } from '../../core/shapes/fields';
import { counted } from '../../core/words';
import { MINUTES_PER_DAY } from '../../core/units';
import type { ConcordanceContext } from '../data/catalog';
import { DAYS_PER_MONTH } from '../data/crews';
import type { HelmFuel } from '../data/helms';
import { furnaceExplodes } from '../combat/harm/furnace';
import { shipAt } from '../ship/build';
import { conditionView } from '../ship/condition';
import { type Drive, forgeTons, fuelFor, fuelItem, fuelOver, periods } from '../ship/drive';
import { ConcordanceCondition, ConcordanceSpec } from '../ship/ship.shapes';
import type { ConcordanceShipState } from '../ship/state';
import { runHelm } from '../ship/stats';

class PowerInput extends powerInput(ConcordanceSpec) {
  @Id('For a furnace: common, uncommon, rare or very-rare. Left out, as the helm has it.') itemRarity?: string;
  @Bonus("For a lifejammer: the victim's Constitution save. Left out, as the helm has it.") victimSaveBonus?: number;
}

class PowerAnswer {
  @Int('The rating that the helm is run at.', { required: true }) shipRating!: number;
  @Decimal('Spell slot levels spent.') slotLevels?: number;
  @Decimal('Innate spells spent in a series helm.') innateSpells?: number;
  @Int('Series helms or orbi in use.') helms?: number;
  @Int('Dwarves needed, counting a second shift after 12 hours.') dwarves?: number;
  @Decimal('The forge space that one shift needs.') forgeTons?: number;
  @Gold('The worth of what the forges make.') incomeGp?: number;
  @Int('Magic items burnt.') items?: number;
  @Flag('Whether the furnace blew up.') exploded?: boolean;
  @Int("The hit points, and maximum, that a lifejammer's victim loses.") hitPoints?: number;
  @Int('The part of that maximum which a long rest gives back.') recoveredHp?: number;
  @Int('The day on which the victim drops to 0 hit points.') victimFallsOnDay?: number;
  @Nested('What a blast did.', Effect, { list: true }) effects?: Effect[];
  @Nested("The ship's condition after a blast.", ConcordanceCondition) condition?: ConcordanceCondition;
}

interface Run {
  ship: ConcordanceShipState;
  drive: Drive;
  rating: number;
  minutes: number;
  input: PowerInput;
}
type Spent = Omit<PowerAnswer, 'shipRating'>;

function paid({ drive, rating, minutes }: Run, unit: string, ctx: ConcordanceContext): number {
  const steady = fuelOver(drive, 1, minutes);
  const total = fuelOver(drive, rating, minutes);
  ctx.trace?.add(
    'helm-boost',
    `${minutes} minutes cost ${steady} for SR 1${total > steady ? ` + ${total - steady} in boosts to SR ${rating}` : ''} = ${total} ${unit}.`,
  );
  return total;
}

function forge({ drive, rating, minutes }: Run, ctx: ConcordanceContext): Spent {
  const { baseMinutes = Infinity, incomeGpPerMonth = 0 } = drive.entry;
  const shift = fuelFor(drive, rating);
  const dwarves = minutes > baseMinutes ? shift * 2 : shift;
  const months = Math.floor(minutes / MINUTES_PER_DAY / DAYS_PER_MONTH);
  ctx.trace?.add(
    'forge-space',
    `SR ${rating} takes ${shift} dwarves at a time, ${dwarves} in all, in ${forgeTons(shift)} tons of forge. ${counted(months, 'full month')} of work earn ${months * incomeGpPerMonth} gp.`,
  );
  return { dwarves, forgeTons: forgeTons(shift), incomeGp: months * incomeGpPerMonth };
}

function furnace({ ship, drive, rating, minutes, input }: Run, ctx: ConcordanceContext): Spent {
  const { rarity, weeks, minutes: burns } = fuelItem(drive.entry, input.itemRarity ?? drive.itemRarity, '/itemRarity');
  const loads = periods(minutes, burns);
  const each = fuelFor(drive, rating) || 1;
  ctx.trace?.add(
    'furnace',
    `A ${rarity} item burns for ${weeks} weeks, so SR ${rating} takes ${counted(loads, 'load')} of ${counted(each, 'item')}.`,
  );
  if (rating <= drive.steadyRating) return { items: loads * each };
  const effects: Effect[] = [];
  for (let load = 1; load <= loads; load++) {
    if (furnaceExplodes(ship, drive, effects, ctx))
      return { items: load * each, exploded: true, effects, condition: conditionView(ship) };
  }
  return { items: loads * each, exploded: false };
}

function lifejammer(run: Run, ctx: ConcordanceContext): Spent {
  const { drive, rating, minutes, input } = run;
  const { victimHp = Infinity, entry } = drive;
  refuseHugeRoll(paid(run, 'd8', ctx), 8, 'lifejammer drain');
  let hitPoints = 0;
  let victimFallsOnDay: number | undefined;
  for (let day = 1; (day - 1) * MINUTES_PER_DAY < minutes; day++) {
    const before = (day - 1) * MINUTES_PER_DAY;
    const until = Math.min(minutes, day * MINUTES_PER_DAY);
    const drained = ctx.dice.sum(
      fuelOver(drive, rating, until) - fuelOver(drive, rating, before),
      8,
      'lifejammer drain',
    );
    hitPoints = Math.min(victimHp, hitPoints + drained);
    const mustSave = entry.dailySaveDc !== undefined && until - before === MINUTES_PER_DAY && hitPoints < victimHp;
    const failed =
      mustSave &&
      !rollCheck(ctx.dice, "the victim's save", input.victimSaveBonus ?? drive.victimSaveBonus, entry.dailySaveDc ?? 0)
        .success;
    ctx.trace?.add(
      entry.source,
      `Day ${day} drains ${drained}${mustSave ? `, and the victim ${failed ? 'fails' : 'makes'} the DC ${entry.dailySaveDc} save` : ''}.`,
    );
    if (!failed && hitPoints < victimHp) continue;
    if (victimFallsOnDay === undefined)
      ctx.warnings.add(`The victim drops to 0 hit points on day ${day}, and the ship needs another.`);
    victimFallsOnDay ??= day;
    if (hitPoints >= victimHp) break;
  }
  const recoveredHp = Math.floor(hitPoints / 2);
  ctx.trace?.add('lifejammer-recovery', `Once out, a long rest returns ${recoveredHp} of the ${hitPoints} lost.`);
  return { hitPoints, recoveredHp, victimFallsOnDay };
}

function constant({ drive, rating }: Run, ctx: ConcordanceContext): Spent {
  ctx.trace?.add(
    drive.entry.source,
    `${drive.entry.name} holds SR ${rating} and uses up nothing that the book counts.`,
  );
  return drive.linked ? { helms: rating } : {};
}

const FUELS: Record<HelmFuel, (run: Run, ctx: ConcordanceContext) => Spent> = {
  'spell-slots': (run, ctx) => ({ slotLevels: paid(run, 'slot levels', ctx) }),
  'innate-spells': (run, ctx) => ({ innateSpells: paid(run, 'innate spells', ctx), helms: run.rating }),
  dwarves: forge,
  'magic-items': furnace,
  life: lifejammer,
  orbi: constant,
  none: constant,
};

export const power = calculation({
  summary: 'What the helm uses up, and what it risks.',
  input: PowerInput,
  answer: PowerAnswer,
  examples: [
    { ship: { hull: 'mosquito' }, shipRating: 3, minutes: 10 },
    { ship: { hull: 'neogi-deathspider' }, shipRating: 1, minutes: 2880 },
    { ship: { hull: 'wasp', helm: { id: 'furnace' } }, itemRarity: 'rare' },
  ],
  run(input, ctx: ConcordanceContext) {
    const ship = shipAt('ship', input.ship, ctx);
    const drive = runHelm(ship, input.shipRating, '/shipRating', ctx);
    if (input.itemRarity !== undefined && drive.fuel !== 'magic-items')
      throw notInRuleset('Only a furnace burns items.', '/itemRarity');
    if (input.victimSaveBonus !== undefined && drive.fuel !== 'life')
      throw notInRuleset('Only a lifejammer has a victim.', '/victimSaveBonus');
    if (input.minutes === undefined)
      ctx.trace?.add('Power Sources', 'No time is given, so the helm runs for 60 minutes.');
    const rating = ship.running;
    const spent = FUELS[drive.fuel]({ ship, drive, rating, minutes: input.minutes ?? 60, input }, ctx);
    const { slotLevels } = ship.design.pilots[0] ?? {};
    if ((spent.slotLevels ?? 0) > (slotLevels ?? Infinity))
      ctx.warnings.add(`The pilot has only ${slotLevels} slot levels.`);
    if ((spent.items ?? 0) > (drive.items ?? Infinity)) ctx.warnings.add(`The furnace has only ${drive.items} items.`);
    return { shipRating: rating, ...spent };
  },
});

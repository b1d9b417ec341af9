import { looseKey } from '../../../core/ids';
import { quietly } from '../../../core/quietly';
import type { Accounts, Ledger } from '../../../core/log/ledger';
import type { Purser } from '../../../core/log/purser';
import { tidy } from '../../../core/numbers';
import type { EquipmentChoice } from '../../../core/ship/ship.shapes';
import { MINUTES_PER_DAY } from '../../../core/units';
import type { WayfarerContext } from '../../data/context';
import { shipOf } from '../../ship/build';
import type { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { isHelmsman } from '../../ship/helmsman';
import type { WayfarerSpec } from '../../ship/spec';
import { airOf, passDays, reportAir, rescaledAir } from './air';
import { settledCondition } from './settling';
import { runningCosts } from './upkeep';
import { agedCondition } from './wearing-off';

type Books = Accounts<WayfarerSpec>;
type Store = EquipmentChoice & { count: number };

const shipIn = ({ spec }: Books, ctx: WayfarerContext): WayfarerDesign => shipOf({ ship: spec }, quietly(ctx));

function change(books: Books, condition: WayfarerCondition): void {
  books.spec = { ...books.spec, condition: { ...books.spec.condition, ...condition } };
}

function update(books: Books, design: WayfarerDesign, condition: WayfarerCondition): void {
  if (condition !== design.condition) change(books, condition);
}

/** The same share of the air is left, for more lungs or fewer, in a larger hull or a smaller. */
function keepShareOfAir(books: Books, before: ReturnType<typeof airOf>, ctx: WayfarerContext): void {
  const after = airOf(shipIn(books, ctx), ctx);
  if (after && before?.usedDays && after.gradeDays !== before.gradeDays)
    change(books, { airUsedDays: rescaledAir(before.usedDays, before.gradeDays, after.gradeDays) });
}

/** The equipment, less what is gone of each opened unit. */
function storesOf(equipment: readonly EquipmentChoice[], { opened = [] }: Ledger): Store[] {
  const used = new Map(opened.map((store) => [store.id, store.used]));
  return equipment.map((choice) => {
    const count = (choice.count ?? 1) - (used.get(choice.id) ?? 0);
    used.delete(choice.id);
    return { ...choice, count };
  });
}

/** The ingredients of daily works come out of the hold first, a unit a day. */
function useStores(
  books: Books,
  stores: readonly Store[],
  works: readonly string[],
  days: number,
  ctx: WayfarerContext,
): void {
  const needs = new Map(works.map((work) => [work, days]));
  const after = stores.map((store) => {
    const { dailyWorkId = '' } = ctx.catalog.get('equipment', store.id);
    const need = needs.get(dailyWorkId) ?? 0;
    needs.set(dailyWorkId, Math.max(0, need - store.count));
    return { ...store, count: Number((store.count - need).toFixed(9)) };
  });
  if (after.every(({ count }, index) => count === stores[index]?.count)) return;
  const left = after.filter(({ count }) => count > 0);
  const opened = left.filter(({ count }) => count % 1).map(({ id, count }) => ({ id, used: tidy(1 - (count % 1)) }));
  books.spec = { ...books.spec, equipment: left.map((store) => ({ ...store, count: Math.ceil(store.count) })) };
  books.ledger = { ...books.ledger, opened };
}

/** Stores and air run down, so the next days do not cost what the last did. */
export const purser: Purser<WayfarerSpec, WayfarerContext> = {
  upkeep(books, days, ctx) {
    const stores = storesOf(books.spec.equipment ?? [], books.ledger);
    const design = shipIn({ ...books, spec: { ...books.spec, ...(stores.length > 0 && { equipment: stores }) } }, ctx);
    const { wagesGp, suppliesGp } = runningCosts(design, days, ctx);
    useStores(books, stores, design.dailyWorks, days, ctx);
    update(books, design, agedCondition(design, days * MINUTES_PER_DAY, ctx));
    return { wagesGp, suppliesGp };
  },

  settle(books, ctx) {
    if (!books.spec.condition) return;
    const design = shipIn(books, ctx);
    update(books, design, settledCondition(design, ctx));
  },

  hullShares: ['maxHpLost'],

  parts(spec, ctx) {
    const { hull, drive } = shipOf({ ship: spec }, ctx);
    const helmsman = spec.characters?.find(isHelmsman);
    return {
      hull: {
        identity: [hull.id, hull.name, spec.spellLevel],
        state: ['holes', 'fires', 'speedLoss', 'tempHp', 'tempHpMinutes', 'summonedMinutes'],
      },
      helm: { identity: [drive.name, drive.helm?.option, spec.helm?.hitDice], state: ['helmBroken', 'hitDiceLost'] },
      pilot: { identity: helmsman?.key ?? spec.pilot, state: ['pilotMaxHpLost'] },
    };
  },

  afterRefit(books, old, given, ctx) {
    const { condition, ...build } = books.spec;
    if (!condition) return;
    const { items } = shipOf({ ship: build }, quietly(ctx));
    const isAboard = (key: string) => items.some((item) => looseKey(item.key) === looseKey(key));
    change(books, {
      activeItems: condition.activeItems?.filter(isAboard),
      usedItems: condition.usedItems?.filter(({ key }) => isAboard(key)),
    });
    // To name only the helm, or only a summoned hull, is to have a new captive or a new casting, though of the same figures.
    const [part, other] = Object.keys(given);
    if (part === 'helm' && !other) change(books, { hitDiceLost: undefined, helmBroken: undefined });
    if (part === 'hull' && !other) change(books, { summonedMinutes: undefined });
    keepShareOfAir(books, airOf(shipIn({ ...books, spec: old }, ctx), quietly(ctx)), ctx);
  },

  breathe(books, days, ctx) {
    const design = shipIn(books, ctx);
    const air = airOf(design, ctx);
    if (!air) return;
    passDays(air, design, days, ctx, books.ledger.spaceDays);
    reportAir(air, ctx);
    change(books, { airUsedDays: air.usedDays });
  },

  renewAir(books, { trace }) {
    if (!books.spec.condition?.airUsedDays) return;
    change(books, { airUsedDays: undefined });
    trace?.add('air', 'In port or in an atmosphere the air is made fresh.');
  },

  /** Lost hands are the first to be struck from the books. */
  changeCrew(books, { count }, recount, ctx) {
    const { crewLoss } = books.spec.condition ?? {};
    const before = airOf(shipIn(books, ctx), quietly(ctx));
    recount();
    if (crewLoss && count < 0) change(books, { crewLoss: Math.max(0, crewLoss + count) || undefined });
    keepShareOfAir(books, before, ctx);
    return {};
  },

  outlook(books, ctx) {
    const design = shipIn(books, ctx);
    const wagesDueGp = design.crew.dailyWagesGp;
    return {
      airDaysLeft: airOf(design, ctx)?.freshDaysLeft,
      ...(wagesDueGp > 0 && { wagesDueDay: books.day, wagesDueGp }),
    };
  },
};

import type { Cost } from '../../core/calculations/sheet.shapes';
import { Bill } from '../../core/ship/bill';
import { fitting } from '../../core/ship/fittings';
import type { Ctx } from '../context';
import { gradeOf } from '../ship/drive';
import type { Ship } from '../ship/ship';

function addHelm(bill: Bill, { drive, spec, hull }: Ship, ctx: Ctx): void {
  // A played iambus may carry a helm that it is not using, and a summoned one is part of the spell.
  const helm = drive.helm ?? (spec.helm && fitting(ctx.catalog, 'helms', spec.helm, '/helm'));
  if (!helm || (hull.summoning && helm.entry.id === hull.helmId)) return;
  bill.add(helm.entry, helm.count, helm.choice.costGp ?? gradeOf(helm)?.costGp ?? helm.costGp);
}

function addWeapons(bill: Bill, { weaponFittings, hullCostGp }: Ship): void {
  for (const { entry, choice, count, costGp } of weaponFittings) {
    const share = entry.hullCostShare && hullCostGp !== undefined ? entry.hullCostShare * hullCostGp : undefined;
    bill.add(entry, count, costGp ?? share);
    if (choice.shots)
      bill.add({ id: `${entry.id}-shot`, name: `Shot for ${entry.name}` }, count * choice.shots, entry.shotCostGp);
  }
}

export function priceOf(ship: Ship, ctx: Ctx): Cost {
  const bill = new Bill();
  bill.add(ship.hull, 1, ship.hullCostGp);
  addHelm(bill, ship, ctx);
  const comeWithIt = ship.hull.summoning || (ship.statBlock && !ship.spec.weapons);
  if (!comeWithIt) addWeapons(bill, ship);
  for (const fitted of [ship.modifications, ship.equipment, ship.ammunition, ship.items]) {
    for (const { entry, count, costGp } of fitted) bill.add(entry, count, costGp);
  }
  const { cost } = bill;
  ctx.trace?.add(
    'unpriced',
    `It costs ${cost.lines.map(({ name, costGp }) => `${costGp} (${name})`).join(' + ') || 0} = ${cost.totalGp} gp${cost.unpriced.length > 0 ? `, with no price for ${cost.unpriced.join(', ')}` : ''}.`,
  );
  return cost;
}

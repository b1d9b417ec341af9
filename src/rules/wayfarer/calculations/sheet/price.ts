import type { Cost } from '../../../core/calculations/sheet.shapes';
import { Bill } from '../../../core/ship/bill';
import { fitting } from '../../../core/ship/fittings';
import type { WayfarerContext } from '../../data/context';
import { gradeOf } from '../../ship/drive';
import type { WayfarerDesign } from '../../ship/design';

function addHelm(bill: Bill, { drive, spec, hull }: WayfarerDesign, ctx: WayfarerContext): void {
  // A played iambus may carry a helm that it is not using, and a summoned one is part of the spell.
  const helm = drive.helm ?? (spec.helm && fitting(ctx.catalog, 'helms', spec.helm, '/helm'));
  if (!helm || (hull.summoning && helm.entry.id === hull.helmId)) return;
  bill.add(helm.entry, helm.count, helm.choice.costGp ?? gradeOf(helm)?.costGp ?? helm.costGp);
}

function addWeapons(bill: Bill, { weaponFittings, hullCostGp }: WayfarerDesign): void {
  for (const { entry, choice, count, costGp } of weaponFittings) {
    const share = entry.hullCostShare && hullCostGp !== undefined ? entry.hullCostShare * hullCostGp : undefined;
    bill.add(entry, count, costGp ?? share);
    if (choice.shots)
      bill.add({ id: `${entry.id}-shot`, name: `Shot for ${entry.name}` }, count * choice.shots, entry.shotCostGp);
  }
}

export function priceOf(design: WayfarerDesign, ctx: WayfarerContext): Cost {
  const bill = new Bill();
  bill.add(design.hull, 1, design.hullCostGp);
  addHelm(bill, design, ctx);
  const comeWithIt = design.hull.summoning || (design.statBlock && !design.spec.weapons);
  if (!comeWithIt) addWeapons(bill, design);
  for (const fitted of [design.modifications, design.equipment, design.ammunition, design.items]) {
    for (const { entry, count, costGp } of fitted) bill.add(entry, count, costGp);
  }
  const { cost } = bill;
  ctx.trace?.add(
    'unpriced',
    `It costs ${cost.lines.map(({ name, costGp }) => `${costGp} (${name})`).join(' + ') || 0} = ${cost.totalGp} gp${cost.unpriced.length > 0 ? `, with no price for ${cost.unpriced.join(', ')}` : ''}.`,
  );
  return cost;
}

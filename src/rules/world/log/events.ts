import { linesOf } from '../../core/budget';
import type { Table } from '../../core/catalog/entries';
import type { TableEvent } from '../../core/catalog/figures';
import { rowAt } from '../../core/catalog/table-rows';
import { parseDice, rollDice } from '../../core/dice/expression';
import type { Clock } from '../../core/log/clock';
import { holdOf, stow } from '../../core/log/hold';
import type { VoyageEvent } from '../../core/log/log.shapes';
import { inMillionths, sumOf } from '../../core/numbers';

export type EventTable = Table & { dice: string };

function damageHull(clock: Clock, { hullPercent = 0, damageDice }: TableEvent): number | undefined {
  if (hullPercent === 0 && damageDice === undefined) return undefined;
  const { spec } = clock.accounts;
  const { stats } = clock.sheetOf(spec);
  const hp = stats.currentHp ?? spec.condition?.hp ?? stats.hp;
  const rolled = damageDice === undefined ? 0 : rollDice(clock.ctx.dice, parseDice(damageDice), "the event's damage");
  const lost = Math.max(0, Math.min(hp - 1, rolled + Math.ceil((stats.hp * hullPercent) / 100)));
  if (lost > 0) clock.change({ condition: { ...spec.condition, hp: hp - lost } });
  return lost;
}

function spoilCargo(clock: Clock, percent: number): number {
  const lots = holdOf(clock.accounts).map(({ name, tons }) => ({ name, tons: -(tons * percent) / 100 }));
  for (const lot of lots) stow(clock, lot);
  return -sumOf(lots, ({ tons }) => tons) + 0;
}

/** Rolls for one day, and takes what the row costs at once. No roll names the table, which may be hidden. */
export function rollEvent(clock: Clock, { dice, rows, hidden }: EventTable): VoyageEvent | undefined {
  const { cells, event } = rowAt(rows, rollDice(clock.ctx.dice, parseDice(dice), "the day's event"));
  if (!event) return undefined;
  const { cargoPercent, hullPercent, damageDice, ...told } = event;
  clock.charge({ suppliesGp: event.storesGp, incomeGp: event.salvageGp });
  const text = cells.join('; ');
  clock.ctx.budget.addLines(linesOf(text.length));
  return {
    day: inMillionths(clock.accounts.day),
    text,
    hidden: hidden || undefined,
    ...told,
    hullDamage: damageHull(clock, event),
    cargoTons: cargoPercent && spoilCargo(clock, cargoPercent),
  };
}

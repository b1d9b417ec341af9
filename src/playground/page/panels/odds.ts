import type { Sheet, SheetWeapon } from '../../../rules/core/calculations/sheet.shapes';
import type { AttackOdds } from '../../../rules/core/odds/exact-odds';
import { ApiError, ask, calculation } from '../api/client';
import type { Answer, JsonObject, Schema } from '../api/types';
import { box, type Child, fill } from '../dom';
import { markFaults, markRefusal } from '../form/controls';
import { objectForm, objectIn } from '../form/schema-form';
import { figure, percent } from '../format';
import { nameOf, type Table } from '../table';
import { card, columns, note, tiles, traceOf, warningsOf } from '../widgets/blocks';
import { RequestView } from '../widgets/request-view';
import { pause, Work } from '../widgets/work';
import { damageChart } from './damage-chart';
import type { Panel } from './panel';

/** The book's attack, less what the page fills in, with this ship's weapons to choose from. */
function attackForm({ properties = {} }: Schema, weapons: readonly SheetWeapon[]): Schema {
  const { ruleset, trace, attacker, target, ...own } = properties;
  const oneOf = [...new Map(weapons.map(({ id, name }) => [id, { const: id, title: name }])).values()];
  const weapon = { ...own.weapon, enum: oneOf.map((choice) => choice.const), oneOf };
  return { type: 'object', properties: { ...own, weapon }, required: ['weapon', 'rangeFt'] };
}

/** The last attack if the ship still has that weapon, or else its first weapon at a range that suits it. */
function openingAttack({ attack, attackSchema }: Table, weapons: readonly SheetWeapon[]): JsonObject {
  if (weapons.some(({ id }) => id === attack?.weapon)) return attack ?? {};
  const weapon = weapons.find(({ rangeFt, rangeHexes }) => rangeFt ?? rangeHexes) ?? weapons[0];
  return { weapon: weapon?.id, rangeFt: weapon?.rangeFt?.normal ?? attackSchema.examples?.[0]?.rangeFt };
}

function oddsView(odds: Answer<AttackOdds>): Child {
  const harmless = odds.distribution.find(({ damage }) => damage === 0)?.chance ?? 0;
  const figures = tiles([
    { label: 'Hit', value: percent(odds.hitChance) },
    { label: 'Critical', value: percent(odds.criticalChance) },
    { label: 'No damage', value: percent(harmless) },
    { label: 'Expected damage', value: figure(odds.expectedDamage) },
  ]);
  return [card('Exact odds', warningsOf(odds), figures, damageChart(odds)), traceOf(odds)];
}

export const oddsPanel: Panel = ({ table, signal: closed }) => {
  const { ruleset, ours, theirs } = table;
  const form = box('form');
  const output = box('stack');
  const work = new Work(output, closed);
  const request = new RequestView();

  const chart = (attack: JsonObject) =>
    work.run(async (step, signal) => {
      table.attack = attack;
      const call = request.show(
        calculation('attack-odds', { ruleset, ...attack, attacker: ours.ship, target: theirs.ship }),
      );
      await step(pause());
      const odds = await step(ask<Answer<AttackOdds>>(call, signal)).catch(markRefusal(form));
      markFaults(form, []);
      fill(output, oddsView(odds));
    });

  void work.run(async (step, signal) => {
    const call = request.show(calculation('sheet', { ruleset, ship: ours.ship, trace: false }));
    const { weapons } = await step(ask<Sheet>(call, signal));
    if (weapons.length === 0) throw new ApiError(`${nameOf(ours)} has no weapon. Add one under Build.`);
    const value = openingAttack(table, weapons);
    fill(
      form,
      objectForm({
        schema: attackForm(table.attackSchema, weapons),
        path: '',
        value,
        set: (next) => chart(objectIn(next)),
      }),
    );
    void chart(value);
  });

  return columns(
    card('Attack', note(`${nameOf(ours)} fires on ${nameOf(theirs)}.`), form),
    [work.alert, output],
    request.element,
  );
};

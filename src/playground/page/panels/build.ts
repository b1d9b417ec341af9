import type { Sheet } from '../../../rules/core/calculations/sheet.shapes';
import { ask, calculation } from '../api/client';
import type { Answer } from '../api/types';
import { box, fill, h } from '../dom';
import { markFaults, markRefusal, scalarField } from '../form/controls';
import { objectForm, objectIn } from '../form/schema-form';
import { type Contender, nameOf } from '../table';
import { card, columns } from '../widgets/blocks';
import { RequestView } from '../widgets/request-view';
import { pause, Work } from '../widgets/work';
import type { Panel } from './panel';
import { sheetView, summaryOf } from './sheet-view';

export const buildPanel: Panel = ({ table, signal: closed, shipsChanged }) => {
  const form = box('form');
  const output = box('stack');
  const work = new Work(output, closed);
  const request = new RequestView();
  // The form is long, so this much of the sheet stays in sight.
  const summary = h('p', { className: 'summary', role: 'status' });
  const seats = [
    { contender: table.ours, title: 'Your ship' },
    { contender: table.theirs, title: 'The enemy' },
  ].map(({ contender, title }) => ({ contender, button: h('button', { onclick: () => edit(contender) }, title) }));

  const refresh = (contender: Contender) =>
    work.run(async (step, signal) => {
      const call = request.show(calculation('sheet', { ruleset: table.ruleset, ship: contender.ship }));
      await step(pause());
      const sheet = await step(ask<Answer<Sheet>>(call, signal)).catch(markRefusal(form));
      markFaults(form, sheet.problems);
      summary.textContent = summaryOf(sheet);
      fill(output, sheetView(nameOf(contender), sheet));
    });

  function edit(contender: Contender): void {
    const change = (changes: Partial<Contender>) => {
      Object.assign(contender, changes);
      shipsChanged();
      void refresh(contender);
    };
    for (const seat of seats) seat.button.ariaPressed = String(seat.contender === contender);
    const name = { schema: { type: 'string' }, label: 'Name', path: '/name', value: contender.name };
    fill(
      form,
      scalarField({ ...name, set: (value) => change({ name: value?.toString() }) }),
      objectForm({
        schema: table.shipSchema,
        path: '/ship',
        value: contender.ship,
        set: (ship) => change({ ship: objectIn(ship) }),
      }),
    );
    void refresh(contender);
  }

  edit(table.ours);
  const switcher = h(
    'div',
    { className: 'switch', role: 'group', ariaLabel: 'Ship to edit' },
    seats.map(({ button }) => button),
  );
  return columns(card('Shipyard', switcher, form, summary), [work.alert, output], request.element);
};

import type { BareCommand } from '../../../rules/core/encounter/setup.shapes';
import { ask, calculation, send } from '../api/client';
import type { BattleAnswer } from '../api/types';
import { box, h } from '../dom';
import { labelled, select } from '../form/controls';
import { setupOf } from '../table';
import { card, columns } from '../widgets/blocks';
import { RequestView } from '../widgets/request-view';
import { Work } from '../widgets/work';
import { LogView, MapView } from './battle-views';
import { OrdersView } from './orders-view';
import type { Panel } from './panel';

/** The server keeps nothing: a battle is its setup, its seed and the commands so far, so undo drops the last one. */
export const battlePanel: Panel = ({ table, signal: closed, replaySeed }) => {
  const { ours, theirs } = table;
  const pilots = new Map([
    ['The enemy', [theirs.key]],
    ['Both ships', [ours.key, theirs.key]],
    ['Neither ship', []],
  ]);
  const pilot = select(
    [...pilots.keys()].map((name) => [name, name]),
    replaySeed ? 'Both ships' : 'The enemy',
    () => restart(),
  );
  const seed = h('input', { value: replaySeed ?? 'skyhelm', maxLength: 100, onchange: () => restart() });

  let played: readonly BareCommand[] = [];
  const map = new MapView();
  const log = new LogView();
  const request = new RequestView();
  const mapRequest = new RequestView();
  const orders = new OrdersView((command) => work.busy || play([...played, command]));
  const work = new Work(orders.element, closed);
  const undo = h('button', { onclick: () => work.busy || played.length === 0 || play(played.slice(0, -1)) }, 'Undo');

  const play = (commands: readonly BareCommand[]) =>
    work.run(async (step, signal) => {
      const choices = { autopilot: pilots.get(pilot.value), dice: { seed: seed.value }, trace: false };
      const call = request.show(calculation('encounter', { ...setupOf(table), commands, ...choices }));
      const battle = await step(ask<BattleAnswer>(call, signal));
      const picture = await step(send(mapRequest.show({ path: '/v1/maps', body: { state: battle.state } }), signal));
      map.show(await step(picture.text()));
      played = commands;
      undo.ariaDisabled = String(commands.length === 0);
      orders.show(battle);
      log.show(battle.events);
    });

  function restart(): void {
    played = [];
    orders.clear();
    void play([]);
  }

  restart();
  const buttons = box('row', undo, h('button', { onclick: restart }, 'Restart'));
  const settings = box('fields', labelled('Autopilot plays', pilot), labelled('Seed', seed));
  const controls = [work.alert, card('Orders', orders.element, buttons), card('Log', log.element)];
  return columns(map.element, controls, [card('Setup', settings), request.element, mapRequest.element], 'battle');
};

import type { BareCommand } from '../../../rules/core/encounter/setup.shapes';
import type { EncounterState, ShipView } from '../../../rules/core/encounter/state.shapes';
import { inWords } from '../../../rules/core/ids';
import { listed } from '../../../rules/core/words';
import type { BattleAnswer } from '../api/types';
import { box, fill, h } from '../dom';
import { figure } from '../format';

const nameIn = ({ ships }: EncounterState, key: string): string => ships.find((ship) => ship.key === key)?.name ?? key;

function situationOf(state: EncounterState): string {
  const { outcome, pending, turn, ships } = state;
  if (!outcome) return pending?.text ?? `${listed(turn.waitingOn.map((key) => nameIn(state, key)))} to act`;
  const winner = ships.find(({ side }) => side === outcome.winner);
  return `${winner ? `${winner.name} wins` : 'A draw'}: ${inWords(outcome.reason).toLowerCase()}`;
}

/** The map's roster again, for a screen too narrow to read it. */
const shipLine = ({ name, hp = 0, maxHp = 0, out, conditions }: ShipView): HTMLElement =>
  box(
    'row',
    name,
    h('small', {}, (out ? [out] : conditions).map(inWords).join(', ')),
    h('b', {}, `${figure(hp)}/${figure(maxHp)} hp`),
  );

/** A button for each of the API's `options`. */
export class OrdersView {
  private readonly status = h('p', { className: 'situation', role: 'status', tabIndex: -1 });
  private readonly fleet = box('fleet');
  private readonly remaining = box('chips');
  private readonly options = h('div', { className: 'options', role: 'group', ariaLabel: 'What may be done now' });
  readonly element = box('orders', this.status, this.fleet, this.remaining, this.options);

  constructor(private readonly choose: (command: BareCommand) => void) {}

  clear(): void {
    fill(this.options);
  }

  show({ state, options }: BattleAnswer): void {
    const focused = this.options.contains(document.activeElement) ? document.activeElement?.textContent : undefined;
    const several = state.turn.waitingOn.length > 1;
    const whose = (ship: string) => (several ? `${nameIn(state, ship)}: ` : '');
    const left = state.turn.remaining.filter(({ count, character }) => count > 0 && !character);
    const buttons = options
      .toSorted((a, b) => Number(b.command.action === 'end-turn') - Number(a.command.action === 'end-turn'))
      .map(({ label, command }) => {
        const className = command.action === 'end-turn' ? 'primary' : '';
        return h('button', { className, onclick: () => this.choose(command) }, whose(command.ship), label);
      });
    fill(this.fleet, state.ships.map(shipLine));
    this.status.textContent = situationOf(state);
    fill(
      this.remaining,
      left.map(({ ship, id, count }) => h('span', {}, whose(ship), `${inWords(id)} ${figure(count)}`)),
    );
    fill(this.options, buttons);
    // The button that was pressed is gone, and a keyboard would have to start again from the top of the page.
    if (focused) (buttons.find(({ textContent }) => textContent === focused) ?? buttons[0] ?? this.status).focus();
  }
}

import { box } from './dom';
import { battlePanel } from './panels/battle';
import { buildPanel } from './panels/build';
import { oddsPanel } from './panels/odds';
import type { Panel } from './panels/panel';
import { simulatePanel } from './panels/simulate';
import type { Table } from './table';

const PANELS = {
  build: buildPanel,
  odds: oddsPanel,
  simulate: simulatePanel,
  battle: battlePanel,
} satisfies Record<string, Panel>;

type PanelName = keyof typeof PANELS;

export const PANEL_NAMES = Object.keys(PANELS) as PanelName[];

export const addressOf = (ruleset: string, panel: PanelName): string => `#${ruleset}/${panel}`;

/** One ruleset's panels. Each keeps its state while another is shown, until the ships change. */
export class Workspace {
  private readonly open = new Map<PanelName, { element: HTMLElement; life: AbortController }>();

  constructor(private readonly table: Table) {}

  panel(name: PanelName): HTMLElement {
    return this.open.get(name)?.element ?? this.start(name);
  }

  private start(name: PanelName, replaySeed?: string): HTMLElement {
    this.close(name);
    const life = new AbortController();
    const content = PANELS[name]({
      table: this.table,
      signal: life.signal,
      replaySeed,
      shipsChanged: () => PANEL_NAMES.filter((other) => other !== name).forEach((other) => this.close(other)),
      replay: (seed) => {
        this.start('battle', seed);
        location.hash = addressOf(this.table.ruleset, 'battle');
      },
    });
    const element = box('stack', content);
    this.open.set(name, { element, life });
    return element;
  }

  private close(name: PanelName): void {
    this.open.get(name)?.life.abort();
    this.open.delete(name);
  }
}

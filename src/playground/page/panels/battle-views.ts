import type { EncounterEvent } from '../../../rules/core/encounter/events';
import { fill, h } from '../dom';
import { ruleTag } from '../widgets/blocks';

/** The server's own picture. As an image it can run nothing. */
export class MapView {
  readonly element = h('img', { className: 'map', alt: '', hidden: true });

  show(svg: string): void {
    const picture = new DOMParser().parseFromString(svg, 'image/svg+xml');
    const alt = ['title', 'desc'].map((name) => picture.querySelector(name)?.textContent).join('. ');
    Object.assign(this.element, { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt, hidden: false });
  }
}

export class LogView {
  readonly element = h('div', { className: 'log', role: 'log', ariaLabel: 'What has happened', tabIndex: 0 });
  private shown: readonly EncounterEvent[] = [];

  /** Adds only the new lines where it can, so that a screen reader does not read the whole battle again. */
  show(events: readonly EncounterEvent[]): void {
    const goesOn = this.shown.every(({ text }, at) => events[at]?.text === text);
    const from = goesOn ? this.shown.length : 0;
    if (!goesOn) fill(this.element);
    events.slice(from).forEach(({ round, text, rule }, at) => {
      if (round !== events[from + at - 1]?.round) this.element.append(h('h3', {}, `Round ${round}`));
      this.element.append(h('p', {}, text, ' ', ruleTag(rule)));
    });
    this.shown = events;
    this.element.scrollTop = this.element.scrollHeight;
  }
}

import type { Context } from '../context';
import { GivenSource } from '../dice/given-source';
import type { PlayDice } from '../dice/play-dice';
import { SeededSource } from '../dice/sources';
import type { VoyageDraws } from './ledger';

type SideStream = 'upkeep' | 'events';

/**
 * Makes one seed give one voyage, however it is split into entries. Travel, upkeep and events each draw from a stream of
 * their own, and an entry with the seed of the one before goes on in each stream where that one stopped.
 */
export class VoyageDice {
  private readonly dice: PlayDice;
  private readonly streams?: Record<SideStream | 'travel', SeededSource>;

  constructor(ctx: Context, earlier: VoyageDraws | undefined) {
    this.dice = ctx.dice as PlayDice;
    const { source } = this.dice;
    const travel = source instanceof GivenSource ? source.rest : source;
    if (!(travel instanceof SeededSource)) return;
    const drawn = earlier?.seed === travel.seed ? earlier : undefined;
    travel.position = drawn?.travel ?? 0;
    const side = (name: SideStream) => new SeededSource(`${name}:${travel.seed}`, drawn?.[name]);
    this.streams = { travel, upkeep: side('upkeep'), events: side('events') };
  }

  get draws(): VoyageDraws | undefined {
    if (!this.streams) return undefined;
    const { travel, upkeep, events } = this.streams;
    const drawn = { travel: travel.position, upkeep: upkeep.position, events: events.position };
    return Object.values(drawn).some(Boolean) ? { seed: travel.seed, ...drawn } : undefined;
  }

  /** Runs `work` with the context's dice drawing from another stream than travel's. */
  from<T>(name: SideStream, work: () => T): T {
    if (!this.streams) return work();
    this.drawFrom(this.streams[name]);
    try {
      return work();
    } finally {
      this.drawFrom(this.streams.travel);
    }
  }

  private drawFrom(stream: SeededSource): void {
    if (this.dice.source instanceof GivenSource) this.dice.source.rest = stream;
    else this.dice.source = stream;
  }
}

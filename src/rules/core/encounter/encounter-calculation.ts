import { calculation } from '../calculations/calculation';
import type { PlayContext } from '../play-context';
import { atPath } from '../problem';
import { Flag, Nested } from '../shapes/fields';
import type { Shape } from '../shapes/shape';
import type { Combat } from './combat';
import { type Option, optionOf } from './commands';
import { Encounter } from './encounter';
import { EncounterEvent, EventLog } from './events';
import { buildDesigns, warnOfFlaws } from './muster';
import { optionsWithOdds } from './option-odds';
import { type Reachable, reachableOf } from './reach';
import { toldInFull } from './secrets';
import { type BareCommand, MOST_COMMANDS, type Setup } from './setup.shapes';
import { stateIn } from './state';
import type { EncounterState } from './state.shapes';

export function encounterInput(combat: Combat) {
  class EncounterInput extends combat.setup {
    @Nested('What the ships do, in order.', combat.command, { list: MOST_COMMANDS }) commands?: BareCommand[];
  }
  return EncounterInput;
}

/** The battle after its commands, and its log. */
export function playedEncounter(combat: Combat, input: Setup & { commands?: BareCommand[] }, ctx: PlayContext) {
  const record = ctx.dice.record ?? [];
  const log = new EventLog(record, ctx.budget);
  const encounter = Encounter.start(combat, input, buildDesigns(combat, input, ctx), { ...ctx, events: log });
  warnOfFlaws(combat, input.ships, ctx);
  input.commands?.forEach((command, index) => atPath(`/commands/${index}`, () => encounter.play(command)));
  // A step that paused for a reaction met its dice twice, but they were rolled once.
  const rolledOnce = new Set(record);
  record.length = 0;
  for (const roll of rolledOnce) record.push(roll);
  return { encounter, log };
}

export function encounterCalculation(combat: Combat) {
  const EncounterInput = encounterInput(combat);
  class GridInput extends EncounterInput {
    @Flag('Whether to add `reach`.', { default: false }) reach?: boolean;
  }
  class EncounterAnswer {
    @Nested('The battle after the last command.', combat.state, { required: true }) state!: EncounterState;
    @Nested('All that happened.', EncounterEvent, { required: true, list: true }) events!: EncounterEvent[];
    @Nested('What may be done now.', optionOf(combat.command), { required: true, list: true }) options!: Option[];
  }
  class GridAnswer extends EncounterAnswer {
    @Nested('Everywhere that an awaited ship can end its move.', reachableOf(combat.command), { list: true })
    reach?: Reachable[];
  }
  return calculation({
    summary: 'Plays a battle from its setup, commands and dice, and says what may be done next.',
    input: (combat.grid ? GridInput : EncounterInput) as Shape<GridInput>,
    answer: (combat.grid ? GridAnswer : EncounterAnswer) as Shape<GridAnswer>,
    examples: combat.examples.map((setup) => ({ ...setup, autopilot: setup.ships.map(({ key }) => key) })),
    heavy: true,
    playsBattles: true,
    run(input, ctx: PlayContext) {
      const { encounter, log } = playedEncounter(combat, input, ctx);
      const reach = input.reach ? encounter.reach() : undefined;
      return {
        state: stateIn(encounter),
        events: log.events.map(toldInFull),
        options: optionsWithOdds(encounter),
        reach,
      };
    },
  });
}

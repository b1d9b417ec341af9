import type { Grant } from '../../campaigns/access/roles';
import { actionId, ANSWERS, type Option } from '../../rules/core/encounter/commands';
import type { EncounterEvent, LoggedEvent } from '../../rules/core/encounter/events';
import { Sight, type Standing, toldInFull } from '../../rules/core/encounter/secrets';
import type { BareCommand, Setup } from '../../rules/core/encounter/setup.shapes';
import type { EncounterState, Question } from '../../rules/core/encounter/state.shapes';
import { atPath, Problem } from '../../rules/core/problem';
import type { ShipSpec } from '../../rules/core/ship/ship.shapes';
import type { Stage } from '../play/stages.service';

type Entrant = Setup['ships'][number];
type Order = BareCommand & { character?: string };

const forbidden = (message: string, path: string) => new Problem('forbidden', message, { path });

const carries = ({ ship }: Entrant, character: string): boolean =>
  (ship as ShipSpec | undefined)?.characters?.some(({ key }) => key === character) ?? false;

/** A character's key is unique only aboard one ship. A namesake must not open the enemy's side to a player. */
function shipsWith(character: string, named: Entrant[], all: Entrant[]): Entrant[] {
  const own = named.filter((entrant) => carries(entrant, character));
  if (own.length > 0) return own;
  const carriers = all.filter((entrant) => carries(entrant, character));
  const sides = new Set([...named, ...carriers].map(({ side }) => side));
  return sides.size === 1 ? carriers : [];
}

/** A key's place at one battle: what it may send, and what it is shown. Every answer passes through here. */
export class Seat {
  readonly isGameMaster: boolean;
  /** The ships whose records the key names, by their keys in the battle. */
  private readonly ships: string[];
  private readonly characters: { ship: string; character: string }[];

  constructor(
    readonly key: Grant,
    readonly stage: Stage,
  ) {
    const all = stage.setup.ships;
    const named = all.filter(({ shipId }) => shipId !== undefined && key.ships.includes(shipId));
    this.isGameMaster = key.role === 'gm';
    this.ships = named.map((entrant) => entrant.key);
    this.characters = key.characters.flatMap((character) =>
      shipsWith(character, named, all).map((entrant) => ({ ship: entrant.key, character })),
    );
  }

  state(state: EncounterState): EncounterState {
    return this.sightOf(state.ships)?.state(state, this.stage.combat.state) ?? state;
  }

  events(events: readonly LoggedEvent[], ships: readonly Standing[]): EncounterEvent[] {
    const sight = this.sightOf(ships);
    return events.map(sight ? (event) => sight.event(event) : toldInFull);
  }

  options(options: Option[], { ships }: EncounterState): Option[] {
    if (this.key.role === 'viewer') return [];
    const seen = this.sightOf(ships)?.options(options);
    return seen?.filter(({ command }) => this.objectionTo(command) === undefined) ?? options;
  }

  problem(problem: Problem, state: EncounterState): Problem {
    return this.sightOf(state.ships)?.problem(problem, state, this.stage.combat.state) ?? problem;
  }

  /** An answer to `pending` is that character's, whether or not it says so. */
  checkCommand(command: Order, pending: () => Question | undefined): void {
    if (this.isGameMaster) return;
    const { combat, rules } = this.stage;
    const action = atPath('/command', () => actionId(combat, command.action, rules));
    const character = command.character ?? (ANSWERS.includes(action) ? pending()?.character : undefined);
    const objection = this.objectionTo({ ship: command.ship, action, character });
    if (objection) throw forbidden(objection.message, `/command/${objection.field}`);
  }

  checkShip(ship: string): void {
    if (!this.isGameMaster && !this.ships.includes(ship)) throw forbidden('This key does not name that ship.', '/ship');
  }

  private objectionTo({ ship, action, character }: Order): { field: string; message: string } | undefined {
    if (this.stage.combat.actions[action]?.gameMaster) {
      return { field: 'action', message: `Only the game master may send ${action}.` };
    }
    if (this.characters.some((one) => one.ship === ship && one.character === character)) return undefined;
    if (!this.ships.includes(ship)) {
      return { field: 'ship', message: 'This key commands only the ships and the characters that it names.' };
    }
    if (character === undefined || this.key.characters.length === 0) return undefined;
    return { field: 'character', message: 'This key does not name that character.' };
  }

  /** Nothing, for the one from whom nothing is hidden. Sides can change, so they are taken from `ships`. */
  private sightOf(ships: readonly Standing[]): Sight | undefined {
    if (this.isGameMaster) return undefined;
    const aboard = ships.filter(
      ({ key }) => this.ships.includes(key) || this.characters.some((one) => one.ship === key),
    );
    return new Sight(ships, new Set(aboard.map(({ side }) => side)));
  }
}

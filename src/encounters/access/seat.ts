import type { Grant } from '../../campaigns/access/roles';
import type { PlayerDice } from '../../campaigns/campaign.shapes';
import type { Catalog } from '../../rules/core/catalog/catalog';
import { catalogKnownTo } from '../../rules/core/catalog/known-homebrew';
import type { DiceChoice, Roll } from '../../rules/core/dice/dice.shapes';
import { actionId, ANSWERS, type Option } from '../../rules/core/encounter/commands';
import { DICE_DROPPED } from '../../rules/core/encounter/encounter';
import type { EncounterEvent, LoggedEvent } from '../../rules/core/encounter/events';
import type { Move } from '../../rules/core/encounter/move';
import { Sight, type Standing, toldInFull } from '../../rules/core/encounter/secrets';
import type { BareCommand } from '../../rules/core/encounter/setup.shapes';
import type { EncounterState, Question } from '../../rules/core/encounter/state.shapes';
import { atPath, Problem } from '../../rules/core/problem';

import type { CommandRequest } from '../encounter.shapes';
import type { Stage } from '../play/stages.service';
import { charactersOf, isAmong, shipsWith } from './characters';

type Order = BareCommand & { character?: string };

const forbidden = (message: string, path: string) => new Problem('forbidden', message, { path });

function ownRolls({ seed, mode, rolls }: DiceChoice = {}, playerDice: PlayerDice): Roll[] | undefined {
  if ((seed ?? mode) !== undefined) throw forbidden('Only the game master may send a seed or a mode.', '/dice');
  if (playerDice === 'own') return rolls;
  if (rolls?.length) throw forbidden("In this campaign the server rolls the players' dice. Send none.", '/dice/rolls');
  return undefined;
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

    this.isGameMaster = key.role === 'gm';
    this.ships = all.filter((entrant) => isAmong(key.ships, entrant)).map((entrant) => entrant.key);
    this.characters = key.characters.flatMap((character) =>
      shipsWith(character, key, all).map((entrant) => ({ ship: entrant.key, character })),
    );
  }

  state(state: EncounterState): EncounterState {
    const { combat, rules } = this.stage;
    return this.sightOf(state.ships)?.state(state, combat.state, rules.catalog) ?? state;
  }

  events(events: readonly LoggedEvent[], ships: readonly Standing[]): EncounterEvent[] {
    const sight = this.sightOf(ships);
    return events.map(sight ? (event) => sight.event(event) : toldInFull);
  }

  options(options: Option[], { ships, pending }: EncounterState): Option[] {
    if (this.key.role === 'viewer' || (pending?.gameMaster && !this.isGameMaster)) return [];
    const seen = this.sightOf(ships)?.options(options);
    return seen?.filter(({ command }) => this.objectionTo(command) === undefined) ?? options;
  }

  /** A rule's warning may be about any ship, so a player is told only of their own dice. */
  warnings(warnings: readonly string[]): string[] | undefined {
    const told = warnings.filter((warning) => this.isGameMaster || warning === DICE_DROPPED);
    return told.length > 0 ? told : undefined;
  }

  /** The move for a command that this key may send. An answer to `pending` is that character's, whether or not it says so. */
  moveFor({ command, dice }: CommandRequest, playerDice: PlayerDice, pending: () => Question | undefined): Move {
    if (this.isGameMaster) return { kind: 'command', command, dice };
    const { combat, rules } = this.stage;
    const action = atPath('/command', () => actionId(combat, command.action, rules));
    const character = command.character ?? (ANSWERS.includes(action) ? pending()?.character : undefined);
    const objection = this.objectionTo({ ship: command.ship, action, character });
    if (objection) throw forbidden(objection.message, `/command/${objection.field}`);
    return { kind: 'command', command, dice: { rolls: ownRolls(dice, playerDice) }, byPlayer: true };
  }

  /** The autopilot plays everybody aboard, so switching it takes the right to them all. */
  checkAutopilot(ship: string): void {
    if (this.isGameMaster) return;
    const entrant = this.stage.setup.ships.find(({ key }) => key === ship);
    if (!entrant || !this.ships.includes(ship)) throw forbidden('This key does not name that ship.', '/ship');
    if (charactersOf(entrant).some((character) => this.objectionTo({ ship, action: 'end-turn', character }))) {
      throw forbidden('The autopilot plays everybody aboard, and this key does not name them all.', '/ship');
    }
  }

  /** The entries that ids in this key's answers lead to. */
  catalogFor({ ships }: EncounterState): Catalog {
    const { rules, setup } = this.stage;
    if (this.isGameMaster) return rules.catalog;
    const sides = this.sidesIn(ships);
    const own = setup.ships.filter((_, index) => sides.has(ships[index]?.side ?? ''));
    return catalogKnownTo(
      own.map(({ ship }) => ship),
      rules.catalog,
    );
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
    return this.isGameMaster ? undefined : new Sight(ships, this.sidesIn(ships));
  }

  private sidesIn(ships: readonly Standing[]): Set<string> {
    const aboard = ships.filter(
      ({ key }) => this.ships.includes(key) || this.characters.some((one) => one.ship === key),
    );
    return new Set(aboard.map(({ side }) => side));
  }
}

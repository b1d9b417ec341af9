import {
  atPath,
  type BareCommand,
  type Catalog,
  catalogKnownTo,
  charactersAboard,
  type SentCommand,
  DICE_DROPPED,
  type DiceChoice,
  type EncounterEvent,
  type EncounterState,
  type LoggedEvent,
  type MoveOrder,
  Problem,
  type Question,
  refuseOwnSeed,
  Rights,
  type Roll,
  sidesHeld,
  Sight,
  type Standing,
  toldInFull,
} from '../../rules/core';
import type { Grant } from '../../campaigns/access/roles';
import type { PlayerDice } from '../../campaigns/campaign.shapes';
import type { CommandRequest } from '../encounter.shapes';
import type { StoredBattlefield } from '../play/battlefield-cache.service';
import { holdingsOf, UNSEATED } from './characters';

const forbidden = (message: string, path: string) => new Problem('forbidden', message, { path });

function ownRolls(dice: DiceChoice = {}, playerDice: PlayerDice): Roll[] | undefined {
  refuseOwnSeed(dice);
  if (playerDice === 'own') return dice.rolls;
  if (!dice.rolls?.length) return undefined;
  throw forbidden("In this campaign the server rolls the players' dice. Send none.", '/dice/rolls');
}

/** A key's place at one battle: what it may send, and what it is shown. Every answer passes through here. */
export class Seat {
  readonly isGameMaster: boolean;
  private readonly rights: Rights;

  constructor(
    readonly key: Grant,
    readonly battlefield: StoredBattlefield,
  ) {
    this.isGameMaster = key.role === 'gm';
    this.rights = new Rights(battlefield, holdingsOf(key, battlefield));
  }

  /** The same for all seats that are shown the same. */
  get outlook(): string {
    return JSON.stringify([this.key.role, this.rights.holdings]);
  }

  state(state: EncounterState): EncounterState {
    const { combat, rules } = this.battlefield;
    return this.sightOf(state.ships)?.state(state, combat.state, rules.catalog) ?? state;
  }

  events(events: readonly LoggedEvent[], ships: readonly Standing[]): EncounterEvent[] {
    const sight = this.sightOf(ships);
    return events.map(sight ? (event) => sight.event(event) : toldInFull);
  }

  /** Those of the options, or of the places in reach, whose commands this key may send. */
  options<Offer extends { command: BareCommand }>(offers: Offer[], { pending }: EncounterState): Offer[] {
    if (this.isGameMaster) return offers;
    return this.key.role === 'viewer' ? [] : this.rights.offered(offers, pending);
  }

  /** A rule's warning may be about any ship, so a player is told only of their own dice. */
  warnings(warnings: readonly string[]): string[] | undefined {
    const told = warnings.filter((warning) => this.isGameMaster || warning === DICE_DROPPED);
    return told.length > 0 ? told : undefined;
  }

  /** The move for a command that this key may send. An answer to `pending` is that character's, whether or not it says so. */
  moveFor(
    { command: sent, dice }: CommandRequest,
    playerDice: PlayerDice,
    pending: () => Question | undefined,
  ): SentCommand {
    if (this.isGameMaster) return { kind: 'command', command: sent, dice };
    const { ships, characters, playsAllAboard } = this.rights.holdings;
    if (!playsAllAboard && ships.length + characters.length === 0) throw forbidden(UNSEATED, '/command/ship');
    const command = atPath('/command', () => this.rights.permitted(sent, pending));
    return { kind: 'command', command, dice: { rolls: ownRolls(dice, playerDice) }, byPlayer: true };
  }

  /** The autopilot plays everybody aboard, so switching it takes the right to them all. */
  checkAutopilot(ship: string): void {
    if (this.isGameMaster) return;
    const { rights, battlefield } = this;
    if (!rights.holdings.ships.includes(ship)) throw forbidden('This key does not name that ship.', '/ship');
    const aboard = charactersAboard(battlefield.entrants.find(({ key }) => key === ship));
    if (aboard.some(({ key: character }) => rights.objectionTo({ ship, action: 'end-turn', character }))) {
      throw forbidden('The autopilot plays everybody aboard, and this key does not name them all.', '/ship');
    }
  }

  /** A player is advised only on the ships of their own side. */
  hintsOrder(ship: string, { ships }: EncounterState): MoveOrder['hints'] {
    if (this.isGameMaster) return { ship };
    const { rights } = this;
    const side = ships.find(({ key }) => key === ship)?.side;
    if (side !== undefined && !sidesHeld(rights.holdings, ships).has(side))
      throw forbidden('That ship is of another side.', '/ship');
    return { ship, holdings: rights.holdings };
  }

  /** The entries that ids in this key's answers lead to. */
  catalogFor({ ships }: EncounterState): Catalog {
    const { rules, entrants } = this.battlefield;
    if (this.isGameMaster) return rules.catalog;
    const sides = sidesHeld(this.rights.holdings, ships);
    const own = entrants.filter((_, index) => sides.has(ships[index]?.side ?? ''));
    return catalogKnownTo(
      own.map(({ ship }) => ship),
      rules.catalog,
    );
  }

  /** Nothing, for the one from whom nothing is hidden. */
  private sightOf(ships: readonly Standing[]): Sight | undefined {
    return this.isGameMaster ? undefined : new Sight(ships, sidesHeld(this.rights.holdings, ships));
  }
}

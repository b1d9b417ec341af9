import type { DiceChoice } from '../dice/dice.shapes';
import type { Character } from '../people/character.shapes';
import { Problem } from '../problem';
import { listed } from '../words';
import type { Battlefield } from './battlefield';
import { actionId, ANSWERS } from './commands';
import type { BareCommand } from './setup.shapes';
import type { Question } from './state.shapes';
import { charactersAboard, type CrewCommand, dutyOf, hasStation, isAtAnyOf, isPersonal } from './stations';

/** What one player plays in a battle, by the keys that it has there. */
export interface Holdings {
  ships: readonly string[];
  characters: readonly { ship: string; character: string }[];
  /** Whether a player who holds a ship may send the commands of anybody aboard. */
  playsAllAboard: boolean;
}

interface Objection {
  field: string;
  message: string;
}

const nameOf = ({ name, key }: Character): string => name ?? key;

export function refuseOwnSeed({ seed, mode }: DiceChoice = {}): void {
  if ((seed ?? mode) === undefined) return;
  throw new Problem('forbidden', 'Only the game master may send a seed or a mode.', { path: '/dice' });
}

/** Sides can change, so they are taken from the battle as it stands. */
export function sidesHeld(holdings: Holdings, ships: readonly { key: string; side: string }[]): Set<string> {
  const isOwn = (key: string) => holdings.ships.includes(key) || holdings.characters.some(({ ship }) => ship === key);
  return new Set(ships.flatMap(({ key, side }) => (isOwn(key) ? side : [])));
}

/** Which commands one player may send. */
export class Rights {
  constructor(
    private readonly field: Battlefield,
    readonly holdings: Holdings,
  ) {}

  /** Those of a battle's options, or of its reach, that are this player's. */
  offered<Offer extends { command: BareCommand }>(offers: readonly Offer[], pending: Question | undefined): Offer[] {
    return pending?.gameMaster ? [] : offers.filter(({ command }) => !this.objectionTo(command));
  }

  /** The command to play, or else `forbidden`. A person's own action that names nobody is the sender's. */
  permitted(sent: CrewCommand, pending: () => Question | undefined): CrewCommand {
    const { combat, rules } = this.field;
    const action = actionId(combat, sent.action, rules);
    const actor = sent.character === undefined ? this.actorFor(sent.ship, action) : undefined;
    const command = actor ? { ...sent, character: actor.key } : sent;
    const character = command.character ?? (ANSWERS.includes(action) ? pending()?.character : undefined);
    const objection = this.objectionTo({ ship: sent.ship, action, character });
    if (objection) throw new Problem('forbidden', objection.message, { path: `/${objection.field}` });
    return command;
  }

  objectionTo(command: CrewCommand): Objection | undefined {
    const { ship, action, character } = command;
    if (this.field.combat.actions[action]?.gameMaster)
      return { field: 'action', message: `Only the game master may send ${action}.` };
    const own = this.ownAboard(ship);
    const named = own.find(({ key }) => key === character);
    if (this.holdings.ships.includes(ship)) {
      if (named || character === undefined || this.holdings.playsAllAboard) return undefined;
      return { field: 'character', message: `That is ${character}'s to send. This key does not name that character.` };
    }
    if (named && !hasStation(named)) return undefined;
    if (!own.some(hasStation))
      return { field: 'ship', message: 'This key commands only the ships and the characters that it names.' };
    if (character !== undefined && !named)
      return { field: 'character', message: `That is ${character}'s to send. This key does not name that character.` };
    return this.stationObjection(command, named ? [named] : own);
  }

  private stationObjection({ ship, action, character }: CrewCommand, senders: Character[]): Objection | undefined {
    const duty = dutyOf(this.field.rules.catalog, action);
    // To speak for the whole ship is the captain's part.
    const isForAll = duty.group === 'turn' && character === undefined;
    const stations = isForAll ? (['captain'] as const) : (duty.stations ?? []);
    if (senders.some((sender) => isAtAnyOf(sender, stations))) {
      if (character !== undefined || !isPersonal(duty)) return undefined;
      return { field: 'character', message: `${action} is one person's own. Name the character who takes it.` };
    }
    const holders = this.aboard(ship).filter((one) => isAtAnyOf(one, stations));
    const who = holders.length > 0 ? `${listed(holders.map(nameOf), 'or')} may send it` : 'nobody aboard holds that';
    const instead = action === 'end-turn' ? ' Add `character` to say that you are done.' : '';
    const message = `${action} belongs to the ${listed(stations, 'or')} station, and ${who}.${instead}`;
    return { field: 'action', message };
  }

  private actorFor(ship: string, action: string): Character | undefined {
    const duty = dutyOf(this.field.rules.catalog, action);
    if (!isPersonal(duty) || this.holdings.ships.includes(ship)) return undefined;
    const able = this.ownAboard(ship).filter((one) => isAtAnyOf(one, duty.stations));
    return able.length === 1 ? able[0] : undefined;
  }

  private aboard(ship: string): readonly Character[] {
    return charactersAboard(this.field.entrants.find(({ key }) => key === ship));
  }

  private ownAboard(ship: string): Character[] {
    const own = this.holdings.characters.filter((one) => one.ship === ship);
    return own.length === 0 ? [] : this.aboard(ship).filter(({ key }) => own.some((one) => one.character === key));
  }
}

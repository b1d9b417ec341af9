import type { Context } from '../context';
import type { Character } from '../people/character.shapes';
import { notAllowed, unknownId } from '../problem';
import type { Battle, Combatant, PartyTurn } from './battle';
import type { Combat } from './combat';
import type { BareCommand } from './setup.shapes';
import { charactersAboard, hasParty, hasStation, type ShipEntrant } from './stations';

export const turnOf = ({ partyTurns }: Battle, { index }: Combatant): PartyTurn | undefined =>
  partyTurns?.find(({ ship }) => ship === index);

export function openTurn(battle: Battle, ship: Combatant): PartyTurn {
  const known = turnOf(battle, ship);
  if (known) return known;
  const turn = { ship: ship.index, done: [] };
  (battle.partyTurns ??= []).push(turn);
  return turn;
}

/** After a step: forgets who was done in each turn that is now over. */
export function dropEndedTurns(combat: Combat, battle: Battle, command: BareCommand | undefined): void {
  const closes = command && (command.action === 'end-turn' || command.action === combat.prelude?.action);
  const goingOn = combat.waitingOn(battle).filter(({ key }) => !closes || key !== command.ship);
  const open = battle.partyTurns?.filter(({ ship }) => goingOn.some(({ index }) => index === ship));
  battle.partyTurns = open?.length ? open : undefined;
}

/** The characters aboard who have a player. Where nobody says who those are, they are all who have a station. */
export const playersAboard = (entrant: ShipEntrant | undefined, players?: readonly string[]): Character[] =>
  charactersAboard(entrant).filter((one) => (players ? players.includes(one.key) : hasStation(one)));

/** What a ship sends once all its players are done. */
export const closingCommand = ({ prelude }: Combat, battle: Battle, { key }: Combatant): BareCommand => ({
  ship: key,
  action: prelude?.isDue(battle) ? prelude.action : 'end-turn',
});

/** Notes that one person is done. */
export function markDone(battle: Battle, ship: Combatant, entrant: ShipEntrant | undefined, key: string, ctx: Context) {
  const aboard = charactersAboard(entrant);
  const person = aboard.find((one) => one.key === key);
  if (!hasParty(entrant)) {
    const message = `Nobody aboard ${ship.name} has a station, so its turn ends all at once. Leave character out.`;
    throw notAllowed('stations', message, '/character');
  }
  if (!person) {
    const keys = aboard.map((one) => one.key);
    throw unknownId('character', key, keys, '/character');
  }
  const { done } = openTurn(battle, ship);
  if (!done.includes(key)) done.push(key);
  ctx.events?.add({
    ship: ship.key,
    kind: 'done',
    rule: 'stations',
    text: `Somebody aboard ${ship.name} is done.`,
    detail: `It is ${person.name ?? key}.`,
    private: true,
    data: { character: key },
  });
}

/** Whether all who have a player are done, at least one of them at a station. */
export function allAreDone(battle: Battle, ship: Combatant, entrant: ShipEntrant | undefined, players: Character[]) {
  const done = turnOf(battle, ship)?.done ?? [];
  const isLed = charactersAboard(entrant).some((one) => hasStation(one) && done.includes(one.key));
  return isLed && players.every(({ key }) => done.includes(key));
}

/** The characters who have yet to say that they are done. */
export function stillToFinish(battle: Battle, ship: Combatant, entrant: ShipEntrant | undefined): Character[] {
  const done = turnOf(battle, ship)?.done ?? [];
  return hasParty(entrant) ? charactersAboard(entrant).filter(({ key }) => !done.includes(key)) : [];
}

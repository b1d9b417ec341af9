import { charactersAboard, type FieldSetup, hasStation, type ShipEntrant } from '../../rules/core';
import { type HeldCharacter, homeOf, IN_DOUBT, INLINE, recordOf } from './held-characters';

const isCalledParty = ({ side }: ShipEntrant): boolean => /^party\b/i.test(side);

const sidesOf = (entrants: readonly ShipEntrant[]): string[] => [...new Set(entrants.map(({ side }) => side))];

export const entrantsOf = ({ ships, joined = [] }: FieldSetup): ShipEntrant[] => [...ships, ...joined];

const personOn = (entrant: ShipEntrant, character: string) =>
  charactersAboard(entrant).filter(({ key }) => key === character);

export const carriersOf = (character: string, setup: FieldSetup): ShipEntrant[] =>
  entrantsOf(setup).filter((entrant) => personOn(entrant, character).length > 0);

/** Those that pass the test, or all of them if none does. */
function preferring<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

/** The ships on the side that the character is known to be on. The order of the setup never counts. */
function ownSide(one: HeldCharacter, setup: FieldSetup): readonly ShipEntrant[] {
  const entrants = entrantsOf(setup);
  const carriers = carriersOf(one.character, setup);
  const named = entrants.find(({ shipId }) => shipId === one.aboard);
  const parties = sidesOf(named ? [named] : entrants.filter(isCalledParty));
  const on = (sides: string[]) => carriers.filter(({ side }) => sides.includes(side));
  if (parties.length === 1) return on(parties);

  const played = sidesOf(preferring(setup.ships, ({ key }) => !setup.autopilot?.includes(key)));
  // A namesake who joins later unseats nobody.
  const first = preferring(parties.length > 0 ? on(parties) : carriers, (entrant) => setup.ships.includes(entrant));
  const open = first.filter(({ side }) => parties.length > 0 || played.includes(side));
  const home = homeOf(one) ?? INLINE;
  if (home !== INLINE) return sidesOf(open).length === 1 ? open.filter(({ shipId }) => shipId === home) : [];
  return sidesOf(first).length === 1 ? open.filter(({ shipId }) => shipId === undefined) : [];
}

/** The ships of a battle on which a key that names none of them plays this character. Where there is doubt, none. */
export function seatsOf(one: HeldCharacter, setup: FieldSetup): readonly ShipEntrant[] {
  const home = homeOf(one);
  const ships = preferring(ownSide(one, setup), ({ shipId }) => shipId !== undefined && shipId === home);
  return preferring(ships, (entrant) => personOn(entrant, one.character).some(hasStation));
}

/** Where a battle shows the character's home to be. A record that turns out to be an enemy's stops being it. */
export function homeShownBy(one: HeldCharacter, setup: FieldSetup): string | undefined {
  const carriers = carriersOf(one.character, setup);
  if (carriers.length === 0) return undefined;
  const [seat, other] = seatsOf(one, setup);
  const home = homeOf(one);
  const own = carriers.find(({ shipId }) => shipId !== undefined && shipId === home);
  const isContested = entrantsOf(setup).some(isCalledParty) || sidesOf(carriers).length > 1;
  const isEnemy = own !== undefined && own !== seat && isContested;
  if (recordOf(one) && !isEnemy) return home;
  if (seat && !other && seat.shipId !== undefined) return seat.shipId;
  return isEnemy ? IN_DOUBT : (home ?? INLINE);
}

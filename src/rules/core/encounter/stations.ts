import type { Catalog } from '../catalog/catalog';
import type { ActionEntry } from '../catalog/entries';
import type { Character, Station } from '../people/character.shapes';
import type { BareCommand, Setup } from './setup.shapes';

export type ShipEntrant = Setup['ships'][number];

export type CrewCommand = BareCommand & { character?: string };

export const charactersAboard = (entrant: ShipEntrant | undefined): readonly Character[] =>
  (entrant?.ship as { characters?: Character[] } | undefined)?.characters ?? [];

export const hasStation = ({ stations }: Character): boolean => Boolean(stations?.length);

/** Whether several people share the ship's turn, each at a station. */
export const hasParty = (entrant: ShipEntrant | undefined): boolean => charactersAboard(entrant).some(hasStation);

export const dutyOf = (catalog: Catalog, action: string): Partial<ActionEntry> => catalog.find('actions', action) ?? {};

export const isAtAnyOf = ({ stations }: Character, wanted: readonly Station[] = []): boolean =>
  stations?.some((station) => wanted.includes(station)) ?? false;

/** Whether it spends something of one person's own, so that nobody else may send it for them. */
export const isPersonal = ({ group }: Partial<ActionEntry>): boolean => group === 'personal' || group === 'magic';

/** The command as the ship's own, where its `character` only says who gives it: the pilot still flies, and the hands still work. */
export function asShipsCommand(
  command: CrewCommand,
  takes: readonly string[],
  entrant: ShipEntrant | undefined,
  catalog: Catalog,
): CrewCommand {
  const { character, ...rest } = command;
  const sender = charactersAboard(entrant).find(({ key }) => key === character);
  const duty = dutyOf(catalog, command.action);
  if (!sender || duty.group === 'turn' || !isAtAnyOf(sender, duty.stations)) return command;
  const isForThePilot = duty.stations?.includes('helm') && !isPersonal(duty);
  return isForThePilot || !takes.includes('character') ? rest : command;
}

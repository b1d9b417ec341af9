import { useState } from 'react';
import type { Ship } from '../../books/books';
import { Dialog } from '../../ui/dialog';
import { CheckField, SelectField, TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { CopyField } from '../../ui/share';
import { freeId } from '../ids';
import { HowFriendsJoin, joinLink, useOriginForFriends } from '../links';
import { type Membership, type ShipRecord, useChange } from '../membership';

type Character = NonNullable<Ship['characters']>[number];
type Station = NonNullable<Character['stations']>[number];

const STATIONS: { station: Station; label: string; hint: string }[] = [
  { station: 'captain', label: 'Captain', hint: "Commands the crew, and can end the whole ship's turn." },
  { station: 'helm', label: 'Helm', hint: 'Moves the ship.' },
  { station: 'guns', label: 'Guns', hint: "Loads and fires the ship's weapons." },
  { station: 'deck', label: 'Deck', hint: 'Repairs, boards and fights in person.' },
];

/** A character's key has at least one letter, so these two are never one. */
const [NEW, WHOLE_SHIP] = ['+', '*'];

/** A key that no character of the campaign has, so that an invitation can mean only one person. */
function freeKey(name: string, ships: readonly ShipRecord[]): string {
  const taken = ships.flatMap(({ ship }) => ship.characters ?? []).map(({ key }) => key);
  return freeId(name, ['pilot', ...taken]);
}

/** Puts the character aboard, at these stations. */
async function berth({ api }: Membership, { id, ship, version }: ShipRecord, character: Character): Promise<void> {
  const aboard: Character[] = ship.characters ?? [];
  const at = aboard.findIndex(({ key }) => key === character.key);
  if (at >= 0 && String(aboard[at]?.stations ?? []) === String(character.stations)) return;
  const characters = at < 0 ? [...aboard, character] : aboard.with(at, character);
  await api.changeShip(id, { ship: { ...ship, characters } as Ship }, { ifVersion: version });
}

export function InviteDialog({ member, ships, onClose }: { member: Membership; ships: ShipRecord[]; onClose(): void }) {
  const [shipId, setShipId] = useState(ships[0]?.id ?? '');
  const [who, setWho] = useState(NEW);
  const [newName, setNewName] = useState('');
  const [stations, setStations] = useState<Station[]>(['deck']);
  const [writesLog, setWritesLog] = useState(false);
  const origin = useOriginForFriends();
  const record = ships.find(({ id }) => id === shipId);
  const aboard: Character[] = record?.ship.characters ?? [];
  const choose = (key: string) => {
    setWho(key);
    setStations(aboard.find((one) => one.key === key)?.stations ?? ['deck']);
  };
  const { mutate, data, isPending, error } = useChange(member, async () => {
    const grant = { role: 'player', writesLog } as const;
    if (who === WHOLE_SHIP || !record) return member.api.createKey({ ...grant, name: record?.name, ships: [shipId] });
    if (stations.length === 0) throw new Error('Pick at least one station.');
    const character = aboard.find(({ key }) => key === who) ?? { key: freeKey(newName, ships), name: newName };
    await berth(member, record, { ...character, stations });
    setWho(character.key);
    return member.api.createKey({
      ...grant,
      name: character.name ?? character.key,
      characters: [character.key],
      aboard: shipId,
    });
  });

  if (data?.key) {
    return (
      <Dialog title={`The invitation for ${data.name}`} onClose={onClose}>
        <CopyField
          label="Invitation link"
          hint="Send it to that player alone. It is shown only now, but you can always make another."
          value={joinLink(member.kept.id, data.key, origin)}
        />
        <HowFriendsJoin />
      </Dialog>
    );
  }
  const people = [
    { value: NEW, label: 'A new character' },
    ...aboard.map(({ key, name = key }) => ({ value: key, label: name })),
    { value: WHOLE_SHIP, label: 'The whole ship, and all aboard' },
  ];
  const toggle = (station: Station) => (isOn: boolean) =>
    setStations(isOn ? [...stations, station] : stations.filter((one) => one !== station));
  const chooseShip = (id: string) => {
    setShipId(id);
    choose(NEW);
  };
  return (
    <FormDialog
      title="Invite a player"
      action="Make the link"
      onSubmit={mutate}
      busy={isPending}
      {...{ error, onClose }}
    >
      {ships.length > 1 && (
        <SelectField
          label="Ship"
          value={shipId}
          choices={ships.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={chooseShip}
        />
      )}
      <SelectField label="They play" value={who} choices={people} onChange={choose} />
      {who === NEW && (
        <TextField
          label="Character's name"
          hint="Their level, spells and weapons are set in the shipyard."
          value={newName}
          onChange={setNewName}
          required
          autoFocus
        />
      )}
      {who !== WHOLE_SHIP && (
        <fieldset className="grid campaign-stations">
          <legend className="eyebrow">Stations</legend>
          {STATIONS.map(({ station, ...words }) => (
            <CheckField key={station} {...words} value={stations.includes(station)} onChange={toggle(station)} />
          ))}
        </fieldset>
      )}
      <CheckField label="They may write in the ship's log" value={writesLog} onChange={setWritesLog} />
    </FormDialog>
  );
}

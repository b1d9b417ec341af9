import { prepared, type Sql } from '../../platform/database/session';
import type { FieldSetup, ShipSpec } from '../../rules/core';
import { type HeldCharacter, HELD_CHARACTERS, homeOf } from '../access/held-characters';
import { entrantsOf, homeShownBy } from '../access/seating';

interface Place {
  session: Sql;
  campaign: { id: string };
}

const KEYS = prepared(`
  SELECT id, ${HELD_CHARACTERS} AS held FROM keys k WHERE campaign_id = $1 AND aboard IS NULL AND characters && $2`);
const BIND = prepared('UPDATE keys SET homes = homes || $2 WHERE id = $1');
const OWN_CHARACTERS = `SELECT ${HELD_CHARACTERS} AS held FROM keys k WHERE id = $1`;
const RUNNING_BATTLES = `
  SELECT setup FROM encounter_setups JOIN encounters ON id = encounter_id
  WHERE campaign_id = $1 AND NOT finished AND setup::text LIKE ANY($2) ORDER BY seq`;

const keysAboard = (ship: unknown): string[] => (ship as ShipSpec | undefined)?.characters?.map(({ key }) => key) ?? [];

async function store(session: Sql, keyId: string, before: HeldCharacter[], after: HeldCharacter[]): Promise<void> {
  const changed = after.filter(({ bound }, at) => bound !== before[at]?.bound);
  const homes = Object.fromEntries(changed.map(({ character, bound }) => [character, bound]));
  if (changed.length > 0) await session.sql(BIND, [keyId, JSON.stringify(homes)]);
}

const boundTo = (one: HeldCharacter, home: string | undefined): HeldCharacter => ({ ...one, bound: home ?? one.bound });

async function bind(
  { session, campaign }: Place,
  characters: string[],
  homeFor: (one: HeldCharacter) => string | undefined,
) {
  if (characters.length === 0) return;
  for (const { id, held } of await session.sql<{ id: string; held: HeldCharacter[] }>(KEYS, [
    campaign.id,
    characters,
  ])) {
    const homes = held.map((one) => (characters.includes(one.character) ? boundTo(one, homeFor(one)) : one));
    await store(session, id, held, homes);
  }
}

/** Binds a new key to the records and the running battles that carry its characters. */
export async function bindNewKey(
  { session, campaign }: Place,
  id: string,
  characters: string[],
): Promise<HeldCharacter[]> {
  const [key] = await session.sql<{ held: HeldCharacter[] }>(OWN_CHARACTERS, [id]);
  const patterns = characters.map((character) => `%${JSON.stringify(character).replace(/[\\%_]/g, '\\$&')}%`);
  const battles = await session.sql<{ setup: FieldSetup }>(RUNNING_BATTLES, [campaign.id, patterns]);
  const before = key?.held ?? [];
  const after = before.map((one) =>
    battles.reduce((known, { setup }) => boundTo(known, homeShownBy(known, setup)), boundTo(one, homeOf(one))),
  );
  await store(session, id, before, after);
  return after;
}

/** Binds the keys of a battle's characters by what it shows of them. */
export function bindAtBattle(place: Place, setup: FieldSetup): Promise<void> {
  const characters = entrantsOf(setup).flatMap(({ ship }) => keysAboard(ship));
  return bind(place, characters, (one) => homeShownBy(one, setup));
}

/** Binds the keys of those who are about to leave a record, so that none passes to a namesake who remains. */
export function bindBeforeLeaving(place: Place, before: ShipSpec, after: ShipSpec = {}): Promise<void> {
  const staying = keysAboard(after);
  const leaving = keysAboard(before).filter((key) => !staying.includes(key));
  return bind(place, leaving, homeOf);
}

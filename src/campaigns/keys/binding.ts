import { prepared, type Sql } from '../../platform/database/session';
import type { FieldSetup, ShipSpec } from '../../rules/core';
import { type Berth, BERTHS, homeOf } from '../access/berths';
import { homeShownBy } from '../access/seating';

interface Place {
  session: Sql;
  campaign: { id: string };
}

const KEYS = prepared(`
  SELECT id, ${BERTHS} AS berths FROM keys k WHERE campaign_id = $1 AND aboard IS NULL AND characters && $2`);
const BIND = prepared('UPDATE keys SET homes = homes || $2 WHERE id = $1');
const OWN_BERTHS = `SELECT ${BERTHS} AS berths FROM keys k WHERE id = $1`;
const RUNNING_BATTLES = `
  SELECT setup FROM encounter_setups JOIN encounters ON id = encounter_id
  WHERE campaign_id = $1 AND NOT finished AND setup::text LIKE ANY($2) ORDER BY seq`;

const keysAboard = (ship: unknown): string[] => (ship as ShipSpec | undefined)?.characters?.map(({ key }) => key) ?? [];

async function store(session: Sql, keyId: string, before: Berth[], after: Berth[]): Promise<void> {
  const changed = after.filter(({ bound }, at) => bound !== before[at]?.bound);
  const homes = Object.fromEntries(changed.map(({ character, bound }) => [character, bound]));
  if (changed.length > 0) await session.sql(BIND, [keyId, JSON.stringify(homes)]);
}

const boundTo = (berth: Berth, home: string | undefined): Berth => ({ ...berth, bound: home ?? berth.bound });

async function bind({ session, campaign }: Place, characters: string[], homeFor: (berth: Berth) => string | undefined) {
  if (characters.length === 0) return;
  for (const { id, berths } of await session.sql<{ id: string; berths: Berth[] }>(KEYS, [campaign.id, characters])) {
    const homes = berths.map((berth) =>
      characters.includes(berth.character) ? boundTo(berth, homeFor(berth)) : berth,
    );
    await store(session, id, berths, homes);
  }
}

/** Binds a new key to the records and the running battles that carry its characters. */
export async function bindNewKey({ session, campaign }: Place, id: string, characters: string[]): Promise<Berth[]> {
  const [key] = await session.sql<{ berths: Berth[] }>(OWN_BERTHS, [id]);
  const patterns = characters.map((character) => `%${JSON.stringify(character).replace(/[\\%_]/g, '\\$&')}%`);
  const battles = await session.sql<{ setup: FieldSetup }>(RUNNING_BATTLES, [campaign.id, patterns]);
  const before = key?.berths ?? [];
  const after = before.map((berth) =>
    battles.reduce((known, { setup }) => boundTo(known, homeShownBy(known, setup)), boundTo(berth, homeOf(berth))),
  );
  await store(session, id, before, after);
  return after;
}

/** Binds the keys of a battle's characters by what it shows of them. */
export function bindAtBattle(place: Place, setup: FieldSetup): Promise<void> {
  const characters = [...setup.ships, ...(setup.joined ?? [])].flatMap(({ ship }) => keysAboard(ship));
  return bind(place, characters, (berth) => homeShownBy(berth, setup));
}

/** Binds the keys of those who are about to leave a record, so that none passes to a namesake who remains. */
export function bindBeforeLeaving(place: Place, before: ShipSpec, after: ShipSpec = {}): Promise<void> {
  const staying = keysAboard(after);
  const leaving = keysAboard(before).filter((key) => !staying.includes(key));
  return bind(place, leaving, homeOf);
}

import { HELD_CHARACTERS } from '../../campaigns/access/held-characters';
import type { Grant } from '../../campaigns/access/roles';
import type { Access } from '../../campaigns/records/change';
import { prepared } from '../../platform/database/session';
import { hasParty } from '../../rules/core';
import type { StoredBattlefield } from '../play/battlefield-cache.service';
import { holdingsOf } from './characters';

const CHARACTER_KEYS = prepared(`
  SELECT ships, ${HELD_CHARACTERS} AS held FROM keys k WHERE campaign_id = $1 AND cardinality(characters) > 0`);

/** The characters aboard one ship whom some key plays. Nothing where no key plays any, so that all with a station count. */
export async function playersOf(ship: string, battlefield: StoredBattlefield, { session, campaign }: Access) {
  if (!hasParty(battlefield.entrants.find(({ key }) => key === ship))) return undefined;
  const keys = await session.sql<Pick<Grant, 'ships' | 'held'>>(CHARACTER_KEYS, [campaign.id]);
  const played = keys.flatMap((key) => holdingsOf(key, battlefield).characters.filter((one) => one.ship === ship));
  return played.length > 0 ? played.map(({ character }) => character) : undefined;
}

import { BERTHS } from '../../campaigns/access/berths';
import type { Grant } from '../../campaigns/access/roles';
import type { Access } from '../../campaigns/records/change';
import { prepared } from '../../platform/database/session';
import { hasParty } from '../../rules/core';
import type { Stage } from '../play/stages.service';
import { holdingsOf } from './characters';

const CHARACTER_KEYS = prepared(`
  SELECT ships, ${BERTHS} AS berths FROM keys k WHERE campaign_id = $1 AND cardinality(characters) > 0`);

/** The characters aboard one ship whom some key plays. Nothing where no key plays any, so that all with a station count. */
export async function playersOf(ship: string, stage: Stage, { session, campaign }: Access) {
  if (!hasParty(stage.entrants.find(({ key }) => key === ship))) return undefined;
  const keys = await session.sql<Pick<Grant, 'ships' | 'berths'>>(CHARACTER_KEYS, [campaign.id]);
  const played = keys.flatMap((key) => holdingsOf(key, stage).characters.filter((one) => one.ship === ship));
  return played.length > 0 ? played.map(({ character }) => character) : undefined;
}

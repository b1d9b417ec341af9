import type { Access } from '../../campaigns/records/change';
import { checkedMetadata } from '../../campaigns/records/metadata';
import { refuseHeld, shipLookupFor, type StoredShip } from '../../campaigns/ships/ship-records';
import { prepared } from '../../platform/database/session';
import {
  checkVariant,
  invalidRequest,
  type JoinCommand,
  notInRuleset,
  shipIdsIn,
  withStoredShips,
} from '../../rules/core';
import type { StoredBattlefield } from './battlefield-cache.service';

/** A ship record as it was read. */
export type RecordToHold = Pick<StoredShip, 'id' | 'version'>;

const RECORD = prepared('SELECT id, version, name, held_by AS "heldBy" FROM ships WHERE campaign_id = $1 AND id = $2');

export const ENTERS_ONCE = 'A ship record can enter a battle only once. For a copy, use "ship": {"shipId": …}.';

async function recordToHold(
  shipId: string,
  encounterId: string,
  battlefield: StoredBattlefield,
  { session, campaign }: Access,
) {
  const path = '/entrant/shipId';
  const { id } = battlefield.rules.ruleset;
  if (campaign.ruleset !== id) throw notInRuleset(`This campaign's ships go by ${campaign.ruleset}, not ${id}.`, path);
  if (battlefield.entrants.some((entrant) => entrant.shipId === shipId)) throw invalidRequest(ENTERS_ONCE, path);
  const [row] = await session.sql<RecordToHold & Pick<StoredShip, 'name' | 'heldBy'>>(RECORD, [campaign.id, shipId]);
  // After an undo the encounter still holds a record that has left it.
  if (row && row.heldBy !== encounterId) refuseHeld(row);
  return row;
}

/** A `join` with its ship written out, and any record that the encounter must hold from now on. Problems point into it. */
export async function writtenOut(
  command: JoinCommand,
  encounterId: string,
  battlefield: StoredBattlefield,
  access: Access,
) {
  const { combat, rules } = battlefield;
  const { shipId, metadata } = command.entrant ?? {};
  checkedMetadata(metadata, '/entrant/metadata');
  if (shipIdsIn(combat.command, command).length === 0) return { command };
  const lookUp = () => shipLookupFor(access, combat.command, command);
  // An unknown id is refused first. The ship is read again after its version, so that it is never the older of the two.
  withStoredShips(combat.command, command, await lookUp());
  const hold = shipId === undefined ? undefined : await recordToHold(shipId, encounterId, battlefield, access);
  const written = withStoredShips(combat.command, command, await lookUp());
  return { command: checkVariant(combat.command, written, rules.ruleset.id), hold };
}

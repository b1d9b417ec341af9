import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config';
import type { Session } from '../../platform/database/session';
import { Signals } from '../../platform/database/signals.service';
import type { Page, PageQuery } from '../../platform/paging/paging';
import { invalidRequest, notFound, Problem, unknownId } from '../../rules/core';
import { type HeldCharacter, IN_DOUBT } from '../access/held-characters';
import { Gate, type Visit } from '../access/gate.service';
import { hashOf, newSecret } from '../access/secrets';
import { CampaignRow } from '../campaign.entity';
import type { KeyedCall } from '../records/keyed-call';
import { checkCount } from '../records/quotas';
import { findRecord, isRecordId, storedPage } from '../records/stored-records';
import { ShipRow } from '../ships/ship.entity';
import { bindNewKey } from './binding';
import { KeyRow } from './key.entity';
import type { CampaignKey, KeyRequest } from './key.shapes';

export const MOST_KEYS = 200;

/** The signal, with a key's id, that the key may be gone. */
export const KEY_REVOKED = 'key-revoked';

function present({
  id,
  role,
  name,
  ships,
  characters,
  aboard,
  writesLog,
  createdAt,
}: Omit<KeyRow, 'seq'>): CampaignKey {
  return {
    id,
    role,
    name: name ?? undefined,
    ships,
    characters,
    aboard: aboard ?? undefined,
    writesLog: writesLog || undefined,
    createdAt: createdAt.toISOString(),
  };
}

/** Stores a new key's hash, and answers with the only copy of its secret. */
export async function mintKey({ orm }: Session, campaignId: string, request: KeyRequest) {
  const key = newSecret();
  const row = {
    id: randomUUID(),
    campaignId,
    hash: hashOf(key),
    role: request.role,
    name: request.name ?? null,
    ships: [...new Set(request.ships)],
    characters: [...new Set(request.characters)],
    aboard: request.aboard ?? null,
    homes: {},
    writesLog: request.writesLog ?? false,
    createdAt: new Date(),
  };
  await orm.insert(KeyRow, row);
  return { ...present(row), key };
}

function checkFitsRole({ role, ships, characters, aboard, writesLog }: KeyRequest): void {
  if (aboard !== undefined && !characters?.length)
    throw invalidRequest('aboard is for a key that names characters.', '/aboard');
  if (writesLog && (role !== 'player' || !ships?.length))
    throw invalidRequest('writesLog is for a player key that names a ship.', '/writesLog');
  if (role === 'gm' && ships?.length) throw invalidRequest('A game master key covers every ship: name none.', '/ships');
  if (role !== 'player' && characters?.length)
    throw invalidRequest('Only a player key names characters.', '/characters');
}

async function checkShipsExist({ session, campaign }: Visit, ships: readonly string[] = []): Promise<void> {
  if (ships.length === 0) return;
  const records = await session.orm.find(ShipRow, { select: { id: true }, where: { campaignId: campaign.id } });
  const known = records.map(({ id }) => id);
  for (const [index, id] of ships.entries()) {
    if (!known.includes(id)) throw unknownId('ship record', id, known, `/ships/${index}`);
  }
}

async function checkAboard(visit: Visit, { aboard, characters = [] }: KeyRequest): Promise<void> {
  if (aboard === undefined) return;
  const record = await findRecord(visit, ShipRow, aboard);
  if (!record) throw unknownId('ship record', aboard, [], '/aboard');
  const known = record.spec.characters?.map(({ key }) => key) ?? [];
  for (const [index, key] of characters.entries()) {
    if (!known.includes(key)) throw unknownId(`character aboard ${record.name}`, key, known, `/characters/${index}`);
  }
}

const doubtAbout = ({ character }: HeldCharacter): string =>
  `More than one ship has a character "${character}", so this key reads no record and plays only on a side called ` +
  '"party". To say which is meant, issue a key with `aboard` set to the id of that ship record.';

@Injectable()
export class KeysService {
  constructor(
    private readonly gate: Gate,
    private readonly signals: Signals,
    private readonly config: Config,
  ) {}

  create(call: KeyedCall<'campaignId', KeyRequest>): Promise<CampaignKey> {
    if (this.gate.isAdmin(call.caller)) return this.recover(call);
    return this.gate.write(call, async (visit) => {
      checkFitsRole(call.body);
      await checkShipsExist(visit, call.body.ships);
      await checkAboard(visit, call.body);
      await checkCount(visit, KeyRow, MOST_KEYS, 'keys');
      const key = await mintKey(visit.session, visit.campaign.id, call.body);
      if (!key.characters?.length || key.aboard) return key;
      const doubted = (await bindNewKey(visit, key.id, key.characters)).filter(({ bound }) => bound === IN_DOUBT);
      return doubted.length > 0 && !key.ships?.length ? { ...key, warnings: doubted.map(doubtAbout) } : key;
    });
  }

  list(call: KeyedCall<'campaignId', unknown, PageQuery>): Promise<Page<CampaignKey>> {
    return this.gate.read(call, ({ session, campaign }) =>
      storedPage(session, KeyRow, { campaignId: campaign.id }, call.query, present),
    );
  }

  own(call: KeyedCall<'campaignId'>): Promise<CampaignKey> {
    return this.gate.read(call, async (visit) => {
      const row = await findRecord(visit, KeyRow, visit.key.id);
      if (!row) throw notFound('key', visit.key.id);
      return present(row);
    });
  }

  revoke(call: KeyedCall<'campaignId' | 'keyId'>): Promise<void> {
    return this.gate.write(call, async (visit) => {
      const key = await findRecord(visit, KeyRow, call.ids.keyId);
      if (!key) throw notFound('key', call.ids.keyId);
      if (key.role === 'gm') await this.refuseLockOut(visit);
      await visit.session.orm.delete(KeyRow, { id: key.id });
      this.signals.send(visit.session, KEY_REVOKED, key.id);
    });
  }

  /** The quota does not apply, so that whoever stole a key cannot block this by issuing more. */
  private recover(call: KeyedCall<'campaignId', KeyRequest>): Promise<CampaignKey> {
    const id = call.ids.campaignId;
    return this.gate.asAdmin(call, async (session) => {
      if (call.body.role !== 'gm') throw new Problem('forbidden', 'ADMIN_KEY issues only game master keys.');
      checkFitsRole(call.body);
      const lock = { mode: 'for_no_key_update' } as const;
      const exists = isRecordId(id) && (await session.orm.findOne(CampaignRow, { where: { id }, lock }));
      if (!exists) throw notFound('campaign', id);
      return mintKey(session, id, call.body);
    });
  }

  private async refuseLockOut({ session, campaign }: Visit): Promise<void> {
    if (this.config.adminKey || (await session.orm.countBy(KeyRow, { campaignId: campaign.id, role: 'gm' })) > 1)
      return;
    const message =
      'This is the last game master key, and this server has no ADMIN_KEY to replace it. Issue another first.';
    throw new Problem('conflict', message);
  }
}

import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Gate } from '../campaigns/access/gate.service';
import type { RestCall } from '../campaigns/records/campaign-route';
import type { Access } from '../campaigns/records/change';
import { CampaignRulesService } from '../campaigns/rules/campaign-rules.service';
import { Database } from '../platform/database/database.service';
import { JSON_TYPE } from '../platform/http/ready-answer';
import { FORMAT, FORMAT_VERSION } from './campaign-file.shapes';
import { exportedEncounter, exportedShip, homebrewList, type Pieces, withLists } from './exported-records';

const MOST_AT_ONCE = 4;
const MOST_STALLED_MS = 20_000;
const CHUNK_BYTES = 64 * 1024;

const versionsIn = (table: string) => `SELECT id, version FROM ${table} WHERE campaign_id = $1 ORDER BY seq`;

/** By a record's id and version. */
type AlreadyRead = Map<string, Pieces | undefined>;

function* inChunks(pieces: Pieces): Generator<Buffer> {
  let [chunk, bytes] = [[] as Pieces, 0];
  for (const piece of pieces) {
    chunk.push(piece);
    if ((bytes += piece.length) < CHUNK_BYTES) continue;
    yield Buffer.concat(chunk);
    [chunk, bytes] = [[], 0];
  }
  yield Buffer.concat(chunk);
}

@Injectable()
export class ExportService {
  /** A file is held in memory until its reader has taken it. */
  private readonly queue = pLimit(MOST_AT_ONCE);

  constructor(
    private readonly gate: Gate,
    private readonly database: Database,
    private readonly rules: CampaignRulesService,
  ) {}

  /**
   * The records are first read by short queries, with no lock held. The export then takes its turn among the campaign's
   * writes and reads again only what has changed meanwhile, so that the file is of one moment and holds nobody up.
   */
  async send(call: RestCall): Promise<void> {
    const { campaign, key } = await this.gate.read(call, (visit) => visit);
    const { reply } = call;
    await this.queue(async () => {
      if (reply.raw.destroyed) return;
      const alreadyRead: AlreadyRead = new Map();
      await this.fileOf({ session: this.database, campaign, key }, alreadyRead);
      const file = await this.gate.write(call, (visit) => this.fileOf(visit, alreadyRead));
      reply.raw.setTimeout(MOST_STALLED_MS, () => reply.raw.destroy());
      void reply.type(JSON_TYPE).send(Readable.from(inChunks(file)));
      // A reader who leaves early is no failure of ours.
      await finished(reply.raw).catch(() => {});
    });
  }

  private async fileOf(access: Access, alreadyRead: AlreadyRead): Promise<Pieces> {
    const { session, campaign } = access;
    const { name, ruleset, houseRules, playerDice, metadata } = campaign;
    const rules = await this.rules.of(access);
    const listOf = async (table: string, read: (id: string) => Promise<Pieces | undefined>, edition = '') => {
      const items: Pieces[] = [];
      for (const { id, version } of await session.sql<{ id: string; version: number }>(versionsIn(table), [
        campaign.id,
      ])) {
        const key = `${id} ${version} ${edition}`;
        if (!alreadyRead.has(key)) alreadyRead.set(key, await read(id));
        items.push(alreadyRead.get(key) ?? []);
      }
      return items;
    };
    return withLists(
      {
        format: FORMAT,
        formatVersion: FORMAT_VERSION,
        name,
        ruleset,
        houseRules,
        playerDice,
        metadata: metadata ?? undefined,
      },
      {
        homebrew: homebrewList(rules.homebrew).map((entry) => [Buffer.from(JSON.stringify(entry))]),
        // Whether a ship builds depends on the campaign's rules.
        ships: await listOf(
          'ships',
          (id) => exportedShip(session, id, rules),
          `${campaign.version} ${campaign.homebrewVersion}`,
        ),
        encounters: await listOf('encounters', (id) => exportedEncounter(session, id)),
      },
    );
  }
}
